"""House rules as a TOML file and as part of a link: a preset's name, and the fields that differ from it."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from os import PathLike

from kingswidget.companion.typed import USUAL, as_text, as_word, declared_values, read_number, with_typed
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.files import check_format, read_file
from kingswidget.engine.presets import changes
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import presets
from kingswidget.engine.values import HouseRuleError

FORMAT = 1
LARGEST_FILE = 100_000

CANNOT_OPEN = "Cannot open {name!r} as house rules. {reason}"
TOO_LARGE = f"It is over {LARGEST_FILE // 1000} kB, which is more than any house rules. Choose another file."
NOT_UTF_8 = "It is not plain UTF-8 text. Save it again from a text editor, with the encoding UTF-8."
NOT_TOML = "{reason}. Give each rule a line of its own, such as: target = 25"
ON_LINE = "Line {line}: {reason}"
HEADING = "Line {line}: house rules have no headings. Take this line out."
TWICE = "Line {line}: {key} is on line {first} too. Keep one."
NO_GAME = 'It does not name its game. Add a line such as: game = "kings"'
TWICE_IN_LINK = "It gives {key} more than once. Keep one."
NOT_A_PAIR = "Cannot read the house rule {rule}. Write it like this: target:25"

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u201a", "\"\"\"'''")
_SETTING = re.compile(r"""["']?(?P<key>\w[\w\s-]*)["']?\s*=(?P<value>[^#]*)""")


def load_rules(path: str | PathLike[str]) -> RuleSet:
    """Open a house-rules file: TOML that names a game, such as `game = "kings"`, and gives any of its fields."""
    try:
        data = read_file(path, LARGEST_FILE, TOO_LARGE)
    except InputError as error:
        raise InputError(CANNOT_OPEN.format(name=str(path), reason=error)) from None
    return rules_from_bytes(data, str(path))


def rules_from_bytes(data: bytes, name: str) -> RuleSet:
    """The rule set in a file's contents. `name` is what a refusal calls the file."""
    try:
        if len(data) > LARGEST_FILE:
            raise InputError(TOO_LARGE)
        return rules_from_text(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(CANNOT_OPEN.format(name=name, reason=NOT_UTF_8)) from None
    except InputError as error:
        raise InputError(CANNOT_OPEN.format(name=name, reason=error)) from None


def rules_from_text(text: str) -> RuleSet:
    if len(text) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    tidy, lines = _tidied(text)
    try:
        given = tomllib.loads(tidy)
    except (ValueError, RecursionError) as error:
        raise InputError(NOT_TOML.format(reason=error)) from None
    with _pointing_at(lines, "format"):
        number = given.pop("format", FORMAT)
        check_format(read_number(number) if isinstance(number, str) else number, FORMAT)
    if "game" not in given:
        raise InputError(NO_GAME)
    with _pointing_at(lines, "game"):
        start = _preset_named(given.pop("game"))
    for key in given:
        with _pointing_at(lines, key):
            declared_values(start, key)
    with _pointing_at(lines):
        return with_typed(start, given)


@contextmanager
def _pointing_at(lines: Mapping[str, int], *keys: str) -> Iterator[None]:
    """Give a refusal the line of the first key at fault that the file has."""
    try:
        yield
    except InputError as error:
        at_fault = error.fields if isinstance(error, HouseRuleError) else keys
        found = [lines[key] for key in at_fault if key in lines]
        raise InputError(ON_LINE.format(line=found[0], reason=error) if found else str(error)) from None


def rules_to_text(rules: RuleSet) -> str:
    settings = {"format": FORMAT, "game": rules.preset} | changes(rules)
    # TOML has no null, and it writes all the other values as JSON does.
    return "".join(f"{key} = {json.dumps(USUAL if value is None else value)}\n" for key, value in settings.items())


def rules_to_link(rules: RuleSet) -> str:
    """Such as "target:25,draw:end". No character in it needs escaping in a query string."""
    return ",".join(f"{field}:{as_text(value, '/')}" for field, value in changes(rules).items())


def rules_from_link(preset: str, text: str) -> RuleSet:
    given: dict[str, str] = {}
    for rule in filter(str.strip, text.split(",")):
        key, colon, value = rule.partition(":")
        if not colon:
            raise InputError(NOT_A_PAIR.format(rule=shown(rule)))
        if given.setdefault(as_word(key), value) != value:
            raise InputError(TWICE_IN_LINK.format(key=shown(key)))
    return with_typed(_preset_named(preset), given)


def _preset_named(name: object) -> RuleSet:
    known = presets()
    typed = as_word(name).replace("_", "-") if isinstance(name, str) else name
    rules: RuleSet = known[one_of("game", typed, list(known))].rules()
    return rules


def _tidied(text: str) -> tuple[str, dict[str, int]]:
    """Typed settings as strict TOML, line for line, and the line of each key."""
    tidy: list[str] = []
    lines: dict[str, int] = {}
    for number, typed in enumerate(text.translate(_STRAIGHT_QUOTES).splitlines(), start=1):
        line = typed.strip()
        if re.match(r"\[+\s*[A-Za-z]", line):
            raise InputError(HEADING.format(line=number))
        if setting := _SETTING.match(line):
            key = as_word(setting["key"])
            if lines.setdefault(key, number) != number:
                raise InputError(TWICE.format(line=number, key=key, first=lines[key]))
            line = f'"{key}" = {_as_toml(setting["value"].strip())}'
        tidy.append(line)
    return "\n".join(tidy) + "\n", lines


def _as_toml(value: str) -> str:
    """A value that is not TOML, such as True or 5,000, is quoted, so that it is read as the form would read it."""
    runs_on = value.startswith("[") and "]" not in value
    try:
        tomllib.loads(f"value = {value}")
    except (ValueError, RecursionError):
        return value if runs_on or not value else json.dumps(value.strip("\"'"), ensure_ascii=False)
    return value
