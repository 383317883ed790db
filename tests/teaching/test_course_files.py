import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingswidget as kw
from kingswidget.engine.spec import presets
from kingswidget.teaching import course_files
from kingswidget.teaching.course_files import course_from_bytes, course_from_text, course_to_text, entries_of
from kingswidget.teaching.course_lines import read_sections
from kingswidget.teaching.lesson import task_of
from kingswidget.words import ENGLISH, language_named
from tests.files import SAMPLES
from tests.teaching.learners import after

SAMPLE = SAMPLES / "course-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
COURSE = kw.load_course(SAMPLE)
TASK = TEXT.split("[[lesson]]")[2]


def gist(course):
    lessons = [(it.id, it.title, it.stage, it.goal, it.solution, it.teaches, task_of(it).key) for it in course]
    return course.title, course.rules, lessons


def mistakes(text):
    with pytest.raises(ValueError, match=r"[Ll]ine \d") as caught:
        course_from_text(text)
    return str(caught.value).splitlines()


def test_format_1_is_read():
    assert (COURSE.title, COURSE.rules) == ("Kings for class 3", kw.KingsInTheCorner(target=25))
    assert [it.id for it in COURSE] == ["first-card", "two-in-a-row", "what-fits", "make-room", "allowed", "wait"]
    assert [task_of(it).kind for it in COURSE] == ["task", "task", "question", "watch", "question", "task"]
    assert [it.stage for it in COURSE] == ["Lessons"] * 3 + ["Piles"] * 3
    assert all(it.solved(after(it, *it.solution)) for it in COURSE)


def test_the_keys_that_results_are_stored_under_never_change():
    assert [task_of(it).key for it in COURSE] == [
        "first-card",
        "two-in-a-row~21b25f9d",
        "what-fits~q575b3cae",
        "make-room~d25da4a7",
        "allowed~q07283dff",
        "wait~2f529970",
    ]


def test_rewording_keeps_a_lessons_results_and_a_new_goal_does_not():
    reworded = course_from_text(TEXT.replace("Play both", "Get rid of both"))
    other_goal = course_from_text(TEXT.replace('"go out"', '"play 9H"'))
    assert task_of(reworded[1]).key == task_of(COURSE[1]).key != task_of(other_goal[1]).key


VARIANTS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "spaces and empty rows": lambda text: "\n\n" + text.replace("\n", " \t\n\n  ").replace(" = ", "\xa0=  "),
    "capitals": lambda text: re.sub(r"\w+(?= = )|lesson(?=\])", lambda it: it[0].upper(), text),
    "small cards": lambda text: re.sub(r"\b(10|[2-9AJQK])[SHCD]\b", lambda it: it[0].lower(), text),
    "suit signs": lambda text: text.replace("9H", "9♥"),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', "\u201c\\1\u201d", text),
    "single quotes": lambda text: text.replace('"', "'"),
    "no quotes": lambda text: text.replace('"', ""),
    "tables over lines": lambda text: text.replace("], piles", "],  # and then\n piles").replace('y" }', 'y",\n}'),
    "single brackets": lambda text: text.replace("[[lesson]]", "[ Lessons ]"),
    "the game's title": lambda text: text.replace('"kings"', '"Kings in the Corner"'),
    "a heading for the rules": lambda text: text.replace("rules = { target = 25 }", "[rules]\ntarget = 25"),
    "dotted keys": lambda text: text.replace("rules = { target = 25 }", "rules.target = 25"),
    "a lesson by its title": lambda text: text.replace('"first-card"', '"Your first card"'),
    "copied from a chat": lambda text: f"```toml\n{text}```\n",
    "numbers in quotes": lambda text: 'format = "1"\n' + text.replace("seed = 3", 'seed = "3"\nplayers = "2"'),
    "long text": lambda text: text.replace('"Two in a row"', '"""\nTwo in\na row"""'),
    "headings for steps": lambda text: re.sub(
        "steps = .*",
        '[[lesson.steps]]\nmove = "move W N"\nsay = "Now a side is empty."\n[[lesson.steps]]\nmove = "play 2C W"',
        text,
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_is_read_as_people_type_and_save_it(variant):
    typed = VARIANTS[variant](TEXT)
    assert typed != TEXT
    assert gist(course_from_bytes(typed.encode(), "file")) == gist(COURSE)


@pytest.mark.parametrize("title", ['Say "hi" # 1 row', 'Say "hi"'])
@pytest.mark.parametrize("comment", ["", "  # a task"])
def test_quotes_inside_quotes_lose_none_of_the_text(title, comment):
    assert course_from_text(TEXT.replace('"Two in a row"', f'"{title}"{comment}'))[1].title == title


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Say \u201chi\u201d # now"', "Say \u201chi\u201d # now"),
        ('"The "big" one"', 'The "big" one'),
        ("\u201cDon\u2019t stop\u201d  # a note", "Don\u2019t stop"),
        (r'"50\% or \frac{1}{2}"', r"50\% or \frac{1}{2}"),
        ("Card #1 = {best}", "Card #1 = {best}"),
        ('"""One\n[[lesson]] starts one"""', "One\n[[lesson]] starts one"),
        ("2026-01-05", "2026-01-05"),
    ],
)
def test_a_teachers_words_are_kept(typed, meant):
    assert course_from_text(re.sub("(?m)^say = .*", lambda _: f"say = {typed}", TEXT, count=1))[1].goal == meant


