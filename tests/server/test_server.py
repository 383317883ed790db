"""The server host, without a browser."""

import json
import re
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from tornado.httpclient import HTTPClientError

from kingswidget.app.shell.messages import Command
from kingswidget.app.store.storage import MOST_IN_ALL
from kingswidget.server.frames import LONGEST_FRAME
from tests.server.puppet import PATIENCE, Puppet, in_turn
from tests.server.running import running


@pytest.mark.parametrize("base", ["/", "/user/a.b+c/kingswidget/"])
def test_all_that_the_page_needs_is_served_below_its_own_address(base):
    with running(base=base) as url:
        page = urlopen(url + "?game=kings").read().decode()
        links = set(re.findall(r'(?:href|src)="(?!data:)([^"]+)"', page))
        files = {link: urlopen(urljoin(url, link)) for link in links}
        texts = {link: file.read().decode() for link, file in files.items()}
    assert all(link.startswith("static/") for link in links)
    assert {file.headers.get_content_type() for file in files.values()} == {"text/css", "text/javascript"}
    imported = {urljoin(link, name) for link in links for name in re.findall(r'from "(.+\.js)";', texts[link])}
    assert len(imported) > 10
    assert imported <= links
    assert any('[data-card="KH"]' in text for text in texts.values())


def test_an_address_without_its_last_slash_leads_to_the_page():
    with running(base="/cards/") as url:
        assert urlopen(url[:-1] + "?game=kings").url == url + "?game=kings"


@pytest.mark.parametrize("path", ["__init__.py", "../__init__.py", "..%2f..%2fcli.py", "anywidget.d.ts", ""])
def test_no_other_file_is_served(path):
    with running() as url:
        static = re.search(r"static/\w+/", urlopen(url).read().decode())[0]
        with pytest.raises(HTTPError, match="404"):
            urlopen(url + static + path)


def test_each_socket_has_a_session_of_its_own(connect):
    with running() as url:
        ada, bob = connect(url), connect(url)
        assert ada.scene()["id"] != bob.scene()["id"]
        ada.send('{"opened": "?game=kings", "stored": {}}')
        bob.send('{"opened": "?game=hand-knee-foot", "stored": {}}')
        assert (ada.scene()["title"], bob.scene()["title"]) == ("Kings in the Corner", "Hand, Knee, and Foot")


def test_only_a_page_of_the_same_origin_may_connect(connect):
    with running() as url:
        assert connect(url, Origin=url.rstrip("/")).scene()
        for origin in ("http://example.invalid", "http://127.0.0.1:1", "null"):
            with pytest.raises(HTTPClientError, match="403"):
                connect(url, Origin=origin)


@pytest.mark.parametrize("data", [b"", b"two\nlines\xff", b"x" * 5_000_000], ids=["empty", "newline", "5 MB"])
def test_bytes_stay_with_their_message_both_ways(connect, data):
    with running(in_turn(puppet := Puppet())) as url:
        page = connect(url)
        page.scene()
        puppet.say(Command({"download": "a\nb"}, data))
        assert page.read() == b'{"download":"a\\nb"}\n' + data
        page.send(b'{"file": "a"}\n' + data)
        page.send('{"key": "next"}')
        assert [puppet.hears(), puppet.hears()] == [({"file": "a"}, data), ({"key": "next"}, None)]


def test_a_full_browser_can_open_the_page(connect):
    with running(in_turn(puppet := Puppet())) as url:
        stored = {"stored": {"all": '"KH",' * (MOST_IN_ALL // 5)}}
        connect(url).send(json.dumps(stored))
        assert puppet.hears() == (stored, None)


def test_a_frame_that_is_too_long_closes_the_socket_unread():
    with running(in_turn(puppet := Puppet())) as url:
        host = url.split("/")[2]
        with socket.create_connection(("127.0.0.1", int(host.partition(":")[2]))) as raw:
            upgrade = f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}=="
            raw.sendall(
                f"GET /socket HTTP/1.1\r\nHost: {host}\r\n{upgrade}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            # Only the head of a binary frame, which gives its length.
            raw.sendall(b"\x82\xff" + (LONGEST_FRAME + 1).to_bytes(8))
            assert puppet.closed.wait(PATIENCE)


def test_malformed_frames_are_ignored(connect, caplog):
    with running(in_turn(puppet := Puppet())) as url:
        page = connect(url)
        for frame in ("", "{", "[1]", "null", "9" * 5000, "[" * 40_000, b"", b"\n", b"\xff\xfe\xfd\n{}"):
            page.send(frame)
        page.send('{"key": "sound"}')
        assert puppet.hears() == ({"key": "sound"}, None)
    assert not caplog.records


@pytest.mark.parametrize("failing", ["start", "receive", "close"])
def test_a_session_that_fails_is_logged_and_closed_and_the_others_go_on(connect, caplog, failing):
    sound, broken = Puppet(), Puppet()
    setattr(broken, failing, lambda *_: 1 / 0)
    with running(in_turn(sound, broken)) as url:
        ada, bob = connect(url), connect(url)
        if failing == "receive":
            bob.scene()
            bob.send("{}")
        if failing == "close":
            bob.close()
        else:
            assert (bob.read(), bob.socket.close_code) == (None, 1011)
            assert broken.closed.wait(PATIENCE)
        ada.send('{"key": "still here"}')
        assert sound.hears() == ({"key": "still here"}, None)
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]


def test_a_session_is_closed_with_its_socket_and_a_late_push_is_harmless(connect, caplog):
    with running(in_turn(puppet := Puppet())) as url:
        page = connect(url)
        page.scene()
        assert not puppet.closed.is_set()
        page.close()
        assert puppet.closed.wait(PATIENCE)
        puppet.show(title="Too late")
    assert not caplog.records


def test_it_imports_no_jupyter():
    code = "import sys, kingswidget.server.application, kingswidget.app.sessions; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [
        name for name in loaded if re.match(r"kingswidget\.widgets|anywidget|ipy|IPython|jupyter|voila", name)
    ] == []
