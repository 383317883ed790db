"""How sentences name cards, melds and canastas. A noun has the forms `a`, `the` and `many`."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from kingswidget.engine.card_words import NO_CARDS, RANK_WORDS
from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds.nouns import BLACK_THREE, NAMED_KINDS, RED_THREE, TWO, WILD_CARD
from kingswidget.games.melds.ranks import RED_THREES, THREE, WILD, WILDS, sift
from kingswidget.games.melds.settings import ANY, Settings
from kingswidget.words import Message, listed, msg

_SMALL = msg(
    "{n, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} "
    "=10 {ten} other {#}}"
)
# A figure beside a rank, as in "12 8s", would read as one number.
_BESIDE_A_FIGURE = msg(
    "{n, plural, =11 {eleven} =12 {twelve} =13 {thirteen} =14 {fourteen} =15 {fifteen} =16 {sixteen} =17 {seventeen} "
    "=18 {eighteen} =19 {nineteen} other {{tens, select, 2 {twenty} 3 {thirty} 4 {forty} 5 {fifty} 6 {sixty} "
    "7 {seventy} 8 {eighty} other {ninety}}{units, plural, =0 {} other {-{spelt}}}}}"
)
_SOME = msg("{n, plural, one {{thing, a}} other {{number} {thing, many}}}")
_WITH = msg("{naturals} with {wilds}")
_PLACED = msg("{wilds} on the {rank, many}")
_THE = msg("{card, the}")
_OF_A_RANK = msg("{noun, same} of {kind}")
_MORE = msg("{number} more {lacking, plural, one {{canasta}} other {{canasta, many}}} ({needed} in all)")
_NONE = msg("no {noun}")
_FREEZERS = {
    True: msg("a <wild_card>wild card</wild_card>"),
    False: msg("a <wild_card>wild card</wild_card> or a <red_three>red three</red_three>"),
}
_RANKS = RANK_WORDS | {WILD: TWO, THREE: BLACK_THREE}
_FIGURES = [RANK_WORDS[rank] for rank in range(THREE + 1, 11)]


def number(amount: int) -> Message:
    """In words up to ten."""
    return _SMALL(n=amount)


@lru_cache(maxsize=1024)
def some(amount: int, thing: Message) -> Message:
    """Such as "an ace" or "three kings"."""
    said = number(amount)
    if 10 < amount < 100 and thing in _FIGURES:
        said = _BESIDE_A_FIGURE(n=amount, tens=amount // 10, units=amount % 10, spelt=number(amount % 10))
    return _SOME(n=amount, number=said, thing=thing)


def rank_name(rank: int) -> Message:
    """What one card of a meld of this rank is called."""
    return WILD_CARD if rank == WILD else _RANKS[rank]


def match_name(card: Card) -> Message:
    """What a card that matches this one is called: as `rank_name`, but a two is not a joker."""
    return _RANKS[card.rank]


@lru_cache(maxsize=256)
def tally(cards: Heap) -> Message:
    """Such as "two kings and a joker"."""
    ranks = Counter(None if card in RED_THREES else card.rank for card in cards)
    each = [some(amount, RED_THREE if rank is None else _RANKS[rank]) for rank, amount in ranks.items()]
    return listed(each) if each else NO_CARDS


def group_name(cards: Heap) -> Message:
    """Such as "three kings with a two"."""
    wilds, naturals = sift(cards, WILDS)
    return _WITH(naturals=tally(naturals), wilds=tally(wilds)) if wilds and naturals else tally(cards)


def placed_name(wilds: Heap, rank: int) -> Message:
    """Such as "a two on the aces"."""
    return _PLACED(wilds=tally(wilds), rank=rank_name(rank))


def card_names(cards: Heap) -> Message:
    """Such as "the 9 of hearts and the joker"."""
    return listed(_THE(card=card) for card in cards) if cards else NO_CARDS


def canasta_name(settings: Settings, kind: str) -> Message:
    """A noun such as "natural canasta" or "book of sevens"."""
    if kind == ANY:
        return settings.noun
    return NAMED_KINDS.get((settings.noun, kind)) or _OF_A_RANK(noun=settings.noun, kind=settings.kind_names[kind])


def freezer_name(settings: Settings) -> Message:
    """What freezes a pile, where piles freeze."""
    return _FREEZERS[settings.freezing == WILDS]


def shortfall(settings: Settings, owed: Iterable[str]) -> Message:
    """What a side lacks to go out, such as "a wild book and one more clean book (two in all)"."""
    names = [
        _MORE(number=number(lacking), lacking=lacking, canasta=canasta_name(settings, kind), needed=number(needed))
        if lacking < (needed := settings.goals[kind])
        else canastas(settings, [kind] * lacking)
        for kind, lacking in Counter(owed).items()
    ]
    return listed(names) if names else canastas(settings, ())


def canastas(settings: Settings, kinds: Iterable[str]) -> Message:
    """Such as "a wild book and two clean books"."""
    names = [some(amount, canasta_name(settings, kind)) for kind, amount in Counter(kinds).items()]
    return listed(names) if names else _NONE(noun=settings.noun)
