"""The static site beside the last release's and our Voila page, in one run: python -m tests.benchmarks.site

Add `opening` to run only the first part, which compares first visits with the release's, and Spanish with English.
"""

import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles

import kingswidget as kw
from kingswidget.cli.command import main as command
from kingswidget.engine.spec import presets
from tests.app import client
from tests.benchmarks.page import CARD_SHOWS, OPENINGS, repaints, report, round_of_eight, seated, taps_of
from tests.benchmarks.released import COMMIT, released_python
from tests.browser.in_browser import START, InBrowser
from tests.browser.servers import KINGSWIDGET, chromium, serve
from tests.browser.static_host import hosting, zipped
from tests.browser.visitor import Visitor, new_context
from tests.tables import crowded_table

PLAY = "?game=kings&mode=play"
EXPERT_MOVES, MOST_MS, MOST_MB, MOST_MB_FIRST = 500, 500, 7.5, 5.5
SLOW_LINE, FIRST_VISITS = 10e6, 3
# How many times as long as an English visitor a Spanish one may wait.
SPANISH = 1.1
# Each is an address, and what is waited for there.
HOME = "", "document.querySelector('.kw-tile')"
READING = {
    "a menu": ("?game=hand-and-foot", "document.querySelector('[data-key=\"go/learn\"]')"),
    "a quick start's opening": ("?game=canasta&mode=learn", CARD_SHOWS),
}


def visit(context, url):
    start = time.perf_counter()
    page = Visitor(context, url).page
    page.wait_for_function(CARD_SHOWS)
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


def first_visit(browser, folder, query, shows, locale="en-GB"):
    """The seconds until something shows on a slow line, and the megabytes sent by then."""
    slow_host = hosting(folder, compress=True, bits_a_second=SLOW_LINE)
    with slow_host as host, new_context(browser, locale=locale) as context:
        page, start = context.new_page(), time.perf_counter()
        page.goto(host.url + query, wait_until="commit")
        page.wait_for_function(shows)
        return time.perf_counter() - start, host.sent / 1e6


def first_visits(browser, folders, query, shows, times=FIRST_VISITS, locales=("en-GB",)):
    """The median seconds at each site in each locale, and then the median megabytes. They take turns."""
    visits = list(product(folders, locales))
    runs = [[first_visit(browser, folder, query, shows, locale) for folder, locale in visits] for _ in range(times)]
    return [[median(run[each][what] for run in runs) for each in range(len(visits))] for what in (0, 1)]


def gzipped_mb(folder):
    return sum(len(zipped(path.read_bytes())) for path in folder.rglob("*") if path.is_file()) / 1e6


def against_the_release(browser, folder):
    released = folder.with_name("released")
    subprocess.run([released_python(), "-m", "kingswidget", "site", released], cwd=folder.parent, check=True)
    # This also has every file compressed before a visit is timed.
    ours, theirs = map(gzipped_mb, both := (folder, released))
    report(f"the whole site, gzipped ({COMMIT}: {theirs:.2f})", ours, MOST_MB, "MB", 1)
    for game in "kings", "hand-knee-foot":
        seconds, (ours, theirs) = first_visits(browser, both, f"?game={game}&mode=play", CARD_SHOWS)
        report(f"fetched before the first card, {game} ({COMMIT}: {theirs:.2f})", ours, MOST_MB_FIRST, "MB", 1)
        report(f"first card at 10 Mbit/s, {game}, against {COMMIT}", *seconds, "s", 0.7)
    (home, _), _ = first_visits(browser, both, *HOME)
    for what, opening in READING.items():
        (ours, theirs), _ = first_visits(browser, both, *opening, times=1)
        print(f"{what} at 10 Mbit/s: {ours:.2f} s, {ours / theirs:.2f}x {COMMIT}'s, {ours / home:.2f}x the home page's")


def spanish_against_english(browser, folder):
    def both(query, shows):
        return first_visits(browser, [folder], query, shows, locales=("es-MX", "en-GB"))

    for game in "kings", "hand-knee-foot":
        seconds, (spanish, english) = both(f"?game={game}&mode=play", CARD_SHOWS)
        report(f"fetched before the first card, {game}, Spanish against English", spanish, english, "MB", SPANISH)
        report(f"first card at 10 Mbit/s, {game}, Spanish against English", *seconds, "s", SPANISH)
    (spanish, english), _ = both(*HOME)
    print(f"the home page at 10 Mbit/s: {spanish:.2f} s in Spanish, {english:.2f} s in English")


def against_voila(browser, folder):
    games = {
        "Kings, four players": kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7),
        "eight players, round 4": round_of_eight(4),
        "eight players, from a 90-card hand": crowded_table(),
    }
    with serve(KINGSWIDGET, str(folder.parent)) as voila, hosting(folder, compress=True) as host:
        urls = [host.url + PLAY, voila.url + PLAY]
        runs = [[first_and_later(browser, url) for url in urls] for _ in range(OPENINGS)]
        for index, which in enumerate(("first visit", "later visit")):
            report(f"first card, {which}", *(median(run[at][index] for run in runs) for at in (0, 1)), "s", 1)
        for title, game in games.items():
            game.save(saved := folder.with_name("game.json"))
            ours, theirs = (repaints(seated(browser, url, saved), taps_of(game)) for url in urls)
            report(f"tap to repaint, median, {title}", ours[0], theirs[0], "ms", 1)
            report(f"tap to repaint at p95, {title}", ours[1], theirs[1], "ms", 1)
        page = Visitor(new_context(browser), host.url).arrive().page
        page.evaluate(START)
        for preset in presets():
            p99, slowest = expert_ms(page, preset)
            report(f"an expert's move at p99, {preset} (slowest {slowest:.0f} ms)", p99, MOST_MS, "ms", 1)
        page.context.close()


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as name:
        command(["site", str(folder := Path(name, "site"))])
        against_the_release(browser, folder)
        spanish_against_english(browser, folder)
        if "opening" not in sys.argv:
            against_voila(browser, folder)


if __name__ == "__main__":
    main()
