"""The referee, who answers a question about a few real cards."""

from kingswidget.app.referee.screens import ask
from kingswidget.app.shell.feature import Feature, MenuEntry, Route, has_companion

__all__ = ["FEATURE"]


FEATURE = Feature(
    routes=[
        Route(
            "ask",
            lambda parts, detail: ask(parts.nav, parts.setup, detail),
            MenuEntry("real cards", "Ask the referee"),
            suits=has_companion,
        )
    ]
)
