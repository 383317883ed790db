"""Somebody at a browser."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.servers import PROJECTOR

expect.set_options(timeout=30_000)
LEAN = 14
SHOWN = """document.querySelector(".kw-screen").innerHTML.replaceAll(' data-awaited=""', "")"""


def page_function(path):
    return path.read_text(encoding="utf-8").partition("export default")[2]


class Visitor:
    """One tab. It notes every console error, and every request that leaves the server."""

    def __init__(self, browser, url, size=PROJECTOR, server=None, script="", **options):
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.page = self.context.new_page()
        self.page.set_default_timeout(45_000)
        self.errors, self.outside = [], []
        self._touch = options.get("has_touch")
        self._last_x = 0
        own = ("/".join((server or url).split("/")[:3]), "blob:", "data:")
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: request.url.startswith(own) or self.outside.append(request.url))
        if script:
            self.page.add_init_script(script)
        self.page.goto(url)
        self.table = self.page.locator(".kw").first

    def find(self, key):
        return self.table.locator(f'[data-key="{key}"]:not([inert] *)').first

    def tap(self, *keys):
        for key in keys:
            target = self.find(key)
            target.wait_for()
            box = target.bounding_box()
            # Two quick taps in one place would be a double tap, so the finger leans away from its last one.
            middle = box["x"] + box["width"] / 2
            self._last_x = middle + (LEAN if middle > self._last_x else -LEAN)
            place = {"x": self._last_x - box["x"], "y": box["height"] / 2}
            (target.tap if self._touch else target.click)(position=place)

    def moves(self, action):
        """Do something, and wait until the table has moved on."""
        expect(self.table).to_have_attribute("data-answered", "")
        before = self.table.get_attribute("data-at")
        action()
        expect(self.table).not_to_have_attribute("data-at", before)

    def answered(self, action):
        """Do something, and wait until it has changed what the table shows."""
        expect(self.table).to_have_attribute("data-answered", "")
        before = self.page.evaluate(SHOWN)
        action()
        self.page.wait_for_function(f"before => {SHOWN} !== before", arg=before)

    def play(self, *keys):
        self.moves(lambda: self.tap(*keys))

    def drag(self, key, onto):
        self.find(key).hover()
        self.page.mouse.down()
        box = self.find(onto).bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)
        self.page.mouse.up()

    def reads(self, words, where=".kw-note"):
        expect(self.table.locator(where).first).to_contain_text(words)

    def leave(self):
        # As a person closes a tab: the page gets to say goodbye to its kernel.
        self.page.goto("about:blank")
        self.context.close()

    def misfits(self, size):
        """What is wrong with the page at a size: scrolling, and buttons that are small, cut off or covered."""
        self.page.wait_for_function("document.getAnimations().length === 0")
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "async () => { for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame); }"
        )
        return self.table.evaluate(page_function(Path(__file__).with_name("misfits.js")))
