"""A learner's progress in one game, kept in the browser."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from kingswidget.app.visit import Visit
from kingswidget.engine.errors import InputError
from kingswidget.teaching.progress import Progress

DAMAGED = "The saved progress is damaged. Erase it to start again."


class Learner:
    """Reads the shelf afresh each time, because another tab may have written to it."""

    def __init__(self, visit: Visit) -> None:
        self._shelf = visit.shelf
        self._key = f"progress/{visit.rules.preset}"
        self._tries_key = f"tab/tries/{visit.rules.preset}"
        # Why the saved progress cannot be read. It is then left as it is, until the learner erases it.
        self.problem = ""

    @property
    def progress(self) -> Progress:
        self.problem = ""
        try:
            if self._key in self._shelf.items:
                return Progress.from_dict(json.loads(self._shelf.items[self._key]))
        except InputError as error:
            self.problem = str(error)
        except (ValueError, RecursionError):
            self.problem = DAMAGED
        return Progress()

    @contextmanager
    def recording(self) -> Iterator[Progress]:
        progress = self.progress
        yield progress
        if not self.problem:
            self._shelf.put(self._key, json.dumps(progress.to_dict()))

    @property
    def tries(self) -> int:
        """How many checks this tab has begun. It outlasts a reload, or running a cell again."""
        tries = self._shelf.items.get(self._tries_key, "")
        return int(tries) if tries.isdecimal() and len(tries) < 9 else 0

    def count_try(self, number: int) -> None:
        self._shelf.put(self._tries_key, str(number))

    def erase(self) -> None:
        self._shelf.erase(self._tries_key)
        self._shelf.erase(self._key)
