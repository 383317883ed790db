"""The `self` that a `CardGame`'s methods are given: a throwaway copy of a position, in plain lists.

Whatever a method does to it, the game is changed only by `position_from`, which checks it first.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from random import Random
from typing import Any, NoReturn

from kingswidget.engine.cards import CARDS, UNSEEN, Card, Heap, in_order
from kingswidget.engine.errors import GameCodeError, is_within, native, shown
from kingswidget.games.own import mistakes
from kingswidget.games.own.position import OwnPosition, values_in
from kingswidget.games.own.watching import Watch
from kingswidget.words import listed

TABLE = ("hands", "stock", "piles", "turn")
CALL = "__call_in_progress__"
"""Only a working copy has this attribute, which holds its `Call`."""
_MOST_NAMED = 4


@dataclass
class Call:
    """What a working copy needs besides the cards."""

    # It gives the seed of the shuffles. A method that may only look has none.
    seed: Callable[[], str] | None = None
    # The names of the values that this copy was not given.
    secrets: Iterable[str] = ()
    shuffled: bool = field(default=False, init=False)
    watch: Watch | None = field(default=None, init=False)

    @cached_property
    def rng(self) -> Random:
        if self.seed is None:
            raise GameCodeError(mistakes.ONLY_LOOKS)
        return Random(self.seed())


class _FaceDown:
    """A hidden card. Any look at it is an error, where a blank card would quietly give a wrong answer."""

    def _peek(self, *_: object) -> NoReturn:
        raise GameCodeError(mistakes.PEEKED)

    __eq__ = __lt__ = __gt__ = __hash__ = __getitem__ = __contains__ = __str__ = __radd__ = __add__ = _peek

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        self._peek()

    def __repr__(self) -> str:
        return UNSEEN


class _Unordered(Card):
    """A card that refuses `<`, which would compare it as text and quietly put "10H" below "2H"."""

    __slots__ = ()

    def _compare(self, _: object) -> NoReturn:
        raise GameCodeError(mistakes.UNORDERED)

    __lt__ = __le__ = __gt__ = __ge__ = _compare


def _unordered(card: Card) -> Card:
    twin = str.__new__(_Unordered, card)
    twin.rank, twin.suit, twin.red, twin.__words__ = card.rank, card.suit, card.red, card.__words__
    return twin


_STAND_INS = {card: _unordered(card) for card in CARDS.values()} | {UNSEEN: _FaceDown()}
# A dict finds the very object that it was given much faster than an equal one.
_REAL = {_STAND_INS[card]: card for card in CARDS.values()}


@lru_cache(maxsize=64)
def _containers(rules: object) -> tuple[str, ...]:
    """The lists, dicts and sets at the top of a class, which all its games would otherwise share."""
    kind = type(rules)
    named = (name for name in dir(kind) if not name.startswith("__"))
    return tuple(name for name in named if isinstance(getattr(kind, name), list | dict | set))


def _as_list(heap: Heap) -> list[Any]:
    return [_STAND_INS[card] for card in heap]


def working_copy(position: OwnPosition, call: Call) -> Any:
    rules = position.rules
    working = object.__new__(type(rules))
    vars(working).update(
        {name: deepcopy(getattr(rules, name)) for name in _containers(rules)},
        **vars(rules),
        hands=[_as_list(hand) for hand in position.hands],
        stock=_as_list(position.stock),
        piles={name: _as_list(pile) for name, pile in position.piles},
        turn=position.turn,
    )
    vars(working).update(values_in(position.public) | values_in(position.secret or "{}") | {CALL: call})
    return working


def check_untouched(working: Any, fresh: Any) -> None:
    for name in (vars(working) | vars(fresh)).keys() - {CALL}:
        # Comparing lists can fail only if a face-down card has moved, which is a change too.
        with suppress(GameCodeError, KeyError):
            if vars(working)[name] == vars(fresh)[name]:
                continue
        raise GameCodeError(mistakes.CHANGED.format(name=name))


def position_from(working: Any, before: OwnPosition) -> OwnPosition:
    """What `deal` or `play` has made of a position. It has no score or choices yet."""
    rules, own = before.rules, dict(vars(working))
    for name in _containers(rules):
        if own.pop(name) != getattr(rules, name):
            raise GameCodeError(mistakes.IN_THE_CLASS.format(name=name))
    hands, stock, piles, turn = (own.pop(name, None) for name in TABLE)
    if not isinstance(hands, list | tuple) or len(hands) != rules.players:
        raise GameCodeError(mistakes.NOT_HANDS.format(players=rules.players, given=shown(hands)))
    if not isinstance(piles, dict):
        raise GameCodeError(mistakes.NOT_PILES)
    if not is_within(turn := native(turn), 0, rules.players - 1):
        raise GameCodeError(mistakes.BAD_TURN.format(last=rules.players - 1, given=shown(turn)))
    public, secret = as_json(rules, {name: own[name] for name in own if name != CALL and name not in vars(rules)})
    after = OwnPosition(
        rules,
        tuple(in_order(heap_from(hand, f"self.hands[{seat}]")) for seat, hand in enumerate(hands)),
        heap_from(stock, "self.stock"),
        tuple((pile_name(name), heap_from(pile, f"self.piles[{name!r}]")) for name, pile in piles.items()),
        turn,
        public,
        secret,
    )
    _check_same_cards(before, after)
    return after


def pile_name(name: object) -> str:
    # The table has places of its own by these names.
    if not isinstance(name, str) or not name.strip() or name in ("stock", "hand") or name.startswith("seat-"):
        raise GameCodeError(mistakes.BAD_PILE_NAME.format(given=shown(name)))
    return str(name)


def heap_from(cards: object, place: str) -> Heap:
    if not isinstance(cards, list | tuple):
        raise GameCodeError(mistakes.NOT_A_HEAP.format(place=place, given=shown(cards)))
    try:
        return tuple([_REAL[card] for card in cards])
    except (KeyError, TypeError):
        odd = next(card for card in cards if not (isinstance(card, str) and card in CARDS))
        raise GameCodeError(mistakes.NOT_A_CARD.format(place=place, given=shown(odd))) from None


def as_json(rules: Any, values: dict[str, Any]) -> tuple[str, str]:
    """The public values and the secret ones."""
    for name, value in values.items():
        with suppress(TypeError, ValueError, RecursionError):
            if json.loads(json.dumps(value, allow_nan=False)) == value:
                continue
        raise GameCodeError(mistakes.NOT_KEEPABLE.format(name=name, given=shown(value)))
    public = {name: values[name] for name in rules.public if name in values}
    return json.dumps(public), json.dumps({name: values[name] for name in sorted(values) if name not in public})


def _every_card(position: OwnPosition) -> Iterator[str]:
    return chain(position.stock, *position.hands, *(pile for _, pile in position.piles))


def _check_same_cards(before: OwnPosition, after: OwnPosition) -> None:
    if sorted(_every_card(before)) == sorted(_every_card(after)):
        return
    had, has = Counter(_every_card(before)), Counter(_every_card(after))
    template, odd = (mistakes.COPIED, list(has - had)) if has - had else (mistakes.LOST, list(had - has))
    more = [f"{len(odd) - _MOST_NAMED} more"] if len(odd) > _MOST_NAMED else []
    raise GameCodeError(template.format(cards=listed([*map(str, odd[:_MOST_NAMED]), *more])))
