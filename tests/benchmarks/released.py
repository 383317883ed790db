"""The last release, installed beside this tree, so that one run can time both. It needs the project's git history."""

import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path

COMMIT = "b80ff24"
ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".benchmarks" / COMMIT
# An install is compiled, so no timing may include compiling.
COMPILING = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@cache
def released_python():
    """A Python that has the release, and the same versions of every library. Run it in any folder but this tree."""
    python, done = FOLDER / "venv/bin/python", FOLDER / "installed"
    if not done.exists():
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, capture_output=True).stdout
        with tarfile.open(fileobj=BytesIO(archive)) as tree:
            tree.extractall(FOLDER / "tree", filter="data")
        uv = [sys.executable, "-m", "uv", "--quiet"]
        frozen = subprocess.check_output([*uv, "pip", "freeze", "--exclude-editable", "--python", sys.executable])
        (FOLDER / "versions.txt").write_bytes(frozen)
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, FOLDER / "venv"], check=True)
        install = ["pip", "install", "--compile-bytecode", "--python", python, "--constraint", FOLDER / "versions.txt"]
        subprocess.run([*uv, *install, FOLDER / "tree"], check=True)
        done.touch()
    return python
