"""The one "Open a file", which takes any file of ours to where it belongs."""

from collections.abc import Mapping
from functools import partial

from kingswidget.app.shell.feature import Parts, Receiver
from kingswidget.engine import file_kinds
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import FileKind
from kingswidget.engine.files import EMPTY, OTHER_KIND
from kingswidget.teaching.pupils import MOST_FILES
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Upload
from kingswidget.words import msg

CANNOT_OPEN = msg("Cannot open {name}. {reason}")


def _receive(parts: Parts, receivers: Mapping[FileKind, Receiver], name: str, data: bytes) -> None:
    likeness = file_kinds.likeness_of(data)
    if likeness and likeness.kind:
        receivers[likeness.kind](parts, name, data)
    elif parts.nav.path == "board":
        # The file probably came with the pupils' files, so let the board list it among those left out.
        receivers[file_kinds.HAND_IN](parts, name, data)
    else:
        reason = likeness.words if likeness else OTHER_KIND if data else EMPTY
        raise InputError(CANNOT_OPEN(name=repr(name), reason=reason))


def open_a_file(parts: Parts, receivers: Mapping[FileKind, Receiver]) -> Upload:
    """The upload button. It takes many files, so that a teacher can choose a whole class's at once."""
    receive = partial(_receive, parts, receivers)
    return Upload("file/open", labels.OPEN_A_FILE, receive, file_kinds.BACKUP.limit, MOST_FILES)
