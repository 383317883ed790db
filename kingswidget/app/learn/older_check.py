"""Reads the check that a browser kept when it had only one for each game."""

import re
from contextlib import suppress

from kingswidget.app.learn.stored import OLDER_CHECK, CheckWork
from kingswidget.app.store.documents import value_in
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.companion.rule_files import rules_from_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json

# The old "about" field holds the seed, the house rules as TOML, and the keys of a teacher's lessons.
_ABOUT = re.compile(r"(\d{1,20})/(.*\n)(.*)", re.DOTALL)


def only_check_in(storage: BrowserStorage, preset: str) -> list[CheckWork]:
    """Read the single check of the old format, if any. It is never rewritten: new answers are stored under `CHECKS`."""
    text = storage.items.get(OLDER_CHECK.key(preset))
    if not (text and (work := value_in(text, CheckWork, None))):
        return []
    match read_json(text):
        case {"about": str(about)} if found := _ABOUT.fullmatch(about):
            work.seed = int(found[1])
            work.lessons = work.lessons or [key.partition("~")[0] for key in found[3].split("/")[1:]]
            with suppress(InputError):
                work.rules = rules_from_text(found[2])
    return [work]
