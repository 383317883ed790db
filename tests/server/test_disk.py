"""Nothing that was shown is lost to a power cut, nothing erased stays, and a file that is unfit is left alone."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager, nullcontext
from threading import Event

import pytest

from kingswidget.app.rooms.store import StoreError
from kingswidget.server import database, durable, service, sockets, store
from kingswidget.server.store import FILE, SqliteStore
from tests.browser.servers import free_port, wait_until
from tests.cli.test_command import refusal
from tests.server.pages import arrive, open_a_room, tap
from tests.server.puppet import PATIENCE
from tests.server.running import with_rooms


def at_a_table(connect, url):
    room = open_a_room(connect, url)
    ada, ben = connect(room), connect(room)
    lobby = tap(ada, arrive(ada), "name", text="Ada")
    tap(ben, tap(ben, arrive(ben, secret="b" * 32), "name", text="Benedict"), "join")
    while "Benedict" not in str(lobby):
        lobby = ada.scene()
    ada.tap(lobby, "start")
    return ada, ben, ada.table(), ben.table()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}


@pytest.fixture
def fast_pulse(monkeypatch):
    monkeypatch.setattr(sockets, "PULSE_SECONDS", 0.02)
    monkeypatch.setattr(sockets, "PULSES_TO_GIVE_UP", 10**6)


@contextmanager
def stuck_in(monkeypatch, name, lock=lambda _: nullcontext()):
    """The store's next such call lasts until the block ends. Gives an event that is set once it has begun."""

    def slowly(self):
        with lock(self):
            begun.set()
            done.wait(2 * PATIENCE)
        really(self)

    begun, done, really = Event(), Event(), getattr(SqliteStore, name)
    monkeypatch.setattr(SqliteStore, name, slowly)
    try:
        yield begun
    finally:
        done.set()


@pytest.mark.usefixtures("fast_pulse")
def test_nobody_is_shown_a_move_until_it_is_on_the_disk_and_the_loop_goes_on(tmp_path, connect, monkeypatch):
    monkeypatch.setattr(service, "TIDY_SECONDS", 3600)
    with with_rooms(tmp_path) as url:
        ada, ben, table, _ = at_a_table(connect, url)
        with stuck_in(monkeypatch, "sync") as begun:
            ada.tap(table, "felt/stock")
            assert begun.wait(PATIENCE)
            assert (ada.pulses(30), ben.pulses(30)) == ([], [])
        assert "Ada drew" in str(ben.scene())


@pytest.mark.usefixtures("fast_pulse")
def test_a_tap_waits_while_the_log_is_emptied_and_the_loop_does_not(tmp_path, connect, monkeypatch):
    monkeypatch.setattr(service, "TIDY_SECONDS", 0.02)
    with with_rooms(tmp_path) as url:
        ada = connect(open_a_room(connect, url))
        lobby = arrive(ada)
        with stuck_in(monkeypatch, "empty_log", lambda rooms: rooms._using) as begun:
            ada.tap(lobby, "name", text="Ada")
            assert begun.wait(PATIENCE)
            ada.tap(lobby, "name", text="Adaline")
            assert "Adaline" not in str(ada.pulses(30))
        while "Adaline" not in str(ada.scene()):
            pass


def test_what_was_flushed_holds_the_move_that_was_shown(tmp_path, connect, monkeypatch):
    def flush(descriptor):
        shutil.copy(data / FILE, after)
        database.log_of(after / FILE).write_bytes(os.read(descriptor, 10**8))

    data, after = tmp_path / "data", tmp_path / "after the power cut"
    after.mkdir()
    monkeypatch.setattr(store, "_flush", flush)
    monkeypatch.setattr(service, "TIDY_SECONDS", 3600)
    with with_rooms(data) as url:
        ada, _, table, _ = at_a_table(connect, url)
        shown, room = tap(ada, table, "felt/stock"), ada.url.removeprefix(url)
    monkeypatch.undo()
    with with_rooms(after) as url:
        assert arrive(connect(url + room))["felt"] == shown["felt"] != table["felt"]


