"""Run kingswidget from this folder, in a virtual environment of its own. It needs only Python 3.11 or later.

python3 run.py          opens the card table (and takes the arguments of `kingswidget`, such as `lab`)
python3 run.py test     runs the tests (and takes the arguments of pytest)
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless nothing that an install copies has changed since the last one."""
    copied = [
        HERE / "pyproject.toml",
        HERE / "kingswidget/web/floor.js",
        HERE / "kingswidget/web/early_words.json",
        *sorted(HERE.glob("kingswidget/widgets/template/*")),
    ]
    digest = hashlib.sha256(bytes(HERE) + b"".join(path.read_bytes() for path in copied)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installing into .venv. The first time takes a minute or two.", flush=True)
    for command in (
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", f"{HERE}{extras}"],
    ):
        if subprocess.call(command):
            sys.exit("The install failed. The lines above say why.")
    stamp.write_text(digest)


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit(f"kingswidget needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(HERE)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON), "-m", "kingswidget", *arguments]
    if WINDOWS:
        # Ctrl+C reaches the server too, which needs time to end its kernels. So this process only waits.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    # In this process's place, so that Ctrl+C and kill reach the server.
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run it again to finish the install.")
