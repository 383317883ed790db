"""House rules as a TOML file and as part of a link: a preset's name, and the fields that differ from it."""

import json
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from os import PathLike
from typing import NamedTuple

from kingswidget.companion.form import cautioned
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.file_kinds import RULES
from kingswidget.engine.files import check_format, load_file, parse_text_file
from kingswidget.engine.former_rules import as_stored, to_store
from kingswidget.engine.presets import changes
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.titles import preset_named
from kingswidget.engine.toml_sections import Section, SectionReader, with_plain_line_ends
from kingswidget.engine.typed import as_word, declared_values, field_text, read_number, with_typed
from kingswidget.engine.values import HouseRuleError
from kingswidget.words import Words, msg

FORMAT = 1

ON_LINE = msg("Line {line}: {reason}")
NO_GAME = msg('It does not name its game. Add a line such as: game = "kings"')
HEADING = msg("House rules have no headings or curly brackets. Give each rule a line of its own, such as: target = 25")
TWICE_IN_LINK = msg("It gives {key} more than once. Keep one.")
NOT_A_PAIR = msg("Cannot read the house rule {rule}. Write it like this: target:25")

# This finds a comma that marks thousands, as in [1,500] or [0, 12,500], where TOML would see two numbers.
_MARKS_THOUSANDS = re.compile(r"\b[1-9],\d{3}\b|, \d{2,3},\d{3}\b|\d,\d{3}, ")
# Outside quotes and notes, every # starts a comment, even with no space before it.
_COMMENT = re.compile(
    r"""((?im:^[ \t]*+notes[ \t]*+=.*)|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\u201c[^\u201d\n]*+\u201d)|#.*"""
)
# A comma before a digit is inside a value, as in "target:5,000".
_BETWEEN_RULES = re.compile(r",(?!\s*[-+−]?\d)")


class LineError(InputError):
    def __init__(self, line: int, reason: Words) -> None:
        super().__init__(ON_LINE(line=str(line), reason=reason))
        self.line = line


class Stated(NamedTuple):
    """House rules as a family has stated them."""

    rules: RuleSet
    # The family has confirmed the usual value of these fields, so the referee need not ask about them.
    confirmed: frozenset[str] = frozenset()


def stated(rules: RuleSet, answered: Iterable[str]) -> Stated:
    """Pair the rules with those answered fields that families dispute and that were left at their usual value."""
    disputable = {name for name, declared in house_rules(rules).items() if declared.common}
    return Stated(rules, frozenset(disputable.intersection(answered) - changes(rules).keys()))


def load_rules(path: str | PathLike[str]) -> RuleSet:
    """Open a house-rules file: TOML that names a game, such as `game = "kings"`, and gives any of its fields.

    Rules under which nobody can go out, or a match may never end, are opened with a `UserWarning`.
    """
    rules = load_stated(path).rules
    if caution := cautioned(rules):
        warnings.warn(str(caution), stacklevel=2)
    return rules


def load_stated(path: str | PathLike[str]) -> Stated:
    return stated_in_bytes(load_file(path, RULES), str(path))


def stated_in_bytes(data: bytes, name: str) -> Stated:
    """Read house rules from a file's contents. `name` is what a refusal calls the file."""
    return parse_text_file(data, name, RULES, stated_in_text)


def rules_from_text(text: str) -> RuleSet:
    return stated_in_text(text).rules


def stated_in_text(text: str) -> Stated:
    if len(text) > RULES.limit:
        raise InputError(RULES.too_large)
    section = _section_of(text)
    with _pointing_at(section, "format"):
        number = section.values.get("format", FORMAT)
        check_format(read_number(number) if isinstance(number, str) else number, FORMAT)
    if "game" not in section.values:
        raise InputError(NO_GAME)
    with _pointing_at(section, "game"):
        start = preset_named(section.values["game"])
    fields = {key: value for key, value in section.values.items() if key not in ("format", "game")}
    for key in fields:
        with _pointing_at(section, key):
            declared_values(start, key)
    # A list's commas are first taken to mark thousands. If the rules refuse that, they part numbers, as in TOML.
    with suppress(InputError):
        return _stated_by(start, {key: _with_thousands(section, key) for key in fields})
    with _pointing_at(section):
        return _stated_by(start, fields)


def _stated_by(start: RuleSet, typed: Mapping[str, object]) -> Stated:
    return stated(as_stored(with_typed(start, typed), typed), typed)


def _section_of(text: str) -> Section:
    section = SectionReader(_COMMENT.sub(r"\1", with_plain_line_ends(text)), Section(1)).read()
    headings = [(section.line_of(key), HEADING) for key, value in section.values.items() if isinstance(value, dict)]
    if mistakes := section.unread + headings:
        raise LineError(*min(mistakes, key=lambda mistake: mistake[0]))
    return section


def _with_thousands(section: Section, key: str) -> object:
    value, typed = section.values[key], " ".join(section.typed.get(key, "").split())
    return typed if key != "notes" and isinstance(value, list) and _MARKS_THOUSANDS.search(typed) else value


@contextmanager
def _pointing_at(section: Section, *keys: str) -> Iterator[None]:
    """Add a line number to a refusal: that of the first key at fault that is in the file."""
    try:
        yield
    except InputError as error:
        at_fault = error.fields if isinstance(error, HouseRuleError) else keys
        if found := [section.lines[key] for key in at_fault if key in section.lines]:
            raise LineError(found[0], error.words) from None
        raise InputError(error.words) from None


def _to_write(rules: RuleSet, confirmed: Collection[str]) -> dict[str, object]:
    return to_store(rules, changes(rules)) | {name: getattr(rules, name) for name in sorted(confirmed)}


def rules_to_text(rules: RuleSet, confirmed: Collection[str] = ()) -> str:
    settings = {"format": FORMAT, "game": rules.preset} | _to_write(rules, confirmed)
    # TOML has no null, and it writes all the other values as JSON does.
    return "".join(
        f"{key} = {json.dumps(field_text(rules, key) if value is None else value, ensure_ascii=False)}\n"
        for key, value in settings.items()
    )


def rules_to_link(rules: RuleSet, confirmed: Collection[str] = ()) -> str:
    """Write rules as in "target:25,draw:end". No character in that needs escaping in a query string.

    Notes would need it, so a link has them under a key of their own.
    """
    fields = [field for field in _to_write(rules, confirmed) if field != "notes"]
    return ",".join(f"{field}:{field_text(rules, field, '/')}" for field in fields)


def stated_in_link(preset: str, text: str) -> Stated:
    given: dict[str, str] = {}
    for rule in filter(str.strip, _BETWEEN_RULES.split(text)):
        key, colon, value = rule.partition(":")
        if not colon:
            raise InputError(NOT_A_PAIR(rule=shown(rule)))
        if given.setdefault(as_word(key), value) != value:
            raise InputError(TWICE_IN_LINK(key=shown(key)))
    return _stated_by(preset_named(preset), given)
