"""Every notebook survives Run All twice in one kernel, and the tutorials are stored with their pictures."""

import copy
import re

import nbformat
import pytest
from nbclient import NotebookClient

from kingswidget.cli.command import NOTEBOOKS
from tests.stored_notebooks import COMMAND, FOLDER, LIVE, STORED, current


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
@pytest.mark.in_ci
def test_run_all_twice(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells += copy.deepcopy(notebook.cells)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert list(tmp_path.iterdir()) == []
    # With nobody there, a widget gives only its still, or nbconvert and Jupyter Book would show a blank.
    ours = [set(output.data) for output in outputs if "kingswidget" in output.get("metadata", {})]
    assert ours
    assert ours == [{"text/html", "text/plain"}] * len(ours)


@pytest.mark.in_ci
@pytest.mark.parametrize("path", STORED, ids=lambda path: path.name)
def test_the_stored_outputs_are_current(path):
    if path.read_text(encoding="utf-8") != current(path):
        pytest.fail(f"The outputs in {path.name} are out of date. Run: {COMMAND}")


def test_only_the_tutorials_hold_outputs_and_those_are_small_and_need_no_kernel():
    for path in FOLDER.glob("*.ipynb"):
        text = path.read_text(encoding="utf-8")
        assert ("output_type" in text, "data:image/svg+xml" in text) == (path in STORED,) * 2, path.name
        assert len(text) < 250_000, path.name
        assert [each for each in (LIVE, "widget-state", " at 0x", "<svg") if each in text] == [], path.name


def test_the_chances_notebook_suggests_code_that_runs_and_its_bar_knows_when_a_round_is_over():
    cells = nbformat.read(NOTEBOOKS / "what-are-the-chances.ipynb", as_version=4).cells
    names = {"display": lambda *_: None}
    for cell in cells:
        if cell.cell_type == "code" and "matplotlib" not in cell.source:
            exec(cell.source.replace("range(2000)", "range(10)"), names)
    assert len(eval(re.search(r"their hand is `(.*?)`", cells[-1].source)[1], names)) == 7
    game = names["table"].game
    while not game.rounds:
        game.play(game.hint())
    assert names["words"].value.startswith("The round is over")


def test_the_teachers_worksheet_has_the_pupils_lessons():
    def lessons(name):
        cells = nbformat.read(NOTEBOOKS / name, as_version=4).cells
        source = next(cell.source for cell in cells if "kw.Lesson(" in cell.source)
        return source[source.index("cards =") : source.index("kw.Tutorial(")]

    assert lessons("kings-lesson-teacher.ipynb") == lessons("kings-lesson.ipynb")
