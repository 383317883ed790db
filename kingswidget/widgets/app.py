"""The whole page, as a widget."""

import gc
from typing import Any

from kingswidget import web
from kingswidget.hosting import served_app
from kingswidget.widgets.host import Host


class App(Host):
    """Choose a game, then learn it, play it, keep its score or ask its referee. It follows the page's address."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(served_app(), kwargs)


def warm_up() -> None:
    """Load what any first page needs, in a kernel that has no visitor yet. The session made here is thrown away."""
    served_app().start(lambda _: None)
    web.widget_assets()
    # What is loaded by now stays, and searching it all for garbage would hold up a tap now and then.
    gc.collect()
    gc.freeze()
