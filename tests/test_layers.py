"""Imports run one way."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import kingswidget

PACKAGE = Path(kingswidget.__file__).parent
LAYERS = ["words", "engine", "teaching", "companion", "ui", "games", "lab", "app", "web", "hosting", "server", "site"]
LAYERS += ["widgets", "cli"]
HOSTS = {"widgets", "server", "site"}
FRONT_END = {"anywidget", "ipywidgets", "IPython", "jupyterlab", "traitlets", "voila"}
THREADS = {"_thread", "concurrent", "threading"}


@cache
def named_in(path):
    """Every module that a file names, in functions and for type checking too."""
    found = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            found += [[*node.module.split("."), alias.name] for alias in node.names]
    return found


def imports(layer):
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    assert paths
    return [(path.name, parts) for path in paths for parts in named_in(path)]


def test_every_module_is_in_a_layer():
    names = {path.stem for path in (*PACKAGE.glob("*.py"), *(init.parent for init in PACKAGE.glob("*/__init__.py")))}
    assert names - {"__init__", "__main__"} == set(LAYERS)


def test_no_layer_imports_a_later_one():
    for rank, layer in enumerate(LAYERS):
        allowed = LAYERS[: rank + 1]
        assert [each for each in imports(layer) if each[1][0] == "kingswidget" and each[1][1] not in allowed] == []


def modules():
    paths = {".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path for path in PACKAGE.rglob("*.py")}
    return {name.removesuffix(".__init__"): path for name, path in paths.items()}


def graph():
    """Each module, and those of ours that it names."""
    paths = modules()
    return {
        name: {dotted if (dotted := ".".join(parts)) in paths else ".".join(parts[:-1]) for parts in named_in(path)}
        & paths.keys()
        for name, path in paths.items()
    }


def test_no_files_import_one_another_in_a_circle():
    assert len(list(TopologicalSorter(graph()).static_order())) > 100


def test_the_hosts_do_not_import_one_another():
    for host in HOSTS:
        assert [each for each in imports(host) if each[1][0] == "kingswidget" and each[1][1] in HOSTS - {host}] == []


def test_what_draws_a_table_is_given_no_game():
    drawing = ("layout", "scenes", "stills", "table.view", "table.story", "table.sheets", "table.hints")
    secret = {
        "kingswidget.engine.game",
        "kingswidget.engine.record",
        "kingswidget.app.matches.match",
        "kingswidget.app.shell.setup",
    }
    found = {
        name: named & secret
        for name, named in graph().items()
        if name.removeprefix("kingswidget.ui.").startswith(drawing)
    }
    assert (len(found) > len(drawing), set().union(*found.values())) == (True, set())


START_THE_APP = """
import sys, threading
threading.Thread.start = lambda _: sys.exit("The app started a thread.")
from kingswidget.app.sessions.whole import AppSession
from kingswidget.engine import spec
# A browser does not look for installed games, which takes the socket module.
spec._looked_for_installed = True
AppSession().start(lambda _: None)
print(*sys.modules)
"""


def test_the_app_loads_no_thread_socket_or_jupyter():
    loaded = set(subprocess.check_output([sys.executable, "-c", START_THE_APP], text=True).split())
    assert "kingswidget.app.shell.session" in loaded
    assert loaded & {"asyncio", "multiprocessing", "socket", "subprocess", "tornado", *FRONT_END} == set()
    # The standard library imports threading for its locks, so look instead at what our own modules import.
    ours = {name: path for name, path in modules().items() if name in loaded or name.startswith("kingswidget.app.")}
    assert [name for name, path in ours.items() if any(parts[0] in THREADS for parts in named_in(path))] == []


def test_each_door_to_a_public_objects_insides_is_used_only_beside_it():
    doors = {"record": {"game.py"}, "seen": {"view.py", "position.py"}, "task": {"lesson.py"}}
    doors["grounds"] = {"moves.py"}
    doors["settings"] = {"settings.py", "position.py", "options.py"}
    for door, files in doors.items():
        assert {
            path.name for path in PACKAGE.rglob("*.py") if f".__{door}__" in path.read_text(encoding="utf-8")
        } <= files


def test_only_the_widgets_and_the_command_import_a_front_end():
    for layer in LAYERS[: LAYERS.index("widgets")]:
        assert [each for each in imports(layer) if each[1][0] in FRONT_END] == []
