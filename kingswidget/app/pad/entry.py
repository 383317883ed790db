"""The score pad's form for one round: the next one, or a past one that is being corrected."""

from collections.abc import Hashable
from copy import copy
from functools import partial

from kingswidget.app.pad.fields import SideFields, fits_one_screen, ways
from kingswidget.app.pad.stored import Correction, Entering
from kingswidget.app.pad.totals import CORRECT, KEEP_IT, open_pad, twins
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.entries import filled_in
from kingswidget.companion.pad import Pad
from kingswidget.companion.parts import Problem
from kingswidget.engine.errors import InputError
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Sheet
from kingswidget.ui.scenes.build import are_you_sure, choice, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import standing, working
from kingswidget.words import (
    msg,
)

ROUND, WHOSE = msg("Round {number}"), msg("Whose cards?")
STRIKE, STRIKING = msg("Strike out this round?"), msg("Its points come off the totals, and later rounds move up.")
OVERTAKEN = msg("That round was changed in another tab or by a notebook, so this correction was dropped.")
NOTHING, NOTHING_YET = msg("Nothing for {who}?"), msg("Nothing has been entered for this side yet.")
ENTER_IT, SCORE_NOTHING = msg("Enter their score"), msg("They scored 0")
# If the sides' names have more characters than this, the totals and side buttons go below the fields, to fit a phone.
_ROOM_FOR_NAMES = 44


def corrected(pad: Pad, correction: Correction) -> Pad:
    """Load a correction into the pad's draft. Raises `InputError` if the round has changed since it was begun."""
    number = correction.number
    if number < 1 or list(map(filled_in, pad.entries[number - 1 : number])) != [filled_in(correction.was)]:
        raise InputError(OVERTAKEN)
    pad.correct(number)
    pad.fill(correction.entries)
    return pad


