"""500 visitors in 125 rooms of one `kingswidget serve` on 127.0.0.1: python -m tests.benchmarks.rooms

Each visitor is a socket that taps every two seconds: the next tap of a real game if it is their turn, or else Hint.
Then Chromium times the first card, from that server and from the Voila page.
"""

import asyncio
import json
import re
import secrets
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from tornado.websocket import websocket_connect

import kingswidget as kw
from kingswidget.engine.spec import presets
from kingswidget.server.store import FILE
from kingswidget.teaching.course_files import course_to_text
from tests.app.client import Client
from tests.benchmarks import courses
from tests.benchmarks.page import CARD_SHOWS, MIB, OPENINGS, first_card
from tests.browser.servers import KINGSWIDGET, chromium, serve
from tests.browser.visitor import Visitor, new_context
from tests.server.seeded import FIRST_SEED, SEEDED

ROOMS, NAMES = 125, ["Ada", "Ben", "Cy", "Di"]
TAP_SECONDS, PHASE_SECONDS = 2, 60
# Each room is first played on by up to so many taps, as a table late in a round costs more to draw.
HEAD_START, TIMED_TAPS = 200, 180
LESSONS = 145
AT = re.compile(r'"at":(\d+),"notice"')


class Page:
    """It reads no more of a scene than its number, to leave the cores to the server."""

    async def open(self, url, address="", secret=None):
        self.url, self.secret = url, secret or secrets.token_hex(16)
        self.socket = await websocket_connect(url.replace("http", "ws", 1).rstrip("/") + "/socket")
        self.text, self.at, self.command, self.heard, self.moved_on = "", 0, {}, asyncio.Event(), lambda: None
        self.reading = asyncio.create_task(self._read())
        await self.until(lambda: self.text)
        first = self.text
        self.socket.write_message(json.dumps({"opened": address, "stored": {}, "secret": self.secret}))
        await self.until(lambda: self.text != first or self.command)
        return self

    async def _read(self):
        while (frame := await self.socket.read_message()) is not None:
            if isinstance(frame, bytes):
                self.command |= json.loads(frame) if frame.startswith(b'{"visit"') else {}
            elif frame:
                was, self.text, self.at = self.at, frame, int(AT.search(frame, len(frame) - 900)[1])
                if self.at != was:
                    self.moved_on()
            self.heard.set()

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not condition():
                self.heard.clear()
                await self.heard.wait()

    def tap(self, key, **detail):
        self.socket.write_message(json.dumps({"at": self.at, "key": key, **detail}))

    async def tap_and_see(self, key, **detail):
        before = self.text
        self.tap(key, **detail)
        await self.until(lambda: self.text != before)


def script_of(rules, seed, taps):
    """Each tap: who makes it, and the move that it ends, if any. It stops at the end of the first round."""
    twin, script = Client(kw.Table(kw.Game(rules, seed), NAMES, open_hands=True)), []
    while len(script) < taps and not twin.game.rounds:
        seat, (*keys, last) = twin.game.turn, twin.follow_the_hint()
        script += [*((seat, key, None) for key in keys), (seat, last, twin.game.history[-1].move)]
    return script


class ScriptedMatch:
    def __init__(self, preset, seed):
        self.rules, self.seed = presets()[preset].rules(players=len(NAMES)), seed
        self.script = script_of(self.rules, seed, HEAD_START + TIMED_TAPS)
        self.done, self.delays = 0, []
        # Who has yet to see the last move, and when it was tapped.
        self.unaware, self.tapped, self.mover = set(), 0, None

    async def open(self, url):
        door = await Page().open(f"{url}room/", f"?game={self.rules.preset}&rules=players:4#new")
        await door.until(lambda: door.command)
        door.socket.close()
        self.code, self.pages = door.command["visit"], []
        for name in NAMES:
            self.pages.append(
                page := await Page().open(f"{url}room/{self.code}", "", None if self.pages else door.secret)
            )
            await page.tap_and_see("name", text=name)
            if page is not self.pages[0]:
                await page.tap_and_see("join")
        self.pages[0].tap("start")
        for page in self.pages:
            await page.until(lambda page=page: '"screen":"table"' in page.text)
            page.moved_on = lambda page=page: self._seen_by(page)

    def _seen_by(self, page):
        if page in self.unaware and page is not self.mover:
            self.delays.append(time.perf_counter() - self.tapped)
        self.unaware.discard(page)

    @property
    def next_up(self):
        return self.pages[self.script[self.done][0]] if self.done < len(self.script) and not self.unaware else None

    def go_on(self):
        page, (_, key, move) = self.next_up, self.script[self.done]
        self.done += 1
        if move:
            self.unaware, self.tapped, self.mover = set(self.pages), time.perf_counter(), page
        page.tap(key)

    async def hurry(self, taps):
        for _ in range(taps):
            page = self.next_up
            before = page.text
            self.go_on()
            await page.until(lambda page=page, before=before: page.text != before)
            for other in self.pages:
                await other.until(lambda other=other: other not in self.unaware)

    async def keep_tapping(self, page, offset):
        # By the clock, or taps that were once held up together would stay together.
        for due in count(time.monotonic() + offset, TAP_SECONDS):
            await asyncio.sleep(due - time.monotonic())
            self.go_on() if page is self.next_up else page.tap("hint")

    def faults(self, stored):
        """The server's record, and each seat's hand, against the moves that were tapped."""
        game = kw.Game(self.rules, self.seed)
        for move in (moves := [move for _, _, move in self.script[: self.done] if move]):
            game.play(move)
        faults = stored.get(self.code, []) != moves
        for seat, page in enumerate(self.pages):
            faults += json.loads(page.text)["seats"][seat]["cards"] != list(game.view(seat).hand)
        return faults, len(moves)


