"""Which screen a path such as "learn/lesson/first-card" leads to."""

from kingswidget.app.screens.course import learn
from kingswidget.app.screens.home import HomeScreen, MenuScreen
from kingswidget.app.screens.house import HouseScreen
from kingswidget.app.screens.match import play
from kingswidget.app.screens.pad import score
from kingswidget.app.screens.party import PartyScreen
from kingswidget.app.screens.players import PlayersScreen
from kingswidget.app.screens.referee import ask
from kingswidget.app.screens.rulebook import RulebookScreen
from kingswidget.app.screens.screen import Screen
from kingswidget.app.screens.walkthrough import watch_a_round
from kingswidget.app.visit import Visit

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
