"""The table of the meld games, as the rest of the product sees it."""

from pathlib import Path

from kingswidget.games.melds.table.diagram import MeldDiagram
from kingswidget.games.melds.table.layout import MeldLayout
from kingswidget.games.melds.table.places import MeldPlaces
from kingswidget.ui.tabletop import Tabletop

TABLETOP = Tabletop(
    layout=MeldLayout, folder=Path(__file__).parent, places=MeldPlaces, diagram=MeldDiagram(), wide=True
)
