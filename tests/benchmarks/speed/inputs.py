"""Writes the files that the jobs open: python inputs.py FOLDER SIZE SEED

The last release runs this, so that both trees open the very same files. It may use public names only.
"""

import json
import sys
from pathlib import Path
from random import Random

import kingswidget as kw

SAMPLES = Path(__file__).parents[2] / "samples"
# The usual sizes. Ten times each is still within the product's limits.
ROUNDS, LESSONS, PUPILS, PAD_ROUNDS, KEPT_GAMES, BOTS, GUESTS = 2, 20, 20, 40, 50, 4, 20
BOT = "def mine(view, rng):\n    return rng.choice(view.legal_moves)\n"


def played(rules, seed, rounds):
    game, bot, rng = kw.Game(rules, seed), kw.bot("normal"), Random(seed)
    while len(game.rounds) < rounds:
        game.play(bot(game.view(game.turn), rng).move)
    return game


def lesson(rng):
    """The first turn of a fresh deal, as steps to watch, a move to judge, or a task whose solution must be found."""
    while True:
        game = kw.Game(kw.KingsInTheCorner(), rng.getrandbits(32))
        game.play("draw")
        if plays := [move for move in game.legal_moves() if move.startswith("play")]:
            break
    written, move = game.position(), rng.choice(plays)
    piles = ", ".join(f'{name} = "{cards}"' for name, cards in written["piles"].items())
    position = f'{{ hands = {json.dumps(written["hands"])}, piles = {{ {piles} }}, phase = "play" }}'
    kinds = f'steps = ["{move}", "end"]', f'move = "{move}"', f'say = "Play it."\ngoal = "play {move.split()[1]}"'
    return f'[[lesson]]\ntitle = "Deal {rng.getrandbits(20)}"\nposition = {position}\n{rng.choice(kinds)}\n'


def write(folder, size, seed):
    def sample(name):
        return json.loads((SAMPLES / name).read_bytes())

    def save(name, text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text if isinstance(text, str) else json.dumps(text), encoding="utf-8")

    rng = Random(seed)
    lessons = "\n".join(lesson(rng) for _ in range(LESSONS * size))
    save("course.toml", f'title = "Deals"\ngame = "kings"\n\n{lessons}')
    save("rules.toml", (SAMPLES / "house-rules-1.toml").read_text(encoding="utf-8"))

    # Each match stops at the end of a round, with another still to come.
    for name, rules, rounds in (
        ("melds", kw.HandKneeFoot(rounds=ROUNDS * size + 1), ROUNDS * size),
        ("kings", kw.KingsInTheCorner(target=10_000), 4 * ROUNDS * size),
    ):
        played(rules, seed, rounds).save(folder / f"{name}.json")

    pad = sample("score-pad-3.json") | {"next": [{}, {}]}
    pad["rules"]["target"], pad["rounds"] = 1_000_000, pad["rounds"][:1] * PAD_ROUNDS * size
    save("pad.json", pad)

    for number in range(PUPILS * size):
        save(f"class/{number}.json", sample("hand-in-3.json") | {"name": f"Pupil {number}", "code": f"{number:08}"})
        save(f"notebooks/Pupil {number}.ipynb", sample("notebook-1.ipynb"))
    for number in range(BOTS * size):
        save(f"bots/pupil_{number}.py", BOT)

    kept = json.loads(next(text for key, text in sample("backup-1.json")["items"].items() if key.startswith("game/")))
    games = {f"game/{number}": json.dumps(kept | {"time": float(number)}) for number in range(1, KEPT_GAMES * size + 1)}
    save("backup.json", {"kind": "backup", "format": 1, "items": games})
    save("guests.txt", ", ".join(f"G{number}" for number in range(GUESTS * size)))


if __name__ == "__main__":
    write(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
