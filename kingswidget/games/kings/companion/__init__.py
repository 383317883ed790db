"""Kings in the Corner with real cards."""

from kingswidget.companion.companion import Companion
from kingswidget.games.kings.companion import pad, referee
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.scoring import ends_match

COMPANION = Companion[KingsInTheCorner](
    counters=lambda _: pad.COUNTERS,
    score=pad.score,
    problems=pad.problems,
    ends_match=lambda rules, totals, _: ends_match(rules, totals),
    questions=lambda _: referee.QUESTIONS,
    card_rules=(
        *("going-out", "deal", "draw", "turn", "build-down", "build-colour", "king-corner", "move-pile", "fill"),
        *("score", "match", "end-turn", "ace-low", "corner-stays", "dealt-king", "king-pile", "next-round"),
    ),
    score_table=pad.score_table,
)
