"""The button that prints lessons as a worksheet, and for a teacher their key too."""

from functools import partial

from kingswidget.app.learn.studies import Studies
from kingswidget.app.shell.context import Context
from kingswidget.engine.words import count
from kingswidget.teaching.courses import Course
from kingswidget.ui import labels
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.ui.scenes.blocks import Box, Button, Sheet

PRINT = "Print a worksheet"
OURS, TITLED, SET = "The game's own {lessons}.", "“{title}”, with {lessons}.", "The {lessons} now open."
SHEETS, FOR_PUPILS = "Print the pupils' sheets", "Make a copy for each pupil."
KEY, FOR_YOU = "Print the answer key", "It has each goal and answer, so keep it for yourself."


def _about(lessons: Course, *, by_a_teacher: bool) -> str:
    template = TITLED if lessons.title else SET if by_a_teacher else OURS
    return template.format(title=lessons.title, lessons=count(len(lessons), "lesson"))


def lessons_in_force(context: Context) -> str:
    studies = Studies(context)
    return _about(studies.lessons, by_a_teacher=studies.by_a_teacher)


def print_button(context: Context, style: str, making: Course | None = None) -> Button:
    """For the course that a teacher is `making`, or else the lessons in force.

    In the whole app it offers the key, so there it belongs only among the tools for teachers.
    """
    lessons = making or Studies(context).lessons
    detail = _about(making, by_a_teacher=True) if making else lessons_in_force(context)

    def use() -> None:
        if making or context.whole_app or context.given.teacher:
            context.sheet = partial(_sheets_or_key, context, lessons)
        else:
            context.print(worksheet_page(lessons))

    return Button("own/print" if making else "print/worksheet", PRINT, use, style, detail=detail)


def _sheets_or_key(context: Context, lessons: Course) -> Sheet:
    """It stays open, since a teacher mostly wants both."""
    printouts = [
        Button("print/sheets", SHEETS, lambda: context.print(worksheet_page(lessons)), "mode", detail=FOR_PUPILS),
        Button("print/key", KEY, lambda: context.print(key_page(lessons)), "mode", detail=FOR_YOU),
    ]
    done = Button("close", labels.DONE, partial(setattr, context, "sheet", None), "primary")
    return Sheet(PRINT, [Box("stack", printouts)], [done], "small")