def test_a_disk_that_fails_pauses_the_room_until_the_move_is_written_anew(tmp_path, connect, monkeypatch):
    def fail(_):
        raise store.DiskFaultError(store.FAILED)

    monkeypatch.setattr(durable, "RETRY_SECONDS", 0.02)
    with with_rooms(tmp_path) as url:
        ada, _, table, _ = at_a_table(connect, url)
        with monkeypatch.context() as broken:
            broken.setattr(SqliteStore, "sync", fail)
            broken.setattr(SqliteStore, "empty_log", fail)
            ada.tap(table, "felt/stock")
            assert [json.loads(ada.read()) for _ in range(3)] == 3 * [{"problem": str(durable.DISK_FAILS)}]
        assert "You drew" in str(ada.scene())
        assert b'"moves": ["draw"]' in (tmp_path / FILE).read_bytes()


def test_a_running_server_clears_its_log_of_a_name_that_was_changed(tmp_path, connect, monkeypatch):
    monkeypatch.setattr(service, "TIDY_SECONDS", 0.02)
    with with_rooms(tmp_path) as url:
        ada = connect(open_a_room(connect, url))
        lobby = tap(ada, arrive(ada), "name", text="Adaline")
        wait_until(lambda: b"Adaline" in (tmp_path / FILE).read_bytes(), "the name to be kept")
        tap(ada, lobby, "name", text="Bo")
        wait_until(lambda: b"Adaline" not in b"".join(files_in(tmp_path).values()), "the name to go")


@pytest.fixture
def kept(tmp_path):
    """The path of a sound file of several pages."""
    with closing(SqliteStore(tmp_path)) as rooms:
        rooms.write("BCDFGHJK", {"room": "x" * 50_000})
    return rooms.path


def newer(path):
    with closing(sqlite3.connect(path)) as rooms:
        rooms.execute(f"PRAGMA user_version = {database.VERSION + 1}")


def newer_and_killed(path):
    with closing(sqlite3.connect(path)) as rooms:
        rooms.execute(f"PRAGMA user_version = {database.VERSION + 1}")
        files = files_in(path.parent)
    for name, data in files.items():
        path.with_name(name).write_bytes(data)


def of_another_program(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as other:
        other.execute("CREATE TABLE rooms (number)")


SPOILT = {
    "newer": (newer, database.NEWER),
    "newer in its log": (newer_and_killed, database.NEWER),
    "text": (lambda path: path.write_text("Dear Ada, " * 100), database.DAMAGED),
    "cut short": (lambda path: os.truncate(path, 20_000), database.DAMAGED),
    "a page lost": (lambda path: path.write_bytes(path.read_bytes()[:-8192] + bytes(8192)), database.DAMAGED),
    "another program's": (of_another_program, database.DAMAGED),
}


@pytest.mark.parametrize("how", SPOILT)
def test_a_newer_or_damaged_file_is_named_as_such_and_left_untouched(kept, how):
    spoil, said = SPOILT[how]
    spoil(kept)
    before = files_in(kept.parent), kept.stat().st_mtime_ns
    with closing(SqliteStore(kept.parent)) as rooms:
        for use in rooms.count, lambda: rooms.write("LMNPQRST", {"room": ""}), lambda: rooms.age(1):
            with pytest.raises(StoreError) as error:
                use()
            assert str(error.value) == str(said)
    assert (files_in(kept.parent), kept.stat().st_mtime_ns) == before


def test_serve_does_not_blame_a_damaged_file_on_another_server(kept):
    SPOILT["text"][0](kept)
    said = refusal("serve", "--data", kept.parent, "--port", free_port(), cwd=kept.parent)
    assert (str(database.DAMAGED) in said, "nother kingswidget" in said) == (True, False)


@pytest.mark.usefixtures("fast_pulse")
def test_the_pulse_goes_on_when_the_clock_is_put_back(tmp_path, connect, monkeypatch):
    with with_rooms(tmp_path) as url:
        page, now = connect(f"{url}room/"), time.time
        page.scene()
        monkeypatch.setattr(time, "time", lambda: now() - 3600)
        assert page.pulses(30) == []
