"""The way back to a score pad that was left unfinished."""

from functools import partial

from kingswidget.app.pad.stored import PADS, WORDING
from kingswidget.app.shell.listing import describe
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.pad import Pad
from kingswidget.ui.scenes.blocks import Button


def carry_on_pad(nav: Navigation, setup: Setup, id: str) -> None:
    setup.carry_on(PADS, id)
    nav.go("score/resume")


def pad_under_way(nav: Navigation, setup: Setup, blank: Pad) -> list[Button]:
    """A button to the newest unfinished pad, if any. A widget that was given names offers only a pad with those."""
    for listed in setup.listing(PADS):
        summary = listed.summary
        under_way = summary and summary.begun and not summary.finished
        if summary and under_way and (not setup.given.names or tuple(summary.sides) == blank.sides):
            run = partial(carry_on_pad, nav, setup, listed.id)
            return [
                Button("carry", WORDING.under_way, run, detail=describe(listed, WORDING, setup.rules), time=listed.time)
            ]
    return []
