"""What the engine needs to know of a game. Each game's folder fills in one `Definition`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from kingswidget.engine.cards import Heap
from kingswidget.engine.commentary import Commentary
from kingswidget.engine.house_rules import Remark
from kingswidget.engine.moves import Advice, Event, Events, Move
from kingswidget.engine.picture import Drawing
from kingswidget.engine.position import Position
from kingswidget.engine.rules import Clause, Explanation, Fault, RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.spec import GAMES, spec_of
from kingswidget.engine.view import Lister, View

R = TypeVar("R", bound=RuleSet)
P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[R, P, M]):
    """A game, as pure functions.

    The engine itself handles `deal` and the phases between rounds, under the rule ids "next-round", "score" and
    "match", which every rule book has. Words, bots and pictures are given only positions that `mask` has made.
    """

    title: str
    rulebook: Callable[[R], Sequence[Clause]]
    # Warnings of house rules that are allowed, but under which a round or a match cannot go as it should.
    cautions: Callable[[R], Iterable[Remark]]

    deck: Callable[[R], Heap]
    # From the rules, the shuffled deck, the round's number and the totals so far.
    deal: Callable[[R, Heap, int, tuple[int, ...]], tuple[P, Events]]
    parse: Callable[[str], M]
    moves: Callable[[P], tuple[M, ...]]
    check: Callable[[P, M], Fault | None]
    apply: Callable[[P, M], tuple[P, Events]]
    # What a move did in saves of formats 1 and 2, if a ruling has been corrected since and that differs.
    formerly: Callable[[P, M], tuple[P, Events] | None] = lambda *_: None
    score: Callable[[P], Round]
    best: Callable[[Sequence[int]], int]

    # The position with each card that a seat (or an onlooker, None) may not see turned face down.
    mask: Callable[[P, int | None], P]
    view: Callable[[P, int, Lister], View]
    # From the rules, a written position, and the seed that shuffles a stock which was left out.
    read: Callable[[R, object, int], P]
    write: Callable[[P], dict[str, Any]]

    refusal: Callable[[P, M, Fault], Explanation]
    # From the rules, an event and the name of each seat. No words means nothing worth telling.
    narrate: Callable[[R, Event, Sequence[str]], str]
    commentary: Commentary[R]
    glossary: Callable[[R], Mapping[str, str]]
    picture: Callable[[P], Drawing]
    bots: Mapping[str, Callable[[P, Random], Advice]]

    def __reduce__(self) -> tuple[Callable[[str], "AnyDefinition"], tuple[str]]:
        # Copies of a game, in this process or another, share the one definition.
        return _named, (next(name for name, spec in GAMES.items() if spec.definition is self),)


AnyDefinition = Definition[Any, Any, Any]


def _named(name: str) -> AnyDefinition:
    definition: AnyDefinition = GAMES[name].definition
    return definition


def definition_of(rules: object) -> AnyDefinition:
    definition: AnyDefinition = spec_of(rules).definition
    return definition
