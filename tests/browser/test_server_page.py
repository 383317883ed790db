"""What the server host's page does for itself: its look, its opening and a socket that dies."""

import pytest
from playwright.sync_api import expect

from kingswidget.app.shell.messages import Show
from tests.browser.servers import PHONE, free_port
from tests.files import SAMPLES
from tests.server.running import running

PLAY = "?game=kings&mode=play&seed=7"


def test_the_table_fills_the_window_and_follows_the_systems_theme(site, visit):
    ada = visit(site + PLAY, PHONE, color_scheme="dark").arrive()
    assert ada.table.bounding_box() == {"x": 0, "y": 0, "width": PHONE[0], "height": PHONE[1]}
    expect(ada.page.get_by_role("status")).to_have_count(0)
    expect(ada.table).to_have_css("color-scheme", "dark")
    ada.page.emulate_media(color_scheme="light")
    expect(ada.table).to_have_css("color-scheme", "normal")


def test_a_teacher_copies_a_courses_link_and_a_pupil_follows_it(site, visit):
    teacher = visit(site, PHONE, permissions=["clipboard-read"])
    teacher.answered(lambda: teacher.find("file/open").set_input_files(SAMPLES / "course-1.toml"))
    teacher.page.goto(f"{site}?game=kings#teach")
    teacher.tap("share")
    teacher.page.get_by_role("button", name="Copy link").click()
    visit(teacher.page.evaluate("navigator.clipboard.readText()")).reads("Lesson 1 of 6", ".kw-screen")


def test_a_dead_socket_is_announced_and_the_match_resumes_by_itself_on_a_new_server(visit):
    port = free_port()
    with running(port=port) as url:
        ada = visit(url + PLAY)
        ada.play("felt/stock")
    ada.reads("The game is not answering.", ".kw-warning")
    ada.poke("hint")
    with running(port=port):
        expect(ada.table.locator(".kw-warning")).to_have_count(0)
        ada.reads("You drew the 4 of spades.")
        ada.play("felt/2D", "felt/N")


class Unopenable:
    def start(self, push):
        push([Show("{}")])

    def receive(self, message, data):
        raise RuntimeError("It cannot open.")

    def close(self):
        pass


@pytest.mark.parametrize("new_session", [lambda: 1 / 0, Unopenable], ids=["no scene", "no answer"])
def test_a_page_that_cannot_open_says_so(visit, caplog, new_session):
    with running(new_session) as url:
        ada = visit(url)
        expect(ada.page.get_by_role("status")).to_contain_text("The table did not open.")
    caplog.clear()
