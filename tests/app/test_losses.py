"""Ways in which something entered could be lost, or a screen could tell an untruth about it."""

import json

import pytest

import kingswidget as kw
from kingswidget.companion.pad import MOST_ROUNDS, Pad
from kingswidget.companion.pad_files import pad_to_bytes
from kingswidget.engine.game import record_of
from kingswidget.engine.players import Player
from kingswidget.engine.saves import to_bytes
from tests.app.client import Client, visit, words_in
from tests.files import SAMPLES
from tests.tables import by_bot

KINGS = kw.KingsInTheCorner()
PLAY, SCORE = "?game=kings&mode=play&seed=7", "?game=kings&mode=score"
A_KING_LEFT = ("enter", "count/1/left_kings/1", "record")
SEVEN_CLASSIC_RULES = (
    "set/wild_limit/3",
    "set/frozen_pile/yes",
    "set/one_card_take/no",
    "set/black_threes/block",
    "set/red_threes/classic",
    "set/after_going_out/round_ends",
    "set/empty_stock/play_on",
)


def saved(ada):
    """The buttons that carry something on, newest first."""
    keys = [key for key in ada.keys if key.startswith(("go/play/", "go/score/"))]
    return sorted((ada.controls[key] for key in keys), key=lambda button: -button["time"])


# A game is named, never guessed.


def test_family_canasta_with_seven_classic_rules_is_still_family_canasta():
    ada = visit("?game=classic-canasta#house")
    ada.tap("number/target/1", "use", "game/canasta", "go/learn")
    ada.finish_lesson()
    ada.tap("go/learn/map", "go/menu", "go/score", "enter", "count/0/red_threes/1", "cancel", "go/menu")
    classic = ada.stored["rules/classic-canasta"]
    ada.tap("go/house")
    ada.unfold().tap(*SEVEN_CLASSIC_RULES, "use")
    for tab in (ada, ada.new_tab(ada.scene["address"])):
        assert (tab.scene["title"], tab.scene["address"]) == ("Family Canasta", "?game=canasta")
        assert [button["label"] for button in saved(tab)] == ["Carry on a score pad"]
        tab.tap("go/learn", "go/learn/map")
        assert tab.scene["lead"].startswith("1 of")
    assert ada.stored["rules/classic-canasta"] == classic


def test_what_format_1_kept_is_reached_under_the_name_that_it_was_kept_by():
    stored = json.loads((SAMPLES / "browser-format-1-guessed.json").read_text(encoding="utf-8"))
    ada = visit("", {key: text for key, text in stored.items() if not key.startswith("tab/")})
    # The tile opens Classic, which was played last, and the menu then leads to Family.
    ada.tap("game/canasta", "game/canasta")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.pad.rules, ada.pad.draft[0]["red_threes"]) == (kw.Canasta(), 1)
    ada.tap("cancel", "go/menu", "game/classic-canasta")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.game.rules.preset, ada.game.rules.frozen_pile, ada.game.rules.ask_partner) == (
        "classic-canasta",
        True,
        False,
    )
    assert (len(ada.game.history), ada.screen.match.seating.names[0]) == (1, "You")
    ada.tap("go/menu", "go/learn", "go/learn/map")
    assert ada.scene["lead"].startswith("1 of")


def test_carrying_on_a_game_with_older_rules_leaves_a_links_rules_in_force():
    ada = visit(PLAY)
    ada.tap("felt/stock")
    ada.reload("?game=kings&rules=target:30")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.reload().game.rules, len(ada.game.history)) == (KINGS, 1)
    ada.tap("open/options", "new", "start")
    assert ada.game.rules.target == 30


# The score pad.


def test_a_pad_that_is_carried_on_is_the_one_that_a_reload_shows():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "ask/clear", "clear", *A_KING_LEFT, *A_KING_LEFT, "go/menu")
    for tab in (ada, ada.new_tab("?game=kings")):
        tab.tap(saved(tab)[1]["key"])
        assert tab.pad.totals == tab.reload().pad.totals == (0, 10)


@pytest.mark.parametrize(("answer", "totals"), [("carry", (0, 10)), ("close", (0, 0))])
def test_keep_score_in_a_new_tab_tells_of_the_match_under_way(answer, totals):
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    bob = ada.new_tab(SCORE).reload()
    assert "A match is under way" in words_in(bob.scene)
    assert "After 1 round. Player 1: 0 · Player 2: 10" in words_in(bob.scene)
    bob.tap(answer)
    assert (bob.reload().pad.totals, ada.reload().pad.totals) == (totals, (0, 10))


