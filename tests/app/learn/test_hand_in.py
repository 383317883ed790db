"""A pupil hands in."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.store import backup
from kingswidget.teaching.hand_ins import hand_in_from_bytes
from tests.app.client import Client, visit, words_in
from tests.files import SAMPLES

COURSE = kw.load_course(SAMPLES / "course-1.toml")


def hand_in(pupil, name=None):
    """The file's name, and what it holds."""
    if "hand-in" not in pupil.keys:
        pupil.tap(*(key for key in ["go/learn/map"] if "go/learn/hand-in" not in pupil.keys), "go/learn/hand-in")
    if name is not None:
        pupil.write("name", name)
    pupil.downloads.clear()
    pupil.tap("hand-in")
    ((file, data),) = pupil.downloads.items()
    return file, json.loads(data)


def answer(pupil, rights):
    for right in rights:
        pupil.tap(f"choose/{pupil.question.answer if right else int(not pupil.question.answer)}", "next")


def test_the_file_has_the_rows_of_the_tutorial_and_reads_back():
    ada = Client(kw.Tutorial(COURSE, start="two-in-a-row")).open()
    ada.tap("felt/8C", "felt/N")
    ada.finish_lesson()
    file, saved = hand_in(ada, "  Ada   L ")
    ours, *own = ada.widget.results
    assert (saved["name"], saved["title"], ours["title"]) == ("Ada L", COURSE.title, COURSE[0].title)
    assert saved["lessons"] == [ours | {"title": ""}, *own]
    work = hand_in_from_bytes(ada.downloads[file], file)
    assert (work.rules, work.to_bytes()) == (COURSE.rules, ada.downloads[file])
    assert file in words_in(ada.scene)


def test_the_last_lesson_of_a_teachers_course_offers_it():
    ada = Client(kw.Tutorial([COURSE[1]])).open()
    ada.finish_lesson()
    ada.tap("go/learn/hand-in")
    assert hand_in(ada, "Ada")[1]["lessons"][0]["stars"] == 3


def test_the_first_check_and_the_latest_finished_one_are_marked_by_rule():
    def marks():
        check = hand_in(ada, "Ada")[1]["check"]
        ada.reload("?game=kings#learn/check")
        return check["tries"], *([int(mark["right"]) for mark in check[key]] for key in ("first", "latest"))

    ada = visit("?game=kings#learn/check")
    answer(ada, [1, 0])
    assert marks() == (0, [], [])
    answer(ada, [0, 1, 1])
    assert "go/learn/hand-in" in ada.keys
    assert marks() == (1, [1, 0, 0, 1, 1], [1, 0, 0, 1, 1])
    ada.tap("again")
    answer(ada, [1, 1, 1, 1, 0])
    assert marks() == (2, [1, 0, 0, 1, 1], [1, 1, 1, 1, 0])
    ada.tap("again")
    rule = ada.question.rule.id
    answer(ada, [1])
    assert marks() == (2, [1, 0, 0, 1, 1], [1, 1, 1, 1, 0])
    answer(ada, [1, 1, 1, 1])
    assert hand_in(ada)[1]["check"]["latest"][0] == {"rule": rule, "right": True}


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("../a\\b:c", "a-b-c"),
        ("李 明", "李-明"),
        ("प्रिया", "प्रिया"),
        ("Zoe\u0308", "Zoë"),
        ("🙂", "pupil"),
        (".x\u200d", "x"),
    ],
)
def test_the_files_name_is_safe(name, start):
    file, saved = hand_in(visit("?game=kings#learn/hand-in"), name)
    assert (file, saved["name"]) == (f"{start}-results-{saved['code'][:4]}.json", name)


@pytest.mark.parametrize(("name", "words"), [(" ", "Type your name"), ("A" * 41, "up to 40"), ("A\0", "plain text")])
def test_it_needs_a_name(name, words):
    ada = visit("?game=kings#learn/hand-in")
    ada.write("name", name)
    ada.tap("hand-in")
    assert (ada.downloads, words in words_in(ada.scene)) == ({}, True)


