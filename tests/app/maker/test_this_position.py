"""A lesson is made from the position at any table."""

import pytest

import kingswidget as kw
from kingswidget.app.maker.spread import from_seat_to_move
from kingswidget.engine.spec import presets
from tests.app.client import Client, visit, words_in
from tests.app.maker.test_maker import a_task, downloaded, draft, maker
from tests.tables import by_bot


def test_a_game_in_play_gives_only_the_cards_that_the_player_sees():
    rules, lessons = kw.KingsInTheCorner(), []
    for other, stock in ("4C 5C", "AS 6D"), ("AS 6D", "4C 5C"):
        game = kw.Game.from_position(rules, {"hands": ["9H", other], "stock": stock, "piles": {"N": "10S"}})
        tab = Client(kw.Table(game)).open()
        tab.tap("open/rules", "this-position")
        lessons.append(draft(tab)["lessons"])
        tab.tap("go/make", "table")
        assert tab.game is game
    assert lessons[0] == lessons[1]
    position = lessons[0][0]["entry"]["position"]
    assert (position["hands"][0], len(position["stock"].split())) == ("9H", 2)


def test_a_hidden_hand_cannot_be_the_pupils():
    game = kw.Game.from_position(kw.KingsInTheCorner(), {"hands": ["9H", "4C"], "turn": 1})
    tab = Client(kw.Table(game, pace="step")).open()
    tab.tap("open/rules", "this-position")
    assert "Wait until it is your turn" in tab.scene["problem"]
    assert "making/kings" not in tab.lasting


@pytest.mark.parametrize("game", presets())
def test_the_seat_to_move_becomes_the_pupils(game):
    rules = presets()[game].rules(players=4)
    played = kw.Game(rules, seed=2)
    while len(played.history) < 25 or played.turn != 3:
        played.play(by_bot(played))
    turned = kw.Game.from_position(rules, from_seat_to_move(rules, played.position()))
    assert (turned.turn, set(turned.legal_moves())) == (0, set(played.legal_moves()))
    assert turned.view(1).hand == played.view(0).hand


@pytest.mark.parametrize("path", ["watch", "learn/lesson/first-card"])
def test_a_walkthrough_and_a_lesson_give_their_whole_position(path):
    tab = visit(f"?game=kings&seed=1#{path}")
    position = tab.game.position()
    tab.tap("open/rules", "this-position")
    assert draft(tab)["lessons"][0]["entry"]["position"]["stock"] == position["stock"]


def test_a_position_from_other_rules_and_players_says_so():
    tab = a_task(maker())
    rules = kw.KingsInTheCorner(players=3, draw="end")
    table = Client(kw.Table(kw.Game(rules, seed=1)), tab.browser).open()
    table.tap("open/rules", "this-position")
    assert "other house rules" in words_in(table.scene)
    table.tap("rules/change", "go/make")
    course = downloaded(table)
    assert (course.rules, course[0].start().rules.players) == (rules, 2)


@pytest.mark.parametrize("game", presets())
def test_a_lesson_is_made_from_any_turn_of_a_game_in_play(game):
    played = kw.Game(presets()[game].rules(players=4), seed=5)
    tab = Client(kw.Table(played, ["Ada", "Bo", "Cy", "Di"], open_hands=True)).open()
    for _ in range(3):
        for _ in range(5):
            played.play(by_bot(played))
        tab.tap("open/rules", "this-position", "kind/task", "to/play")
        assert set(tab.game.legal_moves()) == set(played.legal_moves())
        tab.tap("done", "go/make", "table")


@pytest.mark.parametrize("widget", [lambda rules: kw.Walkthrough(kw.Game(rules, 1)), kw.Tutorial])
def test_a_widget_with_no_menu_leads_to_the_maker_and_back(widget):
    tab = Client(widget(kw.KingsInTheCorner())).open()
    before = tab.game.position()
    tab.tap("open/rules", "this-position", "go/make", "table")
    assert tab.game.position() == before
