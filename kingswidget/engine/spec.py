"""The one register of games. Each game's folder fills in a `GameSpec`, and `kingswidget.games` lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from kingswidget.engine.cards import Heap
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.house_rules import declarations
from kingswidget.engine.values import Number, OneOf

# Later packages define these types, and each reads its own part through one typed function, such as `definition_of`.
RulesT = TypeVar("RulesT")
DefinitionT = TypeVar("DefinitionT")
CourseT = TypeVar("CourseT")
CompanionT = TypeVar("CompanionT")


class Preset(NamedTuple, Generic[RulesT]):
    """A game as people ask for it by name, in a link or on the page. Stored items hold the name."""

    name: str
    title: str
    # One line for somebody who has never played it, true under the given house rules.
    pitch: Callable[[RulesT], str]
    # A few cards that stand for it.
    cover: Heap
    rules: Callable[..., RulesT]

    @property
    def player_counts(self) -> tuple[int, ...]:
        players = declarations(type(self.rules()))["players"].values
        assert isinstance(players, Number | OneOf)
        return tuple(players.offered)


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[RulesT, DefinitionT, CourseT, CompanionT]):
    name: str
    rules: type[RulesT]
    # The easiest first.
    presets: tuple[Preset[RulesT], ...]
    # With several presets: advice on which to choose.
    which_preset: str = ""
    # The same house rules, for a match of a few rounds at most.
    shortened: Callable[[RulesT], RulesT]
    definition: DefinitionT
    course: CourseT
    companion: CompanionT
    # The name of the table layout that shows its positions.
    layout: str
    # The sizes of table that a party gets if they seat as many as any would. With none, all sizes are as good.
    party_sizes: tuple[int, ...] = ()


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


def preset_named(name: str) -> Preset[Any]:
    return presets()[name]