def test_the_offer_of_a_match_under_way_goes_when_another_tab_deletes_it():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "go/menu", "go/kept")
    bob = ada.new_tab(SCORE)
    ada.tap(next(key for key in ada.keys if key.startswith("delete/")), "delete")
    assert (bob.scene["title"], "carry" in bob.keys) == ("Score pad", False)


def test_a_correction_that_format_1_was_showing_is_still_shown():
    stored = json.loads((SAMPLES / "browser-format-1.json").read_text(encoding="utf-8"))
    kept = json.loads(stored["tab/pad/kings"])
    pad = json.loads(kept["file"]) | {"correction": {"round": 1, "entries": [{}, {"left_others": 2}]}}
    stored["tab/pad/kings"] = json.dumps(kept | {"file": json.dumps(pad)})
    ada = visit(SCORE + "&rules=target:25#score/entry", stored).reload()
    assert (ada.scene["title"], ada.scene["lead"]) == ("Correct round 1", "Player 1: 0 · Player 2: 2")


def test_a_blank_pad_tells_of_a_match_that_another_tab_has_begun():
    ada = visit(SCORE)
    ada.new_tab(SCORE).tap(*A_KING_LEFT)
    ada.tap("carry")
    assert ada.pad.totals == (0, 10)


def test_a_finished_match_is_not_offered_as_under_way():
    ada = visit(SCORE + "&rules=target:10")
    ada.tap(*A_KING_LEFT)
    assert ada.new_tab(SCORE).pad.rounds == ()


def test_the_only_round_stays_struck_out():
    ada = visit(SCORE)
    ada.write("name/0", "Ada")
    ada.tap(*A_KING_LEFT, "enter/1", "ask/strike", "strike")
    bob = ada.new_tab("?game=kings")
    bob.tap(saved(bob)[0]["key"])
    assert (bob.pad.rounds, bob.pad.names[0]) == ((), "Ada")
    assert "carry" not in ada.new_tab(SCORE).keys


def test_a_correction_outlasts_a_reload_back_and_another_round_until_it_is_cancelled():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1", "count/1/left_kings/1")
    assert (ada.reload().scene["title"], ada.scene["lead"]) == ("Correct round 1", "Player 1: 0 · Player 2: 20")
    bob = ada.new_tab("?game=kings")
    bob.tap(saved(bob)[0]["key"])
    assert (bob.scene["title"], bob.pad.totals) == ("Score pad", (0, 10))
    ada.back()
    ada.tap(*A_KING_LEFT)
    assert (ada.pad.totals, "You began to correct round 1." in words_in(ada.scene)) == ((0, 20), True)
    ada.tap("go/score/correct")
    assert ada.controls["count/1/left_kings"]["value"] == "2"
    ada.tap("cancel")
    assert (ada.reload().pad.totals, "go/score/correct" in ada.keys) == ((0, 20), False)


@pytest.mark.parametrize(("finish", "totals"), [(["record"], (0, 20)), (["ask/strike", "strike"], (0, 0))])
def test_a_correction_that_is_made_brings_no_warning(finish, totals):
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1", "count/1/left_kings/1", *finish)
    assert (ada.pad.totals, ada.scene["problem"]) == (totals, "")


def test_back_to_a_correction_that_was_given_up_shows_the_totals_and_not_a_new_round():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1")
    ada.tap("cancel")
    ada.back()
    assert ada.scene["title"] == "Score pad"


def test_after_a_change_of_rules_a_pad_can_keep_its_old_ones_and_is_marked():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    ada.reload(SCORE + "&rules=king_penalty:25").tap("old", *A_KING_LEFT)
    assert ada.reload().pad.totals == (0, 20)
    ada.tap("go/menu")
    assert [button["detail"][-22:] for button in saved(ada)] == ["20 (other house rules)"]


@pytest.mark.parametrize(
    ("address", "begin", "go_on"), [(SCORE, A_KING_LEFT, A_KING_LEFT), (PLAY, ["felt/stock"], ["felt/2D", "felt/N"])]
)
def test_a_tab_is_told_when_another_deletes_what_it_has_open_and_may_go_on(address, begin, go_on):
    ada = visit(address)
    ada.tap(*begin)
    bob = ada.new_tab("?game=kings#kept")
    bob.tap(next(key for key in bob.keys if key.startswith("delete/")), "delete")
    assert "deleted in another tab" in ada.scene["problem"]
    before = words_in(ada.scene | {"problem": ""})
    assert (words_in(ada.reload().scene), saved(bob)) == (before, [])
    ada.tap(*go_on)
    assert len(saved(bob)) == 1


def two_tabs_on_one_pad():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    bob = ada.new_tab(SCORE)
    bob.tap("carry")
    return ada, bob


