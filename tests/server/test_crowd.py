"""One visitor cannot spoil it for the rest."""

import asyncio
import gc
import json
import socket
import tracemalloc
from contextlib import ExitStack
from threading import Event

import pytest

from kingswidget.app.party.screen import LONGEST_LIST
from kingswidget.app.shell.messages import Command
from kingswidget.server import addresses, connections, crowd, frames, sockets
from tests.browser.servers import wait_until
from tests.server.puppet import PATIENCE, Puppet, in_turn
from tests.server.running import running

LISTS = "[" + "[]," * 100_000 + "[]]"
TOO_LONG = {
    "lists": LISTS,
    "blanks": " " * 100_000,
    "a tap": json.dumps({"at": 1, "key": "x" * 100_000}),
    "a file's name": json.dumps({"file": "x" * 100_000}).encode() + b"\ndata",
    "storage as bytes": json.dumps({"stored": {"a": "x" * 100_000}}).encode(),
    "lists as storage": f'{{"stored": {LISTS}}}',
    "lists after an escape": f'{{"opened": "\\\\", "stored": {LISTS}, "": "\\""}}',
    "names": json.dumps({"stored": dict.fromkeys(range(25_000), "")}, separators=(",", ":")),
}


def opening(size):
    return json.dumps({"opened": "", "stored": {"game/1": "x" * size}})


def let_in(page, size=0):
    page.scene()
    page.send(opening(size))
    return page.read() is not None


