"""The five questions that close a course, and a result that can be read from across a room."""

from dataclasses import replace

from kingswidget.app.learn.older_check import only_check_in
from kingswidget.app.learn.stored import CHECKS, CheckWork, CheckWorks
from kingswidget.app.learn.studies import Studies
from kingswidget.app.lesson import Asking, Tries, learner_in, question_screen
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.rules import title_of
from kingswidget.teaching.check import QUESTIONS
from kingswidget.teaching.hand_ins import Checks, Mark
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.versions import CourseName
from kingswidget.ui import labels
from kingswidget.ui.labels import LESSONS, THE_CHECK
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import joined, msg

NUMBER = msg("Question {number} of {total}")
TITLE = msg("Your check, try {number}")
SCORE = msg("{right} of {total}")
ALL_RIGHT = msg("You are ready for real cards!")
GO_OVER_IT = msg("Look again at the lessons.")
OTHER_QUESTIONS = msg("Answers to an older set of questions cannot be marked. The rules that you showed still count.")
GO_TO_LESSON = msg("Lesson: {title}")
LOOK_AGAIN = msg("Look again at: {rules}.")


def _course_name(setup: Setup) -> CourseName:
    course = setup.course
    return CourseName(course.id, course.title, [lesson.id for lesson in course]) if course else CourseName()


def _keys(setup: Setup) -> list[str]:
    return [task_of(lesson).key for lesson in setup.course or ()]


def _works(setup: Setup) -> CheckWorks:
    return setup.open(CHECKS).value


def _answered(work: CheckWork) -> int:
    return sum(bool(tries.chosen) for tries in work.answers)


def _kept(setup: Setup) -> CheckWork:
    """The stored check for the course in force, even if the link, the seed or the house rules have since changed."""
    name, course = _course_name(setup), setup.course
    work = _works(setup).find(name) or CheckWorks(only_check_in(setup.store.storage, setup.rules.preset)).find(name)
    if not work:
        return CheckWork()
    same = work.keys == _keys(setup) if work.keys else work.lessons == name.lessons
    if course and not (same and work.rules == course.rules):
        # The teacher has changed the course, so the old questions are gone. Keep a finished try, and drop any other.
        finished = _answered(work) >= QUESTIONS
        answers = [replace(tries, passed=True) for tries in work.answers if finished]
        return replace(work, answers=answers, marks=work.marks if finished else [])
    return work


def _keep(setup: Setup, work: CheckWork) -> None:
    kept, name = _works(setup), _course_name(setup)
    before = kept.find(name)
    kept.works = [*(each for each in kept.works if each is not before), work]
    work.course, work.title, work.lessons = name.id, name.title, list(name.lessons)


def checks_taken(setup: Setup) -> Checks:
    """The marks of the learner's checks. An unfinished check is reported apart, and does not count as a try."""
    work = _kept(setup)
    if work.marks and _answered(work) >= QUESTIONS:
        return Checks(work.attempt, work.marks if work.attempt == 1 else work.first, work.marks)
    return Checks(max(work.attempt - 1, 0), work.first, work.before, work.marks)


def take_check(nav: Navigation, platform: Platform, setup: Setup) -> Screen:
    """The first question not yet passed, or else the result.

    A class that shares a link gets the same questions. Each further try gets new ones.
    """
    nav.rely_on(lambda: _works(setup).find(_course_name(setup)))
    work, studies = _kept(setup), Studies(setup)
    number, attempt = sum(tries.passed for tries in work.answers), work.attempt or learner_in(setup).tries + 1
    if number >= QUESTIONS:
        return ResultScreen(nav, setup, work)
    # A try keeps the seed and the rules that it began with.
    seed, rules = (work.seed, work.rules) if work.answers else (setup.seed or 0, studies.rules)
    questions = studies.check(seed + attempt, rules)
    tries = work.answers[number] if number < len(work.answers) else Tries()

    def keep() -> None:
        work.attempt, work.answers[number:] = attempt, [tries]
        work.seed, work.rules, work.keys = seed, rules, _keys(setup)
        _keep(setup, work)

    def marked(chosen: int) -> None:
        rule, right = questions[number].rule_behind(chosen), chosen == questions[number].answer
        work.marks.append(Mark(rule.id if rule else None, right))
        keep()
        if rule:
            with learner_in(setup).recording() as progress:
                (progress.succeed if right else progress.slip)(rule.id)

    def go_on() -> None:
        _keep(setup, work)
        nav.go(nav.path)

    title, way_out = NUMBER(number=number + 1, total=len(questions)), nav.link("learn/map", LESSONS)
    asking = Asking(title, [THE_CHECK], way_out, platform.language, marked, go_on, one_try=True, typed=keep)
    return question_screen(questions[number], tries, asking)


def hand_in_button(nav: Navigation, setup: Setup, style: str = "") -> list[Button]:
    """The button that saves a file for a teacher. A pupil in a live class has none, since the teacher sees the work."""
    return [] if setup.given.pupil else [nav.link("learn/hand-in", labels.HAND_IN, style)]


class ResultScreen(Screen):
    def __init__(self, nav: Navigation, setup: Setup, work: CheckWork) -> None:
        self._nav, self._setup, self._work = nav, setup, work

    def scene(self) -> Page:
        nav, setup, marks = self._nav, self._setup, self._work.marks
        again = Button("again", labels.TRY_NEW_QUESTIONS, self._again)
        actions = Box("actions", [nav.link("learn/map", LESSONS), again, *hand_in_button(nav, setup)])
        title = TITLE(number=self._work.attempt)
        # An older release stored answers without their marks, and its questions cannot be made again.
        unmarked = [text(OTHER_QUESTIONS)] if len(marks) < len(self._work.answers) else []
        if not marks:
            return Page(title, "", [Box("paper result", [*unmarked, actions])])
        studies = Studies(setup)
        titles = {rule.id: title_of(rule) for rule in studies.rules.rulebook()}
        broken = list(dict.fromkeys(it.rule for it in marks if not it.right and it.rule in titles))
        missed = joined("; ", (titles[rule] for rule in broken))
        lessons = dict.fromkeys(filter(None, map(studies.lesson_on, broken)))
        again_links = [nav.link(f"learn/lesson/{it.id}", GO_TO_LESSON(title=task_of(it).title)) for it in lessons]
        right = sum(mark.right for mark in marks)
        score = SCORE(right=right, total=len(marks))
        advice = ALL_RIGHT if right == len(marks) else LOOK_AGAIN(rules=missed) if missed else GO_OVER_IT
        result: list[Block] = [
            text(score, "huge"),
            Box("lamps", [text("✓", "lamp right") if mark.right else text("✕", "lamp") for mark in marks]),
            text(advice, "lead"),
            *([Box("actions", again_links)] if again_links else []),
            *unmarked,
            actions,
        ]
        return Page(title, "", [Box("paper result", result)], announce=score)

    def _again(self) -> None:
        self._work.begin_again()
        _keep(self._setup, self._work)
        self._nav.go(self._nav.path)
