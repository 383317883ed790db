"""A `CardGame`'s position as lessons and `Game.from_position` write it."""

import json
from collections.abc import Mapping
from itertools import chain
from typing import Any

from kingswidget.engine import nouns
from kingswidget.engine.cards import in_order, parse_heap
from kingswidget.engine.errors import InputError, keyed, shown, whole_number
from kingswidget.engine.written import Written, read_heaps, read_stock
from kingswidget.games.own import calls, mistakes
from kingswidget.games.own.position import OwnPosition
from kingswidget.games.own.working_copy import TABLE, as_json, pile_name

_VALUES = "self"


def _values(position: OwnPosition) -> dict[str, Any]:
    return {**json.loads(position.public), **json.loads(position.secret or "{}")}


def write(position: OwnPosition) -> Written:
    return {
        "hands": [" ".join(hand) for hand in position.hands],
        "stock": " ".join(position.stock),
        "piles": {name: " ".join(pile) for name, pile in position.piles},
        "turn": position.turn,
        _VALUES: _values(position),
    }


def read(rules: Any, given: object, seed: int) -> OwnPosition:
    written, usual = keyed(nouns.POSITION, given, (*TABLE, _VALUES)), calls.any_deal(rules)
    named, values = written.get("piles", {}), written.get(_VALUES, {})
    if not isinstance(named, Mapping):
        raise InputError(mistakes.NOT_WRITTEN_PILES.format(given=shown(named)))
    if not isinstance(values, Mapping) or not all(isinstance(name, str) for name in values):
        raise InputError(mistakes.NOT_WRITTEN_VALUES.format(given=shown(values)))
    for name in values:
        if name in TABLE or name.startswith("__") or hasattr(type(rules), name):
            raise InputError(mistakes.IN_THE_CLASS.format(name=name))
    for name in _values(usual):
        if name not in values:
            raise InputError(mistakes.NOT_GIVEN.format(name=name))
    hands = tuple(map(in_order, read_heaps(written, "hands", rules.players)))
    piles = {name: () for name, _ in usual.piles} | {pile_name(name): parse_heap(pile) for name, pile in named.items()}
    stock = read_stock(written, calls.deck(rules), chain(*hands, *piles.values()), seed)
    turn = whole_number("turn", written.get("turn", 0), 0, rules.players - 1)
    return calls.settled(OwnPosition(rules, hands, stock, tuple(piles.items()), turn, *as_json(rules, dict(values))))
