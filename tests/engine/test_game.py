"""Seeds, copies and views."""

import pickle

import pytest

import kingswidget as kw

RULES = kw.KingsInTheCorner()


def test_a_seed_deals_these_cards_on_every_python():
    position = kw.Game(RULES, seed=7).position()
    assert position["hands"] == ["2C 2D 3C 5D 8D 9S QD", "6D 9C 10C 10D QS QC KC"]
    assert position["stock"].endswith("KD 2H 7H 4S")


def test_games_with_no_seed_differ():
    assert kw.Game(RULES).position() != kw.Game(RULES).position()


def test_a_copy_is_separate():
    game = kw.Game(RULES, seed=7)
    game.copy().play("draw")
    assert (game.history, game.phase) == ((), "draw")


def test_a_stock_that_is_left_out_is_every_other_card():
    assert kw.Game.from_position(RULES, {"hands": ["4H", "5C"], "piles": {"N": "8S"}}).view(0).stock_size == 49


def test_a_view_holds_no_hidden_card_and_stays_as_it_was():
    game = kw.Game(RULES, seed=7)
    view = game.view(0)
    game.play("draw")
    assert (len(view.hand), view.legal_moves, game.view(1).legal_moves) == (7, ("draw",), ())
    # A pickle gives a text's length before it.
    assert b"\x02QD" in pickle.dumps(view)
    assert b"\x02KC" not in pickle.dumps(view)


def test_a_rule_sets_repr_rebuilds_it():
    rules = kw.KingsInTheCorner(players=3, draw=" End ")
    assert eval(repr(rules), vars(kw)) == kw.KingsInTheCorner(players=3, draw="end")


def test_a_listed_move_is_checked_again_once_the_position_has_changed():
    game = kw.Game(RULES, seed=7)
    (draw,) = game.legal_moves()
    game.play(draw)
    with pytest.raises(kw.IllegalMoveError):
        game.play(draw)

    assert "end" in game.legal_moves()
    game.undo()
    for stale in game, game.copy(), pickle.loads(pickle.dumps(game)):
        with pytest.raises(kw.IllegalMoveError):
            stale.play("end")
