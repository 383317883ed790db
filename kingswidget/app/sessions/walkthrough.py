"""A walkthrough that stands alone, as in a notebook."""

from collections.abc import Mapping, Sequence

from kingswidget.app import maker
from kingswidget.app.features import FEATURES
from kingswidget.app.shell.feature import Feature, Route
from kingswidget.app.shell.session import Session
from kingswidget.app.watch import WalkthroughScreen, Watching, walk_through
from kingswidget.engine.game import Game
from kingswidget.words import Words


class WalkthroughSession(Session):
    """A walkthrough of a copy of the game, so later moves do not change it."""

    def __init__(self, game: Game, names: Sequence[Words], comments: Mapping[int, str], watching: Watching) -> None:
        game, self.watching, self.last_step = game.copy(), watching, len(game.history)
        self._game, self._names, self._comments = game, names, comments
        own = Feature(routes=[Route("watch", lambda *_: self._walk())])
        super().__init__(FEATURES.only(own, maker.FEATURE), game.rules, "watch", keeps=False)

    def _walk(self) -> WalkthroughScreen:
        return walk_through(self.nav, self.platform, self._game, self._names, self.watching, self._comments)

    def go_to(self, step: int) -> None:
        self.watching.step = step
        if isinstance(self.screen, WalkthroughScreen):
            self.screen.go_to(step)

    def exported(self) -> str:
        """The walkthrough as a web page. A fresh screen is used, since the visitor may be in the lesson maker."""
        return self._walk().exported()
