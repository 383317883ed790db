"""A table layout for each game: where its cards lie, and which move a few taps stand for."""

from kingswidget.widgets.layouts.kings import KingsLayout
from kingswidget.widgets.layouts.layout import Layout

LAYOUTS: dict[str, type[Layout]] = {"kings": KingsLayout}
