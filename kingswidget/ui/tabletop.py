"""All that shows a game: on the screen, in the lesson maker and on paper."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kingswidget.ui.layout import Layout
from kingswidget.ui.places import Places

if TYPE_CHECKING:
    from kingswidget.ui.printing.worksheet.diagram import Diagram


@dataclass(frozen=True, kw_only=True)
class Tabletop:
    """What a `GameSpec`'s `table` returns. Several games may share one."""

    # The felt that it draws also makes the still picture.
    layout: type[Layout[Any]]
    # Every style sheet and module in it goes to the page. The module with the layout's name exports `draw`.
    folder: Path
    # Without places, the lesson maker cannot lay out a position. Without a diagram, there are no worksheets.
    places: Callable[[Any], Places] | None = None
    diagram: "Diagram[Any] | None" = None
    # Its still picture cannot be read at a phone's width, so a page scrolls it sideways.
    wide: bool = False
