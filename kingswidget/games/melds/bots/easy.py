"""A beginner, who often forgets to look at the pile, spends wild cards at once, and minds nobody else's melds."""

from collections.abc import Iterator
from random import Random

from kingswidget.engine.moves import Advice
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import normal
from kingswidget.games.melds.bots.normal import Choice, Wish
from kingswidget.games.melds.moves import DISCARDS, DRAW, YES, Group
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank, sift
from kingswidget.games.melds.reasons import advise

_LOOKS_AT_THE_PILE = 0.4


def advice(position: MeldPosition, rng: Random) -> Advice:
    if position.phase == "answer":
        return advise(position, YES, "yes-gladly")
    if position.phase == "play":
        return advise(position, *_play(position, rng))
    if position.stock and rng.random() >= _LOOKS_AT_THE_PILE:
        return advise(position, DRAW, "draw-unlooked")
    return advise(position, *normal.draw_or_take(position, lambda *_: True))


def _play(position: MeldPosition, rng: Random) -> Choice:
    if way := checks.way_out(position):
        return normal.go_out(way)
    if meld := normal.first_legal(position, _wishes(position)) if position.own_melds else normal.opening(position):
        return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    cards = sift(position.hand, WILDS)[1] or position.hand
    return DISCARDS[cards[int(rng.random() * len(cards))]], "any-card"


def _wishes(position: MeldPosition) -> Iterator[Wish]:
    wilds, naturals = sift(position.hand, WILDS)
    stacks, table = by_rank(naturals), shapes.open_melds(position.laws, position.own_melds)
    for rank, cards in stacks.items():
        yield from normal.as_many_as_fit(position, cards, rank, normal.room_in(position, table, rank))
    if wilds:
        yield from ((Group(cards + wilds[:1]), "pair") for cards in stacks.values() if len(cards) == checks.PAIR)
        yield from normal.wild_wishes(position, wilds, stacks, table, late=False)