WORDS = st.text(min_size=1, max_size=30)


@given(WORDS)
def test_any_words_come_back_from_a_file(words):
    lesson = kw.Lesson(COURSE.rules, title="A" + words, ask="?" + words, choices=["+" + words, "-"], answer="-")
    text = course_to_text(lesson.title, COURSE.rules, entries_of([lesson]))
    again = course_from_text(text)
    assert (again.title, task_of(again[0]).entry) == (lesson.title, task_of(lesson).entry)
    assert tomllib.loads(text)["lesson"] == [read_sections(text)[1].values]


@pytest.mark.parametrize("preset", presets())
def test_each_of_our_lessons_is_one_that_a_teacher_could_write(preset):
    rules = presets()[preset].rules()
    ours = kw.course(rules)
    copies = course_from_text(course_to_text("", rules, [course_files.written_out(it, ENGLISH) for it in ours]))
    assert [(it.title, it.goal, it.solution, it.teaches, it.start().position()) for it in copies] == [
        (it.title, it.goal, it.solution, it.teaches, it.start().position()) for it in ours
    ]


def test_a_course_that_is_written_again_is_the_same_and_needs_no_search(monkeypatch):
    text = course_to_text(COURSE.title, COURSE.rules, entries_of(COURSE))
    monkeypatch.setattr(course_files, "MOST_POSITIONS", 0)
    assert gist(course_from_text(text)) == gist(COURSE)
    assert "it needs a solution" in mistakes(TEXT)[0]


def test_every_mistake_is_listed_with_its_lesson_and_line():
    broken = TEXT.replace('"first-card"', '"frist-card"').replace('"go out"', '"move a pile"')
    broken = broken.replace('"JH"]', '"JH"').replace("play 2C W", "play 2C N").replace("success", "sucess")
    first, *found = mistakes(broken)
    assert first == "It has 5 mistakes."
    assert [line.partition(":")[0] for line in found] == [
        'Lesson 1 ("frist-card"), line 6',
        'Lesson 2 ("Two in a row"), line 12',
        'Lesson 3 ("What fits?"), line 17',
        'Lesson 4 ("Make room"), line 25',
        'Lesson 6 ("Wait for the 9"), line 39',
    ]
    cures = ["Did you mean 'first-card'", "Change the position", "no ] to end it", "Move 2", "Did you mean 'success'"]
    assert [cure in line for cure, line in zip(cures, found, strict=True)] == [True] * 5


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('game = "kings"', "", "Line 1: It does not name its game"),
        ("target = 25", "targte = 25", "Line 3: .*Did you mean 'target'"),
        ("target = 25", "target = 0", "Line 3: target must be"),
        ("[[lesson]]                      # a task", "", "use.*take out 'title'"),
        ("[[lesson]]\nuse", "use", "Line 5: use belongs to a lesson"),
        ('answer = "9H"', 'answer = "9H"\nanswer = "9C"', "line 19: 'answer' is given twice"),
        ('title = "Allowed?"', 'title = "Allowed?"\nid = "wait"', "Lesson 6 .*Lesson 5 has the id 'wait' too"),
        ('goal = "go out"', "goal: go out", "line 12: Cannot read .*equals sign"),
        ('goal = "go out"', 'goal = "go out', "line 12: .*no closing quote"),
        ('goal = "go out"', "goal = " + "[" * 5000, "too many brackets"),
        ('E = "5D"', 'n = "5D"', "give 'n' twice"),
    ],
)
def test_a_mistake_is_named(old, new, cause):
    assert re.search(cause, "\n".join(mistakes(TEXT.replace(old, new, 1))))


