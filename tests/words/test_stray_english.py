"""Every screen, printout and export in a made-up language, in which any plain letter is English that we missed."""

import base64
import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest

import kingswidget as kw
from kingswidget.engine.spec import presets
from kingswidget.teaching.courses import ours
from kingswidget.ui import labels, stills
from kingswidget.ui.page_words import page_words
from kingswidget.ui.printing.rule_card import rule_card_page
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from tests.app import walks
from tests.app.client import visit
from tests.tables import by_bot, endgame
from tests.words.made_up import MADE_UP, in_place_of_spanish

QUERIES = {name: f"?game={name}&seed=3" for name in presets()} | {"chips": "?game=kings&rules=scoring:chips&seed=3"}

# The fields of a scene that hold ids, codes of cards and addresses. Any other field is taken to be for a reader.
UNREAD = {"is", "key", "enter", "style", "screen", "layout", "lang", "language", "cue", "address", "href", "link", "id"}
UNREAD |= {"card", "cards", "cover", "marked", "across", "place", "pile", "purity", "source", "target", "arrow", "top"}
TYPED_BY_USERS = [
    "Ada",
    "Ben",
    "Bo",
    "Zoë",
    "1O",
    "Kings for class",
    "Two in a row",
    "Wait for the 9",
    "What fits",
    "Allowed",
]
NEVER_TRANSLATED = ["English", "Español", "kingswidget --host 0.0.0.0"]
# A rank or a box on a worksheet, a corner, a part of an exercise, a room's code, a link, and a file's name.
NOTATION = [r"\b[A-Z]\b", r"\b[NS][EW]\b", r"\([a-z]\)", r"\b[A-Z]{4}-[A-Z]{4}\b", r"https://\S+", r"\S+\.json\b"]
ALLOWED = re.compile("|".join([*NOTATION, *(rf"\b{re.escape(it)}\b" for it in TYPED_BY_USERS + NEVER_TRANSLATED)]))


def games(*everyday, without=()):
    """Runs a test for each game: for these always, and for the others in CI."""
    names = [name for name in QUERIES if name not in without]
    marked = [pytest.param(name, marks=() if name in everyday else pytest.mark.in_ci) for name in names]
    return pytest.mark.parametrize("game", marked)


@pytest.fixture(autouse=True)
def made_up():
    with in_place_of_spanish():
        yield


class Markup(HTMLParser):
    """The texts of some HTML or SVG, with its names for screen readers and the words in its pictures."""

    def __init__(self, source):
        super().__init__()
        self.texts = []
        self.feed(re.sub(r"<(style|script)\b.*?</\1>", "", source, flags=re.DOTALL))

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in ("alt", "title", "aria-label"):
                self.texts.append(value)
            elif name == "src" and value.startswith("data:image/svg"):
                kind, _, data = value.partition(",")
                self.texts += Markup(base64.b64decode(data).decode() if "base64" in kind else unquote(data)).texts


def texts_in(part):
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for each in part:
            yield from texts_in(each)
    elif isinstance(part, dict):
        if part.get("is") == "marks":
            # The other cells name signs, and the page shows each sign's label.
            head, *rows = part["rows"]
            cells = [row[: part["plain"]] for row in rows]
            part = part | {"rows": [head, cells], "signs": [sign["label"] for sign in part["signs"]]}
        for name, each in part.items():
            if name not in UNREAD:
                yield from Markup(each).texts if name == "svg" else texts_in(each)


def strays(texts):
    return sorted(text for text in set(texts) if re.search("[A-Za-z]", ALLOWED.sub("", text)))


def strays_on(walk):
    """In each scene, in the still of every tenth, and in whatever the walk prints or saves as a spreadsheet."""
    texts = set()
    for step, tab in enumerate(walk):
        texts.update(texts_in([tab.scene, getattr(tab, "problems", [])]))
        pages = [tab.printed.pop()] if tab.printed else []
        if step % 10 == 0 and not hasattr(tab, "server"):
            pages.append(stills.html(tab.screen.scene(), MADE_UP))
        texts.update(text for page in pages for text in Markup(page).texts)
        texts.update(data.decode() for name, data in tab.downloads.items() if name.endswith(".csv"))
    assert texts
    return strays(texts)


def test_english_is_found_in_a_label_a_screen_readers_name_and_a_picture(monkeypatch):
    tab = visit("?game=kings&mode=play&seed=3&lang=es")
    assert strays_on([tab]) == []
    monkeypatch.setattr(labels, "OPTIONS", "Options")
    assert strays_on([tab.reload()]) == ["Options"]
    assert strays(texts_in({"is": "button", "key": "go", "label": "Ĝó", "name": "Go, Ada"})) == ["Go, Ada"]
    assert "Stock" in " ".join(strays(Markup(kw.Game(kw.Canasta(), seed=1)._repr_html_()).texts))


@games("canasta")
def test_every_screen(game):
    assert strays_on(tab for at in walks.SCREENS for tab in walks.wander(f"{QUERIES[game]}&lang=es", at)) == []


@games("kings", "canasta")
def test_a_round(game):
    assert strays_on(walks.play_a_round(f"{QUERIES[game]}&lang=es")) == []


@games("kings")
def test_every_lesson(game):
    assert strays_on(walks.take_the_lessons(f"{QUERIES[game]}&lang=es")) == []


@pytest.mark.parametrize("walk", [walks.meet, walks.hold_a_class])
@games("kings", without=("chips", "classic-canasta", "hand-and-foot"))
def test_rooms(game, walk, tmp_path):
    assert strays_on(walk(QUERIES[game].removesuffix("&seed=3"), tmp_path, "es")) == []


@games("kings", "canasta", without=["chips"])
def test_printouts(game):
    course = ours(rules := presets()[game].rules())
    party = visit(f"{QUERIES[game]}&lang=es#party")
    party.tap("print/tables")
    pages = rule_card_page(rules, MADE_UP), worksheet_page(course, MADE_UP), key_page(course, MADE_UP), *party.printed
    assert strays(text for page in pages for text in Markup(page).texts) == []


def test_spreadsheets():
    board = next(walks.wander("?game=kings&lang=es", "board"))
    board.tap("csv")
    pad = visit("?game=canasta&mode=score&lang=es")
    pad.tap("download/csv")
    assert all(tab.downloads for tab in (board, pad))
    assert strays_on([board, pad]) == []


def test_the_front_ends_own_words():
    assert strays(re.sub(r"{\w+}", "", text) for text in page_words(MADE_UP).values()) == []


def unpacked(parts):
    """As web/replay.js does."""
    whole = []
    for part in parts:
        if isinstance(part, list) and part and part[0] < 0:
            whole.append(dict(zip(whole[~part[0]], [whole[index] for index in part[1:]], strict=True)))
        else:
            whole.append([whole[index] for index in part] if isinstance(part, list) else part)
    return whole[-1]


@pytest.mark.parametrize("game", ["kings", "canasta"])
def test_an_export(game, tmp_path):
    played = endgame(presets()[game].rules(), moves=6)
    while not played.rounds:
        played.play(by_bot(played))
    kw.Walkthrough(played, language="es").save_html(path := tmp_path / "export.html")
    page = path.read_text(encoding="utf-8")
    recording = unpacked(json.loads(re.search('id="recording">(.*?)</script>', page)[1]))
    assert strays([*Markup(page).texts, *texts_in(recording)]) == []
