"""The picture and the words that a widget carries, for where there is no kernel."""

import random
import re
from base64 import b64decode
from html import unescape
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import kingswidget as kw
from kingswidget.ui import stills
from kingswidget.widgets import audience
from kingswidget.words import ENGLISH
from tests.app.classroom.test_board import page_with, work
from tests.app.client import Client
from tests.files import SAMPLES
from tests.stored_notebooks import LIVE
from tests.tables import PRESETS, endgame, redealt

KINGS = kw.KingsInTheCorner()
HARMLESS = {"div", "img", "p", "b", "br", "small", "table", "tr", "th", "td"}


def bundle(widget):
    return widget._repr_mimebundle_()[0]


def still(widget):
    return bundle(widget)["text/html"]


def pictures(html):
    return [b64decode(data).decode() for data in re.findall(r"base64,([^\"]+)", html)]


def everything_in(html):
    return unescape(" ".join([re.sub(r"base64,[^\"]+", "", html), *pictures(html)]))


def cards_in(html):
    return set(re.findall(r"<g id='kw-(\w+)'", pictures(html)[0])) - {"xx"}


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (kw.App, "Hand, Knee, and Foot"),
        (lambda: kw.Table(kw.Game(kw.HandKneeFoot(), 1)), "Your turn"),
        (lambda: kw.Tutorial(KINGS), "Be the first to play all your cards."),
        (lambda: kw.Tutorial(KINGS, start="lessons"), "Make room"),
        (lambda: kw.Walkthrough(kw.Game(KINGS), comments={0: "Look west."}), "Look west."),
        (lambda: kw.ScorePad(KINGS, ["Ada", "Bo"]), "Ada goes first"),
        (lambda: kw.Referee(KINGS), "Can this pile move?"),
        (lambda: kw.RuleBook(kw.Canasta()), kw.Canasta().rulebook()[-1].text),
        (lambda: kw.ClassBoard(SAMPLES), "Pupil 1"),
    ],
)
def test_every_widget_is_live_and_has_a_picture_with_its_words(make, said):
    widget = make()
    data = bundle(widget)
    assert data[LIVE]["model_id"] == widget.model_id
    assert re.fullmatch(rf"<{type(widget).__name__}: .+ · .+>", data["text/plain"])
    assert said in unescape(data["text/html"])
    assert ElementTree.fromstring(pictures(data["text/html"])[0]).tag.endswith("svg")
    assert set(re.findall(r"<(\w+)", data["text/html"])) <= HARMLESS


@pytest.mark.parametrize("preset", PRESETS)
def test_dealing_the_hidden_cards_again_changes_nothing(preset):
    game = endgame(PRESETS[preset](), 12)
    people = [f"Person {seat}" for seat in range(game.rules.players)]
    one_person = [name if seat == game.turn else kw.bot("easy") for seat, name in enumerate(people)]
    for seat, make in (
        (game.turn, lambda game: kw.Table(game, one_person)),
        (None, lambda game: kw.Table(game, people)),
        (None, lambda game: kw.Walkthrough(game, open_hands=False)),
    ):
        twin = redealt(game, seat, random.Random(1))
        assert still(make(twin)) == still(make(game))
        assert still(kw.Walkthrough(twin)) != still(kw.Walkthrough(game))


def test_it_is_of_the_table_as_it_stands():
    game = kw.Game(KINGS, seed=7)
    table = kw.Table(game, ["Ada", "Bo"])
    piles = {pile[0] for pile in game.view(0).piles.values() if pile}
    assert cards_in(still(table)) == piles
    Client(table).tap("uncover")
    game.play("draw")
    assert cards_in(still(table)) == piles | set(game.view(0).hand)


def test_a_question_has_its_choices_and_not_its_answer():
    def asked(answer):
        lesson = kw.Lesson(KINGS, title="Which?", ask="Pick.", choices=["Up", "Down"], answer=answer, because="So.")
        return still(kw.Tutorial([lesson], start=lesson.id))

    assert "Down" in asked("Up")
    assert asked("Up") == asked("Down")


def test_names_and_comments_stay_text():
    html = still(kw.Walkthrough(kw.Game(KINGS), ['<i>"&', "Bo"], comments={0: "</div><script>"}))
    assert ("<i>" in html, "<script" in html, "</div><script>" in unescape(html)) == (False, False, True)
    assert '<i>"&' in "".join(ElementTree.fromstring(pictures(html)[0]).itertext())


def test_a_class_board_names_no_pupil_and_no_file(tmp_path):
    files = {"Zelda.json": work("Zelda"), "Quentin.json": b"damaged"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    board = kw.ClassBoard(tmp_path)
    for html in still(board) + repr(board), stills.html(page_with(files).screen.still(), ENGLISH):
        assert "Pupil 1" in html
        assert re.findall("Zelda|Quentin", everything_in(html)) == []
    assert "Zelda" in str(Client(board).scene)


def test_nbconvert_is_given_no_name_in_a_boards_state_either(tmp_path, monkeypatch):
    (tmp_path / "a.json").write_bytes(work("Zelda"))
    shell = SimpleNamespace(parent_header={"content": {"allow_stdin": False}})
    monkeypatch.setattr(audience, "get_ipython", lambda: shell)
    assert "Zelda" not in str(kw.ClassBoard(tmp_path).get_state())


def test_voila_is_given_no_picture(monkeypatch):
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    assert set(bundle(kw.App())) == {LIVE, "text/plain"}
