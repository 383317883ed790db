"""The one "Open a file", which takes any file of ours to where it belongs."""

from collections.abc import Callable
from functools import partial

from kingswidget.app.backup import buttons
from kingswidget.app.classroom import board
from kingswidget.app.house import form
from kingswidget.app.pad import totals
from kingswidget.app.play import players
from kingswidget.app.share import courses
from kingswidget.app.shell.context import Context
from kingswidget.engine import file_kinds
from kingswidget.engine.errors import InputError
from kingswidget.engine.files import EMPTY, OTHER_KIND
from kingswidget.teaching.pupils import MOST_FILES
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Upload

CANNOT_OPEN = "Cannot open {name!r}. {reason}"


def _to_the_board(context: Context, name: str, data: bytes) -> None:
    board.receive_results(context, name, data)
    context.go("board")


def _as_a_course(context: Context, name: str, data: bytes) -> None:
    # The maker stays off the page's start-up path.
    from kingswidget.app.maker import files, routes

    (routes.receive_draft if files.is_unfinished(name) else courses.receive_course)(context, name, data)


_RECEIVERS: dict[file_kinds.FileKind, Callable[[Context, str, bytes], None]] = {
    file_kinds.GAME: players.receive_game,
    file_kinds.PAD: totals.receive_pad,
    file_kinds.RULES: form.receive_rules,
    file_kinds.COURSE: _as_a_course,
    file_kinds.BACKUP: buttons.receive_backup,
    file_kinds.HAND_IN: _to_the_board,
    file_kinds.NOTEBOOK: _to_the_board,
}


def _receive(context: Context, name: str, data: bytes) -> None:
    likeness = file_kinds.likeness_of(data)
    if likeness and likeness.kind:
        _RECEIVERS[likeness.kind](context, name, data)
    elif context.path == "board":
        # It came with pupils' files, and the board lists what it leaves out.
        _to_the_board(context, name, data)
    else:
        reason = likeness.words if likeness else OTHER_KIND if data else EMPTY
        raise InputError(CANNOT_OPEN.format(name=name, reason=reason))


def open_a_file(context: Context) -> Upload:
    """A class's files can be chosen all at once."""
    return Upload("file/open", labels.OPEN_A_FILE, partial(_receive, context), file_kinds.BACKUP.limit, MOST_FILES)
