"""The table of Kings in the Corner, as the rest of the product sees it."""

from pathlib import Path

from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui.tabletop import Tabletop

with on_first_use(globals()):
    from kingswidget.games.kings.table import diagram, layout, places

TABLETOP = Tabletop(
    name="kings",
    layout=lambda: layout.KingsLayout,
    folder=Path(__file__).parent,
    places=lambda rules: places.KingsPlaces(rules),
    diagram=lambda language: diagram.KingsDiagram(language),
)
