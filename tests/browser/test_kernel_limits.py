"""The Voila page's kernels are as many as fit, and do not wait long for a page that never comes."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest
from playwright.sync_api import expect

from kingswidget.cli import kernels, serving
from tests.browser.servers import KINGSWIDGET, kernel_id, serve, wait_until

GIB = 2**30
PLAY = "?game=kings&mode=play&seed=7"
# Loses the request with which a page ends its kernel, as a tablet that drops off does.
NO_GOODBYE = "navigator.sendBeacon = () => true"
# The page does not reach its first kernel before that is ended, and has then run out of patience.
LATE = """if (!history.state?.tries) {
    const [later, ask] = [setTimeout, fetch];
    const arrived = new Promise((resolve) => { window.arrive = resolve; });
    window.fetch = (to, ...rest) =>
        String(to.url ?? to).includes("api/kernels") ? arrived.then(() => ask(to, ...rest)) : ask(to, ...rest);
    window.setTimeout = (call, ms, ...rest) =>
        later(ms === 45_000 ? () => arrived.then(call) : call, ms === 45_000 ? 0 : ms, ...rest);
}"""


@pytest.fixture
def server(browser, tmp_path):
    (tmp_path / "voila.json").write_text(json.dumps({"PageKernels": {"limit": 2, "connect_timeout": 10}}))
    with serve(KINGSWIDGET, tmp_path) as server:
        yield server


def status_of(url):
    try:
        with urlopen(url, timeout=60) as answer:
            answer.read()
            return answer.status
    except HTTPError as error:
        error.close()
        return error.code


@pytest.mark.parametrize(
    ("free", "container", "fit"),
    [(2 * GIB, None, 36), (2 * GIB, "max\n", 36), (64 * GIB, f"{GIB}\n", 16), (64 * GIB, None, 150), (0, None, 1)],
)
def test_the_limit_fits_the_memory(monkeypatch, tmp_path, free, container, fit):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=free))
    monkeypatch.setattr(kernels, "CONTAINER_LIMITS", [tmp_path / "memory.max"])
    if container:
        (tmp_path / "memory.max").write_text(container)
    assert kernels.PageKernels().limit == fit


def test_a_kernel_waits_less_than_a_minute_for_its_page():
    assert kernels.PageKernels().connect_timeout + serving.SWEEP_SECONDS < 60


@pytest.mark.in_ci
def test_a_crowd_is_told_that_it_is_full_and_only_kernels_that_never_had_a_page_end_early(server, visit):
    ada = visit(server.url + PLAY, script=NO_GOODBYE)
    ada.play("felt/stock")
    adas = server.kernel(kernel_id(ada.page.content()))
    ada.leave()
    with ThreadPoolExecutor(6) as crowd:
        assert sorted(crowd.map(status_of, [server.url] * 6)) == [200, *[503] * 5]
    ben = visit(server.url + PLAY)
    expect(ben.page.get_by_role("heading")).to_have_text("The card table is full.")
    expect(ben.find("felt/stock")).to_be_visible(timeout=90_000)
    assert adas in server.kernels()
    assert len(server.said()) == 1
    # The browser logs each refusal.
    ben.errors.clear()


@pytest.mark.in_ci
def test_a_page_that_comes_after_its_kernel_was_ended_asks_for_another(server, visit):
    ada = visit(server.url + PLAY, script=LATE)
    wait_until(lambda: 'kernelId": ' in ada.page.content(), "the page")
    first = kernel_id(ada.page.content())
    wait_until(lambda: not server.kernel(first), "the first kernel to end")
    ada.page.evaluate("arrive()")
    expect(ada.find("felt/stock")).to_be_visible()
    # Jupyter itself logs the lost kernel.
    ada.errors.clear()


def hand_of(visitor):
    expect(visitor.find("felt/stock")).to_be_visible()
    return visitor.table.locator(".kw-hand .kw-card").evaluate_all("cards => cards.map(card => card.dataset.card)")


@pytest.mark.in_ci
def test_each_spare_outwaits_the_sweep_and_serves_one_visitor_a_deal_of_their_own(browser, tmp_path, visit):
    (tmp_path / "voila.json").write_text(json.dumps({"PageKernels": {"limit": 2, "connect_timeout": 10}}))
    with serve([*KINGSWIDGET, "--game", "kings", "--mode", "play"], tmp_path) as server:
        wait_until(server.kernels, "a spare")
        (spare,) = server.kernels()
        time.sleep(12 + serving.SWEEP_SECONDS)
        ada = visit(server.url)
        hands = [hand_of(ada)]
        assert server.kernel(kernel_id(ada.page.content())) == spare

        wait_until(lambda: len(server.kernels()) == 2, "another spare")
        (other,) = set(server.kernels()) - {spare}
        ben = visit(server.url)
        hands.append(hand_of(ben))
        assert server.kernel(kernel_id(ben.page.content())) == other
        assert all(hands)
        assert hands[0] != hands[1]

        time.sleep(kernels.QUIET_SECONDS + serving.SWEEP_SECONDS)
        assert (set(server.kernels()), status_of(server.url)) == ({spare, other}, 503)
        ada.leave()
        ben.leave()
        wait_until(lambda: set(server.kernels()) - {spare, other}, "a spare, now that there is room")
        left = server.kernels()
        assert len(server.said()) == 1
    assert psutil.wait_procs(left, timeout=5)[1] == []
