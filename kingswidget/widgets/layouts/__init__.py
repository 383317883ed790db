"""A table layout for each game: where its cards lie, and which move a few taps stand for."""

from kingswidget.widgets.layouts.kings import KingsLayout
from kingswidget.widgets.layouts.layout import Layout
from kingswidget.widgets.layouts.melds import MeldLayout

LAYOUTS: dict[str, type[Layout]] = {"kings": KingsLayout, "canasta": MeldLayout, "hand-knee-foot": MeldLayout}
