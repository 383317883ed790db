"""The bots' strength, and the CPU time of their moves. It exits with 1 if a target is missed.

python -m tests.benchmarks.bots [kings] [family] [classic] [hkf] [haf]
"""

import random
import statistics
import sys
import time
from collections import defaultdict

import kingswidget as kw
from kingswidget.lab.intervals import share_interval
from tests.lab.bots import hasty
from tests.tables import PRESETS

# Never tune a bot on this seed or the 1,000 after it.
SEED = 20_000_000
MATCHES = ROUNDS = 400
# Luck decides much of a meld round, so it takes this many to tell the expert's share to within 2%.
EXPERT_ROUNDS = {"classic": 2000, "hkf": 2000, "haf": 2000}
KINGS_WINS, KINGS_POINTS, MELD_WINS, LIMIT_MS = 0.8, 0.7, 0.6, 200


def timed(level, times):
    bot = kw.bot(level)

    def move(view, rng):
        start = time.process_time()
        advice = bot(view, rng)
        times[level].append(1000 * (time.process_time() - start))
        return advice

    return move


def report(title, share, interval, more=""):
    print(f"  {title:28} won {share:.1%} ({interval.low:.1%} to {interval.high:.1%}){more}", flush=True)


def kings_matches(expert):
    wins, own, theirs = [], 0, 0
    for number in range(MATCHES):
        seat, game, rng = number % 2, kw.Game(PRESETS["kings"](), SEED + number // 2), random.Random(SEED + number)
        while game.turn is not None:
            game.play((expert if game.turn == seat else hasty)(game.view(game.turn), rng))
        wins.append(game.winners == (seat,))
        own, theirs = own + game.scores[seat], theirs + game.scores[1 - seat]
    interval = share_interval([(first + second) / 2 for first, second in zip(wins[::2], wins[1::2], strict=True)])
    report("expert v random, matches", statistics.fmean(wins), interval, f", with {own / theirs:.2f} of its points")
    return statistics.fmean(wins) >= KINGS_WINS and own / theirs <= KINGS_POINTS


def duplicate_rounds(rules, better, worse, times, rounds=ROUNDS):
    bots = {level: timed(level, times) for level in (better, worse)}
    standings = kw.simulate(rules, bots, rounds=rounds, seed=SEED).standings
    points = f", {standings[better].points:,.1f} points a round to {standings[worse].points:,.1f}"
    report(f"{better} v {worse}, rounds", standings[better].win_rate, standings[better].win_interval, points)
    return standings[better].win_rate >= MELD_WINS


def measure(name):
    print(name)
    times = defaultdict(list)
    met = [
        duplicate_rounds(PRESETS[name](), "expert", "normal", times, EXPERT_ROUNDS.get(name, ROUNDS)),
        duplicate_rounds(PRESETS[name](), "normal", "easy", times),
    ]
    if name == "kings":
        met = [kings_matches(timed("expert", times))]
    for level, own in times.items():
        p99 = statistics.quantiles(own, n=100)[-1]
        print(f"  {level:7} {len(own):8,} moves: p99 {p99:.1f} ms, worst {max(own):.1f} ms", flush=True)
        met.append(p99 < LIMIT_MS)
    return all(met)


if __name__ == "__main__":
    missed = [name for name in sys.argv[1:] or PRESETS if not measure(name)]
    sys.exit(f"Missed a target: {', '.join(missed)}" if missed else 0)
