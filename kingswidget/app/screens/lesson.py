"""One lesson, puzzle or exercise: its questions, its moves, and the way on."""

from kingswidget.app.learner import Learner
from kingswidget.app.scene import Block, button
from kingswidget.app.screens.felt import MOVE, FeltScreen, Note
from kingswidget.app.screens.question import QuestionScreen
from kingswidget.app.screens.screen import Screen
from kingswidget.app.screens.setting import Setting
from kingswidget.app.visit import Visit
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import Explanation
from kingswidget.teaching import coach
from kingswidget.teaching import words as teaching
from kingswidget.teaching.lesson import Lesson, task_of

WATCH = "Watch first. {goal}"
WATCHED = "That is how it is done. Now you try."
WELL_DONE = "Well done!"
ALONE = "You did it with no help!"
TRY_AGAIN = "Take that move back, or start again."
NO_HINT = "There is no hint from here. Start again, and try another way."
DEMO_MS = 2400


def begin(visit: Visit, lesson: Lesson, setting: Setting) -> Screen:
    """A lesson's first screen: the question that comes before its moves, or else its moves."""
    screen = LessonScreen(visit, lesson, setting)
    return screen.asking() or screen


class LessonScreen(FeltScreen):
    teaches_dealing = True

    def __init__(self, visit: Visit, lesson: Lesson, setting: Setting) -> None:
        self.lesson, self.setting = lesson, setting
        self._watching = task_of(lesson).guidance == "watch"
        self._helped = False
        self._finished = False
        game = lesson.start()
        super().__init__(visit, game, setting.names or teaching.names(game.rules.players))

    def _reset(self) -> None:
        super()._reset()
        self._solved = self.lesson.solved(self.game)
        self._missed = None if self._solved else coach.missed(self.lesson, self.game)
        if self._missed:
            self._helped = True
            self.note = Note("refusal", self._missed.text, self._missed.rule, self._missed.cards)
        elif task_of(self.lesson).guidance != "alone" and (advice := self.advise()):
            self.follow(advice, MOVE)

    def asking(self) -> Screen | None:
        """The screen for the question that is due, which leads back to this one."""
        question = coach.question(self.lesson, self.game)
        if question is None:
            return None

        def answered(right: bool) -> None:
            self._helped |= not right
            if self._solved:
                self._finish()
            self.visit.show(self)

        return QuestionScreen(self.visit, question, self.lesson.title, answered, self.setting)

    def _finish(self) -> None:
        self._finished = True
        self.note = Note("good", task_of(self.lesson).success)
        with Learner(self.visit).recording() as progress:
            progress.finish(self.lesson, helped=self._helped)

    @property
    def may_move(self) -> bool:
        return self.game.turn == self.seat and not (self._watching or self._solved or self._missed)

    # Taps.

    def attempt(self, move: str) -> None:
        super().attempt(move)
        if not self._solved:
            return
        if question := self.asking():
            self._flying = ()
            self.visit.show(question)
        else:
            self._finish()

    def refuse(self, refusal: Explanation) -> None:
        super().refuse(refusal)
        self._helped = True

    def advise(self) -> Advice | None:
        return coach.next_move(self.lesson, self.game)

    def on_hint(self, _: str) -> None:
        self._helped = True
        self.note = Note("remark", NO_HINT)
        super().on_hint("")

    def on_demo(self, _: str) -> None:
        self.game.play(self.lesson.solution[len(self.game.history)])

    def on_deal(self, _: str) -> None:
        self.attempt("deal")

    def on_undo(self, _: str) -> None:
        self.game.undo()

    def on_again(self, _: str) -> None:
        self._watching = self._finished = False
        while self.game.history:
            self.game.undo()
        self._reset()

    def on_leave(self, _: str) -> None:
        self.setting.leave()

    # The scene.

    def scene(self) -> Block:
        scene = super().scene() | {"style": "solved" if self._finished else ""}
        if self._watching and not self._solved and not self.sheet:
            scene["wait"] = {"key": "demo", "ms": DEMO_MS}
        return scene

    def status(self) -> list[str]:
        return self.setting.status

    def now(self) -> tuple[str, str]:
        title, goal = self.lesson.title, self.lesson.goal
        if self._watching:
            return title, WATCHED if self._solved else WATCH.format(goal=goal)
        if self._finished:
            return WELL_DONE, ALONE if task_of(self.lesson).guidance == "alone" and not self._helped else goal
        return title, goal

    def why_wait(self) -> str:
        return TRY_AGAIN if self._missed else super().why_wait()

    def told(self) -> list[Note]:
        # With an arrow on show, say how to follow it.
        guiding = self.may_move and self.game.phase != "scored" and task_of(self.lesson).guidance != "alone"
        how = [Note("step", self.layout.how(self.seen, self.route()))] if guiding and not self.note else []
        return how + super().told()

    def actions(self) -> list[Block]:
        if self._watching:
            return [button("again", "Now I will try", "primary" if self._solved else "wide")]
        if self._finished:
            return [*self.setting.onward(), button("again", "Do it again")]
        if self._missed:
            return [button("undo", "Take it back", "primary"), button("again", "Start again")]
        main = [button("deal", "Deal", "primary")] if self.game.phase == "scored" else self.layout.actions(self.seen)
        if self.game.phase != "scored":
            # The goal says what to do, so no button should look like the answer.
            main = [each | {"style": each["style"].replace("primary", "").replace("wide", "").strip()} for each in main]
        return [*main, button("hint", "Hint"), *([button("undo", "Undo")] if self.game.history else [])]

    def tools(self) -> list[Block]:
        return [*super().tools(), self.setting.way_out]
