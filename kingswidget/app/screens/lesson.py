"""One lesson, puzzle or exercise: its questions, its moves, and the way on."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.match import Match, resumed
from kingswidget.app.scenes.blocks import Button
from kingswidget.app.scenes.scene import TableScene, Wait
from kingswidget.app.screens.question import Asking, QuestionScreen
from kingswidget.app.screens.screen import Screen
from kingswidget.app.seating import Seating
from kingswidget.app.sight import Sight
from kingswidget.app.state.drafts import LessonWork, Tries
from kingswidget.app.table import story
from kingswidget.app.table.hints import Hints
from kingswidget.app.table.per_move import PerMove
from kingswidget.app.table.story import Note, note_of
from kingswidget.app.table.view import Frame, Mover, TableView
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import Explanation
from kingswidget.teaching import coach
from kingswidget.teaching import words as teaching
from kingswidget.teaching.goals import LEARNER
from kingswidget.teaching.lesson import Lesson, task_of

WATCH = "Watch first. {goal}"
WATCHED = "That is how it is done. Now you try."
WELL_DONE = "Well done!"
ALONE = "You did it with no help!"
TRY_AGAIN = "Take that move back, or start again."
NO_HINT = "There is no hint from here. Start again, and try another way."
DEMO_MS = 2400


class Setting(NamedTuple):
    """Where a lesson was reached from, and so where it leads."""

    status: Sequence[str]
    # The buttons on offer once it is solved, and the one that leaves it.
    onward: Callable[[], list[Button]]
    way_out: Button
    # What to call the seats, if not what a lesson calls them.
    names: Sequence[str] = ()


class _Standing(NamedTuple):
    solved: bool
    # Why the goal can no longer be reached.
    missed: Explanation | None
    question: QuestionScreen | None


def begin(context: Context, lesson: Lesson, setting: Setting, occasion: str = "") -> "LessonScreen":
    """A lesson, from wherever this tab had got to in it. A tap on one that is finished starts it again."""
    work = context.draft("lesson", LessonWork, f"{lesson.id}/{occasion or context.occasion}")
    if work.value.finished and context.tapped:
        work.value = LessonWork()
    game = lesson.start()
    match = resumed(game, Seating(setting.names or teaching.names(game.rules.players)), work.value)
    return LessonScreen(context, lesson, setting, match, work.value)


class LessonScreen(Screen):
    match: Match

    def __init__(self, context: Context, lesson: Lesson, setting: Setting, match: Match, work: LessonWork) -> None:
        self._context, self._setting = context, setting
        self.lesson, self.match, self.work = lesson, match, work
        self._task = task_of(lesson)
        self.view = TableView(match.game.rules, lambda: match.revision)
        self.hints = Hints(self.view, self.advise, self._guidance)
        self._standing = PerMove(self.view.revision, self._judge)

    @property
    def watching(self) -> bool:
        return self._task.guidance == "watch" and not self.work.watched

    @property
    def asking(self) -> QuestionScreen | None:
        """The question that is due: one before the first move, or one once the goal is reached."""
        solved, _, question = self._standing()
        return None if self._tries.passed or (solved and self.watching) else question

    @property
    def _tries(self) -> Tries:
        return self.work.after if self.match.game.history else self.work.before

    @property
    def moment(self) -> Hashable:
        return self.view.moment, self.asking and self.asking.moment

    def advise(self) -> Advice | None:
        return coach.next_move(self.lesson, self.match.game)

    def _guidance(self) -> Advice | None:
        return None if self._task.guidance == "alone" or self._standing().missed else self.advise()

    def _judge(self) -> _Standing:
        lesson, game, setting = self.lesson, self.match.game, self._setting
        question = coach.question(lesson, game)
        asking = Asking(lesson.title, setting.status, setting.way_out, self._marked, self._finish_if_done)
        screen = QuestionScreen(question, self._tries, asking) if question else None
        return _Standing(lesson.solved(game), coach.missed(lesson, game), screen)

    def sight(self) -> Sight:
        return self.view.before_the_deal(self.match.sight(LEARNER))

    def scene(self) -> TableScene:
        if self.asking:
            return self.asking.scene()
        sight, names, (solved, missed, _) = self.sight(), self.match.seating.names, self._standing()
        may_move = self.match.game.turn == LEARNER and not (self.watching or solved or missed)
        heading, prompt = self._now(solved)
        route = self.hints.route(sight)
        note = Note("good", self._task.success) if self.work.finished else None
        told = story.recent_steps(sight, names, since=LEARNER if may_move else None)
        if may_move and not sight.finished and self._task.guidance != "alone" and not self.view.handling().note:
            # With an arrow on show, say how to follow it.
            told.insert(0, Note("step", self.view.layout.how(sight.position, route)))
        frame = Frame(
            seat=LEARNER,
            names=names,
            told_as=names,
            heading=heading,
            prompt=prompt,
            mover=Mover(self._attempt, self._refuse) if may_move else TRY_AGAIN if missed else prompt,
            tools=[self.view.rules_button(), self._setting.way_out],
            actions=partial(self._actions, sight),
            told=told,
            note=note_of("refusal", missed) if missed else note,
            status=self._setting.status,
            route=route,
            arrow=self.hints.move is not None,
            show_places=self._context.options.show_places,
            wait=Wait("demo", DEMO_MS, self._demonstrate) if self.watching and not solved else None,
            style="solved" if self.work.finished else "",
        )
        return self.view.scene(sight, frame)

    def _now(self, solved: bool) -> tuple[str, str]:
        title, goal = self.lesson.title, self.lesson.goal
        if self.watching:
            return title, WATCHED if solved else WATCH.format(goal=goal)
        if self.work.finished:
            return WELL_DONE, ALONE if self._task.guidance == "alone" and not self.work.helped else goal
        return title, goal

    def _actions(self, sight: Sight, moves: list[Button]) -> list[Button]:
        solved, missed, _ = self._standing()
        if self.watching:
            return [Button("again", labels.NOW_I_WILL_TRY, self._again, "primary" if solved else "wide")]
        if self.work.finished:
            return [*self._setting.onward(), Button("again", labels.DO_IT_AGAIN, self._again)]
        undo = self.match.game.undo
        if missed:
            return [
                Button("undo", labels.TAKE_IT_BACK, undo, "primary"),
                Button("again", labels.START_AGAIN, self._again),
            ]
        if sight.position.phase == "scored":
            moves = [Button("deal", labels.DEAL, partial(self._attempt, "deal"), "primary")]
        else:
            # The goal says what to do, so no button should look like the answer.
            moves = [replace(each, style="half" if "half" in each.style.split() else "") for each in moves]
        hint = Button("hint", labels.HINT, partial(self._hint, sight))
        return [*moves, hint, *([Button("undo", labels.UNDO, undo)] if sight.played else [])]

    def _attempt(self, move: str) -> None:
        if refusal := self.match.play(LEARNER, move):
            self._refuse(refusal)
        else:
            self.work.helped |= self._standing().missed is not None
            self._finish_if_done()

    def _refuse(self, refusal: Explanation) -> None:
        self.view.refuse(refusal)
        self._context.learner.slip(refusal.rule.id)
        self.work.helped = True

    def _marked(self, right: bool) -> None:
        self.work.helped |= not right

    def _hint(self, sight: Sight) -> None:
        self.work.helped = True
        if not self.hints.more(sight):
            self.view.say(Note("remark", NO_HINT))

    def _finish_if_done(self) -> None:
        if self._standing().solved and not self.asking:
            self.work.finished = True
            with self._context.learner.recording() as progress:
                progress.finish(self.lesson, helped=self.work.helped)

    def _demonstrate(self) -> None:
        self.match.game.play(self.lesson.solution[len(self.match.game.history)])

    def _again(self) -> None:
        self.work.watched, self.work.finished, self.work.after = True, False, Tries()
        while self.match.game.history:
            self.match.game.undo()
        self.view.say(None)
        self.view.upset()