@pytest.mark.parametrize("way", [[], ["go/learn/map"]])
def test_the_name_is_kept_out_of_the_link_and_the_next_pupil_starts_afresh(way):
    tablet = visit("?game=kings&mode=learn")
    tablet.finish_lesson()
    first = hand_in(tablet, "Ada")[1]
    assert (tablet.reload().controls["name"]["value"], "Ada" in tablet.scene["address"]) == ("Ada", False)
    assert hand_in(tablet)[1]["code"] == first["code"]
    tablet.write("name", "Bo")
    assert "handed in by Ada." in words_in(tablet.scene)
    tablet.tap(*way, "erase", "erase/sure")
    assert not any(name in text for text in tablet.stored.values() for name in ("Ada", "Bo"))
    second = hand_in(tablet, "Ada")[1]
    assert (second["code"] == first["code"], first["lessons"][0]["stars"], second["lessons"][0]["stars"]) == (0, 3, 0)


def test_a_backup_brings_results_and_the_name_and_adds_nothing_twice():
    data = (SAMPLES / "backup-1-results.json").read_bytes()
    ada = visit("?game=kings#learn/lesson/first-card")
    ada.finish_lesson()
    ada.tap("go/learn/map")
    for news in "lessons in Kings", "nothing new":
        ada.upload("backup/open", data)
        assert (news in ada.scene["news"], ada.scene["problem"]) == (True, "")
    saved = hand_in(ada)[1]
    row, second = (next(it for it in saved["lessons"] if it["lesson"] == id) for id in ("first-card", "other-colour"))
    assert (saved["name"], row["tries"], row["stars"], second["stars"]) == ("Ada", 2, 3, 3)
    assert ([mark["right"] for mark in saved["check"]["first"]].count(True), saved["check"]["tries"]) == (3, 1)


def test_damaged_results_in_a_backup_cost_nothing():
    ada = visit("?game=kings&mode=learn")
    ada.finish_lesson()
    ada.tap("go/learn/map")
    before = ada.lasting
    ada.upload("backup/open", json.dumps({"kind": backup.KIND, "format": 1, "items": {"results/kings": "["}}).encode())
    assert (ada.lasting, ada.scene["problem"]) == (before, "1 thing in it could not be read.")


def test_a_course_opened_on_the_page_is_handed_in_and_reaches_the_board():
    ada = visit()
    ada.upload("file/open", (SAMPLES / "course-1.toml").read_bytes())
    ada.reload(ada.scene["address"].partition("#")[0] + "#learn/lesson/two-in-a-row").finish_lesson()
    hand_in(ada, "Ada")
    file, saved = hand_in(ada.reload())
    assert (saved["title"], saved["by_a_teacher"], saved["rules"]["target"]) == (COURSE.title, True, 25)
    teacher = visit("#board")
    teacher.upload("board/open", ada.downloads[file], file)
    assert "Ada 1/6 3 shown" in words_in(teacher.scene)


@pytest.mark.parametrize(("title", "kept"), [(COURSE.title, 1), ("Another course", 0)])
def test_a_finished_check_outlasts_a_change_to_its_course(title, kept):
    def take(text):
        ada.reload("")
        ada.upload("file/open", text.encode())
        ada.tap("go/learn/map", "go/learn/check")

    ada, text = visit(), (SAMPLES / "course-1.toml").read_text("utf-8")
    take(text)
    answer(ada, [1, 1, 0, 1, 1])
    before = hand_in(ada, "Ada")[1]["check"]
    take(text.replace(COURSE.title, title) + '\n[[lesson]]\nuse = "low-ace"\n')
    after = hand_in(ada)[1]["check"]
    assert (after["tries"], after["first"], after["latest"]) == (kept, before["first"] * kept, before["latest"] * kept)
    ada.tap("go/learn/map", "go/learn/check", *["again"] * kept)
    answer(ada, [1] * 5)
    assert ada.scene["title"] == f"Your check, try {kept + 1}"
