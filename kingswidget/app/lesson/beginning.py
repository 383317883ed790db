"""The screen for a lesson of each kind."""

from kingswidget.app.lesson.marking import Marking
from kingswidget.app.lesson.number import question_screen
from kingswidget.app.lesson.question import Asking
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.lesson.steps import StepsScreen
from kingswidget.app.lesson.stored import LessonWork
from kingswidget.app.lesson.task import TaskScreen
from kingswidget.app.matches.match import resumed
from kingswidget.app.matches.seating import Seating
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.spec import presets
from kingswidget.teaching import coach
from kingswidget.teaching import words as teaching
from kingswidget.teaching.lesson import Lesson, task_of


def begin(nav: Navigation, setup: Setup, lesson: Lesson, setting: Setting, occasion: str = "") -> Screen:
    """The screen for a lesson, resumed where this tab left it. Tapping a finished lesson starts it again."""
    task, game = task_of(lesson), lesson.start()
    if setup.given.pupil or game.rules.preset not in presets():
        # There is no Share button if its link would lead out of a class, or would need a user's own game.
        setting = setting._replace(tools=())
    kept = setup.draft("lesson", LessonWork, f"{task.key or lesson.id}/{occasion or setup.occasion}")
    if kept.value.finished and nav.tapped:
        kept.value = LessonWork()
    work, marking = kept.value, Marking(setup, lesson, kept.value)
    if task.kind == "question":
        question = coach.question(lesson, game)
        assert question

        def marked(chosen: int) -> None:
            marking.finish() if chosen == question.answer else marking.wrong_answer(question.rule_behind(chosen))

        def gave_up() -> None:
            marking.give_up()
            marking.finish()

        asking = Asking(
            task.title,
            setting.status,
            setting.way_out,
            setting.language,
            marked,
            onward=setting.onward,
            tools=setting.tools,
        )
        return question_screen(question, work.before, asking._replace(gave_up=gave_up))
    match = resumed(game, Seating(setting.names or teaching.names(game.rules.players)), work)
    if task.kind == "watch":
        return StepsScreen(lesson, setting, match, work, marking)
    return TaskScreen(setup, lesson, setting, match, work)
