"""The one register of games. Each game's folder fills in a `GameSpec`.

`kingswidget.games` lists ours. Another package names its own in an entry point, or calls `register`.
"""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar
from warnings import warn

from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.errors import ClassNeededError, InputError, shown
from kingswidget.engine.house_rules import declarations
from kingswidget.engine.on_demand import OnDemand
from kingswidget.engine.values import Number, OneOf
from kingswidget.words import Words, listed, msg

ENTRY_POINTS = "kingswidget.games"
ENGINE_RULES = ("next-round", "score", "match")
"""The engine explains what happens between rounds by these rule ids, so every rule book has them."""

LEFT_OUT = "The game {name!r} of the package {package} was left out. {cause}"
NOT_A_SPEC = "A game must be a GameSpec, not {given}."
BAD_NAME = "The name {name} is used in links, so it can have only small letters, digits and hyphens."
NAME_TAKEN = "The name {name!r} is taken by {game}. Choose another."
RULES_TAKEN = "{rules} is the rule set of {game} already. Give this game a class of its own."
OTHER_RULES = "The preset {name!r} must make a {rules} that has that preset's name."
RULES_MISSING = "The rule book of {game} needs a rule with the id {ids}."
ONLY_THE_CLASS = "A game needs a rule set, and {name} is only its class. Put brackets after its name: {name}()"
NOT_DEFINED = msg("It needs the class {name}, which is not defined here. Run the cell that defines it, and try again.")

_CLASS = "class-"
_COVER = parse_heap("AS KH QC JD")

# Later packages define these types, and each reads its own part through one typed function, such as `definition_of`.
RulesT = TypeVar("RulesT")
DefinitionT = TypeVar("DefinitionT")
CourseT = TypeVar("CourseT")
CompanionT = TypeVar("CompanionT")


class Preset(NamedTuple, Generic[RulesT]):
    """A game as people ask for it by name, in a link or on the page. Stored items hold the name."""

    name: str
    title: Words
    # One line for somebody who has never played it, true under the given house rules.
    pitch: Callable[[RulesT], Words]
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
    """A game needs only a name, a rule set and a `Definition`.

    Every program imports every game's spec, so the large parts are functions, which can put off their imports.
    """

    name: str
    rules: type[RulesT]
    definition: OnDemand[DefinitionT] = OnDemand()  # noqa: RUF009 - it is a descriptor
    # The definition's title. Given here too, it lets a list of games load no definition.
    title: Words = ""
    # The easiest first. With none, the rule set's defaults are the one preset, under the game's name.
    presets: tuple[Preset[RulesT], ...] = ()
    # With several presets: advice on which to choose.
    which_preset: Words = ""
    # For somebody who comes looking for another game of the same name: a sentence saying that it is not played here.
    not_played: Words = ""
    # The same house rules, for a match of a few rounds at most.
    shortened: Callable[[RulesT], RulesT] = lambda rules: rules
    course: Callable[[], CourseT] | None = None
    # For a game with no course: the part of one that users' own lessons need.
    for_lessons: Callable[[], CourseT] | None = None
    companion: Callable[[], CompanionT] | None = None
    # Returns its `Tabletop`. With none, it has the plain one.
    table: Callable[[], Any] | None = None
    # The sizes of table that a party gets if they seat as many as any would. With none, all sizes are as good.
    party_sizes: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.title:
            definition: Any = self.definition
            object.__setattr__(self, "title", definition.title)
        if not self.presets:
            only = Preset(self.name, self.title, lambda _: "", _COVER, self.rules)
            object.__setattr__(self, "presets", (only,))


AnySpec = GameSpec[Any, Any, Any, Any]
GAMES: dict[str, AnySpec] = {}
"""Those registered so far. Read it through `games`, which looks for installed ones first."""

CLASSES: dict[str, Any] = {}
"""The latest `CardGame` of each name. They are not among the games that a page offers, as no link could open one."""


def register(spec: AnySpec) -> None:
    """Add a game, at any time. One that clashes with another, or cannot start, is refused and changes nothing."""
    if not isinstance(spec, GameSpec):
        raise InputError(NOT_A_SPEC.format(given=shown(spec)))
    if GAMES.get(spec.name) is spec:
        return
    _check_names(spec)
    # A rule set can be made only once its game is registered.
    GAMES[spec.name] = spec
    try:
        _check_parts(spec)
    except BaseException:
        del GAMES[spec.name]
        raise


