"""Playing a match: choosing the players, the table, and the coach beside it."""

from kingswidget.app.matches.options import OPTIONS, SOUND
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.play.stored import PlayersDraft
from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = [
    "BACK",
    "FEATURE",
    "ROUND_OVER",
    "TURN_OF",
    "YOUR_TURN",
    "PlayScreen",
    "PlayersDraft",
    "Venue",
    "at_the_table",
    "beside",
    "level_choice",
    "sit_down",
]

with on_first_use(globals()):
    from kingswidget.app.play.players import PlayersScreen, level_choice, receive_game, sit_down
    from kingswidget.app.play.routes import at_the_table, beside, play
    from kingswidget.app.play.screen import BACK, ROUND_OVER, TURN_OF, YOUR_TURN, PlayScreen, Venue


FEATURE = Feature(
    routes=[
        Route(
            "play",
            lambda parts, detail: play(*parts, detail),
            MenuEntry("main", msg("Play"), msg("Against the computer.")),
        ),
        Route("players", lambda parts, _: PlayersScreen(*parts), MenuEntry("more", msg("Choose players"))),
    ],
    stored=[MATCHES, OPTIONS, SOUND],
    files={file_kinds.GAME: lambda parts, name, data: receive_game(parts.nav, parts.setup, name, data)},
)
