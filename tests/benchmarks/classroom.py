"""Thirty visitors at once on one server, on 127.0.0.1: python -m tests.benchmarks.classroom

All open their links together. Each has a deal of their own in one of the four games, and all tap at the same time.
After every move, what each page says is checked against a twin of that table in this process.
"""

import sys
import tempfile
import time
from itertools import cycle

import psutil
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.engine.spec import presets
from tests.app.client import Client
from tests.browser.servers import KINGSWIDGET, PHONE, chromium, serve, wait_until
from tests.browser.visitor import Visitor, new_context

VISITORS, MOVES = 30, 12
PATIENCE_MS = 300_000
MIB = 2**20

# In the page, so that nobody waits for anybody else. Each tap waits for the answer to the one before.
TAP_ALL = """(table, keys) => { window.tapping = (async () => {
    const stage = table.querySelector(".kw-screen");
    for (const key of keys) {
        const before = stage.innerHTML;
        stage.querySelector(`[data-key="${key}"]:not([inert] *)`).click();
        while (stage.innerHTML === before) await new Promise((later) => setTimeout(later, 50));
    }
})(); }"""


def tap_together(visitors, taps):
    for visitor, keys in zip(visitors, taps, strict=True):
        visitor.table.evaluate(TAP_ALL, keys)
    for visitor in visitors:
        visitor.page.wait_for_function("window.tapping.then(() => true)")


def server_side(server):
    """The CPU seconds and the memory of the server and its kernels, which is all that a school's machine would bear."""
    processes = [psutil.Process(server.process.pid), *server.kernels()]
    seconds = sum(sum(each.cpu_times()[:2]) for each in processes)
    return seconds, sum(each.memory_full_info().pss for each in processes) / MIB


def arrive(browser, server, links):
    visitors = [
        Visitor(new_context(browser, PHONE, reduced_motion="reduce"), "about:blank", server=server.url) for _ in links
    ]
    start = time.perf_counter()
    for visitor, link in zip(visitors, links, strict=True):
        visitor.page.evaluate("url => { setTimeout(() => location.assign(url), 0); }", server.url + link)
    for visitor in visitors:
        visitor.find("felt/stock").wait_for(timeout=PATIENCE_MS)
    kinds = [visitor.page.evaluate("performance.getEntriesByType('navigation')[0].type") for visitor in visitors]
    print(f"all had their cards after {time.perf_counter() - start:.0f} s, and {kinds.count('reload')} had to reload")
    return visitors


def next_taps(twin):
    """A move follows the hint, as taps alone do not say which card of a stack is meant."""
    return twin.advance() if twin.keys & {"uncover", "deal", "step"} else twin.follow_the_hint()


def play(visitors, twins):
    waiting = ["open/options", "pace/step", "close"]
    tap_together(visitors, [waiting] * len(visitors))
    for twin in twins:
        twin.tap(*waiting)
    for _ in range(MOVES):
        tap_together(visitors, list(map(next_taps, twins)))
        for visitor, twin in zip(visitors, twins, strict=True):
            expect(visitor.table.locator(".kw-live")).to_have_text(twin.scene["announce"])
    for visitor, twin in zip(visitors, twins, strict=True):
        held = visitor.table.locator(".kw-hand .kw-card").evaluate_all("cards => cards.map(card => card.dataset.card)")
        assert held == [card for spot in twin.scene["felt"]["hand"] for card in spot["cards"]]


def main():
    links = [f"?game={game}&mode=play&seed={seed}" for seed, game in zip(range(VISITORS), cycle(presets()))]
    command = [*KINGSWIDGET, "--host", "127.0.0.1"]
    with chromium() as browser, tempfile.TemporaryDirectory() as folder, serve(command, folder) as server:
        idle, _ = server_side(server)
        visitors = arrive(browser, server, links)
        opened, _ = server_side(server)
        print(f"opening took {(opened - idle) / VISITORS:.1f} CPU seconds of the server for each", flush=True)

        play(visitors, [Client(kw.App()).open(link) for link in links])
        played, memory = server_side(server)
        moves = VISITORS * MOVES
        print(f"{moves} moves matched their twins, at {1000 * (played - opened) / moves:.0f} ms of server CPU each")
        print(f"the server and its {len(server.kernels())} kernels held {memory:,.0f} MiB (PSS)")
        complaints = [each for visitor in visitors for each in visitor.complaints()]
        print("errors and outside requests:", complaints or "none", flush=True)

        for visitor in visitors:
            visitor.leave()
        wait_until(lambda: len(server.kernels()) <= 1, "every kernel but the spare to end")
        print("no kernel is left but the spare")
    return not complaints


if __name__ == "__main__":
    sys.exit(not main())
