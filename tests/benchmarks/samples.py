"""Times what `view.sample` adds to a round that normal bots play out.

python -m tests.benchmarks.samples

Each sample is taken from a new view of a fresh deal, so finding the unseen cards is counted too. Times are CPU time.
"""

import sys
import time
from random import Random

import kingswidget as kw
from kingswidget.engine.spec import presets

ROUNDS, MOST = 60, 1.2


def seconds(rules):
    """The time spent in sampling, and in playing."""
    bot, rng, sampling, playing = kw.bot("normal"), Random(1), 0, 0
    for seed in range(ROUNDS):
        view = kw.Game(rules, seed).view(0)
        start = time.process_time()
        game = view.sample(rng)
        dealt = time.process_time()
        while not game.rounds:
            game.play(bot(game.view(game.turn), rng))
        sampling, playing = sampling + dealt - start, playing + time.process_time() - dealt
    return sampling, playing


def report():
    print(f"{'':22}{'sample, ms':>12}{'round, ms':>12}{'ratio':>8}{'target':>9}")
    for preset in presets().values():
        sampling, playing = seconds(preset.rules())
        ratio = (sampling + playing) / playing
        figures = f"{1000 * sampling / ROUNDS:12.2f}{1000 * playing / ROUNDS:12.1f}{ratio:8.2f}{f'<= {MOST}':>9}"
        print(f"{preset.title!s:22}{figures}  {'met' if ratio <= MOST else 'MISSED'}")
        yield ratio <= MOST


if __name__ == "__main__":
    sys.exit(not all([*report()]))
