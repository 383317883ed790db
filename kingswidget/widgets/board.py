"""The class board, as a widget on a folder."""

import logging
from os import PathLike
from pathlib import Path
from typing import Any

from kingswidget.app.classroom import BoardScreen
from kingswidget.app.features import FEATURES
from kingswidget.app.shell.feature import Feature, Parts, Route
from kingswidget.app.shell.session import Session
from kingswidget.engine.errors import InputError, unknown
from kingswidget.engine.file_kinds import NOTEBOOK
from kingswidget.engine.files import load_file, write_file
from kingswidget.engine.folders import files_in
from kingswidget.engine.tracking import tracked
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.teaching.board import Board
from kingswidget.teaching.pupils import MOST_FILES, Inbox, Received, printable
from kingswidget.teaching.versions import title_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button
from kingswidget.widgets.audience import unattended
from kingswidget.widgets.host import Host
from kingswidget.words import msg

READ_AGAIN, READING = msg("Read the folder again"), msg("Reading the files…")
NO_FILES = msg(
    'The folder {name} has no pupils\' files. Put their saved notebooks in it, or the files that "{button}" gave them.',
    button=labels.HAND_IN,
)
TOO_MANY = msg("The folder {name} has {number} files, and a board holds {most} at most. Give each class a folder.")
NOT_A_FILE = msg("{file} is a folder, or is not a plain file. Only files straight in the class's folder are read.")


class ClassBoard(Host):
    """Pupils by rules, from a `folder` of their saved notebooks, or of the files that "Save for my teacher" gave them.

    No notebook's code is run. A notebook's file name stands in for a pupil's name that was never typed.
    It is for practice, not for an exam: a pupil could edit their file.
    It shows the course that most pupils did, or the one whose title is `course`. `hide_names` is for a projector.
    A duplicate, damaged, foreign or unrun file is named on the board and in `.left_out`, and the rest still count.
    """

    def __init__(
        self, folder: str | PathLike[str], *, course: str | None = None, hide_names: bool = False, **kwargs: Any
    ) -> None:
        # Hide the names under nbconvert, which writes each widget's scene into the source of its page.
        self._inbox = inbox = Inbox(_read(folder), hide_names=bool(hide_names) or unattended())
        # Make the path absolute now, because a later cell may change the working directory.
        place, how = Path(folder).absolute(), NO_FILES(name=repr(str(folder)))
        if not any(each.pupil for each in inbox.files):
            logging.getLogger(__name__).warning(str(how))
        elif course is not None:
            titles = {str(title_of(pupil)): key for key, (pupil, _) in reversed(Board(inbox).courses.items())}
            if not isinstance(course, str) or course not in titles:
                raise unknown("course", course, titles)
            inbox.course = titles[course]

        def read_again() -> None:
            inbox.files = _read(place)

        sources = [Button("board/read", READ_AGAIN, read_again)]

        def board(parts: Parts, _: list[str]) -> BoardScreen:
            return BoardScreen(parts.platform, lambda: inbox, sources, how, removable=False)

        # A session needs some rules, so give it any. The board uses the rules in the pupils' files.
        features = FEATURES.only(Feature(routes=[Route("board", board)]))
        session = Session(features, KingsInTheCorner(), "board", keeps=False)
        super().__init__(session, kwargs)

    def rows(self) -> list[dict[str, Any]]:
        """A row for each pupil, ready for `pandas.DataFrame`. The names are in it even while the board hides them.

        The keys are `name`, `course`, `file`, `handed_in` (UTC), `lessons_done`, `lessons`, `stars`, `hints`, `checks`,
        `check_first` and `check_latest` (right answers, or None); then each rule's id, with "shown", "helped",
        "watched", "broken" or "not begun"; then `broken`, how often each rule was broken; `unfinished_answered` and
        `unfinished_right`, for a check that is only begun; and `mistakes`, a count by lesson id.
        """
        return Board(self._inbox).rows()

    def most_broken(self) -> list[dict[str, Any]]:
        """A row for each rule that was broken, the worst first: `rule`, `title`, `pupils` and `times`."""
        return [
            {"rule": rule.id, "title": rule.title, "pupils": pupils, "times": times}
            for rule, pupils, times in Board(self._inbox).troubles
        ]

    def hardest_lessons(self) -> list[dict[str, Any]]:
        """A row for each lesson that anybody found hard, the worst first.

        The keys are `lesson` (its id) and `title`; how many `began` it, how many `pupils` found it hard, and how many
        left it `unfinished`; and the class's `mistakes` and `hints`.
        """
        return [each._asdict() | {"title": str(each.title)} for each in Board(self._inbox).hurdles]

    @property
    def left_out(self) -> dict[str, str]:
        """By file name, why each file that does not count was left out."""
        reasons = Board(self._inbox).left_out
        return {each.file: str(reasons[each.number]) for each in self._inbox.files if each.number in reasons}

    def save_csv(self, path: str | PathLike[str]) -> None:
        """Write the table that "Download CSV" gives."""
        write_file(path, Board(self._inbox).to_csv(self._language))


def _read(folder: str | PathLike[str]) -> list[Received]:
    paths, inbox = files_in(folder, "handed-in"), Inbox()
    if len(paths) > MOST_FILES:
        raise InputError(TOO_MANY(name=repr(str(folder)), number=len(paths), most=MOST_FILES))
    for path in tracked(paths, READING):
        name = printable(path.name)
        try:
            if not path.is_file():
                raise InputError(NOT_A_FILE(file=repr(name)))
            inbox.receive(name, load_file(path, NOTEBOOK), NOTEBOOK)
        except InputError as error:
            inbox.add(name, None, error.words)
    return inbox.files
