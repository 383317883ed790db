"""Canasta with real cards: what goes on its rule card."""

from kingswidget.games.melds.companion.common import make_companion

COMPANION = make_companion(
    card_rules=(
        *("deal", "turn", "draw", "meld-size", "meld-naturals", "wild-limit", "opening", "take-pile", "blocked-pile"),
        *("frozen-pile", "canastas-needed", "canasta", "wild-cards", "match", "after-going-out", "score", "red-three"),
        *("going-out", "frozen-until-open", "black-threes", "meld-rank", "empty-stock", "one-card-pile", "ask"),
        *("concealed", "partners", "red-three-score"),
    ),
)
