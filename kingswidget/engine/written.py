"""The parts of a written position that every game has."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from kingswidget.engine.cards import Card, CardError, Heap, in_order, parse_heap, shuffled
from kingswidget.engine.errors import LARGEST_NUMBER, Each, InputError, list_of, one_of, whole_number
from kingswidget.engine.position import Phase, Position
from kingswidget.engine.rules import RuleSet
from kingswidget.words import Words, msg

KEYS = ("hands", "stock", "turn", "phase", "scores", "round")
_LARGEST_TOTAL = LARGEST_NUMBER**2

Written = dict[str, Any]
"""A position, as `Game.from_position` reads it."""

NAMED_TOO_OFTEN = msg(
    "The position names {card} {times, plural, one {# time} other {# times}}, "
    "but this game has {held, plural, =0 {none} other {#}}. Take out the extra."
)
TOO_MANY_COPIES = msg(
    "The {card} is on the table {times, plural, one {# time} other {# times}}, "
    "but this game has {held, plural, =0 {none} other {#}}. Take the extra away."
)
NO_CARDS = msg("It has no cards. Give it at least one.")


class PositionError(InputError):
    """`on_screen` is for somebody who lays cards out by tapping, and `place` is a path such as "hands/0"."""

    def __init__(self, message: Words, on_screen: Words = "", place: str = "") -> None:
        super().__init__(message)
        self.on_screen, self.place = on_screen, place


class CopiesError(PositionError, CardError):
    """A card is named more often than the deck holds it."""

    def __init__(self, message: Words, on_screen: Words = "", word: str = "") -> None:
        super().__init__(message, on_screen)
        self.word = word


class Basics(NamedTuple):
    hands: tuple[Heap, ...]
    turn: int
    phase: Phase
    round: int
    scores: tuple[int, ...]


def read_basics(rules: RuleSet, written: Mapping[str, Any], phases: Sequence[Phase]) -> Basics:
    totals = list_of("scores", written.get("scores", [0] * rules.sides), rules.sides, "side")
    return Basics(
        hands=tuple(map(in_order, read_heaps(written, "hands", rules.players))),
        turn=whole_number("turn", written.get("turn", 0), 0, rules.players - 1),
        phase=one_of("phase", written.get("phase", "draw"), phases),
        round=whole_number("round", written.get("round", 1), 1),
        scores=tuple(whole_number(msg("A score"), total, -_LARGEST_TOTAL, _LARGEST_TOTAL) for total in totals),
    )


def read_heaps(written: Mapping[str, Any], key: str, length: int, each: Each = "player") -> tuple[Heap, ...]:
    return tuple(map(parse_heap, list_of(key, written.get(key, [""] * length), length, each)))


def read_stock(written: Mapping[str, Any], deck: Heap, named: Iterable[Card], seed: int) -> Heap:
    """The stock as written, or else every card not named, shuffled. Refuses more copies than the deck holds."""
    stock = parse_heap(written["stock"]) if "stock" in written else None
    held, used = Counter(deck), Counter([*named, *(stock or ())])
    for card in used - held:
        counts = {"times": used[card], "held": held[card]}
        raise CopiesError(NAMED_TOO_OFTEN(card=str(card), **counts), TOO_MANY_COPIES(card=card, **counts), card)
    return shuffled((held - used).elements(), seed, 0) if stock is None else stock


def write_basics(position: Position) -> dict[str, Any]:
    return {
        "hands": [" ".join(hand) for hand in position.hands],
        "stock": " ".join(position.stock),
        "turn": position.turn,
        "phase": position.phase,
        "scores": list(position.scores),
        "round": position.round,
    }
