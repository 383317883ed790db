"""Times `legal_moves()`, a hint and a bot's move with a hand of 90 cards, from cold caches.

python -m tests.benchmarks.melds
"""

import random
import statistics
import sys
import time

import kingswidget as kw
from kingswidget.games.melds import checks, going_out, listing, moves, openings, shapes
from kingswidget.games.melds.ranks import PACK, RED_THREES, without

HAND, HANDS, LIMIT_MS = 90, 30, 50
BOOKS = ["7S 7S 7S 7D 7D 7C 7H", "5S 5S 5S 5D 5D 5C 5H", "QS QS QS QD QD QC QC", "KS KS KH", "9S 9H 9D 2C"]
WAITING = {"knees": ["8C", "", "", ""], "feet": ["8D", "", "", ""]}
SCENES = {
    "not opened, to draw": WAITING | {"phase": "draw"},
    "not opened, to play": WAITING | {"phase": "play"},
    "needing 150, to draw": WAITING | {"phase": "draw", "scores": [50_000, 0]},
    "needing 150, to play": WAITING | {"phase": "play", "scores": [50_000, 0]},
    "opened, to draw": {"phase": "draw", "melds": [BOOKS, []]},
    "opened, to play": {"phase": "play", "melds": [BOOKS, []]},
    "after a yes": {"phase": "play", "melds": [BOOKS, []], "answer": "yes"},
}
CALLS = {
    "legal_moves": lambda game: game.legal_moves(),
    "hint": lambda game: game.hint(),
    "bot move": lambda game: game.play(kw.bot("normal")(game.view(0), random.Random(0))),
}
CACHES = [
    function
    for module in (checks, going_out, listing, moves, openings, shapes)
    for function in vars(module).values()
    if hasattr(function, "cache_clear")
]


def big_hand(scene, seed):
    named = " ".join([*BOOKS, "8C 8D 6C 6D 6H JH"]).split()
    # With no black threes, a hand of this size can often go out, which is the longest search.
    barred = RED_THREES | ({"3S", "3C"} if seed % 2 or "answer" in scene else set())
    cards = [card for card in without(PACK * 6, named) if card not in barred]
    hands = [" ".join(random.Random(seed).sample(cards, HAND)), "6C", "6D", "6H"]
    return kw.Game.from_position(kw.HandKneeFoot(), scene | {"hands": hands, "discard": "JH"})


def milliseconds(call, game):
    for cached in CACHES:
        cached.cache_clear()
    start = time.process_time()
    call(game)
    return 1000 * (time.process_time() - start)


def main():
    print(f"{'median / worst, in ms':24}" + "".join(f"{name:>16}" for name in CALLS))
    worst = 0
    for title, scene in SCENES.items():
        columns = [[milliseconds(call, big_hand(scene, seed)) for seed in range(HANDS)] for call in CALLS.values()]
        print(f"{title:24}" + "".join(f"{statistics.median(times):9.1f} /{max(times):5.1f}" for times in columns))
        worst = max(worst, *map(max, columns))
    return worst


if __name__ == "__main__":
    sys.exit(main() >= LIMIT_MS)
