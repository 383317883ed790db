"""The first page and each game's menu, which lead to all the other features."""

from collections.abc import Sequence

from kingswidget.app.shell.feature import Feature, Route
from kingswidget.app.shell.language import LANGUAGE
from kingswidget.app.shell.last_used import LAST_CHOSEN
from kingswidget.engine.on_demand import on_first_use

__all__ = ["banner", "home_of"]

with on_first_use(globals()):
    from kingswidget.app.home.banners import banner
    from kingswidget.app.home.opening import open_a_file
    from kingswidget.app.home.screens import HomeScreen, MenuScreen


def home_of(features: Sequence[Feature]) -> Feature:
    routes = [route for feature in features for route in feature.routes]
    receivers = {kind: receiver for feature in features for kind, receiver in feature.files.items()}
    return Feature(
        routes=[
            Route("home", lambda parts, _: HomeScreen(*parts, open_a_file(parts, receivers))),
            Route("menu", lambda parts, _: MenuScreen(*parts, routes, open_a_file(parts, receivers))),
        ],
        stored=[LAST_CHOSEN, LANGUAGE],
    )
