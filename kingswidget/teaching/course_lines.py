"""Cuts a course file into its top and its lessons."""

import re
from itertools import pairwise

from kingswidget.engine.errors import InputError
from kingswidget.engine.toml_sections import MOST_READ_AGAIN, Section, SectionReader, with_plain_line_ends
from kingswidget.engine.toml_values import LONG_TEXT
from kingswidget.words import msg

MOST_LESSONS = 200
TOO_MANY = msg("It has over {most} lessons, which is the limit. Split it into smaller courses.", most=MOST_LESSONS)

_LESSON = r"^[^\S\n]*+\[\[?[^\S\n]*+[\"']?lessons?[\"']?[^\S\n]*+\d*+[^\S\n]*+\]\]?"
# Comments and long texts are matched too, so that a heading inside one does not start a lesson.
_LESSON_OR_TEXT = re.compile(rf"(?P<lesson>{_LESSON})|#.*|=[^\S\n]*+(?:{LONG_TEXT.pattern})", re.MULTILINE | re.I)


class _CourseReader(SectionReader):
    TWICE = msg("{key} is given twice. Keep one. Each new lesson starts with a line that says [[lesson]]")

    def __init__(self, text: str, section: Section, top: Section, spare: int) -> None:
        super().__init__(text, section, spare)
        self._top = top

    def place_of(self, heading: list[str]) -> tuple[Section, list[str]]:
        """[rules] belongs to the whole course wherever it stands, and [lesson.position] means [position]."""
        if heading[0] == "rules":
            return self._top, heading
        return super().place_of(heading[1:] if heading[0] in ("lesson", "lessons") and heading[1:] else heading)


def read_sections(text: str) -> list[Section]:
    """Return the top of the file, and then each lesson."""
    text = with_plain_line_ends(text)
    headings = [found.span() for found in _LESSON_OR_TEXT.finditer(text) if found["lesson"]]
    if len(headings) > MOST_LESSONS:
        raise InputError(TOO_MANY)
    top, line, spare = Section(1), 1, MOST_READ_AGAIN
    sections: list[Section] = []
    # Each lesson is read alone, so that a bracket left open cannot swallow the next.
    for (_, start), (end, _) in pairwise([(0, 0), *headings, (len(text), 0)]):
        reader = _CourseReader(text[start:end], Section(line) if sections else top, top, spare)
        sections.append(reader.read())
        spare = reader.spare
        line += text.count("\n", start, end)
    return sections
