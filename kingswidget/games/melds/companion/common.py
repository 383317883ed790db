"""A meld game, with real cards."""

from collections.abc import Sequence

from kingswidget.companion.companion import Companion
from kingswidget.games.melds.companion import pad, referee
from kingswidget.games.melds.scoring import ends_match
from kingswidget.games.melds.settings import MeldRules, settings_of


def make_companion(card_rules: Sequence[str]) -> Companion[MeldRules]:
    return Companion(
        counters=pad.counters,
        score=pad.score,
        problems=pad.problems,
        ends_match=lambda rules, totals, played: ends_match(settings_of(rules), totals, played),
        minimum=lambda rules, total, number: settings_of(rules).minimum(total, number),
        questions=referee.questions,
        card_rules=card_rules,
        score_table=pad.score_table,
    )
