"""The referee, who answers a question about a few real cards."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Route, has_companion
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE"]

with on_first_use(globals()):
    from kingswidget.app.referee.screens import ask


FEATURE = Feature(
    routes=[
        Route(
            "ask",
            lambda parts, detail: ask(parts.nav, parts.setup, detail),
            MenuEntry("real cards", msg("Ask the referee")),
            suits=has_companion,
        )
    ]
)
