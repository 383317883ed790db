"""Hand, Knee, and Foot with real cards: what goes on its rule card."""

from kingswidget.games.melds.companion.common import make_companion

COMPANION = make_companion(
    card_rules=(
        *("deal", "turn", "draw", "opening", "meld-naturals", "no-wilds", "canasta", "take-pair", "knee", "foot"),
        *("canastas-needed", "match", "blocked-pile", "wild-cards", "meld-size", "red-three", "wild-meld"),
    ),
)
