"""A table layout for each game: where its cards lie, and which move a few taps stand for."""

from kingswidget.app.layouts.kings import KingsLayout
from kingswidget.app.layouts.layout import Layout
from kingswidget.app.layouts.melds import MeldLayout

LAYOUTS: dict[str, type[Layout]] = {"kings": KingsLayout, "canasta": MeldLayout, "hand-knee-foot": MeldLayout}
