"""What surrounds a lesson of any kind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import Language, Words


class Setting(NamedTuple):
    """Where a lesson was reached from, and so where it leads."""

    status: Sequence[Words]
    # `onward` gives the buttons to show once the lesson is solved, and `way_out` leaves it at any time.
    onward: Callable[[], list[Button]]
    way_out: Button
    language: Language
    # Names for the seats. If this is empty, the usual names for a lesson are used.
    names: Sequence[Words] = ()
    # Buttons on the quick start's opening sheet that let the learner skip it.
    instead: Sequence[Button] = ()
    # The Share button, if a link can lead to this lesson.
    tools: Sequence[Button] = ()
