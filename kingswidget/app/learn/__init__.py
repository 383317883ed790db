"""A course: its map, its check, warm-ups, and handing in."""

from kingswidget.app.learn.stored import CHECKS, OLDER_CHECK, PUPIL, CheckWork, CheckWorks
from kingswidget.app.shell.courses import ASIDE, CHOSEN, COURSE
from kingswidget.app.shell.feature import Feature, MenuEntry, Route, has_course
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

__all__ = [
    "CHECKS",
    "FEATURE",
    "PUPIL",
    "CheckWork",
    "CheckWorks",
    "Studies",
    "lessons_in_force",
    "only_check_in",
    "print_button",
    "signature",
    "work_so_far",
]

with on_first_use(globals()):
    from kingswidget.app.learn.erasing import signature
    from kingswidget.app.learn.hand_in import work_so_far
    from kingswidget.app.learn.older_check import only_check_in
    from kingswidget.app.learn.routes import learn
    from kingswidget.app.learn.studies import Studies
    from kingswidget.app.learn.worksheet import lessons_in_force, print_button


FEATURE = Feature(
    routes=[
        Route(
            "learn",
            lambda parts, detail: learn(*parts, detail),
            MenuEntry("main", msg("Learn"), msg("Short lessons. Start here.")),
            suits=lambda spec: has_course(spec) or spec.for_lessons is not None,
        )
    ],
    stored=[COURSE, ASIDE, CHECKS, OLDER_CHECK, CHOSEN, PUPIL],
)
