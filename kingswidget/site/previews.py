"""The screens that a page shows before Python has come. Real sessions draw them, for a browser that keeps nothing."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypedDict

from kingswidget.app.shell.language import with_language
from kingswidget.app.shell.link import read_link, write_link
from kingswidget.engine.spec import preset_named, presets
from kingswidget.site.visitor import open_page
from kingswidget.ui.page_words import page_words
from kingswidget.words import ENGLISH, Language, languages

SceneJson = dict[str, Any]

_WAYS_ON = re.compile(r'"key": "(game/[^"]+|go/home|go/learn)"')
_OPEN_MORE, _CLOSE = "open/more", "close"
_MENUS = ("broad", "menu")
# A session's id is random, and the same sources must give the same site. No session gives a scene this number.
_OF_NO_SESSION = {"id": "", "at": 0}


class Preview(TypedDict):
    scene: SceneJson
    # The taps that lead to it from where its address opens. They open or close a sheet.
    after: list[str]
    # The preview that each key leads to.
    leads: dict[str, int]


class Previews(TypedDict):
    """web/previews.js reads this. A number is a place in `drawn`."""

    drawn: list[Preview]
    opens: dict[str, int]
    # The front end's own words, which it has only in English.
    words: dict[str, str] | None


def _links(*modes: str | None) -> Iterator[str]:
    yield ""
    for name in presets():
        yield from (write_link(preset_named(name).rules(), mode, names_rules=False) for mode in modes)


def scene_at(opening: str, address: str, *keys: str) -> SceneJson:
    """What a new visitor sees at an address, or after some taps there."""
    scenes: list[SceneJson] = []
    receive = open_page(opening, lambda kind, text, _: scenes.append(json.loads(text)) if kind == "scene" else None)
    receive(json.dumps({"opened": address, "stored": {}}), None)
    for key in keys:
        receive(json.dumps({"at": scenes[-1]["at"], "key": key}), None)
    return scenes[-1] | _OF_NO_SESSION


def _is_wanted(scene: SceneJson) -> bool:
    """Whether it is a menu or a quick start. A teacher's lesson may ask for more than taps that can wait."""
    if scene["screen"] == "page":
        return scene["style"] in _MENUS
    link = read_link(scene["address"].partition("#")[0])
    return link.mode == "learn" and not link.is_assignment and not scene["wait"]


def previews(opening: str, language: Language) -> Previews:
    """`opening` is as `open_page` takes it."""
    drawn: list[Preview] = []

    def seen_at(address: str, *keys: str) -> SceneJson:
        return scene_at(opening, with_language(address, language.code), *keys)

    def keep(scene: SceneJson, *after: str) -> int | None:
        if scene in (scenes := [each["scene"] for each in drawn]):
            return scenes.index(scene)
        # Python will be told only the address and these taps, so they must be enough to give this very scene again.
        address = scene["address"]
        if not (_is_wanted(scene) and scene == seen_at(address, *after)):
            return None
        leads: dict[str, int] = {}
        drawn.append(Preview(scene=scene, after=list(after), leads=leads))
        for key in [_CLOSE] if scene["sheet"] else [_OPEN_MORE, *_WAYS_ON.findall(json.dumps(scene))]:
            then = seen_at(address, *after, key)
            taps = [key] if then["address"] == address else []
            if then != scene and (place := keep(then, *taps)) is not None:
                leads[key] = place
        return len(scenes)

    opens = {link: place for link in _links(None, "learn") if (place := keep(seen_at(link))) is not None}
    opens |= {each["scene"]["address"]: place for place, each in enumerate(drawn) if not each["after"]}
    return Previews(drawn=drawn, opens=opens, words=None if language is ENGLISH else page_words(language))


def rehearse() -> None:
    """Go to each game's first card in each way, and open each language, to see which modules that takes."""
    for link in *_links(None, "learn", "play"), *(with_language("", code) for code in languages()):
        scene_at(json.dumps(["", "", ""]), link)
