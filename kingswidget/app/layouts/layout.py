"""What a game's table layout provides."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, NamedTuple

from kingswidget.app.scene import Block
from kingswidget.engine.cards import Heap
from kingswidget.engine.moves import Event, Move
from kingswidget.engine.position import Position
from kingswidget.engine.rules import Explanation
from kingswidget.engine.words import count
from kingswidget.teaching import words as teaching


class Marks(NamedTuple):
    """What the table points at."""

    # The cards that a refusal or a hint names.
    cards: Collection[str] = ()
    # The last cards moved, and the place they went to.
    fresh: Collection[str] = ()
    fresh_place: str = ""
    # The key of the spot that a hint points to.
    star: str = ""
    show_places: bool = False


class Remark(NamedTuple):
    """Words in answer to a tap that makes no move."""

    text: str


Answer = str | Remark | Explanation | None
"""What a tap comes to: a move to try, words, a refusal, or just a change of selection."""


class Layout(ABC):
    """Holds the selection. Each `seen` is a position as the person at the screen may see it."""

    name: str
    # Whether the game has reminders of missed plays, a review of them, and "Was it luck?".
    coached = False

    @abstractmethod
    def clear(self) -> None:
        """Drop the selection."""

    @abstractmethod
    def tap(self, seen: Any, key: str) -> Answer:
        """Answer a tap by the seat on turn."""

    @abstractmethod
    def drag(self, seen: Any, key: str, onto: str) -> Answer:
        """The same, for one spot dropped on another."""

    @abstractmethod
    def draw(self, seen: Any, seat: int, names: list[str], marks: Marks) -> Block:
        """The felt, with the hand of `seat` nearest."""

    @abstractmethod
    def goal(self, seen: Any) -> str:
        """A few words on how the match is won."""

    @abstractmethod
    def prompt(self, seen: Any) -> str:
        """What the seat on turn can do now."""

    @abstractmethod
    def actions(self, seen: Any) -> list[Block]:
        """Buttons for the seat on turn. Their keys start with "felt/"."""

    @abstractmethod
    def route(self, seen: Any, move: Move) -> list[str]:
        """The keys that are still to be tapped, in order, to make a move."""

    @abstractmethod
    def counts(self, seen: Any, seat: int) -> list[str]:
        """What to show by a seat's name, beside how many cards it holds."""

    @abstractmethod
    def how(self, seen: Any, route: list[str]) -> str:
        """How to make the next tap of a route, for somebody who has never used the table."""

    @abstractmethod
    def sketch(self, seen: Any, move: Move | None, named: Heap) -> list[tuple[str, Heap]]:
        """The few labelled heaps that picture a move, or else a question about the `named` cards."""

    @abstractmethod
    def gathered(self, seen: Any) -> Any:
        """The table between rounds, with every card back in the stock."""

    def favour(self, move: Move) -> None:  # noqa: B027
        """A hint names this move, so its cards should be the ones that the next taps pick."""

    def make_way(self, seen: Any, move: Move) -> None:  # noqa: B027
        """A hint shows this move, so a selection that does not lead to it should be dropped."""

    def refused(self) -> None:
        """The move that the last tap stood for was refused."""
        self.clear()

    def place(self, event: Event, name: str, sides: int) -> str:
        """The front end's name for an event's source or target."""
        return name

    def overlooks(self, seen: Any, move: str) -> bool:
        """Would this legal move pass up a play that a learner should be told of?"""
        return False


def spot(key: str, name: str, cards: Heap, marks: Marks, place: str, **looks: object) -> Block:
    """Something on the felt that can be tapped: a card, a pile, or an empty place."""
    return {
        "key": key,
        "name": name,
        "cards": list(cards),
        "marked": [card for card in cards if card in marks.cards],
        "fresh": place == marks.fresh_place and any(card in marks.fresh for card in cards),
        "star": key == marks.star,
        **looks,
    }


def last_hands(seen: Position) -> list[tuple[str, Heap]]:
    """A sketch of the end of a round: each hand, and its side's total."""
    totals = [count(seen.scores[seat % len(seen.scores)], "point") for seat in range(len(seen.hands))]
    return [
        (f"{name}: {total}", hand)
        for name, total, hand in zip(teaching.names(len(totals)), totals, seen.hands, strict=True)
    ]
