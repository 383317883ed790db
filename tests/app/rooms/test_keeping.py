"""A room outlasts a reload, a restart, two taps at once and a full disk, and then is erased."""

import shutil
import time

import pytest

from kingswidget.app.rooms import directory
from kingswidget.server.database import VERSION
from kingswidget.server.store import DISK_FULL, FILE, IN_USE
from tests.app.rooms.devices import Device, Server, advance, on_turn
from tests.files import SAMPLES

DAY = 24 * 3600


def table_on(device):
    return {name: device.scene[name] for name in ("seats", "felt", "now", "story", "tab_title")}


def fill_the_disk(server):
    """SQLite's own limit on a file's size gives the error that a full disk does."""
    rooms = server.service.store.connect()
    rooms.execute(f"PRAGMA max_page_count = {rooms.execute('PRAGMA page_count').fetchone()[0]}")
    rooms.executescript(
        """CREATE TEMP TRIGGER growing AFTER INSERT ON items
        BEGIN INSERT INTO rooms VALUES (zeroblob(1000000), 0); END"""
    )
    return lambda: rooms.execute("DROP TRIGGER growing")


@pytest.mark.parametrize("query", ["?game=kings", "?game=hand-knee-foot"])
def test_all_come_back_to_the_same_table(server, query):
    devices = server.family(query, ("Ben", "Cy"))
    for _ in range(20):
        advance(devices)
    before = list(map(table_on, devices))
    assert table_on(devices[1].reload()) == before[1]
    server.restart()
    assert list(map(table_on, devices)) == before


def test_a_move_is_stored_before_anybody_is_shown_it(server, monkeypatch):
    ada, ben = server.family()
    store, shown = server.service.store, []
    write = store.write
    monkeypatch.setattr(store, "write", lambda *given: (shown.append(ben.note), write(*given)))
    before = ben.note
    ada.tap("felt/stock")
    assert (shown, ben.note.startswith("Ada drew")) == ([before], True)


def test_two_taps_at_once_make_one_move(server):
    ada, ben = server.family("?game=kings&rules=players:3")
    twin = ada.new_tab()
    for device, at in [(each, each.scene["at"]) for each in (ada, twin, ada)]:
        device.send({"at": at, "key": "felt/stock"})
    assert len(ada.game.history) == 1
    while on_turn([ada, ben]):
        advance([ada, ben])
    played = len(ada.game.history)
    for device, at in [(each, each.scene["at"]) for each in (ada, ben, twin)]:
        device.send({"at": at, "key": "step"})
    assert len(ada.game.history) == played + 1


def test_a_full_disk_refuses_the_move_and_says_so(server):
    ada, ben = server.family()
    make_room, seen = fill_the_disk(server), len(ben.frames)
    ada.tap("felt/stock")
    assert (ada.scene["problem"], ada.game.history, ben.frames[seen:]) == (str(DISK_FULL), (), [])
    assert str(DISK_FULL) in server.visit(ada.link).join("Cy").words
    assert server.visit("?game=kings").follow("Play together").scene["problem"] == str(DISK_FULL)
    assert ben.reload().hand
    make_room()
    ada.tap("felt/stock")
    server.restart()
    assert len(ben.game.history) == 1


def test_a_pupil_is_told_of_a_full_disk_and_their_work_is_stored_once_it_can_be(server):
    teacher, ada = server.school(pupils=["Ada"])
    make_room = fill_the_disk(server)
    ada.finish_lesson()
    assert "could not store your work" in ada.problems[-1]
    make_room()
    ada.tap("go/learn/map")
    server.restart()
    assert "Ada 1/2" in teacher.words


def sweep_on(server, monkeypatch, *days):
    """On each of those days from now. Gives the number of rooms that are left."""
    for day in days:
        monkeypatch.setattr(time, "time", lambda day=day: time.time_ns() / 1e9 + day * DAY)
        server.service.rooms.sweep()
    return server.service.store.count()


