"""Packs the browser's Python. Bytecode is for one version, so Pyodide itself runs this, under Node: see pack.cjs."""

import ast
import marshal
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STANDARD = "/lib/python311.zip"
LATE = ("_strptime", "encodings", "traceback")
"""The modules that the standard library imports only on first use, which `_needed` would otherwise miss."""
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The start of a .pyc file that is never compared with its source."""
START, FIRST, REST = "python_stdlib.zip", "first.pack", "rest.pack"
"""What Pyodide needs to start, what a first card needs besides, and all else."""
LANGUAGES = "kingswidget/words/catalogues/languages.json"


def _named_in(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _needed(sources: dict[str, bytes]) -> set[str]:
    """The top-level packages that our source may need. All of it is parsed, as much is imported only on first use."""
    named = {name for path, source in sources.items() if path.startswith("kingswidget/") for name in _named_in(source)}
    for name in sorted({*named, *LATE}):
        # What only another host or an extra needs is not here.
        with suppress(ImportError):
            if not name.startswith("kingswidget"):
                import_module(name)
    return {name.partition(".")[0] for name in sys.modules}


def _imported() -> set[str]:
    """The modules that have been read so far. A frozen one is part of the interpreter."""
    specs = {name: getattr(module, "__spec__", None) for name, module in list(sys.modules.items())}
    return {name for name, spec in specs.items() if spec and spec.has_location}


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compiled(path: str, source: bytes) -> bytes:
    # Keep Pyodide's docstrings, because it reads them as it starts.
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=0 if "pyodide" in path else 2))


def pack(folder: str, target: str) -> None:
    """Compile the packages in `folder`, and as much of the standard library as they need, into three files in `target`.

    A module's file is chosen by when a rehearsed visit imports it. packs.py reads the last two.
    """
    at_start = _imported() | {"packs"}
    import_module("kingswidget.site.previews").rehearse()
    at_first_card = _imported()

    sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.py")}
    used = _needed(sources)
    with ZipFile(STANDARD) as standard:
        paths = (path for path in standard.namelist() if path.endswith(".py"))
        sources |= {path: standard.read(path) for path in paths if _module(path).partition(".")[0] in used}

    first: dict[str, tuple[str, bytes | str]] = {}
    rest: dict[str, tuple[str, bytes | str]] = {}
    first[Path(LANGUAGES).name] = LANGUAGES, Path(folder, LANGUAGES).read_bytes()
    with ZipFile(Path(target, START), "w") as start:
        for path, source in sorted(sources.items()):
            name, code = _module(path), _compiled(path, source)
            if name in at_start:
                start.writestr(ZipInfo(f"{path}c"), UNCHECKED + code, ZIP_DEFLATED, 9)
            elif name in at_first_card:
                first[name] = path, code
            else:
                first[name], rest[name] = (path, REST), (path, code)
    # Compressed whole, a pack is much smaller than a zip. Hosts do not compress a type that they do not know.
    for name, modules in (FIRST, first), (REST, rest):
        Path(target, name).write_bytes(zlib.compress(marshal.dumps(modules), 9))
