"""Laying cards out by hand: which places each table layout has, and how they look while half filled."""

from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.games.kings.table.places import KingsPlaces
from kingswidget.games.melds.table.places import MeldPlaces
from kingswidget.ui.places import Places


def places_for(rules: RuleSet) -> Places:
    return next(places for places in (KingsPlaces, MeldPlaces) if places.name == spec_of(rules).layout)(rules)
