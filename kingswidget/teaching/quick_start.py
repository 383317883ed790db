"""A course's first stage: one short round, cut into lessons that each begin where the last one ended."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.plan import Intro, Leg, Plan
from kingswidget.teaching.proof import play_out
from kingswidget.words import msg

QUICK_START = msg("Quick start")
TAPS_TOLD = 2
"""The first lessons, this many, say in words what to tap. After them the arrow is enough."""
AS_IT_STANDS: Mapping[str, Any] = {}
"""A chapter's plan has this placeholder for a position, and `one_round` fills in the real one."""


class Chapter(NamedTuple):
    plan: Plan
    # The other seats make these moves before the chapter begins.
    before: str = ""


def one_round(rules: RuleSet, position: Mapping[str, Any], intro: Intro, chapters: Iterable[Chapter]) -> list[Plan]:
    """Turn chapters into lessons.

    Return none if the house rules spoil any chapter or the win, as half a round is no use.
    """
    wanted = [chapter for chapter in chapters if chapter.plan.when]
    plans, met = [], frozenset[str]()
    try:
        game = Game.from_position(rules, position)
        for number, (plan, before) in enumerate(wanted, 1):
            met, last = met.union(plan.teaches.split()), number == len(wanted)
            plans.append(
                replace(
                    plan,
                    position=game.position(),
                    solution=f"{before};{plan.solution}",
                    wrong=f"{before};{plan.wrong}",
                    guidance="alone" if last else "arrow",
                    leg=Leg(met, intro if number == 1 else None, last, number <= TAPS_TOLD),
                )
            )
            play_out(game, plans[-1].solution)
    except InputError:
        return []
    points = game.rounds[-1].points if game.rounds else ()
    return plans if points and definition_of(rules).best(rules, points) == points[LEARNER] else []
