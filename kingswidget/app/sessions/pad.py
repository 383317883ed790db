"""A score pad in a notebook, on which a cell can write too."""

from collections.abc import Iterator
from contextlib import suppress

from kingswidget.app.matches.stored import is_begun
from kingswidget.app.pad.routes import pad_on_show
from kingswidget.app.pad.totals import take_up
from kingswidget.app.sessions.routes import route
from kingswidget.app.shell.context import Context, Given
from kingswidget.app.shell.messages import Reply
from kingswidget.app.shell.session import Session
from kingswidget.companion.pad import Pad
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.scores import Round


class PadSession(Session):
    def __init__(self, rules: RuleSet, given: Given) -> None:
        super().__init__(lambda storage, _: Context(storage, rules, "score/resume", given), route)
        # The pad as cells have left it, until a page is heard from. Under Run All, every cell runs before one opens.
        self._unheard: Pad | None = None

    def write_round(self, number: int, entries: object) -> Round:
        context, pad = self.context, pad_on_show(self.context)
        played = pad.write_round(number, entries)
        if (opened := context.pads.current(context.rules.preset)) and opened.item is pad:
            context.go(context.path)
        else:
            _join(context, pad)
        self._unheard = pad_on_show(context)
        self.redraw()
        return played

    def took_in(self) -> None:
        if not is_begun(blank := pad_on_show(self.context)):
            _join(self.context, blank)

    def receive(self, message: object, data: bytes | None = None) -> list[Reply]:
        replies = super().receive(message, data)
        self._unheard = None
        return replies

    def _answer(self, message: object, data: bytes | None) -> None:
        super()._answer(message, data)
        if self._unheard and isinstance(message, dict) and "opened" in message:
            # Before the browser's first reply, a new pad looks deleted.
            self.context.dismiss()
            _join(self.context, self._unheard)


def _join(context: Context, written: Pad) -> None:
    """Go on with the kept pad of the same match, so that a notebook run again neither doubles nor loses a round."""
    with suppress(InputError):
        for kept in _candidates(context, written):
            agreed = all(ours == theirs for ours, theirs in zip(written.entries, kept.entries, strict=False))
            if kept.rules == written.rules and agreed:
                for number in range(len(kept.rounds), len(written.rounds)):
                    kept.write_round(number + 1, written.entries[number])
                context.go(context.path)
                return
    take_up(context, written)


def _candidates(context: Context, written: Pad) -> Iterator[Pad]:
    """Each is opened in its turn: this widget's own, and then the browser's, newest first."""
    pads, preset = context.pads, written.rules.preset
    opened = pads.current(preset)
    if opened and context.asked_for(pads, opened) and (opened.pointer.id or opened.item is not written):
        yield opened.item
    for listed in pads.listing(preset):
        summary = listed.summary
        begun = summary and summary.round and summary.rules == written.rules
        if summary and begun and (not context.given.names or summary.sides == list(written.sides)):
            yield context.carry_on(pads, listed.id)
