"""A tutorial notebook as the body of a page, from its stored cells and stills."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import mistune

from kingswidget.app.shell.language import with_language
from kingswidget.app.shell.link import read_link
from kingswidget.engine.spec import preset_named, presets
from kingswidget.site.cells import PLAYABLE
from kingswidget.ui.tabletops import tabletop_of
from kingswidget.words import ENGLISH, Language, language_named, languages, msg

ENDING = "-tutorial.ipynb"
JUPYTER_ONLY = "jupyter-only"
"""The tag of a cell that a page leaves out."""
PLAY, ITS_CODE, HOUSE_RULES = msg("Play it here"), msg("The Python for this"), msg("Change the house rules")
USUAL_RULES = msg(
    "**This page teaches the usual rules.** [The card table here]({address}) follows its own house rules.", "Markdown"
)
_PICTURE, _STILL = re.compile("<img [^>]*>"), '<div class="kw-still'
_TO_A_TUTORIAL = re.compile(rf'href="(\.\./)?([\w-]+){re.escape(ENDING)}"')


class TutorialPage(NamedTuple):
    game: str
    language: Language
    title: str
    body: str
    # The code that the browser can run, cell by cell.
    sources: list[str]

    @property
    def path(self) -> str:
        return path_in(self.language, f"{self.game}.html")


def path_in(language: Language, name: str) -> str:
    """Such as kings-es.html. All pages lie in one folder, since a site keeps its visitors' work by its folder."""
    return name if language is ENGLISH else name.replace(".", f"-{language.code}.")


def table_in(language: Language, query: str = "") -> str:
    """The card table's address, from a tutorial. Whoever reads a translation goes on in that language."""
    return "./" + with_language(query, "" if language is ENGLISH else language.code)


def _prose(text: str, language: Language) -> str:
    def page(link: re.Match[str]) -> str:
        path = path_in(ENGLISH if link[1] else language, f"{link[2]}.html")
        return f'href="{path}"'

    return _TO_A_TUTORIAL.sub(page, str(mistune.html(text)))


def _html(output: dict[str, Any]) -> str:
    if output["output_type"] == "stream":
        return "<p>" + "<br>".join(escape(line.strip()) for line in output["text"]) + "</p>"
    return "".join(output["data"]["text/html"])


def _shown(cell: dict[str, Any], form: str, sources: list[str], language: Language) -> str:
    """The HTML of a code cell. If the browser can run the cell, its code is added to `sources`."""
    (output,) = cell["outputs"]
    source, widget = "".join(cell["source"]), output.get("metadata", {}).get("kingswidget", {}).get("widget")
    if widget is None or widget in PLAYABLE:
        sources.append(source)
    shown, code = _html(output), f"<pre tabindex='0'><code>{escape(source)}</code></pre>"
    play, its_code, house_rules = (escape(language.say(words)) for words in (PLAY, ITS_CODE, HOUSE_RULES))
    if widget in PLAYABLE:
        # Keep only the still's pictures, because its words tell the reader to tap things that are not live yet.
        button = f'<button type="button" class="kw-way-in" data-cells="{len(sources)}">{play}</button>'
        shown = button + "".join(_PICTURE.findall(shown))
    elif widget == "VBox":
        # These ipywidgets controls choose house rules, and cannot run here. Link to the page's own form instead.
        shown = f'{shown.partition(_STILL)[0]}<a class="kw-way-in" href="{escape(form)}#house">{house_rules}</a>'
    return f'<div class="kw-shown">{shown}</div><details><summary>{its_code}</summary>{code}</details>'


def _tutorial(notebook: Path, query: str, language: Language) -> TutorialPage:
    game, cells = notebook.name.removesuffix(ENDING), json.loads(notebook.read_bytes())["cells"]
    link, sources = read_link(query), list[str]()
    has_own_rules = link.game == game and link.rules is not None
    form = table_in(language, query if has_own_rules else f"?game={game}")
    first, *rest = (
        _shown(cell, form, sources, language)
        if cell["cell_type"] == "code"
        else _prose("".join(cell["source"]), language)
        for cell in cells
        if JUPYTER_ONLY not in cell["metadata"].get("tags", ())
    )
    warning = [_prose(language.say(USUAL_RULES(address=table_in(language))), language)] if has_own_rules else []
    body = "\n".join([first, *warning, *rest])
    if tabletop_of(preset_named(game).rules()).wide:
        body = _PICTURE.sub(r'<div class="kw-wide" tabindex="0">\g<0></div>', body)
    return TutorialPage(game, language, cells[0]["source"][0].strip("# \n"), body, sources)


def tutorials(notebooks: Path, query: str = "") -> list[TutorialPage]:
    """The tutorial of each preset, in each language that has its notebook. `query` is the site's default."""
    folders = {code: notebooks if code == ENGLISH.code else notebooks / code for code in languages()}
    return [
        _tutorial(path, query, language_named(code))
        for code, folder in folders.items()
        for game in presets()
        if (path := folder / f"{game}{ENDING}").exists()
    ]
