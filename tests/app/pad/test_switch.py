"""A pad that keeps older house rules can always be added up by the new ones."""

import pytest

from tests.app.client import visit


def scored():
    """The first side went out, with no canasta."""
    ada = visit("?game=canasta#house").unfold()
    ada.write("number/going_out_bonus", "200")
    ada.tap("use", "go/score", "enter", "count/0/went_out/1")
    ada.write("count/0/melded_points", "50")
    ada.tap("onward")
    ada.write("count/1/melded_points", "70")
    ada.tap("record", "go/menu", "go/house")
    return ada.unfold()


def carry_on(ada):
    ada.tap(next(key for key in ada.controls if key.startswith("go/score/")))


@pytest.mark.parametrize("way", [carry_on, lambda ada: ada.tap("go/score", "old")], ids=["carry on", "declined"])
def test_a_pad_on_older_rules_can_switch(way):
    ada = scored()
    ada.write("number/going_out_bonus", "300")
    ada.tap("use")
    way(ada)
    ada.tap("go/score/switch", "old", "go/score/switch")
    assert ada.pad.totals == (250, 70)
    ada.reload().tap("carry")
    assert (ada.pad.totals, "go/score/switch" in ada.keys) == ((350, 70), False)
    ada.back()
    assert "enter" in ada.keys


def test_carrying_on_does_not_undo_a_return_to_the_usual_rules():
    ada = visit("?game=kings#house")
    ada.tap("set/draw/end", "use", "go/score", "enter", "count/1/left_kings/1", "record")
    ada.tap("go/menu", "go/house", "usual", "use")
    usual = ada.session.setup.rules
    carry_on(ada)
    ada.tap("go/score/switch", "carry")
    assert ada.pad.rules == usual


def test_scores_that_do_not_fit_say_so_and_stay():
    ada = scored()
    ada.tap("set/canastas_needed/2", "use")
    carry_on(ada)
    before = ada.lasting
    ada.tap("go/score/switch")
    assert ada.scene["title"] == "The new rules do not fit this pad"
    ada.tap("new")
    assert (ada.pad.rules.canastas_needed, len(ada.pad.rounds), ada.lasting) == (2, 0, before)
