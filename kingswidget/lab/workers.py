"""A contest's deals, shared out among an executor's workers and handed back in order."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future
from itertools import islice

import cloudpickle

from kingswidget.engine.errors import InputError
from kingswidget.lab.deals import Contest, Deal

_ROUNDS_PER_TASK = 16
# Enough to keep a cluster busy, while a run of a million rounds holds only so many futures.
_TASKS_AHEAD = 256


def share_out(contest: Contest, numbers: range, executor: Executor) -> Generator[Deal, None, None]:
    """Closing the generator cancels the tasks that have not begun. The executor stays open."""
    packed, size = _pack(contest), max(1, _ROUNDS_PER_TASK // contest.rounds_per_deal)
    batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
    waiting: deque[Future[list[Deal]]] = deque()
    try:
        while True:
            waiting.extend(executor.submit(_play, packed, it) for it in islice(batches, _TASKS_AHEAD - len(waiting)))
            if not waiting:
                return
            yield from waiting[0].result()
            waiting.popleft()
    finally:
        for future in waiting:
            future.cancel()


def _pack(contest: Contest) -> bytes:
    # pickle sends a function by its name, which a worker cannot look up in a notebook. cloudpickle sends its code.
    for name, bot in contest.bots.items():
        try:
            cloudpickle.dumps(bot)
        except Exception as error:
            raise InputError(
                f"The bot {name!r} cannot be sent to a worker: {error}. Take that out of it, or use no executor."
            ) from error
    return bytes(cloudpickle.dumps(contest))


def _play(packed: bytes, numbers: range) -> list[Deal]:
    contest: Contest = cloudpickle.loads(packed)
    return [contest.play(number) for number in numbers]
