"""The house rules of Kings in the Corner, as questions."""

from kingswidget.companion.form import Section, numerals
from kingswidget.companion.parts import Field
from kingswidget.games.kings.options import MOST_PLAYERS, KingsInTheCorner


def fields(rules: KingsInTheCorner) -> list[Field]:
    deal, turn, score = (Section(rules, heading) for heading in ("The deal", "A turn", "The score"))
    return [
        deal.choice("players", "How many people are playing?", numerals(*range(2, MOST_PLAYERS + 1))),
        deal.number("hand_size", "How many cards does each player get?"),
        deal.choice(
            "dealt_king",
            "What happens to a king that is dealt to a side pile?",
            {"stays": "It stays there", "corner": "It goes to a corner"},
        ),
        turn.choice(
            "draw",
            "When do you draw a card?",
            {"start": "As your turn starts", "end": "As your turn ends", "when_stuck": "Only if you make no play"},
        ),
        turn.choice(
            "must_play",
            "What must you play before your turn ends?",
            {"nothing": "Nothing", "kings": "Any king", "everything": "All that you can"},
        ),
        score.number("king_penalty", "How many points does a king in your hand cost?"),
        score.number("target", "How many points end the match?", 5),
    ]
