import json

import pytest

import kingswidget as kw
from kingswidget.teaching.practice import puzzle
from kingswidget.teaching.progress import LATELY, Progress
from tests.files import SAMPLES

RULES = kw.KingsInTheCorner()
LESSONS = {lesson.id: lesson for lesson in kw.course(RULES)}
SAMPLE = json.loads((SAMPLES / "progress-1.json").read_text(encoding="utf-8"))


def slipped(*rule_ids):
    progress = Progress()
    for rule_id in rule_ids:
        progress.slip(rule_id)
    return progress


def test_only_unaided_success_counts_but_any_finish_is_remembered():
    progress = Progress()
    progress.finish(LESSONS["first-card"], helped=False)
    progress.finish(LESSONS["any-suit"], helped=True)
    assert (progress.done, progress.learnt(RULES)) == ({"first-card", "any-suit"}, ())
    progress.finish(LESSONS["any-suit"], helped=False)
    assert [rule.id for rule in progress.learnt(RULES)] == ["build-colour"]


def test_puzzles_count_for_their_rules_and_do_not_fill_the_storage():
    progress = Progress()
    progress.finish(puzzle(RULES, 1), helped=False)
    assert (progress.done, progress.unaided["move-pile"]) == (set(), 1)


def test_three_breaks_make_a_habit_and_an_unaided_success_ends_it():
    progress = slipped("ace-low", "draw", "ace-low")
    assert progress.keeps_breaking(RULES) is None
    progress.slip("ace-low")
    assert progress.keeps_breaking(RULES).id == "ace-low"
    progress.finish(LESSONS["low-ace"], helped=False)
    assert progress.keeps_breaking(RULES) is None


def test_old_breaks_and_rules_that_are_off_are_no_habit():
    assert slipped(*["draw"] * 5, *["off"] * (LATELY - 2)).keeps_breaking(RULES) is None


def test_the_latest_habit_wins_a_tie():
    assert slipped(*["draw", "fill"] * 3).keeps_breaking(RULES).id == "fill"


def test_format_1_is_read_and_keeps_ids_that_these_rules_do_not_know():
    progress = Progress.from_dict(SAMPLE)
    assert progress.keeps_breaking(RULES).id == "move-pile"
    assert [rule.id for rule in progress.learnt(RULES)] == ["build-down"]
    assert json.loads(json.dumps(progress.to_dict())) == SAMPLE


def test_a_newer_format_is_refused_by_name_and_not_called_damaged():
    with pytest.raises(ValueError, match=r"^The saved progress has format 2, from a newer kingswidget"):
        Progress.from_dict({"format": 2, "stars": 3})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": True}, "format must be a whole number"),
        ({"dome": []}, "Did you mean 'done'"),
        ({"done": "first-card"}, "done must be a list"),
        ({"done": [["nested"]]}, "ids of 1 to 80 characters"),
        ({"done": ["x" * 81]}, "ids of 1 to 80 characters"),
        ({"done": ["x"] * 1001}, "limit is 1,000"),
        ({"unaided": None}, "a count for each rule"),
        ({"unaided": {"draw": 1.5}}, "whole number"),
        ({"unaided": {"draw": -1}}, "whole number"),
        ({"broken": ["draw"] * 13}, "limit is 12"),
    ],
)
def test_damaged_progress_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=f"{cause}.*Erase it"):
        Progress.from_dict(SAMPLE | change)


@pytest.mark.parametrize("saved", [None, [], "{}", {}])
def test_something_else_is_not_progress(saved):
    with pytest.raises(ValueError, match="no format number"):
        Progress.from_dict(saved)
