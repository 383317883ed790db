"""A meld game, with real cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kingswidget.companion.companion import Companion
from kingswidget.companion.form import Section
from kingswidget.companion.parts import Field
from kingswidget.engine.rules import rules_by_id
from kingswidget.games.melds.companion import pad, referee
from kingswidget.games.melds.definition import R
from kingswidget.games.melds.scoring import ends_match
from kingswidget.games.melds.settings import settings_of

MINIMUMS = "How many points must your first melds be worth? If it goes up in a match, list them all, such as 50, 90."
THRESHOLDS = "At which totals does it go up? List one for each rise, such as 1500. Leave this empty if it does not."


def make_companion(
    form: Callable[[R], Sequence[Field]], common_settings: Mapping[str, Sequence[object]], card_rules: Sequence[str]
) -> Companion[R]:
    return Companion(
        form=form,
        counters=pad.counters,
        score=pad.score,
        problems=pad.problems,
        ends_match=lambda rules, totals, played: ends_match(settings_of(rules), totals, played),
        minimum=lambda rules, total, number: settings_of(rules).minimum(total, number),
        questions=partial(referee.questions, by_round="opening_by" in common_settings),
        common_settings=common_settings,
        card_rules=card_rules,
        score_table=pad.score_table,
    )


def opening_fields(section: Section) -> list[Field]:
    return [
        section.numbers("opening_minimums", MINIMUMS),
        section.numbers("opening_thresholds", THRESHOLDS, rules_by_id(section.rules)["opening"].text),
    ]


def going_out_fields(section: Section) -> list[Field]:
    return [
        section.choice("ask_partner", "May you ask your partner before you go out?"),
        section.number("going_out_bonus", "What does going out earn?", 50),
    ]
