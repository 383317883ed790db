"""All that shows a game: on the screen, in the lesson maker and on paper."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kingswidget.engine.on_demand import OnDemand
from kingswidget.ui.layout import Layout

if TYPE_CHECKING:
    from kingswidget.ui.places import Places
    from kingswidget.ui.printing.worksheet.diagram import Diagram
    from kingswidget.words import Language


@dataclass(frozen=True, kw_only=True, eq=False)
class Tabletop:
    """What a `GameSpec`'s `table` returns. Several games may share one.

    A page gets the code of every game's table, so the parts in Python can be functions, which put off their imports.
    """

    # The felt that it draws also makes the still picture.
    layout: OnDemand[type[Layout[Any]]] = OnDemand()  # noqa: RUF009 - it is a descriptor
    # The layout's name. Given here too, it lets a page be put together with no layout loaded.
    name: str = ""
    # Every style sheet and module in it goes to the page. The module with the layout's name exports `draw`.
    folder: Path
    # Without places, the lesson maker cannot lay out a position. Without a diagram, there are no worksheets.
    places: "Callable[[Any], Places] | None" = None
    diagram: "Callable[[Language], Diagram[Any]] | None" = None
    # Its still picture cannot be read at a phone's width, so a page scrolls it sideways.
    wide: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.name or self.layout.name)
