"""A walkthrough as one HTML file. tests/browser/test_export.py opens it."""

import json
import random
import re

import pytest

import kingswidget as kw
from kingswidget.app.shell import platform
from kingswidget.app.watch.export.document import FRONT_END
from tests.app.client import Client, controls_in, visit, words_in
from tests.tables import PRESETS, by_bot, endgame, redealt


def a_round(rules):
    game = kw.Game(rules, seed=7)
    while not game.rounds:
        game.play(by_bot(game))
    return game


def views_in(html):
    made = []
    for part in json.loads(re.search('id="recording">(.*?)</script>', html)[1]):
        if isinstance(part, list) and part and part[0] < 0:
            made.append(dict(zip(made[~part[0]], (made[place] for place in part[1:]), strict=True)))
        else:
            made.append([made[place] for place in part] if isinstance(part, list) else part)
    return made[-1]["views"]


@pytest.fixture
def saved(tmp_path):
    def save(walkthrough):
        walkthrough.save_html(path := tmp_path / "round.html")
        return path.read_text(encoding="utf-8")

    return save


def test_a_round_of_kings_is_under_a_megabyte_and_leaves_the_widget_as_it_was(saved):
    game = a_round(kw.KingsInTheCorner(players=6))
    ada = Client(widget := kw.Walkthrough(game))
    ada.tap("forward")
    before = ada.scene
    html = saved(widget)
    assert len(html.encode()) < 1_000_000
    assert [len(view) for view in views_in(html)] == [len(game.history) + 1] * 2
    ada.send({})
    assert ada.scene == before


@pytest.mark.parametrize("preset", PRESETS)
def test_with_hands_hidden_the_hidden_cards_change_nothing(preset, saved):
    game = endgame(PRESETS[preset](), 12)
    twin = redealt(game, None, random.Random(1))
    while game.phase == "draw":
        for each in game, twin:
            each.play("draw")

    def hidden_by_a_tap(game):
        Client(widget := kw.Walkthrough(game)).tap("hands")
        return widget

    hidden = saved(kw.Walkthrough(game, open_hands=False))
    assert hidden == saved(kw.Walkthrough(twin, open_hands=False)) == saved(hidden_by_a_tap(twin))
    assert saved(kw.Walkthrough(game)) != saved(kw.Walkthrough(twin))


@pytest.mark.parametrize("open_hands", [True, False])
def test_every_button_in_the_file_does_something(open_hands, saved):
    game = endgame(kw.Canasta(), 6)
    while not game.rounds:
        game.play(by_bot(game))
    for view in views_in(saved(kw.Walkthrough(game, open_hands=open_hands))):
        assert "open/score" in view[-1]["sheets"]
        for step in view:
            known = {*step["goes"], *step["asides"], *step["sheets"], "auto"}
            assert set(controls_in(step["scene"])) - known == ({"hands"} if open_hands else set())
            assert set(controls_in(step["sheets"])) == {"close"}


def test_the_page_is_sent_all_but_the_front_end():
    ada = visit("?game=kings&seed=7#watch")
    ada.tap("export")
    html = ada.downloads["kings-walkthrough.html"].decode()
    assert html.count(FRONT_END) == 1
    assert set(controls_in(views_in(html)[0][0]["scene"]["tools"])) == {"hands", "open/rules"}


def test_a_path_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(ValueError, match="missing"):
        kw.Walkthrough(kw.Game(kw.KingsInTheCorner())).save_html(tmp_path / "missing" / "round.html")


def test_taps_are_answered_while_the_page_is_made_and_change_nothing_in_it(monkeypatch):
    ada, bo = (visit("?game=kings&seed=7#watch") for _ in range(2))
    bo.tap("export")
    monkeypatch.setattr(platform, "BETWEEN_REPORTS", 0)

    def asked(message):
        return next(it.message for it in ada.session.receive(message) if "resume" in it.message)

    resume = asked(asked({"at": ada.scene["at"], "key": "export"}))
    ada.tap("forward", "hands")
    # A second view of the same widget asks for a share that has been done already.
    ada.send({"resume": resume["resume"] - 1})
    assert ("Step 1 of" in words_in(ada.scene), ada.downloads, ada.progress) == (True, {}, [])
    ada.send(resume)
    *shown, last = ada.progress
    assert ([each["done"] for each in shown], last) == (list(range(2, shown[0]["total"])), None)
    assert ada.downloads == bo.downloads


def test_an_export_is_in_the_language_of_its_page():
    ada = visit("?game=kings&seed=7&lang=es")
    ada.tap("go/watch")
    html = ada.screen.exported()
    assert ('<html lang="es">' in html, "Esto es una imagen fija." in html) == (True, True)
    scene = views_in(html)[0][1]["scene"]
    assert [seat["name"] for seat in scene["seats"]] == ["Nutria", "Búho"]
