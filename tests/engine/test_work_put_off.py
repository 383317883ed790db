"""Words, and the positions of past moves, are made only when somebody asks. Nobody can tell the difference."""

import copy
import gc
import pickle
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.engine.moves import grounds_of
from kingswidget.engine.rules import words_of
from kingswidget.games.melds import reasons
from tests.tables import RULE_SETS


def play_on(game, moves, rng):
    return [game.play(rng.choice(legal)) for legal in islice(iter(game.legal_moves, ()), moves)]


def test_a_refusal_is_worded_once_when_it_is_read_and_for_the_position_that_refused():
    game, worded = kw.Game(kw.KingsInTheCorner(), seed=1), []
    record = record_of(game)
    refusal = record.definition.refusal
    record.definition = replace(record.definition, refusal=lambda *given: worded.append(given) or refusal(*given))
    why_not = game.why_not("end")
    assert why_not
    with pytest.raises(kw.IllegalMoveError):
        game.play("end")
    game.play("draw")
    assert worded == []
    assert (why_not.rule.id, why_not.cards, len(worded)) == ("draw", (), 1)


def test_a_simulation_words_no_reason(monkeypatch):
    monkeypatch.setattr(reasons, "explain", None)
    kw.simulate(kw.Canasta.classic(), [kw.bot("normal")] * 2, rounds=2, seed=1)
    with pytest.raises(TypeError):
        str(kw.Game(kw.Canasta.classic(), seed=1).hint())


@pytest.mark.parametrize("same", [copy.copy, copy.deepcopy, replace, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("rules", [kw.KingsInTheCorner(), kw.Canasta()])
def test_unread_words_are_copied_and_compared_as_any_others(rules, same):
    game = kw.Game(rules, seed=1)
    advice, refusal = game.hint(), game.why_not(wrong(game))
    assert (same(game.hint()), hash(game.hint())) == (advice, hash(advice))
    assert grounds_of(same(game.hint())) == grounds_of(advice) != ()
    assert same(game.why_not(wrong(game))) == kw.Explanation(refusal.rule, words_of(refusal), refusal.cards)
    assert not hasattr(game.hint(), "text")


def wrong(game):
    return "end" if isinstance(game.rules, kw.KingsInTheCorner) else "discard 7H"


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_past_that_is_asked_for_late_is_the_one_that_was_played(name):
    game, rng = kw.Game(RULE_SETS[name], seed=1), Random(1)
    steps = play_on(game, 150, rng)
    other = game.copy()
    more = play_on(other, 150, rng)
    assert (game.history, other.history) == (tuple(steps), (*steps, *more))
    assert [step.text for step in other.history] == [step.text for step in steps + more]
    assert [other.undo() for _ in more] == more[::-1]
    assert record_of(other).position == record_of(game).position


def test_a_game_whose_past_nobody_asks_for_keeps_no_position_for_each_move():
    game = kw.Game(kw.KingsInTheCorner(target=1_000), seed=1)

    def positions():
        return sum(type(each) is type(record_of(game).position) for each in gc.get_objects())

    before = positions()
    play_on(game, 500, Random(1))
    assert positions() < before + 5
    assert len(game.history) == 500
