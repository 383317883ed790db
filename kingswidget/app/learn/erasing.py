"""Erasing all that a browser knows of one learner in one game."""

from functools import partial

from kingswidget.app.learn.stored import CHECKS, OLDER_CHECK, PUPIL, Signature
from kingswidget.app.learn.studies import kindred
from kingswidget.app.lesson import RESULTS, Learner
from kingswidget.app.shell.setup import Setup
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Action, Button, Sheet
from kingswidget.ui.scenes.build import are_you_sure, text
from kingswidget.words import Words, listed, msg

ERASE = msg("Erase your progress?")
ERASING = msg(
    "This erases your name, your lessons, your stars and your check for this game. "
    "The next file that you hand in will not have them."
)
CARRIED, ERASE_THOSE_TOO = msg("Your lessons in {games} will still count here."), msg("Erase those too")


def signature(setup: Setup) -> Signature:
    return setup.open(PUPIL).value


class Erasing:
    """The button that erases a learner's progress, and the sheet that asks for confirmation."""

    def __init__(self, setup: Setup, then: Action = lambda: None) -> None:
        self._setup, self._then = setup, then
        self._asking = False

    def button(self, label: Words) -> Button:
        return Button("erase", label, partial(self._ask, True))

    @property
    def sheet(self) -> Sheet | None:
        if not self._asking:
            return None
        setup, sure = self._setup, Button("erase/sure", labels.ERASE_IT, self._erase)
        sheet = are_you_sure(ERASE, ERASING, labels.KEEP_IT, partial(self._ask, False), sure)
        if others := [it for it in kindred(setup.rules) if Learner(setup.store.storage, it.name).progress.done]:
            sheet.items = [*sheet.items, text(CARRIED(games=listed(it.title for it in others)))]
            erase_all = partial(self._erase, *(it.name for it in others))
            sheet.actions = [*sheet.actions, Button("erase/all", ERASE_THOSE_TOO, erase_all)]
        return sheet

    def _ask(self, asking: bool) -> None:
        self._asking = asking

    def _erase(self, *other_presets: str) -> None:
        setup, self._asking = self._setup, False
        for preset in setup.rules.preset, *other_presets:
            Learner(setup.store.storage, preset).erase()
            for item in RESULTS, PUPIL, CHECKS, OLDER_CHECK:
                setup.store.documents.erase(item.key(preset))
        setup.drop_draft("lesson")
        self._then()
