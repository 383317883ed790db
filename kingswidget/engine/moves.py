"""Moves, what they set off, and advice on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.cards import CARDS, Card, Heap, face_down
from kingswidget.engine.deferred import Deferred
from kingswidget.engine.naming import authored
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import Explanation
from kingswidget.words import Words, joined

with on_first_use(globals()):
    from html import escape


class Move(str):
    """A move. It is its own notation, such as "play 9D N", so it compares equal to that text."""

    __slots__ = ()


class Offer(NamedTuple):
    """A move that can be tried at the plain table, legal or not, and the taps that try it.

    The player taps its card, if it has one, and then its place. If it has no place, or other offers have the same card
    and place, a button with its label comes last. An offer with a label and no card has its button from the start.
    """

    move: str
    label: Words = ""
    card: Card | None = None
    # "stock", the name of a pile, or a seat as `seat_place` names it.
    place: str = ""


def seat_place(seat: int) -> str:
    """A seat as a place, for an offer or an event."""
    return f"seat-{seat}"


def spelt_out(move: str) -> Words:
    """A move's notation with its cards named, such as "play 9 of diamonds"."""
    return authored(joined(" ", (CARDS.get(word, word) for word in move.split())))


class Event(NamedTuple):
    """One thing that happened in a move. Events drive both the narration and the animation."""

    kind: str
    rule: str
    seat: int
    cards: Heap = ()
    # Places on the table: "stock", "hand" (the seat's), or a name of the game's own.
    source: str = ""
    target: str = ""
    # Cards that did not move but explain the event, such as the card that was built on.
    about: Heap = ()
    # Only `seat` sees the cards.
    private: bool = False
    # Somebody learnt a hidden card, so a table will not take the move back.
    reveals: bool = False
    # A sentence about a move in a `CardGame`, which everybody may read.
    words: Words = ""
    # Other seats that see private cards, such as the one from whose hand they were taken.
    shared_with: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> "Event":
        hidden = self.private and seat != self.seat and seat not in self.shared_with
        return self._replace(cards=face_down(self.cards)) if hidden else self


Events = tuple[Event, ...]


# The same few draws come up again and again, so steps share them.
@lru_cache(maxsize=1024)
def drawing(seat: int, drawn: Heap) -> Event:
    return Event("draw", "draw", seat, drawn, "stock", "hand", private=True, reveals=True)


Ground = tuple[str, Mapping[str, object]]
"""The key of one of a bot's reasons and the facts that it rests on, from which it can be worded for another reader."""


@dataclass(frozen=True)
class Advice(Deferred):
    """A move, and the reason for it."""

    move: Move
    explanation: Explanation
    __grounds__: tuple[Ground, ...] = field(default_factory=tuple, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.move}: {self.explanation}"

    def _repr_html_(self) -> str:
        return f"<p><code>{escape(self.move)}</code></p>{self.explanation._repr_html_()}"


def grounds_of(advice: Advice) -> tuple[Ground, ...]:
    """Only our own bots give any."""
    return advice.__grounds__
