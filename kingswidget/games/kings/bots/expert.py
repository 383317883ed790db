"""A player who searches its whole turn, and keeps back the cards that would help the next player more than itself.

It searches afresh for every move. The search is depth first and bounded by a count of distinct positions, so after
one step of a plan it needs no more positions than before to find the rest. The plan can only get better.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import chain
from random import Random
from typing import NamedTuple

from kingswidget.engine.cards import DECK, Card
from kingswidget.engine.moves import Advice
from kingswidget.games.kings import checks
from kingswidget.games.kings.bots.reasons import advise, advise_keeping
from kingswidget.games.kings.moves import DRAW, END, SIDES, KingsMove
from kingswidget.games.kings.play import apply, end_draws
from kingswidget.games.kings.position import KingsPosition, layout

MOST_POSITIONS = 300

# What a card left in the hand costs. One that fits on a pile where no other card can is nearly free: its place
# will keep, and until then the pile is shut to everybody else, whose hands grow.
_BLOCKING, _FOLLOWING, _LOOSE = 1, 5, 15
# What each unseen card that fits on the table costs, and each place that it has there.
_OPENING, _PLACE = 3, 2

_FITS_ON = {top: frozenset(card for card in DECK if not checks.check_build(card, top)) for top in DECK}


class _Plan(NamedTuple):
    """The least is the best."""

    cost: int
    cards_left: int
    length: int
    first: KingsMove


def advice(position: KingsPosition, _: Random) -> Advice:
    if not checks.check_draw(position):
        return advise(position, DRAW)
    unseen = frozenset(DECK).difference(position.hand, *position.piles)
    plan = _best_plan(position, unseen)
    if plan.first == END and (kept := _kept(position, unseen)):
        return advise_keeping(position, kept)
    return advise(position, plan.first, going_out=not plan.cards_left and plan.length > 1)


def _best_plan(start: KingsPosition, unseen: frozenset[Card]) -> _Plan:
    seen: set[Hashable] = set()

    def search(position: KingsPosition, route: tuple[KingsMove, ...]) -> Iterator[_Plan]:
        if not position.hands[start.turn]:
            yield _Plan(0, 0, len(route), route[0])
            return
        if _kept(position, unseen) is not None:
            yield _Plan(_cost(position, unseen), len(position.hand), len(route), route[0] if route else END)
        for move, after, key in _branches(position):
            if key not in seen and len(seen) < MOST_POSITIONS:
                seen.add(key)
                yield from search(after, (*route, move))

    plans = []
    for plan in search(start, ()):
        if not plan.cards_left:
            return plan
        plans.append(plan)
    return min(plans)


# The search for a turn's next move meets the positions of the last one again.
@lru_cache(maxsize=2 * MOST_POSITIONS)
def _plays(position: KingsPosition) -> tuple[KingsMove, ...]:
    return tuple(checks.plays(position))


def _branches(position: KingsPosition) -> Iterator[tuple[KingsMove, KingsPosition, Hashable]]:
    """The plays worth trying, likeliest first, each with where it leads."""
    moves, piles = _plays(position), position.piles
    # Starting a corner never spoils another play, and one empty side is as good as the next.
    corners = [move for move in moves if checks.starts_corner(position, move)]
    gap = next((side for side in SIDES if not piles[side]), None)
    builds = sorted((move for move in moves if piles[move.target]), key=lambda move: move.verb != "move")
    for move in corners[:1] or chain(builds, (move for move in reversed(moves) if move.target == gap)):
        after = apply(position, move)[0]
        yield move, after, (after.hands[position.turn], layout(after.piles))


def _kept(position: KingsPosition, unseen: frozenset[Card]) -> dict[KingsMove, str] | None:
    """Why each play that is left can wait. None if one cannot, so it never holds back for a reason it cannot give."""
    kept = {}
    for move in _plays(position):
        pile = position.piles[move.target]
        # Once the stock is gone no hand grows, and waiting would only block the round.
        if move.verb == "move" or not pile or not position.stock:
            return None
        if _FITS_ON[pile[-1]].isdisjoint(unseen):
            kept[move] = "blocks"
        elif any(move.card in _FITS_ON[card] for card in position.hand):
            kept[move] = "follows"
        elif _FITS_ON[move.card] & unseen:
            kept[move] = "helps"
        else:
            return None
    return None if kept and checks.check_end(position) else kept


def _cost(position: KingsPosition, unseen: frozenset[Card]) -> int:
    """How bad it would be to end the turn here."""
    tops = [pile[-1] for pile in position.piles if pile]
    # Each place takes one card, and a place in the hand is taken first.
    places = [(_FITS_ON[card], _FOLLOWING) for card in position.hand]
    places += [(_FITS_ON[top], _BLOCKING) for top in tops if _FITS_ON[top].isdisjoint(unseen)]
    loose, cost = set(position.hand), 0
    for fitting, price in places:
        if placed := fitting & loose:
            loose.remove(min(placed))
            cost += price
    openings = [card for top in tops for card in _FITS_ON[top] & unseen]
    cost += _OPENING * len(set(openings)) + _PLACE * len(openings)
    return cost + _LOOSE * (len(loose) + end_draws(position))
