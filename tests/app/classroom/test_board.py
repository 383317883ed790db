"""The class board, on a folder and on the page."""

import csv
import json
import time
from copy import deepcopy
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingswidget as kw
from kingswidget.app.lesson import marking
from kingswidget.app.store import backup
from kingswidget.teaching.board import Board
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.pupils import MOST_FILES, Inbox
from kingswidget.teaching.results import FRESH_IN_MIND
from kingswidget.words import ENGLISH, language_named
from tests.app.client import Client, visit, words_in
from tests.app.learn.test_hand_in import COURSE, answer, hand_in
from tests.files import SAMPLES

SAMPLE = (SAMPLES / "hand-in-1.json").read_bytes()
NEWER = (SAMPLES / "hand-in-2.json").read_bytes()


def work(name, code=None, **changes):
    return json.dumps(json.loads(SAMPLE) | {"name": name, "code": code or name} | changes).encode()


def lesson(rule, tries=0, stars=0, **broken):
    return {
        "lesson": rule,
        "title": rule,
        "rules": [rule],
        "tries": tries,
        "hints": 0,
        "stars": stars,
        "broken": broken,
    }


@pytest.fixture
def board_of(tmp_path):
    def board(files, **more):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        return kw.ClassBoard(tmp_path, **more)

    return board


def names(board):
    return [row["name"] for row in board.rows()]


def page_with(files):
    teacher = visit("?game=kings#teach")
    teacher.tap("go/board")
    for left, (name, data) in zip(range(len(files), 0, -1), files.items(), strict=True):
        teacher.send({"at": teacher.scene["at"], "key": "board/open", "file": name, "more": left > 1}, data)
    return teacher


def test_the_sample_file_and_the_sample_board_open_whole(board_of):
    (row,) = board_of({"Ada.json": SAMPLE}).rows()
    wanted = {"name": "Ada", "lessons_done": 1, "lessons": 6, "stars": 2, "hints": 1, "check_first": 4, "checks": 1}
    assert {key: row[key] for key in wanted} == wanted
    kept = visit("?game=kings#board", json.loads((SAMPLES / "browser-board-1.json").read_bytes()))
    assert "Ada 1/6 2 4 4" in words_in(kept.scene)


@pytest.mark.parametrize("sample", ["hand-in-4.json", "hand-in-5.json"])
def test_our_lessons_are_stored_by_id_and_shown_in_the_readers_language(sample):
    data, spanish = (SAMPLES / sample).read_bytes(), language_named("es")
    teacher = page_with({"Di.json": data})
    assert ("Result: Your first card" in by_heading(teacher)[0], "Your first card" in str(teacher.stored)) == (1, 0)
    inbox = Inbox()
    inbox.receive("Di.json", data)
    ours, own, *_ = map(spanish.say, Board(inbox).lessons.values())
    assert (ours, own) == (spanish.say(task_of(COURSE[0]).title), "Two in a row")
    assert f"Resultado: {ours}" in Board(inbox).to_csv(spanish).decode()


def test_why_a_file_was_refused_is_not_stored_and_comes_back_with_the_file():
    teacher = page_with({"a": work("Ada"), "b": b""})
    assert ("It is empty." in words_in(teacher.scene), "empty" in str(teacher.stored)) == (True, False)
    assert "'b' could not be read." in words_in(teacher.reload().scene)
    teacher.upload("board/open", b"", "b")
    assert ("It is empty." in words_in(teacher.scene), "Left out: 1 file " in words_in(teacher.scene)) == (True, True)


