"""The statements of a course or a house-rules file.

`tomllib` gives no line numbers and stops at the first mistake. Here each key keeps its line, and reading goes on.
"""

import re
from dataclasses import field
from typing import Any

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.toml_values import DEEPEST, QUOTES, TOO_DEEP, end_of_line, read_value, skip_gap
from kingswidget.engine.typed import as_word
from kingswidget.words import Words, msg

MOST_UNREAD = 20
"""Reading a section stops after this many mistakes, since it is then probably not TOML at all."""

MOST_READ_AGAIN = 200_000
"""The text after a broken value is read a second time. This limit, in characters, keeps a bad file quick to refuse."""

NO_EQUALS = msg(
    'Cannot read {text}. Write a name, an equals sign and a value, as in game = "kings". '
    "If this is a title or a note, put # before it."
)

_HEADING = re.compile(r"\[(\[)?([^][=\n#,]++)\]\]?[^\S\n]*+(?:#.*)?$", re.MULTILINE)
_KEY = re.compile(r"([^][{}=\n#]++)=[^\S\n]*+")
# A Markdown code fence often comes along when a file is copied from a chat or a web page.
_FENCE = re.compile(r"`{3,}+\s*+(toml)?\s*+", re.IGNORECASE)
_NEXT_STATEMENT = re.compile(r"^(?:\[\[?[^\S\n]*+[A-Za-z]{3}|[A-Za-z]\w*+[^\S\n]*+=)", re.MULTILINE)


@light_dataclass
class Section:
    """The keys at the top of a file, or those of one lesson."""

    line: int
    values: dict[str, Any] = field(default_factory=dict)
    # The line on which each key first appears.
    lines: dict[str, int] = field(default_factory=dict)
    # The text after each key's equals sign.
    typed: dict[str, str] = field(default_factory=dict)
    # A line number and a message for each statement that could not be read.
    unread: list[tuple[int, Words]] = field(default_factory=list)

    def line_of(self, key: str) -> int:
        return self.lines.get(key, self.line)


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _path(written: str) -> list[str]:
    path = [as_word(part.strip().strip(QUOTES)) for part in written.split(".")]
    if len(path) > DEEPEST:
        raise InputError(TOO_DEEP)
    return path


class SectionReader:
    """Reads text with plain line ends into a `Section`."""

    TWICE = msg("{key} is on line {first} too. Keep one.")

    def __init__(self, text: str, section: Section, spare: int = MOST_READ_AGAIN) -> None:
        self._text, self._own, self.spare = text, section, spare
        self._at, self._line = 0, section.line
        # Keys go into the section and the table that the last heading opened.
        self._section, self._table = section, section.values

    def read(self) -> Section:
        counted = 0
        while len(self._own.unread) < MOST_UNREAD and (at := skip_gap(self._text, self._at)) < len(self._text):
            self._line, counted = self._line + self._text.count("\n", counted, at), at
            self._at = end_of_line(self._text, at)
            try:
                if heading := _HEADING.match(self._text, at):
                    self._open(_path(heading[2]), listed=bool(heading[1]))
                elif key := _KEY.match(self._text, at):
                    self._set(_path(key[1]), key.end())
                elif not _FENCE.fullmatch(self._text, at, self._at):
                    raise InputError(NO_EQUALS(text=shown(self._text[at : self._at].strip())))
            except InputError as error:
                self._own.unread.append((self._line, error.words))
        return self._own

    def place_of(self, heading: list[str]) -> tuple[Section, list[str]]:
        """Return the section that a heading belongs to, and the path of its table there."""
        return self._own, heading

    def _open(self, heading: list[str], *, listed: bool) -> None:
        self._section, path = self.place_of(heading)
        *outer, name = path
        self._section.lines.setdefault(path[0], self._line)
        # If the heading is refused below, the keys under it go into this table, which is thrown away.
        self._table, table = {}, self._table_at(self._section.values, outer)
        if not listed:
            self._table = self._table_at(table, [name])
        elif isinstance(tables := table.setdefault(name, []), list):
            tables.append(self._table)
        else:
            raise self._twice(name)

    def _set(self, path: list[str], start: int) -> None:
        if is_outermost := self._table is self._section.values:
            self._section.lines.setdefault(path[0], self._line)
        try:
            value, self._at = read_value(self._text, start)
        except InputError:
            # Skip the rest of a broken value, or each of its lines would be reported as another mistake.
            following = _NEXT_STATEMENT.search(self._text, self._at)
            self.spare -= len(self._text) - self._at
            self._at = following.start() if following and self.spare > 0 else len(self._text)
            raise
        if path[-1] in (table := self._table_at(self._table, path[:-1])):
            raise self._twice(path[-1])
        table[path[-1]] = value
        if is_outermost:
            self._section.typed[path[0]] = self._text[start : self._at]

    def _table_at(self, table: dict[str, Any], path: list[str]) -> dict[str, Any]:
        for key in path:
            if not isinstance(table := table.setdefault(key, {}), dict):
                raise self._twice(key)
        return table

    def _twice(self, key: str) -> InputError:
        return InputError(self.TWICE(key=shown(key), first=self._section.line_of(key)))
