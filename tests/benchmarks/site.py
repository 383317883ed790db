"""The static site beside our Voila page, in one run: python -m tests.benchmarks.site"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import kingswidget as kw
from kingswidget.cli.command import main as command
from kingswidget.engine.spec import presets
from tests.app import client
from tests.benchmarks.page import CARD_SHOWS, OPENINGS, repaints, report, round_of_eight, seated, taps_of
from tests.browser.in_browser import START, InBrowser
from tests.browser.servers import KINGSWIDGET, chromium, serve
from tests.browser.static_host import hosting, zipped
from tests.browser.visitor import Visitor, new_context
from tests.tables import crowded_table

PLAY = "?game=kings&mode=play"
HOME_SHOWS = "document.querySelector('.kw-tile')"
EXPERT_MOVES, MOST_MS, MOST_MB = 500, 500, 7.5


def visit(context, url, shows=CARD_SHOWS):
    start = time.perf_counter()
    page = Visitor(context, url).page
    page.wait_for_function(shows)
    seconds = time.perf_counter() - start
    # Time for the site to be kept, and for the last kernel to end.
    page.wait_for_timeout(1500)
    page.close(run_before_unload=True)
    return seconds


def first_and_later(browser, url):
    with new_context(browser) as context:
        return visit(context, url), visit(context, url)


def expert_ms(page, name):
    """The whole tap that makes an expert move: the move, its scene, and what is stored."""
    times, seed = [], 0
    while len(times) < EXPERT_MOVES:
        link = f"?game={name}&seed={(seed := seed + 1)}#players"
        ada, guide = client.Client(InBrowser(page)).open(link), client.visit(link)
        for each in ada, guide:
            each.tap("level/expert", "start", "open/options", "pace/step", "close")
        while not guide.game.rounds:
            taps = guide.advance() if "step" in guide.keys else guide.follow_the_hint()
            start = time.perf_counter()
            ada.tap(*taps)
            times += [1000 * (time.perf_counter() - start)] * (taps == ["step"])
    return quantiles(times, n=100)[-1], max(times)


def main():
    games = {
        "Kings, four players": kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7),
        "eight players, round 4": round_of_eight(4),
        "eight players, from a 90-card hand": crowded_table(),
    }
    with chromium() as browser, tempfile.TemporaryDirectory() as name:
        command(["site", str(folder := Path(name, "site"))])
        size = sum(len(zipped(path.read_bytes())) for path in folder.rglob("*") if path.is_file()) / 1e6
        report("the whole site, gzipped", size, MOST_MB, "MB", 1)
        with serve(KINGSWIDGET, name) as voila, hosting(folder, compress=True) as host:
            urls = [host.url + PLAY, voila.url + PLAY]
            runs = [[first_and_later(browser, url) for url in urls] for _ in range(OPENINGS)]
            for index, which in enumerate(("first visit", "later visit")):
                report(f"first card, {which}", *(median(run[at][index] for run in runs) for at in (0, 1)), "s", 1)
            for title, game in games.items():
                game.save(saved := Path(name, "game.json"))
                ours, theirs = (repaints(seated(browser, url, saved), taps_of(game)) for url in urls)
                report(f"tap to repaint, median, {title}", ours[0], theirs[0], "ms", 1)
                report(f"tap to repaint at p95, {title}", ours[1], theirs[1], "ms", 1)
            page = Visitor(new_context(browser), host.url).arrive().page
            page.evaluate(START)
            for preset in presets():
                p99, slowest = expert_ms(page, preset)
                report(f"an expert's move at p99, {preset} (slowest {slowest:.0f} ms)", p99, MOST_MS, "ms", 1)
            page.context.close()
        with hosting(folder, compress=True, bits_a_second=10e6) as host:
            for what, query, shows in ("home page", "", HOME_SHOWS), ("first card", PLAY, CARD_SHOWS):
                seconds = median(visit(new_context(browser), host.url + query, shows) for _ in range(3))
                print(f"first visit at 10 Mbit/s, to the {what}: {seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
