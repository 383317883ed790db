"""The table, as a widget."""

from collections.abc import Sequence
from typing import Any

from kingswidget.app.screens.coached import CoachedScreen
from kingswidget.app.screens.table import PACES
from kingswidget.app.seating import Seating
from kingswidget.app.session import Session
from kingswidget.app.visit import Options
from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.game import Game
from kingswidget.widgets.host import Host


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise InputError(f"This needs a game, such as Game(KingsInTheCorner()), not {shown(game)}.")
    return game


class Table(Host):
    """A game to play by hand, with every step explained. It follows moves made with `game.play()` too.

    `players` has a name or a bot for each seat. Left out, you have seat 0 and bots have the rest.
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
        self._seating = Seating(players, checked_game(game).rules.players)
        options = Options(one_of("pace", pace, list(PACES)), bool(show_places), bool(open_hands))
        session = Session(game.rules, keeps=False)
        self._visit = session.visit
        self._visit.options = options
        self._lay(game)
        super().__init__(session, kwargs)

    @property
    def game(self) -> Game:
        """The game on the table. "Play again" puts a new one here, and leaves the old one as it was."""
        return self._game

    def _lay(self, game: Game) -> None:
        self._game = game
        self._visit.show(CoachedScreen(self._visit, game, self._seating, lambda: self._lay(Game(game.rules))))
