"""The bots' strength, and the CPU time of their moves. It exits with 1 if a target is missed.

A bot wins a round against another if it scores better. With three sides or more, the two levels take turns round the
table, and a round's result is the share of such pairs that the better level wins. So 50% is even at any table.

python -m tests.benchmarks.bots [kings] [family] [classic] [hkf] [haf]
"""

import itertools
import random
import statistics
import sys
import time
from collections import defaultdict

import kingswidget as kw
from kingswidget.engine.definition import definition_of
from kingswidget.engine.presets import preset_of
from kingswidget.lab.intervals import share_interval
from tests.lab.bots import hasty
from tests.tables import PRESETS

# Never tune a bot on this seed or the 1,000 after it.
SEED = 21_000_000
MATCHES = ROUNDS = 400
# With four players, and with any other number. Luck decides much of a round, most of all in these games.
EXPERT_ROUNDS = {"classic": (2000, 1000), "hkf": (1200, 300), "haf": (1200, 400)}
KINGS_WINS, KINGS_POINTS, LIMIT_MS = 0.8, 0.7, 200
WINS_WITH_FOUR, WINS_WITH_OTHERS, NORMAL_WINS = 0.7, 0.65, 0.6


def timed(level, times):
    bot = kw.bot(level)

    def move(view, rng):
        start = time.process_time()
        advice = bot(view, rng)
        times[level].append(1000 * (time.process_time() - start))
        return advice

    return move


def report(title, share, interval, more=""):
    print(f"  {title:40} won {share:.1%} ({interval.low:.1%} to {interval.high:.1%}){more}", flush=True)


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


def duplicate_rounds(rules, better, worse, times, rounds):
    """The share that the better level wins. Each deal is played once for each side, with the bots moved round."""
    levels = {f"{level} {side}": level for side, level in zip(range(rules.sides), itertools.cycle((worse, better)))}
    bots = {name: timed(level, times) for name, level in levels.items()}
    points = defaultdict(lambda: defaultdict(list))
    for row in kw.simulate(rules, bots, rounds=rounds, seed=SEED).rows():
        points[row["deal"], row["round"]][levels[row["bot"]]].append(row["points"])
    best, by_deal = max if definition_of(rules).highest_wins(rules) else min, defaultdict(list)
    for (deal, _), scored in points.items():
        pairs = itertools.product(scored[better], scored[worse])
        by_deal[deal] += [0.5 if own == theirs else best(own, theirs) == own for own, theirs in pairs]
    shares = [statistics.fmean(wins) for wins in by_deal.values()]
    own, theirs = (statistics.fmean(it for each in points.values() for it in each[level]) for level in (better, worse))
    more = f" of {len(points):,}, {own:,.1f} points a round to {theirs:,.1f}"
    report(f"{better} v {worse}, {rules.players} players", statistics.fmean(shares), share_interval(shares), more)
    return statistics.fmean(shares)


def measure(name):
    print(name)
    times, make, met = defaultdict(list), PRESETS[name], []
    with_four, with_others = EXPERT_ROUNDS.get(name, (ROUNDS, ROUNDS))
    for players in preset_of(make()).player_counts:
        rounds, target = (with_four, WINS_WITH_FOUR) if players == 4 else (with_others, WINS_WITH_OTHERS)
        met.append(duplicate_rounds(make(players=players), "expert", "normal", times, rounds) >= target)
    met.append(duplicate_rounds(make(), "normal", "easy", times, ROUNDS) >= NORMAL_WINS)
    if name == "kings":
        met.append(kings_matches(timed("expert", times)))
    for level, own in times.items():
        p99 = statistics.quantiles(own, n=100)[-1]
        print(f"  {level:7} {len(own):8,} moves: p99 {p99:.1f} ms, worst {max(own):.1f} ms", flush=True)
        met.append(p99 < LIMIT_MS)
    return all(met)


if __name__ == "__main__":
    missed = [name for name in sys.argv[1:] or PRESETS if not measure(name)]
    sys.exit(f"Missed a target: {', '.join(missed)}" if missed else 0)
