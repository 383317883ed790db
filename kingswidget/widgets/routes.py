"""Which screen a path such as "learn/lesson/first-card" leads to."""

from kingswidget.widgets.screens.course import learn
from kingswidget.widgets.screens.home import HomeScreen, MenuScreen
from kingswidget.widgets.screens.players import PlayersScreen, play
from kingswidget.widgets.screens.rulebook import RulebookScreen
from kingswidget.widgets.screens.screen import Screen
from kingswidget.widgets.screens.walkthrough import watch_a_round
from kingswidget.widgets.visit import Visit


def route(visit: Visit, path: str) -> Screen:
    match path.split("/"):
        case ["home"]:
            return HomeScreen(visit)
        case ["learn", *rest]:
            return learn(visit, rest)
        case ["play"]:
            return play(visit)
        case ["players"]:
            return PlayersScreen(visit)
        case ["watch"]:
            return watch_a_round(visit)
        case ["rules"]:
            return RulebookScreen(visit)
    return MenuScreen(visit)
