"""A game as people ask for it by name, in a link or on the page."""

from collections.abc import Callable
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import RuleSet


class Preset(NamedTuple):
    title: str
    # One line for somebody who has never played it.
    pitch: str
    # A few cards that stand for it.
    cover: Heap
    rules: Callable[..., RuleSet]
    player_counts: tuple[int, ...]