class EntryScreen(Screen):
    """The form for the next round, or for a past round if it is given a correction."""

    def __init__(self, nav: Navigation, platform: Platform, setup: Setup, correction: Correction | None = None) -> None:
        self._nav, self._setup, self._correction = nav, setup, correction or Correction()
        self._platform = platform
        pad = open_pad(setup)
        self._together = fits_one_screen(pad)
        self._form = setup.draft("entering", Entering, f"{self._correction.number}/{len(pad.rounds)}").value
        if self._form.side not in range(len(pad.sides)):
            self._form.side = 0
        # Whether the user has tried to go on and been refused. Until then a half-entered round shows no problems.
        self._refused = False
        # Which confirmation is open: striking out the round, or scoring nothing for the side on show.
        self._striking = self._doubting = False

    @property
    def moment(self) -> Hashable:
        return self._form.side, self._doubting

    def _with_draft(self) -> Pad:
        """The pad to edit. A correction edits a copy, so that cancelling it leaves the pad unchanged."""
        pad = open_pad(self._setup)
        return corrected(copy(pad), self._correction) if self._correction.number else pad

    def scene(self) -> Page:
        pad, form = self._with_draft(), self._form
        played = pad.preview()
        sums, language = standing(pad.sides, played.points), self._platform.language
        crowded = sum(len(language.say(side)) for side in pad.sides) > _ROOM_FOR_NAMES
        above: list[Block] = []
        below: list[Block] = [text(sums)] if crowded else []
        if self._together:
            above.append(ways(pad, form))
        else:
            whose = choice(WHOSE, "side", dict(enumerate(pad.sides)), form.side, self._turn_to)
            (below if crowded else above).append(whose)
        above += trouble(twins(pad, language))
        items = [Box("paper", above)] if above else []
        for side in range(len(pad.sides)) if self._together else [form.side]:
            fields = SideFields(pad, side, form, partial(self._note_correction, pad)).blocks()
            blocks: list[Block] = [Heading(pad.sides[side]), *fields, Box("side", working(played, side))]
            items.append(Box("paper", blocks))
        items += [Box("paper", below)] if below else []

        problems = (self._problems_here(pad) or pad.problems()) if self._refused else ()
        passed_over = self._refused and form.side in self._untouched(pad)
        wrong = problems[0].text if problems else NOTHING_YET if passed_over else ""
        items.append(Box("paper pinned", [*trouble(wrong), Box("actions", self._actions(pad))]))
        title = (CORRECT if pad.correcting else ROUND)(number=played.number)
        sheet = self._sheet(pad)
        announce = sheet.title if sheet else wrong or sums
        top = f"{self._correction.number}/{played.number}/{form.side}"
        return Page(title, "" if crowded else sums, items, sheet=sheet, announce=announce, top=top)

    def _note_correction(self, pad: Pad) -> None:
        if pad.correcting:
            self._correction.entries = filled_in(pad.draft)

    def _sheet(self, pad: Pad) -> Sheet | None:
        if self._striking:
            strike = Button("strike", labels.STRIKE_IT_OUT, self._strike)
            return are_you_sure(STRIKE, STRIKING, KEEP_IT, self._close, strike)
        if self._doubting:
            nothing = Button("nothing", SCORE_NOTHING, partial(self._score_nothing, pad))
            who = pad.sides[self._form.side]
            return are_you_sure(NOTHING(who=who), NOTHING_YET, ENTER_IT, self._close, nothing)
        return None

    def _is_last(self, pad: Pad) -> bool:
        return self._together or self._form.side + 1 == len(pad.sides)

    def _actions(self, pad: Pad) -> list[Button]:
        leave, side = partial(self._nav.go, "score"), self._form.side
        record = Button("record", labels.WRITE_IT_DOWN, partial(self._record, pad), "primary")
        if pad.correcting:
            strike = Button("ask/strike", labels.STRIKE_OUT, self._ask_to_strike)
            return [Button("cancel", labels.CANCEL, self._finish), strike, record]
        onward = Button("onward", labels.NEXT_SIDE, partial(self._onward, pad), "primary")
        back = Button("back/side", labels.BACK, partial(self._turn_to, side - 1))
        return [back if side else Button("cancel", labels.BACK, leave), record if self._is_last(pad) else onward]

    def _problems_here(self, pad: Pad) -> list[Problem]:
        """The draft's problems that involve the side on show."""
        side = self._form.side
        return [
            problem
            for problem in pad.problems()
            if problem.side == side or (problem.side is None and any(map(pad.draft[side].get, problem.counters)))
        ]

    def _untouched(self, pad: Pad) -> list[int]:
        """The sides of a new round with nothing entered or confirmed, which a double tap may have skipped."""
        if pad.correcting or self._together:
            return []
        return [side for side, entry in enumerate(pad.draft) if not (any(entry.values()) or side in self._form.empty)]

    def _turn_to(self, side: int) -> None:
        self._form.side, self._refused = 0 if self._together else side, False

    def _onward(self, pad: Pad) -> None:
        self._refused = bool(self._problems_here(pad))
        self._doubting = not self._refused and self._form.side in self._untouched(pad)
        if not (self._refused or self._doubting):
            self._form.side += 1

    def _record(self, pad: Pad) -> None:
        if problems := self._problems_here(pad) or pad.problems():
            if problems[0].side is not None:
                self._turn_to(problems[0].side)
            self._refused = True
        elif self._form.side in (untouched := self._untouched(pad)):
            self._doubting = True
        elif untouched:
            # Show the empty side without asking yet, or a double tap would confirm "They scored 0" for two sides.
            self._turn_to(untouched[0])
            self._refused = True
        else:
            (corrected(open_pad(self._setup), self._correction) if pad.correcting else pad).record()
            self._finish()

    def _score_nothing(self, pad: Pad) -> None:
        self._form.empty.append(self._form.side)
        self._close()
        (self._record if self._is_last(pad) else self._onward)(pad)

    def _ask_to_strike(self) -> None:
        self._striking = True

    def _close(self) -> None:
        self._striking = self._doubting = False

    def _strike(self) -> None:
        open_pad(self._setup).remove(self._correction.number)
        self._finish()

    def _finish(self) -> None:
        """Drop any correction and go to the totals. A correction left with the browser's Back can be resumed."""
        if self._correction.number:
            self._setup.drop_draft("correction")
        self._nav.go("score")
