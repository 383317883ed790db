"""House rules: the form, and choosing between ours and somebody else's."""

from kingswidget.app.house.form import HouseScreen, receive_rules
from kingswidget.app.house.stored import HouseDraft
from kingswidget.app.house.which_rules import HOUSE_RULES, WhichRulesScreen, other_rules_offer, rival_of
from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.app.shell.house_rules import OTHERS, OURS
from kingswidget.engine import file_kinds

__all__ = ["FEATURE", "HouseDraft", "HouseScreen", "WhichRulesScreen", "other_rules_offer", "rival_of"]


FEATURE = Feature(
    routes=[Route("house", lambda parts, _: HouseScreen(*parts), MenuEntry("more", HOUSE_RULES))],
    stored=[OURS, OTHERS],
    files={file_kinds.RULES: lambda parts, name, data: receive_rules(parts.nav, parts.setup, name, data)},
)
