"""A folder of files, as a class really hands them in."""

import json

import pytest

import kingswidget as kw
from kingswidget.cli.command import NOTEBOOKS
from kingswidget.engine.errors import InputError
from tests.lab.bots import KINGS

GENEROUS = 600
BOT = "def mine(view, rng):\n    # é\n    return view.legal_moves[0]\n"
CLEVER = """
from __future__ import annotations
from dataclasses import dataclass
from functools import cache

@dataclass
class Pick:
    place: int

@cache
def down(number):
    return down(number - 1) if number else 0

def nth(moves, place):
    return moves[place]

def choose(view, rng):
    return nth(view.legal_moves, Pick(down(3)).place)

print("Ready ♠")
if __name__ == "__main__":
    input()
"""


def notebook(*cells):
    """The lesson's own notebook, with a pupil's cells after it."""
    saved = json.loads((NOTEBOOKS / "write-your-own-bot.ipynb").read_bytes())
    saved["cells"] += [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps(saved)


SOUND = {
    "Ada.py": BOT,
    "Bo Li .PY": BOT.replace("\n", "\r\n").encode("utf-8-sig"),
    "Cy.py": BOT.replace("\n", "\r"),
    "Di.py": CLEVER,
    "Ed.ipynb": notebook("oops(", "1 / 0", "%time 1\nAT = []\nAT.append(0)", BOT.replace("[0]", "[AT[0]]")),
    "ed.py": BOT,
    "Zoe\u0308.py": BOT,
}
FAULTY = {
    "a.py": ("def mine(view, rng)\n    pass", "cannot read line 1: expected ':'"),
    "b.py": (BOT + "1 / 0", "Line 4 raised ZeroDivisionError"),
    "c.py": (BOT + "exit()", "Line 4 stops the program"),
    "d.py": ("name = input('Name? ')\n" + BOT, "Line 1 waits for somebody to type"),
    "e.py": ("import os\nos._exit(0)", "It made Python stop"),
    "f.py": ("", "It has no bot"),
    "g.py": ("def mine(view): pass", "must be a function of two things"),
    "h.py": (BOT.replace("mine", "one") + BOT.replace("mine", "two"), "several bots: one and two"),
    "i.py": (b"PK\x03\x04\0\0", "Save it as plain text"),
    "j.py": ("import threading\nlock = threading.Lock()\ndef mine(view, rng): return lock", "cannot be copied"),
    "k.py.txt": (BOT, "not a .py or .ipynb file"),
    "l.ipynb": ('{"cells": [', "not a notebook"),
    "m.ipynb": (notebook("def mine(view, rng)\n    pass"), "cannot read line 1 of code cell"),
    "n.py": (BOT.encode("utf-16"), "Save it as plain text, in UTF-8"),
}


def fill(folder, files):
    for name, contents in files.items():
        (folder / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return folder


def test_each_faulty_file_is_named_and_the_rest_play(tmp_path, caplog):
    fill(tmp_path, SOUND | {name: contents for name, (contents, _) in FAULTY.items()} | {"._Ada.py": b"\0"})
    bots = kw.load_bots(tmp_path, time_limit=GENEROUS)
    assert list(bots) == ["Ada", "Bo Li", "Cy", "Di", "Ed.ipynb", "ed.py", "Zoë"]
    assert list(bots.left_out) == list(FAULTY)
    for name, (_, cause) in FAULTY.items():
        assert cause in bots.left_out[name]
        assert f"{name} is left out. {bots.left_out[name]}" in caplog.messages
    result = kw.simulate(KINGS, bots, rounds=2, seed=1, time_limit=GENEROUS)
    # They are all one bot, written in several ways.
    assert (result.errors, {it.win_rate for it in result.standings.values()}) == ({}, {0.5})


def test_a_file_that_never_ends_is_named_and_the_next_is_tried(tmp_path):
    stubborn = "while True:\n    try:\n        input()\n    except:\n        pass\n"
    bots = kw.load_bots(fill(tmp_path, {"a.py": stubborn, "b.ipynb": notebook(stubborn)}), time_limit=0.05)
    assert [cause.partition(". ")[0] for cause in bots.left_out.values()] == ["It was still running after 0.05 s"] * 2


def test_a_wrong_folder_is_refused(tmp_path):
    fill(tmp_path, {"notes.txt": ""})
    wrong = {
        tmp_path: "no .py or .ipynb",
        tmp_path / "x": "no such",
        tmp_path / "notes.txt": "no such folder",
        3: "text",
    }
    for folder, cause in wrong.items():
        with pytest.raises(InputError, match=cause):
            kw.load_bots(folder)
