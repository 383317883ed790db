"""A score pad and its corrections outlast a reload, Back, a change of rules and a second tab."""

import json

import pytest

import kingswidget as kw
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_to_bytes
from tests.app.client import Client, visit, words_in
from tests.app.common import A_KING_LEFT, KINGS, PLAY, SCORE, saved
from tests.files import SAMPLES


def two_tabs_on_one_pad():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    bob = ada.new_tab(SCORE)
    bob.tap("carry")
    return ada, bob


def test_a_pad_that_is_carried_on_is_the_one_that_a_reload_shows():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "ask/clear", "clear", *A_KING_LEFT, *A_KING_LEFT, "go/menu")
    for tab in (ada, ada.new_tab("?game=kings")):
        tab.tap(saved(tab)[1]["key"])
        assert tab.pad.totals == tab.reload().pad.totals == (0, 10)


@pytest.mark.parametrize(("answer", "totals"), [("carry", (0, 10)), ("close", (0, 0))])
def test_keep_score_in_a_new_tab_tells_of_the_match_under_way(answer, totals):
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    bob = ada.new_tab(SCORE).reload()
    assert "A match is under way" in words_in(bob.scene)
    assert "After 1 round. Player 1: 0 · Player 2: 10" in words_in(bob.scene)
    bob.tap(answer)
    assert (bob.reload().pad.totals, ada.reload().pad.totals) == (totals, (0, 10))


def test_the_offer_of_a_match_under_way_goes_when_another_tab_deletes_it():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "go/menu", "go/kept")
    bob = ada.new_tab(SCORE)
    ada.tap(next(key for key in ada.keys if key.startswith("delete/")), "delete")
    assert (bob.scene["title"], "carry" in bob.keys) == ("Score pad", False)


def test_a_correction_that_format_1_was_showing_is_still_shown():
    stored = json.loads((SAMPLES / "browser-format-1.json").read_text(encoding="utf-8"))
    kept = json.loads(stored["tab/pad/kings"])
    pad = json.loads(kept["file"]) | {"correction": {"round": 1, "entries": [{}, {"left_others": 2}]}}
    stored["tab/pad/kings"] = json.dumps(kept | {"file": json.dumps(pad)})
    ada = visit(SCORE + "&rules=target:25#score/entry", stored).reload()
    assert (ada.scene["title"], ada.scene["lead"]) == ("Correct round 1", "Player 1: 0 · Player 2: 2")


def test_a_blank_pad_tells_of_a_match_that_another_tab_has_begun():
    ada = visit(SCORE)
    ada.new_tab(SCORE).tap(*A_KING_LEFT)
    ada.tap("carry")
    assert ada.pad.totals == (0, 10)


def test_a_finished_match_is_not_offered_as_under_way():
    ada = visit(SCORE + "&rules=target:10")
    ada.tap(*A_KING_LEFT)
    assert ada.new_tab(SCORE).pad.rounds == ()


def test_the_only_round_stays_struck_out():
    ada = visit(SCORE)
    ada.write("name/0", "Ada")
    ada.tap(*A_KING_LEFT, "enter/1", "ask/strike", "strike")
    bob = ada.new_tab("?game=kings")
    bob.tap(saved(bob)[0]["key"])
    assert (bob.pad.rounds, bob.pad.names[0]) == ((), "Ada")
    assert "carry" not in ada.new_tab(SCORE).keys


def test_a_correction_outlasts_a_reload_back_and_another_round_until_it_is_cancelled():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1", "count/1/left_kings/1")
    assert (ada.reload().scene["title"], ada.scene["lead"]) == ("Correct round 1", "Player 1: 0 · Player 2: 20")
    bob = ada.new_tab("?game=kings")
    bob.tap(saved(bob)[0]["key"])
    assert (bob.scene["title"], bob.pad.totals) == ("Score pad", (0, 10))
    ada.back()
    ada.tap(*A_KING_LEFT)
    assert (ada.pad.totals, "You began to correct round 1." in words_in(ada.scene)) == ((0, 20), True)
    ada.tap("go/score/correct")
    assert ada.controls["count/1/left_kings"]["value"] == "2"
    ada.tap("cancel")
    assert (ada.reload().pad.totals, "go/score/correct" in ada.keys) == ((0, 20), False)


@pytest.mark.parametrize(("finish", "totals"), [(["record"], (0, 20)), (["ask/strike", "strike"], (0, 0))])
def test_a_correction_that_is_made_brings_no_warning(finish, totals):
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1", "count/1/left_kings/1", *finish)
    assert (ada.pad.totals, ada.scene["problem"]) == (totals, "")


