"""How hard a hand is: the ways to share its wild cards among its melds, and which of them reach a goal."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, shape_of, sift


class Try(NamedTuple):
    """One move that puts some wild cards in their places, and with them lays every card that it can."""

    move: MeldMove
    works: bool


def tries(position: MeldPosition, wilds: Heap, most_left: int) -> Iterator[Try]:
    """One for each way to place these wild cards. It works if it is allowed and leaves `most_left` cards at most.

    Before the draw, each is a take.
    """
    settings, top = position.settings, position.discard[-1:] * (position.phase == "draw")
    table, stacks = shapes.open_melds(settings, position.own_melds), by_rank(top + sift(position.hand, WILDS)[1])
    ranks = list(dict.fromkeys([*stacks, *table, WILD]))

    def group(rank: int, added: Heap) -> Group | None:
        lying = table.get(rank, ())
        room = max(settings.canasta_size - len(lying) - len(added), 0) if settings.canastas_close else None
        cards = stacks.get(rank, ())[:room] + added
        books = shapes.books_of(settings, position.own_melds, rank)
        return (
            None
            if shapes.check_adding(settings, rank, shape_of(lying), *shape_of(cards), books)
            else Group(cards, rank)
        )

    plain = {rank: group(rank, ()) for rank in ranks}
    places = [rank for rank in ranks if any(group(rank, wilds[: more + 1]) for more in range(len(wilds)))]
    # Twos are all alike, and so are jokers.
    sharings = {
        tuple(sorted(zip(chosen, (wild.rank for wild in wilds), strict=True))): chosen
        for chosen in product(places, repeat=len(wilds))
    }
    for chosen in sharings.values():
        placed = {
            rank: group(rank, tuple(wild for wild, place in zip(wilds, chosen, strict=True) if place == rank))
            for rank in chosen
        }
        groups = [each for each in (plain | placed).values() if each and each.cards]
        if all(placed.values()) and groups:
            move = _taking(groups, top) if top else make_move("meld", groups)
            yield Try(move, not checks.check(position, move) and checks.cards_left(position, move) <= most_left)


def _taking(groups: list[Group], top: Heap) -> MeldMove:
    """The top card's group comes first, if it has one."""
    if groups[0].cards[:1] == top:
        return make_move("take", [Group(groups[0].cards[1:]), *groups[1:]])
    return make_move("take", [Group(()), *groups])
