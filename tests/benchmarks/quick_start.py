"""The taps and the words of each quick start, on a phone: python -m tests.benchmarks.quick_start [GAME ...]

With games named, it also prints each line as it appears.
"""

import re
import sys
from itertools import pairwise

from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.public_address import Hosting
from tests.app.client import visit
from tests.browser.servers import PHONE, chromium
from tests.browser.visitor import Visitor, new_context
from tests.server.running import running

GAMES = ("kings", "canasta", "hand-knee-foot", "hand-and-foot")
# Every screen is noted as it is drawn, so none is missed while the others play.
NOTE_SCREENS = """
    window.screens = [];
    new MutationObserver(() => {
        const text = document.querySelector(".kw[data-answered] .kw-screen")?.innerText;
        if (text && text !== screens.at(-1)) screens.push(text);
    }).observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
"""


def beside_rooms():
    """The page then has the most words: it also offers to join one."""
    session = AppSession()
    session.hosting = Hosting(rooms="./")
    return session


def finish(child, game):
    """Go from the home page to the final score with no slip. Returns the taps."""
    twin, taps = visit(), 0

    def tap(key):
        twin.tap(key)
        child.play(key)

    for key in f"game/{game}", "go/learn":
        tap(key)
        taps += 1
    while True:
        for keys in twin.finish_lesson():
            if keys != ["reply"]:
                child.page.wait_for_selector(".kw-seat.kw-mine.kw-active", state="attached")
                child.play(*keys)
                taps += len(keys)
        if twin.scene["sheet"]:
            return taps
        tap(twin.scene["actions"][0]["key"])
        taps += 1


def fresh_lines(screens):
    """For each screen, its lines that the one before did not have. A line with no word of two letters is a card."""
    lines = [[line.strip() for line in text.splitlines() if re.search("[A-Za-z]{2}", line)] for text in screens]
    return [[line for line in now if line not in before] for before, now in pairwise([[], *lines])]


def words(lines):
    return sum(bool(re.search("[A-Za-z0-9]", word)) for line in lines for word in line.split())


def measure(child, game):
    taps = finish(child.arrive(), game)
    return taps, fresh_lines(child.page.evaluate("screens"))


def main(named):
    with running(beside_rooms) as url, chromium() as browser:
        for game in named or GAMES:
            context = new_context(browser, PHONE, has_touch=True, reduced_motion="reduce")
            taps, screens = measure(Visitor(context, url, script=NOTE_SCREENS, touch=True), game)
            for fresh in filter(None, screens if named else ()):
                print(f"{words(fresh):3}", " / ".join(fresh))
            lines = [line for fresh in screens for line in fresh]
            print(f"{game}: {taps} taps, {words(lines)} words as they appear, {words(set(lines))} in distinct lines")
            context.close()


if __name__ == "__main__":
    main(sys.argv[1:])
