"""Long jobs, here and in the last release, by turns: python -m tests.benchmarks.jobs [export] [pad] [board]

It times exporting a walkthrough, writing hundreds of rounds on a score pad, and a class board of 200 files. Every run
has new games, scores and pupils. The release makes the files, so that both can open them. Each is timed in a process
of its own, which runs `jobs_timed.py`.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from kingswidget.teaching.pupils import MOST_FILES
from tests.benchmarks.released import COMMIT, COMPILING, released_python
from tests.files import SAMPLES

TIMED = Path(__file__).with_name("jobs_timed.py")
TURNS = 2


def run(python, folder, *arguments):
    return json.loads(subprocess.check_output([python, "-P", TIMED, *arguments], cwd=folder, env=COMPILING))


def by_turns(folder, *arguments):
    """The least of each time in seconds, for the release and for this tree."""
    runs = [run(python, folder, *arguments) for _ in range(TURNS) for python in (released_python(), sys.executable)]
    return [{name: min(each[name] for each in runs[side::2]) for name in runs[side]} for side in (0, 1)]


def export(folder, rng):
    moves = run(released_python(), folder, "games", str(rng.getrandbits(32)))
    old, new = by_turns(folder, "export", *moves)
    for title, number in moves.items():
        then, now = (
            f"{1000 * it[title] / number:.2f} ms a move, {it[title] / it[f'load {title}']:.0f} loads"
            for it in (old, new)
        )
        print(f"export, {title}, {number} moves: {then} at {COMMIT}; now {now}")


def pad(folder, rng):
    old, new = by_turns(folder, "pad", str(rng.getrandbits(32)))
    for where in (name.removesuffix(" 50") for name in old if name.endswith(" 50")):
        then, now = (
            f"{1000 * it[f'{where} 50']:.0f} and {1000 * it[f'{where} 500']:.0f} ms, "
            f"{it[f'{where} 500'] / it[f'{where} 50']:.1f}x"
            for it in (old, new)
        )
        print(f"write_round, 50 and 500 rounds, {where}: {then} at {COMMIT}; now {now}")


def board(folder, rng):
    courses = {preset: run(released_python(), folder, "hand_in", preset) for preset in ("kings", "hand-knee-foot")}
    courses["a teacher's course"] = json.loads((SAMPLES / "hand-in-2.json").read_bytes())
    (folder / "first").mkdir()
    shutil.copy(SAMPLES / "hand-in-1.json", folder / "first")
    for course, work in courses.items():
        (files := folder / course).mkdir()
        for number in range(MOST_FILES):
            rows = [row | {"tries": rng.randrange(1, 6), "stars": rng.randrange(4)} for row in work["lessons"]]
            own = {"name": f"Pupil {rng.getrandbits(32)}", "code": f"{rng.getrandbits(48):x}", "lessons": rows}
            (files / f"{number}.json").write_text(json.dumps(work | own), encoding="utf-8")
        for where in "on the page", "ClassBoard":
            old, new = by_turns(folder, "board", course, where)
            figures = f"{1000 * old[where]:.0f} ms at {COMMIT}; now {1000 * new[where]:.0f} ms"
            print(f"a board of {MOST_FILES} files, {course}, {where}: {figures}, {new[where] / old[where]:.2f}x")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (export, pad, board)}
    for name in sys.argv[1:] or jobs:
        with tempfile.TemporaryDirectory() as temporary:
            jobs[name](Path(temporary), random.Random())
