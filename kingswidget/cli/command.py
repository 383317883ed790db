"""The `kingswidget` command: the page and its rooms, the notebooks, a link or a site, or a look at a file."""

import argparse
import errno
import os
import shutil
import socket
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn
from urllib.parse import urlsplit

from kingswidget.app.shell.language import LANGUAGE_VARIABLE, with_language
from kingswidget.app.shell.link import COURSE_VARIABLE, MODES, QUERY_VARIABLE
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import cause_of, write_file
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import presets
from kingswidget.words import language_named, languages
from kingswidget.words.language import code_of

with on_first_use(globals()):
    from kingswidget.cli.binder import launch_link, write_qr_code
    from kingswidget.cli.checking import report
    from kingswidget.cli.opening import opening
    from kingswidget.cli.serving import serve_lab, serve_page, serve_rooms
    from kingswidget.site.building import build_site
    from kingswidget.ui.printing.worksheet.files import write_worksheet

# A wheel carries the notebooks inside the package. A checkout has them beside it.
_PACKAGE = Path(__file__).parents[1]
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
PAGE = "page.ipynb"
FIRST_NOTEBOOK = "start-here.ipynb"
TEACHERS_NOTEBOOK = "kings-lesson-teacher.ipynb"
PAGE_PORT, LAB_PORT = 8866, 8888
FOLDER = "kingswidget-notebooks"
INTERRUPTED = 130

FROM_A_CHECKOUT = "If you started with python3 run.py, type that wherever this says kingswidget."
COPIED = "The notebooks are in {folder}. Begin with {first}."
HAS_KEY = "{name} is there too. It has the answer key, so keep it from pupils."
WRITTEN = "The worksheet is in {worksheet}.\nIts answer key is in {key}.\nOpen each in a browser, and print."
BUILT = "The site is in {folder}. Put all of it on a web host. To try it here, run python3 -m http.server in it."
CANNOT_COPY = "cannot copy the notebooks to {folder}. {cause} Choose another folder."
CANNOT_LISTEN = "cannot listen on {host!r}, port {port}. Check --host and --port."
PORT_IN_USE = "port {port} is in use. Stop what is using it, or choose another with --port."
LAB_PORT_IN_USE = (
    "port {port} is in use. If that is Jupyter, open the notebooks there. If not, choose another with --port."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"kingswidget: {message}. Add --help to see the choices.\n")

    def format_help(self) -> str:
        # The games are listed only now, because looking for installed ones would slow every command.
        for action in self._actions:
            if action.dest == "game":
                action.help = f"{', '.join(presets())}, or its title (default: the visitor chooses)"
        return super().format_help()


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)


def _server_address(text: str) -> str:
    """Check a server's address, and return it ending in a slash, with no query or fragment."""
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or "@" in parts.netloc:
        raise argparse.ArgumentTypeError("give the server's whole address, such as https://cards.example.org/")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"


def _add_language(parser: argparse.ArgumentParser, about: str) -> None:
    codes = list(languages())
    parser.add_argument(
        "--language", type=lambda tag: code_of(tag) or tag, choices=codes, default=argparse.SUPPRESS, help=about
    )


def _parser() -> argparse.ArgumentParser:
    # Defaults are suppressed so that a flag may come before or after a subcommand, whose default would replace it.
    house = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    house.add_argument("--rules", type=Path, metavar="FILE", help="a house-rules file, for everybody who visits")
    house.add_argument("--course", type=Path, metavar="FILE", help="a course file, which the page opens on")
    house.add_argument("--game")
    house.add_argument("--mode", type=str.lower, choices=MODES, help="default: the lessons given, or else the menu")
    house.add_argument("--only", metavar="ID,ID", help="keep to the lessons with these ids")
    house.add_argument("--seed", metavar="NUMBER", help="give everybody the same deal, puzzles and check")
    _add_language(house, "for visitors who have chosen none (default: their browser's)")
    serving = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[house])
    serving.add_argument("--port", type=_port, help=f"default: {PAGE_PORT}, or {LAB_PORT} for lab")
    serving.add_argument("--host", help="address to listen on (default: 127.0.0.1, this computer only)")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    rooms = _Parser(add_help=False, argument_default=argparse.SUPPRESS, parents=[serving])
    rooms.add_argument("--data", type=Path, metavar="FOLDER", help="where to keep rooms (default: your data folder)")
    about = "Open the card table in your browser."
    parser = _Parser(prog="kingswidget", description=about, epilog=FROM_A_CHECKOUT, parents=[rooms], allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    about = "serve the page and its rooms with no kernels, for many visitors or behind a reverse proxy"
    commands.add_parser("serve", help=about, description=about, parents=[rooms], allow_abbrev=False)
    about = "copy the notebooks to a folder, overwriting none, and open JupyterLab"
    lab = commands.add_parser("lab", help=about, description=about, parents=[serving], allow_abbrev=False)
    about = "copy the notebooks to a folder, overwriting none, for a Jupyter that is already running"
    copy = commands.add_parser("copy", help=about, description=about, allow_abbrev=False)
    for each in (lab, copy):
        each.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="default: %(default)s")
        each.add_argument("--teacher", action="store_true", help="also copy the class lesson's plan and answer key")
    about = "print the mybinder.org link that opens the page from your copy of this repository"
    link = commands.add_parser("link", help=about, description=about, parents=[house], allow_abbrev=False)
    link.add_argument("repository", metavar="REPOSITORY_URL", help="its page on GitHub or GitLab, or its clone address")
    link.add_argument("--ref", help="a branch, tag or commit (default: the one in the address, or HEAD)")
    link.add_argument("--qr", type=Path, metavar="FILE", help="also write a QR code, as .png, .svg or .pdf")
    about = "write the page as a static site, which needs no server of ours and works offline"
    site = commands.add_parser("site", help=about, description=about, parents=[house], allow_abbrev=False)
    site.add_argument("folder", type=Path, metavar="FOLDER", help="a new folder, or one that this command wrote")
    site.add_argument("--rooms", type=_server_address, metavar="URL", help="a server from the serve command, for rooms")
    about = "prove a course or a house-rules file sound, or list its mistakes"
    check = commands.add_parser("check", help=about, description=about, allow_abbrev=False)
    check.add_argument("file", type=Path, metavar="FILE", help="a course file or a house-rules file")
    about = "write a course's printable worksheet and its key, as two web pages"
    sheet = commands.add_parser("worksheet", help=about, description=about, allow_abbrev=False)
    sheet.add_argument("file", type=Path, metavar="FILE", help="a course file")
    sheet.add_argument("-o", "--output", type=Path, help="an .html file or a folder (default: beside FILE)")
    _add_language(sheet, "default: en")
    sheet.add_argument("--force", action="store_true", help="replace files that are there already")
    return parser