def test_back_to_a_correction_that_was_given_up_shows_the_totals_and_not_a_new_round():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT, "enter/1")
    ada.tap("cancel")
    ada.back()
    assert ada.scene["title"] == "Score pad"


def test_after_a_change_of_rules_a_pad_can_keep_its_old_ones_and_is_marked():
    ada = visit(SCORE)
    ada.tap(*A_KING_LEFT)
    ada.reload(SCORE + "&rules=king_penalty:25").tap("old", *A_KING_LEFT)
    assert ada.reload().pad.totals == (0, 20)
    ada.tap("go/menu")
    assert [button["detail"][-22:] for button in saved(ada)] == ["20 (other house rules)"]


@pytest.mark.parametrize(
    ("address", "begin", "go_on"), [(SCORE, A_KING_LEFT, A_KING_LEFT), (PLAY, ["felt/stock"], ["felt/2D", "felt/N"])]
)
def test_a_tab_is_told_when_another_deletes_what_it_has_open_and_may_go_on(address, begin, go_on):
    ada = visit(address)
    ada.tap(*begin)
    bob = ada.new_tab("?game=kings#kept")
    bob.tap(next(key for key in bob.keys if key.startswith("delete/")), "delete")
    assert "deleted in another tab" in ada.scene["problem"]
    before = words_in(ada.scene | {"problem": ""})
    assert (words_in(ada.reload().scene), saved(bob)) == (before, [])
    ada.tap(*go_on)
    assert len(saved(bob)) == 1


def test_two_tabs_write_on_one_pad():
    ada, bob = two_tabs_on_one_pad()
    bob.tap(*A_KING_LEFT)
    ada.tap(*A_KING_LEFT)
    assert ada.scene["items"] == bob.scene["items"]
    assert (bob.pad.totals, len(saved(ada.new_tab("?game=kings")))) == ((0, 30), 1)


def test_two_tabs_that_write_at_the_same_moment_keep_both():
    ada, bob = two_tabs_on_one_pad()
    ada.browser.slow_post = True
    ada.tap(*A_KING_LEFT)
    bob.tap("enter", "count/1/left_others/1", "record")
    ada.browser.deliver()
    assert (ada.reload().pad.totals, bob.reload().pad.totals) == ((0, 20), (0, 11))
    assert len(saved(ada.new_tab("?game=kings"))) == 2


def test_a_correction_of_a_round_that_another_tab_struck_out_is_dropped_and_says_so():
    ada, bob = two_tabs_on_one_pad()
    ada.tap("enter", "count/1/left_others/1", "record", "enter/1", "count/1/left_kings/1")
    bob.tap("enter/1", "ask/strike", "strike")
    assert (ada.scene["title"], ada.pad.totals) == ("Score pad", (0, 1))
    assert "changed in another tab" in ada.scene["problem"]


def test_a_pad_file_with_a_correction_opens_at_that_correction():
    pad = Pad(KINGS)
    pad.enter(1, "left_kings", 1)
    pad.record()
    pad.correct(1)
    pad.enter(1, "left_kings", 2)
    ada = visit(SCORE)
    ada.upload("pad", pad_to_bytes(pad))
    ada.reload().tap("record")
    assert ada.pad.totals == (0, 20)


def test_a_score_pad_widget_keeps_its_match_when_a_player_is_renamed():
    ada = Client(kw.ScorePad(KINGS, ["Ada", "Bob"])).open()
    ada.write("name/1", "Robert")
    ada.tap(*A_KING_LEFT)
    assert Client(kw.ScorePad(KINGS, ["Ada", "Bob"])).open("", ada.stored).widget.scores == (0, 10)
    others = Client(kw.ScorePad(KINGS, ["Cy", "Di"])).open("", ada.stored)
    assert (others.scene["title"], others.widget.scores) == ("Score pad", (0, 0))


def test_a_correction_on_a_long_pad_returns_to_its_page_and_a_new_round_to_the_last():
    ada = visit(SCORE + "&rules=target:1000")
    ada.tap(*A_KING_LEFT * 35, "earlier", "enter/3", "count/1/left_others/1", "record")
    assert {"enter/3", "enter/35"} & ada.keys == {"enter/3"}
    ada.tap(*A_KING_LEFT)
    assert {"enter/3", "enter/36"} & ada.keys == {"enter/36"}
