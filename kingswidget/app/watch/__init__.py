"""Walkthroughs: stepping through a round, and saving it as a web page."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE", "FRONT_END", "WalkthroughScreen", "Watching", "checked_comments", "script_json", "walk_through"]

with on_first_use(globals()):
    from kingswidget.app.watch.export.document import FRONT_END, script_json
    from kingswidget.app.watch.playback import checked_comments
    from kingswidget.app.watch.walkthrough import WalkthroughScreen, Watching, walk_through, watch_a_round


FEATURE = Feature(
    routes=[Route("watch", lambda parts, _: watch_a_round(*parts), MenuEntry("more", msg("Watch a round")))]
)