def test_each_standing_and_the_rules_most_often_broken(board_of):
    rules = [rule.id for rule in kw.KingsInTheCorner().rulebook()]
    one, two, three, four, five, untaught = rules[:6]
    wrong = [{"rule": five, "right": False}]
    ada = [lesson(one, 1, 3), lesson(two, 2, 2, **{two: 1}), lesson(three, 9, **{three: 7, untaught: 2})]
    bo = [lesson(one, 1), lesson(two, 1, **{two: 1}), lesson(three)]
    rest = [lesson(four), lesson(five)]
    board = board_of(
        {
            "a": work("Ada", lessons=ada + rest, shown=[one], check={"tries": 1, "first": wrong, "latest": wrong}),
            "b": work("Bo", lessons=bo + rest, shown=[], check={"tries": 0, "first": [], "latest": []}),
        }
    )
    assert [[row.get(rule) for rule in rules[:6]] for row in board.rows()] == [
        ["shown", "helped", "broken", "not begun", "broken", None],
        ["broken", "broken", "not begun", "not begun", "not begun", None],
    ]
    assert [(row["check_first"], row["stars"]) for row in board.rows()] == [(0, 5), (None, 0)]
    worst = [(row["rule"], row["pupils"], row["times"]) for row in board.most_broken()]
    assert worst == [(two, 2, 2), (three, 1, 7), (untaught, 1, 2), (five, 1, 1)]


def test_duplicates_are_named_and_no_pupil_is_lost(board_of):
    files = {
        "Ada.json": work("Ada"),
        "Ada (1).json": work("Ada"),
        "Bo new.json": work("bo  LEE", "bo", time=9),
        "Bo.json": work("Bo Lee", "bo", time=5),
        "Cy a.json": work("Cy", "one"),
        "Cy b.json": work("cy", "two"),
        "Di.json": work("Di", "two"),
    }
    board = board_of(files)
    assert names(board) == ["Ada", "bo LEE", "Cy (1)", "cy (2)", "Di"]
    assert board.left_out == {
        "Ada (1).json": "'Ada (1).json' is a copy of 'Ada.json'.",
        "Bo.json": "'Bo.json' is an earlier hand-in by bo LEE. The later one counts: 'Bo new.json'.",
    }
    for teacher in Client(board).open(), page_with(files), page_with(dict(reversed(files.items()))):
        teacher.tap("csv")
        assert teacher.downloads["class-board.csv"].count(b"\r\n") == 6
        for words in *board.left_out.values(), "'Cy a.json' and 'Cy b.json' have the same", "cy (2) and Di handed in":
            assert words in words_in(teacher.scene)


FOREIGN = {
    "other course": (work("Cy", title="Year 4"), "another course: Year 4"),
    "other game": (work("Di", game="canasta", preset="canasta", rules={}), "another course"),
    "game": ((SAMPLES / "kings-format-1.json").read_bytes(), "It is a saved game."),
    "photo": (b"\xff\xd8\xff".ljust(600_000, b"x"), "It is a picture."),
    "empty": (b"", "It is empty."),
    "huge": (SAMPLE.ljust(500_001), "over 500 kB"),
    "cut": (SAMPLE[:300], "damaged or cut short"),
    "newer": (work("Eve", format=6), "newer kingswidget"),
    "nameless": (work(" "), "no pupil's name"),
}


