"""The whole page, as a widget."""

from typing import Any

from kingswidget.hosting import served_app
from kingswidget.widgets.host import Host


class App(Host):
    """Choose a game, then learn it, play it, keep its score or ask its referee. It follows the page's address."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(served_app(), kwargs)
