"""Which of the maker's screens a path such as "make/3/table" leads to."""

import json

from kingswidget.app.maker import entries
from kingswidget.app.maker.bench import Bench, Work, opening, played
from kingswidget.app.maker.course import DraftScreen
from kingswidget.app.maker.editor import EditorScreen
from kingswidget.app.maker.ids import settle_unknown_ids
from kingswidget.app.maker.laying import LayingScreen
from kingswidget.app.maker.recording import RecordingScreen, TryingScreen
from kingswidget.app.maker.review import verdict_on
from kingswidget.app.maker.starts import CopyScreen, TickScreen
from kingswidget.app.maker.trial import try_it
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen


def make(context: Context, detail: list[str]) -> Screen:
    bench = Bench(context)
    settle_unknown_ids(bench.draft)
    match detail:
        case ["ours"]:
            return TickScreen(bench)
        case ["copy"]:
            return CopyScreen(bench)
        case [number, *screen] if number.isdecimal() and context.rely_on(lambda: bool(bench.find(int(number)))):
            return _of_a_lesson(Work(bench, int(number)), screen)
    return DraftScreen(bench)


def receive_draft(context: Context, name: str, data: bytes) -> None:
    """From outside the maker."""
    context.go("make")
    DraftScreen(Bench(context)).receive(name, data)


def _of_a_lesson(work: Work, screen: list[str]) -> Screen:
    bench, kind = work.bench, entries.kind_of(work.entry)
    if screen in (["play"], ["move"], ["try"]):
        # These hold a game, which is made again if another tab changes the lesson.
        work.context.rely_on(lambda: (lesson := bench.find(work.number)) and (bench.rules, json.dumps(lesson.entry)))
    match screen:
        case ["table"] if "use" not in work.entry:
            return LayingScreen(work)
        case ["play"] if kind in ("task", "watch") and (game := played(work.rules, work.entry)):
            return RecordingScreen(work, game)
        case ["move"] if "move" in work.entry and (game := opening(work.rules, work.entry)):
            return TryingScreen(work, game)
        case ["try"] if task := verdict_on(bench.rules, work.lesson).task:
            return try_it(work, task)
    return EditorScreen(work)