def test_two_tabs_write_on_one_pad():
    ada, bob = two_tabs_on_one_pad()
    bob.tap(*A_KING_LEFT)
    ada.tap(*A_KING_LEFT)
    assert ada.scene["items"] == bob.scene["items"]
    assert (bob.pad.totals, len(saved(ada.new_tab("?game=kings")))) == ((0, 30), 1)


def test_two_tabs_that_write_at_the_same_moment_keep_both():
    ada, bob = two_tabs_on_one_pad()
    ada.browser.slow_post = True
    ada.tap(*A_KING_LEFT)
    bob.tap("enter", "count/1/left_others/1", "record")
    ada.browser.deliver()
    assert (ada.reload().pad.totals, bob.reload().pad.totals) == ((0, 20), (0, 11))
    assert len(saved(ada.new_tab("?game=kings"))) == 2


def test_a_correction_of_a_round_that_another_tab_struck_out_is_dropped_and_says_so():
    ada, bob = two_tabs_on_one_pad()
    ada.tap("enter", "count/1/left_others/1", "record", "enter/1", "count/1/left_kings/1")
    bob.tap("enter/1", "ask/strike", "strike")
    assert (ada.scene["title"], ada.pad.totals) == ("Score pad", (0, 1))
    assert "changed in another tab" in ada.scene["problem"]


def test_a_pad_file_with_a_correction_opens_at_that_correction():
    pad = Pad(KINGS)
    pad.enter(1, "left_kings", 1)
    pad.record()
    pad.correct(1)
    pad.enter(1, "left_kings", 2)
    ada = visit(SCORE)
    ada.upload("pad", pad_to_bytes(pad))
    ada.reload().tap("record")
    assert ada.pad.totals == (0, 20)


def test_a_score_pad_widget_keeps_its_match_when_a_player_is_renamed():
    ada = Client(kw.ScorePad(KINGS, ["Ada", "Bob"])).open()
    ada.write("name/1", "Robert")
    ada.tap(*A_KING_LEFT)
    assert Client(kw.ScorePad(KINGS, ["Ada", "Bob"])).open("", ada.stored).widget.scores == (0, 10)
    others = Client(kw.ScorePad(KINGS, ["Cy", "Di"])).open("", ada.stored)
    assert (others.scene["title"], others.widget.scores) == ("Score pad", (0, 0))


# Forms and options.


def test_back_after_using_house_rules_shows_the_new_ones_and_saving_keeps_them():
    ada = visit("?game=kings")
    ada.tap("go/house", "set/draw/end", "use")
    ada.back()
    assert ada.controls["set/draw/end"]["on"]
    ada.tap("number/target/1", "use")
    assert ada.session.context.rules == kw.KingsInTheCorner(target=55, draw="end")


def test_unsaved_answers_outlast_a_reload_and_back_until_they_are_cancelled():
    ada = visit("?game=kings")
    ada.tap("go/house", "set/draw/end")
    ada.write("number/hand_size", "30")
    before = ada.scene["items"]
    ada.reload().back()
    ada.tap("go/house")
    assert (ada.scene["items"], ada.lasting) == (before, {})
    ada.tap("go/menu", "go/house")
    assert ada.controls["set/draw/start"]["on"]


def test_the_partys_names_outlast_the_tab_and_serve_every_game():
    ada = visit("?game=kings#party")
    ada.write("names", "Zoë, Bob")
    ada.tap("guests/1")
    for tab in (ada.reload(), ada.new_tab("?game=canasta#party")):
        assert (tab.controls["names"]["value"], tab.controls["guests"]["value"]) == ("Zoë, Bob", "5")


def test_the_chosen_players_and_the_referees_cards_outlast_a_reload():
    ada = visit("?game=kings#players")
    ada.tap("count/3", "seat/2/person", "level/expert")
    ada.write("name/2", "Cy")
    assert ada.scene["items"] == ada.reload().scene["items"]
    ada.tap("go/menu", "go/ask", "go/ask/card", "pick/card", "card/card/4S", "pick/top", "card/top/5C", "judge")
    assert "You need a red 4." in ada.reload().scene["announce"]


def test_every_table_option_outlasts_the_tab():
    ada = visit("?game=kings#players")
    changed = ("pace/step", "switch/show_places", "switch/remind", "switch/open_hands")
    ada.tap("seat/1/person", "start", "uncover", "felt/stock", "open/options", *changed)
    bob = ada.new_tab("?game=kings")
    bob.tap(saved(bob)[0]["key"])
    for tab in (ada.reload(), bob):
        tab.tap("open/options")
        assert [tab.controls[key]["on"] for key in changed] == [True, True, False, True]


