"""The browser's Python: Pyodide from npm, and our modules compiled for it."""

import json
import shutil
import subprocess
import zlib
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kingswidget.engine.errors import InputError
from kingswidget.site.bytecode import FIRST, REST, START
from kingswidget.site.packs import packed_name
from kingswidget.words.language import CATALOGUES

PYODIDE = "0.24.1"
"""The last release that runs on iOS 16.0. Later ones need WebAssembly reference types, which Safari fixed in 16.4."""
FOLDER = Path(__file__).parent
OURS = ("words", "engine", "teaching", "companion", "ui", "games", "lab", "app", "site")
LIBRARIES = {
    "attrs": ("attr", "attrs"),
    "cattrs": ("cattrs",),
    "pyicumessageformat": ("pyicumessageformat",),
    "segno": ("segno",),
    "typing_extensions": ("typing_extensions",),
}
"""The packages of each library that `app` needs. All are pure Python."""

NO_NPM = "building a site needs npm, which was not found. Install Node.js from nodejs.org, and try again."
NO_PYODIDE = "npm could not fetch Pyodide {version}. Check the network, and try again. It said: {cause}"
NOT_COMPILED = "Node could not prepare Python for the browser. It said: {cause}"
NOTICE = f"""This site is kingswidget (MIT licence). It includes the following.

Pyodide {PYODIDE}, under the Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}
Its Python modules are compiled to bytecode, and its list of packages is left empty.

Python 3.11, Copyright (c) 2001-2023 Python Software Foundation; All Rights Reserved.
Its licence is at https://docs.python.org/3.11/license.html
Part of its standard library is included, compiled to bytecode.
"""


class Runtime(NamedTuple):
    """Files by name. Pyodide's are kept apart from ours, so that a browser can keep them from build to build."""

    pyodide: dict[str, bytes]
    # What a first card needs, and what can follow it.
    first: dict[str, bytes]
    later: dict[str, bytes]


def _run(command: list[str], failure: str) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        cause = " ".join(done.stderr.split())[:300]
        raise InputError(failure.format(version=PYODIDE, cause=cause))


def _gather(target: Path) -> None:
    ours = [*FOLDER.parent.glob("*.py"), *(FOLDER.parent / name for name in OURS)]
    sources = {path: target / "kingswidget" / path.name for path in ours} | {FOLDER / "packs.py": target / "packs.py"}
    for name in (name for packages in LIBRARIES.values() for name in packages):
        origin = Path(str((spec := find_spec(name)) and spec.origin))
        source = origin.parent if origin.name == "__init__.py" else origin
        sources[source] = target / source.name
    for source, copy in sources.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copyfile)(source, copy)
    # Only the server host has rooms.
    shutil.rmtree(target / "kingswidget/app/rooms")


def runtime() -> Runtime:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        raise InputError(NO_NPM)
    with TemporaryDirectory(prefix="kingswidget-") as name:
        quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"]
        _run([npm, "install", "--prefix", name, *quietly, f"pyodide@{PYODIDE}"], NO_PYODIDE)
        folder = Path(name)
        _gather(folder / "python")
        shutil.copy(FOLDER / "bytecode.py", folder)
        _run([node, str(FOLDER / "pack.cjs"), name], NOT_COMPILED)
        package = folder / "node_modules" / "pyodide"
        files = {it: (package / it).read_bytes() for it in ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")}
        lock = json.loads((package / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        files["pyodide-lock.json"] = json.dumps(lock).encode()
        start, first, later = ({it: (folder / it).read_bytes()} for it in (START, FIRST, REST))
        return Runtime(files | start, first, later)


def catalogue(code: str) -> dict[str, bytes]:
    """A language's catalogue is a file by itself, so that only its readers wait for it."""
    return {packed_name(f"{code}.mo"): zlib.compress(Path(CATALOGUES, f"{code}.mo").read_bytes(), 9)}


def licences() -> str:
    parts = [NOTICE]
    for library in map(distribution, LIBRARIES):
        texts = [file.read_text() for file in library.files or () if file.name.upper().startswith("LICEN")]
        parts.append("\n\n".join([f"{library.name} {library.version}", *texts]))
    return "\n\n".join(parts)
