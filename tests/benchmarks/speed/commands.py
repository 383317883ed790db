"""Times each command, from the start of its process to its end, or until its server answers."""

import shutil
import subprocess
import time
from statistics import median

from tests.benchmarks.released import COMPILING
from tests.browser.servers import serve

RUNS = 3
COMMANDS = {
    "check, a course": "check course.toml",
    "check, house rules": "check rules.toml",
    "worksheet": "worksheet course.toml --output out",
    "copy": "copy out",
    "link": "link https://github.com/ada/cards --rules rules.toml --qr out.svg",
    "site": "site out --course course.toml",
}
SERVERS = {"the page's server": "--course course.toml", "serve": "serve --course course.toml"}


def _run(command, folder):
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, env=COMPILING, check=True, capture_output=True)
    return time.perf_counter() - start


def _start(command, folder):
    start = time.perf_counter()
    with serve(command, folder):
        return time.perf_counter() - start


def time_commands(python, folder, words):
    return {
        name: median(run([python, "-m", "kingswidget", *line.split()], folder) for _ in range(RUNS))
        for lines, run in ((COMMANDS, _run), (SERVERS, _start))
        for name, line in lines.items()
        if any(word in name for word in words or [""])
    }
