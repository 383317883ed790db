"""A beginner, who often forgets to look at the pile, spends wild cards at once, and minds nobody else's melds."""

from collections.abc import Iterator
from random import Random

from kingswidget.engine.moves import Advice
from kingswidget.games.melds import checks, listing
from kingswidget.games.melds.bots import normal
from kingswidget.games.melds.bots.normal import Decision, Wish
from kingswidget.games.melds.moves import DISCARDS, DRAW, YES
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, sift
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


def _play(position: MeldPosition, rng: Random) -> Decision:
    if way := checks.way_out(position):
        return normal.go_out(way)
    if meld := normal.first_legal(position, _wishes(position)) if position.own_melds else normal.opening(position):
        return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    cards = sift(position.hand, WILDS)[1] or position.hand
    return DISCARDS[cards[int(rng.random() * len(cards))]], "any-card"


def _wishes(position: MeldPosition) -> Iterator[Wish]:
    yield from normal.natural_wishes(position)
    yield from ((pair, "pair") for pair in normal.pairs(position))
    yield from normal.wild_wishes(position, late=False)
