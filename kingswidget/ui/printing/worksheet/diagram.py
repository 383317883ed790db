"""What every game's table has on paper."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple

from kingswidget.engine.cards import UNSEEN
from kingswidget.engine.definition import P
from kingswidget.engine.moves import Event
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.words import each_side
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.words import names
from kingswidget.ui.printing.document import html_of
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.words import (
    Language,
    Words,
    joined,
)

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
    how: Words
    # The CSS for what `draw` returns.
    style: str

    def __init__(self, language: Language) -> None:
        self.language = language

    @abstractmethod
    def draw(self, seen: P, shown: Shown, say: str, work: str) -> str:
        """The table, with the instruction and the pupil's `work` wherever there is room for them."""

    def placed(self, text: Words, event: Event) -> Words:
        """A move's sentence, with the names that the table gives its places."""
        return text


def paragraph(text: Words, language: Language, style: str = "") -> str:
    return f"<p class='{style}'>{html_of(text, language)}</p>" if text else ""


def labelled(label: Words, html: str, language: Language) -> str:
    return f"<figure><figcaption>{html_of(label, language)}</figcaption>{html}</figure>"


def seat_name(seen: Position, seat: int) -> Words:
    name = names(len(seen.hands))[seat]
    return words.PARTNER(name=name) if seat and seat % len(seen.scores) == LEARNER else name


def open_hands(seen: Position, language: Language) -> str:
    drawn = ""
    for seat, hand in enumerate(seen.hands):
        if hand and UNSEEN not in hand:
            label = words.THEIR_HAND(name=names(len(seen.hands))[seat]) if seat else words.YOUR_HAND
            drawn += labelled(label, cards.row(hand, language, "hand" * (seen.phase not in FINISHED)), language)
    return drawn


def closed_hands(seen: Position) -> Words:
    held = [
        (words.HOLDS if seat else words.YOU_HOLD)(name=seat_name(seen, seat), cards=len(hand))
        for seat, hand in enumerate(seen.hands)
        if not hand or UNSEEN in hand
    ]
    return joined(" ", held)


def whose_move(seen: Position) -> Words:
    templates = words.YOUR_PHASE if seen.turn == LEARNER else words.THEIR_PHASE
    return templates[seen.phase](name=names(len(seen.hands))[seen.turn]) if seen.phase in templates else ""


def totals(shown: Shown) -> Words:
    seen = shown.position
    if not any(shown.totals) and shown.secret != "minimum":
        return ""
    sides = each_side(names(len(seen.hands)), len(shown.totals))
    each = joined("; ", (words.TOTAL(name=name, total=total) for name, total in zip(sides, shown.totals, strict=True)))
    final = seen.phase in FINISHED and shown.secret != "score"
    return (words.FINAL_TOTALS if final else words.TOTALS[shown.secret == "score"])(totals=each)
