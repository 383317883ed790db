"""The front end's code and style, as a host sends them to the page."""

import re
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

from kingswidget.app.watch import FRONT_END, script_json
from kingswidget.engine.art import card_svg
from kingswidget.engine.cards import CARDS, UNSEEN

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'from "\./([\w-]+\.js)";')
# As in export.js, which does the same for a file that the page saves.
_IN_AN_EXPORT = ("floor.js", "loader.js", "replay.js")


def _with_imports(*entries: str) -> dict[str, str]:
    found: dict[str, str] = {}
    wanted = list(entries)
    for name in wanted:
        if name not in found:
            found[name] = (FOLDER / name).read_text(encoding="utf-8")
            wanted += _IMPORT.findall(found[name])
    return found


def modules(entry: str) -> dict[str, str]:
    """The code of a module, of all that it imports, and of all that it puts in an export, by file name."""
    return _with_imports(entry, *_IN_AN_EXPORT)


def with_front_end(exported: str) -> str:
    """Completes an exported walkthrough."""
    return exported.replace(FRONT_END, script_json({"modules": _with_imports(*_IN_AN_EXPORT), "style": STYLE}))


def digest(code: dict[str, str]) -> int:
    """A number that changes when some modules or the style do."""
    return crc32("".join([*code.values(), STYLE]).encode())


def _style() -> str:
    """Each feature and each table keeps its style sheets in its own folder. They apply in the order of their names."""
    paths = [path for layer in ("web", "ui", "games", "app") for path in (FOLDER.parent / layer).rglob("*.css")]
    sheets = [path.read_text(encoding="utf-8") for path in sorted(paths, key=lambda path: path.name)]
    for card in (*CARDS.values(), UNSEEN):
        svg = quote(card_svg(card), safe=" /=:'(),<>")
        sheets.append(f'.kw-card[data-card="{card}"]{{background-image:url("data:image/svg+xml,{svg}")}}')
    return "\n".join(sheets)


STYLE = _style()
FLOOR = (FOLDER / "floor.js").read_text(encoding="utf-8")
"""A plain script that defines `admit`, for a host to run before any other."""
LOADER = FLOOR + (FOLDER / "loader.js").read_text(encoding="utf-8")
_WIDGET = modules("widget.js")
DIGEST = digest(_WIDGET)
ASSETS = {"modules": _WIDGET, "style": STYLE, "cards": list(CARDS)}
"""What `LOADER` needs, once for a page."""
