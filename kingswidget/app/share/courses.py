"""How a course gets from a teacher to a pupil: sending it, opening it, and leaving it for the game's own lessons."""

from functools import partial

from kingswidget.app.share import offers
from kingswidget.app.share.sheet import share_button
from kingswidget.app.share.together import start_a_class
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.packed import pack
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Upload
from kingswidget.ui.scenes.build import text, trouble
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.course_files import course_from_bytes
    from kingswidget.teaching.courses import Course
    from kingswidget.teaching.entries import slug

OPEN = msg("Open a course")
LINK_OR_FILE = msg(
    'Share a link, or send the file. Pupils open it with "{open}" on the first page.', open=labels.OPEN_A_FILE
)
OWN_LESSONS = msg("The game's own lessons")
BACK_TO_TITLED, BACK_TO_COURSE = msg("Back to “{title}”"), msg("Back to your teacher's course")
BACK_TO_CHOSEN = msg("Back to the chosen lessons")
NO_NAME = "course"


def receive_course(nav: Navigation, setup: Setup, name: str, data: bytes) -> None:
    """Put it in force for this visitor, and go to the first lesson not done."""
    setup.take_course(pack(course_from_bytes(data, name)))
    nav.go("learn")


def open_a_course(nav: Navigation, setup: Setup) -> Upload:
    return Upload("course/open", OPEN, partial(receive_course, nav, setup), COURSE.limit)


def share_blocks(nav: Navigation, platform: Platform, course: Course) -> list[Block]:
    try:
        packed = pack(course)
    except InputError as error:
        return trouble(error.words)
    name, query = f"{slug(course.title) or NO_NAME}.toml", offers.course_query(platform, packed)
    download = Button("course/download", labels.DOWNLOAD, lambda: platform.download(name, packed.text.encode()))
    if not query:
        return [text(offers.LONG_COURSE), Box("actions", [download])]
    share = share_button(nav, platform, partial(offers.whole_course, query, course))
    live = [start_a_class(nav, platform, query)] if platform.hosting.rooms else []
    return [text(LINK_OR_FILE), Box("actions", [share, download, *live])]


def other_lessons(nav: Navigation, setup: Setup) -> list[Block]:
    """Buttons that switch to the visitor's other courses. A widget has none, since its arguments fix its lessons."""
    if setup.is_fixed:
        return []
    courses, preset = setup.courses, setup.rules.preset
    buttons: list[Block] = []
    if (kept := courses.kept(preset)) and not courses.teachers(preset):
        label = BACK_TO_TITLED(title=kept.course.title) if kept.course.title else BACK_TO_COURSE
        buttons.append(Button("course/kept", label, partial(setup.take_course, kept)))
    if courses.chosen(preset) and not courses.only(preset):
        buttons.append(Button("course/chosen", BACK_TO_CHOSEN, partial(courses.choose_again, preset)))
    if setup.course:
        buttons.append(Button("course/own", OWN_LESSONS, setup.leave_course))
    return [*trouble(courses.problem(preset)), Box("actions small", [*buttons, open_a_course(nav, setup)])]
