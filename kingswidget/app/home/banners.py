"""What the whole app asks above its screens. Each question can be left unanswered."""

from functools import partial

from kingswidget.app.backup import BRING_IN, FROM_BEFORE, bring_in, has_earlier_work
from kingswidget.app.house import other_rules_offer
from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.setup import Setup
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import offer, text
from kingswidget.words import msg

FULL = msg("This browser is full, so your newest work is not being kept.")
MAKE_ROOM, NO = msg("Choose what to delete"), msg("No")


def banner(nav: Navigation, setup: Setup) -> Box | None:
    if setup.store.storage.is_full:
        return None if nav.path == "kept" else Box("offer", [text(FULL), nav.link("kept", MAKE_ROOM)])
    if has_earlier_work(setup.store) and not LastUsed(setup.store).was_offered_earlier_work:
        no = Button("before/no", NO, LastUsed(setup.store).note_offer)
        return offer(FROM_BEFORE, Button("before/yes", BRING_IN, partial(bring_in, nav, setup)), no)
    return other_rules_offer(nav, setup)
