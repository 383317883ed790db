"""Adding to a draft: a new lesson, a copy of one of ours, or ours as they are."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from kingswidget.app.maker.bench import Bench
from kingswidget.app.maker.stored import LessonDraft
from kingswidget.app.shell.screen import Screen
from kingswidget.teaching.courses import ours
from kingswidget.teaching.lesson import Lesson
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page

START = "Start a new lesson from"
FROM_A_TABLE = "Or start from any table. In a game, a lesson or “Watch a round”, tap Rules to find the button."
ADD_OURS, TICK = "Add our lessons", "Tick those that you want in your course."
COPY_OURS, PICK_ONE = "Start from one of ours", "You get a copy of its table, moves and words, to change."


def ways_to_start(bench: Bench) -> list[Block]:
    ways = [
        Button("new/empty", "An empty table", bench.start_empty, "mode", detail="Lay out the cards yourself."),
        Button("new/deal", "A deal", bench.start_with_a_deal, "mode", detail="Shuffled and dealt."),
        bench.nav.link("make/copy", "One of ours", "mode", "A copy to change."),
        Button("new/question", "No table", bench.start_with_no_table, "mode", detail="Just a question."),
    ]
    return [Heading(START), Box("modes starts", ways), text(FROM_A_TABLE, "quiet")]


def _by_stage(bench: Bench, button: Callable[[Lesson], Button], style: str) -> list[Block]:
    return [
        Box("paper", [Heading(stage), Box(style, list(map(button, lessons)))])
        for stage, lessons in groupby(ours(bench.rules), key=lambda lesson: lesson.stage)
    ]


class CopyScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def scene(self) -> Page:
        back = Box("paper pinned", [Box("actions", [self._bench.nav.link("make", labels.BACK)])])
        return Page(COPY_OURS, PICK_ONE, [*_by_stage(self._bench, self._button, "levels"), back])

    def _button(self, lesson: Lesson) -> Button:
        return Button(f"copy/{lesson.id}", lesson.title, partial(self._bench.start_with_ours, lesson), "level")


class TickScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def scene(self) -> Page:
        done = Box("paper pinned", [Box("actions", [self._bench.nav.link("make", labels.DONE, "primary")])])
        return Page(ADD_OURS, TICK, [*_by_stage(self._bench, self._button, "stack"), done])

    def _button(self, lesson: Lesson) -> Button:
        ticked = any(each.entry.get("use") == lesson.id for each in self._bench.draft.lessons)
        run = partial(self._take_out if ticked else self._add, lesson.id)
        return Button(f"tick/{lesson.id}", lesson.title, run, "switch", on=ticked)

    def _add(self, name: str) -> None:
        self._bench.draft.add(self._bench.rules, [LessonDraft(entry={"use": name})])

    def _take_out(self, name: str) -> None:
        draft = self._bench.draft
        draft.lessons = [each for each in draft.lessons if each.entry.get("use") != name]
