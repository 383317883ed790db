"""Thirty visitors at once on one server, on 127.0.0.1: python -m tests.benchmarks.classroom

Each has a deal of their own, and plays it by taps. Every step is checked against a twin of their table.
"""

import tempfile
import time

import psutil

import kingswidget as kw
from tests.browser.servers import KINGSWIDGET, PHONE, chromium, serve, wait_until
from tests.browser.visitor import Visitor
from tests.widgets.sitter import Sitter

VISITORS, MOVES = 30, 8
PATIENCE_MS = 300_000


def main():
    command = [*KINGSWIDGET, "--host", "127.0.0.1"]
    with chromium() as browser, tempfile.TemporaryDirectory() as folder, serve(command, folder) as server:
        links = [f"?game=kings&mode=play&seed={seed}" for seed in range(VISITORS)]
        visitors = [Visitor(browser, "about:blank", PHONE, server.url, reduced_motion="reduce") for _ in links]
        start = time.perf_counter()
        for visitor, link in zip(visitors, links, strict=True):
            visitor.page.evaluate("url => { setTimeout(() => location.assign(url), 0); }", server.url + link)
        for visitor in visitors:
            visitor.find("felt/stock").wait_for(timeout=PATIENCE_MS)
        print(f"{VISITORS} visitors had their cards after {time.perf_counter() - start:.0f} s", flush=True)

        twins = [Sitter(kw.App()).open(link) for link in links]
        for visitor in visitors:
            visitor.tap("open/options", "pace/step", "close")
        for _ in range(MOVES):
            for visitor, twin in zip(visitors, twins, strict=True):
                visitor.play(*twin.advance())
                visitor.reads(twin.note.partition(" Rule:")[0])
        kernels = server.kernels()
        total = sum(each.memory_full_info().pss for each in (*kernels, psutil.Process(server.process.pid)))
        print(f"{VISITORS * MOVES} moves matched their twins, on {len(kernels)} kernels: {total / 2**30:.2f} GiB")
        print(
            "errors and outside requests:", [each for visitor in visitors for each in visitor.errors + visitor.outside]
        )
        for visitor in visitors:
            visitor.leave()
        wait_until(lambda: not server.kernels(), "every kernel to end")
        print("no kernel is left")


if __name__ == "__main__":
    main()
