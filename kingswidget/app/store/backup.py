"""A backup: all that one browser keeps, as a file for another to take in. web/storage.js writes the same file."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from kingswidget.app.lesson.learner import Learner
from kingswidget.app.maker import stored
from kingswidget.app.shell import last_used
from kingswidget.app.shell.house_rules import OTHERS_KEY, HouseRules, Met
from kingswidget.app.shell.packed import unpack
from kingswidget.app.store.documents import Documents, value_in
from kingswidget.app.store.drafts import CheckWorks, checks_key
from kingswidget.app.store.library import Library
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.companion.rule_files import Stated, stated_in_text
from kingswidget.engine.errors import InputError, keyed
from kingswidget.engine.file_kinds import BACKUP
from kingswidget.engine.files import check_format, parse_json_file, read_json
from kingswidget.engine.presets import alike
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import presets
from kingswidget.teaching.progress import Progress
from kingswidget.teaching.results import Results

KIND = "backup"
FORMAT = 1
FILE_NAME = "kingswidget-backup.json"
BOARD_KEY = "tab/board"
"""A backup leaves it out, as it holds other people's names."""
JOURNALS = "notebook/"
"""Begins the key of a notebook's work that no file could hold. A backup leaves that out too."""

NOT_A_BACKUP = "It does not say that it is one."
NO_ITEMS = "Its list of what was kept is damaged."

_SETTINGS = (
    "options",
    "sound",
    "party",
    *(f"{key}/{preset}" for key in ("check", "only", "pad-players", "pupil") for preset in presets()),
)


@dataclass
class Restored:
    """What came of opening a backup."""

    # By the name of a library's kind.
    added: Counter[str] = field(default_factory=Counter)
    # House rules that became the browser's own, and those that differ from the ones it already had.
    rules: list[RuleSet] = field(default_factory=list)
    rivals: list[RuleSet] = field(default_factory=list)
    # The presets in which the learner is now further on.
    progress: list[str] = field(default_factory=list)
    # The kinds of smaller thing that were taken, each named by the first part of its key.
    settings: set[str] = field(default_factory=set)
    unreadable: int = 0

    @contextmanager
    def counting_faults(self) -> Iterator[None]:
        """One damaged item does not cost the rest."""
        try:
            yield
        except InputError:
            self.unreadable += 1


def is_worth_making(storage: BrowserStorage) -> bool:
    return any(not key.startswith(("tab/", JOURNALS)) and key != last_used.KEY for key in storage.items)


def to_bytes(storage: BrowserStorage) -> bytes:
    items = {key: text for key, text in storage.items.items() if key != BOARD_KEY and not key.startswith(JOURNALS)}
    return json.dumps({"kind": KIND, "format": FORMAT, "items": items}).encode()


def from_bytes(data: bytes, name: str) -> dict[str, str]:
    """The stored texts, by key. Each has a format of its own, which is checked when it is taken in."""
    return parse_json_file(data, name, BACKUP, _read)


def _read(saved: object) -> dict[str, str]:
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise InputError(NOT_A_BACKUP)
    check_format(saved.get("format"), FORMAT)
    items = keyed(KIND, saved, ("kind", "format", "items")).get("items")
    if not isinstance(items, dict) or not all(map(_is_text, items.values())):
        raise InputError(NO_ITEMS)
    return items


def _is_text(item: object) -> bool:
    """JSON can spell half of a character, which could not be sent on to the page."""
    return isinstance(item, str) and not re.search(r"[\ud800-\udfff]", item)


