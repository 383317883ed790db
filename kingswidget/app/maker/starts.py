"""Adding to a draft: a new lesson, a copy of one of ours, or ours as they are."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from kingswidget.app.maker.bench import Bench
from kingswidget.app.maker.stored import LessonDraft
from kingswidget.app.shell.screen import Screen
from kingswidget.teaching.courses import ours
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import msg

START = msg("Start a new lesson from")
FROM_A_TABLE = msg(
    "Or start from any table. In a game, a lesson or “{watch}”, tap {rules} to find the button.",
    watch=msg("Watch a round"),
    rules=msg("Rules"),
)
ADD_OURS, TICK = msg("Add our lessons"), msg("Tick those that you want in your course.")
COPY_OURS, PICK_ONE = msg("Start from one of ours"), msg("You get a copy of its table, moves and words, to change.")


def ways_to_start(bench: Bench) -> list[Block]:
    ways = [
        Button(
            "new/empty", msg("An empty table"), bench.start_empty, "mode", detail=msg("Lay out the cards yourself.")
        ),
        Button("new/deal", msg("A deal"), bench.start_with_a_deal, "mode", detail=msg("Shuffled and dealt.")),
        bench.nav.link("make/copy", msg("One of ours"), "mode", msg("A copy to change.")),
        Button("new/question", msg("No table"), bench.start_with_no_table, "mode", detail=msg("Just a question.")),
    ]
    return [Heading(START), Box("modes starts", ways), text(FROM_A_TABLE, "quiet")]


def _by_stage(bench: Bench, button: Callable[[Lesson], Button], style: str) -> list[Block]:
    return [
        Box("paper", [Heading(stage), Box(style, list(map(button, lessons)))])
        for stage, lessons in groupby(ours(bench.rules), key=lambda lesson: task_of(lesson).stage)
    ]


class CopyScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def scene(self) -> Page:
        back = Box("paper pinned", [Box("actions", [self._bench.nav.link("make", labels.BACK)])])
        return Page(COPY_OURS, PICK_ONE, [*_by_stage(self._bench, self._button, "levels"), back])

    def _button(self, lesson: Lesson) -> Button:
        return Button(f"copy/{lesson.id}", task_of(lesson).title, partial(self._bench.start_with_ours, lesson), "level")


class TickScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def scene(self) -> Page:
        done = Box("paper pinned", [Box("actions", [self._bench.nav.link("make", labels.DONE, "primary")])])
        return Page(ADD_OURS, TICK, [*_by_stage(self._bench, self._button, "stack"), done])

    def _button(self, lesson: Lesson) -> Button:
        ticked = any(each.entry.get("use") == lesson.id for each in self._bench.draft.lessons)
        run = partial(self._take_out if ticked else self._add, lesson.id)
        return Button(f"tick/{lesson.id}", task_of(lesson).title, run, "switch", on=ticked)

    def _add(self, name: str) -> None:
        self._bench.draft.add(self._bench.rules, [LessonDraft(entry={"use": name})])

    def _take_out(self, name: str) -> None:
        draft = self._bench.draft
        draft.lessons = [each for each in draft.lessons if each.entry.get("use") != name]
