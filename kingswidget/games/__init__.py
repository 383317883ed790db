"""The games. Each folder holds one game's options, moves, checks, words, scoring and bots."""

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.definition import DEFINITIONS
from kingswidget.games.kings import KINGS
from kingswidget.games.preset import Preset

DEFINITIONS.update((definition.name, definition) for definition in [KINGS])

PRESETS = {
    "kings": Preset(
        KINGS.title,
        "Build down, red on black, and be first to play all your cards.",
        parse_heap("KS KH KC KD"),
        KINGS.rules,
        (2, 3, 4, 5, 6),
    ),
}
