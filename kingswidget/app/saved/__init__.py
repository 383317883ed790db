"""The list of saved games and score pads."""

from kingswidget.app.saved.screen import TITLE, KeptScreen, newest
from kingswidget.app.shell.feature import Feature, MenuEntry, Route

__all__ = ["FEATURE", "newest"]


FEATURE = Feature(routes=[Route("kept", lambda parts, _: KeptScreen(*parts), MenuEntry("more", TITLE))])
