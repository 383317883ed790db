"""The goals of Kings in the Corner."""

from kingswidget.teaching.goals import COMMON, Aim, Vocabulary, did
from kingswidget.words import msg

_MOVED = did("move-pile", "king-pile")
_OWN = (
    Aim("move a pile", msg("Move a pile", "a lesson's goal"), _MOVED),
    Aim("move N piles", msg("Move {number} piles"), _MOVED),
    Aim(
        "start a corner",
        msg("Start a corner"),
        did("king", "king-pile"),
        instruction=msg("Put a king in an empty corner."),
    ),
    Aim("fill a side", msg("Fill an empty side", "a lesson's goal"), did("fill")),
    Aim("build on a pile", msg("Play a card on a pile"), did("build"), ("build",)),
)
VOCABULARY = Vocabulary((*COMMON[:2], *_OWN, *COMMON[2:]))
