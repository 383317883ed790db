"""What a table layout tells somebody who lays its cards out by hand."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.words import seat_names
from kingswidget.engine.written import Basics
from kingswidget.ui.layout import Marks
from kingswidget.ui.scenes.felts import Felt, Spot
from kingswidget.words import Words, msg

PUPIL = msg("Pupil")
HAND, HAND_OF, STOCK_LABEL, STOCK_NAME = (
    msg("Hand", "of cards"),
    msg("{name}'s hand"),
    msg("Stock"),
    msg("Top of the stock"),
)
ADD_TO_HAND = msg("Add cards to the pupil's hand")

STOCK, OWN_HAND = "stock", "hands/0"

Heaps = Mapping[str, Heap]
"""Cards by the key of their place, which is its path in a written position, such as "piles/N"."""
Choose = Callable[[str], None]


class Place(NamedTuple):
    key: str
    # `name` is the full name. `label` is the short one on the picker's buttons for the places of one `group`.
    name: Words
    label: Words
    group: str
    # How many cards a deal puts here, if they lie face down. The teacher need not choose those.
    hidden: int = 0
    # Does it matter which card is on top?
    ordered: bool = False


def names_of(players: int) -> list[Words]:
    return [PUPIL, *seat_names(players)[1:]]


class Places(ABC):
    name: str

    def __init__(self, rules: Any) -> None:
        self.rules, self.names = rules, names_of(rules.players)

    @abstractmethod
    def every(self, heaps: Heaps) -> list[Place]:
        """Every place that holds cards, or could."""

    @abstractmethod
    def written(self, heaps: Heaps) -> dict[str, Any]:
        """The cards of every place but the stock, as the keys of a written position."""

    @abstractmethod
    def felt(self, heaps: Heaps, basics: Basics, choose: Choose) -> Felt:
        """The real felt, though the position may be far from legal. A tap on it calls `choose` with a place's key."""

    @property
    def draws_first(self) -> bool:
        """Does a turn start with a draw?"""
        return True

    @property
    def counts_rounds(self) -> bool:
        """Can the round or the totals change what is allowed in a turn?"""
        return False

    def stands_in(self, card: Card) -> bool:
        """May this card be dealt where any card will do?"""
        return True

    def counts(self, heaps: Heaps, seat: int) -> list[Words]:
        """What to show by a seat's name, beside how many cards it holds."""
        return []

    def _hand(self, seat: int, size: int) -> Place:
        return Place(f"hands/{seat}", HAND_OF(name=self.names[seat]), HAND, f"seat/{seat}", size)

    def _stock(self) -> Place:
        return Place(STOCK, STOCK_NAME, STOCK_LABEL, STOCK, ordered=True)


def row(heaps: Heaps, key: str, length: int) -> tuple[Heap, ...]:
    """A heap for each seat, or each side."""
    return tuple(heaps.get(f"{key}/{index}", ()) for index in range(length))


def texts(heaps: tuple[Heap, ...]) -> list[str]:
    return [" ".join(heap) for heap in heaps]


def marks_for(place_of: Mapping[str, str], choose: Choose) -> Marks:
    """Marks whose taps call `choose`. `place_of` maps spots to places, and any other spot means the pupil's hand."""

    def tap(key: str, _onto: str = "") -> None:
        choose(place_of.get(key, OWN_HAND))

    return Marks(tap, tap, lambda *_: None)


def room_in_the_hand(choose: Choose) -> Spot:
    return Spot("felt/hand", ADD_TO_HAND, (), run=partial(choose, OWN_HAND), drop=lambda _: None)
