"""Questions with a number: how one is read, judged, filed and printed."""

from decimal import Decimal
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import kingswidget as kw
from kingswidget.app.shell.packed import from_letters, pack, to_letters, unpack
from kingswidget.teaching import coach
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.numbers import Answer, parse_number
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import ENGLISH
from tests.files import SAMPLES

KINGS, COURSE = kw.KingsInTheCorner(), kw.load_course(SAMPLES / "course-2.toml")


def odds(answer, **more):
    return kw.Lesson(KINGS, **{"title": "Odds", "ask": "What is the chance?", "answer": answer} | more)


def judged(lesson, typed):
    return coach.question(lesson, lesson.start()).number.judge(parse_number(typed))


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        ("1/2", "0.5|1/2|0,5|50%| 50 % |.5|,5|0,500|+0.50|2 / 4|½|1÷2|\u0660.\u0665"),
        ("3/2", "1 1/2|1½|1,5|1.50|150%|3/2"),
        ("-3/2", "-1 1/2|\N{MINUS SIGN}1.5|- 3/2"),
        ("1500", "1500|1500.|1 500|1\u00a0500|1,500.0|1 500,0"),
        ("1/2598960", "1/2,598,960|1/2 598 960"),
        ("750", "1 500/2"),
    ],
)
def test_spellings_of_one_number_are_alike(value, spellings):
    assert {parse_number(typed).value for typed in spellings.split("|")} == {Fraction(value)}


@pytest.mark.parametrize("typed", ["", "two", "2²", "1 2", "1/2/3", "8:41", "1.2.3", "1e9", "nan", "%", "9" * 41])
def test_other_text_is_no_number(typed):
    with pytest.raises(ValueError, match="is not a number"):
        parse_number(typed)


def test_any_text_is_read_or_refused_with_a_reason():
    chance, outcomes = Random(0), set()
    for _ in range(5000):
        try:
            given = parse_number("".join(chance.choices("0011,,. /%-½", k=chance.randint(1, 9))))
            outcomes.add(Answer(Fraction(1, 9)).judge(given))
        except ValueError as error:
            outcomes.add(type(error).__name__)
    assert outcomes == {"right", "too rough", "wrong", "InputError"}


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "rough", "wrong"),
    [
        (
            "8/41",
            None,
            "8/41 16/82 0.2 0,20 0.195 20% 19.5% 0.19512 0.1951219",
            "",
            "8/42 9/41 8/40 0.19 0.196 19% 22% 0 20",
        ),
        ("1/3", None, "0.33 33% 33.3%", "0.3 30%", "0.34 33/100"),
        ("50/52", None, "0.96", "1 100%", "0.9"),
        ("-1/8", None, "-0.12 -0.13", "-0.1", "0.125"),
        (100_000_000, None, "100000000 100,000,000", "", "100000001 100000000.1"),
        (0, None, "0 0% 0/5", "", "0.001"),
        ("8/41", 0, "8/41", "", "0.2 0.195"),
        ("8/41", "1%", "8/42 0.19 20%", "", "9/41 0.18"),
        (100, 5, "95 105", "", "94.9 106"),
        (np.float32(8 / 41), None, "8/41 0.2", "", "8/42"),
        (4 / 2598960, None, "1/649740 0.0000015", "0.000002", "0"),
    ],
)
def test_what_counts_as_right(answer, tolerance, right, rough, wrong):
    lesson = odds(answer, tolerance=tolerance)
    for judgement, numbers in {"right": right, "too rough": rough, "wrong": wrong}.items():
        assert [typed for typed in numbers.split() if judged(lesson, typed) != judgement] == []


@pytest.mark.parametrize(
    "alike",
    [
        ["3/10", "30%", "0,3", 0.3, 0.1 + 0.2, Fraction(3, 10), Decimal("0.30"), np.float64(0.3), np.float32(0.3)],
        ["8/41", "16/82", 8 / 41, np.float64(8) / 41],
        ["7", 7, 7.0, np.int64(7), np.array(7)],
    ],
)
def test_results_are_filed_by_the_number_and_not_by_its_spelling_or_the_words(alike):
    keys = {task_of(odds(answer)).key for answer in alike}
    assert keys == {task_of(odds(alike[0], ask="Waht?", because="So.", tolerance=0.01)).key} != {task_of(odds(1)).key}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"answer": "1,500"}, "could be thousands or a decimal. Type 1500 or 1.5."),
        ({"answer": "5.000"}, "could be thousands or a decimal. Type 5000 or 5."),
        ({"answer": "1/0"}, "divides by 0"),
        ({"answer": "9H"}, "give the question choices"),
        ({"answer": True}, "give the question choices"),
        ({"answer": float("nan")}, "is not a number"),
        ({"answer": 1e300}, "is not a number"),
        ({"answer": None}, "has no answer"),
        ({"answer": 1, "ask": None}, "has no question"),
        ({"answer": 1, "tolerance": -1}, "below 0"),
        ({"answer": 200, "tolerance": "5%"}, "could be a share of the answer"),
        ({"answer": 1, "tolerance": 1, "choices": [1, 2]}, "both choices and tolerance"),
    ],
)
def test_a_mistake_names_its_cause(given, said):
    with pytest.raises(ValueError, match=said):
        odds(**given)


def test_a_link_holds_them_and_only_such_a_course_needs_format_2():
    text = pack(COURSE).text
    again = unpack(from_letters(to_letters(text))).course
    assert [task_of(it).key for it in again] == [task_of(it).key for it in COURSE]
    assert (judged(again[2], "15"), judged(again[2], "15.1")) == ("right", "wrong")
    assert text.startswith("format = 2")
    assert pack(kw.load_course(SAMPLES / "course-1.toml")).text.startswith("format = 1")


def test_the_worksheet_has_a_blank_and_only_the_key_has_the_answer():
    sheet, key = worksheet_page(COURSE, ENGLISH), key_page(COURSE, ENGLISH)
    assert (sheet.count("class=blank"), sheet.count("Tick one"), "8/41" in sheet) == (4, 0, False)
    for said in "Answer: 8/41", "0.195 or 19.5%", "Only this number", "from 10 to 15":
        assert said in key
