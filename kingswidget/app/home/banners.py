"""What the whole app asks above its screens. Each question can be left unanswered."""

from functools import partial

from kingswidget.app.backup.buttons import BRING_IN, FROM_BEFORE, bring_in
from kingswidget.app.house.which_rules import other_rules_offer
from kingswidget.app.shell.context import Context
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import offer, text

FULL, MAKE_ROOM = "This browser is full, so your newest work is not being kept.", "Choose what to delete"
NO = "No"


def banner(context: Context) -> Box | None:
    if not context.whole_app:
        return None
    if context.storage.is_full:
        return None if context.path == "kept" else Box("offer", [text(FULL), context.link("kept", MAKE_ROOM)])
    if context.storage.from_before and not context.last_used.was_offered_earlier_work:
        no = Button("before/no", NO, context.last_used.note_offer)
        return offer(FROM_BEFORE, Button("before/yes", BRING_IN, partial(bring_in, context)), no)
    return other_rules_offer(context)
