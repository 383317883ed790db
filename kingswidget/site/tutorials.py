"""A tutorial notebook as the body of a page, from its stored cells and stills."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import mistune

from kingswidget.app.shell.link import read_link
from kingswidget.engine.spec import preset_named, presets
from kingswidget.site.cells import PLAYABLE
from kingswidget.ui.tabletops import tabletop_of

ENDING = "-tutorial.ipynb"
JUPYTER_ONLY = "jupyter-only"
"""The tag of a cell that a page leaves out."""
PLAY, ITS_CODE, HOUSE_RULES = "Play it here", "The Python for this", "Change the house rules"
USUAL_RULES = "**This page teaches the usual rules.** [The card table here](./) follows its own house rules."
_PICTURE, _STILL = re.compile("<img [^>]*>"), '<div class="kw-still'


class TutorialPage(NamedTuple):
    path: str
    title: str
    body: str
    # The code that the browser can run, cell by cell.
    sources: list[str]


def _prose(text: str) -> str:
    return str(mistune.html(text)).replace(f'{ENDING}"', '.html"')


def _shown(cell: dict[str, Any], form: str, sources: list[str]) -> str:
    """The HTML of a code cell. If the browser can run the cell, its code is added to `sources`."""
    (output,) = cell["outputs"]
    source, widget = "".join(cell["source"]), output["metadata"].get("kingswidget", {}).get("widget")
    if widget is None or widget in PLAYABLE:
        sources.append(source)
    shown, code = "".join(output["data"]["text/html"]), f"<pre tabindex='0'><code>{escape(source)}</code></pre>"
    if widget in PLAYABLE:
        # Keep only the still's pictures, because its words tell the reader to tap things that are not live yet.
        button = f'<button type="button" class="kw-way-in" data-cells="{len(sources)}">{PLAY}</button>'
        shown = button + "".join(_PICTURE.findall(shown))
    elif widget == "VBox":
        # These ipywidgets controls choose house rules, and cannot run here. Link to the page's own form instead.
        shown = f'{shown.partition(_STILL)[0]}<a class="kw-way-in" href="./{escape(form)}#house">{HOUSE_RULES}</a>'
    return f'<div class="kw-shown">{shown}</div><details><summary>{ITS_CODE}</summary>{code}</details>'


def _tutorial(notebook: Path, query: str) -> TutorialPage:
    game, cells = notebook.name.removesuffix(ENDING), json.loads(notebook.read_bytes())["cells"]
    link, sources = read_link(query), list[str]()
    has_own_rules = link.game == game and link.rules is not None
    form = query if has_own_rules else f"?game={game}"
    first, *rest = (
        _shown(cell, form, sources) if cell["cell_type"] == "code" else _prose("".join(cell["source"]))
        for cell in cells
        if JUPYTER_ONLY not in cell["metadata"].get("tags", ())
    )
    body = "\n".join([first, *([_prose(USUAL_RULES)] if has_own_rules else []), *rest])
    if tabletop_of(preset_named(game).rules()).wide:
        body = _PICTURE.sub(r'<div class="kw-wide" tabindex="0">\g<0></div>', body)
    return TutorialPage(f"{game}.html", cells[0]["source"][0].strip("# \n"), body, sources)


def tutorials(notebooks: Path, query: str = "") -> list[TutorialPage]:
    """The tutorial of each preset that has a notebook. `query` is the site's default query string."""
    return [_tutorial(path, query) for game in presets() if (path := notebooks / f"{game}{ENDING}").exists()]
