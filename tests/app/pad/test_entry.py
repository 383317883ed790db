"""The score pad's form: typed points, adjustments, slips of the finger and double taps."""

import csv
import json

import pytest

from kingswidget.engine.spec import presets
from tests.app.client import controls_in, visit, words_in
from tests.files import SAMPLES


def entering(game="canasta", rules=""):
    ada = visit(f"?game={game}&mode=score" + (rules and f"&rules={rules}"))
    ada.tap("enter")
    return ada


def type_in(tab, side, **fields):
    for name, typed in fields.items():
        tab.write(f"count/{side}/{name}", str(typed))


def with_a_typed_round(reason="misdeal"):
    ada = entering("hand-knee-foot")
    type_in(ada, 0, canastas_clean=1, melded_points="1,250", left_points=35)
    ada.tap("onward", "adjust/1/False", "adjust/1/True")
    type_in(ada, 1, melded_points=90, adjustment=25, reason=reason)
    ada.tap("record")
    return ada


def test_typed_points_and_an_adjustment_are_in_the_working_and_can_be_corrected():
    ada = with_a_typed_round().reload()
    assert ada.pad.totals == (500 + 1250 - 35, 65)
    assert "Round 1, Player 2 and Player 4: -25 (adjustment: misdeal)" in words_in(ada.scene)
    ada.tap("enter/1")
    assert "cards melded 1,250 cards left -35 This round 1,715" in words_in(ada.scene)
    ada.tap("side/1", "adjust/1/False")
    type_in(ada, 1, reason="cut the deal")
    assert "adjustment: cut the deal 25 This round 115" in words_in(ada.reload().scene)
    ada.tap("record", "download/json")
    bob = visit("?game=kings&mode=score")
    bob.upload("pad", ada.downloads["score-pad.json"])
    assert (bob.pad.totals, bob.pad.rounds) == ((1715, 115), ada.pad.rounds)


def test_the_csv_has_them_after_the_scores_and_a_reason_stays_text():
    ada = with_a_typed_round('=SUM(A1,"x")')
    ada.tap("download/csv")
    head, first, total = csv.reader(ada.downloads["score-pad.csv"].decode("utf-8-sig").splitlines())
    assert [title.removeprefix("Player 2 and Player 4: ") for title in head[7:]] == [
        *("Points on the table", "Points left", "Adjustment", "Reason", "Player 1 and Player 3: Other points")
    ]
    assert first == ["1", "1715", "65", "1250", "-35", "", "", "90", "", "-25", '\'=SUM(A1,"x")', "500"]
    assert total == ["Total", "1715", "65", "1250", "-35", "0", "", "90", "0", "-25", "", "500"]
    ada.upload("pad", ada.downloads["score-pad.csv"], "score-pad.csv")
    assert 'spreadsheet (CSV). Only the file from the pad\'s "Download"' in ada.scene["problem"]


def test_other_rules_change_the_counts_and_say_that_typed_points_stay():
    ada = with_a_typed_round().reload("?game=hand-knee-foot&mode=score&rules=clean_book_points:600,joker_points:100")
    assert "Points that you typed stay as they are." in words_in(ada.scene)
    ada.tap("carry")
    assert ada.pad.totals == (1815, 65)


def test_the_way_of_the_last_round_is_offered_and_nothing_that_counts_is_hidden():
    ada = entering("kings")
    ada.tap("count/1/left_kings/1", "counting/False")
    type_in(ada, 1, left_points=12)
    ada.tap("record")
    assert "typed the points and counted the cards too" in ada.scene["announce"]
    ada.tap("count/1/left_kings/-1", "record", "enter")
    assert ada.pad.totals == (0, 12)
    assert {key for key in ada.keys if key.startswith("count/")} == {"count/0/left_points", "count/1/left_points"}


@pytest.mark.parametrize(
    ("taps", "typed", "points"),
    [([], ["7"], 7), ([], ["-7"], -7), (["True"], ["7"], -7), (["True"], ["+7"], 7), ([], ["−7", "", "x", "8"], -8)],
)
def test_an_adjustment_has_the_sign_that_is_on_show(taps, typed, points):
    ada = entering("kings")
    ada.tap("count/1/left_kings/1", "adjust/0/False", *(f"adjust/0/{each}" for each in taps))
    for each in typed:
        type_in(ada, 0, adjustment=each)
    shown = ada.reload().controls
    assert (shown["count/0/adjustment"]["value"], shown["adjust/0/True"]["on"]) == (str(abs(points)), points < 0)
    ada.tap("record")
    assert ada.pad.totals == (points, 10)


