"""Tests the advice of the "Play well" lessons, and some that they do not give.

A bot that follows a claim plays the same bot with one slip, which it makes at every chance. Each deal is played both
ways. A claim is borne out if the 95% interval of the follower's lead in points lies above 0. It exits with 1 if a
lesson gives advice that is not borne out.

python -m tests.benchmarks.claims [kings] [chips] [boxed] [family] [classic] [hkf] [haf]
"""

import sys
from functools import lru_cache
from random import Random
from statistics import fmean

from kingswidget.engine.definition import definition_of
from kingswidget.engine.position import FINISHED
from kingswidget.games.melds.bots import expert
from kingswidget.lab.intervals import mean_interval
from kingswidget.teaching.course import course
from kingswidget.teaching.lesson import task_of
from tests.benchmarks.slips import KINGS, MELDS
from tests.tables import BOXED, PRESETS

# Never tune a bot on this seed or the 500 after it.
SEED = 30_000_000
WITH_CHIPS = {"chips": {"scoring": "chips"}, "boxed": BOXED}
DEALS = {"kings": 400, "chips": 400, "boxed": 400, "family": 200, "classic": 500, "hkf": 200, "haf": 300}


def lead(rules, deal, choose, slip, careless):
    """How far the side that follows the claim ends ahead of the careless one, and whether that one slipped."""
    game = definition_of(rules)
    cards = game.deck(rules)
    position, _ = game.deal(rules, tuple(Random(SEED + deal).sample(cards, len(cards))), 1, (0, 0))
    slipped = False
    while position.phase not in FINISHED:
        seen = game.mask(position, position.turn)
        move = choose(seen)
        other = slip(seen, move) if position.turn % 2 == careless else None
        if other and other != move and not game.check(seen, other):
            move, slipped = other, True
        position, _ = game.apply(position, move)
    ahead = position.scores[1 - careless] - position.scores[careless]
    return ahead if game.highest_wins(rules) else -ahead, slipped


# The rounds of one deal are all alike until the first slip.
@lru_cache(maxsize=4096)
def meld_expert(position):
    return expert.decide(position)[0]


def taught(rules):
    plans = (task_of(lesson).plan for lesson in course(rules))
    return {plan.tip.claim for plan in plans if plan.tip}


def measure(name):
    """Returns the claims that the course makes and the deals do not bear out."""
    rules = PRESETS["kings"](**WITH_CHIPS[name]) if name in WITH_CHIPS else PRESETS[name]()
    melds = {claim: (meld_expert, slip) for claim, (presets, slip) in MELDS.items() if name in presets}
    claims = KINGS if name in ("kings", *WITH_CHIPS) else melds
    played = {claim: [] for claim in claims}
    for deal in range(DEALS[name]):
        for claim, (choose, slip) in claims.items():
            played[claim].append([lead(rules, deal, choose, slip, careless) for careless in (0, 1)])
    print(f"{name}, {DEALS[name]} deals")
    unproved = taught(rules)
    for claim, deals in played.items():
        leads = [fmean(points for points, _ in rounds) for rounds in deals]
        share = fmean(slipped for rounds in deals for _, slipped in rounds)
        low, high = mean_interval(leads)
        verdict = "borne out" if low > 0 else "false" if high < 0 else "not shown" if share else "never arose"
        figures = f"{fmean(leads):+9,.2f} ({low:+,.2f} to {high:+,.2f}), with a slip in {share:.0%} of rounds"
        print(f"  {claim:52} {verdict:11} {figures}", flush=True)
        if low > 0:
            unproved.discard(claim)
    return unproved


if __name__ == "__main__":
    unsound = [f"{preset}: {claim}" for preset in sys.argv[1:] or DEALS for claim in sorted(measure(preset))]
    sys.exit("\n".join(["Taught, but not borne out:", *unsound]) if unsound else 0)
