"""What the command's flags ask the page to open on: a game, its house rules, a course or some lessons, and a deal."""

import argparse
import sys
from typing import NamedTuple

from kingswidget.app.shell.link import Link, course_link, ids_in, query_of, read_only, read_seed, write_link
from kingswidget.app.shell.packed import Packed, pack
from kingswidget.companion.form import cautioned
from kingswidget.companion.rule_files import load_stated
from kingswidget.engine.errors import InputError
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.titles import preset_named

with on_first_use(globals()):
    from kingswidget.teaching.course_files import load_course
    from kingswidget.teaching.courses import narrowed

OTHER_GAME = "{path} is for {theirs}, not {named}. Leave out --game."
TWO_SETS_OF_RULES = "a course has its own house rules. Leave out --rules, or copy them into the course's file."
ONLY_NEEDS_A_GAME = "--only chooses from one game's lessons. Add --game, --rules or --course."
TOO_LONG = (
    '{path} is too long for a link. Send the file itself, which pupils open with "Open a file", '
    "or keep to some of its lessons with --only."
)


class Opening(NamedTuple):
    query: str
    # If the query names a course only by its id, this is the course, which the server must supply.
    course: Packed | None = None


def opening(given: argparse.Namespace) -> Opening:
    seed = None if given.seed is None else read_seed(given.seed)
    if given.course:
        return _of_a_course(given, seed)
    rules, confirmed = None if given.game is None else preset_named(given.game), frozenset[str]()
    if given.rules:
        rules, confirmed = load_stated(given.rules)
        _look_over(given, given.rules, rules)
    if given.only is None:
        return Opening(write_link(rules, given.mode, confirmed, seed, names_rules=bool(given.rules)))
    if rules is None:
        raise InputError(ONLY_NEEDS_A_GAME)
    return Opening(write_link(rules, given.mode or "learn", confirmed, seed, read_only(rules, given.only)))


def _of_a_course(given: argparse.Namespace, seed: int | None) -> Opening:
    if given.rules:
        raise InputError(TWO_SETS_OF_RULES)
    course = load_course(given.course)
    _look_over(given, given.course, course.rules)
    packed = pack(course if given.only is None else narrowed(course, ids_in(given.only)))
    if given.command != "link":
        return Opening(query_of(Link(course.rules.preset, given.mode or "learn", seed, course_id=packed.id)), packed)
    if query := course_link(packed, given.mode, seed):
        return Opening(query)
    raise InputError(TOO_LONG.format(path=given.course))


def _look_over(given: argparse.Namespace, path: object, rules: RuleSet) -> None:
    if given.game is not None and type(rules) is not type(named := preset_named(given.game)):
        raise InputError(OTHER_GAME.format(path=path, theirs=rules.preset, named=named.preset))
    if caution := cautioned(rules):
        print(f"kingswidget: {caution}", file=sys.stderr)
