"""The course and the walkthrough, as widgets."""

from collections.abc import Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any, cast

from kingswidget import web
from kingswidget.app.learn import Studies
from kingswidget.app.matches.seating import checked_name
from kingswidget.app.sessions.course import CourseSession
from kingswidget.app.sessions.walkthrough import WalkthroughSession
from kingswidget.app.shell.setup import Given, Known
from kingswidget.app.watch import Watching, checked_comments
from kingswidget.engine.errors import InputError, list_of, native, one_of, unknown, whole_number
from kingswidget.engine.files import write_file
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import seat_names
from kingswidget.teaching.courses import Course, course_of, narrowed, ours
from kingswidget.teaching.lesson import Lesson
from kingswidget.widgets.host import Host
from kingswidget.widgets.live import Live
from kingswidget.widgets.table import checked_game

KNOWN_NEEDS_RULES = "known picks from a game's own course. Give a rule set, or leave known out."


class Tutorial(Host):
    """A game's course, worded for its house `rules`. In a notebook, the notebook holds the progress.

    In place of the rules, give your own lessons: a list of `Lesson`s, or a course from `load_course`.
    With `known`, a rule set that the learner can already play by, it teaches only the differences.
    `start` is a lesson's id, "lessons" for the list of them, or "check". Left out, it is the next lesson not done.
    `only` lists the ids of the lessons to keep, for a shorter course.
    With `teacher`, "Print a worksheet" offers the answer key too, so leave it out of a pupil's notebook.

    The trait `lesson` is the id of the lesson on show, or None, and can be set. The trait `results` has a row for each
    lesson, ready for `pandas.DataFrame`. Its keys are `lesson` (the id), `title`, `rules` (the ids that it teaches),
    `tries`, `hints`, `stars` (0 until it is finished, then 1 to 3), `broken` (how often each rule was broken),
    `kind` ("task", "question" or "watch"), `mistakes` and `unused` (the rules that every finish did without).
    """

    lesson: Live[str | None] = Live(
        lambda self: self._course.lesson,
        lambda self, lesson: self._show(lesson),
        help="The id of the lesson on show, or None. Setting None shows the list of lessons.",
    )
    results = Live(lambda self: Studies(self._course.setup).rows, help="A row for each lesson.")

    def __init__(
        self,
        rules: RuleSet | Sequence[Lesson] | Lesson,
        *,
        known: RuleSet | None = None,
        start: str | None = None,
        only: Sequence[str] | None = None,
        teacher: bool = False,
        **kwargs: Any,
    ) -> None:
        rules = cast(Any, native(rules))
        own = isinstance(rules, Course | Lesson | list | tuple)
        if own and known is not None:
            raise InputError(KNOWN_NEEDS_RULES)
        lessons = course_of(rules) if own else ours(cast(RuleSet, rules), known)
        if only is not None:
            lessons = narrowed(lessons, only)
        paths = {lesson.id: f"learn/lesson/{lesson.id}" for lesson in lessons}
        paths |= {"lessons": "learn/map", "check": "learn/check"}
        if start is not None and (not isinstance(start, str) or start not in paths):
            raise unknown("lesson", start, paths)
        given = Given(
            known=None if known is None else Known(known),
            course=lessons if own or only is not None else None,
            teacher=one_of("teacher", teacher, (True, False)),
        )
        self._course = CourseSession(lessons.rules, "learn" if start is None else paths[start], given)
        super().__init__(self._course, kwargs)

    def _show(self, lesson: object) -> None:
        ids = [each.id for each in Studies(self._course.setup).lessons]
        if not (lesson is None or (isinstance(lesson, str) and lesson in ids)):
            raise unknown("lesson", lesson, ids)
        if lesson != self._course.lesson:
            self._change(partial(self._course.show, lesson))


class Walkthrough(Host):
    """Any game, stepped forward and back with its narration. The game itself is left as it is.

    `comments` has your own words for any step, by the number of moves played: 0 is the start.
    A move that was played as a bot's `Advice` is shown with its reason.

    `step` is the number of moves played so far. It and `open_hands` are traits that can be set.
    """

    step: Live[int] = Live(
        lambda self: self._steps.watching.step,
        lambda self, step: self._go_to(step),
        help="How many moves have been played.",
    )
    open_hands: Live[bool] = Live(
        lambda self: self._steps.watching.open_hands,
        lambda self, shown: self._turn_hands(shown),
        help="Whether every hand is face up.",
    )

    def __init__(
        self,
        game: Game,
        names: Sequence[str] | None = None,
        *,
        open_hands: bool = True,
        comments: Mapping[int, str] | None = None,
        step: int = 0,
        **kwargs: Any,
    ) -> None:
        players = checked_game(game).rules.players
        checked = seat_names(players) if names is None else list(map(checked_name, list_of("names", names, players)))
        said = {} if comments is None else checked_comments(comments, game)
        watching = Watching(step=whole_number("step", step, 0, len(game.history)), open_hands=bool(open_hands))
        self._steps = WalkthroughSession(game, checked, said, watching)
        super().__init__(self._steps, kwargs)

    def _go_to(self, step: object) -> None:
        if (checked := whole_number("step", step, 0, self._steps.last_step)) != self._steps.watching.step:
            self._change(partial(self._steps.go_to, checked))

    def _turn_hands(self, shown: object) -> None:
        self._change(partial(setattr, self._steps.watching, "open_hands", one_of("open_hands", shown, (True, False))))

    def save_html(self, path: str | PathLike[str]) -> None:
        """Write one web page that steps through the game with its comments, offline and with no Python.

        If the hands are hidden, the file holds no hidden card.
        """
        write_file(path, web.with_front_end(self._steps.exported()).encode())
