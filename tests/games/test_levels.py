"""What every level of bot promises, under every rule set."""

import pickle
import random
import re

import pytest

import kingswidget as kw
from kingswidget.engine.bots import LEVELS
from tests.tables import PRESETS, RULE_SETS, by_bot, redealt

LONGEST_ROUND = 5000
SHARE_REDEALT = 0.04


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", RULE_SETS)
def test_it_finishes_a_round_with_legal_moves_and_reasons_and_no_sight_of_hidden_cards(name, level):
    rules, rng = RULE_SETS[name], random.Random(name)
    game, rulebook = kw.Game(rules, seed=len(name)), set(rules.rulebook())
    for number in range(LONGEST_ROUND):
        advice = by_bot(game, level, random.Random(number))
        assert advice.explanation.rule in rulebook
        assert not re.search(r"[{?]|None|face-down", advice.explanation.text)
        if number < 2 or rng.random() < SHARE_REDEALT:
            assert by_bot(redealt(game, game.turn, rng), level, random.Random(number)) == advice
        game.play(advice)
        if game.rounds:
            break
    assert game.rounds


@pytest.mark.parametrize("level", LEVELS)
def test_it_pickles(level):
    assert pickle.loads(pickle.dumps(kw.bot(level))) == kw.bot(level)


@pytest.mark.parametrize("name", PRESETS)
def test_hints_come_from_the_expert(name):
    game, differed = kw.Game(PRESETS[name](), seed=2), False
    while not game.rounds:
        assert game.hint() == by_bot(game, "expert")
        differed |= game.hint().move != by_bot(game).move
        game.play(game.hint())
    assert differed


@pytest.mark.parametrize("name", PRESETS)
def test_normal_beats_easy(name):
    result = kw.simulate(PRESETS[name](), [kw.bot("normal"), kw.bot("easy")], rounds=16, seed=1)
    assert result.standings["normal"].win_rate > 0.5
