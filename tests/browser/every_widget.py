"""One notebook with each of the widgets, for real Voila and real JupyterLab."""

from playwright.sync_api import expect

from kingswidget import web
from kingswidget.app.watch.export.document import FRONT_END
from tests.app.classroom.test_board import work
from tests.files import SAMPLES

CELLS = [
    "import kingswidget as kw\nrules = kw.KingsInTheCorner()\nkw.Table(kw.Game(rules, seed=7))",
    "kw.Tutorial(rules)",
    "game = kw.Game(rules, seed=7)\ngame.play('draw')\nkw.Walkthrough(game)",
    "kw.ScorePad(rules)",
    "kw.Referee(rules)",
    "kw.App()",
    "kw.RuleBook(rules)",
    f"import os, shutil\nos.makedirs('in', exist_ok=True)\nshutil.copy({str(SAMPLES / 'hand-in-1.json')!r}, 'in')\n"
    "kw.ClassBoard('in')",
]


def tap_every_widget(ada):
    expect(ada.page.locator(".kw")).to_have_count(len(CELLS))
    ada.play("felt/stock")
    ada.reads("You drew the 4 of spades.")

    ada.turn_to(1)
    ada.play("close")
    ada.play("felt/stock")
    ada.reads("Each turn starts like that.")

    ada.turn_to(2)
    ada.play("forward")
    ada.reads("Step 1 of", ".kw-now")
    with ada.page.expect_download() as download:
        ada.poke("export")
    front_end = download.value.path().read_text(encoding="utf-8").partition('id="front-end">')[2].partition("<")[0]
    assert front_end == web.with_front_end(FRONT_END)

    ada.turn_to(3)
    ada.tap("enter", "count/1/left_kings/1", "record")
    expect(ada.table.locator(".kw-grid tr").last.locator("td")).to_have_text(["0", "10"])

    ada.turn_to(4)
    ada.play("go/ask/card")
    expect(ada.find("pick/card")).to_be_visible()

    # Bytes go through the widget's model, both ways.
    ada.turn_to(5)
    ada.tap("game/kings", "go/play", "felt/stock", "open/options")
    with ada.page.expect_download() as download:
        ada.poke("download")
    ada.moves(lambda: ada.find("game").set_input_files(download.value.path()))
    expect(ada.table.locator(".kw-news")).to_be_visible()
    expect(ada.table.locator(".kw-sheet, .kw-warning:not(.kw-news)")).to_have_count(0)
    expect(ada.table.locator(".kw-hand .kw-card")).to_have_count(8)

    # So do many files that are chosen at once.
    ada.answered(ada.table.locator(".kw-news").get_by_role("button", name="OK").click)
    ada.tap("go/menu", "go/teach", "go/board")
    files = [{"name": f"{number}.json", "mimeType": "", "buffer": work(f"P{number}")} for number in range(30)]
    ada.find("board/open").set_input_files(files)
    expect(ada.table.locator("tbody th")).to_have_count(30)

    ada.turn_to(7)
    expect(ada.table.locator("tbody th")).to_have_text(["Ada"])
    ada.tap("hide")
    expect(ada.table.locator("tbody th")).to_have_text(["Pupil 1"])

    ada.turn_to(6)
    # Its one button opens the print dialog, which would keep the mouse.
    ada.poke("find")
    ada.page.keyboard.type("tie")
    expect(ada.table.get_by_role("heading", level=2)).to_have_text(["Lowest score wins"])
