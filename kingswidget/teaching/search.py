"""A route to a goal within a lesson's turns. It is bounded by a count of positions, so it gives the same answer
on every machine, and a large hand cannot stall it."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from kingswidget.engine.definition import definition_of
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED
from kingswidget.teaching.attempt import ONE_TURN, Attempt, Route, Script, Test

MOST_POSITIONS = 3000


class Found(NamedTuple):
    route: Route | None
    # This is true only if every position was tried without finding a route, and not if the search gave up.
    hopeless: bool = False
    # How many positions it reached.
    tried: int = 0


def search(
    start: Attempt,
    test: Test,
    key: Callable[[Attempt], Hashable],
    limit: int = MOST_POSITIONS,
    costly: Callable[[Any], bool] = lambda _: False,
    script: Script = ONE_TURN,
    lost: Test = lambda _: False,
) -> Found:
    """A route with the fewest `costly` moves, and with no move that could be left out.

    Attempts with the same `key` count as one position. Those with the fewest cards in hand are tried first, and
    one that is known to be `lost` is not tried at all.
    """
    cheapest: dict[Hashable, int] = {}
    order = count(1)
    waiting: list[tuple[int, bool, int, int, Attempt, Route]] = [(0, not test(start), 0, 0, start, ())]
    while waiting:
        cost, unsolved, _, _, attempt, route = heappop(waiting)
        if not unsolved:
            return Found(_trimmed(start, test, route, script), tried=len(cheapest))
        if _is_over(attempt, script):
            continue
        if len(cheapest) >= limit:
            return Found(None, tried=len(cheapest))
        reply = script.reply(attempt)
        for move in [reply] if reply else definition_of(attempt.position.rules).moves(attempt.position):
            after = attempt.after(move)
            unsolved = not test(after)
            if unsolved and (_is_over(after, script) or lost(after)):
                continue
            mark, spent = key(after), cost + costly(move)
            if mark not in cheapest or spent < cheapest[mark]:
                cheapest[mark] = spent
                heappush(waiting, (spent, unsolved, len(after.hand), next(order), after, (*route, move)))
    return Found(None, hopeless=True, tried=len(cheapest))


def _is_over(attempt: Attempt, script: Script) -> bool:
    """Whether the search must stop here. It cannot go past the end of a round, because only a `Game` can deal."""
    return attempt.position.phase in FINISHED or script.is_over(attempt)


def follow(start: Attempt, route: Sequence[Move], script: Script = ONE_TURN) -> list[Attempt]:
    """The attempt before each move and after the last. It stops short at a move that cannot be made."""
    definition = definition_of(start.position.rules)
    trail = [start]
    for move in route:
        last = trail[-1]
        if _is_over(last, script) or script.reply(last) not in (None, move) or definition.check(last.position, move):
            break
        trail.append(last.after(move))
    return trail


def _trimmed(start: Attempt, test: Test, route: Route, script: Script) -> Route:
    for index in reversed(range(len(route))):
        shorter = route[:index] + route[index + 1 :]
        trail = follow(start, shorter, script)
        if len(trail) > len(shorter) and test(trail[-1]):
            route = shorter
    return route
