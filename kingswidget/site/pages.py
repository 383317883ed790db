"""Every file of a site, by its path."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from kingswidget import web
from kingswidget.app.shell.language import language_in
from kingswidget.app.watch import script_json
from kingswidget.engine.cards import CARDS
from kingswidget.site.previews import previews
from kingswidget.site.runtime import Runtime, catalogue, licences
from kingswidget.site.tutorials import TutorialPage, path_in, table_in
from kingswidget.site.words import MORE, NEEDS_JAVASCRIPT, SHORT_NAME, TO_THE_TABLE, site_words
from kingswidget.words import ENGLISH, Language, language_named, languages

FOLDER = Path(__file__).parent
FELT = "#0e452c"
TABLE, TUTORIAL = "site.js", "tutorial.js"
BUILD = "$build"
"""A page's placeholder for the digest of the whole build, which cannot be known until the pages are made."""

Files = dict[str, bytes]
Link = tuple[str, str, str]
"""An address, its words, and the code of their language."""
Wording = dict[str, dict[str, str]]
"""web/site_words.js reads this. By each language's code: the words around the table, and the paths of its files."""


def _languages() -> list[Language]:
    return [language_named(code) for code in languages()]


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


def _manifest_path(language: Language) -> str:
    return path_in(language, "manifest.json")


def _manifest(icon: str, language: Language) -> bytes:
    """All have one `start_url`, so that a browser takes them for one app."""
    icons = [{"src": icon, "sizes": "512x512", "type": "image/png", "purpose": use} for use in ("any", "maskable")]
    said = site_words(language)
    words = {"name": said["title"], "short_name": language.say(SHORT_NAME), "description": said["description"]}
    look = {"display": "standalone", "background_color": FELT, "theme_color": FELT, "icons": icons}
    return json.dumps(words | look | {"lang": language.code, "start_url": "./", "scope": "./"}, indent=1).encode()


def _links(language: Language, links: Iterable[Link], *, hidden: bool = False) -> str:
    anchors = "".join(f'<a href="{path}" lang="{code}">{escape(words)}</a>' for path, words, code in links)
    about = f'aria-label="{escape(language.say(MORE))}" data-for="{language.code}"{" hidden" * hidden}'
    return f'<nav class="kw-more" {about}>{anchors}</nav>'


def _tutorials_in(language: Language, tutorials: list[TutorialPage]) -> list[Link]:
    """A language with no tutorials of its own is offered the English ones."""
    code = language.code if any(each.language is language for each in tutorials) else ENGLISH.code
    return [(each.path, each.title, code) for each in tutorials if each.language.code == code]


def _words(language: Language) -> dict[str, str]:
    return site_words(language) | {"manifest": _manifest_path(language)}


def _page(
    scripts: str, entry: str, language: Language, words: Wording, settings: dict[str, object], **parts: str
) -> bytes:
    """It is written in `language`, and can put itself in any other that `words` has."""
    page = Template(_text("page.html")).substitute(
        {name: escape(text) for name, text in words[language.code].items()} | parts,
        build=BUILD,
        code=language.code,
        needs_javascript=escape(language.say(NEEDS_JAVASCRIPT)),
        words=f"var SITE_WORDS = {script_json(words)};",
        floor=web.FLOOR,
        wording=_text("site_words.js", web.FOLDER),
        failures=_text("failures.js", web.FOLDER),
        settings=script_json(settings),
        preloads="".join(f'<link rel="modulepreload" href="{scripts}/{name}">' for name in web.modules(entry)),
        # With this digest the browser rejects a truncated style sheet, which it would otherwise use.
        style_digest=f"sha256-{b64encode(sha256(web.style().encode()).digest()).decode()}",
        web=scripts,
        entry=entry,
    )
    return page.encode()


def _tutorial_page(scripts: str, settings: dict[str, object], page: TutorialPage, every: list[TutorialPage]) -> bytes:
    language, code = page.language, page.language.code
    others = [link for link in _tutorials_in(language, every) if link[0] != page.path]
    twins = [each for each in every if each.game == page.game and each is not page]
    links = [(table_in(language), language.say(TO_THE_TABLE), code), *others]
    links += [(each.path, each.language.facts.name, each.language.code) for each in twins]
    return _page(
        scripts,
        TUTORIAL,
        language,
        {code: _words(language) | {"title": page.title}},
        settings | {"cells": page.sources},
        kind="",
        choice=f'data-written-in="{code}"',
        style=_text("page.css") + _text("tutorial.css"),
        waits='class="kw-loading kw-strip" hidden',
        body=page.body,
        links=_links(language, links),
    )


def _table_page(
    scripts: str, settings: dict[str, object], opening: str, asked: str, tutorials: list[TutorialPage]
) -> tuple[bytes, Files]:
    """The page carries the previews of the language that was `asked` for, or else English. The others' are files."""
    first, words, files = language_named(asked or ENGLISH.code), Wording(), Files()
    for language in _languages():
        words[language.code] = _words(language)
        if language is not first:
            files |= (file := _lasting({"previews.json": script_json(previews(opening, language)).encode()}))
            (words[language.code]["previews"],) = file
    page = _page(
        scripts,
        TABLE,
        first,
        words,
        settings | {"previews": {first.code: previews(opening, first)}},
        kind="kw-own-page",
        choice=f'data-language="{asked}"',
        style=_text("page.css"),
        waits='class="kw-loading"',
        body="",
        links="".join(_links(it, _tutorials_in(it, tutorials), hidden=it is not first) for it in _languages()),
    )
    return page, files


def _sizes(files: Files) -> dict[str, int]:
    return {path: len(data) for path, data in files.items()}


def site_files(runtime: Runtime, tutorials: list[TutorialPage], query: str, course: str, rooms: str = "") -> Files:
    """Every file of the site, in the order to write them: nothing comes before a file that it needs."""
    front, opening = _lasting(_front_end()), json.dumps([query, course, rooms])
    pyodide, first, later = map(_lasting, runtime)
    stages = [pyodide, first | _lasting({"opening.json": opening.encode()}), later]
    catalogues = {it.code: _lasting(catalogue(it.code)) for it in _languages() if it is not ENGLISH}
    scripts = next(iter(front)).rpartition("/")[0]
    files = front | {path: data for part in (*stages, *catalogues.values()) for path, data in part.items()}
    files |= {_manifest_path(it): _manifest(f"{scripts}/icon.png", it) for it in _languages()}
    files["licences.txt"] = licences().encode()

    settings: dict[str, object] = {
        "worker": f"{scripts}/worker.js",
        "python": [_sizes(stage) for stage in stages],
        "catalogues": {code: _sizes(file) for code, file in catalogues.items()},
        "cards": list(CARDS),
    }
    pages = {each.path: _tutorial_page(scripts, settings, each, tutorials) for each in tutorials}
    pages["index.html"], drawn = _table_page(scripts, settings, opening, language_in(query), tutorials)
    files |= drawn

    build = _digest(files | pages)
    files |= {path: page.replace(BUILD.encode(), build.encode(), 1) for path, page in pages.items()}
    kept = json.dumps(_sizes(files))
    return files | {"offline.js": f'const BUILD = "{build}";\nconst FILES = {kept};\n{_text("offline.js")}'.encode()}
