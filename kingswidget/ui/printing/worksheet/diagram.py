"""What every game's table has on paper."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape
from typing import Generic, Literal, NamedTuple

from kingswidget.engine.cards import UNSEEN
from kingswidget.engine.definition import P
from kingswidget.engine.moves import Event
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.words import count, each_side
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.words import names
from kingswidget.ui.printing.worksheet import cards, words

Secret = Literal["", "score", "minimum"]
"""What a printed table must leave out, because the question beside it asks for it."""


class Shown(NamedTuple):
    """A masked position, and the totals to print with it."""

    position: Position
    totals: Sequence[int]
    secret: Secret = ""


class Diagram(ABC, Generic[P]):
    """A game's table in black and white, as HTML."""

    # The instruction that tells a pupil how to write moves.
    how: str
    # The CSS for what `draw` returns.
    style: str

    @abstractmethod
    def draw(self, seen: P, shown: Shown, say: str, work: str) -> str:
        """The table, with the instruction and the pupil's `work` wherever there is room for them."""

    def placed(self, text: str, event: Event) -> str:
        """A move's sentence, with the names that the table gives its places."""
        return text


def paragraph(text: str, style: str = "") -> str:
    return f"<p class='{style}'>{escape(text)}</p>" if text else ""


def labelled(label: str, html: str) -> str:
    return f"<figure><figcaption>{escape(label)}</figcaption>{html}</figure>"


def seat_name(seen: Position, seat: int) -> str:
    name = names(len(seen.hands))[seat]
    return words.PARTNER.format(name=name) if seat and seat % len(seen.scores) == LEARNER else name


def open_hands(seen: Position) -> str:
    drawn = ""
    for seat, hand in enumerate(seen.hands):
        if hand and UNSEEN not in hand:
            label = words.THEIR_HAND.format(name=names(len(seen.hands))[seat]) if seat else words.YOUR_HAND
            drawn += labelled(label, cards.row(hand, "hand" * (seen.phase not in FINISHED)))
    return drawn


def closed_hands(seen: Position) -> str:
    held = [
        (words.HOLDS if seat else words.YOU_HOLD).format(
            name=seat_name(seen, seat), cards=count(len(hand), "card") if hand else words.NO_CARDS
        )
        for seat, hand in enumerate(seen.hands)
        if not hand or UNSEEN in hand
    ]
    return " ".join(held)


def whose_move(seen: Position) -> str:
    templates = words.YOUR_PHASE if seen.turn == LEARNER else words.THEIR_PHASE
    return templates.get(seen.phase, "").format(name=names(len(seen.hands))[seen.turn])


def totals(shown: Shown) -> str:
    seen = shown.position
    if not any(shown.totals) and shown.secret != "minimum":
        return ""
    sides = each_side(names(len(seen.hands)), len(shown.totals))
    each = "; ".join(
        words.TOTAL.format(name=name, total=total) for name, total in zip(sides, shown.totals, strict=True)
    )
    final = seen.phase in FINISHED and shown.secret != "score"
    return (words.FINAL_TOTALS if final else words.TOTALS[shown.secret == "score"]).format(totals=each)
