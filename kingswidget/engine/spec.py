"""The one register of games. Each game's folder fills in a `GameSpec`, and `kingswidget.games` lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from kingswidget.engine.cards import Heap
from kingswidget.engine.errors import InputError, shown

# Later packages define these types, and each reads its own part through one typed function, such as `definition_of`.
Rules = TypeVar("Rules")
Definition = TypeVar("Definition")
Course = TypeVar("Course")
Companion = TypeVar("Companion")


class Preset(NamedTuple, Generic[Rules]):
    """A game as people ask for it by name, in a link or on the page. Stored items hold the name."""

    name: str
    title: str
    # One line for somebody who has never played it.
    pitch: str
    # A few cards that stand for it.
    cover: Heap
    rules: Callable[..., Rules]
    player_counts: tuple[int, ...]
    # What sets it apart from the game's other presets.
    variant: str = ""


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[Rules, Definition, Course, Companion]):
    name: str
    rules: type[Rules]
    # The easiest first.
    presets: tuple[Preset[Rules], ...]
    # With several presets: the question that offers them, and advice on it.
    which_preset: tuple[str, str] = ("", "")
    definition: Definition
    course: Course
    companion: Companion
    # The name of the table layout that shows its positions.
    layout: str


AnySpec = GameSpec[Any, Any, Any, Any]
GAMES: dict[str, AnySpec] = {}


def spec_of(rules: object) -> AnySpec:
    for spec in GAMES.values():
        if isinstance(rules, spec.rules):
            return spec
    raise InputError(f"A game needs a rule set, such as KingsInTheCorner(), not {shown(rules)}.")


def presets() -> dict[str, Preset[Any]]:
    """Every game's presets, by name."""
    return {preset.name: preset for spec in GAMES.values() for preset in spec.presets}
