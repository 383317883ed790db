"""A move that was played, and its narration."""

from collections.abc import Iterator, Sequence
from html import escape

from kingswidget.engine import judge, words
from kingswidget.engine.definition import FINISHED, Position, definition_of
from kingswidget.engine.errors import list_of, whole_number
from kingswidget.engine.moves import Events, Move
from kingswidget.engine.rules import Explanation, explain


class Step:
    """One move of a game: who made it (`seat`), what it was (`move`), and what happened (`text`)."""

    __slots__ = ("_after", "_events", "move", "seat")

    def __init__(self, seat: int, move: Move, events: Events, after: Position) -> None:
        self.seat = seat
        self.move = move
        self._events = events
        self._after = after

    @property
    def text(self) -> str:
        """What happened, as an onlooker would tell it. No hidden card is named."""
        return " ".join(line.text for line in self.narrate())

    def narrate(self, seat: int | None = None, names: Sequence[str] | None = None) -> tuple[Explanation, ...]:
        """What happened as `seat` saw it, a line for each event, each with its rule."""
        rules = self._after.rules
        if seat is not None:
            whole_number("seat", seat, 0, rules.players - 1)
        names = words.seat_names(rules.players) if names is None else list_of("names", names, rules.players)
        lines = list(self._tell_events(seat, names))
        if self._after.phase in FINISHED:
            lines += self._tell_score(names)
        return tuple(lines)

    def _tell_events(self, seat: int | None, names: Sequence[str]) -> Iterator[Explanation]:
        rules = self._after.rules
        narrate = definition_of(rules).narrate
        for event in self._events:
            seen = event.seen_by(seat)
            if text := narrate(rules, seen, names[event.seat]):
                yield explain(rules, event.rule, text, seen.cards)

    def _tell_score(self, names: Sequence[str]) -> Iterator[Explanation]:
        rules, totals = self._after.rules, self._after.scores
        definition = definition_of(rules)
        score = definition.score(self._after)
        for side, points in enumerate(score.points):
            who = words.side_names(names, len(totals), [side])
            for line in score.lines:
                if line.side == side:
                    yield explain(rules, "score", words.SCORE_LINE.format(who=who, text=line.text, points=line.points))
            text = words.SCORED.format(who=who, points=words.count(points, "point"), total=totals[side])
            yield explain(rules, "score", text)
        if won := judge.winners(definition, self._after):
            template = words.WON if len(won) == 1 else words.TIED
            who = words.side_names(names, len(totals), won)
            yield explain(rules, "match", template.format(who=who, points=words.count(totals[won[0]], "point")))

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
