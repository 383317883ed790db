"""The server host with its rooms and its worker, over real sockets."""

import json
import re
import sys
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from kingswidget.app.rooms import directory
from kingswidget.app.rooms.codes import new_code
from kingswidget.server import crowd, sockets
from tests.app.client import controls_in, words_in
from tests.browser.servers import KINGSWIDGET, TOKEN, free_port, serve, wait_until
from tests.cli.test_command import refusal
from tests.server.pages import arrive, open_a_room, tap
from tests.server.puppet import Puppet
from tests.server.running import running, with_rooms
from tests.server.seeded import SEEDED

BEN = "b" * 32
JUPYTER = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ServerApp.base_url=/user/ada/"]
EXTENSION = "--ServerApp.jpserver_extensions=kingswidget.server.extension=True"


@pytest.mark.parametrize("base", ["/", "/a.b/kingswidget/"])
def test_a_rooms_page_is_the_same_for_every_code_and_finds_its_files(tmp_path, connect, base):
    with with_rooms(tmp_path, base) as url:
        room = open_a_room(connect, url).rstrip("/")
        page = urlopen(room).read().decode()
        assert page == urlopen(f"{url}room/BCDFGHJK").read().decode()
        assert all(urlopen(urljoin(room, link)).read() for link in re.findall(r'src="([^"]+)"', page))
        assert (urlopen(f"{room}/").url, urlopen(f"{url}room?game=kings").url) == (room, f"{url}room/?game=kings")
        with pytest.raises(HTTPClientError, match="403"):
            connect(f"{room}/", Origin="http://example.invalid")


def test_too_many_messages_are_refused_with_a_reason(connect, monkeypatch):
    monkeypatch.setattr(sockets, "MESSAGES", (5, 3600))
    for frames in ["{}"] * 6, [" " * 5 * sockets.BYTES_TO_A_MESSAGE]:
        with running(Puppet) as url:
            page = connect(url)
            for frame in frames:
                page.send(frame)
            assert len(list(iter(page.read, None))) == len(frames)
            assert (page.socket.close_code, page.socket.close_reason) == (1008, sockets.TOO_FAST)


def test_a_full_server_says_so_until_somebody_leaves(connect, monkeypatch):
    monkeypatch.setattr(crowd, "MOST_VISITORS", 1)
    with running(Puppet) as url:
        ada = connect(url)
        ada.scene()
        ben = connect(url)
        assert (ben.read(), ben.socket.close_code, ben.socket.close_reason) == (None, 1013, sockets.FULL)
        ada.close()
        assert connect(url).scene()


def test_serve_outlives_its_worker_and_a_kill_and_leaves_no_process(tmp_path, connect):
    command = [*SEEDED, "serve", "--data", tmp_path / "rooms", "--game", "canasta"]
    with serve(command, tmp_path) as server:
        alone, room = connect(server.url), open_a_room(connect, server.url)
        ada = connect(room)
        table = tap(ada, tap(ada, arrive(ada), "name", text="Ada"), "start")
        assert arrive(alone)["title"] == "Family Canasta"
        assert "--data" in refusal("serve", "--data", tmp_path / "rooms", "--port", free_port(), cwd=tmp_path)

        (worker,) = psutil.Process(server.process.pid).children()
        worker.kill()
        worker.wait(60)
        alone.send("{}")
        assert (list(iter(alone.read, None)), alone.socket.close_code) == ([], sockets.RESTARTING)
        assert arrive(connect(server.url))["title"] == "Family Canasta"

        table = tap(ada, table, "felt/stock")
        (worker,) = psutil.Process(server.process.pid).children()
        server.process.kill()
        wait_until(lambda: not worker.is_running() or worker.status() == "zombie", "the worker to end")
        assert (len(server.said()), server.kernels()) == (2, [])
    with serve(command, tmp_path, port=server.port):
        assert arrive(connect(room))["felt"] == table["felt"]


PROXIES = {
    "Caddy": lambda real, said: {"X-Forwarded-For": real} | ({"X-Real-IP": said} if said else {}),
    "nginx with X-Real-IP": lambda real, said: {"X-Real-IP": real} | ({"X-Forwarded-For": said} if said else {}),
    "nginx with both": lambda real, said: {"X-Real-IP": real, "X-Forwarded-For": f"{said}, {real}".lstrip(", ")},
}
"""The headers that each passes on, for a visitor who has said in both that they are somebody else."""


@pytest.mark.parametrize("proxy", PROXIES)
def test_behind_a_proxy_guesses_are_counted_for_each_visitor_whoever_they_say_they_are(tmp_path, connect, proxy):
    def guess(real, said=""):
        page = connect(f"{server.url}room/{new_code()}/", **PROXIES[proxy](real, said))
        scene = arrive(page)
        page.close()
        return words_in(scene)

    with serve([*KINGSWIDGET, "serve"], tmp_path) as server:
        assert str(directory.TOO_MANY_GUESSES) in [guess("192.0.2.1", f"198.51.100.{n}") for n in range(70)][-1]
        assert str(directory.TOO_MANY_GUESSES) in [guess("192.0.2.2") for _ in range(70)][-1]
        assert str(directory.NO_SUCH_ROOM) in guess("198.51.100.1")


def status_of(url):
    try:
        with urlopen(url) as answer:
            return "login" if "/login" in answer.url else answer.status
    except HTTPError as error:
        return error.code


@pytest.mark.in_ci
def test_installing_opens_nothing_on_a_jupyter_server(tmp_path):
    with serve(JUPYTER, tmp_path, "/user/ada/") as server:
        for path in "kingswidget/", "kingswidget/room/", f"kingswidget/?token={TOKEN}":
            assert status_of(server.url + path) == 404


@pytest.mark.in_ci
def test_on_a_jupyter_server_guests_reach_only_the_game_and_play_counts_as_activity(tmp_path, connect):
    def last_activity():
        return json.load(urlopen(Request(f"{server.url}api/status", headers=token)))["last_activity"]

    token = {"Authorization": f"token {TOKEN}"}
    # A Binder allows any origin.
    flags = [EXTENSION, "--ServerApp.allow_origin=*", "--ServerApp.allow_unauthenticated_access=False"]
    with serve([*JUPYTER, *flags], tmp_path, "/user/ada/") as server:
        url = f"{server.url}kingswidget/"
        assert str(directory.MAY_NOT_HOST) in words_in(arrive(connect(f"{url}room/"), "?game=kings#new", BEN))
        room = open_a_room(connect, url, **token)
        ben, before = connect(room), last_activity()
        form = arrive(ben, secret=BEN)
        assert "go/people" in controls_in(tap(ben, tap(ben, form, "name", text="Ben"), "join"))
        assert last_activity() > before
        with urlopen(room.rstrip("/")) as page:
            assert (TOKEN in page.read().decode(), page.headers["Set-Cookie"]) == (False, None)
        paths = ["api/contents", "api/kernels", "api/terminals", "files/x", "voila/render/x.ipynb", "lab"]
        paths += ["kingswidget/../api/contents", "kingswidget/room/..%2f..%2fapi/contents"]
        assert {status_of(server.url + path) for path in paths} <= {403, 404, "login"}
        with pytest.raises(HTTPClientError, match="403"):
            connect(room, Origin="http://example.invalid", **token)
        assert [line for line in server.said() if re.search("Traceback|registered for .*kingswidget", line)] == []
