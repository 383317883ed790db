"""The score pad, for a match played with real cards."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import accumulate
from operator import add

from kingswidget.companion.companion import companion_of
from kingswidget.companion.entries import (
    ADJUSTMENT,
    RoundEntries,
    adjustment,
    blank,
    counts_in,
    filled_in,
    read_value,
    slips,
)
from kingswidget.companion.parts import PadCounter, Problem
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, list_of, native, shown, whole_number
from kingswidget.engine.players import read_names
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round, add_up
from kingswidget.engine.seats import replaced, starter
from kingswidget.engine.words import each_side, seat_names
from kingswidget.words import (
    Words,
    msg,
)

MOST_ROUNDS = 500

ABOUT_SIDE = msg("{who}: {text}")
MATCH_OVER = msg("The match is over. Correct a round, or start a new score pad.")
PAD_FULL = msg("A score pad holds {most} rounds. Start a new one.")
NO_ROUNDS = msg("No round has been entered yet. Enter one first.")
NOT_AN_ENTRY = msg("{who}: an entry must be a set of keys and values, not {given}.")
SKIPS_A_ROUND = msg("Round {number} cannot come yet. Write round {next} first.")


class Pad:
    """Recorded rounds, and a draft: the next round, or a past one that is being corrected.

    A draft may be impossible while it is half entered. A recorded round never is.
    """

    def __init__(self, rules: RuleSet, names: Sequence[str] = ()) -> None:
        self._companion = companion_of(rules)
        self.rules = rules
        self.counters = (*self._companion.counters(rules), ADJUSTMENT)
        self.rename(names)
        self._entries: tuple[RoundEntries, ...] = ()
        self._rounds: tuple[Round, ...] = ()
        # Each side's total before the first round, and after each.
        self.running_totals: tuple[tuple[int, ...], ...] = ((0,) * rules.sides,)
        # The entries as a file has them. A pad is stored after every tap, so they are not worked out each time.
        self.filled_in: tuple[list[dict[str, int | str]], ...] = ()
        self._next = self._blank()
        self._correction: tuple[int, RoundEntries] | None = None

    def rename(self, names: Sequence[str]) -> None:
        """One name for each seat, clockwise from the first round's starter. A name may be blank."""
        # Earlier releases stored an English stand-in for each blank name.
        typed = enumerate(read_names(names, self.rules.players), start=1)
        self.names = tuple("" if name == f"Player {number}" else name for number, name in typed)

    @property
    def seats(self) -> list[Words]:
        """What each seat is called."""
        return [name or stand_in for name, stand_in in zip(self.names, seat_names(len(self.names)), strict=True)]

    @property
    def sides(self) -> tuple[Words, ...]:
        """Each side's name, such as "Ada and Cy"."""
        return tuple(each_side(self.seats, self.rules.sides))

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self._rounds

    @property
    def entries(self) -> tuple[RoundEntries, ...]:
        """What was entered for each recorded round."""
        return self._entries

    @property
    def typed_counters(self) -> list[PadCounter]:
        """Return the counters in which some recorded round has typed points, as opposed to a count of cards."""
        entries = [entry for each in self._entries for entry in each]
        return [counter for counter in self.counters if counter.sign and any(entry[counter.id] for entry in entries)]

    def points_under(self, counter: PadCounter, entries: RoundEntries) -> Sequence[int]:
        """What each side scores under a counter for typed points, whether those were typed or cards were counted."""
        if not counter.in_place_of:
            return [counter.sign * counts_in(entry)[counter.id] for entry in entries]
        ids = {counter.id, *counter.in_place_of}
        only = [{id: number * (id in ids) for id, number in counts_in(entry).items()} for entry in entries]
        return self._companion.score(self.rules, 1, only).points

    @property
    def next_draft(self) -> RoundEntries:
        """What has been entered for the next round."""
        return self._next

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running_totals[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning sides, empty until the match is over. After a correction, every round played still counts."""
        totals = self.totals
        if not self._companion.ends_match(self.rules, totals, len(self._rounds)):
            return ()
        best = definition_of(self.rules).best(self.rules, totals)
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
    def draft(self) -> RoundEntries:
        return self._correction[1] if self._correction else self._next

    def enter(self, side: int, key: str, value: int | str) -> None:
        """Set one value in the draft. Text that is not a number is kept as typed, and is then one of the `problems`."""
        whole_number("side", side, 0, self.rules.sides - 1)
        self._set_draft(replaced(self.draft, side, {**self.draft[side], key: read_value(self.counters, key, value)}))

    def fill(self, entries: object) -> None:
        """Set the whole draft, from a mapping for each side. Counters that a mapping leaves out are 0."""
        draft = []
        for who, entry in zip(self.sides, list_of(msg("A round"), entries, self.rules.sides, "side"), strict=True):
            if not isinstance(entry, Mapping):
                raise InputError(NOT_AN_ENTRY(who=who, given=shown(entry)))
            try:
                given = {key: read_value(self.counters, key, native(value)) for key, value in entry.items()}
            except InputError as error:
                raise InputError(ABOUT_SIDE(who=who, text=error.words)) from None
            draft.append({**blank(self.counters), **given})
        self._set_draft(tuple(draft))

    def _set_draft(self, draft: RoundEntries) -> None:
        if self._correction:
            self._correction = self._correction[0], draft
        else:
            self._next = draft

    def preview(self) -> Round:
        """What the draft adds up to so far."""
        return self._score(self.correcting or len(self._rounds) + 1, self.draft)

    def problems(self) -> tuple[Problem, ...]:
        """Say why the draft cannot be recorded. The game's rules are checked only once every field can be read."""
        slipped = [slip for side, entry in enumerate(self.draft) for slip in slips(self.counters, side, entry)]
        return tuple(
            found
            if found.side is None
            else found._replace(text=ABOUT_SIDE(who=self.sides[found.side], text=found.text))
            for found in slipped or self._companion.problems(self.rules, list(map(counts_in, self.draft)))
        )

    def record(self) -> Round:
        """Write the draft down, as the next round or in place of the one that it corrects."""
        if not self._correction and self.winners:
            raise InputError(MATCH_OVER)
        return self.write_down()

    def write_round(self, number: int, entries: object) -> Round:
        """Record the next round, or replace a past one, without touching the draft. If it fails, nothing changes."""
        following, trial = len(self._rounds) + 1, copy(self)
        if (number := whole_number(msg("The round"), number, 1, MOST_ROUNDS)) > following:
            raise InputError(SKIPS_A_ROUND(number=number, next=following))
        trial.cancel()
        if number < following:
            trial.correct(number)
        trial.fill(entries)
        played = trial.record()
        vars(self).update(vars(trial), _next=self._next, _correction=self._correction)
        return played

    def correct(self, number: int) -> None:
        """Make a past round the draft. What was entered for the next round is kept for afterwards."""
        self._correction = number, self._entries[self._place_of(number)]

    def cancel(self) -> None:
        """Give up a correction, or else clear the next round's draft."""
        if not self._correction:
            self._next = self._blank()
        self._correction = None

    def remove(self, number: int) -> None:
        """Strike out a round, and give up any correction. Later rounds move up."""
        kept, later = self._place_of(number), self._entries[number:]
        self._write_after(kept, later, tuple(self._score(place, each) for place, each in enumerate(later, kept + 1)))
        self._correction = None

    def write_down(self) -> Round:
        """Record the draft even if the match is over, since a correction may have made it end at an earlier round."""
        if problems := self.problems():
            raise InputError(problems[0].text)
        played = self.preview()
        if played.number > MOST_ROUNDS:
            raise InputError(PAD_FULL(most=MOST_ROUNDS))
        after = slice(played.number, None)
        self._write_after(played.number - 1, (self.draft, *self._entries[after]), (played, *self._rounds[after]))
        self.cancel()
        return played

    def _write_after(self, kept: int, entries: tuple[RoundEntries, ...], rounds: tuple[Round, ...]) -> None:
        """Replace all but the first `kept` rounds."""
        totals = accumulate(
            rounds, lambda before, each: tuple(map(add, before, each.points)), initial=self.running_totals[kept]
        )
        self._entries, self._rounds = self._entries[:kept] + entries, self._rounds[:kept] + rounds
        self.running_totals = self.running_totals[:kept] + tuple(totals)
        self.filled_in = self.filled_in[:kept] + tuple(map(filled_in, entries))

    def _score(self, number: int, entries: RoundEntries) -> Round:
        played = self._companion.score(self.rules, number, list(map(counts_in, entries)))
        # The pad knows only counts, so the cards in these lines were made up for scoring and must not be shown.
        lines = [replace(line, cards=()) for line in played.lines]
        lines += [line for side, entry in enumerate(entries) for line in adjustment(side, entry)]
        return add_up(number, len(entries), lines)

    def _place_of(self, number: int) -> int:
        if not self._entries:
            raise InputError(NO_ROUNDS)
        return whole_number(msg("The round"), number, 1, len(self._entries)) - 1

    def _blank(self) -> RoundEntries:
        return (blank(self.counters),) * self.rules.sides
