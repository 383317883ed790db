"""The front end's code and style, as a host sends them to the page. Each game's table adds its own."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from warnings import warn
from zlib import crc32

from kingswidget.app import watch
from kingswidget.engine.art import card_svg
from kingswidget.engine.cards import CARDS, UNSEEN
from kingswidget.ui.page_words import page_words
from kingswidget.ui.tabletop import Tabletop
from kingswidget.ui.tabletops import tabletops
from kingswidget.words import ENGLISH

FOLDER = Path(__file__).parent
LEFT_OUT = "The table in {folder} cannot be drawn. {fault}"
NO_MODULE = "It needs the file {name}."
TAKEN = "Another module is called {name} already. Rename this one."
_IMPORT = re.compile(r'from "\./([\w-]+\.js)";')
_UNSAFE_IN_A_URL = re.compile(r"[^\w.~ /=:'(),<>-]", re.ASCII)
_LAYOUTS = "layouts.js"
# As in export.js, which does the same for a file that the page saves.
_IN_AN_EXPORT = ("floor.js", "loader.js", "replay.js")

EARLY_WORDS = FOLDER / "early_words.json"
"""The command that updates the catalogues writes it, so that serving a page loads none of them."""
FLOOR = f"var EARLY_WORDS = {EARLY_WORDS.read_text('utf-8').strip()};\n{(FOLDER / 'floor.js').read_text('utf-8')}"
"""A plain script that defines `admit`, `early` and `wordThePage`, for a host to run before any other."""
LOADER = FLOOR + (FOLDER / "loader.js").read_text(encoding="utf-8")


class _Sources(NamedTuple):
    # By file name. On the page they lie side by side, whichever folder they came from.
    modules: dict[str, str]
    style: str


def _modules_in(folder: Path) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.js")}


def _fault(entry: str, own: dict[str, str], others: dict[str, str]) -> str:
    if taken := own.keys() & others.keys():
        return TAKEN.format(name=min(taken))
    missing = {entry, *_IMPORT.findall("".join(own.values()))} - own.keys() - others.keys()
    return NO_MODULE.format(name=min(missing)) if missing else ""


@cache
def _sources(tables: tuple[Tabletop, ...]) -> _Sources:
    english = f"export const ENGLISH = {json.dumps(page_words(ENGLISH))};\n"
    found, drawn = _modules_in(FOLDER) | {_LAYOUTS: "", "english.js": english, "floor.js": FLOOR}, list[str]()
    folders = [FOLDER]
    for name, folder in dict.fromkeys((table.name, table.folder) for table in tables):
        own = _modules_in(folder)
        # One module that is missing would stop the whole page from loading, for every game.
        if fault := _fault(f"{name}.js", own, found):
            warn(LEFT_OUT.format(folder=folder, fault=fault), stacklevel=1)
            continue
        found |= own
        drawn.append(name)
        folders.append(folder)
    imports = "".join(f'import {{ draw as draw{n} }} from "./{name}.js";\n' for n, name in enumerate(drawn))
    by_name = ", ".join(f"{json.dumps(name)}: draw{n}" for n, name in enumerate(drawn))
    found[_LAYOUTS] = f"{imports}export const LAYOUTS = {{ {by_name} }};\n"
    return _Sources(found, _style([*folders, FOLDER.parent / "app"]))


def _style(folders: list[Path]) -> str:
    """Each feature and each table keeps its style sheets in its own folder. They apply in the order of their names."""
    paths = [path for folder in folders for path in folder.rglob("*.css")]
    sheets = [path.read_text(encoding="utf-8") for path in sorted(paths, key=lambda path: path.name)]
    for card in (*CARDS.values(), UNSEEN):
        svg = _UNSAFE_IN_A_URL.sub(lambda found: quote(found[0]), card_svg(card))
        sheets.append(f'.kw-card[data-card="{card}"]{{background-image:url("data:image/svg+xml,{svg}")}}')
    return "\n".join(sheets)


def style() -> str:
    return _sources(tabletops()).style


def _with_imports(*entries: str) -> dict[str, str]:
    every = _sources(tabletops()).modules
    found: dict[str, str] = {}
    wanted = list(entries)
    for name in wanted:
        if name not in found:
            found[name] = every[name]
            wanted += _IMPORT.findall(found[name])
    return found


def modules(entry: str) -> dict[str, str]:
    """The code of a module, of all that it imports, and of all that it puts in an export, by file name."""
    return _with_imports(entry, *_IN_AN_EXPORT)


def with_front_end(exported: str) -> str:
    """Completes an exported walkthrough."""
    front_end = {"modules": _with_imports(*_IN_AN_EXPORT), "style": style()}
    return exported.replace(watch.FRONT_END, watch.script_json(front_end))


def digest(code: dict[str, str]) -> int:
    """A number that changes when some modules or the style do."""
    return crc32("".join([*code.values(), style()]).encode())


def widget_assets() -> dict[str, object]:
    """What `LOADER` needs, once for a page."""
    return {"modules": modules("widget.js"), "style": style(), "cards": list(CARDS)}


def widget_digest() -> int:
    """It changes when a game that is registered late brings a table, and the page then asks for the assets again."""
    return digest(modules("widget.js"))
