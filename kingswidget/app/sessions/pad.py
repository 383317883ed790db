"""A score pad in a notebook, on which a cell can write too."""

from collections.abc import Iterator
from contextlib import suppress

from kingswidget.app.features import FEATURES
from kingswidget.app.pad import FEATURE, PADS, is_begun, pad_on_show, take_up
from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import Given, Setup
from kingswidget.companion.pad import Pad
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round


class PadSession(Session):
    def __init__(self, rules: RuleSet, given: Given) -> None:
        super().__init__(FEATURES.only(FEATURE), rules, "score/resume", given)
        # The pad that cells wrote before the page's first message. Under Run All, every cell runs before a page opens.
        self._unheard: Pad | None = None

    @property
    def has_page(self) -> bool:
        return self._opened

    def write_round(self, number: int, entries: object) -> Round:
        """The round is stored and shown at the next `redraw`."""
        nav, setup, pad = self.nav, self.setup, pad_on_show(self.setup)
        played = pad.write_round(number, entries)
        if (opened := setup.current(PADS)) and opened.item is pad:
            nav.go(nav.path)
        else:
            _join(nav, setup, pad)
        self._unheard = pad_on_show(setup)
        return played

    def took_in(self) -> None:
        if not is_begun(blank := pad_on_show(self.setup)):
            _join(self.nav, self.setup, blank)

    def receive(self, message: object, data: bytes | None = None) -> list[Reply]:
        replies = super().receive(message, data)
        self._unheard = None
        return replies

    def _answer(self, message: object, data: bytes | None) -> None:
        super()._answer(message, data)
        if self._unheard and isinstance(message, dict) and "opened" in message:
            # Until the browser's first reply, a new pad looks as if another tab had deleted it. Clear that warning.
            self.nav.dismiss()
            _join(self.nav, self.setup, self._unheard)


def _join(nav: Navigation, setup: Setup, written: Pad) -> None:
    """Merge `written` into the stored pad of the same match, so that a rerun neither repeats nor loses a round."""
    with suppress(InputError):
        for kept in _candidates(setup, written):
            agreed = all(ours == theirs for ours, theirs in zip(written.entries, kept.entries, strict=False))
            if kept.rules == written.rules and agreed:
                for number in range(len(kept.rounds), len(written.rounds)):
                    kept.write_round(number + 1, written.entries[number])
                nav.go(nav.path)
                return
    take_up(nav, setup, written)


def _candidates(setup: Setup, written: Pad) -> Iterator[Pad]:
    """Open and yield each pad that may be the same match: this widget's own, then the stored ones, newest first."""
    opened = setup.current(PADS)
    if opened and setup.asked_for(PADS, opened) and (opened.pointer.id or opened.item is not written):
        yield opened.item
    for listed in setup.listing(PADS):
        summary = listed.summary
        begun = summary and summary.round and summary.rules == written.rules
        if summary and begun and (not setup.given.names or tuple(summary.sides) == written.sides):
            yield setup.carry_on(PADS, listed.id)
