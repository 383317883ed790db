"""The kinds of file that users open, and what to call one that was chosen by mistake."""

import re
from codecs import BOM_UTF8
from typing import NamedTuple

from kingswidget.words import Words, msg


class FileKind(NamedTuple):
    # A noun with its article, as in "Cannot open it as a saved game".
    name: Words
    # The limit is in bytes.
    limit: int
    too_large: Words
    # This advice is added when a file of the right kind cannot be read. It is empty if each refusal gives its own.
    cure: Words = ""


_ANOTHER_COPY = msg("Try another copy of it.")
GAME = FileKind(
    msg("a saved game"), 5_000_000, msg("It is over 5 MB, which is more than any saved game."), _ANOTHER_COPY
)
PAD = FileKind(msg("a score pad"), 2_000_000, msg("It is over 2 MB, which is more than any score pad."), _ANOTHER_COPY)
RULES = FileKind(msg("house rules"), 100_000, msg("It is over 100 kB, which is more than any house rules."))
COURSE = FileKind(msg("a course"), 1_000_000, msg("It is over 1 MB, which is the limit for a course."))
HAND_IN = FileKind(
    msg("a pupil's results"),
    500_000,
    msg("It is over 500 kB, which is more than any pupil's results."),
    msg("Ask for it again."),
)
NOTEBOOK = FileKind(msg("a pupil's work"), 100_000_000, msg("It is over 100 MB, which is the limit for a notebook."))
# A page sends each file in one message, and its host limits a message's size.
SENT_NOTEBOOK = NOTEBOOK._replace(limit=8_000_000, too_large=msg("It is over 8 MB, which is the limit on this page."))
BACKUP = FileKind(msg("a backup"), 8_000_000, msg("It is over 8 MB, which is more than any backup."), _ANOTHER_COPY)


class Likeness(NamedTuple):
    """A pattern that recognises a sort of file, and what to say when one is opened in the wrong place."""

    pattern: bytes
    words: Words
    kind: FileKind | None = None

    def is_of(self, kind: FileKind) -> bool:
        return self.kind is not None and self.kind.name == kind.name


_OPEN, _BOARD = msg("Open a file"), msg("Class board")
# The first that fits counts. Nothing is parsed, so a file that is cut short or too large is still known.
_LIKENESSES = (
    Likeness(
        # Headings are in any language, so this looks at the next row: round 1, or else totals of 0.
        rb'[^\r\n]++\r?\n(1([,;\t]-?\d+){2}|"[^"]+"([,;]0){2,}\s*$)',
        msg(
            "It is a score pad's spreadsheet (CSV). Only the file from the pad's \"{button}\" can be opened again.",
            button=msg("Download"),
        ),
    ),
    # Notebooks are tried early, since their outputs may match any later pattern.
    Likeness(
        rb'\{\s*"cells"\s*:|\{.*"nbformat"\s*:',
        msg('It is a notebook, which opens in Jupyter. A teacher opens a pupil\'s on the "{board}".', board=_BOARD),
        NOTEBOOK,
    ),
    Likeness(
        rb'.*"kind"\s*:\s*"hand-in"',
        msg(
            'It holds a pupil\'s results. A teacher opens it under "{menu}", on the "{board}".',
            menu=msg("For teachers"),
            board=_BOARD,
        ),
        HAND_IN,
    ),
    # Courses are tried early, since a teacher's words may match any later pattern.
    Likeness(
        rb"(.*[\r\n])?[ \t]*(\[\[? *lessons? *\]|lesson *= *\[)",
        msg('It is a course. Choose "{button}" on the first page.', button=_OPEN),
        COURSE,
    ),
    Likeness(rb"<(!doctype html|html)", msg("It is a web page, such as a rule card to print. Choose another file.")),
    Likeness(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{,4}WEBP|<svg", msg("It is a picture. Choose another file.")),
    Likeness(rb"PK\x03\x04|\xd0\xcf\x11\xe0", msg("It is an office document or a zipped folder. Choose another file.")),
    Likeness(
        rb'.*"kind"\s*:\s*"backup"',
        msg('It is a backup of games, score pads and lessons. Choose "{button}" on the first page.', button=_OPEN),
        BACKUP,
    ),
    Likeness(
        rb'.*"kind"\s*:\s*"score pad"', msg('It is a score pad. Open it under "{menu}".', menu=msg("Keep score")), PAD
    ),
    Likeness(
        rb'.*"(deals|moves)"\s*:', msg('It is a saved game. Choose "{button}" on the first page.', button=_OPEN), GAME
    ),
    Likeness(rb'.*"unaided"\s*:', msg("It is a record of lessons done. Choose another file.")),
    Likeness(
        rb"(?![ \t]*title|.*\ntitle)(.*\n)?[ \t]*game[ \t]*=",
        msg('It holds house rules. Open it under "{menu}".', menu=msg("House rules")),
        RULES,
    ),
    # A spreadsheet's headings are in the language of whoever saved it.
    Likeness(
        rb'"?\w+"?([,;\t][^=,;\t\r\n]*+){2,}+\r\n', msg("It is a spreadsheet (CSV). Open it in a spreadsheet program.")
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
