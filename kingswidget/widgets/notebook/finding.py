"""Which file a kernel's notebook is."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

PATIENCE_S = 2


def notebook_file(shell: Any) -> Path | None:
    """The notebook's path, if known. Jupyter's variable goes stale after a rename, so we ask its server first."""
    if named := os.environ.get("JPY_SESSION_NAME"):
        named = _as_the_server_says(Path(shell.kernel.config.IPKernelApp.get("connection_file", ""))) or named
    # VS Code puts the path in a variable in the notebook.
    path = Path(named or shell.user_ns.get("__vsc_ipynb_file__", ""))
    return path.absolute() if os.path.isfile(path) else None  # noqa: PTH113 - Path.is_file raises if it may not look


def _as_the_server_says(connection: Path) -> str | None:
    """Ask the kernel's server for the notebook's path. Its address and token are beside the connection file."""
    # Import these late, so that a kernel with no notebook starts sooner.
    from http.client import HTTPException
    from urllib.request import ProxyHandler, Request, build_opener

    import psutil

    # A server with only a password refuses. The caller then uses the name that the kernel started with.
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
