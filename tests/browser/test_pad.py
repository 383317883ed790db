"""The score pad under a real finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PHONE


def test_a_field_shows_what_counts_and_a_slow_double_tap_records_nothing(site, visit):
    gran = visit(site + "?game=canasta&mode=score", PHONE, has_touch=True)
    gran.play("enter")
    gran.write("count/0/red_threes", "1O")
    # As in Safari, where a tap on a button leaves the focus in the field.
    gran.answered(lambda: gran.find("count/0/red_threes/1").dispatch_event("click"))
    expect(gran.find("count/0/red_threes")).to_have_value("1")

    box = gran.find("onward").bounding_box()
    for pause in (1250, 0):
        gran.moves(lambda: gran.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        gran.page.wait_for_timeout(pause)
    gran.reads("Nothing for Player 2 and Player 4?", ".kw-sheet")
    gran.play("nothing")
    expect(gran.table.locator(".kw-grid tr").last.locator("td")).to_have_text(["100", "0"])


@pytest.mark.parametrize("leaving", ["Tab", "Enter"])
def test_what_is_typed_stays_in_its_field(site, visit, leaving):
    gran = visit(site + "?game=canasta&mode=score", PHONE)
    gran.play("enter")
    field = gran.find("count/0/melded_points")
    gran.answered(lambda: field.press("5"))
    field.press(leaving)
    expect(field).to_have_value("5")


@pytest.mark.parametrize(("locale", "start"), [("es-ES", '"Ronda";'), ("es-MX", '"Ronda",'), ("en-US", '"Ronda",')])
def test_a_spreadsheet_has_the_separator_of_the_readers_country(site, visit, locale, start):
    gran = visit(site + "?game=kings&mode=score&lang=es", PHONE, locale=locale)
    gran.play("enter", "count/1/left_kings/1", "record")
    with gran.page.expect_download() as download:
        gran.poke("download/csv")
    assert download.value.path().read_text(encoding="utf-8-sig").startswith(start)


def test_a_slow_double_tap_does_not_answer_the_question_that_it_asks(site, visit):
    gran = visit(site + "?game=kings&mode=score", PHONE)
    gran.play("enter", "count/1/left_kings/1", "record")
    gran.play("enter/1")
    tap_at = """([key, ms]) => {
        const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 5, clientY: 5 });
        Object.defineProperty(click, "timeStamp", { value: ms });
        document.querySelector(`[data-key="${key}"]`).dispatchEvent(click);
    }"""
    gran.answered(lambda: gran.page.evaluate(tap_at, ["ask/strike", 0]))
    gran.page.evaluate(tap_at, ["strike", 900])
    gran.tap("close")
    gran.reads("Correct round 1", "h1")
