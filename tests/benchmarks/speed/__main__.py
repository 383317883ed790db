"""Times every feature through every interface, at the usual size and ten times it, and lists the slowest first.

python -m tests.benchmarks.speed
python -m tests.benchmarks.speed python --only export simulate

Each run makes its inputs from a new seed. Python and the command line are also timed in the last release. A feature
that has no size of its own is timed beside the larger inputs all the same, since it should not notice them.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.benchmarks.released import COMMIT, COMPILING, released_python
from tests.benchmarks.speed.commands import time_commands
from tests.benchmarks.speed.hosts import HOSTS
from tests.benchmarks.speed.tour import take_tour
from tests.browser.servers import chromium

HERE = Path(__file__).parent
SIZES = (1, 10)
DOORS = ["python", "command", *HOSTS]


class Row(NamedTuple):
    name: str
    door: str
    usual: float
    large: float
    released: tuple[float, ...] = ()

    def __str__(self):
        ratios = "".join(
            f"{ours / then:8.2f}" for ours, then in zip((self.usual, self.large), self.released, strict=False)
        )
        times = f"{1000 * self.usual:10,.1f}{1000 * self.large:10,.1f}{self.large / self.usual:8.1f}"
        return f"{self.name:34}{self.door:9}{times}{ratios}"


def script(python, name, folder, *arguments):
    command = [python, HERE / name, folder, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, env=COMPILING, check=True, stdout=subprocess.PIPE).stdout


def compared(door, folders, measure):
    """The two trees take turns at each size, so that a change in the machine's speed falls on both."""
    (usual, old_usual), (large, old_large) = (
        [measure(python, folder, size) for python in (sys.executable, released_python())]
        for size, folder in folders.items()
    )
    for name in usual:
        yield Row(name, door, usual[name], large[name], (old_usual[name], old_large[name]) if name in old_usual else ())


def rows_of(door, folders, seed, only):
    if door == "python":
        yield from compared(door, folders, lambda *at: json.loads(script(at[0], "in_python.py", *at[1:], seed, *only)))
    elif door == "command":
        yield from compared(door, folders, lambda python, folder, _: time_commands(python, folder, only))
    else:
        with TemporaryDirectory() as home, HOSTS[door](Path(home)) as visit, chromium() as browser:
            usual, large = (take_tour(visit(browser), folder) for folder in folders.values())
        yield from (Row(name, door, usual[name], large[name]) for name in usual)


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("doors", nargs="*", help=f"any of {', '.join(DOORS)}; by default all")
    parser.add_argument("--only", nargs="+", default=[], help="time only the calls and commands with such a name")
    parser.add_argument("--seed", type=int, default=randrange(1_000_000))
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        folders = {size: Path(name, str(size)) for size in SIZES}
        for size, folder in folders.items():
            folder.mkdir()
            script(released_python(), "inputs.py", folder, size, given.seed)
        rows = [row for door in given.doors or DOORS for row in rows_of(door, folders, given.seed, given.only)]
    print(f"{f'seed {given.seed}':43}{'usual, ms':>10}{'10x, ms':>10}{'growth':>8}  against {COMMIT}")
    for row in sorted(rows, key=lambda row: -max(row.usual, row.large)):
        print(row)


if __name__ == "__main__":
    main()