def is_on_disk(server, name):
    server.wait(server.service.disk.tidy)
    return any(name.encode() in path.read_bytes() for path in server.folder.iterdir())


def test_a_room_is_kept_for_400_days_unused_and_for_as_long_as_it_is_open(server, monkeypatch):
    rooms = [server.family(guests=[name]) for name in ("Unused", "Visited", "Open")]
    for device in (*rooms[0], *rooms[1]):
        device.leave()
    assert sweep_on(server, monkeypatch, *range(401)) == 3
    rooms[1][0].reload().leave()
    sweep_on(server, monkeypatch, *range(401, 409))
    assert ["felt" in host.reload().scene for host, _ in rooms] == [False, True, True]
    assert not is_on_disk(server, "Unused")


@pytest.mark.parametrize("wrong", [36_500, -20_000], ids=["ahead", "behind"])
def test_a_wrong_clock_erases_nothing(server, monkeypatch, wrong):
    old, visited = (server.family(guests=())[0] for _ in range(2))
    old.leave()
    visited.leave()
    sweep_on(server, monkeypatch, *range(399))
    server.restart()
    assert sweep_on(server, monkeypatch, *(wrong + hour / 24 for hour in range(24))) == 2
    visited.reload().leave()
    assert sweep_on(server, monkeypatch, 399, 399.5) == 2
    assert sweep_on(server, monkeypatch, *range(400, 420)) == 1


@pytest.mark.parametrize("after", [{"work/1": None}, {"work/1": "Ben"}], ids=["erased", "replaced"])
def test_text_that_is_no_longer_stored_is_in_no_file(server, after):
    server.service.store.write("BCDFGHJK", {"room": "{}", "work/1": "Benedict " * 1000})
    assert is_on_disk(server, "Benedict")
    server.service.store.write("BCDFGHJK", {"work/1": "Benedict " * 1001})
    server.service.store.write("BCDFGHJK", after)
    assert not is_on_disk(server, "Benedict")


def test_no_file_is_made_until_a_room_is(server):
    server.service.rooms.sweep()
    server.visit("room/BCDFGHJK")
    assert list(server.folder.iterdir()) == []
    server.family()
    assert (server.folder / FILE).stat().st_mode & 0o077 == 0


def test_a_second_server_on_the_same_folder_says_so(server):
    ada, _ = server.family()
    second = Server(server.folder)
    assert str(IN_USE) in second.visit(ada.link).words
    second.close()


def test_a_room_from_a_newer_release_is_left_as_it_is(server):
    ada, _ = server.family()
    server.service.store.write(ada.room.code, {"room": '{"format": 99}'})
    server.restart()
    assert (str(directory.DAMAGED) in ada.words, server.service.store.count()) == (True, 1)


@pytest.mark.parametrize("sample", ["rooms-1.sql", *(f"rooms-{version}.sqlite3" for version in range(VERSION + 1))])
def test_the_rooms_of_every_release_open_whole(server, sample):
    if sample.endswith(".sql"):
        server.service.store.connect().executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    else:
        shutil.copy(SAMPLES / sample, server.folder / FILE)
    server.service.rooms.sweep()

    def visitor(code, letter):
        device = Device(server)
        device.secret = letter * 32
        return device.load(f"https://cards.example/room/{code}")

    ada, ben = visitor("BCDFGHJK", "a"), visitor("BCDFGHJK", "b")
    assert ([seat["name"] for seat in ada.scene["seats"]], len(ben.game.history)) == (["Ada", "Ben", "Fox", "Bear"], 20)
    advance([ada, ben])
    teacher, pupil = visitor("LMNPQRST", "c"), visitor("LMNPQRST", "d")
    assert ("Cy 1/6" in teacher.words, "1 of 6 lessons done." in pupil.words) == (True, True)
    assert server.service.store.connect().execute("PRAGMA user_version").fetchone() == (VERSION,)
