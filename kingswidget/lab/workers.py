"""A contest's deals, shared out among an executor's workers and handed back in order."""

import pickle
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future
from contextlib import closing
from itertools import islice

from kingswidget.lab.deals import Contest, Deal
from kingswidget.lab.packing import pack
from kingswidget.lab.timed import play_deals

_ROUNDS_PER_TASK = 16
# Timed tasks are large, because each starts a process of its own.
_ROUNDS_PER_TIMED_TASK = 512
# This many tasks keep a cluster busy, without making a future for every task of a very long run.
_TASKS_AHEAD = 256


def share_out(contest: Contest, numbers: range, executor: Executor) -> Generator[Deal, None, None]:
    """Closing the generator cancels the tasks that have not begun. The executor stays open."""
    while numbers:
        with closing(_tasks(contest, numbers, executor)) as tasks:
            for deals in tasks:
                yield from deals
                numbers = numbers[len(deals) :]
                for deal in deals:
                    contest = contest.after(deal)
                if any(deal.stopped for deal in deals):
                    # The later tasks were sent before this bot was put out, and would each wait for it. Send them
                    # again.
                    break


def _tasks(contest: Contest, numbers: range, executor: Executor) -> Generator[list[Deal], None, None]:
    rounds = _ROUNDS_PER_TASK if contest.time_limit is None else _ROUNDS_PER_TIMED_TASK
    packed, size = pack(contest), max(1, rounds // contest.rounds_per_deal)
    batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
    waiting: deque[Future[bytes]] = deque()
    try:
        while True:
            waiting.extend(executor.submit(_play, packed, it) for it in islice(batches, _TASKS_AHEAD - len(waiting)))
            if not waiting:
                return
            yield pickle.loads(waiting[0].result())
            waiting.popleft()
    finally:
        for future in waiting:
            future.cancel()


def _play(packed: bytes, numbers: range) -> bytes:
    # A bot's error holds its game, whose class may be a notebook's, which the executor's own pickle could not send.
    return pack(list(play_deals(pickle.loads(packed), numbers)))
