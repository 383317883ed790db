"""The `kingswidget` command: the page in Voila, the notebooks in JupyterLab, or a link to share."""

import argparse
import errno
import os
import shutil
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from kingswidget.app.link import MODES, QUERY_VARIABLE, write_link
from kingswidget.binder import launch_link, write_qr_code
from kingswidget.companion.rule_files import load_rules
from kingswidget.engine.errors import InputError
from kingswidget.games import PRESETS

# A wheel carries the notebooks inside the package. A checkout has them beside it.
_PACKAGE = Path(__file__).parent
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
PAGE = "page.ipynb"
FIRST_NOTEBOOK = "start-here.ipynb"
PAGE_PORT, LAB_PORT = 8866, 8888
# A page ends its own kernel as it closes. This catches the ones that could not, such as a tablet that went to sleep.
ABANDONED_SECONDS = 600


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"kingswidget: {message}. See kingswidget --help.\n")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults let a flag stand before or after "lab".
    house = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    house.add_argument("--rules", type=Path, metavar="FILE", help="a house-rules file, for everybody who visits")
    serving = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[house])
    serving.add_argument("--port", type=_port, help=f"default: {PAGE_PORT}, or {LAB_PORT} for lab")
    serving.add_argument("--host", help="address to listen on (default: 127.0.0.1, this computer only)")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    about = "Open the card table in your browser."
    parser = _Parser(prog="kingswidget", description=about, parents=[serving], allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    about = "copy the notebooks to a folder, overwriting none, and open JupyterLab"
    lab = commands.add_parser("lab", help=about, description=about, parents=[serving], allow_abbrev=False)
    lab.add_argument("folder", nargs="?", type=Path, default="kingswidget-notebooks", help="default: %(default)s")
    about = "print the mybinder.org link that opens the page from your copy of this repository"
    link = commands.add_parser("link", help=about, description=about, parents=[house], allow_abbrev=False)
    link.add_argument("repository", metavar="REPOSITORY_URL", help="its public address on GitHub, GitLab or elsewhere")
    link.add_argument("--game", type=str.lower, choices=list(PRESETS), help="default: the visitor chooses")
    link.add_argument("--mode", type=str.lower, choices=MODES, help="default: the visitor chooses")
    link.add_argument("--ref", help="a branch, tag or commit (default: the one in the address, or HEAD)")
    link.add_argument("--qr", type=Path, metavar="FILE", help="also write a QR code, as .png, .svg or .pdf")
    return parser


def _query(given: argparse.Namespace) -> str:
    rules = load_rules(given.rules) if given.rules else None
    if given.game and rules is None:
        rules = PRESETS[given.game].rules()
    elif given.game and rules and type(rules) is not type(PRESETS[given.game].rules()):
        raise InputError(f"{given.rules} is for {rules.preset}, not {given.game}. Leave out --game.")
    return write_link(rules, given.mode)


def _print_link(given: argparse.Namespace, query: str) -> None:
    link = launch_link(given.repository, query, given.ref)
    if given.qr:
        write_qr_code(link, given.qr)
    print(link)


def _check_address(host: str, port: int) -> None:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use. Stop what is using it, or choose another with --port.") from None
        raise InputError(f"cannot listen on {host!r}, port {port}: {error}. Check --host and --port.") from None


def copy_notebooks(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for notebook in NOTEBOOKS.glob("*.ipynb"):
            if not (folder / notebook.name).exists():
                shutil.copyfile(notebook, folder / notebook.name)
    except OSError as error:
        raise InputError(f"cannot copy the notebooks to {folder}: {error.strerror}. Choose another folder.") from None


def _serve_page(host: str, port: int, browse: bool, query: str) -> None:
    from voila.app import Voila

    name = socket.gethostname() if host in ("0.0.0.0", "::") else host
    url = f"http://[{name}]:{port}/{query}" if ":" in name else f"http://{name}:{port}/{query}"

    class Page(Voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            """Voila calls this once it is listening. Its own goes through a file that links a CDN."""
            # Trust is about a notebook's saved outputs, and the page has none.
            self.log.addFilter(lambda record: "is not trusted" not in str(record.msg))
            print(f"The card table is at {url} (press Ctrl+C to stop).", flush=True)
            if browse:
                # A text-mode browser would not return, and the server has yet to start answering.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    Page.launch_instance(
        [
            # One notebook, not its folder: a visitor could run any notebook in a folder.
            str(NOTEBOOKS / PAGE),
            f"--Voila.ip={host}",
            f"--port={port}",
            "--Voila.port_retries=0",
            "--Voila.open_browser=True",
            "--Voila.log_level=WARN",
            "--KernelManager.transport_encryption=auto",
            "--template=kingswidget",
            "--VoilaConfiguration.allow_template_override=NO",
            "--VoilaConfiguration.allow_theme_override=NO",
            f"--MappingKernelManager.cull_idle_timeout={ABANDONED_SECONDS}",
            "--MappingKernelManager.cull_interval=60",
        ]
    )


def _serve_lab(folder: Path, host: str, port: int, browse: bool) -> None:
    from jupyterlab.labapp import LabApp

    # JupyterLab refuses to run as root, which is the only user that many containers have.
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
            f"--ip={host}",
            f"--port={port}",
            "--ServerApp.port_retries=0",
            f"--ServerApp.allow_root={as_root}",
            *([] if browse else ["--no-browser"]),
            # Without these JupyterLab asks other servers for news and updates.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )


def main(arguments: Sequence[str] | None = None) -> None:
    defaults = argparse.Namespace(host="127.0.0.1", port=None, no_browser=False, rules=None, game=None, mode=None)
    given = _parser().parse_args(arguments, defaults)
    port = given.port or (LAB_PORT if given.command == "lab" else PAGE_PORT)
    try:
        query = _query(given)
        if given.command == "link":
            _print_link(given, query)
            return
        _check_address(given.host, port)
        if given.command == "lab":
            copy_notebooks(given.folder)
    except InputError as error:
        sys.exit(f"kingswidget: {error}")
    if query:
        # Kernels inherit this, so a visitor who types the bare address gets the house rules too.
        os.environ[QUERY_VARIABLE] = query
    if given.command == "lab":
        _serve_lab(given.folder, given.host, port, not given.no_browser)
    else:
        _serve_page(given.host, port, not given.no_browser, query)
