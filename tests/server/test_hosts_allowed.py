"""The names to which a server answers."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from tornado.web import Application

from kingswidget.app.sessions.whole import AppSession
from kingswidget.server.application import routes
from kingswidget.server.crowd import Crowd
from kingswidget.server.host_check import WRONG_HOST, host_check
from tests.browser.servers import KINGSWIDGET, keep_no_spare, serve
from tests.server.running import _serving

UPGRADE = {"Connection": "upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "a2V5"}


def ask(url, host, headers=()):
    """The request always goes to 127.0.0.1. Only its Host header names anything else."""
    parts = urlsplit(url)
    with closing(HTTPConnection("127.0.0.1", parts.port, timeout=60)) as connection:
        socket = UPGRADE | {"Origin": f"http://{host}"} if parts.path.endswith("socket") else {}
        connection.request("GET", parts.path, headers={"Host": host, **socket, **dict(headers)})
        answer = connection.getresponse()
        return answer.read().decode() if answer.status == 403 else answer.status


@pytest.mark.parametrize(
    ("listening_on", "host", "headers", "allowed"),
    [
        *(("127.0.0.1", host, {}, True) for host in ("127.0.0.1:8866", "LocalHost:9000", "localhost", "[::1]:8866")),
        *(("127.0.0.1", host, {}, False) for host in ("a.example", "localhost.a.example", "127.0.0.1.a.example:80")),
        *((address, "a.example:8866", {}, False) for address in ("localhost", "::1", "127.0.0.2")),
        *((address, "a.example:8866", {}, True) for address in ("0.0.0.0", "::", "192.0.2.1")),
        ("127.0.0.1", "a.example", {"X-Real-IP": "192.0.2.1"}, True),
        ("127.0.0.1", "a.example", {"X-Forwarded-For": "192.0.2.1"}, True),
    ],
)
def test_a_loopback_server_answers_only_to_its_own_names_and_to_a_proxy(listening_on, host, headers, allowed):
    app = Application([*host_check(listening_on), *routes("/", Crowd(), lambda *_: AppSession())])
    with _serving(app, "/", 0) as url:
        answers = [ask(url + path, host, headers) for path in ("", "socket")]
    assert answers == ([200, 101] if allowed else [WRONG_HOST] * 2)


@pytest.mark.in_ci
@pytest.mark.parametrize(("command", "rooms"), [([], "kingswidget/room/"), (["serve"], "room/")])
def test_both_commands_check_the_host(tmp_path, command, rooms):
    keep_no_spare(tmp_path)
    with serve([*KINGSWIDGET, *command], tmp_path) as server:
        urls = [server.url + path for path in ("", rooms, f"{rooms}socket")]
        assert [ask(url, "a.example") for url in urls] == [WRONG_HOST] * 3
        assert server.kernels() == []
        assert [ask(url, "a.example", {"X-Real-IP": "192.0.2.1"}) for url in urls[1:]] == [200, 101]
