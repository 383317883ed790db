"""The fields in which one side's part of a round is entered on the score pad."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from kingswidget.app.pad.stored import Entering
from kingswidget.companion.entries import ADJUSTMENT, LONGEST_REASON, REASON, Entry, counts_in, misread
from kingswidget.companion.pad import Pad
from kingswidget.companion.parts import PadCounter
from kingswidget.engine.notation import Typed
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input
from kingswidget.ui.scenes.build import LONGEST_NUMBER, choice, stepper, text, trouble
from kingswidget.words import (
    Words,
    msg,
)

COUNT_CARDS = msg("Enter how many, not their points. The pad adds them up.")
WAYS = {False: msg("Type points"), True: msg("Count cards")}
ADJUST = msg("Add an adjustment")
SIGNS = {False: msg("Add (+)"), True: msg("Take off (−)")}
POINTS, WHAT_FOR, FOR_EXAMPLE = msg("Points"), msg("Reason for the adjustment"), msg("Reason, such as cutting the deal")
# With at most this many counters, all the sides' fields fit on one screen.
FEW_COUNTERS = 4


def fits_one_screen(pad: Pad) -> bool:
    return len(pad.counters) <= FEW_COUNTERS


def is_counting(pad: Pad, entering: Entering) -> bool:
    """Whether to count cards, not type points: as chosen, else as this pad last did, else if there are few fields."""
    if entering.counting is not None:
        return entering.counting
    totals = [counter for counter in pad.counters if counter.in_place_of]
    for entries in (pad.draft, *reversed(pad.entries)):
        if any(entry[total.id] for entry in entries for total in totals):
            return False
        if any(entry[id] for entry in entries for total in totals for id in total.in_place_of):
            return True
    return fits_one_screen(pad) and not any(total.preferred for total in totals)


def ways(pad: Pad, entering: Entering) -> Box:
    def choose(counting: bool) -> None:
        entering.counting = counting
        entering.opened = [key for key in entering.opened if key.endswith(ADJUSTMENT.id)]

    return choice("", "counting", WAYS, is_counting(pad, entering), choose)


@dataclass
class SideFields:
    """`changed` is called after each change to the pad's draft."""

    pad: Pad
    side: int
    entering: Entering
    changed: Callable[[], object]

    @property
    def _entry(self) -> Entry:
        return self.pad.draft[self.side]

    def blocks(self) -> list[Block]:
        counting, counters = is_counting(self.pad, self.entering), self.pad.counters
        totals = [counter for counter in counters if counter.in_place_of]
        other_way = {id for total in totals for id in ([total.id] if counting else total.in_place_of)}
        # Show a field of the other input method too if it is in use, since it still counts towards the score.
        shown = [
            each for each in counters if each is not ADJUSTMENT and (each.id not in other_way or self._used(each.id))
        ]
        blocks: list[Block] = []
        for title, group in groupby(shown, key=lambda counter: counter.group):
            if title == totals[0].group and not fits_one_screen(self.pad):
                blocks += [ways(self.pad, self.entering), *([text(COUNT_CARDS, "quiet")] if counting else [])]
            blocks.append(text(title, "caption-line"))
            for counter in group:
                blocks += [self._field(counter), *trouble(misread(counter, self._entry))]
        return blocks + self._adjustment()

    def _key(self, id: str) -> str:
        return f"count/{self.side}/{id}"

    def _used(self, id: str) -> bool:
        return bool(self._entry[id]) or self._key(id) in self.entering.opened

    def _open(self, id: str) -> None:
        self.entering.opened = sorted({*self.entering.opened, self._key(id)})

    def _enter(self, id: str, value: int | str) -> None:
        # Fix the input method now. Otherwise clearing a field to retype it could switch the form to the other method.
        self.entering.counting = is_counting(self.pad, self.entering)
        self._open(id)
        self.pad.enter(self.side, id, value)
        self.changed()

    def _field(self, counter: PadCounter) -> Block:
        key, enter, now = self._key(counter.id), partial(self._enter, counter.id), counts_in(self._entry)[counter.id]
        if counter.switch:
            return Button(f"{key}/1", counter.label, partial(enter, 1 - now), "switch", on=bool(now))
        if counter.sign:
            return _points(key, counter.label, self._entry[counter.id], enter)
        return stepper(
            key, counter.label, self._entry[counter.id], enter, lambda way: enter(min(max(0, now + way), counter.most))
        )

    def _adjustment(self) -> list[Block]:
        """The fields for an adjustment. Its sign has buttons, because an iPhone's number keypad has no minus key."""
        id, now = ADJUSTMENT.id, self._entry[ADJUSTMENT.id]
        if not (self._used(id) or self._used(REASON)):
            # This button shares its key with the "Add (+)" that replaces it, so the keyboard's focus stays put.
            return [Box("choice", [Button(f"adjust/{self.side}/False", ADJUST, partial(self._open, id))])]
        reason = str(self._entry[REASON])
        return [
            text(ADJUSTMENT.label, "caption-line"),
            choice("", f"adjust/{self.side}", SIGNS, self._takes_off, self._set_sign),
            _points(self._key(id), POINTS, abs(now) if isinstance(now, int) else now, self._adjust),
            *trouble(misread(ADJUSTMENT, self._entry)),
            Input(self._key(REASON), WHAT_FOR, reason, partial(self._enter, REASON), LONGEST_REASON, FOR_EXAMPLE),
        ]

    @property
    def _takes_off(self) -> bool:
        points = counts_in(self._entry)[ADJUSTMENT.id]
        return points < 0 if points else self.side in self.entering.taking_off

    def _set_sign(self, minus: bool) -> None:
        self.entering.taking_off = [side for side in self.entering.taking_off if side != self.side] + [
            self.side
        ] * minus
        if points := abs(counts_in(self._entry)[ADJUSTMENT.id]):
            self._enter(ADJUSTMENT.id, -points if minus else points)

    def _adjust(self, typed: str) -> None:
        minus = self._takes_off
        self._enter(ADJUSTMENT.id, typed)
        # A typed + or − overrides the sign that the buttons chose.
        has_plus = typed.strip().startswith(("+", "\uff0b"))
        self._set_sign(counts_in(self._entry)[ADJUSTMENT.id] < 0 or (minus and not has_plus))


def _points(key: str, label: Words, value: int | str, write: Callable[[str], object]) -> Box:
    typed = Typed.of(str(value or ""))
    return Box("stepper points", [Input(key, label, typed, write, LONGEST_NUMBER, "0", numeric=True)], label)
