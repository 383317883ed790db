"""A class at its lessons and at its tables, as its teacher and its pupils see it."""

import csv
import re

import pytest

from kingswidget.app.rooms import room
from tests.app.rooms.devices import advance, on_turn
from tests.files import SAMPLES

COURSE = (SAMPLES / "course-1.toml").read_bytes()


def lesson_of(pupil):
    """A bare title such as "All done" would read as a state."""
    return f"The lesson “{pupil.scene['now'][1]['text']}”"


def go_wrong(pupil):
    """In the first lesson, a card on a pile where it does not fit."""
    position = pupil.game.position()
    card = position["hands"][0].split()[0]
    pile = next(name for name in position["piles"] if pupil.game.why_not(f"play {card} {name}"))
    pupil.tap(f"felt/{card}", f"felt/{pile}")


def test_a_class_takes_our_course_or_a_choice_of_lessons(server):
    _, ada = server.school("?game=canasta", ["Ada"])
    ada.send({"went": "#learn/map"})
    assert ada.scene["title"] == "Learn Family Canasta"
    chooser = server.visit("?game=kings#send")
    chooser.tap("only/draw")
    chooser.follow("Start a class").tap("start/0")
    assert server.visit(chooser.link).join("Ben").scene["status"][0] == "Lesson 1 of 1."


def test_a_class_takes_a_teachers_file_or_the_course_in_force(server):
    by_file = server.visit("?game=canasta#teach").follow("Start a class")
    by_file.upload("course/open", b"game = 'kings'\n[[lesson]]\nuse = 'nothing'", "class.toml")
    assert ("nothing" in by_file.words, by_file.scene["news"]) == (True, "")
    by_file.upload("course/open", b"\xef\xbb\xbf" + COURSE.replace(b"\n", b"\r\n"))
    in_force = server.visit()
    in_force.upload("file/open", COURSE)
    in_force.reload("?game=kings#teach").follow("Start a class").tap("start/0")
    for teacher in by_file, in_force:
        assert server.visit(teacher.link).join("Ada").scene["status"][0] == "Lesson 1 of 6."


def test_a_course_too_long_for_a_link_is_found_in_the_browser_or_asked_for(server):
    questions = (
        f'[[lesson]]\ntitle = "Q{n}"\nask = "{hex(7**n)}?"\nchoices = ["a", "b"]\nanswer = "a"\n' for n in range(90)
    )
    teacher = server.visit()
    teacher.upload("file/open", f'title = "Long"\ngame = "kings"\n{"".join(questions)}'.encode())
    teacher.reload("?game=kings#teach").follow("Start a class")
    assert "Long 90 lessons" in teacher.words
    assert "Open its file here" in server.visit(teacher.url).words


def test_the_teacher_sees_who_is_where_who_is_stuck_and_which_rules_are_broken(server):
    teacher, ada, ben, cy = server.school()
    first = lesson_of(ada)
    ada.finish_lesson()
    ada.tap("go/learn/lesson/draw")
    for _ in range(3):
        go_wrong(ben)
    cy.leave()
    now = re.search("Right now (.*) Pupils by", teacher.words.replace("The same deal", " Pupils by"))[1]
    assert now.startswith(f"Ben {first} Stuck: 3 mistakes or hints Ada {lesson_of(ada)} Cy {first} Away")
    assert teacher.scene["lead"] == "3 pupils, and 2 here now. 1 may need help."
    assert all(words in teacher.words for words in ("Ada 1/2 3", "1 of 3 pupils, 3 times"))


def test_a_pupil_who_stays_long_on_a_lesson_is_stuck(server, monkeypatch):
    teacher, _ = server.school(pupils=["Ada"])
    now = room.time.monotonic()
    monkeypatch.setattr(room.time, "monotonic", lambda: now + 250)
    teacher.send({})
    assert "Stuck: 4 minutes on it" in teacher.words


def test_the_csv_has_each_pupil_with_their_name_as_text(server):
    teacher, ada, _ = server.school(pupils=["Ada", "=1+1"])
    ada.finish_lesson()
    teacher.tap("csv")
    rows = list(csv.DictReader(teacher.downloads["class-board.csv"].decode("utf-8-sig").splitlines()))
    assert [(row["Pupil"], row["Lessons done"]) for row in rows] == [("'=1+1", "0"), ("Ada", "1")]


def test_no_name_is_sent_to_the_projector(server):
    teacher, ada, *_ = server.school(pupils=["Adaline", "Benedict"])
    projector = teacher.new_tab("#projector")
    go_wrong(ada)
    teacher.tap("seat")
    server.visit(teacher.link).join("Adaline").tap("claim")
    assert ("Pupil 2" in projector.words, "At table 1 2 pupils" in projector.words) == (True, True)
    assert [frame for frame in projector.frames if re.search("Adaline|Benedict", str(frame))] == []
    projector.tap("answer")
    assert ("Is this Adaline?" in projector.words, "Benedict" in projector.words) == (True, False)
    projector.tap("claim/4/yes")
    assert ("Adaline" in projector.words, "answer" in projector.keys) == (False, False)


