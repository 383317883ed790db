"""A course on its way from a teacher to a pupil: as a file, in a link, or served with the page."""

import base64
import random
import zlib

import pytest

import kingswidget as kw
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell import packed
from kingswidget.app.shell.link import course_link, read_link
from kingswidget.teaching import proof
from tests.app.client import SITE, Client, visit, words_in
from tests.files import SAMPLES

FILE = (SAMPLES / "course-1.toml").read_bytes()
PACKED = packed.pack(kw.load_course(SAMPLES / "course-1.toml"))
LINK = course_link(PACKED)
OWN_RULES = {"rules/kings": 'game = "kings"\ntarget = 70\n'}
FIRST, SECOND, TITLE = "Your first card", "Two in a row", "Kings for class 3"


def by_file(address="", stored=(), data=FILE):
    ada = visit(address, stored)
    ada.upload("course/open" if "course/open" in ada.keys else "file/open", data, "class.toml")
    return ada


def lessons_of(ada):
    return [lesson.id for lesson in ada.session.setup.course or ()]


def link_on(ada):
    link = ada.share()
    ada.tap("close")
    return link.removeprefix(SITE)


def long_course():
    chance = random.Random(1)
    asked = "[[lesson]]\ntitle = Q{0}\nask = Is it {1}?\nchoices = [Yes, No]\nanswer = Yes\n"
    return "game = kings\n" + "".join(asked.format(number, chance.getrandbits(400)) for number in range(40))


@pytest.mark.parametrize("arrive", [by_file, lambda: by_file("?game=canasta#learn/map"), lambda: visit(LINK)])
def test_a_course_opens_at_its_first_lesson_not_done_and_stays(arrive):
    ada = arrive()
    assert ada.screen.lesson.title == FIRST
    ada.finish_lesson()
    ada.tap("go/learn/lesson/two-in-a-row", "go/learn/map")
    assert ada.scene["title"] == TITLE
    ada.back()
    assert ada.screen.lesson.title == ada.reload().screen.lesson.title == SECOND
    assert ada.new_tab(ada.scene["address"]).screen.lesson.title == SECOND
    assert visit("?game=kings&mode=learn", ada.lasting).screen.lesson.title == SECOND
    assert visit(LINK, ada.lasting).screen.lesson.title == by_file("", ada.lasting).screen.lesson.title == SECOND
    next_week = visit("", ada.lasting)
    next_week.tap("game/kings", "go/learn")
    assert (next_week.screen.lesson.title, next_week.game.rules.target) == (SECOND, 25)


def test_a_kept_course_needs_no_search_and_a_tap_neither_proves_nor_sends_it(monkeypatch):
    lasting = by_file().lasting
    packed.unpack.cache_clear()
    monkeypatch.setattr(proof, "route_to", None)
    ada = visit("?game=kings#learn/map", lasting)
    monkeypatch.setattr("kingswidget.app.shell.courses.unpack", None)
    ada.browser.slow_post, other = True, Client(AppSession(), ada.browser)
    ada.tap("go/learn/lesson/what-fits", "choose/0")
    assert {write["key"] for tab, write in ada.browser.post if tab is other} == {"results/kings", "progress/kings"}
    assert ada.scene["address"] == "?game=kings&mode=learn#learn/lesson/what-fits"


@pytest.mark.parametrize("arrive", [lambda: by_file("", OWN_RULES), lambda: visit(LINK, OWN_RULES)])
def test_its_rules_are_played_by_with_no_question_and_the_browsers_own_come_back(arrive):
    ada = arrive()
    plain = ada.new_tab("?game=kings&mode=learn")
    for tab, target in (ada.new_tab(ada.scene["address"]), 25), (plain, 70), (ada.reload(), 25):
        assert tab.game.rules.target == 25
        tab.tap("go/learn/map", "go/menu", "go/play")
        assert tab.game.rules.target == target
    ada.reload("?game=kings#learn/map").tap("course/own")
    assert (ada.scene["title"], ada.session.setup.rules.target) == ("Learn Kings in the Corner", 70)
    assert not lessons_of(ada.reload()) + lessons_of(ada.new_tab("?game=kings"))
    ada.tap("course/kept")
    assert (ada.scene["title"], ada.session.setup.rules.target) == (TITLE, 25)
    assert ada.lasting["rules/kings"] == OWN_RULES["rules/kings"]


def test_a_pupil_may_play_by_their_own_rules_while_the_lessons_keep_the_courses():
    ada = visit(LINK, OWN_RULES)
    ada.tap("go/learn/map", "go/menu", "rules/leave")
    setup = ada.reload().session.setup
    assert (setup.rules.target, setup.course.rules.target) == (70, 25)


def test_a_link_for_other_house_rules_leaves_a_course_in_force():
    ada = visit("?game=kings&rules=target:40#learn/map", by_file().lasting)
    assert (len(lessons_of(ada)), ada.session.setup.rules.target) == (6, 40)


def test_with_storage_off_a_short_course_stays_in_the_address():
    ada = Client(AppSession())
    ada.send({"opened": LINK, "stored": None})
    assert lessons_of(visit(ada.scene["address"])) == [lesson.id for lesson in PACKED.course]