def test_a_round_being_watched_outlasts_a_reload_and_back():
    ada = visit("?game=kings")
    ada.tap("go/watch", "forward", "forward", "forward", "hands")
    before = [ada.scene[part] for part in ("felt", "seats", "now")]
    ada.reload().back()
    ada.forward()
    assert [ada.scene[part] for part in ("felt", "seats", "now")] == before


def test_a_swapped_replay_outlasts_a_reload_and_leads_back_to_the_match():
    ada = visit(PLAY)
    while not ada.game.rounds:
        ada.advance()
    match = ada.game.history
    ada.reload(PLAY + "#play/swap")
    for _ in range(5):
        ada.advance()
    replay = ada.game.history
    assert (ada.reload().game.history, ada.scene["status"][0]) == (replay, "Seats swapped.")
    ada.tap("new")
    assert ada.game.history == match


# Lessons and the check.


@pytest.mark.parametrize("leave", [Client.reload, lambda ada: ada.tap("go/learn/map", "go/learn/check")])
def test_the_check_remembers_a_wrong_answer_before_next_is_tapped(leave):
    ada = visit("?game=kings#learn/check")
    ada.tap(f"choose/{int(not ada.question.answer)}")
    leave(ada)
    assert ada.note.startswith("Not quite.")
    ada.tap("next")
    for _ in range(4):
        leave(ada)
        ada.tap(f"choose/{ada.question.answer}", "next")
    leave(ada)
    assert (ada.scene["title"], ada.scene["announce"]) == ("Your check, try 1", "4 of 5")
    assert sum(json.loads(ada.stored["progress/kings"])["unaided"].values()) == 4


def test_a_new_tab_is_no_fresh_start_at_the_check():
    ada = visit("?game=kings&seed=7#learn/check")
    ada.tap(f"choose/{int(not ada.question.answer)}", "next")
    bob = ada.new_tab("?game=kings&seed=7#learn/check")
    for _ in range(4):
        bob.tap(f"choose/{bob.question.answer}", "next")
    assert ada.scene["announce"] == bob.scene["announce"] == "4 of 5"
    bob.tap("go/learn/map", "erase", "erase/sure")
    assert words_in(ada.scene["now"][1]) == "Question 1 of 5"


def test_tries_that_format_1_counted_still_count():
    ada = visit("?game=kings#learn/check", {"tab/tries/kings": "2"})
    for _ in range(5):
        ada.tap("choose/0", "next")
    assert ada.scene["title"] == "Your check, try 3"


def test_a_lesson_keeps_its_moves_and_its_hints_through_a_reload():
    ada = visit("?game=kings#learn/lesson/pile-first")
    ada.tap("hint")
    ada.make(ada.screen.lesson.solution[0])
    assert len(ada.reload().game.history) == 1
    ada.finish_lesson()
    assert json.loads(ada.stored["progress/kings"])["unaided"] == {}
    assert "Two stars." in words_in(ada.reload().scene["now"])
    ada.tap("go/learn/map", "go/learn/lesson/pile-first")
    assert ada.game.history == ()


def test_just_the_differences_outlasts_a_reload():
    ada = visit("?game=classic-canasta#learn/map")
    ada.tap("known/0")
    assert ada.scene["lead"] == ada.reload().scene["lead"] != visit("?game=classic-canasta#learn/map").scene["lead"]


# Saved games.


def test_a_downloaded_game_keeps_its_seats_names_and_levels(tmp_path):
    ada = visit("?game=kings#players")
    ada.tap("count/3", "seat/1/person", "level/easy")
    ada.write("name/1", "Bob")
    ada.tap("start", "uncover", "felt/stock", "open/options", "download")
    players = [Player(), Player("Bob"), Player(level="easy")]
    bob = visit()
    bob.upload("file/open", ada.downloads["kings-game.json"])
    assert (bob.screen.match.seating.players, bob.game.history) == (players, ada.game.history)

    (tmp_path / "game.json").write_bytes(ada.downloads["kings-game.json"])
    kw.load(tmp_path / "game.json").save(tmp_path / "again.json")
    assert Client(kw.Table(kw.load(tmp_path / "again.json"))).screen.match.seating.players == players


def test_a_save_that_names_no_players_asks_before_anybody_moves():
    ada = visit()
    ada.upload("file/open", (SAMPLES / "kings-format-1.json").read_bytes())
    assert (ada.reload().scene["title"], ada.scene.get("wait")) == ("Who is playing?", None)
    ada.tap("seat/1/person", "seat/2/person", "start")
    assert (len(ada.reload().game.history), ada.screen.match.seating.bots) == (69, {})


