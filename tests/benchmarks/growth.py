"""Checks that what a game does with its past, and `simulate`, grow no faster than their jobs, in time and in memory.

python -m tests.benchmarks.growth

Each job is done for a usual match and for one ten times as long. Growth is what a move of the long one costs, in moves
of the usual one. Times are CPU time, and memory is the peak that `tracemalloc` sees.
"""

import gc
import random
import statistics
import sys
import time
import tracemalloc
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import kingswidget as kw

TIMES, LONGER, MOVES, ROUNDS = 5, 10, 500, 200
MOST_GROWTH = 1.25
# The house rules let each match run on.
GAMES = {
    "Kings": kw.KingsInTheCorner(target=1_000_000),
    "Classic Canasta": kw.Canasta.classic(target=1_000_000),
    "Hand, Knee, and Foot": kw.HandKneeFoot(rounds=100),
}


def played(rules, moves):
    game, rng = kw.Game(rules, seed=1), random.Random(1)
    for legal in islice(iter(game.legal_moves, ()), moves):
        game.play(rng.choice(legal))
    return game


def undo_all(game, moves):
    for _ in range(moves):
        game.undo()


def jobs(rules, moves, folder):
    """For each job, a function that gets it ready and returns it."""
    game, path = played(rules, moves), Path(folder, f"{moves}.json")
    game.save(path)
    return {
        "play": lambda: partial(played, rules, moves),
        "history, at first": lambda: partial(getattr, played(rules, moves), "history"),
        "history, again": lambda: partial(getattr, game, "history"),
        "copy": lambda: game.copy,
        "undo every move": lambda: partial(undo_all, game.copy(), moves),
        "rows": lambda: game.rows,
        "load": lambda: partial(kw.load, path),
    }


def simulating(rounds):
    return lambda: partial(kw.simulate, kw.KingsInTheCorner(), [kw.bot("normal")] * 2, rounds=rounds, seed=1)


def seconds(job):
    gc.collect()
    start = time.process_time()
    job()
    return time.process_time() - start


def peak(job):
    # This empties Python's lists of spare tuples, which `tracemalloc` would not count.
    gc.collect()
    tracemalloc.start()
    job()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def compare(title, usual, long):
    # Otherwise a job that sets off a full collection would pay for every other object of this process.
    gc.collect()
    gc.freeze()
    # The usual job is done more often, so that both sizes are timed for as long.
    turns = [(statistics.mean(seconds(usual()) for _ in range(LONGER)), seconds(long())) for _ in range(TIMES)]
    times, sizes = [*map(statistics.median, zip(*turns, strict=True))], (peak(usual()), peak(long()))
    slower, bigger = (big / small / LONGER for small, big in (times, sizes))
    figures = f"{1000 * times[0]:9.3f}{1000 * times[1]:9.3f}{slower:8.2f}"
    figures += f"{sizes[0] / 1024:9,.0f}{sizes[1] / 1024:9,.0f}{bigger:8.2f}"
    met = max(slower, bigger) <= MOST_GROWTH
    print(f"{title:40}{figures}{f'<= {MOST_GROWTH}':>9}  {'met' if met else 'MISSED'}")
    return met


def report(folder):
    print(f"{'':40}{'ms':>9}{'long':>9}{'growth':>8}{'KiB':>9}{'long':>9}{'growth':>8}{'target':>9}")
    for title, rules in GAMES.items():
        usual, long = jobs(rules, MOVES, folder), jobs(rules, LONGER * MOVES, folder)
        yield from (compare(f"{title}: {name}", usual[name], long[name]) for name in usual)
    yield compare("Kings: simulate", simulating(ROUNDS), simulating(LONGER * ROUNDS))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(not all([*report(folder)]))
