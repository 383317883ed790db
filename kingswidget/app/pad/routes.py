"""Which score pad a tab keeps score on."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import partial

from kingswidget.app.pad.entry import EntryScreen, corrected
from kingswidget.app.pad.stored import PADS, Correction, has_draft
from kingswidget.app.pad.totals import PadScreen, correction_of, last_players, open_pad, take_up
from kingswidget.app.pad.under_way import pad_under_way
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion import pad_files
from kingswidget.companion.pad import Pad
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import play_alike, preset_of
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import standing
from kingswidget.words import (
    Words,
    msg,
)

OTHER_RULES = msg(
    "Your scores do not fit these rules, so this is a new pad. Your last one is in the menu, under {button}.",
    button=msg("Carry on", "the start of “Carry on a score pad”"),
)
KEEP_SCORES = msg("Add up your scores again?")
BY_NEW_RULES, BY_OLD_RULES = msg("Carry on by the new rules"), msg("Carry on by the old rules")
CARRY_OVER = msg("The house rules have changed. By the new rules, the rounds so far come to these totals.")
TYPED_STAYS = msg("Points that you typed stay as they are. If a card is now worth more or less, correct those rounds.")
DO_NOT_FIT = msg("The new rules do not fit this pad")
NOT_ALLOWED = msg("They do not allow its number of players, or something that was counted on it.")
UNDER_WAY = msg("A match is under way")
STAYS = msg("If you start a new pad, this one stays saved.")
NEW_PAD = msg("Start a new pad")


def keep_score(nav: Navigation, platform: Platform, setup: Setup, detail: list[str]) -> Screen:
    """The totals, or the form for a round. The form has its own path, so that Back leads to the totals.

    "resume" is the form if something is half entered. "switch" offers the rules in force to a pad that has others.
    """
    try:
        opened = setup.current(PADS)
    except InputError as error:
        opened, nav.problem = None, error.words
    if not (opened and setup.asked_for(PADS, opened)):
        if offer := _offer(nav, setup, opened.item if opened else None):
            nav.rely_on(partial(setup.listing, PADS))
            return offer
        setup.drop_draft("correction")
        setup.take_up(PADS, _blank(setup, opened.item if opened else None))

    pad, correction = nav.rely_on(partial(open_pad, setup)), setup.draft("correction", Correction)
    if detail == ["switch"] and not play_alike(pad.rules, setup.rules):
        return _switch(nav, setup, pad)
    if number := pad.correcting:
        # Format 1 kept a correction in the pad itself, and showed it under "entry".
        correction.value = correction_of(pad, number, pad.draft)
        pad.cancel()
        detail = detail and ["correct"]
    if correction.value.number and detail in (["correct"], ["resume"]):
        try:
            corrected(copy(pad), correction.value)
        except InputError as error:
            nav.problem = error.words
            setup.drop_draft("correction")
        else:
            nav.path = "score/correct"
            return EntryScreen(nav, platform, setup, correction.value)
    entering = not pad.winners and (detail == ["entry"] or (detail == ["resume"] and has_draft(pad)))
    nav.path = "score/entry" if entering else "score"
    return EntryScreen(nav, platform, setup) if entering else PadScreen(nav, platform, setup)


def pad_on_show(setup: Setup) -> Pad:
    """The tab's pad, or a blank one while the visitor is still being asked which pad they want."""
    opened = setup.current(PADS)
    return opened.item if opened and setup.asked_for(PADS, opened) else _blank(setup, None)


def _blank(setup: Setup, last: Pad | None) -> Pad:
    players = last_players(setup)
    rules = players.applied_to(setup.rules)
    names = last.names if last and last.rules.players == rules.players else players.names[: rules.players]
    if setup.given.names:
        return Pad(rules, setup.given.names)
    # Stored names may be invalid if they came from a backup. Then use the default names.
    with suppress(InputError):
        return Pad(rules, names)
    return Pad(rules)


def _offer(nav: Navigation, setup: Setup, last: Pad | None) -> Screen | None:
    """The screen that asks before a blank pad replaces a match under way, or None if there is nothing to ask."""
    blank = _blank(setup, last)
    new = Button("close", NEW_PAD, partial(take_up, nav, setup, blank))
    if (
        last
        and last.rounds
        and not last.winners
        and last.names == blank.names
        and not play_alike(last.rules, blank.rules)
    ):
        try:
            rescored = pad_files.rescored(last, blank.rules)
        except InputError:
            nav.problem = OTHER_RULES
            return None
        return _add_up_again(nav, setup, last, rescored, new)
    for carry_on in pad_under_way(nav, setup, blank):
        return OfferScreen(nav, setup, UNDER_WAY, [text(STAYS)], [replace(carry_on, style="primary"), new])
    return None


def _switch(nav: Navigation, setup: Setup, pad: Pad) -> Screen:
    """Offer to rescore a pad by the rules in force, after it has been carried on by its own."""
    try:
        rescored = pad_files.rescored(pad, replace(setup.rules, players=pad.rules.players))
    except InputError:
        new = Button("new", NEW_PAD, partial(take_up, nav, setup, _blank(setup, pad)))
        return OfferScreen(
            nav, setup, DO_NOT_FIT, [text(NOT_ALLOWED), text(STAYS)], [_by_old_rules(nav, setup, pad), new]
        )
    return _add_up_again(nav, setup, pad, rescored)


def _add_up_again(nav: Navigation, setup: Setup, pad: Pad, rescored: Pad, *others: Button) -> Screen:
    keep = Button("carry", BY_NEW_RULES, partial(_carry_on_as, nav, setup, rescored), "primary")
    totals = text(standing(rescored.sides, rescored.totals), "name")
    typed = [text(TYPED_STAYS)] if pad.typed_counters else []
    answers = [keep, _by_old_rules(nav, setup, pad), *others]
    return OfferScreen(nav, setup, KEEP_SCORES, [text(CARRY_OVER), totals, *typed], answers)


def _by_old_rules(nav: Navigation, setup: Setup, pad: Pad) -> Button:
    return Button("old", BY_OLD_RULES, partial(_carry_on_as, nav, setup, pad), detail=standing(pad.sides, pad.totals))


def _carry_on_as(nav: Navigation, setup: Setup, pad: Pad) -> None:
    """Carry on with `pad` under the open pad's id, so that the old version is not left listed as under way."""
    if opened := setup.current(PADS):
        opened.item, opened.pointer.occasion = pad, setup.occasion
    nav.go("score/resume")


class OfferScreen(Screen):
    """Asks which pad to use. No pad is opened until it is answered, so a reload asks again."""

    def __init__(
        self, nav: Navigation, setup: Setup, title: Words, said: Sequence[Block], answers: Sequence[Button]
    ) -> None:
        self._nav, self._setup, self._title, self._said, self._answers = nav, setup, title, said, answers

    def scene(self) -> Page:
        items = [*self._said, Box("stack", [*self._answers, *self._nav.menu()])]
        return Page(self._title, preset_of(self._setup.rules).title, [Box("paper", items)])