def restore(items: Mapping[str, str], storage: BrowserStorage, house: HouseRules, *libraries: Library[Any]) -> Restored:
    """Add to what the browser has. Nothing of its own is replaced or made to give way."""
    restored = Restored()
    for library in libraries:
        _take_items(items, library, restored)
    for preset in presets():
        if text := items.get(f"rules/{preset}"):
            with restored.counting_faults():
                _take_rules(stated_in_text(text), house, restored)
        for text in (value_in(items.get(f"{OTHERS_KEY}/{preset}"), Met) or Met()).sets[::-1]:
            with restored.counting_faults():
                if not house.has_met((other := stated_in_text(text)).rules):
                    house.set_aside(other)
        if text := items.get(key := checks_key(preset)):
            _take_checks(text, key, storage, restored)
        if (text := items.get(f"course/{preset}")) and f"course/{preset}" not in storage.items:
            with restored.counting_faults():
                storage.put(f"course/{preset}", unpack(text).text)
                restored.settings.add("course")
                if aside := items.get(f"course-aside/{preset}"):
                    read_json(aside)
                    storage.put(f"course-aside/{preset}", aside)
        if text := items.get(f"progress/{preset}"):
            with restored.counting_faults():
                if Learner(storage, preset).take_in(Progress.from_dict(read_json(text))):
                    restored.progress.append(preset)
        if text := items.get(f"results/{preset}"):
            _take_results(text, preset, storage, restored)
        if text := items.get(f"{stored.KEY}/{preset}"):
            _take_draft(text, preset, storage, restored)
    for key in _SETTINGS:
        if key in items and key not in storage.items:
            with restored.counting_faults():
                read_json(items[key])
                storage.put(key, items[key])
                restored.settings.add(key.partition("/")[0])
    return restored


def _take_items(items: Mapping[str, str], library: Library[Any], restored: Restored) -> None:
    """A tab's own copy counts too, as it is all there is of a game that a full browser had no room for."""
    name, wanted = library.kind.name, []
    texts = {text: key for key, text in items.items() if key.startswith((f"{name}/", f"tab/{name}/"))}
    for text in texts.keys() - library.texts().values():
        if not (listed := library.describe("", text)) or not listed.summary:
            restored.unreadable += 1
        elif listed.summary.begun or not texts[text].startswith("tab/"):
            wanted.append((listed.summary.finished, -listed.time, text))
    for *_, text in sorted(wanted):
        library.add(text)
        restored.added[name] += 1


def _take_results(text: str, preset: str, storage: BrowserStorage, restored: Restored) -> None:
    key, documents = f"results/{preset}", Documents(storage)
    before, theirs = storage.items.get(key), value_in(text, Results)
    if not theirs or (before and not value_in(before, Results)):
        restored.unreadable += 1
        return
    documents.open(key, Results).value.take_in(theirs)
    documents.save()
    if storage.items.get(key) != before and preset not in restored.progress:
        restored.progress.append(preset)


def _take_checks(text: str, key: str, storage: BrowserStorage, restored: Restored) -> None:
    documents, theirs = Documents(storage), value_in(text, CheckWorks)
    if not theirs or (key in storage.items and not value_in(storage.items[key], CheckWorks)):
        restored.unreadable += 1
        return
    ours = documents.open(key, CheckWorks).value
    if new := [work for work in theirs.works if not ours.find(work.name)]:
        ours.works += new
        restored.settings.add("check")
    documents.save()


def _take_draft(text: str, preset: str, storage: BrowserStorage, restored: Restored) -> None:
    key, documents, kind = f"{stored.KEY}/{preset}", Documents(storage), stored.CourseDraft
    before, theirs = storage.items.get(key), value_in(text, kind)
    if not theirs or (before and not value_in(before, kind)):
        restored.unreadable += 1
        return
    with restored.counting_faults():
        if documents.open(key, kind).value.take_in(theirs):
            restored.settings.add(stored.KEY)
    documents.save()


def _take_rules(theirs: Stated, house: HouseRules, restored: Restored) -> None:
    rules = theirs.rules
    if not house.has_own(rules.preset):
        house.keep(*theirs)
        restored.rules.append(rules)
    elif not alike(rules, house.ours(rules.preset).rules):
        house.set_aside(theirs)
        restored.rivals.append(rules)
