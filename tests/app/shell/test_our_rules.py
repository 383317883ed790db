"""A browser has one set of house rules for each game. Everything that is opened or assigned carries its own."""

import pytest

import kingswidget as kw
from kingswidget.app.pad.stored import PADS
from kingswidget.app.sessions.whole import AppSession
from tests.app.client import SITE, Client, visit, words_in
from tests.app.common import PLAY, saved

KINGS = kw.KingsInTheCorner()
A_KING_LEFT = ("enter", "count/1/left_kings/1", "record")


def target(tab):
    return tab.session.setup.rules.target


def tomorrow(tab, game="kings"):
    """The browser is closed, and opened at the plain address."""
    again = visit("", tab.lasting)
    again.tap(f"game/{game}")
    return again


def with_own_target(number=25):
    ada = visit("?game=kings#house")
    ada.write("number/target", str(number))
    ada.tap("use")
    return ada


def test_a_links_rules_become_ours_through_other_games_and_tomorrow():
    ada = visit("?game=classic-canasta&rules=target:3000")
    ada.tap("go/home", "game/kings", "go/home", "game/canasta")
    for tab in ada, tomorrow(ada, "canasta"):
        assert (tab.scene["title"], target(tab), "Your house rules are on." in words_in(tab.scene)) == (
            "Classic Canasta",
            3000,
            True,
        )


@pytest.mark.parametrize(("answer", "chosen", "other"), [("rules/theirs", 30, 25), ("rules/ours", 25, 30)])
def test_a_link_with_other_rules_asks_once_and_the_other_set_is_one_tap_away(answer, chosen, other):
    link = "?game=kings&mode=play&rules=target:30"
    ada = with_own_target().new_tab(link)
    assert "How many points end the match? Theirs: 30 Ours: 25" in words_in(ada.reload().scene)
    ada.tap(answer)
    assert ada.game.rules.target == ada.reload().game.rules.target == ada.new_tab(link).game.rules.target == chosen
    later = tomorrow(ada)
    later.tap("go/house")
    assert f"How many points end the match? {other}" in words_in(later.scene)
    later.tap("rules/other/0")
    assert (later.controls["number/target"]["value"], target(tomorrow(later))) == (str(other), other)


def test_no_set_is_lost_to_one_link_after_another():
    ada = with_own_target()
    for number in 30, 35:
        ada.reload(f"?game=kings&rules=target:{number}").tap("rules/theirs")
    assert {each.rules.target for each in ada.session.setup.house.others("kings")} == {25, 30}
    ada.tap("rules/theirs")
    assert target(ada) == 30


def test_a_link_that_was_turned_down_before_is_offered_in_the_menu_without_stopping_anybody():
    ada = with_own_target().reload("?game=kings&rules=target:30")
    ada.tap("rules/ours")
    ada.reload("?game=kings&rules=target:30")
    assert ({"go/play", "rules/theirs"} <= ada.keys, target(ada)) == (True, 25)


@pytest.mark.parametrize("rules", ["", "&rules=target:25", "&rules=players:4,target:25"])
def test_a_link_with_no_rules_or_with_ours_asks_nothing(rules):
    game = with_own_target().new_tab(f"?game=kings&mode=play{rules}").game
    assert (game.rules.target, game.rules.players) == (25, 4 if "players" in rules else 2)


def test_share_writes_the_usual_rules_out():
    link = visit("?game=kings").share().removeprefix(SITE)
    assert (link, visit(link).lasting) == ("?game=kings&rules=usual", {})
    assert "Theirs: 50 Ours: 25" in words_in(with_own_target().new_tab(link).scene)


@pytest.mark.parametrize("part", ["seed=7", "lesson=make-room", "only=first-card"])
@pytest.mark.parametrize(("named", "its_own"), [("", 50), ("&rules=target:30", 30)])
def test_an_assignment_has_its_own_rules_and_leaves_ours_alone(part, named, its_own):
    ada = with_own_target().new_tab(f"?game=kings&{part}{named}")
    ada.reload(ada.scene["address"].partition("#")[0] + "#play")
    ada.tap("felt/stock", "open/options", "new")
    ada.reload().tap("start")
    assert (ada.game.rules.target, target(tomorrow(ada))) == (its_own, 25)
    ada.tap("go/menu", "go/home", "game/kings")
    assert (target(ada), ada.scene["address"]) == (25, "?game=kings")
    ada.back()
    ada.back()
    assert target(ada) == its_own
    ada.tap("rules/leave")
    assert target(ada.reload()) == 25


def test_an_assignment_gives_a_browser_no_rules():
    assert target(tomorrow(visit("?game=kings&seed=7&rules=target:30"))) == 50


def test_with_storage_off_the_address_keeps_the_rules():
    (ada := Client(AppSession())).send({"opened": "?game=kings&rules=target:30", "stored": None})
    assert ada.scene["address"] == "?game=kings&rules=target:30"


def test_carrying_on_a_short_game_changes_no_rules():
    ada = visit("?game=kings&mode=learn")
    while "first/short" not in ada.keys:
        ada.finish_lesson()
        ada.tap(*[key for key in ada.keys if key.startswith("go/learn/lesson/")][:1])
    ada.tap("first/short", "felt/stock", "go/menu")
    ada.tap(next(key for key in ada.keys if key.startswith("go/play/")))
    assert (ada.reload().game.rules.target, target(ada)) == (10, 50)
    ada.tap("open/options", "new", "start")
    assert ada.game.rules == KINGS


def test_rules_that_another_tab_saves_are_followed_and_stop_no_game():
    ada = with_own_target(30)
    ada.tap("go/play", "felt/stock")
    form = ada.new_tab("?game=kings#house")
    ada.new_tab("?game=kings#house").tap("set/draw/end", "use")
    form.tap("number/target/1", "use")
    assert (len(ada.reload().game.history), ada.game.rules.target) == (1, 30)
    assert ada.session.setup.rules == kw.KingsInTheCorner(target=35, draw="end")


def test_a_pad_that_changes_its_rules_leaves_no_stale_copy():
    ada = visit("?game=kings&mode=score")
    ada.tap(*A_KING_LEFT, "go/menu", "go/house")
    ada.write("number/target", "20")
    ada.tap("use", "go/score", "carry", *A_KING_LEFT)
    assert ada.pad.winners == (0,)
    later = tomorrow(ada)
    later.tap("go/score")
    assert (later.scene["title"], "carry" in later.keys, len(later.session.store.library(PADS).listing())) == (
        "Score pad",
        False,
        1,
    )


def test_open_hands_belong_to_their_game():
    ada = visit("?game=kings#players")
    ada.tap("seat/1/person", "start", "uncover", "felt/stock", "open/options", "switch/open_hands", "close")
    later = tomorrow(ada)
    later.tap(next(key for key in later.keys if key.startswith("go/play/")))
    assert "uncover" not in later.keys | ada.reload().keys
    ada.tap("open/options", "new", "start")
    assert ("uncover" in ada.keys, [seat["label"] for seat in ada.scene["seats"]]) == (True, ["", ""])


def test_carrying_on_a_game_with_older_rules_leaves_a_links_rules_in_force():
    ada = visit(PLAY)
    ada.tap("felt/stock")
    ada.reload("?game=kings&rules=target:30")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.reload().game.rules, len(ada.game.history)) == (KINGS, 1)
    ada.tap("open/options", "new", "start")
    assert ada.game.rules.target == 30
