"""What every screen has."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from kingswidget.app.matches.match import Match
from kingswidget.engine.game import Game
from kingswidget.ui.scenes.scene import Scene
from kingswidget.ui.sight import Sight

LONGEST_TEXT = 2_000


class Screen(ABC):
    """A screen holds only what a reload may forget, such as an open sheet. A control's `InputError` is shown."""

    # The match on show, whose changes the session follows.
    match: Match | None = None

    @abstractmethod
    def scene(self) -> Scene: ...

    def still(self) -> Scene:
        """The scene to draw as a static picture, which is saved in a notebook and may be published with it."""
        return self.scene()

    @property
    def moment(self) -> Hashable:
        """A value that changes when the controls change meaning. Taps sent before that change are then dropped."""
        return None

    def game_on_show(self) -> tuple[Game, Sight | None] | None:
        """The game at this screen's table, if any. A game in play comes with a `Sight`, to keep hidden cards hidden."""
        return (self.match.game, None) if self.match else None
