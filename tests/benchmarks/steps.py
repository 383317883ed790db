"""Times random play against RLCard's games, and a long save and simulation against usual ones.

pip install -e ".[benchmarks]"
python -m tests.benchmarks.steps

A step is listing the legal moves and playing one of them, chosen uniformly. Every match has a fresh deal and is played
to its end, so dealing and scoring are counted. RLCard is driven through its game layer, without the environments that
encode each state for learning. Times are CPU time, and each game takes turns with its baseline, so that a busy machine
slows both alike.
"""

import random
import statistics
import sys
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.uno.game import UnoGame

import kingswidget as kw

TURNS, STEPS_A_TURN = 40, 2_000
LOADS, LONGER, ROUNDS = 5, 10, 1_000
MOST_GROWTH = 1.25
"""Loading counts as linear if a move of the long save costs no more than this many of the usual one."""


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


# For each game: its rules, its baseline, the least ratio to it, and the house rule that lets a match run on.
GAMES = {
    "Kings in the Corner": (kw.KingsInTheCorner(), uno, 1.0, {"target": 1_000_000}),
    "Classic Canasta": (kw.Canasta.classic(), gin_rummy, 1.0, {"target": 1_000_000}),
    "Hand, Knee, and Foot": (kw.HandKneeFoot(), gin_rummy, 0.5, {"rounds": 100}),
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


def save_random_play(rules, path, most_moves=None):
    """Save a match that is played to its end, or for so many moves. Returns how many were played."""
    game, rng = kw.Game(rules, seed=1), random.Random(1)
    for moves in islice(iter(game.legal_moves, ()), most_moves):
        game.play(rng.choice(moves))
    game.save(path)
    return len(game.history)


def load_ms(path, times):
    """The mean time of a load. Short saves are loaded more often, so that both sizes are timed for as long."""
    return 1000 * statistics.mean(seconds(kw.load, path) for _ in range(times))


def verdict(met):
    return "met" if met else "MISSED"


def report_steps():
    print(f"{'steps a CPU second':22}{'ours':>9}{'RLCard':>9}{'':11}{'ratio':>7}{'target':>9}")
    for title, (rules, baseline, target, _) in GAMES.items():
        ours, theirs = steps_a_second(random_play(rules, random.Random()), baseline(random.Random()))
        ratio = ours / theirs
        figures = f"{ours:9,.0f}{theirs:9,.0f} {baseline.__name__:10}{ratio:7.2f}{f'>= {target}':>9}"
        print(f"{title:22}{figures}  {verdict(ratio >= target)}")
        yield ratio >= target


def report_loads(folder):
    print(f"{'loading a save':22}{'moves':>7}{'ms':>7}{'moves':>8}{'ms':>7}{'growth a move':>16}{'target':>9}")
    paths = Path(folder, "usual.json"), Path(folder, "long.json")
    for title, (rules, _, _, running_on) in GAMES.items():
        moves = save_random_play(rules, paths[0])
        more_moves = save_random_play(replace(rules, **running_on), paths[1], LONGER * moves)
        loads = [(load_ms(paths[0], LONGER), load_ms(paths[1], 1)) for _ in range(LOADS)]
        usual, long = map(statistics.median, zip(*loads, strict=True))
        growth = (long / more_moves) / (usual / moves)
        figures = f"{moves:7,}{usual:7.1f}{more_moves:8,}{long:7.1f}{growth:16.2f}{f'<= {MOST_GROWTH}':>9}"
        print(f"{title:22}{figures}  {verdict(growth <= MOST_GROWTH)}")
        yield growth <= MOST_GROWTH


def report_simulation():
    bots = {"first": kw.bot("normal"), "second": kw.bot("normal")}
    usual, long = (
        seconds(lambda rounds: kw.simulate(kw.KingsInTheCorner(), bots, rounds=rounds, seed=1), rounds)
        for rounds in (ROUNDS, LONGER * ROUNDS)
    )
    growth = long / usual / LONGER
    figures = f"{ROUNDS:,} rounds in {usual:.1f} s, {LONGER * ROUNDS:,} in {long:.1f} s, growth a round {growth:.2f}"
    print(f"simulating Kings: {figures}  {verdict(growth <= MOST_GROWTH)}")
    return growth <= MOST_GROWTH


def main():
    with TemporaryDirectory() as folder:
        return all([*report_steps(), *report_loads(folder), report_simulation()])


if __name__ == "__main__":
    sys.exit(not main())