def _names(spec: AnySpec) -> set[str]:
    return {spec.name, *(preset.name for preset in spec.presets)}


def _check_names(spec: AnySpec) -> None:
    for name in _names(spec):
        if not re.fullmatch("[a-z0-9-]+", name):
            raise InputError(BAD_NAME.format(name=shown(name)))
    for other in GAMES.values():
        if taken := _names(spec) & _names(other):
            raise InputError(NAME_TAKEN.format(name=min(taken), game=other.title))
        if spec.rules is other.rules:
            raise InputError(RULES_TAKEN.format(rules=spec.rules.__name__, game=other.title))


def _check_parts(spec: AnySpec) -> None:
    """Try the parts that every page asks of every game, since a fault in one would break the other games too."""
    for preset in spec.presets:
        rules = preset.rules()
        if spec_of(rules) is not spec or rules.preset != preset.name:
            raise InputError(OTHER_RULES.format(name=preset.name, rules=spec.rules.__name__))
        preset.pitch(rules)
        ids = {clause.id for clause in spec.definition.rulebook(rules)}
        if missing := [repr(each) for each in ENGINE_RULES if each not in ids]:
            raise InputError(RULES_MISSING.format(game=spec.title, ids=listed(missing)))
    if spec.table:
        spec.table()


def register_installed() -> None:
    """Register each game that an entry point names. A broken one is left out with a warning."""
    # It is slow to import, and a program that plays only our games never gets here.
    from importlib.metadata import entry_points

    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            spec: Any = point.load()
            register(spec)
        except Exception as error:
            cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
            warn(LEFT_OUT.format(name=point.name, package=point.dist and point.dist.name, cause=cause), stacklevel=1)


# A browser's Python has no installed games to find, and would start more slowly for looking.
_looked_for_installed = sys.platform == "emscripten"


def games() -> Mapping[str, AnySpec]:
    """Every game by name, ours first. The first call looks for installed ones."""
    global _looked_for_installed
    if not _looked_for_installed:
        # This is set first, because a game's package may call here while it is being imported.
        _looked_for_installed = True
        register_installed()
    return GAMES


def each_game() -> Iterator[AnySpec]:
    """As `games`, for a search that can end before it has looked for installed ones."""
    registered = dict(GAMES)
    yield from registered.values()
    yield from (spec for name, spec in games().items() if name not in registered)


def spec_of(rules: object) -> AnySpec:
    """The game of the rule set's own class, or else of the nearest class that it extends."""
    kind = type(rules)
    # A program that plays only our games returns here, and so never looks for installed ones.
    for spec in GAMES.values():
        if spec.rules is kind:
            return spec
    if hasattr(kind, "__game__"):
        own: AnySpec = kind.__game__()
        return own
    if isinstance(rules, type) and hasattr(rules, "rulebook"):
        raise InputError(ONLY_THE_CLASS.format(name=rules.__name__))
    by_class = {spec.rules: spec for spec in games().values()}
    for base in kind.__mro__:
        if base in by_class:
            return by_class[base]
    raise InputError(f"A game needs a rule set, such as KingsInTheCorner(), not {shown(rules)}.")


def name_of_class(name: str) -> str:
    """What stored work calls the game of a `CardGame` class. It cannot clash with one of ours."""
    return _CLASS + name


def own_game(name: object) -> AnySpec | None:
    """The game of the latest class with this stored name, or None if it names no class. Nothing is imported."""
    if not (isinstance(name, str) and name.startswith(_CLASS) and name.removeprefix(_CLASS).isidentifier()):
        return None
    if name not in CLASSES:
        raise ClassNeededError(NOT_DEFINED(name=name.removeprefix(_CLASS)[:100]))
    spec: AnySpec = CLASSES[name].__game__()
    return spec


def presets() -> dict[str, Preset[Any]]:
    """Every game's presets, by name."""
    return {preset.name: preset for spec in games().values() for preset in spec.presets}


def preset_named(name: str) -> Preset[Any]:
    own = own_game(name)
    return own.presets[0] if own else presets()[name]
