"""The score pad, for a match with real cards."""

from kingswidget.app.pad.stored import LAST_PLAYERS, PADS, WORDING, is_begun
from kingswidget.app.shell.feature import Feature, MenuEntry, Route, has_companion
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE", "PADS", "WORDING", "carry_on_pad", "is_begun", "open_pad", "pad_on_show", "take_up"]

with on_first_use(globals()):
    from kingswidget.app.pad.routes import keep_score, pad_on_show
    from kingswidget.app.pad.totals import open_pad, receive_pad, take_up
    from kingswidget.app.pad.under_way import carry_on_pad


FEATURE = Feature(
    routes=[
        Route(
            "score",
            lambda parts, detail: keep_score(*parts, detail),
            MenuEntry("real cards", msg("Keep score")),
            suits=has_companion,
        )
    ],
    stored=[PADS, LAST_PLAYERS],
    files={file_kinds.PAD: lambda parts, name, data: receive_pad(parts.nav, parts.setup, name, data)},
)
