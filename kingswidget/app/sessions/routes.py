"""Which screen a path such as "learn/lesson/first-card" leads to."""

from collections.abc import Callable

from kingswidget.app.classroom.board import class_board
from kingswidget.app.classroom.choosing import SendScreen
from kingswidget.app.classroom.teach import TeachScreen
from kingswidget.app.home.screens import HomeScreen, MenuScreen
from kingswidget.app.house.form import HouseScreen
from kingswidget.app.house.which_rules import WhichRulesScreen, rival_of
from kingswidget.app.learn.routes import learn
from kingswidget.app.pad.routes import keep_score
from kingswidget.app.party.screen import PartyScreen
from kingswidget.app.play.players import PlayersScreen
from kingswidget.app.play.routes import play
from kingswidget.app.referee.screens import ask
from kingswidget.app.rulebook.screen import RulebookScreen
from kingswidget.app.saved.screen import KeptScreen
from kingswidget.app.share.together import NoRoomsScreen
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.watch.walkthrough import watch_a_round
from kingswidget.engine.errors import InputError


def _make(context: Context, detail: list[str]) -> Screen:
    # The maker stays off the page's start-up path.
    from kingswidget.app.maker.routes import make

    return make(context, detail)


_WITH_DETAIL: dict[str, Callable[[Context, list[str]], Screen]] = {
    "learn": learn,
    "play": play,
    "score": keep_score,
    "ask": ask,
    "make": _make,
}
_PLAIN: dict[str, Callable[[Context], Screen]] = {
    "home": HomeScreen,
    "kept": KeptScreen,
    "players": PlayersScreen,
    "watch": watch_a_round,
    "rules": RulebookScreen,
    "house": HouseScreen,
    "party": PartyScreen,
    "board": class_board,
    "send": SendScreen,
    "teach": TeachScreen,
    "together": NoRoomsScreen,
}


def route(context: Context) -> Screen:
    name, *detail = context.path.split("/")
    if rival := context.rely_on(lambda: rival_of(context) if context.rival and context.rival.pressing else None):
        return WhichRulesScreen(context, rival.stated)
    try:
        return _WITH_DETAIL[name](context, detail) if name in _WITH_DETAIL else _PLAIN.get(name, MenuScreen)(context)
    except InputError as error:
        if not context.whole_app:
            raise
        context.path, context.problem = "menu", str(error)
        return MenuScreen(context)


def or_the_maker(own: Callable[[Context], Screen]) -> Callable[[Context], Screen]:
    """For a session with one screen of its own. Any table leads to "Make a lesson", and back."""
    return lambda context: route(context) if context.path.startswith("make") else own(context)