def test_a_game_with_a_typed_name_is_kept_before_its_first_move():
    ada = visit("?game=kings#players")
    ada.write("name/0", "Ada")
    ada.tap("start")
    assert [button["detail"] for button in saved(ada.new_tab("?game=kings"))] == ["Just dealt. Ada: 0 · Owl: 0"]


def test_a_game_for_three_is_no_change_of_rules():
    ada = visit("?game=kings")
    ada.tap("go/players", "count/3", "start", "felt/stock", "go/menu", "go/home", "game/kings", "go/play")
    assert (ada.scene["problem"], ada.game.rules.players, len(ada.game.history)) == ("", 3, 1)
    assert "new game for 4 players" in ada.reload("?game=kings&mode=play&rules=players:4").scene["problem"]
    ada.tap("felt/stock")
    ada.reload("?game=kings&mode=play&rules=target:9").tap("rules/theirs")
    assert "The rules have changed" in ada.scene["problem"]


def test_saved_things_have_a_date_and_a_finished_mark_and_can_be_told_apart_and_deleted(monkeypatch):
    monkeypatch.setattr("time.time", iter(map(float, range(1000))).__next__)
    ada = visit(PLAY + "&rules=target:10")
    ada.tap("felt/stock", "felt/2D", "felt/N", "open/options", "new", "start", "felt/stock")
    ada.tap("go/menu", "go/score", *A_KING_LEFT, "go/menu", "go/kept")
    monkeypatch.undo()
    assert [(button["label"], button["detail"]) for button in saved(ada)] == [
        ("Finished score pad", "After 1 round. Player 1: 0 · Player 2: 10"),
        ("Carry on a game", "Round 1, after 1 move. You: 0 · Owl: 0"),
        ("Carry on a game", "Round 1, after 2 moves. You: 0 · Owl: 0"),
    ]
    newest_game = "delete/" + saved(ada)[1]["key"].rpartition("/")[2]
    ada.tap(newest_game, "close")
    assert len(saved(ada)) == 3
    ada.tap(newest_game, "delete", "go/menu", "go/play")
    assert ada.game.history == ()
    assert [button["detail"][:16] for button in saved(ada.new_tab("?game=kings#kept"))] == [
        "After 1 round. P",
        "Round 1, after 2",
    ]


def test_a_correction_on_a_long_pad_returns_to_its_page_and_a_new_round_to_the_last():
    ada = visit(SCORE + "&rules=target:1000")
    ada.tap(*A_KING_LEFT * 35, "earlier", "enter/3", "count/1/left_others/1", "record")
    assert {"enter/3", "enter/35"} & ada.keys == {"enter/3"}
    ada.tap(*A_KING_LEFT)
    assert {"enter/3", "enter/36"} & ada.keys == {"enter/36"}


# What a tap sends.


def sent(ada, act):
    """The characters that one action brings to this tab, and to another tab that is open."""
    bob, before = ada.new_tab("?game=kings#party"), ada.received
    ada.browser.slow_post = True
    act()
    relayed = sum(len(json.dumps(write)) for tab, write in ada.browser.post if tab is bob)
    return ada.received - before + relayed


def test_what_a_move_sends_does_not_grow_with_the_game():
    game = kw.Game(kw.KingsInTheCorner(target=1000), seed=1)
    while len(game.rounds) < 40 or game.phase != "scored":
        game.play(by_bot(game))
    costs = []
    for each in (kw.Game.from_position(game.rules, game.position(), seed=1), game):
        ada = visit()
        ada.upload("file/open", to_bytes(record_of(each), [Player(), Player()]))
        costs.append([sent(ada, ada.advance) for _ in range(8)][3:])
    assert len(ada.stored[next(iter(ada.lasting))]) > 30_000
    assert all(late < early + 600 for early, late in zip(*costs, strict=True)), costs


def test_what_a_tap_sends_does_not_grow_with_the_pad():
    costs = []
    for rounds in (80, MOST_ROUNDS - 1):
        pad = Pad(kw.KingsInTheCorner(target=100_000))
        for number in range(rounds):
            pad.enter(number % 2, "left_others", 1 + number % 7)
            pad.record()
        ada = visit(SCORE)
        ada.upload("pad", pad_to_bytes(pad))
        ada.tap("earlier")
        keys = (f"enter/{rounds - 40}", "ask/strike", "strike", *A_KING_LEFT)
        costs.append([sent(ada, lambda key=key, ada=ada: ada.tap(key)) for key in keys])
    assert all(late < early + 600 for early, late in zip(*costs, strict=True)), costs
