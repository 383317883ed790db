"""A room outlasts a reload, a restart, two taps at once and a full disk, and then is erased."""

import time
from pathlib import Path

import pytest

from kingswidget.app.rooms import directory
from kingswidget.server.store import DISK_FULL, FILE, IN_USE
from tests.rooms.devices import Device, Server, advance, on_turn

DAY = 24 * 3600
SAMPLE = Path(__file__).parent.parent / "samples/rooms-1.sql"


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
    assert (ada.scene["problem"], ada.game.history, ben.frames[seen:]) == (DISK_FULL, (), [])
    assert DISK_FULL in server.visit(ada.link).join("Cy").words
    assert server.visit("?game=kings").follow("Play together").scene["problem"] == DISK_FULL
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


def test_a_room_is_erased_after_thirty_days_unused_but_not_while_it_is_open(server, monkeypatch):
    rooms = [server.family(guests=[name]) for name in ("Unused", "Visited", "Open")]
    for device in (*rooms[0], *rooms[1]):
        device.leave()
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 29 * DAY)
    server.service.rooms.sweep()
    assert server.service.store.count() == 3
    rooms[1][0].reload().leave()
    monkeypatch.setattr(time, "time", lambda: now + 31 * DAY)
    server.service.rooms.sweep()
    assert ["felt" in host.reload().scene for host, _ in rooms] == [False, True, True]
    assert b"Unused" not in b"".join(path.read_bytes() for path in server.folder.iterdir())


def test_no_file_is_made_until_a_room_is(server):
    server.service.rooms.sweep()
    server.visit("room/BCDFGHJK")
    assert list(server.folder.iterdir()) == []
    server.family()
    assert (server.folder / FILE).stat().st_mode & 0o077 == 0


def test_a_second_server_on_the_same_folder_says_so(server):
    ada, _ = server.family()
    second = Server(server.folder)
    assert IN_USE in second.visit(ada.link).words
    second.close()


def test_a_room_from_a_newer_release_is_left_as_it_is(server):
    ada, _ = server.family()
    server.service.store.write(ada.room.code, {"room": '{"format": 99}'})
    server.restart()
    assert (directory.DAMAGED in ada.words, server.service.store.count()) == (True, 1)


def test_the_rooms_of_format_1_open_whole(server):
    rooms = server.service.store.connect()
    rooms.executescript(SAMPLE.read_text(encoding="utf-8"))

    def visitor(code, letter):
        device = Device(server)
        device.secret = letter * 32
        return device.load(f"https://cards.example/room/{code}")

    ada, ben = visitor("BCDFGHJK", "a"), visitor("BCDFGHJK", "b")
    assert ([seat["name"] for seat in ada.scene["seats"]], len(ben.game.history)) == (["Ada", "Ben", "Fox", "Bear"], 20)
    advance([ada, ben])
    teacher, pupil = visitor("LMNPQRST", "c"), visitor("LMNPQRST", "d")
    assert ("Cy 1/6" in teacher.words, "1 of 6 lessons done." in pupil.words) == (True, True)
