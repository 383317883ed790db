"""What surrounds a lesson of any kind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kingswidget.ui.scenes.blocks import Button


class Setting(NamedTuple):
    """Where a lesson was reached from, and so where it leads."""

    status: Sequence[str]
    # The buttons on offer once it is solved, and the one that leaves it.
    onward: Callable[[], list[Button]]
    way_out: Button
    # What to call the seats, if not what a lesson calls them.
    names: Sequence[str] = ()
    # What the quick start's opening offers in its place.
    instead: Sequence[Button] = ()
    # Share, if a link can lead to it.
    tools: Sequence[Button] = ()
