"""The rule book, with its examples and its search."""

from kingswidget.app.rulebook.screen import RulebookScreen
from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.words import msg

__all__ = ["FEATURE"]


FEATURE = Feature(routes=[Route("rules", lambda parts, _: RulebookScreen(*parts), MenuEntry("more", msg("Rules")))])
