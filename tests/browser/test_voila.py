"""The page that `kingswidget` serves in real Voila: its kernels, its guards and its opening. And every widget there."""

import pytest
from playwright.sync_api import expect

from tests.browser.every_widget import CELLS, tap_every_widget
from tests.browser.servers import (
    IMPATIENT,
    KINGSWIDGET,
    PHONE,
    PROJECTOR,
    VOILA_FOLDER,
    free_port,
    kernel_id,
    serve,
    wait_until,
    write_notebook,
)

PLAY = "?game=kings&mode=play&seed=7"


@pytest.fixture(scope="module")
def voila(browser, tmp_path_factory):
    with serve(KINGSWIDGET, tmp_path_factory.mktemp("voila")) as server:
        yield server


@pytest.mark.in_ci
def test_a_match_resumes_after_a_reload_and_after_the_server_is_killed(visit, tmp_path):
    port = free_port()
    with serve(KINGSWIDGET, tmp_path, port=port) as server:
        ada = visit(server.url + PLAY, PHONE, has_touch=True)
        ada.play("felt/stock")
        ada.page.reload()
        ada.reads("You drew the 4 of spades.")
        ada.play("felt/2D", "felt/N")
        # Whatever a visitor has seen is already kept.
        assert "play 2D N" in ada.page.evaluate("JSON.stringify(localStorage)")
        for process in (*server.kernels(), server.process):
            process.kill()
        ada.page.evaluate(IMPATIENT)
        ada.poke("hint")
        ada.reads("The game is not answering.", ".kw-warning")
    with serve(KINGSWIDGET, tmp_path, port=port):
        ada.table.get_by_role("button", name="Reload").click()
        expect(ada.page.locator(".kw-warning")).to_have_count(0)
        ada.reads("You put the 2 of diamonds on the 3 of spades.")
        ada.play("felt/2C", "felt/S")
        ada.page.goto("about:blank")
        # Jupyter itself logs the lost connection.
        ada.errors.clear()


@pytest.mark.in_ci
def test_the_page_fits_is_accessible_and_follows_the_back_button(voila, visit, axe):
    ada = visit(voila.url + "?game=kings&seed=7", PHONE, color_scheme="dark")
    ada.play("go/play")
    ada.play("felt/stock")
    expect(ada.table).to_have_css("color-scheme", "dark")
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []
    for size in (PROJECTOR, PHONE):
        assert ada.misfits(size) == []
    ada.moves(ada.page.go_back)
    expect(ada.find("go/learn")).to_be_visible()
    ada.moves(ada.page.go_forward)
    ada.reads("You drew the 4 of spades.")


@pytest.mark.in_ci
def test_every_widget_is_shown_and_tapped(visit, tmp_path):
    write_notebook(tmp_path / "widgets.ipynb", CELLS)
    with serve(VOILA_FOLDER, tmp_path) as server:
        ada = visit(server.url + "voila/render/widgets.ipynb")
        tap_every_widget(ada)
        ada.leave()


@pytest.mark.in_ci
def test_reloading_and_leaving_leak_no_kernel(voila, visit):
    ada = visit(voila.url + PLAY)
    ada.play("felt/stock")
    first = voila.kernel(kernel_id(ada.page.content()))
    ada.page.reload()
    expect(ada.find("felt/stock")).to_be_visible()
    wait_until(lambda: first not in voila.kernels(), "the first kernel to end")
    second = voila.kernel(kernel_id(ada.page.content()))
    assert None not in (first, second)
    ada.page.goto("about:blank")
    wait_until(lambda: second not in voila.kernels(), "the second kernel to end")
    wait_until(lambda: len(voila.kernels()) == 1, "only a spare kernel to be left")


@pytest.mark.in_ci
def test_a_dead_kernel_is_announced_with_a_way_back(voila, visit):
    ada = visit(voila.url + PLAY)
    ada.play("felt/stock")
    voila.kernel(kernel_id(ada.page.content())).kill()
    ada.poke("hint")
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
@pytest.mark.in_ci
def test_the_page_opens_at_the_first_try_however_slowly(voila, visit, script):
    ada = visit(voila.url + PLAY, script=script)
    ada.play("felt/stock")
    assert ada.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"


@pytest.mark.in_ci
def test_a_page_that_cannot_open_tries_again_and_then_says_so(voila, visit):
    ada = visit(voila.url + PLAY, script=NO_ANSWER)
    expect(ada.page.get_by_role("status")).to_contain_text("The table did not open.", timeout=90_000)
    assert ada.page.evaluate("history.state.tries") == 3
    # Jupyter itself logs the kernels that it left.
    ada.errors.clear()


# Asks the visitor's own kernel to run code, and then for its name. Once that is answered, the code would have run.
RUN_CODE = """code => new Promise(resolve => {
    const {kernelId} = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels`);
    const send = (msg_type, content) => socket.send(JSON.stringify({
        header: {msg_id: msg_type, msg_type, session: "test", username: "", version: "5.3"},
        parent_header: {}, metadata: {}, channel: "shell", content,
    }));
    socket.onopen = () => { send("execute_request", {code, silent: false}); send("kernel_info_request", {}); };
    socket.onmessage = ({data}) => JSON.parse(data).msg_type === "kernel_info_reply" && resolve(socket.close());
})"""


def test_a_visitor_cannot_run_code(voila, visit, tmp_path):
    ada = visit(voila.url + PLAY)
    expect(ada.find("felt/stock")).to_be_visible()
    ada.page.evaluate(RUN_CODE, f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "path",
    [
        "voila/files/page.ipynb",
        "voila/files/..%2Fpyproject.toml",
        "voila/render/kings-lesson-teacher.ipynb",
        "voila/api/contents",
        "api/kernels",
    ],
)
def test_a_visitor_cannot_fetch_files_or_list_other_visitors(voila, browser, path):
    context = browser.new_context()
    assert context.request.get(voila.url + path).status in (403, 404)
    context.close()


@pytest.mark.in_ci
def test_two_visitors_have_separate_games(voila, visit):
    ada, bob = visit(voila.url + PLAY), visit(voila.url + PLAY)
    ada.play("felt/stock")
    bob.tap("hint")
    bob.reads("Draw a card from the stock.")
