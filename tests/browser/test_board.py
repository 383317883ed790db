"""From a pupil's tap to the teacher's board."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.app.classroom.test_board import work
from tests.browser.servers import PHONE, PROJECTOR

LONG_NAME = "<b>Wolfeschlegelsteinhausenbergerdorff"


def class_files(pupils, rules):
    """As Playwright gives them to a file chooser. Each pupil is part of the way through the game's own course."""
    chance, files, lessons = Random(1), [], kw.course(rules)
    for number in range(pupils):
        reached = chance.randrange(len(lessons))
        rows = [
            {"lesson": each.id, "title": each.title, "rules": each.teaches, "hints": 0}
            | {"tries": int(place <= reached), "stars": chance.randint(1, 3) * (place < reached)}
            | {"broken": {each.teaches[0]: 2} if place <= reached and chance.random() < 0.2 else {}}
            for place, each in enumerate(lessons)
        ]
        shown = [row["rules"][0] for row in rows if row["stars"] == 3]
        game = {"game": rules.preset, "preset": rules.preset, "rules": {}, "title": "", "by_a_teacher": False}
        data = work(f"Child {number}" if number else LONG_NAME, lessons=rows, shown=shown, **game)
        files.append({"name": f"{number}.json", "mimeType": "application/json", "buffer": data})
    return files


@pytest.mark.in_ci
def test_a_pupils_file_reaches_the_board_of_a_large_class(site, visit, axe):
    ada = visit(site + "?game=hand-knee-foot#learn/hand-in", PHONE)
    ada.arrive().find("name").fill("Zoë")
    with ada.page.expect_download() as download:
        ada.tap("hand-in")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == f"Zoë-results-{json.loads(data)['code'][:4]}.json"

    teacher = visit(site + "?game=kings#board").arrive()
    files = [{"name": name, "mimeType": "", "buffer": each} for name, each in [("z", data), ("empty", b"")]]
    teacher.find("board/open").set_input_files(files + class_files(34, kw.HandKneeFoot()))
    teacher.reads("The board has 35 pupils. It leaves out 1 file", ".kw-news")
    teacher.page.reload()
    expect(teacher.table.locator("tbody th")).to_have_count(35)
    expect(teacher.table.locator("tbody th").first).to_have_text(LONG_NAME)
    teacher.page.evaluate(axe)
    assert teacher.serious_faults() == []
    for size in PHONE, PROJECTOR:
        assert [fault for fault in teacher.misfits(size) if not fault.endswith(" high")] == []
    # Every rule is in sight at once.
    assert teacher.table.locator(".kw-marks-frame").evaluate("frame => frame.scrollWidth <= frame.clientWidth")
