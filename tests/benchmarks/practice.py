"""Times the making of meld puzzles, and the review of an eight-player round.

python -m tests.benchmarks.practice
"""

import statistics
import time

import kingswidget as kw
from kingswidget.teaching.practice import GRADES, puzzle, review
from tests.games.melds.test_review import careless, played

PUZZLES, ROUNDS = 100, 20


def cpu_ms(call, *arguments):
    began = time.process_time()
    call(*arguments)
    return 1000 * (time.process_time() - began)


def report(what, times):
    print(f"{what}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, of {len(times)}")


def main():
    presets = kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot(), kw.HandAndFoot()
    for grade in GRADES:
        report(f"level {grade}", [cpu_ms(puzzle, rules, seed, grade) for rules in presets for seed in range(PUZZLES)])
    games = [played(kw.HandKneeFoot(players=8), seed, 0, careless) for seed in range(ROUNDS)]
    longest = max(len(game.history) for game in games)
    report(f"review of a round of up to {longest} moves", [cpu_ms(review, game, 0) for game in games])


if __name__ == "__main__":
    main()
