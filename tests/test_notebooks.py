"""Every notebook survives Run All twice in one kernel, and the tutorials are stored with their pictures."""

import ast
import copy
import re
from functools import cache

import nbformat
import pytest
from nbclient import NotebookClient

from kingswidget.cli.command import NOTEBOOKS, notebook_names
from kingswidget.words import Message, language_named
from tests.catalogues import source_messages
from tests.stored_notebooks import COMMAND, LIVE, STORED, current

EVERY = [NOTEBOOKS / name for name in notebook_names()]
TRANSLATED = [path for path in EVERY if path.parent != NOTEBOOKS]
WIDGETS = ("kw.App", "kw.ClassBoard", "kw.Table", "kw.Tutorial", "kw.Walkthrough")
# A value that a cell shows by itself is in English. These are the ways to show it in another language.
SHOWN_IN = (
    r"(.*)\.picture_in\(CODE\)",
    r"print\((.*)\.text_in\(CODE\)\)",
    r"print\('\\n'\.join\(\(line\.text_in\(CODE\) for line in (.*)\.narrate\(\)\)\)\)",
)
JUPYTERS_MENUS = ("File", "Run")
# Notation is in capitals, and ids and goals are in small letters.
WORDS = re.compile("[A-Z][a-z]")


messages = cache(source_messages)


def name_of(path):
    return path.relative_to(NOTEBOOKS).as_posix()


@pytest.mark.parametrize("path", EVERY, ids=name_of)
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
@pytest.mark.parametrize("path", STORED, ids=name_of)
def test_the_stored_outputs_are_current(path):
    if path.read_text(encoding="utf-8") != current(path):
        pytest.fail(f"The outputs in {name_of(path)} are out of date. Run: {COMMAND}")


def test_only_the_tutorials_hold_outputs_and_those_are_small_and_need_no_kernel():
    for path in EVERY:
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


def code_of_lessons(path):
    """The cell that makes a class's lessons, up to where it shows them."""
    source = next(cell.source for cell in nbformat.read(path, as_version=4).cells if "kw.Lesson(" in cell.source)
    return source[: source.index("kw.Tutorial(")]


@pytest.mark.parametrize("folder", sorted({path.parent for path in EVERY}), ids=name_of)
def test_the_teachers_worksheet_has_the_pupils_lessons(folder):
    def lessons(name):
        source = code_of_lessons(folder / name)
        return source[source.index("cards =") :]

    assert lessons("kings-lesson-teacher.ipynb") == lessons("kings-lesson.ipynb")


@pytest.mark.parametrize("folder", sorted({path.parent for path in TRANSLATED}), ids=name_of)
def test_a_class_has_the_same_lessons_in_every_language(folder):
    def ids(path):
        exec(code_of_lessons(path / "kings-lesson.ipynb"), names := {})
        return [lesson.id for lesson in names["lessons"]]

    assert ids(folder) == ids(NOTEBOOKS)


class Untranslated(ast.NodeTransformer):
    """Takes out what asks for a language, and the labels of a dropdown. Every widget must ask for it."""

    def __init__(self, code):
        self.code = code

    def visit_Call(self, call):
        called, source = ast.unparse(call.func), ast.unparse(call)
        if self.code and called in WIDGETS:
            assert ast.unparse(call.keywords.pop()) == f"language={self.code!r}"
        elif found := re.fullmatch("|".join(SHOWN_IN).replace("CODE", repr(self.code)), source):
            return ast.parse(found[found.lastindex]).body[0].value
        elif source.endswith(f".text_in({self.code!r})"):
            return ast.Attribute(call.func.value, "text", ast.Load())
        return self.generic_visit(call)

    def visit_keyword(self, keyword):
        if keyword.arg == "options" and isinstance(keyword.value, ast.Dict):
            keyword.value = ast.List(keyword.value.values, ast.Load())
        return self.generic_visit(keyword)


def twin_cells(path, kind):
    english, translated = (nbformat.read(each, as_version=4).cells for each in (NOTEBOOKS / path.name, path))
    assert [(it.cell_type, it.metadata) for it in translated] == [(it.cell_type, it.metadata) for it in english]
    return [(one.source, other.source) for one, other in zip(english, translated, strict=True) if one.cell_type == kind]


@pytest.mark.parametrize("path", TRANSLATED, ids=name_of)
def test_a_translation_has_the_code_of_its_english_twin_but_for_the_words(path):
    for english, translated in twin_cells(path, "code"):
        ours = Untranslated(None).visit(ast.parse(english))
        theirs = Untranslated(path.parent.name).visit(ast.parse(translated))
        for one, other in zip(ast.walk(ours), ast.walk(theirs), strict=False):
            if isinstance(one, ast.Constant) and isinstance(one.value, str) and WORDS.match(one.value):
                assert other.value != one.value
                assert re.findall(r"\[\w+]", other.value) == re.findall(r"\[\w+]", one.value)
                other.value = one.value
        assert ast.unparse(theirs) == ast.unparse(ours)


@pytest.mark.parametrize("path", TRANSLATED, ids=name_of)
def test_a_translation_has_the_outline_of_its_twin_and_quotes_buttons_by_their_labels(path):
    def outline(text):
        return [line.partition(" ")[0] if line.startswith(("#", "|")) else bool(line) for line in text.splitlines()]

    language = language_named(path.parent.name)
    for english, translated in twin_cells(path, "markdown"):
        assert (translated != english, outline(translated)) == (True, outline(english))
        assert set(re.findall(r"\d+", translated)) <= set(re.findall(r"\d+", english))
        for bold in set(re.findall(r"\*\*([A-Z].*?)\*\*", english)) - set(JUPYTERS_MENUS):
            labels = [language.say(Message(bold, context or "", {})) for text, context in messages() if text == bold]
            assert not labels or any(f"**{label}**" in translated for label in labels), labels
