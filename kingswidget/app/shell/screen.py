"""What every screen has."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from kingswidget.app.matches.match import Match
from kingswidget.engine.game import Game
from kingswidget.ui.scenes.scene import Scene
from kingswidget.ui.sight import Sight

LONGEST_TEXT = 2_000


class Screen(ABC):
    """It holds only what a reload may forget, such as an open sheet. An `InputError` from a control is shown."""

    # The match on show, whose changes the session follows.
    match: Match | None = None

    @abstractmethod
    def scene(self) -> Scene: ...

    def still(self) -> Scene:
        """The scene for a picture, which is kept in a notebook and may be published with it."""
        return self.scene()

    @property
    def moment(self) -> Hashable:
        """Changes whenever a tap that is already on its way could come to mean something else."""
        return None

    def game_on_show(self) -> tuple[Game, Sight | None] | None:
        """If it has a table. A game in play comes with its visitor's sight, as the rest must stay hidden from them."""
        return (self.match.game, None) if self.match else None
