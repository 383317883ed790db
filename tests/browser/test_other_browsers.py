"""The real Voila page in WebKit and Firefox, in a Chromium cut down to iOS 16.0, and behind a hub's cookie check."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.browser.engines import firefox, webkit
from tests.browser.servers import KINGSWIDGET, PHONE, free_port, keep_no_spare, serve, wait_until
from tests.browser.test_old_browsers import IOS_15, TOO_OLD
from tests.browser.visitor import new_context
from tests.server.running import with_rooms

COMPAT = Path(__file__).parents[1] / "compat"
PLAY = "?game=kings&mode=play&seed=7"
DRAGGED = "You put the 2 of diamonds on the 3 of spades."
TYPE_A_NAME = "(document.querySelector('input').focus(), document.execCommand('insertText', false, 'Ada'))"
WARNED = "Boolean(document.querySelector('.kw-warning'))"
NO_COOKIES = {"network.cookie.cookieBehavior": 2}

pytestmark = pytest.mark.in_ci


@pytest.fixture
def voila(tmp_path):
    keep_no_spare(tmp_path)
    with serve(KINGSWIDGET, tmp_path) as server:
        yield server


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_move_a_drag_a_reload_a_download_and_back(engine, voila, tmp_path):
    with engine(tmp_path) as ada:
        ada.client.navigate(voila.url + PLAY)
        ada.tap("felt/stock")
        ada.reads("You drew the 4 of spades.")
        ada.drag("felt/2D", "felt/N")
        ada.reads(DRAGGED)
        ada.client.refresh()
        ada.reads(DRAGGED)
        assert ada.misfits() == []

        ada.tap("open/options")
        ada.tap("download", outcome="finger.landed()")
        saved = tmp_path / "kings-game.json"
        wait_until(lambda: saved.exists() and saved.stat().st_size, "the download")
        assert [str(step.move) for step in kw.load(saved).history] == ["draw", "play 2D N"]

        ada.client.navigate("data:text/plain,Elsewhere")
        wait_until(lambda: not voila.kernels(), "both kernels to end")
        # WebKit brings back the page that it kept, whose kernel has ended.
        ada.client.go_back()
        wait_until(voila.kernels, "a new kernel")
        ada.reads(DRAGGED)
        ada.tap("felt/2C", "felt/S")
        ada.reads("You put the 2 of clubs on the 3 of diamonds.")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_seat_in_a_room_outlasts_a_reload_and_a_restart(engine, tmp_path):
    port = free_port()
    with engine(tmp_path) as ada:
        with with_rooms(tmp_path, port=port) as url:
            ada.client.navigate(f"{url}room/?game=kings#new")
            wait_until(lambda: ada.client.execute_script("return !location.hash", sandbox=None), "the room")
            ada.evaluate(f"finger.look().then(() => {TYPE_A_NAME})")
            ada.tap("start", "felt/stock")
            ada.client.refresh()
            ada.reads("You drew")
        wait_until(lambda: ada.evaluate(WARNED), "the warning")
        with with_rooms(tmp_path, port=port):
            wait_until(lambda: not ada.evaluate(WARNED), "the table to come back")
            ada.tap("felt/stock")
            ada.reads("You have your card for this turn.")


def test_firefox_with_cookies_blocked_plays_and_says_that_nothing_is_kept(site, voila, tmp_path):
    with firefox(tmp_path, NO_COOKIES) as ada:
        for url in site, voila.url:
            play_with_nothing_kept(ada, url)


def play_with_nothing_kept(ada, url):
    ada.client.navigate(url + PLAY)
    ada.tap("felt/stock")
    ada.reads("You drew the 4 of spades.")
    assert ada.evaluate("document.body.innerText").startswith("This browser is not keeping anything")


AS_IOS_16 = """
for (const [name, member] of %s) {
    const owner = name === "Window" ? window : window[name];
    Reflect.deleteProperty(owner ?? {}, member.replace("_static", ""));
    Reflect.deleteProperty(owner?.prototype ?? {}, member);
}
window.deleted = [AbortSignal.any, Object.groupBy, window.requestIdleCallback].every((it) => !it);
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
"""


def node(script, given=""):
    return subprocess.check_output(["node", COMPAT / script], input=given, text=True)


def test_voila_and_its_widgets_need_nothing_that_ios_16_lacks(voila, visit):
    ada = visit(voila.url + PLAY, PHONE, script=AS_IOS_16 % node("missing.js"), has_touch=True, is_mobile=True)
    ada.play("felt/stock")
    assert ada.page.evaluate("deleted")
    # On a phone, Voila's 100vh reaches under the toolbar.
    ada.page.add_style_tag(content="div#main { height: calc(100vh + 80px) }")
    expect(ada.page.locator("#main")).to_have_css("height", f"{PHONE[1]}px")

    scripts = []
    ada.page.on("response", lambda reply: reply.request.resource_type == "script" and scripts.append(reply.url))
    ada.page.reload()
    ada.play("felt/2D", "felt/N")
    ada.reads(DRAGGED)

    served = {url: ada.page.request.get(url).text() for url in scripts if url.startswith("http")}
    assert any("anywidget" in url for url in served)
    assert node("unreadable.js", json.dumps(served)) == ""
    ada.page.goto("about:blank")
    wait_until(lambda: not voila.kernels(), "both kernels to end")


def test_an_older_browser_gets_the_notice_alone(voila, visit):
    ada = visit("about:blank", PHONE, script=IOS_15)
    ada.page.goto(voila.url + PLAY, wait_until="commit")
    expect(ada.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    ada.page.wait_for_function("document.readyState === 'complete'")
    assert ada.page.inner_text("body").startswith(TOO_OLD)
    assert ada.page.locator("body > *").count() == 1
    ada.outside.clear()


class Hub:
    """Refuses a page's cookie as JupyterHub does, until a frame or tab visits some page that is not Voila's."""

    def __init__(self, browser, url, *, relents):
        self.refusing, self.loads, self._url, self._relents = True, 0, url, relents
        self.page = new_context(browser).new_page()
        self.page.on("request", self._see)
        self.page.route("**/api/kernels/*", lambda it: it.fulfill(status=403) if self.refusing else it.fallback())
        self.page.goto(url, wait_until="commit")

    def _see(self, request):
        if request.url == self._url:
            self.loads += 1
        elif request.is_navigation_request() and self._relents:
            self.refusing = False


def test_a_refused_cookie_is_renewed_at_once(voila, browser):
    hub = Hub(browser, voila.url + PLAY, relents=True)
    # This gives up before the page's own last resort would come.
    expect(hub.page.locator(".kw[data-answered]")).to_be_visible()
    assert hub.loads == 2
    hub.page.context.close()


def test_a_cookie_that_is_always_refused_is_tried_three_times(voila, browser):
    hub = Hub(browser, voila.url + PLAY, relents=False)
    expect(hub.page.get_by_role("status")).to_contain_text("The table did not open.")
    assert hub.loads == 3
    hub.page.context.close()
