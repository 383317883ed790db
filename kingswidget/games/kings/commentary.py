"""The key moments of a round, and the bots' reasons as they are told to somebody who watches."""

from kingswidget.engine.commentary import IN_THE_HAND, Commentary
from kingswidget.games.kings.options import KingsInTheCorner

MOMENTS = {
    "king": "a king to a corner",
    "king-pile": "a king to a corner",
    "drawn-king": "a king to a corner",
    "move-pile": "a pile move",
    "out": "going out",
    "blocked": "a blocked round",
}

PURPOSES = {
    "out": "The first one with no cards wins the round.",
    "king": "{who} wanted a new pile to play on.",
    "king-pile": "{who} wanted a free side. Any card can fill it.",
    "move-pile": "{who} wanted a free side. Any card can fill it.",
    "build": "{who} wanted to get rid of a card. That is how to win.",
    "fill": "{who} took the chance to get rid of a card.",
    # Under some house rules, the end of a turn brings a draw with it.
    **dict.fromkeys(("end", "pass"), IN_THE_HAND),
    "draw": "Each turn starts with a draw.",
}

REASONS = PURPOSES | {
    "end": "{who} had no card that fits, and no pile could move.",
    "fill-and-follow": "{who} chose it since the {next} can go on it.",
    "no-card-fits": "{who} had no card that fits.",
    "way-out": "{who} saw a way to go out this turn!",
    "keep-back": "{who} could still play, but chose to wait.",
    "blocks": "No one else can play on the {top}, so the {card} is safe to keep.",
    "follows": "The {card} can go on the {next} later.",
    "helps": "The next player might have played on the {card}.",
}

COMMENTARY = Commentary[KingsInTheCorner](moments=MOMENTS, reasons=REASONS, purposes=PURPOSES)
