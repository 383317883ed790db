"""A route to a goal within the learner's turn. It is bounded by a count of positions, so it gives the same answer
on every machine, and a large hand cannot stall it."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from kingswidget.engine.definition import definition_of
from kingswidget.engine.moves import Move
from kingswidget.teaching.goals import Attempt, Test, turn_over

MOST_POSITIONS = 3000

Route = tuple[Move, ...]


class Found(NamedTuple):
    route: Route | None
    # Every position was tried, so there is no route. A search that hit its bound proves nothing.
    hopeless: bool = False


def search(
    start: Attempt,
    test: Test,
    key: Callable[[Attempt], Hashable],
    limit: int = MOST_POSITIONS,
    costly: Callable[[Any], bool] = lambda _: False,
) -> Found:
    """A route with the fewest `costly` moves, and with no move that could be left out.

    Attempts with the same `key` count as one position. Those with the fewest cards in hand are tried first.
    """
    definition = definition_of(start.position.rules)
    cheapest: dict[Hashable, int] = {}
    order = count(1)
    waiting: list[tuple[int, bool, int, int, Attempt, Route]] = [(0, not test(start), 0, 0, start, ())]
    while waiting:
        cost, unsolved, _, _, attempt, route = heappop(waiting)
        if not unsolved:
            return Found(_trimmed(start, test, route))
        if turn_over(attempt):
            continue
        if len(cheapest) >= limit:
            return Found(None)
        for move in definition.moves(attempt.position):
            after = attempt.then(*definition.apply(attempt.position, move))
            unsolved = not test(after)
            if unsolved and turn_over(after):
                continue
            mark, spent = key(after), cost + costly(move)
            if mark not in cheapest or spent < cheapest[mark]:
                cheapest[mark] = spent
                heappush(waiting, (spent, unsolved, len(after.hand), next(order), after, (*route, move)))
    return Found(None, hopeless=True)


def follow(start: Attempt, route: Sequence[Move]) -> list[Attempt]:
    """The attempt before each move and after the last. It stops short at a move that cannot be made this turn."""
    definition = definition_of(start.position.rules)
    trail = [start]
    for move in route:
        last = trail[-1]
        if turn_over(last) or definition.check(last.position, move):
            break
        trail.append(last.then(*definition.apply(last.position, move)))
    return trail


def _trimmed(start: Attempt, test: Test, route: Route) -> Route:
    for index in reversed(range(len(route))):
        shorter = route[:index] + route[index + 1 :]
        trail = follow(start, shorter)
        if len(trail) > len(shorter) and test(trail[-1]):
            route = shorter
    return route
