"""Counts the blunders of Hint, which is the expert, and of the normal bot. It exits with 1 if Hint makes any.

python -m tests.benchmarks.blunders [ROUNDS [TABLE ...]]
"""

import sys
from collections import Counter

from tests.benchmarks.blunders.counting import TABLES, count

# Never tune a bot on this seed or the 1,000 after it.
SEED = 50_000_000


def main(rounds=40, *names):
    moves, totals = Counter(), Counter()
    for name in names or TABLES:
        played, made = count(TABLES[name], range(SEED, SEED + int(rounds)))
        moves += played
        totals += {key: len(moments) for key, moments in made.items()}
        hints = [f"{blunder} × {len(moments)}" for (level, blunder), moments in made.items() if level == "expert"]
        print(f"{name:22} {played['expert']:7,} hints: {', '.join(hints) or 'no blunder'}", flush=True)
    for level, number in moves.items():
        print(f"{level}, {number:,} moves")
        for blunder in sorted(blunder for made_by, blunder in totals if made_by == level):
            print(f"  {blunder:32} {totals[level, blunder]:6,}")
    return any(level == "expert" for level, _ in totals)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
