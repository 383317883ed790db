"""The file that a pupil hands in. It is not signed: a pupil could edit it, so it is for practice and not for exams."""

import marshal
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, field
from functools import lru_cache
from itertools import groupby
from typing import Any, get_args
from unicodedata import category, normalize

from kingswidget.engine.errors import InputError, keyed, list_of, one_of, shown, whole_number
from kingswidget.engine.file_kinds import HAND_IN
from kingswidget.engine.files import TOO_DEEP, check_format, parse_json_file, write_json
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.players import read_name
from kingswidget.engine.presets import read_rules, write_rules
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import own_game
from kingswidget.teaching.course_lines import MOST_LESSONS
from kingswidget.teaching.progress import LONGEST_ID
from kingswidget.teaching.results import MOST_STARS, fewest_mistakes
from kingswidget.teaching.texts import LONGEST_TITLE
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching import check as checks
    from kingswidget.teaching import plan

KIND = "hand-in"
FORMAT = 5
FILE_NAME, NAMELESS = "{name}-results-{code}.json", "pupil"
LAST_TIME = 32_000_000_000
"""The latest time that a file may give, in seconds since the epoch. Every system can still show it as a date."""

OTHER_KIND = msg("It does not say that it is one.")
MISSING = msg("Its {key} is missing.")
NO_NAME = msg("It has no pupil's name.")
NOT_TEXT = msg("{name} must be plain text of up to {most} characters, not {given}.")
TOO_MANY = msg("{name} has {number} entries, and the limit is {most}.")
NOT_COUNTS = msg("broken must give a count for each rule, not {given}.")

_KEYS = ("kind", "format", "name", "code", "time", "title", "by_a_teacher", "game", "preset", "rules")
_RESULTS = ("lessons", "shown", "check")
_ROW = ("lesson", "title", "rules", "tries", "hints", "stars", "broken")
# Formats 2 and 3 added these keys to a lesson's row and to the check, so older files lack them.
_NEWER_ROW, _NEWER_CHECK = ("kind", "mistakes", "unused"), ("unfinished",)
_MOST_RULES = 200
_SURROGATE = re.compile(r"[\ud800-\udfff]")


@light_dataclass
class Mark:
    """One answer in a check. A teacher's question may be on no rule."""

    rule: str | None
    right: bool


@light_dataclass
class Checks:
    """How many checks were finished, and the marks of the first and the latest."""

    tries: int
    first: list[Mark]
    latest: list[Mark]
    # These are the answers so far in a check that is not finished.
    unfinished: list[Mark] = field(default_factory=list)


@light_dataclass(kw_only=True)
class HandIn:
    name: str
    # This random code tells two pupils of one name apart. It is erased with the learner's progress.
    code: str
    # Seconds since the epoch.
    time: int
    title: str
    by_a_teacher: bool
    # The course's id, if it has one. Format 4 added it.
    course: str = ""
    rules: RuleSet
    # The rows are those of `Result.row`, but since format 5 our lessons have no title. In format 1, `kind` is None.
    # Hand-ins that are read share their equal rows.
    lessons: list[dict[str, Any]]
    # The ids of the rules shown with no help.
    shown: list[str]
    check: Checks

    @property
    def file_name(self) -> str:
        """Name the file by the pupil's name and code, so that a namesake's file cannot replace it."""
        runs = groupby(normalize("NFC", self.name), key=lambda letter: category(letter)[0] in "LMN")
        name = "-".join("".join(run) for is_word, run in runs if is_word)
        return FILE_NAME.format(name=name or NAMELESS, code=self.code[:4])

    def to_dict(self) -> dict[str, Any]:
        saved = {"kind": KIND, "format": FORMAT} | asdict(self) | write_rules(self.rules)
        return {key: saved[key] for key in (*_KEYS, "course", *_RESULTS)}

    def to_bytes(self) -> bytes:
        return write_json(self.to_dict())


def hand_in_from_bytes(data: bytes, name: str) -> HandIn:
    """`name` is what a refusal calls the file."""
    return parse_json_file(data, name, HAND_IN, read_hand_in)


