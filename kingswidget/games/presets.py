"""The games as people ask for them by name, in a link or on the page."""

from collections.abc import Callable
from typing import NamedTuple

from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.rules import RuleSet
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.kings.options import KingsInTheCorner


class Preset(NamedTuple):
    title: str
    # One line for somebody who has never played it.
    pitch: str
    # A few cards that stand for it.
    cover: Heap
    rules: Callable[..., RuleSet]
    player_counts: tuple[int, ...]


PRESETS = {
    "kings": Preset(
        "Kings in the Corner",
        "Be first to play all your cards. Quick to learn.",
        parse_heap("KS KH KC KD"),
        KingsInTheCorner,
        (2, 3, 4, 5, 6),
    ),
    "canasta": Preset(
        "Family Canasta",
        "Collect cards of one rank, with a partner.",
        parse_heap("QS QH QC JK"),
        Canasta,
        (2, 3, 4),
    ),
    "classic-canasta": Preset(
        "Classic Canasta",
        "The full rules, with a pile that can freeze.",
        parse_heap("3H AS AD 2C"),
        Canasta.classic,
        (2, 3, 4),
    ),
    "hand-knee-foot": Preset(
        "Hand, Knee, and Foot",
        "Big hands, partners, and five books to make.",
        parse_heap("5D 5C 7H 7S"),
        HandKneeFoot,
        (4, 6, 8),
    ),
}
