"""What the engine needs to know of a game. Each game's folder fills in one `Definition`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from kingswidget.engine.cards import Heap
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.moves import Advice, Event, Events, Move
from kingswidget.engine.rules import Explanation, Fault, RuleSet
from kingswidget.engine.scores import Round

if TYPE_CHECKING:
    from kingswidget.engine.view import View

FINISHED = ("scored", "over")
"""The phases in which a round has ended."""


class Position(Protocol):
    """All the cards and whose turn it is. Immutable. Once a round is scored, `turn` is the next dealer."""

    @property
    def rules(self) -> RuleSet: ...
    @property
    def hands(self) -> tuple[Heap, ...]: ...
    @property
    def stock(self) -> Heap: ...
    @property
    def turn(self) -> int: ...
    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


R = TypeVar("R", bound=RuleSet)
P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[R, P, M]):
    """A game, as pure functions.

    The engine itself handles `deal` and the phases between rounds, under the rule ids "next-round", "score" and
    "match", which every rule book has. Words, bots and pictures are given only positions that `mask` has made.
    """

    name: str
    title: str
    rules: type[R]

    deck: Callable[[R], Heap]
    # From the rules, the shuffled deck, the round's number and the totals so far.
    deal: Callable[[R, Heap, int, tuple[int, ...]], tuple[P, Events]]
    parse: Callable[[str], M]
    moves: Callable[[P], tuple[M, ...]]
    check: Callable[[P, M], Fault | None]
    apply: Callable[[P, M], tuple[P, Events]]
    score: Callable[[P], Round]
    best: Callable[[Sequence[int]], int]

    # The position with each card that a seat (or an onlooker, None) may not see turned face down.
    mask: Callable[[P, int | None], P]
    view: "type[View]"
    # From the rules, a written position, and the seed that shuffles a stock which was left out.
    read: Callable[[R, object, int], P]
    write: Callable[[P], dict[str, Any]]

    refusal: Callable[[P, M, Fault], Explanation]
    # From the rules, an event and the name of its seat. No words means nothing worth telling.
    narrate: Callable[[R, Event, str], str]
    glossary: Callable[[R], Mapping[str, str]]
    picture: Callable[[P], str]
    bots: Mapping[str, Callable[[P, Random], Advice]]

    def __reduce__(self) -> tuple[Callable[[str], "AnyDefinition"], tuple[str]]:
        # Copies of a game, in this process or another, share the one definition.
        return _named, (self.name,)


AnyDefinition = Definition[Any, Any, Any]
DEFINITIONS: dict[str, AnyDefinition] = {}
"""Every game by name. `kingswidget.games` fills it in."""


def _named(name: str) -> AnyDefinition:
    return DEFINITIONS[name]


def definition_of(rules: object) -> AnyDefinition:
    for definition in DEFINITIONS.values():
        if isinstance(rules, definition.rules):
            return definition
    raise InputError(f"A game needs a rule set, such as KingsInTheCorner(), not {shown(rules)}.")
