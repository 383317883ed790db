"""Work that was kept outside the notebook, and may be its pupil's: it is offered, and never taken unasked."""

from collections.abc import Mapping
from typing import NamedTuple

from kingswidget.app.lesson.learner import Learner
from kingswidget.app.shell.context import Context
from kingswidget.app.store import backup
from kingswidget.app.store.storage import HostStorage
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.saves import moves_in
from kingswidget.engine.spec import presets
from kingswidget.teaching.notebooks import GAME_KEY, Items, Kept

YES, NO = "Yes, bring it in", "No"
UNDER_THIS_NAME = "This computer has earlier work from a notebook of this name. Is it yours?"


class InBrowser(NamedTuple):
    """A kind of work that a page keeps in the browser."""

    name: str
    prefixes: tuple[str, ...]
    question: str


LESSONS = InBrowser(
    "lessons",
    ("progress/", "results/", "check/", "pupil/", "game/"),
    "This browser has earlier work on lessons. Is it yours?",
)
PADS = InBrowser("pads", ("pad/",), "This browser has earlier work on score pads. Is it yours?")
BY_WIDGET = {"Tutorial": (LESSONS,), "ScorePad": (PADS,), "App": (LESSONS, PADS)}


def _holding(items: Mapping[str, str], rules: RuleSet) -> Context:
    storage = HostStorage(lambda _: True)
    storage.hold(items)
    return Context(storage, rules, "")


def found(kind: InBrowser, stored: Mapping[object, object], widget: Context) -> Items:
    """All of its kind that the browser has, if any of that is for this widget's game."""
    items = {key: text for key, text in stored.items() if isinstance(key, str) and isinstance(text, str)}
    items = {key: text for key, text in items.items() if key.startswith(kind.prefixes)}
    there = _holding(items, widget.rules)
    for preset in presets() if widget.whole_app else [widget.rules.preset]:
        # Any table notes the rules that were broken at it, which is too little to ask about.
        worked = any(key.startswith(("results/", "check/")) and key.split("/")[1] == preset for key in items)
        lessons = worked or Learner(there.storage, preset).progress.done
        if lessons or there.pads.listing(preset) or there.games.listing(preset):
            return items
    return {}


def joined(ours: Items, theirs: Items, rules: RuleSet) -> Items:
    """What only one has comes whole, and what both have is added up as a backup's would be."""
    both = _holding(theirs | ours, rules)
    backup.restore(theirs, both.storage, both.house, both.games, both.pads)
    return dict(both.storage.items)


def is_worth_asking(work: Kept | None) -> bool:
    """Running the cells, and no more, leaves only deals that nobody has played."""
    return bool(work and (work.shared or any(moves_in(own.get(GAME_KEY, "")) for own in work.widgets.values())))
