"""The score pad's counters for one round: the next one, or a past one that is being corrected."""

from collections.abc import Hashable
from copy import copy
from functools import partial
from itertools import groupby

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Block, Box, Button, Heading
from kingswidget.app.scenes.build import are_you_sure, choice, stepper, text, trouble
from kingswidget.app.scenes.scene import Page
from kingswidget.app.scores import standing, working
from kingswidget.app.screens.pad import CORRECT, KEEP_IT, open_pad
from kingswidget.app.screens.screen import Screen
from kingswidget.app.state.drafts import Correction
from kingswidget.companion.pad import Pad
from kingswidget.companion.parts import PadCounter, Problem
from kingswidget.engine.errors import InputError

ROUND, WHOSE = "Round {number}", "Whose cards?"
COUNT_CARDS = "Enter how many, not their points. The pad adds them up."
STRIKE, STRIKING = "Strike out this round?", "Its points come off the totals, and later rounds move up."
OVERTAKEN = "That round was changed in another tab, so this correction was dropped."
# With no more counters than this, every side's fit on one screen.
FEW_COUNTERS = 3


def corrected(pad: Pad, correction: Correction) -> Pad:
    """Make a tab's correction the pad's draft, unless the round is no longer as it was."""
    number = correction.number
    if number < 1 or [list(entries) for entries in pad.entries[number - 1 : number]] != [correction.was]:
        raise InputError(OVERTAKEN)
    pad.correct(number)
    for side, entry in enumerate(correction.entries):
        for counter, value in entry.items():
            pad.enter(side, counter, value)
    return pad


class EntryScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._correction = context.draft("correction", Correction).value
        self._side, self._steps_on = 0, 0
        # Whether the draft has been offered and refused. Until then a half-entered round is not scolded.
        self._refused = self._striking = False

    @property
    def moment(self) -> Hashable:
        return self._steps_on

    def _with_draft(self) -> Pad:
        """The pad itself or, for a correction, a copy, so that one which is given up leaves no trace."""
        pad = open_pad(self._context)
        return corrected(copy(pad), self._correction) if self._correction.number else pad

    def scene(self) -> Page:
        pad = self._with_draft()
        played, together = pad.preview(), len(pad.counters) <= FEW_COUNTERS
        whose = choice(WHOSE, "side", dict(enumerate(pad.sides)), self._side, self._turn_to)
        items = [] if together else [Box("paper", [whose])]
        for side in range(len(pad.sides)) if together else [self._side]:
            blocks: list[Block] = [Heading(pad.sides[side]), *([] if together else [text(COUNT_CARDS)])]
            for title, counters in groupby(pad.counters, key=lambda counter: counter.group):
                blocks += [text(title, "caption-line"), *(self._counter(pad, side, each) for each in counters)]
            items.append(Box("paper", [*blocks, Box("side", working(played, side))]))

        problems = (self._problems_here(pad) or pad.problems()) if self._refused else ()
        wrong = problems[0].text if problems else ""
        items.append(Box("paper pinned", [*trouble(wrong), Box("actions", self._actions(pad, together))]))
        title, sums = (
            (CORRECT if pad.correcting else ROUND).format(number=played.number),
            standing(pad.sides, played.points),
        )
        page = Page(title, sums, items, announce=wrong or sums, top=f"{title}/{self._side}")
        if self._striking:
            strike = Button("strike", labels.STRIKE_IT_OUT, self._strike)
            page.sheet = are_you_sure(STRIKE, STRIKING, KEEP_IT, partial(self._ask, False), strike)
        return page

    def _counter(self, pad: Pad, side: int, counter: PadCounter) -> Block:
        key, now = f"count/{side}/{counter.id}", pad.draft[side][counter.id]

        def enter(value: int | str) -> None:
            pad.enter(side, counter.id, value)
            if pad.correcting:
                self._correction.entries = list(map(dict, pad.draft))

        if counter.switch:
            return Button(f"{key}/1", counter.label, partial(enter, 1 - now), "switch", on=bool(now))
        return stepper(key, counter.label, now, enter, lambda way: enter(max(0, now + counter.step * way)))

    def _actions(self, pad: Pad, together: bool) -> list[Button]:
        more = not together and self._side + 1 < len(pad.sides)
        leave = partial(self._context.go, "score")
        if pad.correcting:
            actions = [
                Button("cancel", labels.CANCEL, leave),
                Button("ask/strike", labels.STRIKE_OUT, partial(self._ask, True)),
            ]
        elif self._side and not together:
            actions = [Button(f"side/{self._side - 1}", labels.BACK, partial(self._turn_to, self._side - 1))]
        else:
            actions = [Button("cancel", labels.BACK, leave)]
        if more:
            actions.append(Button("onward", labels.NEXT_SIDE, partial(self._onward, pad), "primary"))
        # A new round cannot be written down before every side has been seen.
        if pad.correcting or not more:
            actions.append(
                Button("record", labels.WRITE_IT_DOWN, partial(self._record, pad), "" if more else "primary")
            )
        return actions

    def _problems_here(self, pad: Pad) -> list[Problem]:
        """Those that the side on show has a part in."""
        entry = pad.draft[self._side]
        return [
            problem
            for problem in pad.problems()
            if problem.side == self._side or (problem.side is None and any(map(entry.get, problem.counters)))
        ]

    def _turn_to(self, side: int) -> None:
        self._side, self._refused = side, False

    def _onward(self, pad: Pad) -> None:
        self._refused = bool(self._problems_here(pad))
        self._side += not self._refused
        self._steps_on += 1

    def _record(self, pad: Pad) -> None:
        problems = pad.problems()
        self._refused = bool(problems)
        if not problems:
            (corrected(open_pad(self._context), self._correction) if pad.correcting else pad).record()
            self._context.go("score")
        elif not self._problems_here(pad):
            self._side = problems[0].side or 0

    def _ask(self, striking: bool) -> None:
        self._striking = striking

    def _strike(self) -> None:
        open_pad(self._context).remove(self._correction.number)
        self._context.go("score")
