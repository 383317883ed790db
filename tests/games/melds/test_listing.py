"""A big hand's openings and takes are listed with no check, so whole rounds hold them to the checks."""

from itertools import islice
from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.games.melds import checks
from kingswidget.games.melds.settings import MeldRules
from tests.tables import RULE_SETS


@pytest.mark.parametrize("name", [name for name, rules in RULE_SETS.items() if isinstance(rules, MeldRules)])
def test_the_checks_allow_every_move_that_is_listed_in_play(name):
    game, rng = kw.Game(RULE_SETS[name], seed=1), Random(name)
    for moves in islice(iter(game.legal_moves, ()), 600):
        if game.phase != "scored":
            position = record_of(game).position
            assert [move for move in moves if checks.check(position, move)] == [], position
            assert checks.can_go_out(position) == (checks.way_out(position) is not None), position
        game.play(rng.choice(moves))
