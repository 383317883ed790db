"""House rules, the score pad, the referee and the party sheet, by taps."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.spec import presets
from tests.app.client import Client, visit, words_in

KINGS = kw.KingsInTheCorner()


def test_house_rules_entered_once_are_followed_everywhere():
    ada = visit("?game=kings#house")
    ada.tap("set/draw/end")
    ada.write("number/king_penalty", "7")
    ada.tap("use")
    assert ada.scene["address"] == "?game=kings"
    ada.tap("go/rules", "print")
    assert "A king costs 7 points" in words_in(ada.scene)
    assert "A king costs 7 points" in ada.printed[0]
    ada.tap("go/menu", "go/score", "enter", "count/1/left_kings/1")
    assert "1 king left × 7 points" in words_in(ada.scene)
    ada.tap("cancel", "go/menu", "go/home", "game/kings", "go/play")
    assert ada.game.rules == kw.KingsInTheCorner(draw="end", king_penalty=7)


def test_an_impossible_answer_is_explained_and_cannot_be_used():
    ada = visit("?game=kings#house")
    ada.write("number/hand_size", "30")
    assert "One deck cannot give 2 players 30 cards" in words_in(ada.scene["items"])
    ada.tap("use")
    assert (ada.scene["title"][:11], ada.lasting) == ("House rules", {})


def test_a_rules_file_is_downloaded_and_opened_again(tmp_path):
    ada, bob = visit("?game=classic-canasta&rules=target:3000#house"), visit("?game=kings#house")
    ada.tap("download")
    (tmp_path / "rules.toml").write_bytes(ada.downloads["house-rules.toml"])
    assert kw.load_rules(tmp_path / "rules.toml") == kw.Canasta.classic(target=3000)
    bob.upload("rules", b"game = 'kings'\ntarjet = 3")
    assert "Did you mean 'target'" in bob.scene["problem"]
    bob.upload("rules", ada.downloads["house-rules.toml"])
    bob.tap("use")
    assert bob.share().endswith("?game=classic-canasta&rules=target:3000")


def test_the_servers_house_rules_serve_a_bare_address(monkeypatch):
    monkeypatch.setenv("KINGSWIDGET_QUERY", "?game=kings&rules=target:25")
    assert Client(kw.App()).open("").share().endswith("?game=kings&rules=target:25")
    assert Client(kw.App()).open("?game=canasta").scene["address"] == "?game=canasta"


def test_a_score_pad_adds_up_corrects_and_finds_the_winner():
    ada = Client(kw.ScorePad(kw.KingsInTheCorner(target=20), ["=1+1", "<b>Zoë</b>"])).open()
    assert "<b>Zoë</b> deals round 1, and =1+1 goes first." in words_in(ada.scene)
    ada.tap("enter", "count/1/left_kings/1", "count/1/left_others/1", "record")
    assert ada.widget.scores == (0, 11)
    ada.tap("enter/1", "count/1/left_kings/1", "record", "download/csv")
    assert "=1+1 won the match!" in words_in(ada.scene)
    assert "'=1+1" in ada.downloads["score-pad.csv"].decode()
    ada.tap("enter/1", "ask/strike", "strike")
    assert ada.widget.rounds == ()


def test_an_impossible_round_is_explained_only_when_it_is_offered():
    ada = Client(kw.ScorePad(KINGS)).open()
    ada.tap("enter")
    ada.write("count/1/left_kings", "5")
    assert "note refusal" not in str(ada.scene)
    ada.tap("record")
    assert "kings" in ada.scene["announce"]
    assert ada.widget.rounds == ()


def test_a_half_entered_round_survives_a_reload_and_a_download():
    ada = visit("?game=canasta&mode=score")
    ada.write("name/0", "Ada")
    ada.tap("enter", "count/0/red_threes/1")
    assert ada.scene["lead"] == ada.reload().scene["lead"] == "Ada and Player 3: 100 · Player 2 and Player 4: 0"
    ada.tap("cancel", "download/json")
    bob = visit("?game=kings&mode=score")
    bob.upload("pad", b'{"format": 1}')
    assert "other kind of file" in bob.scene["problem"]
    bob.upload("pad", ada.downloads["score-pad.json"])
    assert bob.reload().pad.draft == ada.pad.draft


def test_the_referee_gives_a_verdict_with_its_rule():
    ada = Client(kw.Referee(KINGS))
    ada.tap("go/ask/card", "judge")
    assert "pick at least 1 card" in words_in(ada.scene["items"])
    ada.tap("pick/card", "card/card/4S", "pick/top", "card/top/5C", "judge")
    assert "No. The 4 of spades is black, and so is the 5 of clubs. You need a red 4." in ada.scene["announce"]
    assert "Rule: Switch colours." in words_in(ada.scene)
    ada.tap("pick/card", "card/card/4H", "judge")
    assert ada.scene["announce"].startswith("Yes.")


def test_the_party_sheet_seats_the_guests_and_prints_names_as_text():
    ada = visit("?game=kings#party")
    ada.write("guests", "7")
    ada.write("names", "<b>Zoë</b>, Bob,")
    assert "Table 2" in words_in(ada.scene)
    ada.tap("print/tables")
    assert "&lt;b&gt;Zoë" in ada.printed[0]
    ada.write("guests", "many")
    assert "must be a whole number" in words_in(ada.scene)


@pytest.mark.parametrize("name", presets())
@pytest.mark.parametrize("part", ["score", "ask", "house", "party", "learn/map", "menu"])
def test_tapping_and_typing_at_random_never_fails(name, part):
    rng, child = random.Random(name + part), visit(f"?game={name}&seed=1#{part}")
    for _ in range(50):
        # These would deal from a new seed, and the test would not repeat; or they take long.
        key = rng.choice(sorted(child.keys - {"new", "go/watch", "go/rules"}))
        child.write(key, rng.choice(["", "3", "-1", "x", "1,5", "²", "9" * 9]))
        child.tap(key)
        assert child.scene["announce"]


def test_a_new_round_is_not_written_down_before_every_side_has_been_seen():
    ada = visit("?game=canasta&mode=score")
    ada.tap("enter")
    assert "record" not in ada.keys
    ada.tap("side/1")
    assert "record" in ada.keys


def test_changing_the_rules_can_start_a_new_pad_with_the_same_names():
    ada = visit("?game=kings&mode=score")
    ada.write("name/0", "Ada")
    ada.tap("enter", "count/1/left_kings/1", "record", "go/menu", "go/house", "set/draw/end", "use", "go/score")
    ada.tap("close")
    assert (ada.pad.names[0], ada.pad.rounds) == ("Ada", ())
    assert ada.pad.rules.draw == "end"


def test_the_rule_book_finds_a_rule():
    ada = Client(kw.RuleBook(KINGS))
    ada.write("find", " ACES low")
    assert [words_in(entry["items"][0]) for entry in ada.scene["items"][1:]] == ["Aces are low"]


def test_the_browsers_back_leads_from_the_form_for_a_round_to_the_totals():
    ada = visit("?game=kings&mode=score")
    totals = ada.scene["address"]
    ada.tap("enter", "count/1/left_kings/1")
    form = ada.scene["address"]
    ada.send({"went": totals})
    assert "enter" in ada.keys
    ada.send({"went": form})
    ada.tap("record")
    assert ada.pad.totals == (0, 10)

    # Going back from a correction gives it up.
    ada.tap("enter/1", "count/1/left_kings/1")
    ada.send({"went": totals})
    ada.tap("enter")
    assert (ada.scene["title"], ada.pad.totals) == ("Round 2", (0, 10))


def test_the_form_reads_back_the_opening_rule_that_its_answers_make():
    ada = visit("?game=canasta#house").unfold()
    ada.write("numbers/opening_minimums", "40, 70")
    ada.write("numbers/opening_thresholds", "2000")
    assert "With a total below 2,000, you need 40 points. From 2,000, you need 70." in words_in(ada.scene)


def test_a_house_rule_made_in_the_middle_of_a_match_adds_the_pad_up_again():
    ada = visit("?game=kings&mode=score")
    ada.tap("enter", "count/1/left_kings/1", "record")
    ada.reload("?game=kings&mode=score&rules=king_penalty:25")
    assert "Player 1: 0 · Player 2: 25" in words_in(ada.scene)
    ada.tap("carry")
    assert ada.reload().pad.totals == (0, 25)


def test_counts_that_new_rules_forbid_start_a_new_pad_and_say_so():
    ada = visit("?game=classic-canasta&mode=score&rules=canastas_needed:0")
    ada.tap("enter", "count/0/went_out/1", "onward", "record", "nothing")
    ada.reload("?game=classic-canasta&mode=score&rules=usual").tap("rules/theirs")
    assert "do not fit these rules" in ada.scene["problem"]
    assert ada.pad.rounds == ()


def test_points_typed_in_place_of_a_count_are_refused_on_that_sides_page():
    ada = visit("?game=canasta&mode=score")
    ada.tap("enter", "counting/True")
    ada.write("count/0/melded_high", "180")
    ada.tap("onward")
    assert "Count cards, not points." in ada.scene["announce"]
    ada.write("count/0/melded_high", "18")
    ada.tap("onward")
    assert "count/1/melded_high" in ada.keys
