"""The games. Each folder holds one game's options, moves, checks, words, scoring and bots."""

import kingswidget.games.kings.teaching  # noqa: F401 (registers its lessons)
from kingswidget.engine.definition import DEFINITIONS
from kingswidget.games.kings import KINGS

DEFINITIONS.update((definition.name, definition) for definition in [KINGS])
