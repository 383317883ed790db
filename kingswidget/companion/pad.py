"""The score pad, for a match played with real cards."""

from collections.abc import Sequence
from dataclasses import replace

from kingswidget.companion.companion import companion_of
from kingswidget.companion.parts import Problem, RoundCounts
from kingswidget.companion.typed import read_number
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, listed, unknown, whole_number
from kingswidget.engine.players import read_names
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.seats import replaced, starter
from kingswidget.engine.words import seat_names

MOST_ROUNDS = 500

ABOUT_SIDE = "{who}: {text}"
MATCH_OVER = "The match is over. Correct a round, or start a new score pad."
PAD_FULL = f"A score pad holds {MOST_ROUNDS} rounds. Start a new one."
NO_ROUNDS = "No round has been entered yet. Enter one first."


class Pad:
    """Recorded rounds, and a draft: the next round, or a past one that is being corrected.

    A draft may be impossible while it is half entered. A recorded round never is.
    """

    def __init__(self, rules: RuleSet, names: Sequence[str] = ()) -> None:
        self._companion = companion_of(rules)
        self.rules = rules
        self.counters = tuple(self._companion.counters(rules))
        self.rename(names)
        self._entries: list[RoundCounts] = []
        self._rounds: list[Round] = []
        self._next = self._blank()
        self._correction: tuple[int, RoundCounts] | None = None

    def rename(self, names: Sequence[str]) -> None:
        """One name for each seat, clockwise from the first round's starter."""
        self.names = read_names(names, seat_names(self.rules.players))

    @property
    def sides(self) -> tuple[str, ...]:
        """Each side's name, such as "Ada and Cy"."""
        return tuple(listed(self.names[side :: self.rules.sides]) for side in range(self.rules.sides))

    @property
    def rounds(self) -> tuple[Round, ...]:
        return tuple(self._rounds)

    @property
    def entries(self) -> tuple[RoundCounts, ...]:
        """The counts of each recorded round."""
        return tuple(self._entries)

    @property
    def next_draft(self) -> RoundCounts:
        """What has been entered for the next round."""
        return self._next

    @property
    def running_totals(self) -> tuple[tuple[int, ...], ...]:
        """Each side's total before the first round, and after each."""
        totals = [(0,) * self.rules.sides]
        for played in self._rounds:
            totals.append(tuple(map(sum, zip(totals[-1], played.points, strict=True))))
        return tuple(totals)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning sides, empty until the match is over. After a correction, every round played still counts."""
        totals = self.totals
        if not self._companion.ends_match(self.rules, totals, len(self._rounds)):
            return ()
        best = definition_of(self.rules).best(totals)
        return tuple(side for side, total in enumerate(totals) if total == best)

    @property
    def starter(self) -> int:
        """The seat that plays first in the next round."""
        return starter(self.rules.players, len(self._rounds) + 1)

    @property
    def dealer(self) -> int:
        """The seat that deals the next round."""
        return starter(self.rules.players, len(self._rounds))

    @property
    def minimums(self) -> tuple[int, ...]:
        """What each side needs to open in the next round. Empty if the game has no opening."""
        minimum = self._companion.minimum
        return tuple(minimum(self.rules, total, len(self._rounds) + 1) for total in self.totals) if minimum else ()

    @property
    def correcting(self) -> int | None:
        """The number of the past round that the draft corrects."""
        return self._correction[0] if self._correction else None

    @property
    def draft(self) -> RoundCounts:
        return self._correction[1] if self._correction else self._next

    def enter(self, side: int, counter: str, value: int | str) -> None:
        """Set one count in the draft, from a number, typed text or a switch's True or False."""
        whole_number("side", side, 0, self.rules.sides - 1)
        known = {each.id: each for each in self.counters}
        if counter not in known:
            raise unknown("counter", counter, known)
        number = read_number(value.strip() or "0") if isinstance(value, str) else value
        if known[counter].switch and isinstance(number, bool):
            number = int(number)
        number = whole_number(known[counter].label, number, 0, known[counter].most)
        draft = replaced(self.draft, side, {**self.draft[side], counter: number})
        if self._correction:
            self._correction = self._correction[0], draft
        else:
            self._next = draft

    def preview(self) -> Round:
        """What the draft adds up to so far."""
        return self._score(self.correcting or len(self._rounds) + 1, self.draft)

    def problems(self) -> tuple[Problem, ...]:
        """Why the draft cannot be recorded as it stands."""
        return tuple(
            found
            if found.side is None
            else found._replace(text=ABOUT_SIDE.format(who=self.sides[found.side], text=found.text))
            for found in self._companion.problems(self.rules, self.draft)
        )

    def record(self) -> Round:
        """Write the draft down, as the next round or in place of the one that it corrects."""
        if not self._correction and self.winners:
            raise InputError(MATCH_OVER)
        return self.write_down()

    def correct(self, number: int) -> None:
        """Make a past round the draft. What was entered for the next round waits."""
        self._correction = number, self._entries[self._place_of(number)]

    def cancel(self) -> None:
        """Give up a correction, or else clear the next round's draft."""
        if not self._correction:
            self._next = self._blank()
        self._correction = None

    def remove(self, number: int) -> None:
        """Strike out a round, and give up any correction. Later rounds move up."""
        del self._entries[self._place_of(number)]
        self._rounds = [self._score(place, entries) for place, entries in enumerate(self._entries, start=1)]
        self._correction = None

    def write_down(self) -> Round:
        """`record`, even past the end of the match, which a correction may have brought forward."""
        if problems := self.problems():
            raise InputError(problems[0].text)
        played = self.preview()
        if played.number > MOST_ROUNDS:
            raise InputError(PAD_FULL)
        place = slice(played.number - 1, played.number)
        self._entries[place], self._rounds[place] = [self.draft], [played]
        self.cancel()
        return played

    def _score(self, number: int, entries: RoundCounts) -> Round:
        played = self._companion.score(self.rules, number, entries)
        # The pad knows only counts, so the cards that were summed are stand-ins, not for showing.
        return replace(played, lines=tuple(replace(line, cards=()) for line in played.lines))

    def _place_of(self, number: int) -> int:
        if not self._entries:
            raise InputError(NO_ROUNDS)
        return whole_number("The round", number, 1, len(self._entries)) - 1

    def _blank(self) -> RoundCounts:
        return tuple({counter.id: 0 for counter in self.counters} for _ in range(self.rules.sides))
