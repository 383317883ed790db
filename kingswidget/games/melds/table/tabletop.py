"""The table of the meld games, as the rest of the product sees it."""

from pathlib import Path

from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui.tabletop import Tabletop

with on_first_use(globals()):
    from kingswidget.games.melds.table import diagram, layout, places

TABLETOP = Tabletop(
    name="melds",
    layout=lambda: layout.MeldLayout,
    folder=Path(__file__).parent,
    places=lambda rules: places.MeldPlaces(rules),
    diagram=lambda language: diagram.MeldDiagram(language),
    wide=True,
)
