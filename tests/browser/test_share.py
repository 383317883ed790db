"""Share in a browser: the code on the screen and on paper, Copy, the device's sheet, and a server for a class."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.public_address import Hosting
from kingswidget.hosting import _network
from tests.browser.servers import KINGSWIDGET, PHONE, PROJECTOR, serve
from tests.scanning import scan
from tests.server.running import running

GAME = "?game=kings&rules=target:25"
CLASSROOM = "192.168.1.23:8866"
PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
WITH_A_SHEET = "navigator.share = async (data) => { window.sent = data; }"


@pytest.fixture(scope="module")
def classroom(browser):
    """It listens only on 127.0.0.1. Its network address is read, and never visited."""

    def session():
        made = AppSession()
        made.hosting = Hosting(network=lambda: [CLASSROOM])
        return made

    with running(session) as url:
        yield url


def test_a_class_can_scan_the_projector_and_copy_needs_no_clipboard_api(classroom, visit, axe):
    ada = visit(f"{classroom}{GAME}&token=secret", PROJECTOR, script=PLAIN_HTTP, color_scheme="dark")
    ada.tap("share")
    # As a camera at the back of the room would see it.
    assert scan(Image.open(BytesIO(ada.page.screenshot())).reduce(6)) == [f"http://{CLASSROOM}/{GAME}"]
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []
    expect(ada.page.get_by_role("button", name="Send with an app")).to_have_count(0)
    ada.page.get_by_role("button", name="Copy link").click()
    expect(ada.page.get_by_role("button", name="Copied")).to_be_focused()
    ada.answered(lambda: ada.page.keyboard.press("Escape"))
    ada.tap("go/party")
    ada.find("names").press("ControlOrMeta+v")
    expect(ada.find("names")).to_have_value(f"http://{CLASSROOM}/{GAME}")


@pytest.mark.in_ci
def test_a_phone_sends_a_lesson_and_prints_a_code(classroom, visit):
    ada = visit(f"{classroom}?game=kings&lesson=puzzle-2-1234", PHONE, script=WITH_A_SHEET).arrive()
    assert ada.table.locator(".kw-bar").bounding_box()["height"] < 2 * 44
    ada.tap("share")
    ada.page.get_by_role("button", name="Send with an app").click()
    assert ada.page.evaluate("sent") == {"url": f"http://{CLASSROOM}/?game=kings&lesson=puzzle-2-1234"}
    assert ada.misfits(PHONE) == []
    ada.tap("close", "go/learn/map", "go/menu", "go/party")
    ada.poke("print/tables")
    printout = ada.table.locator("iframe").get_attribute("srcdoc")
    ada.page.goto("about:blank")
    ada.page.set_content(printout)
    ada.page.emulate_media(media="print")
    assert scan(ada.page.screenshot()) == [f"http://{CLASSROOM}/?game=kings&rules=usual"]


@pytest.mark.in_ci
def test_the_teachers_own_browser_is_given_the_networks_address(visit, tmp_path):
    with serve([*KINGSWIDGET, "--host", "0.0.0.0"], tmp_path) as server:
        own = server.url.split("/")[2]
        likeliest, *_ = *_network(own.replace("127.0.0.1", "0.0.0.0")), own
        teacher = visit(server.url + GAME)
        teacher.tap("share")
        expect(teacher.page.get_by_label("The link", exact=True)).to_have_value(f"http://{likeliest}/{GAME}")
        teacher.leave()
