"""The games. Each folder holds one game's options, moves, checks, words, scoring, bots and table, and its `GameSpec`.

The Canasta family keeps all that it shares in `melds`.
"""

from kingswidget.engine.spec import GAMES
from kingswidget.games.canasta.spec import CANASTA
from kingswidget.games.hand_and_foot.spec import HAND_AND_FOOT
from kingswidget.games.hand_knee_foot.spec import HAND_KNEE_FOOT
from kingswidget.games.kings.spec import KINGS

GAMES.update((spec.name, spec) for spec in (KINGS, CANASTA, HAND_KNEE_FOOT, HAND_AND_FOOT))
