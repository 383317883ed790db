"""The pages for teachers: choosing lessons, and the class board."""

from kingswidget.app.shell.feature import Feature, MenuEntry, Parts, Route, has_course
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use
from kingswidget.ui.labels import FOR_TEACHERS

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

with on_first_use(globals()):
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
    from kingswidget.app.classroom.teach import TeachScreen, go_to_teachers


def _to_the_board(parts: Parts, name: str, data: bytes) -> None:
    receive_results(parts.nav, parts.setup.store, name, data)
    parts.nav.go("board")


FEATURE = Feature(
    routes=[
        Route("teach", lambda parts, _: TeachScreen(*parts), MenuEntry("more", FOR_TEACHERS), suits=has_course),
        Route("send", lambda parts, _: SendScreen(*parts), suits=has_course),
        Route("board", lambda parts, _: class_board(parts.nav, parts.platform, parts.setup.store)),
    ],
    files={file_kinds.HAND_IN: _to_the_board, file_kinds.NOTEBOOK: _to_the_board},
)