def _print_link(given: argparse.Namespace, query: str) -> None:
    link = launch_link(given.repository, query, given.ref)
    if given.qr:
        write_qr_code(link, given.qr)
    print(link)


def _check_address(host: str, port: int, in_use: str) -> None:
    try:
        family, *_ = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server((host, port), family=family).close()
    except (OSError, UnicodeError) as error:
        words = in_use if getattr(error, "errno", None) == errno.EADDRINUSE else CANNOT_LISTEN
        raise InputError(words.format(host=host, port=port)) from None


def notebook_names() -> list[Path]:
    """Every notebook's path in `NOTEBOOKS`. Translations are in a folder named for their language."""
    found = (path for place in (".", *languages()) for path in sorted((NOTEBOOKS / place).glob("*.ipynb")))
    return [path.relative_to(NOTEBOOKS) for path in found]


def copy_notebooks(folder: Path, *, teacher: bool) -> None:
    try:
        for name in notebook_names():
            if (teacher or name.name != TEACHERS_NOTEBOOK) and not (folder / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(NOTEBOOKS / name, folder / name)
    except OSError as error:
        raise InputError(CANNOT_COPY.format(folder=folder, cause=cause_of(error))) from None


def _serve_page(given: argparse.Namespace, query: str) -> None:
    _check_address(given.host, port := given.port or PAGE_PORT, PORT_IN_USE)
    if given.command == "serve":
        serve_rooms(given.host, port, not given.no_browser, query, given.data)
    else:
        serve_page(NOTEBOOKS / PAGE, given.host, port, not given.no_browser, query, given.data)


def _serve_lab(given: argparse.Namespace) -> None:
    _check_address(given.host, port := given.port or LAB_PORT, LAB_PORT_IN_USE)
    serve_lab(given.folder / FIRST_NOTEBOOK, given.host, port, not given.no_browser)


def _serve(given: argparse.Namespace, query: str) -> None:
    if given.command in (None, "serve"):
        _serve_page(given, query)
        return
    copy_notebooks(given.folder, teacher=given.teacher)
    print(COPIED.format(folder=given.folder.resolve(), first=FIRST_NOTEBOOK), flush=True)
    # An earlier run may have copied the answer key. We never delete from the folder, so warn of it.
    for name in notebook_names():
        if name.name == TEACHERS_NOTEBOOK and (given.folder / name).exists():
            print(HAS_KEY.format(name=name), flush=True)
    if given.command == "lab":
        _serve_lab(given)


def _obey(given: argparse.Namespace) -> None:
    if given.command == "worksheet":
        worksheet, key = write_worksheet(
            given.file, given.output, force=given.force, language=language_named(given.language or "en")
        )
        print(WRITTEN.format(worksheet=worksheet.resolve(), key=key.resolve()))
        return
    if given.command == "check":
        print(report(given.file))
        return
    query, course = opening(given)
    if given.command == "link":
        _print_link(given, with_language(query, given.language))
        return
    if given.command == "site":
        build_site(given.folder, NOTEBOOKS, with_language(query, given.language), course, given.rooms or "")
        print(BUILT.format(folder=given.folder.resolve()))
        return
    if given.language:
        os.environ[LANGUAGE_VARIABLE] = given.language
    if query:
        # Kernels inherit this, so a visitor who types the bare address gets the house rules too.
        os.environ[QUERY_VARIABLE] = query
    if course is None:
        _serve(given, query)
        return
    # Other processes read a copy: it needs no search, and the teacher can go on editing the file during the class.
    with TemporaryDirectory(prefix="kingswidget-") as folder:
        write_file(copy := Path(folder, "course.toml"), course.text.encode())
        os.environ[COURSE_VARIABLE] = str(copy)
        _serve(given, "")


def main(arguments: Sequence[str] | None = None) -> None:
    unset = dict.fromkeys(("port", "rules", "course", "game", "mode", "only", "seed", "language", "data"))
    defaults = argparse.Namespace(host="127.0.0.1", no_browser=False, **unset)
    # A pipe on Windows may use an encoding that lacks some characters of a teacher's words.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        _obey(_parser().parse_args(arguments, defaults))
    except InputError as error:
        sys.exit(f"kingswidget: {error}")
    except KeyboardInterrupt:
        # A running server handles Ctrl+C itself, so this one was interrupted while it was starting.
        sys.exit(INTERRUPTED)
