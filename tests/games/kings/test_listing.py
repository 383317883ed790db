"""`legal_moves()` works from tables, and must agree with the checks on every move there is."""

import itertools

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.games.kings import checks
from kingswidget.games.kings.moves import DRAW, END, PILE_MOVES, PLAYS
from tests.tables import RULE_SETS, play_out

EVERY_MOVE = [DRAW, END, *itertools.chain(*PLAYS.values(), *PILE_MOVES)]


@pytest.mark.parametrize("name", [name for name, rules in RULE_SETS.items() if isinstance(rules, kw.KingsInTheCorner)])
def test_the_moves_listed_are_those_that_the_checks_allow(name):
    for game in itertools.islice(play_out(kw.Game(RULE_SETS[name], seed=1), name), 200):
        if game.phase in ("draw", "play"):
            allowed = [move for move in EVERY_MOVE if not checks.check(record_of(game).position, move)]
            assert sorted(game.legal_moves()) == sorted(allowed)
