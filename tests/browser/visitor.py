"""Somebody at a browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from kingswidget.app.features import FEATURES
from tests.browser.servers import PROJECTOR

PATIENCE_MS = 40_000
MOST_MISSES = 5
# A menu has these one tap further, and anybody would look for them there.
UNDER_MORE = {f"go/{name}" for name, route in FEATURES.routes.items() if route.menu and route.menu.section == "more"}
UNDER_MORE |= {"share", "backup/download"}
expect.set_options(timeout=PATIENCE_MS)


def page_function(path):
    return path.read_text(encoding="utf-8").partition("export default")[2].strip().removesuffix(";")


FINGER = f"({page_function(Path(__file__).with_name('finger.js'))})({{patience: {PATIENCE_MS}}})"


def new_context(browser, size=PROJECTOR, **options):
    return browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)


class Visitor:
    """One tab. It notes every console error, and every request that leaves the server."""

    def __init__(self, context, url, *, server=None, script="", touch=False):
        self.context, self.page = context, context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors, self.outside = [], []
        # How long the mouse's button stays down.
        self.press_ms = 0
        self._press = self.page.touchscreen.tap if touch else self._click
        own = ("/".join((server or url).split("/")[:3]), "blob:", "data:")
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: request.url.startswith(own) or self.outside.append(request.url))
        self.page.add_init_script(f"{FINGER};{script}")
        self.page.goto(url)
        self.table = self.page.locator(".kw").first

    def _click(self, x, y):
        self.page.mouse.click(x, y, delay=self.press_ms)

    def _note(self, message):
        # The server host's page keeps trying a server that has stopped, and the browser logs each try.
        if message.type == "error" and not re.match(r"WebSocket connection to '[^']+/socket' failed", message.text):
            self.errors.append(message.text)

    def find(self, key):
        return self.table.locator(f'[data-key="{key}"]:not([inert] *)').first

    def turn_to(self, number):
        """Attend to another of the page's widgets, counted from 0."""
        self.table = self.page.locator(".kw").nth(number)
        self.page.evaluate("number => { finger.widget = number; }", number)

    def arrive(self):
        """Wait until the table is open."""
        self.page.evaluate("finger.look()")
        return self

    def tap(self, *keys):
        """Tap each with a real mouse or finger, and wait until it has changed what the table shows."""
        for key in keys:
            self._tap(key, "finger.answered()")

    def poke(self, key):
        """Tap something that may change nothing."""
        self._tap(key, "finger.landed()")

    def play(self, *keys):
        """Tap, and wait until the table has moved on."""
        at, *_ = [self._tap(key, "finger.answered()") for key in keys]
        self.page.evaluate("at => finger.movedOn(at)", at)

    def enlarge(self):
        """Tap Full screen. After Run All, JupyterLab may scroll between press and release, so a miss is tried again."""
        self._tap("Full screen", "finger.landed()", "[data-enlarge]")

    def _tap(self, key, outcome, *selector):
        if key in UNDER_MORE and self.arrive().find("open/more").count() and not self.find(key).count():
            self.tap("open/more")
        for _ in range(MOST_MISSES):
            aim = self.page.evaluate("aim => finger.aim(...aim)", [key, *selector])
            self._press(aim["x"], aim["y"])
            if self.page.evaluate(outcome):
                return aim["at"]
        raise AssertionError(f"{key} will not keep still.")

    def write(self, key, text):
        self.answered(lambda: self.find(key).fill(text))

    def moves(self, action):
        """Do something, and wait until the table has moved on."""
        at = self.page.evaluate("finger.look()")
        action()
        self.page.evaluate("at => finger.movedOn(at)", at)

    def answered(self, action):
        """Do something, and wait until it has changed what the table shows."""
        self.arrive()
        action()
        self.page.evaluate("finger.answered()")

    def drag(self, key, onto):
        self.find(key).hover()
        self.page.mouse.down()
        box = self.find(onto).bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)
        self.page.mouse.up()

    def reads(self, words, where=".kw-note"):
        self.arrive()
        expect(self.table.locator(where).first).to_contain_text(words)

    def complaints(self):
        """The errors and outside requests since this was last asked."""
        found = self.errors + self.outside
        self.errors.clear()
        self.outside.clear()
        return found

    def leave(self):
        # As a person closes a tab: the page gets to say goodbye to its kernel.
        if self.page.evaluate("'jupyterapp' in window"):
            self.page.goto("about:blank")
        self.context.close()

    def misfits(self, size):
        """What is wrong with the page at a size: scrolling, and buttons that are small, cut off or covered."""
        self.page.evaluate("finger.still()")
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame); }"
        )
        return self.table.evaluate(page_function(Path(__file__).with_name("misfits.js")))

    def cut_off(self):
        """The words that are cut off, run out of their box, lie over others, or break in the middle."""
        return self.table.evaluate(page_function(Path(__file__).with_name("cut_off.js")))

    def serious_faults(self):
        """What axe-core finds, once the page has been given it."""
        self.page.evaluate("finger.still()")
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(results => results.violations)")
        return [
            (fault["id"], node["html"][:120], node["failureSummary"][:200])
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"][:2]
        ]
