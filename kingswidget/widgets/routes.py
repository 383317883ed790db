"""Which screen a path such as "learn/lesson/first-card" leads to."""

from kingswidget.widgets.screens.course import learn
from kingswidget.widgets.screens.home import HomeScreen, MenuScreen
from kingswidget.widgets.screens.house import HouseScreen
from kingswidget.widgets.screens.match import play
from kingswidget.widgets.screens.pad import score
from kingswidget.widgets.screens.party import PartyScreen
from kingswidget.widgets.screens.players import PlayersScreen
from kingswidget.widgets.screens.referee import ask
from kingswidget.widgets.screens.rulebook import RulebookScreen
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.screens.walkthrough import watch_a_round
from kingswidget.widgets.visit import Visit

_WITH_DETAIL = {"learn": learn, "play": play, "score": score, "ask": ask}
_PLAIN = {
    "home": HomeScreen,
    "players": PlayersScreen,
    "watch": watch_a_round,
    "rules": RulebookScreen,
    "house": HouseScreen,
    "party": PartyScreen,
}


def route(visit: Visit, path: str) -> Screen:
    name, _, detail = path.partition("/")
    return _WITH_DETAIL[name](visit, detail) if name in _WITH_DETAIL else _PLAIN.get(name, MenuScreen)(visit)