@pytest.mark.parametrize("game", presets())
def test_no_field_is_written_down_as_the_start_of_what_it_shows(game):
    ada = entering(game)
    ada.tap("adjust/0/False")
    for counter in (counter for counter in ada.pad.counters if not counter.switch):
        key = f"count/0/{counter.id}"
        if key not in ada.keys:
            ada.tap(f"counting/{not counter.sign}")
        ada.write(key, "1")
        ada.write(key, "1O")
        ada.tap("onward" if "onward" in ada.keys else "record")
        assert f"{counter.label}: '1O' is not a whole number" in ada.scene["announce"]
        assert (ada.controls[key]["value"], ada.pad.preview().points[0], ada.pad.rounds) == ("1O", 0, ())
        ada.write(key, "")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "not a whole number") for typed in ("3+4", "1 2", "1,5", "5²", "1_0", "1e3")),
        ("1.250", "thousands or a decimal"),
        ("-5", "minus sign"),
        ("1,000,005", "The most is 1,000,000"),
        pytest.param("9" * 2000, "is too large", id="long"),
    ],
)
def test_a_slip_is_kept_as_typed_and_blocks_every_tab(typed, cause):
    ada = entering()
    type_in(ada, 0, left_points=5)
    type_in(ada, 0, left_points=typed)
    bob = ada.new_tab("?game=canasta&mode=score")
    bob.tap("carry")
    for tab in ada.reload(), bob:
        tab.tap("side/1", "record")
        assert cause in tab.scene["announce"]
        assert (tab.controls["count/0/left_points"]["value"], tab.pad.rounds) == (typed, ())


@pytest.mark.parametrize(
    "typed", ["1250", " 1,250 ", "1 250", "1\u202f250", "+1250", "01250", "\uff11\uff0c\uff12\uff15\uff10"]
)
def test_a_number_as_people_type_it(typed):
    ada = entering()
    type_in(ada, 0, melded_points=typed)
    assert ada.pad.preview().points == (1250, 0)


def test_a_slip_blocks_a_correction_too_and_plus_stops_at_the_most():
    ada = with_a_typed_round()
    ada.tap("enter/1")
    type_in(ada, 0, canastas_clean="1O")
    ada.reload().tap("record")
    assert "Bonuses, Clean books: '1O'" in ada.scene["announce"]
    type_in(ada, 0, canastas_clean=999)
    ada.tap("count/0/canastas_clean/1")
    assert (ada.controls["count/0/canastas_clean"]["value"], ada.scene["problem"]) == ("999", "")
    assert ada.pad.totals == (1715, 65)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_number_of_taps_on_next_side_records_a_side_that_was_never_entered(players):
    ada = entering(rules=f"players:{players}")
    type_in(ada, 0, melded_points=90)
    for _ in range(8):
        # What Enter would press, again and again.
        in_reach = ada.scene["sheet"]["actions"] if ada.scene["sheet"] else ada.controls.values()
        ada.tap(next(each["key"] for each in in_reach if each.get("style") == "primary"))
    assert (ada.pad.rounds, ada.controls["side/1"]["on"]) == ((), True)


def test_each_side_with_nothing_is_asked_about_once_even_if_it_was_jumped_over():
    ada = entering(rules="players:3")
    type_in(ada, 0, melded_points=90)
    ada.tap("side/2", "record")
    assert ada.scene["sheet"]["title"] == "Nothing for Player 3?"
    ada.tap("nothing")
    assert (ada.controls["side/1"]["on"], ada.scene["sheet"]) == (True, None)
    ada.tap("onward", "nothing", "record", "enter")
    assert ada.pad.totals == (90, 0, 0)
    ada.tap("side/2", "record")
    assert ada.scene["sheet"]["title"] == "Nothing for Player 3?"


def test_a_name_that_is_there_twice_is_pointed_out_until_it_is_changed():
    ada = visit("?game=kings&mode=score")
    ada.write("name/0", "Zoë")
    ada.write("name/1", " zoe\u0308")
    assert "is on this pad twice" in words_in(ada.scene["items"])
    ada.tap("enter")
    assert "is on this pad twice" in words_in(ada.scene["items"])
    ada.tap("cancel")
    ada.write("name/1", "Zoë B")
    assert "twice" not in words_in(ada.scene)


def test_a_correction_and_a_draft_from_before_typed_points_open_whole():
    stored = json.loads((SAMPLES / "browser-pad-drafts.json").read_bytes())
    ada = visit("?game=canasta#score/correct", stored)
    assert ada.controls["count/0/melded_high"]["value"] == "10"
    ada.tap("record")
    assert (ada.pad.totals, ada.pad.next_draft[0]["red_threes"]) == ((100, -10), 1)
    assert "The name Ann is on this pad twice." in words_in(ada.scene["items"][0])


@pytest.mark.parametrize(("name", "first"), [("Al", "side/0"), ("Margaret Elizabeth", "counting/False")])
def test_long_names_come_after_the_fields(name, first):
    ada = visit("?game=hand-knee-foot&mode=score")
    for seat in range(4):
        ada.write(f"name/{seat}", f"{name} {seat}")
    ada.tap("enter")
    assert first in controls_in(ada.scene["items"][0])
    assert "side/1" in ada.keys
    assert f"{name} 1 and {name} 3: 0" in f"{ada.scene['lead']} {words_in(ada.scene)}"
