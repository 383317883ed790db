"""The pages for teachers: choosing lessons, and the class board."""

from kingswidget.app.classroom.board import (
    CSV,
    CSV_NAME,
    MOST_TROUBLES,
    BoardScreen,
    class_board,
    findings,
    receive_results,
)
from kingswidget.app.classroom.choosing import CHOOSE_LESSONS, SendScreen
from kingswidget.app.classroom.teach import FOR_TEACHERS, TeachScreen, go_to_teachers
from kingswidget.app.shell.feature import Feature, MenuEntry, Parts, Route, has_course
from kingswidget.engine import file_kinds

__all__ = [
    "CHOOSE_LESSONS",
    "CSV",
    "CSV_NAME",
    "FEATURE",
    "FOR_TEACHERS",
    "MOST_TROUBLES",
    "BoardScreen",
    "findings",
    "go_to_teachers",
]


def _to_the_board(it: Parts, name: str, data: bytes) -> None:
    receive_results(it.nav, it.setup.store, name, data)
    it.nav.go("board")


FEATURE = Feature(
    routes=[
        Route("teach", lambda it, _: TeachScreen(*it), MenuEntry("more", FOR_TEACHERS), suits=has_course),
        Route("send", lambda it, _: SendScreen(*it), suits=has_course),
        Route("board", lambda it, _: class_board(it.nav, it.platform, it.setup.store)),
    ],
    files={file_kinds.HAND_IN: _to_the_board, file_kinds.NOTEBOOK: _to_the_board},
)
