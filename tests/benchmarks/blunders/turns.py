"""A round as turns, each as its player saw it."""

from random import Random
from typing import NamedTuple

from kingswidget.engine.definition import definition_of
from kingswidget.engine.moves import grounds_of
from kingswidget.engine.position import FINISHED


class Choice(NamedTuple):
    """A move, the keys of the reasons given for it, and what was said."""

    move: object
    reasons: tuple = ()
    words: str = ""


def choice_of(advice):
    return Choice(advice.move, tuple(key for key, _ in grounds_of(advice)), advice.explanation.text)


class Moment(NamedTuple):
    """One move, with the table before it, and the rest of its turn as (table, move) pairs."""

    table: object
    move: object
    earlier: list
    later: list
    # The kinds of event that the player's moves set off, from this one to the end of the turn.
    outcome: set
    reasons: tuple
    words: str


def turn_from(position, choose):
    """The moments of the turn that goes on from here, and the position after it."""
    game, seat, steps, kinds, said = definition_of(position.rules), position.turn, [], [], []
    while not steps or (position.turn == seat and position.phase not in FINISHED and not kinds[-1] & _ENDS):
        seen = game.mask(position, seat)
        move, *why = choose(seen)
        assert not game.check(position, move), move
        position, events = game.apply(position, move)
        steps.append((seen, move))
        said.append(why)
        kinds.append({event.kind for event in events if event.seat == seat})
    moments = [
        Moment(*step, steps[:place], steps[place + 1 :], set().union(*kinds[place:]), *said[place])
        for place, step in enumerate(steps)
    ]
    return moments, position


_ENDS = {"discard", "end", "pass"}


def moments_of(rules, seed, levels):
    """Each moment of one round, with the level of its player. The sides take the levels in turn."""
    game, rng = definition_of(rules), Random(seed)
    cards = game.deck(rules)
    position, _ = game.deal(rules, tuple(rng.sample(cards, len(cards))), 1, (0,) * rules.sides)
    while position.phase not in FINISHED:
        level = levels[(position.turn % rules.sides + seed) % len(levels)]
        moments, position = turn_from(position, lambda seen, level=level: choice_of(game.bots[level](seen, rng)))
        yield from ((level, moment) for moment in moments)
