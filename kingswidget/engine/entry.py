"""One move in a game's record, and its narration."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kingswidget.engine import judge, words
from kingswidget.engine.definition import definition_of
from kingswidget.engine.moves import Events, Move
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.rules import Explanation, explain, words_of
from kingswidget.words import Words


class Entry:
    """Who moved, the move, what it set off, and the position after it."""

    __slots__ = ("after", "events", "move", "seat")

    def __init__(self, seat: int, move: Move, events: Events, after: Position) -> None:
        self.seat = seat
        self.move = move
        self.events = events
        self.after = after

    # A table shows the last dozen moves at every tap, and all but the newest were on show at the tap before.
    @lru_cache(maxsize=128)  # noqa: B019 - it keeps only this many entries alive
    def seen_by(self, seat: int | None) -> "Entry":
        """With no card that a seat, or an onlooker, may not see."""
        events = tuple(event.seen_by(seat) for event in self.events)
        return Entry(self.seat, self.move, events, definition_of(self.after.rules).mask(self.after, seat))

    def narrate(self, seat: int | None, names: Sequence[Words]) -> tuple[Explanation, ...]:
        """A line for each event as `seat` saw it, and then the score if the round is over."""
        lines = list(self._tell_events(seat, names))
        if self.after.phase in FINISHED:
            lines += self._tell_score(names)
        return tuple(lines)

    def _tell_events(self, seat: int | None, names: Sequence[Words]) -> Iterator[Explanation]:
        rules = self.after.rules
        narrate = definition_of(rules).narrate
        for event in self.events:
            seen = event.seen_by(seat)
            if text := narrate(rules, seen, names):
                yield explain(rules, event.rule, text, seen.cards)

    def _tell_score(self, names: Sequence[Words]) -> Iterator[Explanation]:
        rules, totals = self.after.rules, self.after.scores
        definition = definition_of(rules)
        score = definition.score(self.after)
        for side, points in enumerate(score.points):
            who = words.side_names(names, len(totals), [side])
            for line in score.lines:
                if line.side == side:
                    yield explain(rules, "score", words.SCORE_LINE(who=who, text=words_of(line), points=line.points))
            yield explain(rules, "score", words.SCORED(who=who, points=points, total=totals[side]))
        if won := judge.winners(definition, self.after):
            template = words.WON if len(won) == 1 else words.TIED
            who = words.side_names(names, len(totals), won)
            yield explain(rules, "match", template(who=who, points=totals[won[0]]))
