"""A learner's progress in one game, kept in the browser."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.items import Incoming, StoredItem, merging
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import read_json
from kingswidget.teaching.progress import Progress
from kingswidget.teaching.results import Results
from kingswidget.words import Words, msg

DAMAGED = msg("The saved progress is damaged. Erase it to start again.")


class Learner:
    """One game's stored progress. It is read afresh at each use, because another tab may have changed it."""

    def __init__(self, storage: BrowserStorage, preset: str) -> None:
        self._storage = storage
        self._key = PROGRESS.key(preset)
        self._tries_key = f"tab/tries/{preset}"

    @property
    def progress(self) -> Progress:
        return self._read()[0]

    @property
    def problem(self) -> Words:
        """Why the saved progress cannot be read. It is then left as it is, until the learner erases it."""
        return self._read()[1]

    def _read(self) -> tuple[Progress, Words]:
        text = self._storage.items.get(self._key)
        try:
            return Progress() if text is None else Progress.from_dict(json.loads(text)), ""
        except InputError as error:
            return Progress(), error.words
        except (ValueError, RecursionError):
            return Progress(), DAMAGED

    @contextmanager
    def recording(self) -> Iterator[Progress]:
        progress, problem = self._read()
        yield progress
        if not problem:
            self._storage.put(self._key, json.dumps(progress.to_dict()))

    def take_in(self, other: Progress) -> None:
        """Merge in the progress from another browser."""
        ours, problem = self._read()
        if problem:
            raise InputError(problem)
        both = Progress(ours.done | other.done, ours.unaided | other.unaided, ours.broken or other.broken)
        if both != ours:
            # `from_dict` checks the size limits, which the merged progress may exceed.
            self._storage.put(self._key, json.dumps(Progress.from_dict(both.to_dict()).to_dict()))

    def slip(self, rule_id: str) -> None:
        with self.recording() as progress:
            progress.slip(rule_id)

    @property
    def tries(self) -> int:
        """How many checks this tab began under storage format 1, which stored only their number."""
        tries = self._storage.items.get(self._tries_key, "")
        return int(tries) if tries.isdecimal() and len(tries) < 9 else 0

    def erase(self) -> None:
        self._storage.erase(self._tries_key)
        self._storage.erase(self._key)


def learner_in(setup: Setup) -> Learner:
    return Learner(setup.store.storage, setup.rules.preset)


def _restore(incoming: Incoming) -> None:
    Learner(incoming.storage, incoming.preset).take_in(Progress.from_dict(read_json(incoming.text)))


PROGRESS = StoredItem("progress/{preset}", str, msg("lessons in {game}"), restore=_restore, is_work=True)
RESULTS = StoredItem("results/{preset}", Results, PROGRESS.called, restore=merging(Results.take_in), is_work=True)
