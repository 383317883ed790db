"""Which score pad a tab keeps score on."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from kingswidget.app.matches.stored import has_draft
from kingswidget.app.pad.entry import EntryScreen, corrected
from kingswidget.app.pad.totals import PadScreen, correction_of, last_players, open_pad, take_up
from kingswidget.app.saved import screen
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.drafts import Correction
from kingswidget.companion import pad_files
from kingswidget.companion.pad import Pad
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import alike, preset_of
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import standing

OTHER_RULES = "Your scores do not fit these rules, so this is a new pad. Your last one is in the menu, under Carry on."
KEEP_SCORES = "Add up your scores again?"
BY_NEW_RULES, BY_OLD_RULES = "Carry on by the new rules", "Carry on by the old rules"
CARRY_OVER = "The house rules have changed. By the new rules, the rounds so far come to these totals."
TYPED_STAYS = "Points that you typed stay as they are. If a card is now worth more or less, correct those rounds."
DO_NOT_FIT = "The new rules do not fit this pad"
NOT_ALLOWED = "They do not allow its number of players, or something that was counted on it."
UNDER_WAY = "A match is under way"
STAYS = "If you start a new pad, this one stays saved."
NEW_PAD = "Start a new pad"


def keep_score(context: Context, detail: list[str]) -> Screen:
    """The totals, or the form for a round. That has an address of its own, so that Back leads to the totals.

    "resume" is the form if something is half entered. "switch" offers the rules in force to a pad that has others.
    """
    try:
        opened = context.pads.current(context.rules.preset)
    except InputError as error:
        opened, context.problem = None, str(error)
    if not (opened and context.asked_for(context.pads, opened)):
        if offer := _offer(context, opened.item if opened else None):
            context.rely_on(partial(context.pads.listing, context.rules.preset))
            return offer
        context.drop_draft("correction")
        context.take_up(context.pads, _blank(context, opened.item if opened else None))

    pad, correction = context.rely_on(partial(open_pad, context)), context.draft("correction", Correction)
    if detail == ["switch"] and not alike(pad.rules, context.rules):
        return _switch(context, pad)
    if number := pad.correcting:
        # Format 1 kept a correction in the pad itself, and showed it under "entry".
        correction.value = correction_of(pad, number, pad.draft)
        pad.cancel()
        detail = detail and ["correct"]
    if correction.value.number and detail in (["correct"], ["resume"]):
        try:
            corrected(copy(pad), correction.value)
        except InputError as error:
            context.problem = str(error)
            context.drop_draft("correction")
        else:
            context.path = "score/correct"
            return EntryScreen(context, correction.value)
    entering = not pad.winners and (detail == ["entry"] or (detail == ["resume"] and has_draft(pad)))
    context.path = "score/entry" if entering else "score"
    return EntryScreen(context) if entering else PadScreen(context)


def pad_on_show(context: Context) -> Pad:
    """Blank, while the visitor is still being asked which pad they want."""
    opened = context.pads.current(context.rules.preset)
    return opened.item if opened and context.asked_for(context.pads, opened) else _blank(context, None)


def _blank(context: Context, last: Pad | None) -> Pad:
    players = last_players(context)
    rules = players.applied_to(context.rules)
    names = last.names if last and last.rules.players == rules.players else players.names[: rules.players]
    if context.given.names:
        return Pad(rules, context.given.names)
    # A backup may have brought in names that no pad would take.
    with suppress(InputError):
        return Pad(rules, names)
    return Pad(rules)


def _offer(context: Context, last: Pad | None) -> Screen | None:
    """What to ask before a blank pad takes the place of a match under way."""
    blank = _blank(context, last)
    new = Button("close", NEW_PAD, partial(take_up, context, blank))
    if last and last.rounds and not last.winners and last.names == blank.names and not alike(last.rules, blank.rules):
        try:
            rescored = pad_files.rescored(last, blank.rules)
        except InputError:
            context.problem = OTHER_RULES
            return None
        return _add_up_again(context, last, rescored, new)
    for carry_on in screen.pad_under_way(context, blank):
        return OfferScreen(context, UNDER_WAY, [text(STAYS)], [replace(carry_on, style="primary"), new])
    return None


def _switch(context: Context, pad: Pad) -> Screen:
    """The same offer, asked for from a pad that has gone on by its own rules."""
    try:
        rescored = pad_files.rescored(pad, replace(context.rules, players=pad.rules.players))
    except InputError:
        new = Button("new", NEW_PAD, partial(take_up, context, _blank(context, pad)))
        return OfferScreen(context, DO_NOT_FIT, [text(NOT_ALLOWED), text(STAYS)], [_by_old_rules(context, pad), new])
    return _add_up_again(context, pad, rescored)


def _add_up_again(context: Context, pad: Pad, rescored: Pad, *others: Button) -> Screen:
    keep = Button("carry", BY_NEW_RULES, partial(_carry_on_as, context, rescored), "primary")
    totals = text(standing(rescored.sides, rescored.totals), "name")
    typed = [text(TYPED_STAYS)] if pad.typed_counters else []
    answers = [keep, _by_old_rules(context, pad), *others]
    return OfferScreen(context, KEEP_SCORES, [text(CARRY_OVER), totals, *typed], answers)


def _by_old_rules(context: Context, pad: Pad) -> Button:
    return Button("old", BY_OLD_RULES, partial(_carry_on_as, context, pad), detail=standing(pad.sides, pad.totals))


def _carry_on_as(context: Context, pad: Pad) -> None:
    """It is the same match under the same id, or the old pad would stay behind as one under way."""
    if opened := context.pads.current(context.rules.preset):
        opened.item, opened.pointer.occasion = pad, context.occasion
    context.go("score/resume")


class OfferScreen(Screen):
    """Nothing is opened until it is answered, so a reload asks again."""

    def __init__(self, context: Context, title: str, said: Sequence[Block], answers: Sequence[Button]) -> None:
        self._context, self._title, self._said, self._answers = context, title, said, answers

    def scene(self) -> Page:
        items = [*self._said, Box("stack", [*self._answers, *self._context.menu()])]
        return Page(self._title, preset_of(self._context.rules).title, [Box("paper", items)])
