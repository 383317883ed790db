"""A notebook's cells writing on a score pad."""

import pytest

import kingswidget as kw
from tests.app.client import Client, words_in

KINGS = kw.KingsInTheCorner()
BY_HAND = ("enter", "counting/True", "count/1/left_kings/1", "record")


def left(points):
    return [{}, {"left_points": points}]


def run_all(*points, stored=()):
    """Every cell runs before the page is heard from."""
    pad = kw.ScorePad(KINGS, ["Ada", "Bo"])
    for number, each in enumerate(points, start=1):
        pad.write_round(number, left(each))
    return Client(pad).open("", stored)


def test_a_round_is_shown_and_kept_and_a_cell_run_again_replaces_it():
    ada = run_all()
    for points in 7, 7, 9:
        assert ada.widget.write_round(1, left(points)).points == (0, points)
        assert f"Total 0 {points}" in words_in(ada.scene)
    assert (run_all(stored=ada.stored).widget.scores, len(ada.lasting)) == ((0, 9), 1)


@pytest.mark.parametrize("kept", ["stored", "lasting"], ids=["same tab", "new tab"])
def test_run_all_again_neither_doubles_nor_loses_a_round(kept):
    ada = run_all(3)
    ada = run_all(3, 4, stored=getattr(ada, kept))
    ada.tap(*BY_HAND)
    again = run_all(3, 4, stored=getattr(ada, kept))
    assert (again.widget.scores, again.lasting) == ((0, 17), ada.lasting)
    assert len(again.lasting) == 1
    other = run_all(3, 5, stored=getattr(ada, kept))
    assert other.widget.scores == (0, 8)
    assert ada.lasting.items() < other.lasting.items()


def test_a_cell_answers_the_offer_of_a_match_under_way():
    ada = run_all(stored=run_all(3, 4).lasting)
    assert ada.scene["title"] == "A match is under way"
    ada.widget.write_round(1, left(3))
    assert (ada.scene["title"], ada.widget.scores, len(ada.lasting)) == ("Score pad", (0, 7), 1)


def test_a_round_written_while_the_pad_has_no_view_is_kept_once_it_has():
    ada = run_all()
    ada.session.start(lambda _: None)
    ada.widget.write_round(1, left(3))
    ada.session.start(ada._take)
    ada.open()
    assert (ada.scene["problem"], run_all(stored=ada.stored).widget.scores, len(ada.lasting)) == ("", (0, 3), 1)


def test_what_is_half_entered_stays():
    ada = run_all()
    ada.tap("enter", "count/1/left_kings/1")
    ada.widget.write_round(1, left(3))
    assert ada.scene["title"] == "Round 2"
    ada.tap("record")
    assert ada.widget.scores == (0, 13)


@pytest.mark.parametrize(
    ("number", "entries", "cause"),
    [
        (3, left(1), "Write round 2 first"),
        (0, left(1), "from 1 to 500"),
        (2, left(1), "match is over"),
        (1, [{}], "one entry for each side: 2, not 1"),
        (1, [0, 5], "Ada: an entry must be a set of keys and values, not 0"),
        (1, [{}, {"left_point": 5}], "Bo: .* Did you mean 'left_points'"),
        (1, left(-5), "Bo: left_points must be a whole number from 0"),
        (1, left(2.5), "not 2.5"),
        (1, left("1O"), "'1O' is not a whole number"),
        pytest.param(1, left(10**4000), "from 0 to 1,000,000", id="long number"),
        pytest.param(1, left("9" * 4000), "Bo: Points left", id="long text"),
        (1, [{"reason": 5}, {}], "reason must be text"),
        (1, [{}, {}], "Only one player"),
    ],
)
def test_a_bad_round_is_refused_and_changes_nothing(number, entries, cause):
    ada = run_all(KINGS.target)
    before = ada.stored, ada.scene
    with pytest.raises(ValueError, match=cause):
        ada.widget.write_round(number, entries)
    ada.send({})
    assert (ada.stored, ada.scene) == before


def test_with_no_page_a_pad_is_drawn_only_when_it_is_looked_at():
    pad = kw.ScorePad(KINGS)
    pad.observe((drawn := []).append, "_scene")
    pad.observe((heard := []).append, "scores")
    for number in 1, 2, 3:
        pad.write_round(number, left(2))
    assert (len(drawn), len(heard)) == (0, 3)
    assert "Correct round 3" in pad.get_state()["_scene"]
