"""Work that was kept outside the notebook, and may be its pupil's: it is offered, and never taken unasked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kingswidget.app import pad
from kingswidget.app.features import FEATURES
from kingswidget.app.learn import CHECKS, PUPIL
from kingswidget.app.lesson import PROGRESS, RESULTS, Learner
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.store import backup
from kingswidget.app.store.storage import HostStorage
from kingswidget.app.store.store import Store
from kingswidget.engine.saves import moves_in
from kingswidget.teaching.notebooks import GAME_KEY, Items, Kept
from kingswidget.words import Message, msg

YES, NO = msg("Yes, bring it in"), msg("No")
UNDER_THIS_NAME = msg("This computer has earlier work from a notebook of this name. Is it yours?")


class InBrowser(NamedTuple):
    """A kind of work that a page keeps in the browser."""

    name: str
    prefixes: tuple[str, ...]
    question: Message


LESSONS = InBrowser(
    "lessons",
    (PROGRESS.prefix, RESULTS.prefix, CHECKS.prefix, PUPIL.prefix, MATCHES.prefix),
    msg("This browser has earlier work on lessons. Is it yours?"),
)
PADS = InBrowser("pads", (pad.PADS.prefix,), msg("This browser has earlier work on score pads. Is it yours?"))
SHARED = LESSONS.prefixes + PADS.prefixes
"""The keys that all of a notebook's widgets share, as a browser's tabs do."""
BY_WIDGET = {"Tutorial": (LESSONS,), "ScorePad": (PADS,), "App": (LESSONS, PADS)}


def _holding(items: Mapping[str, str]) -> Store:
    storage = HostStorage(lambda _: True)
    storage.hold(items)
    return Store(storage, FEATURES.stored)


def found(kind: InBrowser, stored: Mapping[object, object], presets: Sequence[str]) -> Items:
    """All the browser's work of this kind, or {} if none of it is for one of the widget's `presets`."""
    items = {key: text for key, text in stored.items() if isinstance(key, str) and isinstance(text, str)}
    items = {key: text for key, text in items.items() if key.startswith(kind.prefixes)}
    there = _holding(items)
    for preset in presets:
        # Look for results, checks or finished lessons. Broken rules are not enough, since any table notes those.
        worked = any(key.startswith((RESULTS.prefix, CHECKS.prefix)) and key.split("/")[1] == preset for key in items)
        lessons = worked or Learner(there.storage, preset).progress.done
        if lessons or any(library.listing(preset) for library in there.libraries):
            return items
    return {}


def joined(ours: Items, theirs: Items) -> Items:
    """Merge two sets of stored items. A key that both have is merged as it would be from a backup."""
    both = _holding(theirs | ours)
    backup.restore(theirs, both)
    return dict(both.storage.items)


def is_worth_asking(work: Kept | None) -> bool:
    """Whether there is real work to offer, and not just the unplayed deals that running the cells leaves."""
    return bool(work and (work.shared or any(moves_in(own.get(GAME_KEY, "")) for own in work.widgets.values())))