def test_an_address_copied_to_another_browser_says_that_the_course_is_missing():
    ben = visit(by_file().scene["address"])
    assert ("does not have" in ben.scene["problem"], "course/open" in ben.keys) == (True, True)


def test_a_damaged_stored_course_is_said_to_be_so():
    assert "cannot be read" in words_in(visit("?game=kings#learn/map", {"course/kings": "game ="}).scene)


def test_each_mistake_has_a_line_and_the_course_in_force_stays():
    ada = by_file()
    ada.tap("go/learn/map")
    ada.upload("course/open", FILE.replace(b"go out", b"win").replace(b'answer = "9H"', b"answer = 2D"), "bad.toml")
    said = [words_in(each) for each in ada.scene["sheet"]["items"]]
    assert [line.partition(":")[0] for line in said[1:]] == [
        'Lesson 2 ("Two in a row"), line 12',
        'Lesson 3 ("What fits?"), line 18',
    ]
    ada.tap("close")
    assert (ada.scene["sheet"], ada.scene["problem"], ada.scene["title"]) == (None, "", TITLE)


def test_a_backup_brings_the_course_to_another_browser():
    ada, ben = by_file(), visit()
    ada.tap("go/learn/map", "backup/download")
    ben.upload("file/open", ada.downloads["kingswidget-backup.json"])
    ben.tap("game/kings", "go/learn")
    assert (lessons_of(ben), ben.game.rules.target) == (lessons_of(ada), 25)


def test_a_released_link_and_a_released_browser_keep_their_course():
    link = (SAMPLES / "course-link-1.txt").read_text().strip()
    stored = {"course/kings": (SAMPLES / "browser-course-1.toml").read_text()}
    expected = ["first-card", "two-in-a-row", "what-fits", "make-room", "allowed", "wait"]
    assert lessons_of(visit(link)) == lessons_of(visit("?game=kings", stored)) == expected


@pytest.mark.parametrize("passed_on", [LINK.upper(), f"{LINK}).", f"{LINK[:70]}%0D%0A{LINK[70:]}", f"{LINK}&token=Ab"])
def test_a_link_survives_being_passed_on(passed_on):
    assert read_link(passed_on).course.text == PACKED.text


def test_a_link_cut_anywhere_says_so():
    for length in range(len("?course="), len(LINK)):
        with pytest.raises(ValueError, match="cut short"):
            read_link(LINK[:length])


def test_a_link_that_would_expand_past_the_limit_is_refused():
    letters = base64.b32encode(zlib.compress(b" " * 1_100_000, 9)).decode().rstrip("=")
    assert "over 1 MB" in visit(f"?course={letters}").scene["problem"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?only=first-card", "no game"),
        ("?game=kings&only=first-crad", "no lesson called 'first-crad'"),
        (f"{LINK}&game=canasta", "is for kings"),
        (f"{LINK}&only=wait", "Keep one"),
    ],
)
def test_a_mistake_in_a_link_is_named(query, cause):
    assert cause in visit(query).scene["problem"]


def test_the_teachers_page_gives_a_courses_link_and_file():
    teacher = by_file()
    teacher.tap("go/learn/map", "go/menu", "go/teach", "course/download")
    assert (link_on(teacher), teacher.downloads) == (LINK, {"kings-for-class-3.toml": PACKED.text.encode()})
    teacher.upload("course/open", long_course().encode())
    assert "too long for a link" in words_in(teacher.reload("?game=kings#teach").scene)


def test_chosen_lessons_and_a_seed_travel_in_a_link_and_stay_in_the_address():
    teacher, (one, _, two, *_) = visit(), [lesson.id for lesson in kw.course(kw.KingsInTheCorner())]
    teacher.tap("go/teach", "go/send", f"only/{two}", f"only/{one}")
    teacher.write("seed", "x")
    assert "whole number" in words_in(teacher.scene)
    teacher.write("seed", "0")
    link = link_on(teacher.reload())
    assert link == f"?game=kings&mode=learn&seed=0&only={one},{two}"
    ada = visit(link, by_file().lasting)
    ada.tap("go/learn/map")
    assert (ada.scene["address"], lessons_of(ada.reload())) == (f"{link}#learn/map", [one, two])
    ada.tap("course/own")
    assert not lessons_of(ada.reload())
    ada.tap("course/chosen")
    assert lessons_of(ada) == [one, two]


def test_a_link_to_all_the_lessons_gives_them_to_a_pupil_who_has_a_course():
    ada = visit(link_on(visit("?game=kings#send")), by_file().lasting)
    assert (lessons_of(ada), ada.session.setup.rules) == ([], kw.KingsInTheCorner())


def test_a_served_course_replaces_last_weeks_but_not_one_that_the_pupil_has_since_opened():
    def served(address, stored):
        return Client(AppSession(f"?game=kings&mode=learn&course-id={PACKED.id}", PACKED)).open(address, stored)

    other = by_file(data=long_course().encode())
    assert served("", other.lasting).screen.lesson.title == FIRST
    assert served(other.scene["address"], other.lasting).scene["title"] == "Q0"
