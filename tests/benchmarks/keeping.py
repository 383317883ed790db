"""Hundreds of saved games, in Chromium on the server host: python -m tests.benchmarks.keeping

It times restoring a backup of them, opening the page again, and the taps that list them.
"""

import json
import time
from statistics import median

from tests.app.backup.test_backup import backup_of, games
from tests.browser.servers import chromium
from tests.browser.visitor import Visitor, new_context
from tests.server.running import running

GAMES, RUNS = 500, 5


def timed(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def one_run(browser, url, backup):
    ada = Visitor(new_context(browser, reduced_motion="reduce"), url).arrive()
    file = {"name": "backup.json", "mimeType": "", "buffer": backup}
    times = {"restore": timed(lambda: ada.answered(lambda: ada.find("file/open").set_input_files(file)))}
    ada.reads(f"It added {GAMES} games.", ".kw-warning")
    times["reload"] = timed(lambda: (ada.page.reload(), ada.arrive()))
    for key in "game/kings", "open/more", "go/kept", "older", "go/menu", "go/play", "felt/stock":
        times[key] = timed(lambda key=key: ada.tap(key))
    ada.leave()
    return times


def main():
    backup = backup_of(games(GAMES, 100))
    with chromium() as browser, running() as url:
        runs = [one_run(browser, url, backup) for _ in range(RUNS)]
    print(f"{GAMES} games, {len(backup):,} bytes; the median of {RUNS} runs, in ms")
    print(json.dumps({name: round(median(run[name] for run in runs)) for name in runs[0]}, indent=1))


if __name__ == "__main__":
    main()
