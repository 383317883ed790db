"""Sorting picked cards into the groups of a move, for the table's tray and for the referee."""

from collections.abc import Sequence

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds import shapes
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, naturals_first, rank_of, shape_of
from kingswidget.games.melds.settings import SMALLEST_MELD


def with_card(seen: MeldPosition, groups: Sequence[Group], active: int, card: Card) -> tuple[list[Group], int]:
    """The groups once a card has joined them, and the index of its group. `active` was added to last."""
    place = _home(seen, groups, active, card)
    cards, on = groups[place] if place < len(groups) else Group(())
    return [*groups[:place], Group((*cards, card), on if card in WILDS else 0), *groups[place + 1 :]], place


def grouped(seen: MeldPosition, cards: Heap) -> list[Group]:
    """Cards that were picked in no particular order."""
    groups, active = list[Group](), 0
    for card in naturals_first(cards):
        groups, active = with_card(seen, groups, active, card)
    return groups


def for_take(seen: MeldPosition, groups: Sequence[Group]) -> list[Group]:
    """The groups, with the one that the pile's top card would join first. That one may be empty."""
    for index, group in enumerate(groups):
        if _top(seen, group.rank):
            return [group, *groups[:index], *groups[index + 1 :]]
    return [*groups] if groups and groups[0].rank == WILD else [Group(()), *groups]


def _home(seen: MeldPosition, groups: Sequence[Group], active: int, card: Card) -> int:
    if not groups or not groups[active].cards:
        return active
    if card in WILDS:
        return _home_of_a_wild(seen, groups, active)
    if alike := [index for index, group in enumerate(groups) if not group.on and group.rank == card.rank]:
        return alike[-1]
    wilds_wait = groups[active].rank == WILD and len(groups[active].cards + _top(seen, WILD)) < SMALLEST_MELD
    return active if wilds_wait else len(groups)


def _home_of_a_wild(seen: MeldPosition, groups: Sequence[Group], active: int) -> int:
    """A group that is short of cards, or else one that has room for it. The active group is tried first."""
    nearest_first = [active, *range(len(groups))]
    short = [index for index in nearest_first if len(_as_laid(seen, groups[index])) < SMALLEST_MELD]
    # Wild cards by themselves may yet be aimed at a meld, so they stay together.
    roomy = [
        index for index in nearest_first if WILDS.issuperset(groups[active].cards) or _takes_a_wild(seen, groups[index])
    ]
    return [*short, *roomy, active][0]


def _takes_a_wild(seen: MeldPosition, group: Group) -> bool:
    books = shapes.books_of(seen.settings, seen.own_melds, group.rank)
    return not shapes.check_adding(seen.settings, group.rank, shape_of(_as_laid(seen, group)), 0, 1, books)


def _as_laid(seen: MeldPosition, group: Group) -> Heap:
    """The whole meld that a group would be part of."""
    on_the_table = shapes.open_melds(seen.settings, seen.own_melds).get(group.rank, ())
    return on_the_table + _top(seen, group.rank) + group.cards


def _top(seen: MeldPosition, rank: int) -> Heap:
    """The pile's top card, if a take would put it in a group of this rank."""
    top = seen.discard[-1:] if seen.phase == "draw" else ()
    return top if top and rank_of(top) == rank and (rank != WILD or seen.settings.wild_take) else ()
