"""The games. Each folder holds one game's options, moves, checks, words, scoring and bots.

Canasta and Hand, Knee, and Foot keep all that they share in `melds`.
"""

import kingswidget.games.canasta.teaching
import kingswidget.games.hand_knee_foot.teaching
import kingswidget.games.kings.teaching  # noqa: F401 (each registers its lessons)
from kingswidget.engine.definition import DEFINITIONS, AnyDefinition
from kingswidget.games.canasta import CANASTA
from kingswidget.games.canasta.night import CANASTA_KIT
from kingswidget.games.hand_knee_foot import HAND_KNEE_FOOT
from kingswidget.games.hand_knee_foot.night import HAND_KNEE_FOOT_KIT
from kingswidget.games.kings import KINGS
from kingswidget.games.kings.night import KINGS_KIT
from kingswidget.teaching.night.kit import KITS

_GAMES: list[AnyDefinition] = [KINGS, CANASTA, HAND_KNEE_FOOT]
DEFINITIONS.update((definition.name, definition) for definition in _GAMES)
KITS.update({KINGS.name: KINGS_KIT, CANASTA.name: CANASTA_KIT, HAND_KNEE_FOOT.name: HAND_KNEE_FOOT_KIT})