def read_hand_in(saved: object, stand_in: str = "") -> HandIn:
    """Read a hand-in's JSON. `stand_in` is the name to use if the pupil typed none."""
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise InputError(OTHER_KIND)
    check_format(saved.get("format"), FORMAT)
    _whole(KIND, saved, (*_KEYS, *_RESULTS), ("course",))
    if not (name := read_name(saved["name"]) or stand_in):
        raise InputError(NO_NAME)
    check = _whole("check", saved["check"], ("tries", "first", "latest"), _NEWER_CHECK)
    marks = (
        [_mark(it) for it in _few(key, check.get(key, []), checks.QUESTIONS)]
        for key in ("first", "latest", "unfinished")
    )
    own_class: Any = own.rules if (own := own_game(saved["game"])) else None
    return HandIn(
        name=name,
        code=_text("code", saved["code"]),
        time=whole_number("time", saved["time"], 0, LAST_TIME),
        title=_text("title", saved["title"], LONGEST_TITLE),
        by_a_teacher=one_of("by_a_teacher", saved["by_a_teacher"], (True, False)),
        course=_text("course", saved.get("course", "")),
        rules=_rules(_frozen({key: saved[key] for key in ("game", "preset", "rules")}), own_class),
        lessons=[_row(_frozen(each)) for each in _few("lessons", saved["lessons"], MOST_LESSONS)],
        shown=_ids("shown", saved["shown"]),
        check=Checks(whole_number("tries", check["tries"], 0), *marks),
    )


def _frozen(saved: Any) -> bytes:
    """Part of a file's JSON, as a cache's key. A class has one set of rules, and most of its rows occur many times."""
    try:
        # Later versions write equal values in different ways, depending on what else refers to them.
        return marshal.dumps(saved, 2)
    except ValueError:
        raise InputError(TOO_DEEP) from None


# A user's own class is in the key, since a notebook may define it again.
@lru_cache(maxsize=16)
def _rules(frozen: bytes, _own_class: object) -> RuleSet:
    return read_rules(marshal.loads(frozen))


@lru_cache(maxsize=2048)
def _row(frozen: bytes) -> dict[str, Any]:
    row = _whole("lesson", marshal.loads(frozen), _ROW, _NEWER_ROW)
    if not isinstance(broken := row["broken"], dict):
        raise InputError(NOT_COUNTS(given=shown(broken)))
    _ids("broken", list(broken))
    read: dict[str, Any] = {
        "lesson": _text("lesson", row["lesson"]),
        "title": _text("title", row["title"], LONGEST_TITLE),
        "rules": _ids("rules", row["rules"]),
        "tries": whole_number("tries", row["tries"], 0),
        "hints": whole_number("hints", row["hints"], 0),
        "stars": whole_number("stars", row["stars"], 0, MOST_STARS),
        "broken": {rule: whole_number("broken", times, 0) for rule, times in broken.items()},
        "kind": None if row.get("kind") is None else one_of("kind", row["kind"], get_args(plan.LessonKind)),
    }
    fewest = fewest_mistakes(read["tries"], read["stars"], read["broken"])
    mistakes = whole_number("mistakes", row["mistakes"], 0) if "mistakes" in row else fewest
    return read | {"mistakes": mistakes, "unused": _ids("unused", row.get("unused", []))}


def _mark(saved: object) -> Mark:
    mark = _whole("mark", saved, ("rule", "right"))
    rule = None if mark["rule"] is None else _text("rule", mark["rule"])
    return Mark(rule, one_of("right", mark["right"], (True, False)))


def _whole(name: str, saved: object, keys: Sequence[str], optional: Sequence[str] = ()) -> Mapping[str, Any]:
    found = keyed(name, saved, (*keys, *optional))
    if missing := [key for key in keys if key not in found]:
        raise InputError(MISSING(key=repr(missing[0])))
    return found


def _few(name: str, saved: object, most: int) -> Sequence[Any]:
    if len(items := list_of(name, saved)) > most:
        raise InputError(TOO_MANY(name=name, number=len(items), most=most))
    return items


def _ids(name: str, saved: object) -> list[str]:
    return [_text(name, each) for each in _few(name, saved, _MOST_RULES)]


def _text(name: str, saved: object, most: int = LONGEST_ID) -> str:
    if not isinstance(saved, str) or len(saved) > most or _SURROGATE.search(saved):
        raise InputError(NOT_TEXT(name=name, most=most, given=shown(saved)))
    return " ".join(saved.split())
