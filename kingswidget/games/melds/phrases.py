"""How sentences name cards, melds and canastas."""

from collections import Counter
from collections.abc import Iterable

from kingswidget.engine.cards import RANK_NAMES, Card, Heap
from kingswidget.engine.errors import listed
from kingswidget.engine.words import capital as capital
from kingswidget.games.melds.ranks import RED_THREES, THREE, WILD, WILDS, sift
from kingswidget.games.melds.settings import ANY, Settings

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TEENS = ("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELT = (*_NUMBERS, *_TEENS, *(ten + unit for ten in _TENS for unit in ("", *(f"-{each}" for each in _NUMBERS[1:10]))))
_RANKS = RANK_NAMES | {WILD: "two", THREE: "black three"}


def number(amount: int) -> str:
    return _NUMBERS[amount] if amount < len(_NUMBERS) else f"{amount:,}"


def some(amount: int, thing: str) -> str:
    """Such as "an ace" or "three kings"."""
    if amount != 1:
        # A figure beside a rank, as in "12 8s", would read as one number.
        return f"{_SPELT[amount] if thing.isdigit() and amount < len(_SPELT) else number(amount)} {thing}s"
    return f"an {thing}" if thing.startswith(("a", "8")) else f"a {thing}"


def rank_name(rank: int) -> str:
    """What one card of a meld of this rank is called."""
    return "wild card" if rank == WILD else _RANKS[rank]


def match_name(card: Card) -> str:
    """What a card that matches this one is called: as `rank_name`, but a two is not a joker."""
    return _RANKS[card.rank]


def tally(cards: Heap) -> str:
    """Such as "two kings and a joker"."""
    names = Counter("red three" if card in RED_THREES else _RANKS[card.rank] for card in cards)
    return listed(some(amount, name) for name, amount in names.items()) if cards else "no cards"


def group_name(cards: Heap) -> str:
    """Such as "three kings with a two"."""
    wilds, naturals = sift(cards, WILDS)
    return f"{tally(naturals)} with {tally(wilds)}" if wilds and naturals else tally(cards)


def placed_name(wilds: Heap, rank: int) -> str:
    """Such as "a two on the aces"."""
    return f"{tally(wilds)} on the {rank_name(rank)}s"


def card_names(cards: Heap) -> str:
    return listed(f"the {card.name}" for card in cards) if cards else "no cards"


def canasta_name(settings: Settings, kind: str, amount: int = 1) -> str:
    """Such as "natural canasta" or "books of sevens"."""
    noun = settings.noun if amount == 1 else f"{settings.noun}s"
    if kind in settings.pure_ranks.values():
        return f"{noun} of {kind}"
    return noun if kind == ANY else f"{settings.kind_names[kind]} {noun}"


def freezer_name(settings: Settings) -> str:
    """What freezes a pile, where piles freeze."""
    return "a wild card" if settings.freezing == WILDS else "a wild card or a red three"


def shortfall(settings: Settings, owed: Iterable[str]) -> str:
    """What a side lacks to go out, such as "a wild book and one more clean book (two in all)"."""
    names = [
        f"{number(lacking)} more {canasta_name(settings, kind, lacking)} ({number(settings.goals[kind])} in all)"
        if lacking < settings.goals[kind]
        else canastas(settings, [kind] * lacking)
        for kind, lacking in Counter(owed).items()
    ]
    return listed(names) if names else canastas(settings, ())


def canastas(settings: Settings, kinds: Iterable[str]) -> str:
    """Such as "a wild book and two clean books"."""
    amounts = Counter(kinds)
    names = [f"{'a' if n == 1 else number(n)} {canasta_name(settings, kind, n)}" for kind, n in amounts.items()]
    return listed(names) if names else f"no {settings.noun}"
