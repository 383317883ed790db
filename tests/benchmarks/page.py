"""Our page beside a Voila page with one bare anywidget: python -m tests.benchmarks.page

It measures a tap to its repaint, and each visitor's memory.
"""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import kingswidget as kw
from tests.app.client import Client
from tests.browser.servers import VOILA_FOLDER, chromium, serve, wait_until, write_page
from tests.browser.visitor import Visitor, new_context, page_function
from tests.tables import by_bot, crowded_table

OPENINGS, VISITORS, TAPS = 9, 5, 100
# A child's quickest taps are about this far apart, so cards are still in flight when the next one comes.
PAUSE_MS = 150
# After a click Chromium holds messages back until its next frame. That frame comes at once on a still page, but only
# in its turn while something moves. A press lands our cards, so with a person's press the page is still by the click.
PRESSES = {"an instant click": 0, "a press of 70 ms": 70}
MIB = 2**20
CARD_SHOWS = "!window.waiting && document.querySelector('.kw-spot .kw-card, button.kw-card')?.offsetWidth"
EARLY, LATE = "eight players, round 4 with no history", "eight players, round 4"
BARE = '''import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="kw" data-answered><div class="kw-screen">' +
            '<button class="kw-card" data-key="tap" style="width: 60px">0</button></div></div>';
        el.querySelector("button").onclick = () => model.send({});
        model.on("change:taps", () => el.querySelector("button").textContent = model.get("taps"));
    }}"""
    taps = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "taps", bare.taps + 1))
bare'''
# The least that a page can take if its last answer is still moving, as our cards are.
MOVING = BARE.replace(
    'model.on("change:taps"',
    'model.on("change:taps", () => el.querySelector("button").animate({translate: ["0 0", "0 2px"]}, 380));'
    'model.on("change:taps"',
)


def first_card(browser, url, **options):
    start = time.perf_counter()
    visitor = Visitor(new_context(browser, **options), url)
    visitor.page.wait_for_function(CARD_SHOWS)
    return visitor, time.perf_counter() - start


def memory(browser, server, url):
    wait_until(lambda: not server.kernels(), "earlier kernels to end")
    visitors = [first_card(browser, url)[0] for _ in range(VISITORS)]
    each = median(kernel.memory_full_info().pss for kernel in server.kernels()) / MIB
    for visitor in visitors:
        visitor.leave()
    return each


def seated(browser, url, saved):
    visitor, _ = first_card(browser, url)
    visitor.tap("open/options", "pace/step")
    visitor.moves(lambda: visitor.find("game").set_input_files(saved))
    visitor.play("start")
    return visitor


def repaints(visitor, taps, press_ms=0):
    visitor.press_ms = press_ms
    visitor.table.evaluate(page_function(Path(__file__).with_name("repaint.js")))
    for done, key in enumerate(taps, start=1):
        visitor.poke(key)
        # Playwright's own scripts run in the page, so it keeps quiet while the tap is being timed.
        visitor.page.wait_for_timeout(PAUSE_MS)
        visitor.page.wait_for_function("done => window.repaints.length >= done", arg=done)
    times = visitor.page.evaluate("window.repaints")
    visitor.leave()
    return median(times), quantiles(times, n=20)[-1]


def taps_of(game):
    twin, taps = Client(kw.Table(game.copy(), pace="step")), []
    while len(taps) < TAPS and twin.game.phase != "over":
        taps += twin.advance()
    return taps


def round_of_eight(number):
    game = kw.Game(kw.HandKneeFoot(players=8), seed=3)
    while game.view(0).round < number:
        game.play(by_bot(game))
    return game


def report(what, ours, bare, unit, target):
    verdict = "met" if ours <= bare * target else "MISSED"
    print(f"{what}: {ours:.3g} {unit}, against {bare:.3g}: {ours / bare:.2f}x ({target}x {verdict})", flush=True)


def time_taps(browser, ours, bare, moving, folder):
    late = round_of_eight(4)
    games = {
        "Kings, four players": kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7),
        "eight players, round 1": round_of_eight(1),
        # The same table twice, so that only the length of the match differs.
        EARLY: kw.Game.from_position(late.rules, late.position()),
        LATE: late,
        "eight players, from a 90-card hand": crowded_table(),
    }
    for press, ms in PRESSES.items():
        floor, least = (repaints(first_card(browser, url)[0], ["tap"] * TAPS, ms)[1] for url in (bare, moving))
        print(f"With {press}, p95 is {floor:.1f} ms for the bare widget, and {least:.1f} ms if it moves.")
        medians = {}
        for title, game in games.items():
            game.save(folder / "game.json")
            # The App's own table, so that each move is also kept in the browser.
            medians[title], p95 = repaints(seated(browser, ours, folder / "game.json"), taps_of(game), ms)
            report(f"tap to repaint at p95, {title} (median {medians[title]:.0f} ms)", p95, floor, "ms", 1.5)
        print(f"median tap after {len(late.history)} moves: {medians[LATE]:.1f} ms, against {medians[EARLY]:.1f}")


def main():
    with chromium() as browser, tempfile.TemporaryDirectory() as name, serve(VOILA_FOLDER, name) as server:
        folder = Path(name)
        ours = server.url + write_page(folder, "ours", "import kingswidget as kw\nkw.App()") + "?game=kings&mode=play"
        bare = server.url + write_page(folder, "bare", BARE)
        report("memory", memory(browser, server, ours), memory(browser, server, bare), "MiB", 1.3)
        time_taps(browser, ours, bare, server.url + write_page(folder, "moving", MOVING), folder)


if __name__ == "__main__":
    main()