def test_two_lessons_may_have_one_title():
    twins = course_from_text(f'game = "kings"\n[[lesson]]{TASK}[[lesson]]{TASK}')
    assert [it.id for it in twins] == ["two-in-a-row", "two-in-a-row-2"]
    assert len({task_of(it).key for it in twins}) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode() + b"#" * 1_000_000, "over 1 MB"),
        (b'game = "kings"\n' + b"[[lesson]]\nbroken\n" * 201, r"\. It has over 200 lessons"),
        (b"format = 3\n" + TEXT.encode(), "newer kingswidget"),
        (TEXT.encode("utf-16"), "encoding UTF-8"),
        (b'game = "kings"\ntarget = 25\n', "It holds house rules"),
        (b'title = "Mine"\ngame = "kings"\n', "no lessons"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_course_is_refused_whole(data, cause):
    with pytest.raises(ValueError, match=cause):
        course_from_bytes(data, "file")


def test_a_course_is_not_taken_for_house_rules():
    with pytest.raises(ValueError, match="It is a course"):
        kw.load_rules(SAMPLE)


PIECES = [
    '"',
    "'",
    "[",
    "]",
    "{",
    "}",
    "=",
    ",",
    "\n",
    "#",
    ".",
    '"""',
    "9" * 5000,
    "true",
    "\u201c",
    "[lesson.x]\n",
    "",
]


@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.sampled_from(PIECES))
def test_any_slip_gives_a_course_or_a_message(at, length, piece):
    try:
        said = repr(course_from_text(TEXT[:at] + piece + TEXT[at + length :]))
    except kw.engine.errors.InputError as error:
        said = str(error)
    assert 0 < len(said) < 5000


def test_a_goal_that_only_the_draw_spoils_says_so():
    (said,) = mistakes(f'game = "kings"\n[[lesson]]{TASK}'.replace(', phase = "play"', ""))
    assert 'after that draw no moves reach the goal. To start after the draw, add phase = "play"' in said


def test_mistakes_in_one_lesson_that_do_not_wait_on_each_other_are_all_listed():
    spoilt = TASK.replace('"4C 5C"', '"9H 5C"').replace('"10S"', '"1OS"').replace("go out", "win")
    _, *found = mistakes(f'game = "kings"\n[[lesson]]\nid = "a"{TASK}[[lesson]]\nid = "a"\nteaches = "x"{spoilt}')
    causes = ["the id 'a' too", "no rule called 'x'", "no card called '1OS'", "names 9H 2 times", "no goal called"]
    assert [cause in line for cause, line in zip(causes, found, strict=True)] == [True] * 5


@pytest.mark.parametrize(
    ("typed", "cure"),
    [("A king in the corners", "Did you mean 'A king in the corner'?"), ("zzz", '"Lessons" on the page.')],
)
def test_a_lesson_that_is_not_ours_gets_a_near_title_and_no_list(typed, cure):
    assert mistakes(TEXT.replace("first-card", typed))[0].endswith(cure)


def test_true_and_false_are_read_in_any_language_and_filed_as_ever():
    asks = 'game = "kings"\n[[lesson]]\ntitle = "Fits"\nask = "Is the [9H] red?"\nchoices = {}\nanswer = {}\n'
    course, typed = (
        course_from_text(asks.format(*it)) for it in [("[true, false]", "true"), ('["Yes", "No"]', '"Yes"')]
    )
    again = course_from_text(course_to_text("", course.rules, entries_of(course)))
    assert task_of(course[0]).key == task_of(again[0]).key == task_of(typed[0]).key

    def in_spanish(lesson):
        asked = task_of(lesson).plan.before(lesson.start())
        return [language_named("es").say(it) for it in (asked.prompt, asked.choices[0].text)]

    assert in_spanish(again[0]) == ["Is the 9 de corazones red?", "Sí"]
    assert in_spanish(typed[0]) == ["Is the 9 de corazones red?", "Yes"]


def test_a_lesson_of_ours_is_found_by_its_title_in_any_language():
    (lesson,) = course_from_text('game = "kings"\n[[lesson]]\nuse = "Tu primera carta"')
    assert lesson.id == "first-card"


def test_our_stages_stay_our_words_through_a_file():
    ours = kw.course(COURSE.rules)
    again = course_from_text(course_to_text("", COURSE.rules, entries_of(ours)))
    assert [task_of(it).stage for it in again] == [task_of(it).stage for it in ours]
