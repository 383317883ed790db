"""The sessions that hosts offer: the whole app, and each part of it that can stand alone."""

from collections.abc import Mapping, Sequence
from functools import partial

from kingswidget.app.sessions.routes import or_the_maker, route
from kingswidget.app.shell import address
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.packed import Packed
from kingswidget.app.shell.session import Session
from kingswidget.app.store.drafts import Watching
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.app.watch.walkthrough import WalkthroughScreen, walk_through
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named


def whole_app(default_query: str = "", served: Packed | None = None) -> Session:
    """`default_query` serves a visitor whose address says nothing. It may name the `served` course by its id."""

    def begin(storage: BrowserStorage, where: str | None) -> Context:
        context = Context(storage, preset_named(address.FIRST_GAME).rules(), "home", whole_app=True)
        if where is not None:
            address.arrive_at(context, where, default_query, served)
        return context

    return Session(begin, route)


def reference(rules: RuleSet, path: str) -> Session:
    """The referee or the rule book."""
    return Session(lambda storage, _: Context(storage, rules, path), route, keeps=False)


class WalkthroughSession(Session):
    """Of the game as it stands now."""

    def __init__(self, game: Game, names: Sequence[str], comments: Mapping[int, str], watching: Watching) -> None:
        game, self.watching, self.last_step = game.copy(), watching, len(game.history)
        self._walk = partial(walk_through, game=game, names=names, watching=watching, comments=comments)
        super().__init__(
            lambda storage, _: Context(storage, game.rules, "watch"), or_the_maker(self._walk), keeps=False
        )

    def go_to(self, step: int) -> None:
        self.watching.step = step
        if isinstance(self.screen, WalkthroughScreen):
            self.screen.go_to(step)

    def exported(self) -> str:
        """Even while the visitor is away in the maker."""
        return self._walk(self.context).exported()
