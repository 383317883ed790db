"""The button that prints lessons as a worksheet, and for a teacher their key too."""

from functools import partial

from kingswidget.app.learn.studies import Studies
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.teaching.courses import Course
from kingswidget.ui import labels
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.ui.scenes.blocks import Box, Button, Sheet
from kingswidget.words import Message, msg

PRINT = msg("Print a worksheet")
OURS = msg("The game's own {lessons, plural, one {# lesson} other {# lessons}}.")
TITLED = msg("“{title}”, with {lessons, plural, one {# lesson} other {# lessons}}.")
SET = msg("The {lessons, plural, one {# lesson} other {# lessons}} now open.")
SHEETS, FOR_PUPILS = msg("Print the pupils' sheets"), msg("Make a copy for each pupil.")
KEY, FOR_YOU = msg("Print the answer key"), msg("It has each goal and answer, so keep it for yourself.")


def _about(lessons: Course, *, by_a_teacher: bool) -> Message:
    template = TITLED if lessons.title else SET if by_a_teacher else OURS
    return template(title=lessons.title, lessons=len(lessons))


def lessons_in_force(setup: Setup) -> Message:
    studies = Studies(setup)
    return _about(studies.lessons, by_a_teacher=studies.by_a_teacher)


def print_button(nav: Navigation, platform: Platform, setup: Setup, style: str, making: Course | None = None) -> Button:
    """A button that prints the course that a teacher is `making`, or else the lessons in force.

    In the whole app it also offers the answer key, so there it belongs only among the tools for teachers.
    """
    lessons = making or Studies(setup).lessons
    detail = _about(making, by_a_teacher=True) if making else lessons_in_force(setup)

    def use() -> None:
        if making or nav.reaches("teach") or setup.given.teacher:
            nav.sheet = partial(_sheets_or_key, nav, platform, lessons)
        else:
            platform.print(worksheet_page(lessons, platform.language))

    return Button("own/print" if making else "print/worksheet", PRINT, use, style, detail=detail)


def _sheets_or_key(nav: Navigation, platform: Platform, lessons: Course) -> Sheet:
    """A choice of the pupils' sheets or the key. It stays open after printing, since a teacher usually wants both."""
    printouts = [
        Button(
            "print/sheets",
            SHEETS,
            lambda: platform.print(worksheet_page(lessons, platform.language)),
            "mode",
            detail=FOR_PUPILS,
        ),
        Button("print/key", KEY, lambda: platform.print(key_page(lessons, platform.language)), "mode", detail=FOR_YOU),
    ]
    done = Button("close", labels.DONE, nav.close_sheet, "primary")
    return Sheet(PRINT, [Box("stack", printouts)], [done], "small")
