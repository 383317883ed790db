"""Runs a tutorial's cells in the browser. There are no widgets there, so each of ours gives its bare `Session`."""

import ast
import json
import sys
from types import ModuleType

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.options import Options
from kingswidget.app.matches.seating import Seating
from kingswidget.app.sessions.course import CourseSession
from kingswidget.app.sessions.table import TableSession
from kingswidget.app.sessions.walkthrough import WalkthroughSession
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import Given, Known
from kingswidget.app.watch import Watching
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import seat_names
from kingswidget.site.visitor import Post, Receive, connect
from kingswidget.ui.table.story import Pace
from kingswidget.words import ENGLISH


def _in(language: str, session: Session) -> Session:
    """A table keeps to its page's language, whose text quotes its buttons."""
    session.language_choice.fixed = language
    return session


def _table(game: Game, *, pace: Pace, language: str = ENGLISH.code) -> Session:
    return _in(language, TableSession(Match(game, Seating.alone(game.rules.players)), Options(pace)))


def _tutorial(rules: RuleSet, *, start: str, known: RuleSet | None = None, language: str = ENGLISH.code) -> Session:
    path = "learn/map" if start == "lessons" else f"learn/lesson/{start}"
    return _in(language, CourseSession(rules, path, Given(known=None if known is None else Known(known))))


def _walkthrough(game: Game, *, language: str = ENGLISH.code) -> Session:
    return _in(language, WalkthroughSession(game, seat_names(game.rules.players), {}, Watching()))


PLAYABLE = {"Table": _table, "Tutorial": _tutorial, "Walkthrough": _walkthrough}
"""Stand-ins for the widgets, by name. They take only the arguments that the tutorials use."""

_names: dict[str, object] = {}
_values: list[object] = []


def _run(source: str) -> object:
    """Run a cell, and return the value of its last statement."""
    *body, last = ast.parse(source).body
    exec(compile(ast.Module(body, []), "cell", "exec"), _names)
    return eval(ast.unparse(last), _names)


def open_cell(sources: str, post: Post) -> Receive:
    """Open the session of the last cell in `sources`, a JSON list. Earlier cells run first, and none runs twice."""
    vars(sys.modules["kingswidget"]).update(PLAYABLE)
    # Stub ipywidgets. The first cell imports it, but only cells that the page leaves out use it.
    sys.modules.setdefault("ipywidgets", ModuleType("ipywidgets"))
    cells = json.loads(sources)
    _values.extend(map(_run, cells[len(_values) :]))
    session = _values[len(cells) - 1]
    if not isinstance(session, Session):
        raise TypeError(f"A cell that is to be played gave {session!r}.")
    return connect(session, post)
