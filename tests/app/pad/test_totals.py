"""Keeping the score of a match, round by round."""

import kingswidget as kw
from tests.app.client import Client, visit, words_in
from tests.app.common import KINGS


def test_a_score_pad_adds_up_corrects_and_finds_the_winner():
    ada = Client(kw.ScorePad(kw.KingsInTheCorner(target=20), ["=1+1", "<b>Zoë</b>"])).open()
    assert "<b>Zoë</b> deals round 1, and =1+1 goes first." in words_in(ada.scene)
    ada.tap("enter", "count/1/left_kings/1", "count/1/left_others/1", "record")
    assert ada.widget.scores == (0, 11)
    ada.tap("enter/1", "count/1/left_kings/1", "record", "download/csv")
    assert "=1+1 won the match!" in words_in(ada.scene)
    assert "'=1+1" in ada.downloads["score-pad.csv"].decode()
    ada.tap("enter/1", "ask/strike", "strike")
    assert ada.widget.rounds == ()


def test_an_impossible_round_is_explained_only_when_it_is_offered():
    ada = Client(kw.ScorePad(KINGS)).open()
    ada.tap("enter")
    ada.write("count/1/left_kings", "5")
    assert "note refusal" not in str(ada.scene)
    ada.tap("record")
    assert "kings" in ada.scene["announce"]
    assert ada.widget.rounds == ()


def test_a_half_entered_round_survives_a_reload_and_a_download():
    ada = visit("?game=canasta&mode=score")
    ada.write("name/0", "Ada")
    ada.tap("enter", "count/0/red_threes/1")
    assert ada.scene["lead"] == ada.reload().scene["lead"] == "Ada and Player 3: 100 · Player 2 and Player 4: 0"
    ada.tap("cancel", "download/json")
    bob = visit("?game=kings&mode=score")
    bob.upload("pad", b'{"format": 1}')
    assert "other kind of file" in bob.scene["problem"]
    bob.upload("pad", ada.downloads["score-pad.json"])
    assert bob.reload().pad.draft == ada.pad.draft


def test_a_new_round_is_not_written_down_before_every_side_has_been_seen():
    ada = visit("?game=canasta&mode=score")
    ada.tap("enter")
    assert "record" not in ada.keys
    ada.tap("side/1")
    assert "record" in ada.keys


def test_changing_the_rules_can_start_a_new_pad_with_the_same_names():
    ada = visit("?game=kings&mode=score")
    ada.write("name/0", "Ada")
    ada.tap("enter", "count/1/left_kings/1", "record", "go/menu", "go/house", "set/draw/end", "use", "go/score")
    ada.tap("close")
    assert (ada.pad.names[0], ada.pad.rounds) == ("Ada", ())
    assert ada.pad.rules.draw == "end"


def test_the_browsers_back_leads_from_the_form_for_a_round_to_the_totals():
    ada = visit("?game=kings&mode=score")
    totals = ada.scene["address"]
    ada.tap("enter", "count/1/left_kings/1")
    form = ada.scene["address"]
    ada.send({"went": totals})
    assert "enter" in ada.keys
    ada.send({"went": form})
    ada.tap("record")
    assert ada.pad.totals == (0, 10)

    # Going back from a correction gives it up.
    ada.tap("enter/1", "count/1/left_kings/1")
    ada.send({"went": totals})
    ada.tap("enter")
    assert (ada.scene["title"], ada.pad.totals) == ("Round 2", (0, 10))


def test_a_house_rule_made_in_the_middle_of_a_match_adds_the_pad_up_again():
    ada = visit("?game=kings&mode=score")
    ada.tap("enter", "count/1/left_kings/1", "record")
    ada.reload("?game=kings&mode=score&rules=king_penalty:25")
    assert "Player 1: 0 · Player 2: 25" in words_in(ada.scene)
    ada.tap("carry")
    assert ada.reload().pad.totals == (0, 25)


def test_counts_that_new_rules_forbid_start_a_new_pad_and_say_so():
    ada = visit("?game=classic-canasta&mode=score&rules=canastas_needed:0")
    ada.tap("enter", "count/0/went_out/1", "onward", "record", "nothing")
    ada.reload("?game=classic-canasta&mode=score&rules=usual").tap("rules/theirs")
    assert "do not fit these rules" in ada.scene["problem"]
    assert ada.pad.rounds == ()


def test_points_typed_in_place_of_a_count_are_refused_on_that_sides_page():
    ada = visit("?game=canasta&mode=score")
    ada.tap("enter", "counting/True")
    ada.write("count/0/melded_high", "180")
    ada.tap("onward")
    assert "Count cards, not points." in ada.scene["announce"]
    ada.write("count/0/melded_high", "18")
    ada.tap("onward")
    assert "count/1/melded_high" in ada.keys
