"""A meld game's syllabus, made from its stages."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain

from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.teaching import advice, check, examples, goals
from kingswidget.games.melds.teaching.drafts import Draft, stage
from kingswidget.games.melds.teaching.lessons import hosting
from kingswidget.teaching.lesson import Plan
from kingswidget.teaching.syllabus import AnySyllabus, Syllabus

LAST_STAGE = "Run the table"
MOST_POSITIONS = 300
"""A lesson's hand needs far fewer. The bound is for house rules that make hands huge."""


def syllabus(drafts: Callable[[Settings], Mapping[str, list[Draft]]]) -> AnySyllabus:
    """From all the stages but the last, which is the same for both games."""

    @lru_cache(maxsize=16)
    def stages(rules: MeldRules) -> dict[str, list[Plan]]:
        named = {**drafts(settings_of(rules)), LAST_STAGE: hosting.lessons(rules)}
        return {name: stage(rules, found) for name, found in named.items()}

    return Syllabus(
        stages=stages,
        examples=lambda rules: examples.sources(rules, chain(*stages(rules).values())),
        check=check.check,
        describe=advice.describe,
        advise=advice.advise,
        regret=advice.regret,
        key=goals.key,
        most_positions=MOST_POSITIONS,
    )
