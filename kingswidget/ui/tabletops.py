"""Each game's `Tabletop`, and its parts."""

from typing import Any

from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import AnySpec, games, spec_of
from kingswidget.ui.layout import Layout
from kingswidget.ui.places import Places
from kingswidget.ui.plain.tabletop import PLAIN
from kingswidget.ui.tabletop import Tabletop
from kingswidget.words import msg

NO_PLACES = msg("The cards of {game} cannot be laid out by hand.")


def _tabletop(spec: AnySpec) -> Tabletop:
    return spec.table() if spec.table else PLAIN


def tabletop_of(rules: RuleSet) -> Tabletop:
    return _tabletop(spec_of(rules))


def tabletops() -> tuple[Tabletop, ...]:
    """The plain one and every game's, each once."""
    return tuple(dict.fromkeys([PLAIN, *map(_tabletop, games().values())]))


def layout_for(rules: RuleSet) -> Layout[Any]:
    """A new layout, with nothing picked up."""
    return tabletop_of(rules).layout()


def places_for(rules: RuleSet) -> Places:
    if places := tabletop_of(rules).places:
        return places(rules)
    raise InputError(NO_PLACES(game=definition_of(rules).title))
