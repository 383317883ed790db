"""Which file a kernel's notebook is."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

PATIENCE_S = 2


def notebook_file(shell: Any) -> Path | None:
    """Jupyter names the file when it starts a kernel, so after a rename only its server knows."""
    if named := os.environ.get("JPY_SESSION_NAME"):
        named = _as_the_server_says(Path(shell.kernel.config.IPKernelApp.get("connection_file", ""))) or named
    # VS Code names it in a variable.
    path = Path(named or shell.user_ns.get("__vsc_ipynb_file__", ""))
    return path.absolute() if os.path.isfile(path) else None  # noqa: PTH113 - Path.is_file raises if it may not look


def _as_the_server_says(connection: Path) -> str | None:
    """The server that started this kernel leaves its address and token beside the kernel's connection file."""
    # These stay off the start-up path of kernels that have no notebook.
    from http.client import HTTPException
    from urllib.request import ProxyHandler, Request, build_opener

    import psutil

    # A server with only a password refuses, and the name from the kernel's start then has to do.
    with suppress(OSError, ValueError, KeyError, TypeError, HTTPException, psutil.Error):
        for parent in psutil.Process().parents():
            if (about := connection.with_name(f"jpserver-{parent.pid}.json")).exists():
                server = json.loads(about.read_bytes())
                request = Request(f"{server['url']}api/sessions", headers={"Authorization": f"token {server['token']}"})
                with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S) as reply:
                    sessions = json.load(reply)
                for session in sessions:
                    if session["type"] == "notebook" and connection.stem == f"kernel-{session['kernel']['id']}":
                        return str(Path(server["root_dir"], session["path"]))
    return None
