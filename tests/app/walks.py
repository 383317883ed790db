"""Seeded walks through every screen, which give all that a reader is shown."""

import secrets
import time
from contextlib import contextmanager
from itertools import count
from random import Random

import pytest

from kingswidget.app.play.screen import PlayScreen
from tests.app.classroom.test_board import work
from tests.app.client import controls_in, visit
from tests.files import SAMPLES

SCREENS = ["home", "menu", "play", "players", "watch", "score", "house", "party", "rules", "ask", "kept", "teach"]
SCREENS += ["send", "board", "learn/map", "learn/check", "learn/hand-in", "make", "make/copy", "together"]
SCREENS += ["learn/puzzle/1/1", "learn/puzzle/3/2"]
# What is typed has no letters, so that none can be taken for our own words.
TYPED = ["", "3", "12", "-1", "?", "1,5", "9" * 9, "180"]
SLOW = {"luck", "export"}
FILES = ["canasta-format-3.json", "score-pad-3.json", "house-rules-1.toml", "backup-1.json", "hand-in-1.json"]


@contextmanager
def _repeatable(seed):
    chance, ids, clock = Random(seed), count(), count(1_800_000_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(secrets, "randbits", Random(seed).getrandbits)
        patch.setattr(secrets, "token_hex", lambda _: f"{next(ids):012}")
        patch.setattr(time, "time", lambda: float(next(clock)))
        yield chance


def _poke(tab, chance):
    offered = controls_in(tab.scene["sheet"] or tab.scene)
    keys = sorted(key for key in offered if key not in SLOW and not key.startswith("language/"))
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
            _poke(tab, chance)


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
