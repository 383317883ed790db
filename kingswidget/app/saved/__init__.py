"""The list of saved games and score pads."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui import labels

__all__ = ["FEATURE", "newest"]

with on_first_use(globals()):
    from kingswidget.app.saved.screen import KeptScreen, newest


FEATURE = Feature(
    routes=[Route("kept", lambda parts, _: KeptScreen(*parts), MenuEntry("more", labels.SAVED_GAMES_AND_SCORE_PADS))]
)
