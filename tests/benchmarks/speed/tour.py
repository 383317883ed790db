"""One visitor's way through every feature of the page, with each wait timed."""

from contextlib import contextmanager
from pathlib import Path

from tests.browser.visitor import page_function

# Time for a tap's last effects to come, and for the browser to come to rest before the next.
REST_MS = 150


class Tour:
    def __init__(self, visitor, folder):
        self.visitor, self.page, self.folder, self.seconds = visitor, visitor.page, folder, {}
        self.page.set_default_timeout(300_000)
        visitor.table.evaluate(page_function(Path(__file__).with_name("stopwatch.js")))

    @contextmanager
    def _timing(self, name):
        self.page.wait_for_timeout(REST_MS)
        self.page.evaluate("stopwatch.reset()")
        yield
        self.page.wait_for_function("stopwatch.read()", polling=REST_MS)
        self.page.wait_for_timeout(REST_MS)
        self.seconds[name] = self.page.wait_for_function("stopwatch.read()", polling=REST_MS).json_value() / 1000
        assert not self.visitor.complaints()

    def go(self, *keys):
        self.visitor.tap(*keys)

    def tap(self, name, key):
        with self._timing(name):
            self.visitor.poke(key)

    def download(self, name, key):
        with self._timing(name), self.page.expect_download():
            self.visitor.poke(key)

    def write(self, name, key, text):
        with self._timing(name):
            self.visitor.find(key).fill(text)

    def open(self, name, key, pattern):
        with self._timing(name):
            self.visitor.find(key).set_input_files(sorted(self.folder.glob(pattern)))

    def key(self, start):
        return self.visitor.table.locator(f'[data-key^="{start}"]').first.get_attribute("data-key")


def learning(tour):
    tour.tap("a game's menu", "game/hand-knee-foot")
    tour.tap("quick start", "go/learn")
    tour.tap("close a sheet", "close")
    tour.tap("a lesson's hint", "hint")
    tour.tap("our lessons' map", "go/learn/map")
    tour.tap("a hard puzzle", tour.key("go/learn/puzzle/3"))
    tour.go("go/learn/map")
    tour.tap("the check", "go/learn/check")
    tour.go("go/learn/map", "go/menu")


def reference(tour):
    tour.go("open/more")
    tour.tap("rule book", "go/rules")
    tour.write("search the rule book", "find", "wild")
    tour.tap("print the rule card", "print")
    tour.go("go/menu", "open/more")
    tour.tap("house rules", "go/house")
    tour.tap("change a house rule", tour.key("set/players/"))
    tour.tap("share", "share")
    tour.go("close", "usual", "go/menu")
    tour.tap("referee", "go/ask")
    tour.go("go/ask/out")
    tour.tap("referee's verdict", "judge")
    tour.go("go/ask", "go/menu", "open/more")
    tour.tap("party sheet", "go/party")
    tour.write("a party's guests", "names", (tour.folder / "guests.txt").read_text())
    tour.tap("print a party's tables", "print/tables")
    tour.go("go/menu")


def watching(tour):
    tour.go("open/more")
    tour.tap("watch a round", "go/watch")
    tour.tap("a walkthrough's step", "forward")
    tour.tap("a walkthrough's next round", "forward/round")
    tour.download("export a round", "export")
    tour.go("go/menu")


def playing(tour):
    tour.tap("a new game", "go/play")
    tour.go("open/options", "pace/step", "close", "go/menu", "go/home")
    for game in "melds", "kings":
        tour.open(f"open a match, {game}", "file/open", f"{game}.json")
        tour.tap(f"carry on a match, {game}", "start")
        tour.tap(f"review a round, {game}", "review")
        tour.go("open/score")
        if game == "kings":
            tour.tap("was it luck?", "luck")
            tour.go("open/score")
        tour.tap(f"deal, {game}", "deal")
        tour.tap(f"history, {game}", "open/steps")
        tour.go("close", "open/options")
        tour.download(f"download a match, {game}", "download")
        tour.go("close", "go/menu", "go/home")


def scoring(tour):
    tour.open("open a score pad", "file/open", "pad.json")
    tour.go("enter")
    tour.write("type on a pad", "count/0/melded_points", "180")
    tour.go("onward")
    tour.visitor.write("count/1/left_points", "85")
    tour.tap("record a round", "record")
    tour.download("a pad's spreadsheet", "download/csv")
    tour.go("go/menu", "go/home")


def keeping(tour):
    tour.open("restore a backup", "file/open", "backup.json")
    tour.go("game/kings", "open/more")
    tour.tap("list saved games", "go/kept")
    tour.download("download a backup", "backup/download")
    tour.go("go/menu", "go/home")


def teaching(tour):
    tour.go("go/teach", "print/worksheet")
    tour.tap("print our worksheet", "print/sheets")
    tour.go("close", "go/board")
    tour.open("class board", "board/open", "class/*")
    tour.tap("hide a board's names", "hide")
    tour.go("go/teach", "go/make")
    tour.open("open a draft course", "draft/open", "course.toml")
    tour.tap("move a draft's lesson", "down/1")
    tour.write("type a draft's title", "course/title", "Fresh deals")
    tour.tap("edit a draft's lesson", "go/make/2")
    tour.go("go/make", "go/teach")
    tour.open("open a teacher's course", "course/open", "course.toml")
    tour.tap("a teacher's lessons' map", "go/learn/map")


def take_tour(visitor, folder):
    """From the home page. Returns the seconds of each wait."""
    tour = Tour(visitor, folder)
    for part in learning, reference, watching, playing, scoring, keeping, teaching:
        part(tour)
    visitor.leave()
    return tour.seconds
