"""House rules: the form, and choosing between ours and somebody else's."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Route
from kingswidget.app.shell.house_rules import OTHERS, OURS
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = ["FEATURE", "HouseDraft", "HouseScreen", "WhichRulesScreen", "other_rules_offer", "rival_of"]

with on_first_use(globals()):
    from kingswidget.app.house.form import HouseScreen, receive_rules
    from kingswidget.app.house.form import HouseScreen as _HouseScreen
    from kingswidget.app.house.stored import HouseDraft
    from kingswidget.app.house.which_rules import WhichRulesScreen, other_rules_offer, rival_of


FEATURE = Feature(
    routes=[Route("house", lambda parts, _: _HouseScreen(*parts), MenuEntry("more", msg("House rules")))],
    stored=[OURS, OTHERS],
    files={file_kinds.RULES: lambda parts, name, data: receive_rules(parts.nav, parts.setup, name, data)},
)
