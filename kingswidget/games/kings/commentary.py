"""The key moments of a round, and the bots' reasons as they are told to somebody who watches."""

from kingswidget.engine.commentary import IN_THE_HAND, Commentary
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.words import msg

MOMENTS = {
    "king": msg("a king to a corner"),
    "king-pile": msg("a king to a corner"),
    "drawn-king": msg("a king to a corner"),
    "move-pile": msg("a pile move"),
    "out": msg("going out"),
    "blocked": msg("a blocked round"),
}

PURPOSES = {
    "out": msg("The first one with no cards wins the <round>round</round>."),
    "king": msg("{who} wanted a new pile to play on."),
    "king-pile": msg("{who} wanted a free side. Any card can fill it."),
    "move-pile": msg("{who} wanted a free side. Any card can fill it."),
    "build": msg("{who} wanted to get rid of a card. That is how to win."),
    "fill": msg("{who} took the chance to get rid of a card."),
    # Under some house rules, the end of a turn brings a draw with it.
    **dict.fromkeys(("end", "pass"), IN_THE_HAND),
    "draw": msg("Each turn starts with a draw."),
}

REASONS = PURPOSES | {
    "end": msg("{who} had no card that fits, and no pile could move."),
    "fill-and-follow": msg("{who} chose it since the {next} can go on it."),
    "no-card-fits": msg("{who} had no card that fits."),
    "way-out": msg("{who} saw a way to go out this turn!"),
    "keep-back": msg("{who} could still play, but chose to wait."),
    "blocks": msg("No one else can play on the {top}, so the {card} is safe to keep."),
    "follows": msg("The {card} can go on the {next} later."),
    "helps": msg("The next player might have played on the {card}."),
}

COMMENTARY = Commentary[KingsInTheCorner](moments=MOMENTS, reasons=REASONS, purposes=PURPOSES)
