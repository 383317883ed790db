"""Settling "That depends on your house rule" at the referee."""

import pytest

import kingswidget as kw
from tests.app.client import Client, visit, words_in
from tests.app.common import KINGS
from tests.files import SAMPLES

OUT = "?game=canasta#ask/out"
USUAL, OTHER = "set/canastas_needed/0", "set/canastas_needed/2"
DEPENDS = "That depends on your house rule"
SAMPLE = SAMPLES / "house-rules-1-confirmed.toml"


def said(client):
    if "judge" in client.keys:
        client.tap("judge")
    return client.scene["announce"].partition(".")[0]


def settled(answer, client=None):
    client = client or visit(OUT)
    assert said(client) == DEPENDS
    client.tap("settle", answer)
    return client


@pytest.mark.parametrize(("answer", "verdict"), [(USUAL, "Yes"), (OTHER, "No")])
def test_one_answer_settles_it_for_good(answer, verdict):
    ada = settled(answer)
    assert "judge" not in ada.keys
    assert said(ada) == said(ada.reload()) == verdict
    tomorrow = visit("", ada.lasting)
    tomorrow.tap("game/canasta", "go/ask", "go/ask/out")
    assert said(tomorrow) == verdict
    ada.tap("go/ask", "go/menu")
    assert said(visit(f"?{ada.share().partition('?')[2]}#ask/out")) == verdict


def test_the_cards_in_dispute_stay_and_other_rules_are_still_asked_about():
    ada = visit("?game=canasta#ask/meld")
    ada.tap("pick/cards", *(f"card/cards/{card}" for card in ("KH", "KS", "2C", "2D", "2H", "JK")), "close")
    assert said(settled("set/wild_limit/unlimited", ada)) == "Yes"
    assert "two kings with three twos and a joker" in ada.scene["announce"].lower()
    ada.tap("go/ask", "go/ask/out")
    assert said(ada) == DEPENDS


def test_a_slip_of_the_finger_can_be_put_right():
    ada = settled(OTHER)
    ada.tap("settle")
    assert ada.controls[OTHER]["on"]
    ada.tap(USUAL)
    assert (said(ada), ada.session.setup.rules) == ("Yes", kw.Canasta())


def test_another_tab_is_not_asked_either():
    ada = visit(OUT)
    bob = ada.new_tab(OUT)
    assert said(bob) == DEPENDS
    settled(USUAL, ada)
    assert said(bob) == "Yes"


def test_a_usual_answer_goes_in_the_file_and_comes_out_again():
    ada, bob = settled(USUAL), visit("?game=kings#house")
    ada.tap("go/ask", "go/menu", "go/house", "download")
    assert ada.downloads["house-rules.toml"].decode() == SAMPLE.read_text(encoding="utf-8")
    bob.upload("rules", SAMPLE.read_bytes())
    bob.tap("use", "go/ask", "go/ask/out")
    assert (said(bob), kw.load_rules(SAMPLE)) == ("Yes", kw.Canasta())


def test_the_form_keeps_a_usual_answer_until_it_goes_back_to_the_usual_rules():
    ada = visit("?game=canasta#house")
    for taps, verdict in ([USUAL], "Yes"), (["set/players/2"], "Yes"), (["usual"], DEPENDS):
        ada.tap(*taps, "use", "go/ask", "go/ask/out")
        assert said(ada) == verdict
        ada.tap("go/ask", "go/menu", "go/house")


@pytest.mark.parametrize(("answer", "verdict"), [(USUAL, "Yes"), (OTHER, "No")])
def test_an_answer_in_an_assignment_leaves_our_rules_alone(answer, verdict):
    home = visit("?game=canasta#house")
    home.tap("set/frozen_pile/yes", "use")
    guest = visit("?game=canasta&seed=1&rules=target:3000#ask/out", home.lasting)
    assert said(settled(answer, guest).reload()) == verdict
    assert guest.lasting == home.lasting
    guest.tap("go/ask", "go/menu", "rules/leave", "go/ask", "go/ask/out")
    assert said(guest) == DEPENDS


@pytest.mark.parametrize(("answer", "verdict"), [(USUAL, "Yes"), (OTHER, "No")])
def test_a_referee_in_a_notebook_settles_it_too(answer, verdict):
    ada = Client(kw.Referee(kw.Canasta())).open()
    ada.tap("go/ask/out")
    again = Client(kw.Referee(kw.Canasta())).open("", settled(answer, ada).stored)
    again.tap("go/ask/out")
    assert (said(ada), said(again), ada.lasting) == (verdict, verdict, {})


def test_the_referee_does_not_step_from_a_number_in_error():
    ada = visit(OUT)
    ada.write("number/any", "1O")
    ada.tap("number/any/1")
    assert ada.controls["number/any"]["value"] == "1O"
    assert "must be a whole number" in words_in(ada.scene)


def test_the_referee_gives_a_verdict_with_its_rule():
    ada = Client(kw.Referee(KINGS))
    ada.tap("go/ask/card", "judge")
    assert "pick at least 1 card" in words_in(ada.scene["items"])
    ada.tap("pick/card", "card/card/4S", "pick/top", "card/top/5C", "judge")
    assert "No. The 4 of spades is black, and so is the 5 of clubs. You need a red 4." in ada.scene["announce"]
    assert "Rule: Switch colours." in words_in(ada.scene)
    ada.tap("pick/card", "card/card/4H", "judge")
    assert ada.scene["announce"].startswith("Yes.")
