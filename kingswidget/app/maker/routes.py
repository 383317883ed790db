"""Which of the maker's screens a path such as "make/3/table" leads to."""

import json

from kingswidget.app.maker import entries
from kingswidget.app.maker.bench import Bench, OpenLesson, opening, played
from kingswidget.app.maker.course import DraftScreen
from kingswidget.app.maker.editor import EditorScreen
from kingswidget.app.maker.ids import settle_unknown_ids
from kingswidget.app.maker.laying import LayingScreen
from kingswidget.app.maker.recording import RecordingScreen, TryingScreen
from kingswidget.app.maker.review import verdict_on
from kingswidget.app.maker.starts import CopyScreen, TickScreen
from kingswidget.app.maker.trial import try_it
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup


def make(nav: Navigation, platform: Platform, setup: Setup, detail: list[str]) -> Screen:
    bench = Bench(nav, platform, setup)
    settle_unknown_ids(bench.draft)
    match detail:
        case ["ours"]:
            return TickScreen(bench)
        case ["copy"]:
            return CopyScreen(bench)
        case [number, *screen] if number.isdecimal() and nav.rely_on(lambda: bool(bench.find(int(number)))):
            return _of_a_lesson(OpenLesson(bench, int(number)), screen)
    return DraftScreen(bench)


def receive_draft(nav: Navigation, platform: Platform, setup: Setup, name: str, data: bytes) -> None:
    """Open the maker with a draft file that was uploaded on another screen."""
    nav.go("make")
    DraftScreen(Bench(nav, platform, setup)).receive(name, data)


def _of_a_lesson(work: OpenLesson, screen: list[str]) -> Screen:
    bench, kind = work.bench, entries.kind_of(work.entry)
    if screen in (["play"], ["move"], ["try"]):
        # These screens hold a game, so they must be rebuilt if another tab changes the lesson.
        work.bench.nav.rely_on(lambda: (lesson := bench.find(work.number)) and (bench.rules, json.dumps(lesson.entry)))
    match screen:
        case ["table"] if "use" not in work.entry:
            return LayingScreen(work)
        case ["play"] if kind in ("task", "watch") and (game := played(work.rules, work.entry)):
            return RecordingScreen(work, game)
        case ["move"] if "move" in work.entry and (game := opening(work.rules, work.entry)):
            return TryingScreen(work, game)
        case ["try"] if task := verdict_on(bench.rules, work.lesson, bench.language).task:
            return try_it(work, task)
    return EditorScreen(work)
