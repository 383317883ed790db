"""The page's query string, such as ?game=kings&mode=play&seed=7&rules=target:25,draw:end."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, quote_plus

from kingswidget.app.shell.packed import CUT_SHORT, Packed, from_letters, to_letters, unpack
from kingswidget.companion.rule_files import Stated, rules_to_link, stated, stated_in_link
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.titles import preset_named
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.courses import narrowed, ours
    from kingswidget.teaching.entries import slug

TOO_LONG = msg("It is too long. The limit is {limit} characters.")
TWICE = msg("It gives {key} more than once. Keep one.")
BAD_SEED = msg("seed must be a whole number of up to {digits} digits, not {seed}.")
NO_GAME = msg("It gives house rules but no game. Add one, such as game=kings.")
NO_GAME_FOR_LESSONS = msg("It chooses lessons but no game. Add one, such as game=kings.")
OTHER_GAME = msg("Its course is for {theirs}, not {game}. Take out game.")
COURSE_AND_ONLY = msg("It gives both a course and only, which chooses from a game's own lessons. Keep one.")
DO_NOT_FIT = msg("These house rules do not fit a link of {limit} characters. Shorten the notes or the lists.")

MODES = ("learn", "play", "score", "ask", "rules")
EVERY_LESSON = ("all",)
"""The `only` that asks for the game's own lessons, even in a browser that keeps a teacher's course."""
USUAL_RULES = "usual"
"""The `rules` of a link that means the usual ones. A link with none means whichever the browser has."""
SERVED = "served"
"""The `course-id` of whichever course the page is served with, so that a link to it outlasts a new version."""
QUERY_VARIABLE = "KINGSWIDGET_QUERY"
"""The environment variable in which the server hands every kernel the query string for a bare address."""
COURSE_VARIABLE = "KINGSWIDGET_COURSE"
"""The environment variable that names the file of the course that the page is served with."""
LONGEST_LINK = 2_000
# Room is left because Binder adds a token to a link, and some sites add a tracking parameter.
ROOM_TO_SPARE = 150
LONGEST_SEED = 18
_KEYS = ("game", "mode", "seed", "rules", "notes", "only", "lesson", "assignment", "course-id", "course")


class Link(NamedTuple):
    game: str | None = None
    mode: str | None = None
    seed: int | None = None
    # None unless the link gives house rules.
    rules: RuleSet | None = None
    confirmed: frozenset[str] = frozenset()
    # The ids of some of the game's own lessons.
    only: tuple[str, ...] = ()
    course: Packed | None = None
    # The id of a course that the browser keeps, or that the page is served with.
    course_id: str | None = None
    # The id of the lesson, puzzle or exercise to open at.
    lesson: str | None = None
    # Marks the link as an assignment when it no longer has the seed or the lesson that made it one.
    assignment: bool = False

    @property
    def is_assignment(self) -> bool:
        """Whether the link imposes its rules (the usual ones if it names none) without changing the browser's own."""
        return self.assignment or self.seed is not None or any((self.only, self.course, self.course_id, self.lesson))

    @property
    def stated(self) -> Stated | None:
        return Stated(self.rules, self.confirmed) if self.rules else None


def read_link(query: str) -> Link:
    """Parse a query string. Other programs' keys, such as Binder's token, are ignored."""
    if len(query) > LONGEST_LINK:
        raise InputError(TOO_LONG(limit=LONGEST_LINK))
    given: dict[str, str] = {}
    query = without_punctuation(query)
    for typed_key, typed in parse_qsl(query.lstrip("?")):
        key = typed_key.strip().lower()
        value = typed if key == "notes" else typed.strip().lower()
        if given.setdefault(key, value) != value and key in _KEYS:
            raise InputError(TWICE(key=key))
    seed = read_seed(given["seed"]) if "seed" in given else None
    game = preset_named(given["game"]).preset if "game" in given else None
    if query.endswith("course="):
        raise InputError(CUT_SHORT)
    course = unpack(from_letters(given["course"])) if "course" in given else None
    if course:
        if game not in (None, theirs := course.course.rules.preset):
            raise InputError(OTHER_GAME(theirs=theirs, game=game))
        game = theirs
    if "only" in given and (course or not game):
        raise InputError(COURSE_AND_ONLY if course else NO_GAME_FOR_LESSONS)
    if "lesson" in given and not game:
        raise InputError(NO_GAME_FOR_LESSONS)
    if (has_rules := "rules" in given or "notes" in given) and game is None:
        raise InputError(NO_GAME)
    rules, confirmed = None, frozenset[str]()
    if game and has_rules:
        changed = given.get("rules", USUAL_RULES)
        rules, confirmed = stated_in_link(game, "" if changed == USUAL_RULES else changed)
        rules = replace(rules, notes=given.get("notes", rules.notes))
    # A bare course link opens on its lessons. One that names its game may be the menu's own address, so it does not.
    first_mode = "learn" if course and "game" not in given else None
    return Link(
        game=game,
        mode=one_of("mode", given["mode"], MODES) if "mode" in given else first_mode,
        seed=seed,
        rules=rules,
        confirmed=confirmed,
        only=read_only(rules or preset_named(game), given["only"]) if "only" in given else (),
        course=course,
        course_id=given.get("course-id"),
        lesson=given.get("lesson"),
        assignment="assignment" in given,
    )


