"""Table layouts: where a game's cards lie, and which move a few taps stand for. A `GameSpec` names its own."""

from typing import Any

from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.games.kings.table.layout import KingsLayout
from kingswidget.games.melds.table.layout import MeldLayout
from kingswidget.ui.layout import Layout

_LAYOUTS: tuple[type[Layout[Any]], ...] = (KingsLayout, MeldLayout)


def layout_for(rules: RuleSet) -> Layout[Any]:
    """A new layout for the game, with nothing selected."""
    return next(layout for layout in _LAYOUTS if layout.name == spec_of(rules).layout)()
