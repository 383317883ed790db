"""The moves and their notation."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine import nouns
from kingswidget.engine.cards import CARDS, RANK_CODES, Card, Heap, parse_card, plain
from kingswidget.engine.errors import InputError, shown, unknown
from kingswidget.engine.moves import Move
from kingswidget.games.melds.ranks import NATURAL_RANKS, WILD, WILDS
from kingswidget.words import msg

UNREADABLE = msg("Cannot read the move {move}. Write it like this: {example}")
UNREADABLE_GROUP = msg("Cannot read {group}. Write the wild cards, 'on' and a rank: meld 2C on K")

_BARE = ("draw", "ask", "yes", "no", "pass", "deal")
_EXAMPLES = {"meld": "meld 7H 7S 2C, QH QS QD", "take": "take KH KS", "discard": "discard 7H"} | {
    verb: verb for verb in _BARE
}
_RANKS = {code: rank for rank, code in RANK_CODES.items()} | {"T": 10, "JK": WILD}


class Group(NamedTuple):
    """Cards from the hand for one meld. `on` gives that meld's rank when the cards are all wild."""

    cards: Heap
    on: int = 0

    @property
    def rank(self) -> int:
        if self.on:
            return self.on
        for card in self.cards:
            if card not in WILDS:
                return card.rank
        return WILD


class MeldMove(Move):
    """`meld` and `take` have groups, and `discard` has one group of one card. `cards` is all of them in a row.

    A `take` always has a first group, which the pile's top card joins. It may be empty.
    """

    __slots__ = ("cards", "groups", "verb")
    verb: str
    groups: tuple[Group, ...]
    cards: Heap


def make_move(verb: str, groups: Iterable[Group] = ()) -> MeldMove:
    """A move from its verb and its groups. Empty groups are dropped, and so is an `on` that says nothing new."""
    return _made(verb, tuple(groups))


@lru_cache(maxsize=512)
def _made(verb: str, given: tuple[Group, ...]) -> MeldMove:
    if verb not in _EXAMPLES:
        raise unknown(nouns.MOVE, verb, _EXAMPLES)
    groups: list[Group] = []
    cards: list[Card] = []
    written = []
    for group in given or (Group(()),):
        if group.cards or (verb == "take" and not groups):
            tidy, words = _tidy(group)
            groups.append(tidy)
            cards += tidy.cards
            written.append(words)
    text = f"{verb} {', '.join(written)}".replace(" ,", ",").strip()
    if verb == "discard":
        well_formed = len(cards) == 1 and not groups[0].on
    else:
        well_formed = verb == "take" or bool(cards) == (verb == "meld")
    if not well_formed:
        raise _unreadable(text, verb)
    move = MeldMove(text)
    move.verb, move.groups, move.cards = verb, tuple(groups), tuple(cards)
    return move


# This is cached because the openings of one hand are the same few groups in many combinations.
@lru_cache(maxsize=512)
def _tidy(group: Group) -> tuple[Group, str]:
    """The group as a move holds it, and as it is written."""
    bare = Group(tuple(map(CARDS.__getitem__, group.cards)))
    if bare.cards and group.on in NATURAL_RANKS and group.on != bare.rank:
        return Group(bare.cards, group.on), f"{' '.join(bare.cards)} on {RANK_CODES[group.on]}"
    return bare, " ".join(bare.cards)


def _unreadable(text: str, verb: str) -> InputError:
    return InputError(UNREADABLE(move=shown(text), example=_EXAMPLES[verb]))


DRAW, ASK, YES, NO, PASS, DEAL = map(make_move, _BARE)
TAKE = make_move("take")
DISCARDS = {card: make_move("discard", [Group((card,))]) for card in CARDS.values()}


def parse(text: str) -> MeldMove:
    if isinstance(text, MeldMove):
        return text
    first, *rest = plain(text).replace(",", " , ").split() or [""]
    verb = first.lower()
    if verb not in _EXAMPLES:
        raise unknown(nouns.MOVE, verb, _EXAMPLES)
    if verb in _BARE and rest:
        raise _unreadable(text, verb)
    return make_move(verb, (_parse_group(part.split()) for part in " ".join(rest).split(",")))


def _parse_group(words: list[str]) -> Group:
    if "ON" not in words:
        return Group(tuple(map(parse_card, words)))
    if not 0 < words.index("ON") == len(words) - 2 or words[-1] not in _RANKS:
        raise InputError(UNREADABLE_GROUP(group=shown(" ".join(words))))
    return Group(tuple(map(parse_card, words[:-2])), _RANKS[words[-1]])
