"""What a game's table layout provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypedDict

from kingswidget.engine.cards import Heap
from kingswidget.engine.definition import P
from kingswidget.engine.moves import Event, Move
from kingswidget.engine.position import Position
from kingswidget.engine.rules import Explanation
from kingswidget.teaching import words as teaching
from kingswidget.ui.scenes.blocks import Action, Block, Button
from kingswidget.ui.scenes.felts import Felt
from kingswidget.words import Words, msg

NOT_DRAWN = msg("Not drawn yet")
LAST_HAND = msg("{name}: {total}")
HELD = msg("{cards, plural, one {# card} other {# cards}}")
POINTS = msg("{points, plural, one {# point} other {# points}}")


class SpotFields(TypedDict):
    """The fields that every spot has, in any layout."""

    key: str | None
    name: Words
    cards: Heap
    run: Action
    drop: Callable[[str], object]
    marked: Heap
    fresh: bool
    star: bool


class Marks(NamedTuple):
    """What the table points at, and where the taps on it go."""

    tap: Callable[[str], None]
    drag: Callable[[str, str], None]
    # Opens a sheet with this title and these contents. It is no move, so it works on anybody's turn.
    show: Callable[[Words, Sequence[Block]], None]
    # The cards that a refusal or a hint names.
    cards: Collection[str] = ()
    # The last cards moved, and the place they went to.
    fresh: Collection[str] = ()
    fresh_place: str = ""
    # The key of the spot that a hint points to.
    star: str = ""
    show_places: bool = False
    # If given, show only what concerns these rule ids, because the learner has met no other rules yet.
    met: Collection[str] | None = None
    # Whether the viewer is only watching, so that no side is drawn as their own.
    onlooker: bool = False

    def spot(self, key: str, name: Words, cards: Heap, place: str) -> SpotFields:
        return SpotFields(
            key=key,
            name=name,
            cards=cards,
            run=partial(self.tap, key),
            drop=partial(self.drag, key),
            marked=tuple(card for card in cards if card in self.cards),
            fresh=place == self.fresh_place and any(card in self.fresh for card in cards),
            star=key == self.star,
        )

    def button(self, key: str, label: Words, style: str = "") -> Button:
        return Button(key, label, partial(self.tap, key), style)


class Nudge(NamedTuple):
    """Words in answer to a tap that makes no move."""

    text: Words


Answer = str | Nudge | Explanation | None
"""What a tap comes to: a move to try, words, a refusal, or just a change of selection."""


class Layout(ABC, Generic[P]):
    """A game's table, which holds the selection until the next move. `seen` is a position as the viewer sees it."""

    # It names the layout's JavaScript module, and the table's CSS class is "kw-" and this.
    name: str
    # The places in events that belong to one seat. Cards fly to that seat's plate unless its hand is the near one.
    seat_places: Collection[str] = ("hand",)
    # Whether the table can remind a player of a play that they are about to pass over.
    reminds = False

    @abstractmethod
    def clear(self) -> None:
        """Drop the selection."""

    @abstractmethod
    def tap(self, seen: P, key: str) -> Answer:
        """Answer a tap by the seat on turn."""

    @abstractmethod
    def drag(self, seen: P, key: str, onto: str) -> Answer:
        """Answer one spot being dropped on another by the seat on turn."""

    @abstractmethod
    def draw(self, seen: P, seat: int, names: Sequence[Words], marks: Marks) -> Felt:
        """The felt, with the hand of `seat` nearest."""

    @abstractmethod
    def goal(self, seen: P) -> Words:
        """A few words on how the match is won."""

    @abstractmethod
    def prompt(self, seen: P) -> Words:
        """What the seat on turn can do now."""

    @abstractmethod
    def actions(self, seen: P, marks: Marks) -> list[Button]:
        """Buttons for the seat on turn."""

    @abstractmethod
    def route(self, seen: P, move: Move) -> list[str]:
        """The keys that are still to be tapped, in order, to make a move."""

    @abstractmethod
    def counts(self, seen: P, seat: int) -> list[Words]:
        """What to show by a seat's name, beside how many cards it holds."""

    @abstractmethod
    def how(self, seen: P, route: list[str]) -> Words:
        """How to make the next tap of a route, for somebody who has never used the table."""

    @abstractmethod
    def astray(self, seen: P, route: list[str]) -> Words:
        """What to say in a lesson if what was picked up is off the route, or might have been a slip."""

    @abstractmethod
    def sketch(self, seen: P, move: Move | None, named: Heap) -> list[tuple[Words, Heap]]:
        """The few labelled heaps that picture a move, or else a question about the `named` cards."""

    @abstractmethod
    def gathered(self, seen: P) -> P:
        """The table between rounds, with every card back in the stock."""

    @abstractmethod
    def with_totals(self, seen: P, totals: tuple[int, ...]) -> P:
        """The same table, showing other totals."""

    @abstractmethod
    def spread(self, seen: P, seat: int, key: str) -> Heap:
        """Every card of the heap that was tapped, if it is one that a player may look through."""

    def held(self, seen: P, seat: int) -> Words:
        return HELD(cards=len(seen.hands[seat]))

    def arrow(self, route: Sequence[str]) -> Sequence[str]:
        """The key that the arrow points at, or the two that it joins."""
        return route[:1]

    def star(self, route: Sequence[str]) -> str:
        """The key that a hint's star is put on."""
        return route[-1] if route else ""

    def favour(self, move: Move) -> None:
        """Make the next taps pick this move's cards, since a hint has named it."""

    def make_way(self, seen: P, move: Move) -> None:
        """Drop a selection that does not lead to this move, since a hint is showing it."""

    def named(self, words: Words, names: Sequence[Words]) -> Words:
        """The words of a note or a button, with the players' names put in if the game could not know them."""
        return words

    def refused(self) -> None:
        """Called when the move that the last tap stood for was refused."""
        self.clear()

    def place(self, event: Event, name: str, sides: int) -> str:
        """The front end's name for an event's source or target."""
        return name

    def overlooks(self, seen: P, move: str) -> bool:
        """Would this legal move pass up a play that a learner should be told of?"""
        return False


def last_hands(seen: Position) -> list[tuple[Words, Heap]]:
    """A sketch of the end of a round: each hand, and its side's total."""
    totals = [POINTS(points=seen.scores[seat % len(seen.scores)]) for seat in range(len(seen.hands))]
    return [
        (LAST_HAND(name=name, total=total), hand)
        for name, total, hand in zip(teaching.names(len(totals)), totals, seen.hands, strict=True)
    ]
