"""Making lessons by playing them."""

from kingswidget.app.maker.stored import DRAFT
from kingswidget.app.maker.this_position import add_the_button, can_be_made
from kingswidget.app.shell.feature import Feature, Parts, Route
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui.scenes.blocks import Box

__all__ = ["DRAFT", "FEATURE", "can_be_made", "course_in_the_making"]

with on_first_use(globals()):
    from kingswidget.app.maker.files import is_unfinished
    from kingswidget.app.maker.routes import make, receive_draft
    from kingswidget.app.maker.summary import own_course
    from kingswidget.app.share import receive_course


def _receive(parts: Parts, name: str, data: bytes) -> None:
    if is_unfinished(name):
        receive_draft(*parts, name, data)
    else:
        receive_course(parts.nav, parts.setup, name, data)


def course_in_the_making(nav: Navigation, platform: Platform, setup: Setup) -> Box:
    return own_course(nav, platform, setup)


FEATURE = Feature(
    routes=[Route("make", lambda parts, detail: make(*parts, detail), suits=can_be_made)],
    stored=[DRAFT],
    files={file_kinds.COURSE: _receive},
    add_to_scene=add_the_button,
)
