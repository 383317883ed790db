"""Where a visitor is, and what stands over the screen there."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeVar

from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button, Sheet
from kingswidget.words import Words

T = TypeVar("T")


class Navigation:
    def __init__(self, path: str, routes: Collection[str] = (), *, tapped: bool = True) -> None:
        # A screen is made from only this path, such as "learn/lesson/first-card", and the stored state.
        self.path = path
        self._routes = routes
        # Whether the path has changed since its screen was made.
        self.moved = True
        # Whether a tap led here, and not a reload or Back.
        self.tapped = tapped
        # An error message and a success message to show above the screen. The next tap clears both.
        self.problem: Words = ""
        # News that is slow to work out can be a function, which is called only if that news comes to be shown.
        self.news: Words | Callable[[], Words] = ""
        # A sheet that takes the place of the screen's own, until it is closed or the path changes.
        self.sheet: Callable[[], Sheet] | None = None
        self._relied_on: list[tuple[Callable[[], object], object]] = []

    def go(self, path: str, *, tapped: bool = True) -> None:
        self.path, self.moved, self.tapped = path, True, tapped
        self._relied_on, self.sheet = [], None

    def link(self, path: str, label: Words, style: str = "", detail: Words = "") -> Button:
        return Button(f"go/{path}", label, partial(self.go, path), style, detail=detail)

    def reaches(self, path: str) -> bool:
        """Whether this session has the screen at `path`. The whole app has every screen, and a widget only some."""
        return path.partition("/")[0] in self._routes

    def way_to(self, path: str, label: Words) -> list[Button]:
        """A link, if this visitor has the screen that it leads to."""
        return [self.link(path, label)] if self.reaches(path) else []

    def menu(self, label: Words = labels.MENU) -> list[Button]:
        return self.way_to("menu", label)

    def show_sheet(self, sheet: Callable[[], Sheet] | None) -> None:
        self.sheet = sheet

    def close_sheet(self) -> None:
        self.sheet = None

    def warn(self, problem: Words) -> None:
        """Show a problem, unless an earlier one is still on show."""
        self.problem = self.problem or problem

    def dismiss(self) -> None:
        self.problem = self.news = ""

    def rely_on(self, read: Callable[[], T]) -> T:
        """Read something that a screen is made from. If another tab changes it, the screen is made again."""
        self._relied_on.append((read, value := read()))
        return value

    def refresh(self) -> None:
        if any(read() != was for read, was in self._relied_on):
            self.go(self.path, tapped=False)
