"""Takes the manual's pictures again, in Chromium: python -m tests.pictures [NAME ...]"""

import json
import re
import sys
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

import kingswidget as kw
from tests.app.client import stacks
from tests.browser import lab
from tests.browser.servers import FLAGS, KINGSWIDGET, find_browser, serve, write_notebook
from tests.browser.visitor import Visitor, new_context

FOLDER = Path(__file__).parent.parent / "docs/pictures"
SAMPLES = Path(__file__).parent / "samples"
CELL = """import kingswidget as kw

game = kw.Game(kw.KingsInTheCorner(), seed=7)
kw.Table(game, layout={"height": "560px"})"""
# A room shows its QR code only at an address that others could open. The browser takes this name to our own server.
HOST = "cards.example.org"
AS_A_PROXY = {"X-Real-IP": "127.0.0.1"}
PUPILS = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Femi"]


def visit(browser, url, size):
    return Visitor(new_context(browser, size, reduced_motion="reduce", extra_http_headers=AS_A_PROXY), url)


def open_file(visitor, data):
    file = {"name": "ours.json", "mimeType": "application/json", "buffer": data}
    visitor.moves(lambda: visitor.find("file/open").set_input_files(file))


def notebook(browser, folder):
    """A refused move in JupyterLab, under the cell that made the table."""
    write_notebook(folder / "kings.ipynb", [CELL])
    with serve([*KINGSWIDGET, "lab", folder], folder) as server:
        ada = visit(browser, lab.address_of(server, "kings.ipynb"), (1180, 810))
        lab.run_all(ada, widgets=1)
        ada.page.get_by_title("File Browser").first.click()
        ada.page.get_by_title("Hide notification").click()
        ada.play("felt/stock")
        ada.tap("felt/2C", "felt/N")
        ada.reads("You need a red 2.")
        ada.page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 0)")
        return photograph(ada)


def melds(browser, site):
    """An opening that is too small, on a tablet."""
    partner = "6S 10S 7D 7H 9S 8D 4H 5C JD 6H QD"
    position = {
        "hands": ["KH KS KD QH QS 2C 9H 7S 4D 6D 10C", "9C 5S 5D 8H JS 4S", partner, "9D 8S 6C 5H 10H"],
        "melds": [[], ["AH AS AD AC 2D", "JH JC JK"]],
        "discard": "4C 8C 10D",
        "phase": "play",
    }
    game = kw.Game.from_position(kw.Canasta(), position)
    ada = visit(browser, site, (1024, 700))
    with TemporaryDirectory() as folder:
        game.save(path := Path(folder, "game.json"))
        open_file(ada, path.read_bytes())
    ada.play("start")
    ada.tap(*stacks("K K K"), "felt/lay")
    ada.reads("You need 50.")
    return photograph(ada)


def pad(browser, site):
    """A match of Canasta after two rounds."""
    rounds = [
        [{"canastas_clean": 1, "melded_points": 180}, {"melded_points": 160, "left_points": 85}],
        [{"melded_points": 215, "left_points": 40}, {"canastas_dirty": 2, "melded_points": 330, "red_threes": 1}],
    ]
    sample = json.loads((SAMPLES / "score-pad-3.json").read_bytes())
    gran = visit(browser, site, (820, 770))
    open_file(gran, json.dumps(sample | {"names": ["Gran", "Ada"], "rounds": rounds, "next": [{}, {}]}).encode())
    gran.page.reload()
    return photograph(gran.arrive())


def maker(browser, site):
    """A task whose cards are laid out and whose solution has been played."""
    teacher = visit(browser, site + "?game=kings#make", (1024, 900))
    teacher.tap("new/empty")
    for place, cards in {"hand": "9H 8C", "N": "10S", "E": "5D", "S": "QC", "W": "2H"}.items():
        teacher.tap(f"felt/{place}", *(f"card/{card}" for card in cards.split()), "close")
    teacher.tap("done", "kind/task", "to/play", "felt/9H", "felt/N", "felt/8C", "felt/N", "done", "goal/go out")
    teacher.page.evaluate("scrollTo(0, 0)")
    return photograph(teacher)


def results_of(name, lessons, chance):
    """A made-up pupil's file."""
    done, rows = chance.randint(len(lessons) // 2, len(lessons)), []
    for place, lesson in enumerate(lessons):
        mistakes = chance.choice([0, 0, 0, 1, 3]) if place <= done else 0
        stars = (3 - min(mistakes, 2)) * (place < done)
        rows.append(
            {"lesson": lesson.id, "title": lesson.title, "rules": lesson.teaches, "kind": "task", "unused": []}
            | {"tries": mistakes + (place < done), "hints": 0, "stars": stars, "mistakes": mistakes}
            | {"broken": {lesson.teaches[0]: mistakes} if mistakes else {}}
        )
    shown = sorted({rule for row in rows if row["stars"] == 3 for rule in row["rules"]})
    sample = json.loads((SAMPLES / "hand-in-4.json").read_bytes())
    data = sample | {"name": name, "code": chance.randbytes(6).hex(), "lessons": rows, "shown": shown}
    return {"name": f"{name}.json", "mimeType": "application/json", "buffer": json.dumps(data).encode()}


def board(browser, site):
    """Six pupils, part of the way through eight lessons."""
    lessons, chance = kw.course(kw.KingsInTheCorner())[:8], Random(3)
    teacher = visit(browser, site + "?game=kings#board", (1180, 880))
    files = [results_of(name, lessons, chance) for name in PUPILS]
    teacher.answered(lambda: teacher.find("board/open").set_input_files(files))
    teacher.page.reload()
    return photograph(teacher.arrive())


def room(browser, site):
    """The host's page, once two guests have joined."""
    ada = visit(browser, site + "?game=canasta", (1024, 690))
    ada.table.get_by_role("link", name="Play together").click()
    ada.page.wait_for_url(re.compile("/room/[A-Z]{8}$"))
    ada.write("name", "Ada")
    for name in "Ben", "Gran":
        guest = visit(browser, ada.page.url, (390, 844))
        guest.write("name", name)
        guest.find("name").press("Enter")
        ada.reads(name, ":scope")
    return photograph(ada)


def photograph(visitor):
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(1000)
    picture = Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")
    visitor.leave()
    # Few colours keep the repository small.
    return picture.quantize(256, method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)


def main(names):
    with TemporaryDirectory() as folder, serve([*KINGSWIDGET, "serve"], folder) as server, sync_playwright() as tool:
        to_our_server = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}"
        browser = tool.chromium.launch(
            executable_path=find_browser(), args=[*FLAGS, to_our_server, "--no-proxy-server"]
        )
        for take in notebook, melds, pad, maker, board, room:
            if not names or take.__name__ in names:
                picture = take(browser, Path(folder) if take is notebook else f"http://{HOST}/")
                picture.save(FOLDER / f"{take.__name__}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