def raw(url, *, upgrade=True):
    """A connection that answers no ping."""
    host = url.split("/")[2]
    line = socket.create_connection(("127.0.0.1", int(host.partition(":")[2])), PATIENCE)
    if upgrade:
        wish = f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}=="
        line.sendall(f"GET /socket HTTP/1.1\r\nHost: {host}\r\n{wish}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode())
        assert line.recv(12) == b"HTTP/1.1 101"
    return line


def head_of_a_frame(length):
    return b"\x81\xff" + length.to_bytes(8) + bytes(4)


@pytest.mark.parametrize("kind", TOO_LONG)
def test_a_message_too_long_for_its_kind_is_not_parsed(connect, monkeypatch, kind):
    with running(in_turn(Puppet())) as url:
        page = connect(url)
        page.scene()
        monkeypatch.delattr(frames, "json")
        page.send(TOO_LONG[kind])
        assert (page.read(), page.socket.close_reason) == (None, sockets.TOO_LONG)


def test_the_longest_messages_of_a_real_page_are_heard(connect):
    many = {f"game/{number}": '{"moves": ["draw"]}\\' for number in range(10_000)}
    item = json.dumps([["KH"]] * 100_000)
    messages = [{"at": 1, "key": "names", "text": "\n" * LONGEST_LIST}, {"stored": many}, {"refused": {"a": item}}]
    with running(in_turn(puppet := Puppet())) as url:
        page = connect(url)
        for message in [*messages, {"changed": {"key": "a", "text": item}}]:
            page.send(json.dumps(message))
            assert puppet.hears() == (message, None)


def test_only_what_is_kept_is_counted(connect, monkeypatch):
    monkeypatch.setattr(crowd, "OWN_SHARE", 0)
    monkeypatch.setattr(crowd, "MOST_SHARED", 25_000)
    with running(Puppet) as url:
        ada = connect(url)
        assert let_in(ada, 10_000)
        again = json.dumps({"changed": {"key": "game/1", "text": "y" * 10_000}})
        for frame in 3 * [again, opening(10_000), "{}" + " " * 30_000]:
            ada.send(frame)
            assert ada.read() == b"{}"
        assert let_in(connect(url), 10_000)


def test_a_full_server_refuses_the_newcomer_and_never_the_player(connect, monkeypatch):
    monkeypatch.setattr(crowd, "OWN_SHARE", 1000)
    monkeypatch.setattr(crowd, "MOST_SHARED", 10_000)
    with running(Puppet) as url:
        player, hog, newcomer = connect(url), connect(url), connect(url)
        assert (let_in(player), let_in(hog, 10_800), let_in(newcomer, 2000)) == (True, True, False)
        assert (newcomer.socket.close_code, newcomer.socket.close_reason) == (1013, sockets.FULL)
        player.send(b'{"file": "a"}\n' + bytes(2000))
        assert json.loads(player.read()) == {"problem": str(sockets.NO_ROOM)}
        player.send('{"at": 1, "key": "hint"}')
        assert player.read() == b"{}"
        assert let_in(connect(url), 500)
        hog.close()
        assert let_in(connect(url), 2000)


def test_messages_that_are_never_finished_are_limited_together(connect, monkeypatch):
    monkeypatch.setattr(crowd, "OWN_SHARE", 1000)
    monkeypatch.setattr(crowd, "MOST_ARRIVING", 15_000)
    puppets = [Puppet() for _ in range(3)]
    with running(in_turn(*puppets)) as url, raw(url) as one, raw(url) as other:
        player = connect(url)
        for line in one, other:
            line.sendall(head_of_a_frame(10**6) + bytes(10_000))
        wait_until(lambda: any(each.closed.is_set() for each in puppets), "one of them to be cut off")
        assert let_in(player)
        assert sum(each.closed.is_set() for each in puppets) == 1


def test_half_a_message_is_let_go_with_its_socket_and_not_at_the_next_collection():
    with running(in_turn(puppet := Puppet())) as url, ExitStack() as stack:
        gc.disable()
        tracemalloc.start()
        stack.callback(gc.enable)
        stack.callback(tracemalloc.stop)
        with raw(url) as line:
            line.sendall(head_of_a_frame(10**7) + bytes(9 * 10**6))
            line.shutdown(socket.SHUT_WR)
            assert puppet.closed.wait(PATIENCE)
        wait_until(lambda: tracemalloc.get_traced_memory()[0] < 10**6, "the buffer to be freed")


def test_long_messages_take_turns_and_short_ones_do_not_wait(monkeypatch):
    async def sleep(seconds):
        waits.append(seconds)

    waits = []
    monkeypatch.setattr(crowd, "monotonic", lambda: 0)
    monkeypatch.setattr(crowd, "sleep", sleep)
    everybody = crowd.Crowd()
    for size in 20_000_000, 300, 5_000_000, 5_000_000:
        asyncio.run(everybody.wait_to_read(size))
    assert waits == [0, 2, 2.5]


@pytest.fixture
def fast_pulse(monkeypatch):
    monkeypatch.setattr(sockets, "PULSE_SECONDS", 0.1)


@pytest.mark.usefixtures("fast_pulse")
def test_a_slow_answer_and_a_quiet_page_outlast_the_pings(connect):
    async def slowly(*_):
        await asyncio.to_thread(ready.wait, PATIENCE)
        return [Command({"read": "at last"})]

    puppet, ready = Puppet(), Event()
    puppet.receive = slowly
    with running(in_turn(puppet)) as url:
        page = connect(url)
        page.scene()
        page.send("{}")
        assert page.pulses(2 * sockets.PULSES_TO_GIVE_UP) == []
        ready.set()
        assert page.pulses(2 * sockets.PULSES_TO_GIVE_UP) == [b'{"read":"at last"}']


@pytest.mark.usefixtures("fast_pulse")
def test_a_slow_upload_goes_on_and_a_page_that_has_gone_silent_is_closed():
    with running(in_turn(puppet := Puppet())) as url, raw(url) as line:
        line.sendall(head_of_a_frame(1000))
        for _ in range(3 * sockets.PULSES_TO_GIVE_UP):
            line.recv(10**6)
            line.sendall(b" ")
        assert not puppet.closed.is_set()
        assert puppet.closed.wait(PATIENCE)


def test_past_the_limit_a_connection_is_closed_and_the_open_ones_go_on(connect, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 3)
    with running(Puppet) as url, ExitStack() as stack:
        player, leaver = connect(url), connect(url)
        *_, last = (stack.enter_context(raw(url, upgrade=False)) for _ in range(2))
        last.settimeout(connections.IDLE_SECONDS / 2)
        assert (last.recv(1), let_in(player)) == (b"", True)
        leaver.close()
        assert let_in(connect(url))


def test_windows_is_given_fewer_connections_than_its_select_takes():
    assert connections.most_connections("win32") < 512 < connections.most_connections("linux")


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("2001:db8::1", "2001:db8::2:3", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_one_connections_block_of_addresses_counts_as_one(one, other, alike):
    assert (addresses.network_of(one) == addresses.network_of(other)) is alike
