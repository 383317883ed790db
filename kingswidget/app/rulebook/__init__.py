"""The rule book, with its examples and its search."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE"]

with on_first_use(globals()):
    from kingswidget.app.rulebook.screen import RulebookScreen


FEATURE = Feature(routes=[Route("rules", lambda parts, _: RulebookScreen(*parts), MenuEntry("more", msg("Rules")))])
