"""Which language a visitor reads. web/floor.js follows the same order until Python has answered."""

import re
from collections.abc import Iterable
from functools import partial
from urllib.parse import parse_qsl

from kingswidget.app.shell.link import without_punctuation
from kingswidget.app.store.items import Incoming, StoredItem
from kingswidget.app.store.storage import LINKED_KEY, BrowserStorage
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import ENGLISH, languages, msg
from kingswidget.words.language import code_of

with on_first_use(globals()):
    from kingswidget.ui.scenes.blocks import Box, Button

LANGUAGE_VARIABLE = "KINGSWIDGET_LANGUAGE"
"""The environment variable in which a server hands its kernels and its worker the value of `--language`."""
MOST_TAGS = 30
LABEL = msg("Language")


def _restore(incoming: Incoming) -> None:
    if incoming.key not in incoming.storage.items and (code := code_of(incoming.text)):
        incoming.storage.put(incoming.key, code)


LANGUAGE = StoredItem("language", str, msg("the choice of language"), restore=_restore)


def first_known(tags: Iterable[object]) -> str:
    """The code of the first of these languages that we speak, or ""."""
    return next(filter(None, map(code_of, tags)), "")


def language_in(address: str) -> str:
    """The code that an address asks for. One that we do not speak is no mistake, and gives ""."""
    query = without_punctuation(address).partition("#")[0].lstrip("?")
    return first_known(value for key, value in parse_qsl(query) if key.strip().lower() == "lang")


def with_language(address: str, code: str) -> str:
    """The same address, asking for this language, or with "" for none. It goes first, since a course must go last."""
    query, mark, path = address.partition("#")
    others = [part for part in query.lstrip("?").split("&") if part and not re.match("(?i)lang=", part)]
    query = "&".join([f"lang={code}", *others] if code else others)
    return f"{query and '?'}{query}{mark}{path}"


class LanguageChoice:
    """A widget's argument, a link or the switch decides. Failing those the host does, and failing that the browser."""

    def __init__(self) -> None:
        self.storage = BrowserStorage()
        # What a cell has asked of this widget, until its switch is used.
        self.fixed = ""
        # These count only until the visitor chooses: a widget's language, the host's and the browser's.
        self.suggested = ""
        self._hosts = self._browsers = ""

    @property
    def chosen(self) -> str:
        return first_known([self.fixed, *map(self.storage.items.get, (LINKED_KEY, LANGUAGE.key()))])

    @property
    def code(self) -> str:
        return self.chosen or self.suggested or self._hosts or self._browsers or ENGLISH.code

    def hear(self, linked: str, hosts: str, browsers: object, *, own_page: bool) -> None:
        """Take in what a page says as it opens, once `storage` is the browser's."""
        self._hosts = first_known([linked, hosts])
        self._browsers = first_known(browsers[:MOST_TAGS] if isinstance(browsers, list) else [])
        # Our own page moves `lang` from its address to its tab. On another it stays, and must not undo the switch.
        if linked and own_page:
            self.storage.put(LINKED_KEY, linked)

    def choose(self, code: str) -> None:
        self.fixed = ""
        self.storage.erase(LINKED_KEY)
        self.storage.put(LANGUAGE.key(), code)

    def switch(self) -> Box:
        """A button for each language, under its own name."""
        now = self.code
        buttons = [
            Button(f"language/{code}", facts.name, partial(self.choose, code), on=code == now, lang=code)
            for code, facts in languages().items()
        ]
        return Box("choice languages", buttons, LABEL)
