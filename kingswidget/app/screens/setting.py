"""Where a lesson or a question was reached from, and so where it leads."""

from collections.abc import Callable
from typing import NamedTuple

from kingswidget.app.scene import Block, button


class Setting(NamedTuple):
    status: list[str]
    # The buttons on offer once it is solved.
    onward: Callable[[], list[Block]] = list
    # The button that leaves it. A key of "leave" calls `leave`.
    way_out: Block = button("go/learn/map", "Lessons")
    leave: Callable[[], None] = lambda: None
    # What to call the seats, if not what a lesson calls them.
    names: list[str] | None = None
