"""Tap to repaint, through Voila and a real kernel, in Chromium: python -m tests.benchmarks.repaint"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

import kingswidget as kw
from tests.browser.servers import VOILA_FOLDER, chromium, serve, write_page
from tests.browser.visitor import Visitor, page_function
from tests.tables import crowded_table
from tests.widgets.sitter import Sitter

TAPS = 300
# A child's quickest taps are about this far apart, so cards are still in flight when the next one comes.
PAUSE_MS = 150
GAMES = {
    "Kings, four players": (50, kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7)),
    "Hand, Knee, and Foot, eight players, from a 90-card hand": (100, crowded_table()),
}


def measure(browser, game, folder):
    game.save(folder / "game.json")
    page = write_page(folder, "page", "kw.Table(kw.load('game.json'), pace='step')")
    twin = Sitter(kw.Table(game, pace="step"))
    with serve(VOILA_FOLDER, folder) as server:
        visitor = Visitor(browser, server.url + page)
        visitor.table.evaluate(page_function(Path(__file__).with_name("repaint.js")))
        taps = 0
        while taps < TAPS:
            for key in twin.advance():
                visitor.tap(key)
                taps += 1
                visitor.page.wait_for_function("taps => window.repaints.length >= taps", arg=taps, polling=PAUSE_MS)
        times = visitor.page.evaluate("window.repaints")
        visitor.leave()
    return times


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for name, (target, game) in GAMES.items():
            times = measure(browser, game, Path(folder))
            p95 = quantiles(times, n=20)[-1]
            verdict = "met" if p95 < target else "MISSED"
            print(f"{name}: {len(times)} taps, median {median(times):.0f} ms, p95 {p95:.0f} ms ({target} ms {verdict})")


if __name__ == "__main__":
    main()
