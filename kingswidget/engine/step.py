"""A move that was played, as users are handed it."""

from collections.abc import Sequence
from html import escape

from kingswidget.engine import words
from kingswidget.engine.entry import Entry
from kingswidget.engine.errors import list_of, whole_number
from kingswidget.engine.moves import Events, Move
from kingswidget.engine.position import Position
from kingswidget.engine.rules import Explanation
from kingswidget.words import Words


class Step:
    """One move of a game: who made it (`seat`), what it was (`move`), and what happened (`text`)."""

    __slots__ = ("_after", "_events", "move", "seat")

    def __init__(self, seat: int, move: Move, events: Events, after: Position) -> None:
        self.seat = seat
        self.move = move
        self._events = events
        self._after = after

    @property
    def _entry(self) -> Entry:
        return Entry(self.seat, self.move, self._events, self._after)

    @property
    def text(self) -> str:
        """What happened, as an onlooker would tell it. No hidden card is named."""
        return " ".join(line.text for line in self.narrate())

    def text_in(self, language: str) -> str:
        """The text in a language such as "es"."""
        return " ".join(line.text_in(language) for line in self.narrate())

    def narrate(self, seat: int | None = None, names: Sequence[Words] | None = None) -> tuple[Explanation, ...]:
        """What happened as `seat` saw it, a line for each event, each with its rule."""
        rules = self._after.rules
        if seat is not None:
            seat = whole_number("seat", seat, 0, rules.players - 1)
        names = words.seat_names(rules.players) if names is None else list_of("names", names, rules.players)
        return self._entry.narrate(seat, names)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return (self.seat, self.move, self._after) == (other.seat, other.move, other._after)

    def __hash__(self) -> int:
        return hash((self.seat, self.move))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.move!r}: {self.text}>"

    def _repr_html_(self) -> str:
        return "<p>" + "<br>".join(escape(line.text) for line in self.narrate()) + "</p>"


def step_of(entry: Entry) -> Step:
    return Step(entry.seat, entry.move, entry.events, entry.after)
