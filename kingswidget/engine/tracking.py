"""How far a slow loop has got. A host shows that on its page, and anywhere else it is a tqdm bar."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from kingswidget.words import Words

T = TypeVar("T")

PATIENCE, BETWEEN_REPORTS = 1.0, 0.1
"""The seconds before a loop is first reported, and between its reports."""


class Status(NamedTuple):
    label: Words
    done: int
    total: int


Report = Callable[[Status | None], object]
"""Is given None when a loop that it has heard of ends."""

REPORT: ContextVar[Report | None] = ContextVar("report", default=None)


@contextmanager
def reporting_to(report: Report) -> Iterator[None]:
    token = REPORT.set(report)
    try:
        yield
    finally:
        REPORT.reset(token)


def tracked(items: Collection[T], label: Words) -> Iterator[T]:
    """Yield the items. If the loop over them turns out to be slow, report how far it has got."""
    report, due, reported = REPORT.get() or _Bar(), monotonic() + PATIENCE, False
    try:
        for done, item in enumerate(items):
            if (now := monotonic()) >= due:
                due, reported = now + BETWEEN_REPORTS, True
                report(Status(label, done, len(items)))
            yield item
    finally:
        if reported:
            report(None)


class _Bar:
    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, status: Status | None) -> None:
        # The site has neither a terminal nor tqdm.
        if sys.platform == "emscripten":
            return
        if status is None:
            self._bar.close()
        elif self._bar is None:
            # Import it late, since that takes longer than most loops do, and by name, so that no site carries it.
            tqdm = import_module("tqdm.auto").tqdm
            # With disable=None there is no bar in a log file.
            self._bar = tqdm(desc=str(status.label), initial=status.done, total=status.total, leave=False, disable=None)
        else:
            self._bar.update(status.done - self._bar.n)