@pytest.mark.parametrize("path", ["projector", "people", "board", "watch/3", "table", "teach", "make", "learn/hand-in"])
def test_no_path_shows_a_pupil_another_or_the_teachers_tools(server, path):
    _, ada, ben = server.school(pupils=["Adaline", "Benedict"])
    ada.finish_lesson()
    ben.send({"went": f"#{path}"})
    ben.reload(f"#{path}").reload("#learn/map")
    assert [frame for frame in ben.frames if "Adaline" in str(frame)] == []
    assert [key for key in ben.keys if re.search("print|worksheet|hand-in|backup|share|erase", key)] == []
    assert ben.scene["lead"] == "0 of 2 lessons done."


def test_the_class_keeps_a_pupils_work_and_their_browser_does_not(server):
    at_home = server.visit("?game=kings&mode=learn&only=first-card,draw")
    at_home.finish_lesson()
    teacher, *_ = server.school(pupils=())
    before, ada = at_home.lasting, at_home.load(teacher.link).join("Ada")
    assert ada.scene["status"][0] == "Lesson 1 of 2."
    other_tab = ada.new_tab("#learn/map")
    ada.finish_lesson()
    other_tab.send({})
    server.restart()
    assert (ada.lasting, other_tab.scene["lead"][:6], "Ada 1/2" in teacher.words) == (before, "1 of 2", True)


def test_the_next_pupil_on_a_tablet_starts_afresh_and_the_first_can_come_back(server):
    teacher, tablet = server.school(pupils=["Ada"])
    tablet.finish_lesson()
    tablet.tap("go/learn/map", "go/leave", "leave/sure")
    assert tablet.controls["name"]["value"] == ""
    assert tablet.join("Ben").scene["status"][0] == "Lesson 1 of 2."
    ada = server.visit(teacher.link).join("ada")
    ada.tap("claim")
    teacher.tap("claim/3/yes")
    assert (ada.scene["lead"][:6], "You are Ada." in ada.words) == ("1 of 2", True)


@pytest.mark.parametrize(("number", "sizes"), [(1, [1]), (3, [3]), (5, [3, 2]), (9, [3, 3, 3]), (10, [4, 3, 3])])
def test_one_tap_seats_the_class_with_the_same_deal_if_wished(server, number, sizes):
    teacher, *pupils = server.school("?game=canasta", [f"Pupil {each}" for each in range(number)])
    teacher.tap("same-deal", "seat")
    matches = list({id(each.screen.match): each.screen.match for each in pupils}.values())
    assert [len(match.seating.people) for match in matches] == sizes
    assert {each.scene["title"] for each in pupils} == {"Kings in the Corner"}
    assert len({str(match.game.position()) for match in matches}) == 1
    teacher.tap("end", "end/sure", "same-deal", "seat")
    assert len({str(each.game.position()) for each in pupils}) == len(sizes)


def test_the_teacher_watches_a_table_and_then_sends_the_class_back_to_its_lessons(server):
    teacher, ada, ben, cy = server.school()
    ada.finish_lesson()
    cy.leave()
    teacher.tap("seat")
    assert cy.reload().scene["status"][0] == "Lesson 1 of 2."
    advance([ada, ben])
    on_turn([ada, ben]).tap("felt/4D", "felt/NE", "open/options")
    assert ("download" in ada.keys, "at the tables Kings in the corners 1 pupil, 1 time" in teacher.words) == (
        False,
        True,
    )
    teacher.tap("go/watch/4")
    assert (teacher.hand, teacher.note.startswith("Ada drew a card.")) == ([], True)
    teacher.tap("go/play", "end", "end/sure")
    assert "go/learn/lesson/draw" in ada.keys


@pytest.mark.parametrize("page_closes", [False, True])
def test_work_on_its_way_does_not_bring_an_erased_class_back(server, page_closes):
    teacher, ada = server.school(pupils=["Ada"])
    worker, theirs = server.service.worker, teacher.room

    async def erase_meanwhile(job):
        del worker.run
        if page_closes:
            ada.line.close()
        theirs.erase()
        return await worker.run(job)

    worker.run = erase_meanwhile
    ada.tap("go/learn/map")
    assert server.service.store.count() == 0


def test_removing_a_pupil_or_erasing_the_class_leaves_nothing_behind(server):
    teacher, ada, ben = server.school(pupils=["Adaline", "Benedict"])
    teacher.tap("go/people", "remove/1", "remove/1/sure", "go/play")
    assert ("taken out" in ada.words, "Adaline" in teacher.words) == (True, False)
    ben.finish_lesson()
    teacher.tap("erase", "erase/sure")
    assert "has been closed" in ben.words
    server.service.store.empty_log()
    assert not re.search(b"Adaline|Benedict", b"".join(path.read_bytes() for path in server.folder.iterdir()))


def test_a_class_answers_questions_with_a_number(server):
    teacher = server.visit("?game=kings#teach").follow("Start a class")
    teacher.upload("course/open", (SAMPLES / "course-2.toml").read_bytes())
    ada = server.visit(teacher.link).join("Ada")
    for typed in "1", "2", "3":
        ada.write("number", typed)
        ada.tap("mark")
    assert "Stuck: 3 mistakes or hints" in teacher.words
    ada.write("number", "20%")
    ada.reload().tap("mark")
    assert "Ada 1/4 1" in teacher.words
