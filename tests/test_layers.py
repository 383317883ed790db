"""Imports run one way."""

import ast
from pathlib import Path

import kingswidget

PACKAGE = Path(kingswidget.__file__).parent
LAYERS = ["engine", "teaching", "companion", "games", "lab", "app", "web", "server", "widgets", "binder", "cli"]
FRONT_END = {"anywidget", "ipywidgets", "IPython", "jupyterlab", "traitlets", "voila"}


def imports(layer):
    """Every module that a layer names, in functions and for type checking too."""
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((path.name, [*node.module.split("."), alias.name]) for alias in node.names)


def test_every_module_is_in_a_layer():
    names = {path.stem for path in (*PACKAGE.glob("*.py"), *(init.parent for init in PACKAGE.glob("*/__init__.py")))}
    assert names - {"__init__", "__main__"} == set(LAYERS)


def test_no_layer_imports_a_later_one():
    for rank, layer in enumerate(LAYERS):
        allowed = LAYERS[: rank + 1]
        assert [each for each in imports(layer) if each[1][0] == "kingswidget" and each[1][1] not in allowed] == []


def test_only_the_widgets_and_the_command_import_a_front_end():
    for layer in LAYERS[: LAYERS.index("widgets")]:
        assert [each for each in imports(layer) if each[1][0] in FRONT_END] == []
