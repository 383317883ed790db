"""Packs the browser's Python. Bytecode is for one version, so Pyodide itself runs this, under Node: see pack.cjs."""

import ast
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

STANDARD = "/lib/python311.zip"
LATE = ("_strptime", "encodings", "traceback")
"""The modules that the standard library imports only on first use, which `_reached` would otherwise miss."""
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The start of a .pyc file that is never compared with its source."""


def _named_in(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _reached(sources: dict[str, bytes], entries: list[str]) -> set[str]:
    """The top-level packages that `entries` may need. Our source is parsed, as some imports are inside functions."""
    wanted, seen = [*entries, *LATE], set()
    while wanted:
        if (name := wanted.pop()) not in seen:
            seen.add(name)
            path = name.replace(".", "/")
            if not name.startswith("kingswidget"):
                import_module(name)
            elif source := sources.get(f"{path}.py") or sources.get(f"{path}/__init__.py"):
                wanted += _named_in(source)
    return {name.partition(".")[0] for name in sys.modules}


def pack(folder: str, target: str, entries: list[str]) -> None:
    """Zip the bytecode of all the packages in `folder`, with as much of the standard library as `entries` need."""
    sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.py")}
    for entry in entries:
        import_module(entry)
    used = _reached(sources, entries)
    with ZipFile(STANDARD) as standard:
        names = (name for name in standard.namelist() if name.endswith(".py"))
        sources |= {name: standard.read(name) for name in names if Path(name).parts[0].removesuffix(".py") in used}
    with ZipFile(target, "w") as packed:
        for name, source in sorted(sources.items()):
            # Keep Pyodide's docstrings, because it reads them as it starts.
            code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
            packed.writestr(ZipInfo(f"{name}c"), UNCHECKED + marshal.dumps(code), ZIP_DEFLATED, 9)
