"""How a visitor's language is chosen, and what changing it leaves alone."""

import json
import re
import subprocess
import sys

import pytest

import kingswidget as kw
from kingswidget import web
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.messages import Command
from kingswidget.app.shell.public_address import Hosting
from kingswidget.ui.page_words import EARLY, LATER
from tests.app.client import Client, located, visit
from tests.catalogues import PACKAGE, early_words

PLAY = "?game=kings&mode=play&seed=7"


def opened(address="", languages=(), stored=(), hosts="", default=""):
    session = AppSession(default)
    session.hosting = Hosting(language=hosts)
    ada = Client(session)
    ada.send({"opened": address, "stored": dict(stored), "location": located(), "languages": languages})
    return ada


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({}, "en"),
        ({"languages": ["fr", "es-MX", "en"]}, "es"),
        ({"languages": ["en-GB", "es"]}, "en"),
        ({"languages": [7, None, "xx"]}, "en"),
        ({"languages": "es"}, "en"),
        ({"languages": ["en"], "hosts": "es"}, "es"),
        ({"languages": ["en"], "default": "?lang=es", "address": PLAY}, "es"),
        ({"hosts": "es", "stored": {"language": "en"}}, "en"),
        ({"address": "?LANG=es-AR.", "stored": {"language": "en"}}, "es"),
        ({"address": "?lang=xx", "stored": {"language": "{"}, "languages": ["es"]}, "es"),
    ],
)
def test_the_order(given, code):
    scene = opened(**given).scene
    assert (scene["language"], scene["problem"]) == (code, "")


def test_a_link_with_only_a_language_still_opens_on_what_is_served():
    assert opened("?lang=es", default=PLAY).scene["screen"] == "table"


def test_a_links_language_lasts_for_its_tab_and_is_not_passed_on():
    ada = visit("?lang=es&game=kings")
    assert "lang" not in ada.scene["address"] + ada.share()
    assert (ada.reload().scene["language"], ada.new_tab().scene["language"]) == ("es", "en")


def test_the_switch_overrules_a_link_and_is_kept():
    ada = visit("?lang=es")
    assert [ada.controls[f"language/{code}"]["label"] for code in ("en", "es")] == ["English", "Español"]
    ada.tap("language/en")
    assert ada.reload().scene["title"] == "Learn a card game"
    other = ada.new_tab()
    ada.tap("language/es")
    assert {each.scene["title"] for each in (ada, other, ada.new_tab())} == {"Aprende un juego de cartas"}


def test_with_storage_off_the_address_keeps_the_choice():
    ada = visit()
    ada.send({"stored": None})
    ada.tap("language/es")
    assert visit(ada.scene["address"]).scene["language"] == "es"


def test_a_backup_brings_the_choice_to_a_browser_that_has_made_none():
    ada = visit()
    ada.tap("language/es", "game/kings", "backup/download")
    for stored, code in ({}, "es"), ({"language": "en"}, "en"):
        ben = visit("", stored)
        ben.upload("file/open", ada.downloads["kingswidget-backup.json"])
        assert ben.scene["language"] == code


def test_changing_language_keeps_a_picked_card_and_the_open_sheet():
    ada = visit(PLAY)
    ada.tap("felt/stock", "felt/2D", "open/options")
    english = ada.scene
    ada.tap("language/es")
    assert ada.scene["sheet"]["title"] == "Opciones"
    ada.tap("language/en")
    assert ada.scene == english
    ada.tap("language/es", "close", "felt/N")
    assert ada.game.history[-1].move == "play 2D N"


def test_the_page_is_sent_its_words_once_and_before_the_scene():
    session = AppSession()
    words, scene = session.receive({"opened": PLAY, "stored": {}, "languages": ["es"]})[-2:]
    assert (words.message["language"], words.message["words"]["stock"]) == ("es", "Mazo")
    later = session.receive({"at": json.loads(scene.scene)["at"], "key": "felt/stock"})
    assert not any(isinstance(reply, Command) and "words" in reply.message for reply in later)


def test_a_widget_follows_its_reader_unless_a_cell_says_otherwise():
    table, heard = kw.Table(kw.Game(kw.KingsInTheCorner(), seed=7)), []
    table.observe(lambda change: heard.append(change.new), "language")
    assert table.language == "en"
    table._receive(table, {"opened": "", "stored": {}, "languages": ["es"]}, [])
    assert 'lang="es"' in table._repr_mimebundle_()[0]["text/html"]
    assert "Mazo" in table.get_state()["_words"]
    table.language = "en"
    assert heard == ["es", "en"]


def test_the_switch_overrules_a_widgets_argument():
    ada = Client(table := kw.Table(kw.Game(kw.KingsInTheCorner()), language="es")).open(stored={"language": "en"})
    assert table.language == "es"
    ada.tap("open/options", "language/en")
    assert table.language == "en"


def test_english_loads_no_catalogue():
    program = """
import kingswidget as kw
from kingswidget.words import language
language.Translated = None
app = kw.App()
app._receive(app, {"opened": "?game=kings&mode=play", "stored": {}, "languages": ["en-US", "es"]}, [])
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_early_words_are_up_to_date():
    assert web.EARLY_WORDS.read_text("utf-8") == early_words(), "Run python -m tests.catalogues."


def test_the_front_end_names_only_words_that_exist():
    code = "".join(path.read_text("utf-8") for kind in ("js", "html", "j2") for path in PACKAGE.rglob(f"*.{kind}"))
    assert (
        set(re.findall(r"\bwords(?:At\(\w+\))?\.(\w+)\b(?![(\"])", code)) - {"js", "py", "json", "textContent"}
        <= LATER.keys()
    )
    assert set(re.findall(r'(?:early\(|data-word=)"(\w+[a-z])"', code)) <= EARLY.keys()
