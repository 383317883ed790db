"""Plays single rounds of each meld game, and counts those that get stuck.

python -m tests.benchmarks.rounds [RANDOM_ROUNDS [BOT_ROUNDS [NAME ...]]]

A name is such as haf-4: a game and its number of players. teams-7 is Hand, Knee, and Foot in threes, with 7 decks.
"""

import random
import statistics
import sys
import time

import kingswidget as kw
from tests.tables import MELD_PRESETS, by_bot

LONGEST_ROUND = 20_000
TABLES = MELD_PRESETS | {f"teams-{decks}": kw.HandKneeFoot(players=6, team_size=3, decks=decks) for decks in (7, 6)}


def at_random(game, rng):
    moves = game.legal_moves()
    return rng.choice(moves) if moves else None


def by_normal(game, _):
    return by_bot(game).move


def play_round(rules, seed, choose):
    """The game at the end of its first round, or None if it got stuck."""
    game, rng = kw.Game(rules, seed=seed), random.Random(seed)
    for _ in range(LONGEST_ROUND):
        if game.rounds:
            return game
        move = choose(game, rng)
        if move is None:
            break
        game.play(move)
    return None


def report(name, rules, choose, rounds):
    stuck, out, steps, points = 0, 0, 0, []
    start = time.process_time()
    for seed in range(rounds):
        if game := play_round(rules, seed, choose):
            out += game.position()["went_out"] is not None
            steps += len(game.history)
            points += game.rounds[0].points
        else:
            stuck += 1
    rate = steps / (time.process_time() - start)
    print(
        f"{name:10} {choose.__name__:10} {rounds:6} {stuck:6} {out / rounds:9.1%} "
        f"{statistics.median(points):8,.0f} {rate:9,.0f}",
        flush=True,
    )
    return stuck


def main(random_rounds=1000, bot_rounds=200, names=TABLES):
    print("game       player     rounds  stuck  went out   median   steps/s")
    runs = [(at_random, random_rounds), (by_normal, bot_rounds)]
    return sum(report(name, TABLES[name], *run) for run in runs if run[1] for name in names)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3]), names=sys.argv[3:] or TABLES) > 0)