def without_punctuation(address: str) -> str:
    """A link that is copied out of a sentence often brings the sentence's punctuation, or a bracket, along."""
    return address.rstrip(".,;!?)]>'\"’”» ")


def read_seed(typed: str) -> int:
    if not ((seed := typed.strip()).isdecimal() and len(seed) <= LONGEST_SEED):
        raise InputError(BAD_SEED(digits=LONGEST_SEED, seed=shown(seed)))
    return int(seed)


def ids_in(typed: str) -> list[str]:
    return [slug(name) or name for name in typed.replace(",", " ").split()]


def read_only(rules: RuleSet, typed: str) -> tuple[str, ...]:
    ids = tuple(ids_in(typed))
    return ids if ids == EVERY_LESSON else tuple(lesson.id for lesson in narrowed(ours(rules), ids))


def query_of(link: Link) -> str:
    """The query string, with its "?", however long it is. Empty if there is nothing to say."""
    parts = {
        "game": link.game,
        "mode": link.mode,
        "seed": None if link.seed is None else str(link.seed),
        "rules": link.rules and (rules_to_link(link.rules, link.confirmed) or USUAL_RULES * (not link.is_assignment)),
        # A full stop is escaped too, or one at the end would be taken for the end of a sentence about the link.
        "notes": link.rules and quote_plus("\n".join(link.rules.notes)).replace(".", "%2E"),
        "only": ",".join(link.only),
        "lesson": link.lesson,
        "assignment": "yes" if link.assignment and not link._replace(assignment=False).is_assignment else None,
        "course-id": link.course_id,
        # The course goes last, because it is compressed and so we can tell when a link has been cut short in it.
        "course": link.course and to_letters(link.course.text),
    }
    query = "&".join(f"{key}={value}" for key, value in parts.items() if value)
    return query and f"?{query}"


def write_link(
    rules: RuleSet | None,
    mode: str | None = None,
    confirmed: Collection[str] = (),
    seed: int | None = None,
    only: Sequence[str] = (),
    *,
    names_rules: bool = True,
) -> str:
    """The query string that opens the page with these rules, or without `names_rules` just at their game."""
    mode = None if mode is None else one_of("mode", mode, MODES)
    named = rules if names_rules else None
    query = query_of(Link(rules.preset if rules else None, mode, seed, named, frozenset(confirmed), tuple(only)))
    if len(query) > LONGEST_LINK:
        raise InputError(DO_NOT_FIT(limit=LONGEST_LINK))
    return query


def course_link(course: Packed, mode: str | None = None, seed: int | None = None) -> str | None:
    """The query string that carries a course, unless it is too long for one."""
    query = query_of(Link(mode=mode, seed=seed, course=course))
    return query if fits(query) else None


def fits(query: str) -> bool:
    return len(query) <= LONGEST_LINK - ROOM_TO_SPARE


def check_fit(rules: RuleSet) -> None:
    """Refuse rules that are too long for a link, with room for all else that it may have to say."""
    write_link(rules, max(MODES, key=len), stated(rules, house_rules(rules)).confirmed)


def linkable(rules: RuleSet) -> RuleSet:
    """The rules to put in a link: these if they fit, or else the usual ones. Rules from a file may be too long."""
    try:
        check_fit(rules)
    except InputError:
        return preset_of(rules).rules()
    return rules
