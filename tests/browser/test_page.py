"""The page that `kingswidget` serves."""

import pytest
from playwright.sync_api import expect

from tests.browser.rounds import play_a_round_of_kings
from tests.browser.servers import PHONE, PROJECTOR, TABLET, TABLET_WIDE, wait_until

PLAY = "?game=kings&mode=play&seed=7"


def test_a_round_by_taps_keyboard_and_drag(voila, visit):
    ada = visit(voila.url + "?game=kings&seed=7", reduced_motion="no-preference")
    ada.play("go/players")
    ada.play("start")
    play_a_round_of_kings(ada)
    ada.play("deal")
    ada.reads("Round 2", ".kw-title")


def test_a_bot_plays_by_itself_and_a_double_tap_plays_once(voila, visit):
    ada = visit(voila.url + PLAY)
    ada.tap("open/options", "pace/fast", "switch/remind", "close")
    # "Draw a card" turns into "End turn" between the two taps.
    ada.moves(lambda: ada.find("felt/draw").dblclick(delay=80))
    ada.tap("hint")
    ada.reads("Rule: A king's pile can move")
    ada.play("felt/end")
    ada.reads("Owl ended the turn.")
    ada.reads("Your turn", ".kw-now")


def test_a_finger_can_tap_and_drag(voila, visit):
    child = visit(voila.url + PLAY, PHONE, has_touch=True, is_mobile=True)
    child.play("felt/stock")
    child.play("felt/2D", "felt/N")
    start, end = (child.find(key).bounding_box() for key in ("felt/2C", "felt/S"))
    finger = child.context.new_cdp_session(child.page)
    for kind, box in ("touchStart", start), ("touchMove", end), ("touchEnd", None):
        points = [{"x": box["x"] + 30, "y": box["y"] + 30}] if box else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    child.reads("You put the 2 of clubs on the 3 of diamonds.")


def test_six_players_fit_every_screen_with_big_targets_and_names_stay_text(voila, visit):
    ada = visit(voila.url + "?game=kings&seed=7")
    ada.tap("go/players", "count/6")
    ada.find("name/0").press_sequentially("<b>Zoë</b>")
    ada.play("start")
    expect(ada.table.locator(".kw-seat > b").first).to_have_text("<b>Zoë</b>")
    ada.play("felt/stock")
    for size in (PROJECTOR, TABLET, TABLET_WIDE, PHONE):
        assert ada.misfits(size) == []


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(voila, visit, motion, flies):
    ada = visit(voila.url + PLAY, reduced_motion=motion)
    expect(ada.find("felt/stock")).to_be_visible()
    ada.table.locator(".kw-sky").evaluate(
        "sky => new MutationObserver(([change]) => window.flew ||= change.addedNodes.length > 0)"
        ".observe(sky, {childList: true})"
    )
    ada.play("felt/stock")
    assert bool(ada.page.evaluate("window.flew")) == flies


def test_a_bad_link_is_explained(voila, visit):
    ada = visit(voila.url + "?seed=<i>x")
    ada.reads("seed must be a whole number of up to 18 digits, not '<i>x'.", ".kw-warning")


def test_reloading_and_leaving_leak_no_kernel(voila, visit):
    ada = visit(voila.url + PLAY)
    ada.play("felt/stock")
    ada.page.reload()
    expect(ada.find("felt/stock")).to_be_visible()
    wait_until(lambda: len(voila.kernels()) == 1, "the first kernel to end")
    ada.page.goto("about:blank")
    wait_until(lambda: not voila.kernels(), "the second kernel to end")


def test_a_dead_kernel_is_announced_with_a_way_back(voila, visit):
    wait_until(lambda: not voila.kernels(), "earlier kernels to end")
    ada = visit(voila.url + PLAY)
    ada.play("felt/stock")
    (kernel,) = voila.kernels()
    kernel.kill()
    ada.tap("hint")
    ada.reads("The game is not answering.", ".kw-warning")
    ada.table.get_by_role("button", name="Reload").click()
    expect(ada.page.locator(".kw-warning")).to_have_count(0)
    ada.play("felt/2D", "felt/N")
    # Jupyter itself logs the lost kernel.
    ada.errors.clear()


# The kernel answers late, while ipywidgets is in the last pause of its two-second search for the widget.
LATE_WIDGET = """{
    const [later, send] = [setTimeout, WebSocket.prototype.send];
    window.setTimeout = (call, ms, ...rest) => later(call, ms === 100 ? 3000 : ms, ...rest);
    WebSocket.prototype.send = function (data) { later(() => send.call(this, data), 300); };
}"""
# A device so slow that every two-second limit has run out before anything is done.
NO_TIME = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms <= 2000 ? 0 : ms);
}"""
# A kernel that is never reached, on a clock that runs fast.
NO_ANSWER = """{
    const later = setTimeout;
    window.setTimeout = (call, ms, ...rest) => later(call, ms === 45_000 ? 200 : ms, ...rest);
    WebSocket.prototype.send = () => {};
}"""


@pytest.mark.parametrize("script", [LATE_WIDGET, NO_TIME], ids=["busy server", "slow device"])
def test_the_page_opens_at_the_first_try_however_slowly(voila, visit, script):
    ada = visit(voila.url + PLAY, script=script)
    ada.play("felt/stock")
    assert ada.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


def test_a_page_that_cannot_open_tries_again_and_then_says_so(voila, visit):
    ada = visit(voila.url + PLAY, script=NO_ANSWER)
    expect(ada.page.get_by_role("status")).to_contain_text("The table did not open.", timeout=90_000)
    assert ada.page.evaluate("history.state.tries") == 3
    # Jupyter itself logs the kernels that it left.
    ada.errors.clear()
