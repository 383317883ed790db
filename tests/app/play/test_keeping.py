"""The players, the options and a replay outlast a reload and a download."""

import kingswidget as kw
from kingswidget.engine.players import Player
from tests.app.client import Client, visit
from tests.app.common import PLAY, saved
from tests.files import SAMPLES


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
