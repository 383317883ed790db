"""The plain table, as the rest of the product sees it."""

from pathlib import Path

from kingswidget.ui.plain.layout import PlainLayout
from kingswidget.ui.tabletop import Tabletop

PLAIN = Tabletop(layout=PlainLayout, folder=Path(__file__).parent)
