"""Reading saved notebooks: `load_work`, and a board of them."""

import json

import pytest

import kingswidget as kw
from kingswidget.cli.command import NOTEBOOKS
from kingswidget.teaching.notebooks import HAND_IN_KEY, unpacked
from kingswidget.widgets.notebook.journal import entry_in
from tests.app.classroom.test_board import page_with
from tests.app.client import words_in
from tests.files import SAMPLES

SAMPLE = (SAMPLES / "notebook-1.ipynb").read_bytes()


def edited(change=lambda record: None, id=None, cells=slice(None)):
    """The sample, with a change to the record of some of its cells."""
    notebook = json.loads(SAMPLE)
    for cell in notebook["cells"][cells]:
        ours = cell["outputs"][-1]["metadata"]["kingswidget"]
        change(record := unpacked(ours))
        record.id = id or record.id
        ours |= record.packed()
    return json.dumps(notebook, indent=1).encode()


def handing_in(**changes):
    def change(record):
        for items in record.widgets.values():
            if HAND_IN_KEY in items:
                items[HAND_IN_KEY] = json.dumps(json.loads(items[HAND_IN_KEY]) | changes)

    return change


def board_of(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return kw.ClassBoard(folder)


def test_the_samples_open_whole():
    work = kw.load_work(SAMPLES / "notebook-1.ipynb")
    assert [[step.move for step in game.history] for game in work.games] == [["draw", "move E NW"]]
    assert [(row["lesson"], row["stars"]) for row in work.results] == [
        ("first-card", 3),
        ("other-colour", 0),
        ("end-turn", 0),
    ]
    assert repr(work) == "<Work: 1 game, 1 of 3 lessons done>"
    journal = entry_in((SAMPLES / "notebook-journal-1.json").read_bytes()).work
    assert (len(journal.widgets), json.loads(journal.shared["progress/kings"])["done"]) == (5, ["first-card"])


BAD = {
    "cut.ipynb": (SAMPLE[:3000], "damaged or cut short"),
    "empty.ipynb": (b"", "It is empty."),
    "list.ipynb": (b"[]", "It has no cells"),
    "unrun.ipynb": ((NOTEBOOKS / "kings-lesson.ipynb").read_bytes(), "it was never run"),
    "maths.ipynb": (b'{"cells": [{"cell_type": "code", "source": "1 + 1"}], "nbformat": 4}', "none of its cells uses"),
    "scribbled.ipynb": (SAMPLE.replace(b'"record": "e', b'"record": "x'), "The work in it is damaged."),
    "newer.ipynb": (SAMPLE.replace(b'"format": 1', b'"format": 2'), "newer kingswidget"),
    "game.ipynb": ((SAMPLES / "kings-format-1.json").read_bytes(), "It is a saved game."),
}


@pytest.mark.parametrize("name", BAD)
def test_load_work_names_the_file_and_the_cause(name, tmp_path):
    data, cause = BAD[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ValueError, match=f"{name}.*{cause}"):
        kw.load_work(tmp_path / name)


def test_both_boards_name_what_does_not_count_and_the_rest_do(tmp_path):
    long_name = "lovelace_ada_1815_12345678_kings-lesson (3)"
    files = {name: data for name, (data, _) in BAD.items()} | {
        "tables.ipynb": edited(lambda record: record.widgets.pop("Tutorial/1", None)),
        f"{long_name}.ipynb": b"\xef\xbb\xbf" + edited(id="a").replace(b"\n", b"\r\n"),
        "typed.ipynb.json": edited(handing_in(name="Bo", code="b")),
    }
    board, page = board_of(tmp_path, files), words_in(page_with(files).scene)
    assert [(row["name"], row["stars"], row["unfinished_answered"]) for row in board.rows()] == [
        ("Bo", 3, 1),
        (long_name, 3, 1),
    ]
    for name, (_, cause) in (BAD | {"tables.ipynb": (b"", "no lessons")}).items():
        assert (cause in board.left_out[name], board.left_out[name] in page) == (True, True)
    assert (len(board.left_out), long_name in page) == (len(BAD) + 1, True)


def test_a_notebook_with_two_courses_counts_in_each_and_is_not_left_out(tmp_path):
    two = edited(handing_in(title="Homework"), cells=slice(3, 4))
    board = board_of(tmp_path, {"Ada.ipynb": two, "Bo.ipynb": edited(id="b")})
    assert ([row["name"] for row in board.rows()], board.left_out) == (["Ada", "Bo"], {})
    assert [row["name"] for row in kw.ClassBoard(tmp_path, course="Homework").rows()] == ["Ada"]
    assert len(kw.load_work(tmp_path / "Ada.ipynb").results) == 3


def test_a_copy_of_a_classmates_notebook_is_remarked_on(tmp_path):
    board = board_of(tmp_path, {"Ada.ipynb": SAMPLE, "Bo.ipynb": SAMPLE})
    assert "Ada and Bo handed in from one browser or notebook" in board._scene
