"""Every file of a site, by its path."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from kingswidget import web
from kingswidget.app.watch import script_json
from kingswidget.engine.cards import CARDS
from kingswidget.site.previews import previews
from kingswidget.site.runtime import Runtime, licences
from kingswidget.site.tutorials import TutorialPage

FOLDER = Path(__file__).parent
NAME, SHORT_NAME = "Learn a card game", "Card table"
DESCRIPTION = "A card table that explains every rule as you play."
TO_THE_TABLE = "Go to the card table"
FELT = "#0e452c"
TABLE, TUTORIAL = "site.js", "tutorial.js"
BUILD = "$build"
"""A page's placeholder for the digest of the whole build, which cannot be known until the pages are made."""

Files = dict[str, bytes]


def _text(name: str, folder: Path = FOLDER) -> str:
    return (folder / name).read_text(encoding="utf-8")


def _digest(files: Files) -> str:
    return sha256(b"".join(name.encode() + data for name, data in sorted(files.items()))).hexdigest()[:12]


def _lasting(files: Files) -> Files:
    """Put the files in a folder named for their digest, so that no page can get a file of another build."""
    folder = f"files/{_digest(files)}"
    return {f"{folder}/{name}": data for name, data in files.items()}


def _front_end() -> Files:
    texts = web.modules(TABLE) | web.modules(TUTORIAL) | {"style.css": web.style(), "worker.js": _text("worker.js")}
    return {name: text.encode() for name, text in texts.items()} | {"icon.png": (FOLDER / "icon.png").read_bytes()}


def _manifest(icon: str) -> bytes:
    icons = [{"src": icon, "sizes": "512x512", "type": "image/png", "purpose": use} for use in ("any", "maskable")]
    words = {"name": NAME, "short_name": SHORT_NAME, "description": DESCRIPTION, "lang": "en"}
    look = {"display": "standalone", "background_color": FELT, "theme_color": FELT, "icons": icons}
    return json.dumps(words | look | {"start_url": "./", "scope": "./"}, indent=1).encode()


def _page(
    scripts: str, settings: dict[str, object], links: dict[str, str], tutorial: TutorialPage | None = None
) -> bytes:
    entry = TUTORIAL if tutorial else TABLE
    page = Template(_text("page.html")).substitute(
        build=BUILD,
        kind="" if tutorial else "kw-own-page",
        title=escape(tutorial.title if tutorial else NAME),
        description=escape(DESCRIPTION),
        style=_text("page.css") + (_text("tutorial.css") if tutorial else ""),
        waits='class="kw-loading kw-strip" hidden' if tutorial else 'class="kw-loading"',
        floor=web.FLOOR,
        failures=_text("failures.js", web.FOLDER),
        body=tutorial.body if tutorial else "",
        links="".join(f'<a href="{path}">{escape(words)}</a>' for path, words in links.items()),
        settings=script_json(settings),
        preloads="".join(f'<link rel="modulepreload" href="{scripts}/{name}">' for name in web.modules(entry)),
        # With this digest the browser rejects a truncated style sheet, which it would otherwise use.
        style_digest=f"sha256-{b64encode(sha256(web.style().encode()).digest()).decode()}",
        web=scripts,
        entry=entry,
    )
    return page.encode()


def site_files(runtime: Runtime, tutorials: list[TutorialPage], query: str, course: str, rooms: str = "") -> Files:
    """Every file of the site, in the order to write them: nothing comes before a file that it needs."""
    front, opening = _lasting(_front_end()), json.dumps([query, course, rooms])
    pyodide, first, later = map(_lasting, runtime)
    stages = [pyodide, first | _lasting({"opening.json": opening.encode()}), later]
    fetched = {path: data for stage in stages for path, data in stage.items()}
    scripts = next(iter(front)).rpartition("/")[0]
    files = front | fetched | {"manifest.json": _manifest(f"{scripts}/icon.png"), "licences.txt": licences().encode()}

    sizes = [{path: len(data) for path, data in stage.items()} for stage in stages]
    settings = {"worker": f"{scripts}/worker.js", "python": sizes, "cards": list(CARDS)}
    links, pages = {each.path: each.title for each in tutorials}, {}
    for each in tutorials:
        others = {"./": TO_THE_TABLE} | {path: title for path, title in links.items() if path != each.path}
        pages[each.path] = _page(scripts, settings | {"cells": each.sources}, others, each)
    pages["index.html"] = _page(scripts, settings | {"previews": previews(opening)}, links)

    build = _digest(files | pages)
    files |= {path: page.replace(BUILD.encode(), build.encode(), 1) for path, page in pages.items()}
    kept = json.dumps({path: len(data) for path, data in files.items()})
    return files | {"offline.js": f'const BUILD = "{build}";\nconst FILES = {kept};\n{_text("offline.js")}'.encode()}
