"""What the screens of one widget share, and how they get from one to another."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kingswidget.app.scene import Block, button
from kingswidget.app.seating import Seating
from kingswidget.app.storage import BrowserStorage
from kingswidget.engine.rules import RuleSet

if TYPE_CHECKING:
    from kingswidget.app.screens.screen import Screen


@dataclass
class Options:
    pace: str = "normal"
    show_places: bool = False
    open_hands: bool = False
    remind: bool = True


@dataclass
class Visit:
    rules: RuleSet
    shelf: BrowserStorage
    # To the page.
    send: Callable[..., None]
    redraw: Callable[[], None]
    # Makes the screen for a path such as "learn/lesson/first-card".
    route: Callable[["Visit", str], "Screen"]
    # Only the App has a menu. A widget of its own keeps to its own part.
    whole_app: bool = False
    path: str = ""
    screen: "Screen | None" = None
    # What was wrong with the last thing that was asked for. It shows until the next tap.
    problem: str = ""
    # Who last sat at the table.
    seating: Seating | None = None
    seed: int | None = None
    # A rule set that the learner can already play by, so that the course keeps to the differences.
    known: RuleSet | None = None
    # The ids of the lessons that a teacher has chosen, if not the whole course.
    only: frozenset[str] | None = None
    options: Options = field(default_factory=Options)

    def show(self, screen: "Screen") -> None:
        if self.screen:
            self.screen.close()
        self.screen = screen
        screen.open()
        self.redraw()

    def download(self, name: str, data: bytes) -> None:
        self.send({"download": name}, data)

    def print(self, html: str) -> None:
        self.send({"print": html})

    def go(self, path: str) -> None:
        self.path = path
        self.show(self.route(self, path))

    def menu(self, label: str = "Menu") -> list[Block]:
        """The button that leads back to the menu, if there is one."""
        return [button("go/menu", label)] if self.whole_app else []
