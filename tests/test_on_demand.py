"""A program loads only what it uses, and an import that is put off behaves as any other."""

import ast
import builtins
import subprocess
import sys
from importlib import import_module

import pytest

from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import games
from kingswidget.ui.tabletops import tabletops
from tests.benchmarks.start import APP, IMPORT, KINGS, MELDS, SAMPLES
from tests.test_layers import modules

LESSONS = ["teaching.lesson", "games.kings.teaching", "games.melds.teaching", "games.melds.books.lessons"]
COMPANIONS = ["companion.pad", "games.kings.companion", "games.melds.companion"]
SCREENS = [f"app.{name}" for name in ("learn.routes", "lesson.task", "pad.routes", "maker.routes", "classroom.board")]
EXTRAS = [*LESSONS, *COMPANIONS, *SCREENS, "app.watch.walkthrough", "games.own", "lab", "server"]
KINGS_PLAY, MELDS_PLAY = ["games.kings.play", "games.kings.table.layout"], ["games.melds.play", "games.melds.checks"]
NO_PAGE = ["app.shell.session", "ui", "server", "site", "widgets", "cli.serving", "lab", "tornado", "cattrs"]


def command(*arguments):
    main = f"main({list(map(str, arguments))})"
    return f"from kingswidget.cli.command import main\ntry: {main}\nexcept SystemExit as exit: assert not exit.code"


UNUSED = {
    "import": (IMPORT, [*KINGS_PLAY, *MELDS_PLAY, *NO_PAGE, "engine.game", "teaching", "companion", "app"]),
    "libraries": (IMPORT, ["base64", "difflib", "gettext", "html", "json", "pathlib"]),
    "game": (f"{IMPORT}; {KINGS}", [*MELDS_PLAY, *NO_PAGE, "teaching", "companion", "app", "importlib.metadata"]),
    "table": (f"{IMPORT}; kw.Table({KINGS})", [*EXTRAS, *MELDS_PLAY, "ui.printing", "app.home.screens", "cattrs"]),
    "meld table": (f"{IMPORT}; kw.Table({MELDS})", [*EXTRAS, *KINGS_PLAY, "ui.printing"]),
    "app": (APP, [*EXTRAS, *MELDS_PLAY, "ui.printing.worksheet", "segno"]),
    "check": (command("check", SAMPLES / "house-rules-1.toml"), [*NO_PAGE, "importlib.metadata"]),
    "help": (command("--help"), [*NO_PAGE, *LESSONS, *KINGS_PLAY, *MELDS_PLAY]),
}


@pytest.mark.parametrize(("program", "unused"), UNUSED.values(), ids=UNUSED)
def test_what_is_not_used_is_not_imported(program, unused):
    said = subprocess.check_output([sys.executable, "-c", f"{program}\nimport sys\nprint(*sys.modules)"], text=True)
    loaded = {name.removeprefix("kingswidget.") for name in said.splitlines()[-1].split() if name != "site"}
    assert "engine.spec" in loaded
    assert loaded & set(unused) == set()
    # A name that has gone stale would pass unnoticed.
    assert all(f"kingswidget.{name}" in modules() or import_module(name) for name in unused)


def blocks():
    """Each module that puts off imports, its tree, and the imports."""
    for name, path in modules().items():
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in tree.body:
            if isinstance(node, ast.With) and ast.unparse(node.items[0]) == "on_first_use(globals())":
                yield name, tree, node


def harmless_uses(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=used) | ast.Attribute(value=used):
                yield used
            case ast.arg(annotation=hint) | ast.AnnAssign(annotation=hint) | ast.FunctionDef(returns=hint) if hint:
                yield from ast.walk(hint)


def test_each_name_that_is_put_off_exists_and_is_used_only_as_a_stand_in_allows():
    found = list(blocks())
    assert len(found) > 20
    for name, tree, block in found:
        public = getattr(import_module(name), "__all__", ())
        assert all(isinstance(line, ast.ImportFrom) and line.module != name for line in block.body), name
        assert not any(ast.unparse(line).startswith("__all__") for line in tree.body[tree.body.index(block) :]), name
        put_off = {each.asname or each.name: (line.module, each.name) for line in block.body for each in line.names}
        for module, imported in put_off.values():
            assert hasattr(__import__(module, fromlist=[imported]), imported)
        harmless = set(harmless_uses(tree))
        uses = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in put_off]
        assert [node.id for node in uses if node not in harmless or node.id in public] == [], name


def test_no_other_module_takes_a_stand_in_for_the_real_thing():
    stand_ins = {
        (name, each.asname or each.name)
        for name, _, block in blocks()
        for line in block.body
        for each in line.names
        if (each.asname or each.name) not in getattr(import_module(name), "__all__", ())
    }
    taken = {
        (node.module, each.name)
        for path in modules().values()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
        for each in node.names
    }
    assert taken & stand_ins == set()


def test_a_name_is_imported_when_it_is_used_and_a_missing_one_fails_then():
    usual, module = builtins.__import__, {"on_first_use": on_first_use, "__name__": "cakes", "__all__": ["pi"]}
    exec("with on_first_use(globals()):\n  from math import pi, sqrt\n  from no_such_module import bake", module)
    assert builtins.__import__ is usual
    assert (module["sqrt"](9), module["sqrt"], round(module["__getattr__"]("pi"))) == (3, import_module("math").sqrt, 3)
    with pytest.raises(ModuleNotFoundError):
        module["bake"]()
    with pytest.raises(AttributeError, match="'cakes' has no attribute 'tau'"):
        module["__getattr__"]("tau")


def test_the_names_that_are_given_to_save_loading_are_true():
    assert [spec.title for spec in games().values()] == [spec.definition.title for spec in games().values()]
    assert [table.name for table in tabletops()] == [table.layout.name for table in tabletops()]
