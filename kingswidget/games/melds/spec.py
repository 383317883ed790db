"""The part of a `GameSpec` that the meld games share."""

from kingswidget.engine.on_demand import on_first_use

with on_first_use(globals()):
    from kingswidget.games.melds.table import tabletop


def table() -> object:
    return tabletop.TABLETOP
