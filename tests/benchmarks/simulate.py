"""Times `simulate` against the last release, in rounds a CPU second.

python -m tests.benchmarks.simulate

The target is for one bot, written with the public API, whose source runs on both trees. The built-in normal bots are
timed too, but each tree has its own. The trees take turns on the same new seeds, so a busy machine slows both alike.
"""

import json
import random
import subprocess
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from tests.benchmarks.released import COMMIT, COMPILING, released_python

TURNS, LEAST = 10, 1.5
ROUNDS_A_TURN = {
    "kw.KingsInTheCorner()": 200,
    "kw.Canasta()": 16,
    "kw.Canasta.classic()": 30,
    "kw.HandKneeFoot()": 8,
    "kw.HandAndFoot()": 8,
}
SAME_BOT, OWN_BOT = "eager", "kw.bot('normal')"

WORKER = """
import json, sys, time
import kingswidget as kw

def eager(view, rng):
    plays = [move for move in view.legal_moves if move.startswith(("play", "move", "meld", "take"))]
    return rng.choice(plays or view.legal_moves)

for line in sys.stdin:
    rules, bot, rounds, seed = json.loads(line)
    rules, bot = eval(rules), eval(bot)
    start = time.process_time()
    result = kw.simulate(rules, [bot] * rules.sides, rounds=rounds, seed=seed)
    print(json.dumps([time.process_time() - start, result.rows()]), flush=True)
"""


def simulated(worker, *job):
    """The CPU time, and the result's rows."""
    print(json.dumps(job), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def compare(workers, rules, bot):
    """Each tree's rounds a second, and whether every round ended alike on both."""
    rounds = ROUNDS_A_TURN[rules]
    seeds = [random.getrandbits(32) for _ in range(TURNS + 1)]
    # The first turn pays for imports, and is not counted.
    _, *turns = ([simulated(worker, rules, bot, rounds, seed) for worker in workers] for seed in seeds)
    speeds = [TURNS * rounds / sum(seconds for seconds, _ in tree) for tree in zip(*turns, strict=True)]
    return *speeds, all(then[1] == now[1] for then, now in turns)


def report(workers):
    print(f"{'rounds a CPU second':24}{'bot':18}{COMMIT:>9}{'now':>9}{'same rounds':>13}{'ratio':>7}{'target':>9}")
    for bot in SAME_BOT, OWN_BOT:
        for rules in ROUNDS_A_TURN:
            then, now, alike = compare(workers, rules, bot)
            line = f"{rules:24}{bot:18}{then:9,.1f}{now:9,.1f}{'yes' if alike else 'no':>13}{now / then:7.2f}"
            if bot == SAME_BOT:
                line += f"{f'>= {LEAST}':>9}  {'met' if now / then >= LEAST else 'MISSED'}"
                yield now / then >= LEAST
            print(line)


def main():
    with TemporaryDirectory() as folder, ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": folder, "env": COMPILING}
        pythons = released_python(), sys.executable
        workers = [stack.enter_context(subprocess.Popen([python, "-c", WORKER], **pipes)) for python in pythons]
        return all([*report(workers)])


if __name__ == "__main__":
    sys.exit(not main())