async def ask_about_luck(table):
    page = table.pages[0]
    page.tap("luck")
    await page.until(lambda: "We played your hand" in page.text)
    await page.tap_and_see("open/score")


async def load_a_course(course, url):
    for path, address, key in ("", "", "file/open"), ("room/", "?game=kings#class", "course/open"):
        page = await Page().open(url + path, address)
        await page.until(lambda page=page, key=key: key in page.text)
        before = page.at
        tap = json.dumps({"at": page.at, "key": key, "file": "large.toml"})
        page.socket.write_message(tap.encode() + b"\n" + course, binary=True)
        await page.until(lambda page=page, before=before: page.command or page.at != before)
        page.socket.close()


def used(server):
    processes = [(first := psutil.Process(server.process.pid)), *first.children()]
    return sum(each.memory_full_info().pss for each in processes) / MIB, sum(first.cpu_times()[:2])


async def phase(title, server, tables, disturb=None):
    async def keep_disturbing():
        while disturb:
            await disturb()
            times.append(1)

    for table in tables:
        table.delays.clear()
    times, cpu = [], used(server)[1]
    disturbing = asyncio.create_task(keep_disturbing())
    await asyncio.sleep(PHASE_SECONDS)
    if disturbing.done():
        disturbing.result()
    disturbing.cancel()
    assert times or not disturb, f"Nobody was {title}."
    ms, busy = [1000 * each for table in tables for each in table.delays], (used(server)[1] - cpu) / PHASE_SECONDS
    print(
        f"{title} ({len(times)} times): {len(ms) // 3} moves; to the other seats in {median(ms):.0f} ms, "
        f"p95 {quantiles(ms, n=20)[-1]:.0f} ms, at worst {max(ms):.0f} ms; the server used {busy:.0%} of a core",
        flush=True,
    )


async def load(server, tables, finished, course):
    rng, idle = Random(0), used(server)[0]
    for table in [*tables, finished]:
        await table.open(server.url)
    await finished.hurry(len(finished.script))
    for table in tables:
        await table.hurry(rng.randrange(max(min(HEAD_START, len(table.script) - TIMED_TAPS), 1)))
    pages = [(table, page) for table in tables for page in table.pages]
    tapping = [asyncio.create_task(table.keep_tapping(page, rng.random() * TAP_SECONDS)) for table, page in pages]
    await phase("undisturbed", server, tables)
    print(f"memory: {idle:.0f} MiB idle, and {(used(server)[0] - idle) / len(pages):.2f} MiB for each visitor")
    await phase('asking "Was it luck?"', server, tables, lambda: ask_about_luck(finished))
    await phase(f"loading {len(course):,} bytes of course", server, tables, lambda: load_a_course(course, server.url))
    for each in tapping:
        each.cancel()
    await asyncio.sleep(2)
    print(f"rooms still in play at the end: {sum(table.done < len(table.script) for table in tables)} of {len(tables)}")


def under_load(folder):
    tables = [ScriptedMatch(preset, FIRST_SEED + number) for number, preset in zip(range(ROOMS), cycle(presets()))]
    finished, rounds = (
        ScriptedMatch("kings", FIRST_SEED + ROOMS),
        [courses.long_round(kw.HandKneeFoot(), n) for n in range(2)],
    )
    # As many whole rounds to watch as can be opened.
    lessons = [{"title": "T", **rounds[number % 2]} for number in range(LESSONS)]
    course = course_to_text("", kw.HandKneeFoot(), lessons).encode()
    with serve([*SEEDED, "serve", "--data", folder], folder) as server:
        time.sleep(2)
        asyncio.run(load(server, tables, finished, course))
        server.process.kill()
        print("its terminal:", server.said()[2:])
    with closing(sqlite3.connect(folder / FILE)) as rooms:
        rows = rooms.execute("SELECT code, text FROM items WHERE name LIKE 'match/%'")
        stored = {code: json.loads(text)["moves"] for code, text in rows}
    faults, moves = map(sum, zip(*(table.faults(stored) for table in tables), strict=True))
    print(f"after SIGKILL: {faults} wrong or lost, of {moves:,} moves and {len(tables) * len(NAMES)} hands")


def first_cards(folder):
    times = {"the Voila page": [], "the server host": [], "a seat in a room": []}
    with chromium() as browser, serve(KINGSWIDGET, folder) as voila, serve([*KINGSWIDGET, "serve"], folder) as alone:
        host = Visitor(new_context(browser), f"{alone.url}room/?game=kings#new")
        host.find("name").fill("Ada")
        host.find("start").click()
        host.page.wait_for_function(CARD_SHOWS)
        room, seat = host.page.url, host.context.storage_state()
        host.leave()
        for _ in range(OPENINGS):
            for name, server in ("the Voila page", voila), ("the server host", alone):
                visitor, seconds = first_card(browser, f"{server.url}?game=kings&mode=play")
                times[name].append(seconds)
                visitor.leave()
                time.sleep(1)
            visitor, seconds = first_card(browser, room, storage_state=seat)
            times["a seat in a room"].append(seconds)
            visitor.leave()
    for name, each in times.items():
        print(f"first card from {name}: {median(each):.2f} s, {median(each) / median(times['the Voila page']):.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        under_load(Path(name))
        first_cards(Path(name))
