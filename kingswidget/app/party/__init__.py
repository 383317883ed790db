"""The party sheet, which seats a number of guests."""

from kingswidget.app.party.stored import PARTY
from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE"]

with on_first_use(globals()):
    from kingswidget.app.party.screen import PartyScreen


FEATURE = Feature(
    routes=[Route("party", lambda parts, _: PartyScreen(*parts), MenuEntry("more", msg("Party sheet")))], stored=[PARTY]
)
