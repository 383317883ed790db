"""Kings in the Corner with real cards."""

from kingswidget.companion.companion import Companion
from kingswidget.games.kings.companion import card, chips_pad, pad, referee
from kingswidget.games.kings.options import WHICH_GAME, KingsInTheCorner, has_pot
from kingswidget.games.kings.scoring import ends_match

COMPANION = Companion[KingsInTheCorner](
    counters=lambda rules: chips_pad.COUNTERS if has_pot(rules) else pad.COUNTERS,
    score=lambda rules, *played: (chips_pad.score if has_pot(rules) else pad.score)(rules, *played),
    problems=lambda rules, entries: (chips_pad.problems if has_pot(rules) else pad.problems)(rules, entries),
    ends_match=lambda rules, totals, _: ends_match(rules, totals),
    questions=referee.questions,
    asked_first=(WHICH_GAME,),
    topics=lambda _: card.TOPICS,
    strips=card.strips,
    score_table=lambda rules: chips_pad.SCORE_TABLE if has_pot(rules) else pad.score_table(rules),
)
