"""A meld game, with real cards."""

from kingswidget.companion.companion import Companion
from kingswidget.games.melds.companion import card, pad, pictures, referee
from kingswidget.games.melds.scoring import ends_match
from kingswidget.games.melds.settings import MeldRules, settings_of

COMPANION = Companion[MeldRules](
    counters=pad.counters,
    score=pad.score,
    problems=pad.problems,
    ends_match=lambda rules, totals, played: ends_match(settings_of(rules), totals, played),
    minimum=lambda rules, total, number: settings_of(rules).minimum(total, number),
    questions=referee.questions,
    pictures=pictures.pictures,
    topics=card.topics,
    strips=card.strips,
    instead=card.instead,
    score_table=pad.score_table,
)
