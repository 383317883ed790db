"""The table, as a widget."""

from collections.abc import Sequence
from typing import Any

from kingswidget.app import sessions
from kingswidget.app.match import Match
from kingswidget.app.seating import Seating
from kingswidget.app.state.drafts import Options
from kingswidget.app.table.options import PACES
from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.widgets.host import Host


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"This needs a game, such as Game(KingsInTheCorner()), not {shown(game)}.")
    return game


class Table(Host):
    """A game to play by hand, with every step explained. It follows moves made with `game.play()` too.

    `players` has a name or a bot for each seat. Left out, they are those that a loaded game was saved with, or
    else you have seat 0 and bots have the rest.
    `pace` is how fast bots move: "slow", "normal", "fast", or "step" to wait for a tap.
    `show_places` lights the places where a picked card fits. `open_hands` drops the cover between people's turns.
    """

    def __init__(
        self,
        game: Game,
        players: Sequence[str | Bot] | None = None,
        *,
        pace: str = "normal",
        show_places: bool = False,
        open_hands: bool = False,
        **kwargs: Any,
    ) -> None:
        seats, saved = checked_game(game).rules.players, record_of(game).players
        if players is not None:
            seating = Seating.given(players, seats)
        else:
            seating = Seating.saved(saved, seats) if saved else Seating.alone(seats)
        options = Options(one_of("pace", pace, list(PACES)), bool(show_places), bool(open_hands))
        self._match = Match(game, seating)
        super().__init__(sessions.table(self._match, options), kwargs)

    @property
    def game(self) -> Game:
        """The game on the table. "Play again" puts a new one here, and leaves the old one as it was."""
        return self._match.game
