"""The kinds of file that users open, and what to call one that was chosen by mistake."""

import re
from codecs import BOM_UTF8
from typing import NamedTuple


class FileKind(NamedTuple):
    # The name completes a sentence such as "Cannot open it as a saved game".
    name: str
    # The limit is in bytes.
    limit: int
    too_large: str
    # This advice is added when a file of the right kind cannot be read. It is empty if each refusal gives its own.
    cure: str = ""


_ANOTHER_COPY = "Try another copy of it."
GAME = FileKind("a saved game", 5_000_000, "It is over 5 MB, which is more than any saved game.", _ANOTHER_COPY)
PAD = FileKind("a score pad", 2_000_000, "It is over 2 MB, which is more than any score pad.", _ANOTHER_COPY)
RULES = FileKind("house rules", 100_000, "It is over 100 kB, which is more than any house rules.")
COURSE = FileKind("a course", 1_000_000, "It is over 1 MB, which is the limit for a course.")
HAND_IN = FileKind(
    "a pupil's results", 500_000, "It is over 500 kB, which is more than any pupil's results.", "Ask for it again."
)
NOTEBOOK = FileKind("a pupil's work", 100_000_000, "It is over 100 MB, which is the limit for a notebook.")
# A page sends each file in one message, and its host limits a message's size.
SENT_NOTEBOOK = NOTEBOOK._replace(limit=8_000_000, too_large="It is over 8 MB, which is the limit on this page.")
BACKUP = FileKind("a backup", 8_000_000, "It is over 8 MB, which is more than any backup.", _ANOTHER_COPY)


class Likeness(NamedTuple):
    """A pattern that recognises a sort of file, and what to say when one is opened in the wrong place."""

    pattern: bytes
    words: str
    kind: FileKind | None = None

    def is_of(self, kind: FileKind) -> bool:
        return self.kind is not None and self.kind.name == kind.name


_ON_THE_FIRST_PAGE = 'Choose "Open a file" on the first page.'
# The first that fits counts. Nothing is parsed, so a file that is cut short or too large is still known.
_LIKENESSES = (
    Likeness(
        rb'"?Round"?[,;\t]',
        "It is a score pad's spreadsheet (CSV). Only the file from the pad's \"Download\" can be opened again.",
    ),
    Likeness(rb'"?Pupil"?[,;\t]', "It is a class board's spreadsheet (CSV). Open it in a spreadsheet program."),
    # Notebooks are tried early, since their outputs may match any later pattern.
    Likeness(
        rb'\{\s*"cells"\s*:|\{.*"nbformat"\s*:',
        'It is a notebook, which opens in Jupyter. A teacher opens a pupil\'s on the "Class board".',
        NOTEBOOK,
    ),
    Likeness(
        rb'.*"kind"\s*:\s*"hand-in"',
        'It holds a pupil\'s results. A teacher opens it under "For teachers", on the "Class board".',
        HAND_IN,
    ),
    # Courses are tried early, since a teacher's words may match any later pattern.
    Likeness(rb"(.*[\r\n])?[ \t]*(\[\[? *lessons? *\]|lesson *= *\[)", f"It is a course. {_ON_THE_FIRST_PAGE}", COURSE),
    Likeness(rb"<(!doctype html|html)", "It is a web page, such as a rule card to print. Choose another file."),
    Likeness(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{,4}WEBP|<svg", "It is a picture. Choose another file."),
    Likeness(rb"PK\x03\x04|\xd0\xcf\x11\xe0", "It is an office document or a zipped folder. Choose another file."),
    Likeness(
        rb'.*"kind"\s*:\s*"backup"',
        f"It is a backup of games, score pads and lessons. {_ON_THE_FIRST_PAGE}",
        BACKUP,
    ),
    Likeness(rb'.*"kind"\s*:\s*"score pad"', 'It is a score pad. Open it under "Keep score".', PAD),
    Likeness(rb'.*"(deals|moves)"\s*:', f"It is a saved game. {_ON_THE_FIRST_PAGE}", GAME),
    Likeness(rb'.*"unaided"\s*:', "It is a record of lessons done. Choose another file."),
    Likeness(
        rb"(?![ \t]*title|.*\ntitle)(.*\n)?[ \t]*game[ \t]*=",
        'It holds house rules. Open it under "House rules".',
        RULES,
    ),
)


def bare(data: bytes) -> bytes:
    """Return a file's bytes from the first that is neither a byte-order mark nor white space."""
    return data.removeprefix(BOM_UTF8).lstrip()


def is_notebook(name: str, data: bytes) -> bool:
    """A browser may add an ending of its own to a download's name."""
    return name.lower().endswith(".ipynb") or b'"nbformat"' in data


def likeness_of(data: bytes) -> Likeness | None:
    start = bare(data)
    return next((each for each in _LIKENESSES if re.match(each.pattern, start, re.DOTALL | re.IGNORECASE)), None)
