"""Tap to repaint, through Voila and a real kernel, in Chromium: python -m tests.benchmarks.repaint"""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import nbformat

import kingswidget as kw
from kingswidget.cli import NOTEBOOKS, PAGE
from tests.browser.servers import chromium, serve
from tests.browser.visitor import Visitor, page_function
from tests.widgets.sitter import Sitter

TAPS = 300
# A child's quickest taps are about this far apart, so cards are still in flight when the next one comes.
PAUSE_MS = 150
GAMES = {"Kings, four players": (50, kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7))}


def measure(browser, game, folder):
    game.save(folder / "game.json")
    notebook = nbformat.read(NOTEBOOKS / PAGE, as_version=4)
    notebook.cells[0].source = "import kingswidget as kw\nkw.Table(kw.load('game.json'), pace='step')"
    nbformat.write(notebook, folder / PAGE)
    twin = Sitter(kw.Table(game, pace="step"))
    with serve([sys.executable, "-m", "voila", PAGE, "--Voila.ip=127.0.0.1"], folder) as server:
        visitor = Visitor(browser, server.url)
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