def test_a_foreign_or_damaged_file_is_named_and_the_rest_count(board_of, tmp_path):
    (tmp_path / "late").mkdir()
    files = {name: data for name, (data, _) in FOREIGN.items()} | {"a": work("Ada"), "b": work("Bo"), ".DS_Store": b"?"}
    board_of(files).save_csv(tmp_path / "out.csv")
    board, teacher = board_of({}), page_with(files)
    assert (names(board), board.left_out.keys() - FOREIGN.keys()) == (["Ada", "Bo"], {"late", "out.csv"})
    assert ("a folder" in board.left_out["late"], "a spreadsheet" in board.left_out["out.csv"]) == (True, True)
    for name, (_, words) in FOREIGN.items():
        reason = board.left_out[name]
        assert (repr(name) in reason, words in reason, reason in words_in(teacher.scene)) == (True, True, True)
    assert names(board_of({}, course="Year 4")) == ["Cy"]
    teacher.tap(next(key for key, each in teacher.controls.items() if each["label"].startswith("Year 4")))
    assert teacher.reload().scene["lead"].startswith("Year 4")
    with pytest.raises(ValueError, match="no course called 'Year 5'"):
        board_of({}, course="Year 5")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_saved_again_reads_the_same(board_of, encoding):
    text = json.dumps(json.loads(work("Zoë")), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert board_of({"z": work("Zoë")}).rows() == board_of({"z": text.encode(encoding)}).rows() != []


def places_in(part):
    for key in part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ():
        yield (key,)
        yield from ((key, *rest) for rest in places_in(part[key]))


ODD = [None, True, -1, 10**30, 1.5, "", "{x}", "\ud800", [], [[]], {}, {"a": {}}]


@given(st.sampled_from(list(places_in(json.loads(NEWER)))), st.sampled_from(ODD))
def test_an_edited_file_is_read_or_named(place, odd):
    part = saved = json.loads(NEWER)
    for key in place[:-1]:
        part = part[key]
    part[place[-1]] = deepcopy(odd)
    inbox = Inbox()
    inbox.receive("odd", json.dumps(saved).encode())
    board = Board(inbox)
    assert (len(board.rows()) + len(board.left_out), board.to_csv(ENGLISH).count(b"\r\n")) == (1, len(board.rows()) + 1)


def test_the_csv_keeps_names_and_titles_as_text(board_of, tmp_path):
    board = board_of({"@x": work("=1+1", title='+"a", {b}'), "z": work("Zoë", title='+"a", {b}')})
    board.save_csv(path := tmp_path / ".csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    head, first, second = csv.reader(StringIO(path.read_text("utf-8-sig")))
    assert (first[:3], second[0], len(head)) == (["'=1+1", '\'+"a", {b}', "'@x"], "Zoë", len(first))
    assert dict(zip(head, second, strict=True))["First check"] == "4"


def test_a_missing_empty_or_overfull_folder_says_so(board_of, tmp_path):
    with pytest.raises(ValueError, match=r"Cannot open the folder .*no such file or folder"):
        kw.ClassBoard(tmp_path / "none")
    teacher = Client(board_of({})).open()
    assert ("has no pupils' files" in words_in(teacher.scene), teacher.widget.rows()) == (True, [])
    (tmp_path / "a").write_bytes(SAMPLE)
    teacher.tap("board/read")
    assert (names(teacher.widget), teacher.stored) == (["Ada"], {})
    with pytest.raises(ValueError, match="has 201 files, and a board holds 200"):
        board_of({str(number): b"" for number in range(MOST_FILES)})


def test_the_page_refuses_too_many_files():
    teacher = page_with({"a": SAMPLE})
    teacher.send({"at": teacher.scene["at"], "key": "board/open", "chosen": MOST_FILES + 1})
    assert "You chose 201 files, and the limit is 200." in teacher.scene["problem"]
    assert "200 files at most" in page_with({str(number): b"" for number in range(MOST_FILES + 1)}).scene["problem"]


def test_the_page_keeps_the_files_in_its_tab_until_they_are_removed():
    teacher = page_with({"Ada.json": work("Ada"), "Bo.json": work("Bo")})
    teacher.upload("board/open", work("Bo"), "Bo.json")
    assert "counted once: 'Bo.json'" in words_in(teacher.reload().scene)
    assert "Ada" not in str(teacher.lasting) + backup.to_bytes(teacher.session.store.storage).decode()
    teacher.tap("files", "remove/1")
    assert ("Ada" in str(teacher.stored), "Bo" in words_in(teacher.reload().scene)) == (False, True)
    teacher.tap("clear", "clear/sure")
    assert "Bo" not in str(teacher.stored)


def test_hidden_names_are_nowhere_in_the_scene():
    teacher = page_with({"Ada.json": work("Ada"), "Ada (1).json": work("Ada"), "Ada.png": b"", "z": work("Zed", "Ada")})
    teacher.tap("files", "hide")
    teacher.upload("board/open", b"?", "Zed.txt")
    for scene in teacher.scene, teacher.reload().scene:
        assert ("Ada" in str(scene), "Zed" in str(scene), "Pupil 2" in words_in(scene)) == (False, False, True)


def test_a_hand_in_is_known_in_the_wrong_place():
    ada = visit("?game=kings#players")
    ada.upload("game", SAMPLE)
    assert 'A teacher opens it under "For teachers"' in ada.scene["problem"]


def by_heading(teacher):
    teacher.tap("csv")
    return list(csv.DictReader(StringIO(teacher.downloads["class-board.csv"].decode("utf-8-sig"))))


def handed_in(pupil):
    return {"file": json.dumps(hand_in(pupil, "Ada")[1]).encode()}


def test_somebody_who_only_watched_is_said_to_have_and_wins_no_stars():
    ada = Client(kw.Tutorial(COURSE, start="make-room")).open()
    ada.tap("forward", "forward", "go/learn/map")
    assert (ada.controls["go/learn/lesson/make-room"]["detail"], "0 of 6 stars" in words_in(ada.scene)) == (
        "Watched",
        True,
    )
    (row,) = by_heading(page_with(handed_in(ada)))
    assert ada.scene["lead"] == "You have done 1 of 6 lessons, and won 0 stars."
    wanted = {"Lessons done": "1", "Stars": "0", "Move a whole pile": "Only watched", "Result: Make room": "Watched"}
    assert {key: row[key] for key in wanted} == wanted


def test_a_file_that_does_not_tell_watching_from_help_gets_words_for_both():
    teacher = page_with({"a": work("Ada", lessons=[lesson("fill", 1, 3)], shown=[])})
    assert by_heading(teacher)[0]["Fill an empty side"] == "Done with help, or only watched"


def test_wrong_answers_to_a_question_on_no_rule_make_it_a_hard_lesson_though_it_is_done_again(board_of):
    ada = Client(kw.Tutorial(COURSE, start="what-fits")).open()
    ada.tap("choose/1", "choose/2", "choose/0", "go/learn/map", "go/learn/lesson/what-fits", "choose/0")
    teacher, board = page_with(files := handed_in(ada)), board_of(files)
    assert "Hardest lessons What fits? Hard for 1 of the 1 who began it 2 mistakes and 0" in words_in(teacher.scene)
    (row,) = by_heading(teacher)
    assert (row["Result: What fits?"], row["Mistakes: What fits?"], row["Result: Make room"]) == ("3 stars", "2", "")
    assert board.rows()[0]["mistakes"] == {"what-fits": 2}


def test_the_lesson_that_most_pupils_found_hard_comes_first(board_of):
    ada, bo = [lesson("a", 9), lesson("b", 2, 2), lesson("c", 4, 3)], [lesson("a", 1, 3), lesson("b", 1), lesson("c")]
    rows = board_of({"a": work("Ada", lessons=ada), "b": work("Bo", lessons=bo)}).hardest_lessons()
    assert [(it["lesson"], it["began"], it["pupils"], it["unfinished"]) for it in rows] == [
        ("b", 2, 2, 1),
        ("a", 2, 1, 1),
    ]


def test_wrong_answers_in_a_check_that_is_not_finished_count(board_of):
    ada = visit("?game=kings#learn/check")
    rule = ada.question.rule_behind(int(not ada.question.answer)).id
    answer(ada, [0, 0])
    (row,) = board_of(files := handed_in(ada)).rows()
    assert (row[rule], row["checks"], row["unfinished_answered"], row["unfinished_right"]) == ("broken", 0, 2, 0)
    assert "2 answered, 0 right" in words_in(page_with(files).scene)


def test_the_newer_sample_opens_whole(board_of):
    (row,) = board_of({"Bo.json": NEWER}).rows()
    assert (row["move-pile"], row["mistakes"], row["unfinished_answered"]) == ("watched", {"what-fits": 1}, 1)


def test_versions_of_a_course_count_together_and_other_courses_of_its_name_are_told_apart():
    courses = {"Ada": "abcd", "Bo": "abce", "Cy": "awxy"}
    teacher = page_with({name: work(name, lessons=list(map(lesson, ids))) for name, ids in courses.items()})
    assert [row["Pupil"] for row in by_heading(teacher)] == ["Ada", "Bo"]
    assert "Not all of them had “d” and “e”." in words_in(teacher.scene)
    labels = [each["label"] for key, each in teacher.controls.items() if key.startswith("course/")]
    assert sorted(it.partition("4 lessons, ")[2] for it in labels) == ["with “b”): 2 pupils", "with “w”): 1 pupil"]


def test_namesakes_are_dated_and_the_older_comes_first():
    teacher = page_with({"new": work("Cal", "a", time=8 * 86_400), "old": work("Cal", "b", time=86_400)})
    said = words_in(teacher.scene)
    assert ("Cal (1) 2 Jan, 00:00" in said, "Cal (2) 9 Jan, 00:00" in said, "keep them all" in said) == (1, 1, 1)
    assert "Handed in" not in words_in(page_with({"a": work("Ada"), "b": work("Bo")}).scene)


TWO_TURNS = b"""
format = 1
game = "canasta"
[[lesson]]
title = "Aces then kings"
say = "Meld your aces and your kings."
position = { hands = ["AS AH AC 5D 7H KS KH KC", "8C 4C", "8D 4D", "8H 4H"], stock = "6C 6D 6H 6S 7C", phase = "play" }
goal = "meld AS AH AC KS KH KC"
solution = [
    "meld AC AH AS", "discard 5D", "draw", "discard 8C", "draw", "discard 8D", "draw", "discard 8H",
    "draw", "meld KC KH KS",
]
"""


def test_a_shorter_route_shows_only_the_rules_that_it_used(board_of):
    def standings():
        (row,) = board_of(handed_in(ada)).rows()
        return row["meld-size"], row["draw"], row["discard"]

    ada = visit()
    ada.upload("file/open", TWO_TURNS)
    ada.make("meld AC AH AS")
    ada.make("meld KC KH KS")
    assert standings() == ("shown", "not begun", "not begun")
    ada.tap("go/learn/map", "go/learn/lesson/aces-then-kings")
    ada.finish_lesson()
    assert standings() == ("shown", "shown", "shown")


def test_the_sample_with_unused_rules_opens_whole(board_of):
    (row,) = board_of({"Cy.json": (SAMPLES / "hand-in-3.json").read_bytes()}).rows()
    assert (row["stars"], row["meld-size"], row["draw"]) == (3, "shown", "not begun")


@pytest.mark.parametrize(("wait", "standing"), [(0, "helped"), (FRESH_IN_MIND, "shown")])
def test_an_answer_that_was_just_given_away_shows_no_rule(board_of, monkeypatch, wait, standing):
    ada = Client(kw.Tutorial(COURSE, start="allowed")).open()
    right, rule = ada.question.answer, ada.question.rule.id
    ada.tap(f"choose/{int(not right)}", f"choose/{right}", "go/learn/map")
    monkeypatch.setattr(marking, "time", lambda: time.time() + wait)
    ada.tap("go/learn/lesson/allowed", f"choose/{right}")
    assert board_of(handed_in(ada)).rows()[0][rule] == standing


def test_many_files_show_their_progress_and_make_no_more_boards_than_one(monkeypatch):
    def choose(number):
        teacher, made = visit("?game=kings#board"), []
        monkeypatch.setattr("kingswidget.app.classroom.board.Board", lambda inbox: made.append(1) or Board(inbox))
        for left in reversed(range(number)):
            tap = {"at": teacher.scene["at"], "key": "board/open", "file": f"{left}.json"}
            teacher.send(tap | {"chosen": number, "more": left}, work(f"Pupil {left}"))
        return teacher, len(made)

    teacher, boards = choose(4)
    assert [each and (each["done"], each["total"]) for each in teacher.progress] == [(1, 4), (2, 4), (3, 4), None]
    assert (teacher.scene["news"], boards) == ("The board has 4 pupils.", choose(1)[1])
