"""The course that a teacher is making, as the page for teachers shows it."""

from kingswidget.app.learn import print_button
from kingswidget.app.maker import ids
from kingswidget.app.maker.bench import Bench
from kingswidget.app.maker.review import verdicts_on
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.packed import pack
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.teaching.course_files import entries_of
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import caution, text
from kingswidget.words import msg

EDIT, SEE = msg("Edit or share it"), msg("See it as a pupil")
TITLED, UNTITLED = msg("Your course: “{title}”"), msg("Your course")
READY = msg("Ready for pupils: {ready} of {lessons, plural, one {# lesson} other {# lessons}}.")
DIFFERS = msg(
    "The course further down this page is not the same as this one. To send this one, tap “{edit}”.", edit=EDIT
)
RESTARTS = msg(
    "Some lessons have new cards, goals or right answers. Once you share them, pupils will start those afresh."
)


def own_course(nav: Navigation, platform: Platform, setup: Setup) -> Box:
    bench = Bench(nav, platform, setup)
    course = ids.for_pupils(bench.rules, bench.draft, bench.language)

    def see() -> None:
        # Fix the ids first, because a course that is in force can be shared by link.
        ids.note_shared(bench.rules, bench.draft, bench.language)
        setup.take_course(pack(ids.for_pupils(bench.rules, bench.draft, bench.language)))
        nav.go("learn/map")

    buttons: list[Block] = [Button("own/edit", EDIT, lambda: nav.go("make"), "primary")]
    if course:
        buttons += [
            Button("own/see", SEE, see),
            print_button(nav, platform, setup, "", course),
        ]
    heading = Heading(TITLED(title=course.title) if course.title else UNTITLED)
    ready = READY(ready=len(course), lessons=len(bench.draft.lessons))
    in_force = setup.courses.teachers(bench.rules.preset)
    differs = course and in_force and entries_of(in_force.course) != entries_of(course)
    lessons = bench.draft.lessons
    restarts = any(map(ids.restarts, lessons, verdicts_on(bench.rules, lessons, bench.language)))
    return Box(
        "paper",
        [
            heading,
            text(ready),
            *caution(RESTARTS if restarts else ""),
            *caution(DIFFERS if differs else ""),
            Box("actions", buttons),
        ],
    )
