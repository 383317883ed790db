"""Values in TOML as people type them.

Whatever is sound TOML means what TOML says. Besides, keys may be in any case, quotes may be curly or left out, and a
{ table } may run over several lines.
"""

import json
import re
from contextlib import suppress
from itertools import islice
from typing import Any

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.typed import as_word
from kingswidget.words import msg

with on_first_use(globals()):
    from tomllib import loads

DEEPEST = 8
NO_VALUE = msg("There is nothing after the equals sign. Give a value, or take this line out.")
NOT_CLOSED = msg("This {opener} has no {closer} to end it. Add one.")
QUOTE_NOT_CLOSED = msg("This {opener} has no closing quote to end it. Add one.")
BAD_LIST = msg(
    "Cannot read what is in these brackets. Put text in quotes, with commas between, and give each name once."
)
AFTER_THE_END = msg("Cannot read {text} after the closing bracket. If all this is text, put it in quotes.")
TOO_DEEP = msg("This has too many brackets or dots inside one another. Take some out.")
TWICE_IN_BRACKETS = msg("These brackets give {key} twice. Keep one.")

QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019\u201a"
_CLOSERS = {"[": "]", "{": "}"}
_GAP = re.compile(r"(?:[\s\ufeff]|#.*)*+")
LONG_TEXT = re.compile(r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}|' + r"'''(?:[^']|'(?!''))*+'{3,5}")
_TOKEN = re.compile(
    rf"""(?P<text>{LONG_TEXT.pattern}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')
    |[\u201c\u201d\u201e"](?P<curly>[^\u201c\u201d"\n]*+)[\u201c\u201d"]
    |[\u2018\u2019\u201a](?P<single>(?:[^\u2018\u2019\n]|\u2019(?=\w))*+)[\u2018\u2019]
    |(?P<mark>[][{{}},=])
    |(?P<bare>[^][{{}},=\#\n]++)""",
    re.VERBOSE,
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(?=\s*+[,}])")
_COMMENT = re.compile(r"\s#(\s|$)")


def skip_gap(text: str, at: int) -> int:
    """Return the index of the next character that is neither white space nor in a comment."""
    gap = _GAP.match(text, at)
    assert gap
    return gap.end()


def end_of_line(text: str, at: int) -> int:
    return found if (found := text.find("\n", at)) >= 0 else len(text)


def read_value(text: str, at: int) -> tuple[Any, int]:
    """Return the value that starts at this index, and the index of the end of its last line."""
    if text.startswith(tuple(_CLOSERS), at):
        toml, at = _in_brackets(text, at)
        end = end_of_line(text, at)
        if rest := text[at:end].partition("#")[0].strip(" \t\xa0,"):
            raise InputError(AFTER_THE_END(text=shown(rest)))
        try:
            return _with_plain_keys(_strictly(toml)), end
        except InputError:
            raise
        except ValueError:
            raise InputError(BAD_LIST) from None
    long_text = LONG_TEXT.match(text, at)
    if not long_text and text.startswith(('"""', "'''"), at):
        raise InputError(NOT_CLOSED(opener=text[at : at + 3], closer=text[at : at + 3]))
    end = end_of_line(text, long_text.end() if long_text else at)
    with suppress(ValueError):
        if isinstance(value := _strictly(text[at:end]), str | int):
            return value, end
    return long_text[0][3:-3] if long_text else _as_typed(text[at:end].strip()), end


def _strictly(toml: str) -> Any:
    return loads(f"value = {toml}")["value"]


def _as_typed(typed: str) -> str:
    """Read text whose quotes are missing or curly, or have other quotes inside them."""
    if not typed or typed.startswith("#"):
        raise InputError(NO_VALUE)
    if typed[0] not in QUOTES:
        return _COMMENT.split(typed)[0].strip()
    # A # may start a comment or be part of the text. The reading in which the quotes pair up is the likelier.
    ends = [*(found.start() for found in islice(_COMMENT.finditer(typed), DEEPEST)), len(typed)]
    readings = [typed[:end].strip().removesuffix(",") for end in ends]
    for candidate in sorted(readings, key=lambda each: sum(map(each.count, '"\u201c\u201d\u201e')) % 2):
        if len(candidate) > 1 and candidate[-1] in QUOTES:
            return candidate[1:-1]
    raise InputError(QUOTE_NOT_CLOSED(opener=typed[0]))


def _in_brackets(text: str, at: int) -> tuple[str, int]:
    """Rewrite a list or a table as strict TOML on one line. Return that, and the index after its closing bracket."""
    opener, parts, depth = text[at], list[str](), 0
    while token := _TOKEN.match(text, at := skip_gap(text, at)):
        at, mark = token.end(), token["mark"]
        if parts[-1:] == ["="] and (number := _THOUSANDS.match(text, token.start())):
            at = number.end()
            parts.append(number[0].replace(",", ""))
            continue
        if mark == "}" and parts[-1] == ",":
            parts.pop()
        is_key = text.startswith("=", skip_gap(text, at))
        parts.append(mark or token["text"] or _quoted(token, is_key=is_key))
        depth += (mark in ("[", "{")) - (mark in ("]", "}"))
        if depth > DEEPEST:
            raise InputError(TOO_DEEP)
        if not depth:
            return " ".join(parts), at
    raise InputError(NOT_CLOSED(opener=opener, closer=_CLOSERS[opener]))


def _quoted(token: re.Match[str], *, is_key: bool) -> str:
    if token["bare"] is None:
        return json.dumps(token["curly"] or token["single"] or "", ensure_ascii=False)
    bare = token["bare"].strip()
    if is_key:
        return ".".join(json.dumps(part.strip(QUOTES), ensure_ascii=False) for part in bare.split(".")[:DEEPEST])
    if re.fullmatch(r"true|false|[-+]?(0|[1-9](_?[0-9]){0,19})", bare.lower()):
        return bare.lower()
    if bare[:1] in QUOTES or '"' in bare:
        raise InputError(BAD_LIST)
    return json.dumps(bare, ensure_ascii=False)


def _with_plain_keys(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_with_plain_keys, value))
    if not isinstance(value, dict):
        return value
    plain: dict[str, Any] = {}
    for key, inner in value.items():
        if as_word(key) in plain:
            raise InputError(TWICE_IN_BRACKETS(key=shown(key)))
        plain[as_word(key)] = _with_plain_keys(inner)
    return plain
