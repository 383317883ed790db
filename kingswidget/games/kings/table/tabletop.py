"""The table of Kings in the Corner, as the rest of the product sees it."""

from pathlib import Path

from kingswidget.games.kings.table.diagram import KingsDiagram
from kingswidget.games.kings.table.layout import KingsLayout
from kingswidget.games.kings.table.places import KingsPlaces
from kingswidget.ui.tabletop import Tabletop

TABLETOP = Tabletop(layout=KingsLayout, folder=Path(__file__).parent, places=KingsPlaces, diagram=KingsDiagram())
