"""Seeded walks through every screen, which give all that a reader is shown."""

import secrets
import time
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pytest

from kingswidget.app.play.screen import PlayScreen
from kingswidget.app.rooms import seats
from tests.app.classroom.test_board import work
from tests.app.client import controls_in, visit
from tests.app.rooms.devices import Server
from tests.files import SAMPLES
from tests.tables import by_bot

SCREENS = ["home", "menu", "play", "players", "watch", "score", "house", "party", "rules", "ask", "kept", "teach"]
SCREENS += ["send", "board", "learn/map", "learn/check", "learn/hand-in", "make", "make/copy", "together"]
SCREENS += ["learn/puzzle/1/1", "learn/puzzle/3/2"]
# What is typed has no letters, so that none can be taken for our own words.
TYPED = ["", "3", "12", "-1", "?", "1,5", "9" * 9, "180"]
# These are slow, or would end the walk.
AVOIDED = {"luck", "export", "erase/sure"}
ROOM_SCREENS = ["", "#people", "#table", "#projector", "#play/swap", "#watch/5", "#learn/map", "#leave", "#house"]
FILES = ["canasta-format-3.json", "score-pad-3.json", "house-rules-1.toml", "backup-1.json", "hand-in-1.json"]


@contextmanager
def _repeatable(seed):
    chance, ids, clock = Random(seed), count(), count(1_800_000_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "randbits", Random(seed).getrandbits)
        patch.setattr(secrets, "token_hex", lambda size=32: f"{next(ids):0{2 * size}}")
        patch.setattr(time, "time", lambda: float(next(clock)))
        patch.setattr(seats, "_new_seed", count(7).__next__)
        yield chance


def poke(tab, chance):
    offered = controls_in(tab.scene["sheet"] or tab.scene)
    keys = sorted(key for key in offered if key not in AVOIDED and not key.startswith("language/"))
    # Or most taps would only lead from one screen to another.
    (key,) = chance.choices(keys, [0.1 if each.startswith("go/") else 1 for each in keys])
    kind = tab.controls[key].get("is")
    if kind == "field":
        tab.write(key, chance.choice(TYPED))
    elif kind == "upload":
        tab.upload(key, chance.choice([b"", b"{", *((SAMPLES / name).read_bytes() for name in FILES)]), "1")
    else:
        tab.tap(key)


def wander(query, screen, taps=25):
    """Taps at random, starting from one screen. Yields the tab after each."""
    with _repeatable(query + screen) as chance:
        tab = visit(f"{query}#{screen}")
        if screen == "board":
            for number, data in enumerate([work("1"), work("1"), work("2"), work("3", title="4"), b""]):
                tab.upload("board/open", data, str(number))
        for _ in range(taps):
            yield tab
            poke(tab, chance)


def play_a_round(query, most=400):
    """With wrong taps and hints on the way, and then the score, the review and the history."""
    with _repeatable(query) as chance:
        tab = visit(f"{query}&mode=play")
        for _ in range(most):
            yield tab
            if tab.game.rounds:
                break
            if "step" not in tab.keys:
                for key in [*chance.sample(sorted(it for it in tab.keys if it.startswith("felt/")), 2), "hint", "hint"]:
                    if key in tab.keys and not tab.scene["sheet"]:
                        tab.tap(key)
                        yield tab
            if tab.scene["sheet"] and "close" in tab.keys:
                tab.tap("close")
            elif isinstance(tab.screen, PlayScreen) and not tab.game.rounds:
                tab.advance()
        for key in "review", "open/score", "close", "open/steps":
            if key in tab.keys:
                tab.tap(key)
                yield tab


def take_the_lessons(query):
    """Each lesson: its opening, a few taps at random, its hints, and its end."""
    with _repeatable(query) as chance:
        tab = visit(f"{query}#learn/map")
        for path in sorted(key.removeprefix("go/") for key in tab.keys if key.startswith("go/learn/lesson/")):
            for _ in range(2):
                yield (tab := visit(f"{query}#{path}"))
                for _ in range(4):
                    keys = [key for key in tab.keys if key.startswith(("felt/", "choose/", "hint", "close", "next"))]
                    if keys:
                        tab.tap(chance.choice(sorted(keys)))
                        yield tab
            tab = visit(f"{query}#{path}")
            taps = [key for change in tab.finish_lesson() for key in change]
            yield tab
            tab = visit(f"{query}#{path}")
            for key in taps:
                if key not in tab.keys:
                    break
                tab.tap(key)
                yield tab


def _in_a_room(devices, chance, taps):
    """Each device's screens as they are, and then taps at random from each."""
    yield from devices
    for device in devices:
        for screen in ROOM_SCREENS:
            device.send({"went": screen})
            yield device
        device.send({"went": ""})
    for _ in range(taps):
        device = chance.choice(devices)
        if chance.random() < 0.2 or not controls_in(device.scene["sheet"] or device.scene).keys() - AVOIDED:
            device.send({"went": chance.choice(ROOM_SCREENS)})
        else:
            poke(device, chance)
        yield from devices


def meet(query, folder, language, taps=60):
    """A family's room: its door, its lobby, a round at its table, and its television."""
    with _repeatable(query) as chance, closing(Server(folder)) as server:
        (host,) = server.family(query, guests=(), deal=False)
        link = f"{host.link}?lang={language}"
        yield host.load(link)
        yield (guest := server.visit(link))
        yield guest.join("Ada")
        yield from _in_a_room(devices := [host, guest.join("Ben"), server.visit(link)], chance, 0)
        host.tap("start")
        devices[2].send({"went": "#projector"})
        for _ in range(12):
            yield from devices
            if "step" in host.keys:
                host.tap("step")
            elif not host.game.rounds:
                devices[min(host.game.turn, 1)].make(by_bot(host.game).move)
        yield from _in_a_room(devices, chance, taps)
        yield server.visit(f"room/BBBBBBBB?lang={language}")


def hold_a_class(query, folder, language, taps=60):
    with _repeatable(query) as chance, closing(Server(folder)) as server:
        (teacher,) = server.school(query, pupils=())
        link = f"{teacher.link}?lang={language}"
        yield teacher.load(link)
        yield (ada := server.visit(link))
        ada.join("Ada").finish_lesson()
        yield from _in_a_room([teacher, ada, server.visit(link).join("Ben")], chance, taps)
