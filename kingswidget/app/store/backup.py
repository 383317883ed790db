"""A backup: all that one browser keeps, as a file for another to take in. web/storage.js writes the same file."""

import json
import re
from collections.abc import Mapping
from typing import Any

from kingswidget.app.store.items import Incoming, Restored
from kingswidget.app.store.library import Library
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.app.store.store import Store
from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, keyed
from kingswidget.engine.file_kinds import BACKUP
from kingswidget.engine.files import check_format, parse_json_file
from kingswidget.engine.spec import presets
from kingswidget.engine.tracking import tracked
from kingswidget.words import msg

KIND = "backup"
FORMAT = 1
FILE_NAME = "kingswidget-backup.json"
BOARD_KEY = "tab/board"
"""The key of the class board. A backup leaves it out, because it holds other people's names."""
JOURNALS = "notebook/"
"""The prefix of the keys for notebook work that no file could hold. A backup leaves these out too."""

RESTORING = msg("Opening the backup…")
NOT_A_BACKUP = msg("It does not say that it is one.")
NO_ITEMS = msg("Its list of what was kept is damaged.")


def is_worth_making(store: Store) -> bool:
    not_missed = ("tab/", JOURNALS, *(item.prefix for item in store.items if not item.restore))
    return any(not key.startswith(not_missed) for key in store.storage.items)


def has_work(items: Mapping[str, str], store: Store) -> bool:
    """Whether `items` holds any work, and not just settings."""
    work = (*(library.type.prefix for library in store.libraries), *(it.prefix for it in store.items if it.is_work))
    return any(key.startswith(work) for key in items)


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
    items = keyed(nouns.BACKUP, saved, ("kind", "format", "items")).get("items")
    if not isinstance(items, dict) or not all(map(_is_text, items.values())):
        raise InputError(NO_ITEMS)
    return items


def _is_text(item: object) -> bool:
    """Whether this is valid text. JSON can hold a lone surrogate, which could not be sent on to the page."""
    return isinstance(item, str) and not re.search(r"[\ud800-\udfff]", item)


def restore(items: Mapping[str, str], store: Store) -> Restored:
    """Add a backup's items to the storage, without replacing anything that the browser already has."""
    restored, ours = Restored(), store.storage.items
    for library in store.libraries:
        _take_items(items, library, restored)
    for item in store.items:
        # An item that has one key for all the presets is restored once.
        for key, preset in {item.key(name): preset for name, preset in presets().items()}.items():
            before = ours.get(key)
            if item.restore and items.get(key):
                with restored.counting_faults():
                    item.restore(Incoming(item, preset.name, items, store.storage, restored))
            if ours.get(key) != before and item.called:
                restored.changed.append(item.called(game=preset.title))
    store.documents.refresh()
    return restored


def _take_items(items: Mapping[str, str], library: Library[Any], restored: Restored) -> None:
    """Add a backup's games or pads. Include a tab's own copies, which are the only ones if the browser was full."""
    name, wanted = library.type.name, []
    texts = {text: key for key, text in items.items() if key.startswith((f"{name}/", f"tab/{name}/"))}
    for text in tracked(texts.keys() - library.texts().values(), RESTORING):
        if not (listed := library.describe("", text)) or not listed.summary:
            restored.unreadable += 1
        elif listed.summary.begun or not texts[text].startswith("tab/"):
            wanted.append((listed.summary.finished, -listed.time, text))
    for *_, text in sorted(wanted):
        library.add(text)
        restored.added[library.type.called] += 1
