"""The five questions that close a course, and a result that can be read from across a room."""

from dataclasses import replace

from kingswidget.app.learn.older_check import only_check_in
from kingswidget.app.learn.studies import Studies
from kingswidget.app.lesson.question import Asking, QuestionScreen
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.drafts import CheckWork, CheckWorks, Tries, checks_key
from kingswidget.teaching.check import QUESTIONS
from kingswidget.teaching.hand_ins import Checks, Mark
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.versions import CourseName
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page

THE_CHECK, LESSONS = "The check", "Lessons"
NUMBER = "Question {number} of {total}"
TITLE = "Your check, try {number}"
SCORE = "{right} of {total}"
ALL_RIGHT = "You are ready for real cards!"
GO_OVER_IT = "Look again at the lessons."
OTHER_QUESTIONS = "Answers to an older set of questions cannot be marked. The rules that you showed still count."
LOOK_AGAIN = "Look again at: {rules}."


def _course_name(context: Context) -> CourseName:
    course = context.course
    return CourseName(course.id, course.title, [lesson.id for lesson in course]) if course else CourseName()


def _keys(context: Context) -> list[str]:
    return [task_of(lesson).key for lesson in context.course or ()]


def _works(context: Context) -> CheckWorks:
    return context.documents.open(checks_key(context.rules.preset), CheckWorks).value


def _answered(work: CheckWork) -> int:
    return sum(bool(tries.chosen) for tries in work.answers)


def _kept(context: Context) -> CheckWork:
    """For the course in force, whatever the link, the seed and the house rules have become since."""
    name, course = _course_name(context), context.course
    work = _works(context).find(name) or CheckWorks(only_check_in(context.storage, context.rules.preset)).find(name)
    if not work:
        return CheckWork()
    same = work.keys == _keys(context) if work.keys else work.lessons == name.lessons
    if course and not (same and work.rules == course.rules):
        # The teacher has changed the course, so a try that is only begun has lost its questions.
        finished = _answered(work) >= QUESTIONS
        answers = [replace(tries, passed=True) for tries in work.answers if finished]
        return replace(work, answers=answers, marks=work.marks if finished else [])
    return work


def _keep(context: Context, work: CheckWork) -> None:
    kept, name = _works(context), _course_name(context)
    before = kept.find(name)
    kept.works = [*(each for each in kept.works if each is not before), work]
    work.course, work.title, work.lessons = name.id, name.title, list(name.lessons)


def checks_taken(context: Context) -> Checks:
    """One that is only begun is not among the tries."""
    work = _kept(context)
    if work.marks and _answered(work) >= QUESTIONS:
        return Checks(work.attempt, work.marks if work.attempt == 1 else work.first, work.marks)
    return Checks(max(work.attempt - 1, 0), work.first, work.before, work.marks)


def take_check(context: Context) -> Screen:
    """The first question not yet passed, or else the result.

    A class that shares a link gets the same questions. Each further try gets new ones.
    """
    context.rely_on(lambda: _works(context).find(_course_name(context)))
    work, studies = _kept(context), Studies(context)
    number, attempt = sum(tries.passed for tries in work.answers), work.attempt or context.learner.tries + 1
    if number >= QUESTIONS:
        return ResultScreen(context, work)
    # A try keeps the seed and the rules that it began with.
    seed, rules = (work.seed, work.rules) if work.answers else (context.seed or 0, studies.rules)
    questions = studies.check(seed + attempt, rules)
    tries = work.answers[number] if number < len(work.answers) else Tries()

    def marked(chosen: int) -> None:
        work.attempt, work.answers[number:] = attempt, [tries]
        work.seed, work.rules, work.keys = seed, rules, _keys(context)
        rule, right = questions[number].rule_behind(chosen), chosen == questions[number].answer
        work.marks.append(Mark(rule.id if rule else None, right))
        _keep(context, work)
        if rule:
            with context.learner.recording() as progress:
                (progress.succeed if right else progress.slip)(rule.id)

    def go_on() -> None:
        _keep(context, work)
        context.go(context.path)

    title, way_out = NUMBER.format(number=number + 1, total=len(questions)), context.link("learn/map", LESSONS)
    return QuestionScreen(questions[number], tries, Asking(title, [THE_CHECK], way_out, marked, go_on, one_try=True))


class ResultScreen(Screen):
    def __init__(self, context: Context, work: CheckWork) -> None:
        self._context, self._work = context, work

    def scene(self) -> Page:
        context, marks = self._context, self._work.marks
        again = Button("again", labels.TRY_NEW_QUESTIONS, self._again)
        actions = Box("actions", [context.link("learn/map", LESSONS), again, *context.hand_in()])
        title = TITLE.format(number=self._work.attempt)
        # Answers were once stored without their marks, and their questions are gone.
        unmarked = [text(OTHER_QUESTIONS)] if len(marks) < len(self._work.answers) else []
        if not marks:
            return Page(title, "", [Box("paper result", [*unmarked, actions])])
        titles = {rule.id: rule.title for rule in Studies(context).rules.rulebook()}
        missed = "; ".join(dict.fromkeys(titles[it.rule] for it in marks if not it.right and it.rule in titles))
        right = sum(mark.right for mark in marks)
        score = SCORE.format(right=right, total=len(marks))
        advice = ALL_RIGHT if right == len(marks) else LOOK_AGAIN.format(rules=missed) if missed else GO_OVER_IT
        result: list[Block] = [
            text(score, "huge"),
            Box("lamps", [text("✓", "lamp right") if mark.right else text("✕", "lamp") for mark in marks]),
            text(advice, "lead"),
            *unmarked,
            actions,
        ]
        return Page(title, "", [Box("paper result", result)], announce=score)

    def _again(self) -> None:
        self._work.begin_again()
        _keep(self._context, self._work)
        self._context.go(self._context.path)
