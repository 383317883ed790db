"""The five questions that close a course, and a result that can be read from across a room."""

from functools import partial

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Block, Box, Button
from kingswidget.app.scenes.build import text
from kingswidget.app.scenes.scene import Page
from kingswidget.app.screens.question import Asking, QuestionScreen
from kingswidget.app.screens.screen import Screen
from kingswidget.app.state.documents import Document
from kingswidget.app.state.drafts import CheckWork, Tries
from kingswidget.app.studies import Studies
from kingswidget.teaching.check import QUESTIONS
from kingswidget.teaching.hand_ins import Checks, Mark
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.versions import mostly_shared

THE_CHECK, LESSONS = "The check", "Lessons"
NUMBER = "Question {number} of {total}"
TITLE = "Your check, try {number}"
SCORE = "{right} of {total}"
ALL_RIGHT = "You are ready for real cards!"
GO_OVER_IT = "Look again at the lessons."
OTHER_QUESTIONS = "Answers to an older set of questions cannot be marked. The rules that you showed still count."
LOOK_AGAIN = "Look again at: {rules}."


def _key(context: Context) -> str:
    return f"check/{context.rules.preset}"


def _course(context: Context) -> tuple[str, list[str]]:
    course = context.course
    return (course.title, [lesson.id for lesson in course]) if course else ("", [])


def _carried(context: Context, work: CheckWork) -> CheckWork:
    """Finished tries outlast a change to a teacher's course. One that is only begun has lost its questions."""
    title, lessons = _course(context)
    if title != work.title or not mostly_shared(lessons, work.lessons):
        return CheckWork()
    work.begin_again(finished=len(work.marks) >= QUESTIONS)
    return work


def kept_check(context: Context) -> Document[CheckWork]:
    chosen = "".join(f"/{task_of(lesson).key}" for lesson in context.course or ())
    about = f"{context.seed or 0}/{context.occasion}{chosen}"
    return context.documents.open(_key(context), CheckWork, about, partial(_carried, context))


def checks_taken(context: Context) -> Checks:
    """One that is only begun is not among the tries."""
    work = kept_check(context).value
    answered = sum(bool(tries.chosen) for tries in work.answers)
    if work.marks and answered >= len(Studies(context).check((context.seed or 0) + work.attempt)):
        return Checks(work.attempt, work.marks if work.attempt == 1 else work.first, work.marks)
    return Checks(max(work.attempt - 1, 0), work.first, work.before, work.marks)


def take_check(context: Context) -> Screen:
    """The first question not yet passed, or else the result.

    A class that shares a link gets the same questions. Each further try gets new ones.
    """
    kept = kept_check(context)
    work = context.rely_on(lambda: kept.value)
    attempt = work.attempt or context.learner.tries + 1
    questions = Studies(context).check((context.seed or 0) + attempt)
    number = sum(tries.passed for tries in work.answers)
    if number >= len(questions):
        return ResultScreen(context, work)
    tries = work.answers[number] if number < len(work.answers) else Tries()

    def marked(chosen: int) -> None:
        work.attempt, work.answers[number:] = attempt, [tries]
        work.title, work.lessons = _course(context)
        rule, right = questions[number].rule_behind(chosen), chosen == questions[number].answer
        work.marks.append(Mark(rule.id if rule else None, right))
        if rule:
            with context.learner.recording() as progress:
                (progress.succeed if right else progress.slip)(rule.id)

    title, way_out = NUMBER.format(number=number + 1, total=len(questions)), context.link("learn/map", LESSONS)
    asking = Asking(title, [THE_CHECK], way_out, marked, partial(context.go, context.path), one_try=True)
    return QuestionScreen(questions[number], tries, asking)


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
        self._work.begin_again(finished=True)
        self._context.go(self._context.path)
