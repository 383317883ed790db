"""Several devices tap whatever they are offered, reload and go Back. Nothing fails, and what they see is stored."""

import os
from random import Random

import pytest

from kingswidget.app.rooms import hosts
from tests.app.rooms.devices import advance, on_turn

NAMES = ["Ada", "ben", "Cy", "Di", "", "Owl", "Host", "Teacher"]
PATHS = ["", "#people", "#table", "#projector", "#play/swap", "#watch/5", "#learn/map", "#leave", "#players", "#play"]
PATHS += ["#house", "#teacher/0"]
STEPS = 400


def wander(server, devices, rng):
    device, luck = rng.choice(devices), rng.random()
    # Closing the room would end the walk.
    keys = sorted(key for key, it in device.controls.items() if key != "erase/sure" and it.get("is") != "upload")
    about_the_room = [key for key in keys if not key.startswith(("felt/", "term/", "rule/", "open/"))]
    if luck < 0.04:
        device.reload()
    elif luck < 0.09:
        device.send({"went": rng.choice(PATHS)})
    elif luck < 0.10:
        server.restart()
    elif luck < 0.12:
        # The host goes away, and somebody takes over if they can.
        away = [each for each in devices if each.secret == device.secret]
        for each in away:
            each.leave()
        if heir := next((each for each in devices if each.line and "host" in each.keys), None):
            heir.tap("host")
        for each in away:
            each.reload()
    elif luck < 0.3 and (mover := on_turn(devices)) and "undo" in mover.keys and mover.scene["address"] == "":
        mover.send({"went": ""})
        advance([mover])
    elif keys:
        key = rng.choice(about_the_room if about_the_room and luck < 0.8 else keys)
        device.write(key, rng.choice(NAMES)) if device.controls[key].get("is") == "field" else device.tap(key)


@pytest.mark.parametrize("seed", range(int(os.environ.get("KINGSWIDGET_WALKS", 2))))
@pytest.mark.parametrize("kind", ["kings", "canasta", "class"])
def test_nothing_fails(server, caplog, monkeypatch, kind, seed):
    monkeypatch.setattr(hosts, "AWAY_SECONDS", 0)
    query = "?game=kings&rules=target:5,hand_size:3" if kind == "kings" else "?game=canasta"
    devices = server.school() if kind == "class" else server.family(query, ["Ben", "Cy"], deal=False)
    devices += [server.visit(devices[0].link), devices[0].new_tab(), devices[1].new_tab()]
    rng = Random(seed)
    for _ in range(STEPS):
        wander(server, devices, rng)
        state = devices[0].room.state
        seated = [seat.member for table in state.tables for seat in table.seats if seat.member is not None]
        assert len(seated) == len(set(seated))
        assert {*seated, *state.plan} - {None} <= {each.id for each in state.members}
    room = devices[0].room
    before = room.state, [room.match(table).game.position() for table in room.state.tables]
    server.restart()
    room = devices[0].room
    assert (room.state, [room.match(table).game.position() for table in room.state.tables]) == before
    assert not caplog.records
