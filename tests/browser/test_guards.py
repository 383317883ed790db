"""What a visitor to our own server cannot do."""

import pytest
from playwright.sync_api import expect

PLAY = "?game=kings&mode=play&seed=7"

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


def test_two_visitors_have_separate_games(voila, visit):
    ada, bob = visit(voila.url + PLAY), visit(voila.url + PLAY)
    ada.play("felt/stock")
    bob.tap("hint")
    bob.reads("Draw a card from the stock.")
