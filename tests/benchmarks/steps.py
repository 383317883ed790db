"""Times random play against RLCard's games.

pip install -e ".[benchmarks]"
python -m tests.benchmarks.steps

A step is listing the legal moves and playing one of them, chosen uniformly. Every match has a fresh deal and is played
to its end, so dealing and scoring are counted. RLCard is driven through its game layer, without the environments that
encode each state for learning. Times are CPU time, and each game takes turns with its baseline, so that a busy machine
slows both alike.
"""

import random
import sys
import time
from itertools import islice

from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.uno.game import UnoGame

import kingswidget as kw

TURNS, STEPS_A_TURN = 40, 2_000
LEAST = 1.2


def uno(rng):
    game = UnoGame()
    game.np_random.seed(rng.getrandbits(32))
    while True:
        state, _ = game.init_game()
        while not game.is_over():
            # The state already lists the actions. To ask for them again would slow the baseline.
            state, _ = game.step(rng.choice(state["legal_actions"]))
            yield


def gin_rummy(rng):
    game = GinRummyGame()
    game.np_random.seed(rng.getrandbits(32))
    while True:
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            yield


def random_play(rules, rng):
    while True:
        game = kw.Game(rules, seed=rng.getrandbits(32))
        while moves := game.legal_moves():
            game.play(rng.choice(moves))
            yield


GAMES = {
    "Kings in the Corner": (kw.KingsInTheCorner(), uno),
    "Classic Canasta": (kw.Canasta.classic(), gin_rummy),
    "Hand, Knee, and Foot": (kw.HandKneeFoot(), gin_rummy),
}


def seconds(call, *arguments):
    start = time.process_time()
    call(*arguments)
    return time.process_time() - start


def advance(steps):
    for _ in islice(steps, STEPS_A_TURN):
        pass


def steps_a_second(*runs):
    """The speed of each run, over all its turns."""
    turns = [[seconds(advance, steps) for steps in runs] for _ in range(TURNS)]
    return [TURNS * STEPS_A_TURN / sum(times) for times in zip(*turns, strict=True)]


def report_steps():
    print(f"{'steps a CPU second':22}{'ours':>9}{'RLCard':>9}{'':11}{'ratio':>7}{'target':>9}")
    for title, (rules, baseline) in GAMES.items():
        ours, theirs = steps_a_second(random_play(rules, random.Random()), baseline(random.Random()))
        ratio = ours / theirs
        figures = f"{ours:9,.0f}{theirs:9,.0f} {baseline.__name__:10}{ratio:7.2f}{f'>= {LEAST}':>9}"
        print(f"{title:22}{figures}  {'met' if ratio >= LEAST else 'MISSED'}")
        yield ratio >= LEAST


if __name__ == "__main__":
    sys.exit(not all([*report_steps()]))
