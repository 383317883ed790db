"""A meld game's syllabus, made from its stages."""

from collections.abc import Callable, Mapping
from typing import get_args

from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.teaching import advice, check, examples, goals, lost, puzzles, review
from kingswidget.games.melds.teaching.lessons import hosting, quick, tactics
from kingswidget.games.melds.teaching.shorthand import in_full
from kingswidget.teaching.plan import Guidance, Plan
from kingswidget.teaching.quick_start import QUICK_START
from kingswidget.teaching.syllabus import AnySyllabus, Syllabus
from kingswidget.words import Words, msg

LAST_STAGE = msg("Run the table")
MOST_POSITIONS = 300
"""A lesson's hand needs far fewer. The bound is for house rules that make hands huge."""


def _most_guided_first(plan: Plan) -> int:
    return get_args(Guidance).index(plan.guidance)


def syllabus(own_stages: Callable[[Settings], Mapping[Words, list[Plan]]]) -> AnySyllabus:
    """From the stages on the rules. The others are made in the same way for every game."""

    def stages(rules: MeldRules) -> dict[Words, list[Plan]]:
        named: dict[Words, list[Plan]] = {
            QUICK_START: quick.lessons(rules),
            **own_stages(settings_of(rules)),
            msg("Play well"): tactics.lessons(settings_of(rules)),
            LAST_STAGE: hosting.lessons(rules),
        }
        return {name: sorted(found, key=_most_guided_first) for name, found in named.items()}

    return Syllabus(
        stages=stages,
        examples=examples.sources,
        check=check.check,
        goals=goals.vocabulary,
        in_full=in_full,
        describe=advice.describe,
        advise=advice.advise,
        regret=advice.regret,
        key=goals.key,
        lost=lost.lost,
        lists_every_move=False,
        most_positions=MOST_POSITIONS,
        puzzle=puzzles.puzzle,
        exercise=puzzles.exercise,
        review=review.review,
    )
