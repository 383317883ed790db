"""The party sheet, which seats a number of guests."""

from kingswidget.app.party.screen import PartyScreen
from kingswidget.app.party.stored import PARTY
from kingswidget.app.shell.feature import Feature, MenuEntry, Route

__all__ = ["FEATURE"]


FEATURE = Feature(
    routes=[Route("party", lambda parts, _: PartyScreen(*parts), MenuEntry("more", "Party sheet"))], stored=[PARTY]
)
