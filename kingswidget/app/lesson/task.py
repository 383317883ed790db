"""A lesson, puzzle or exercise with a goal: its questions, its moves, and the way on."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kingswidget.app.lesson.faults import Faults
from kingswidget.app.lesson.learner import learner_in
from kingswidget.app.lesson.marking import Marking
from kingswidget.app.lesson.number import question_screen
from kingswidget.app.lesson.question import Asking, QuestionScreen
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.lesson.stored import LessonWork, Tries
from kingswidget.app.matches.match import Match
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.moves import Advice
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import Explanation, words_of
from kingswidget.teaching import coach
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.results import MOST_STARS
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button, Sheet
from kingswidget.ui.scenes.scene import Page, TableScene, Wait
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import praise, sheets, story
from kingswidget.ui.table.hints import Hints
from kingswidget.ui.table.per_move import PerMove
from kingswidget.ui.table.story import Note, note_of
from kingswidget.ui.table.view import Frame, Mover, TableView
from kingswidget.ui.table.words import SEE_TABLE
from kingswidget.words import Words, msg, sentences

WATCH = msg("Watch first. {goal}")
WATCHED = msg("That is how it is done. Now you try.")
TRY_AGAIN = msg("Take that move back, or start again.")
THEIR_TURN = msg("Wait for {name} to play.")
DONE = msg("That is done. Use a button to go on.")
NO_HINT = msg("There is no hint from here. Start again, and try another way.")
DEMO_MS = 2400


class _Standing(NamedTuple):
    solved: bool
    # Why the goal can no longer be reached.
    missed: Explanation | None
    question: QuestionScreen | None


class TaskScreen(Screen):
    match: Match

    def __init__(self, setup: Setup, lesson: Lesson, setting: Setting, match: Match, work: LessonWork) -> None:
        self._setup, self._setting, self._faults = setup, setting, Faults()
        self.lesson, self.match, self.work = self._faults.caught_in(lesson), match, work
        self._task, self._marking = task_of(lesson), Marking(setup, lesson, work)
        self._leg = self._task.plan.leg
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
        self._faults.error = None
        question = coach.question(lesson, game)
        screen = None
        if question:
            marked = partial(self._marked, question)
            asking = Asking(
                self._task.title,
                setting.status,
                setting.way_out,
                setting.language,
                marked,
                self._finish_if_done,
                tools=setting.tools,
            )
            screen = question_screen(question, self._tries, asking._replace(gave_up=self._marking.give_up))
        return _Standing(lesson.solved(game), coach.missed(lesson, game), screen)

    def sight(self) -> Sight:
        return self.view.before_the_deal(self.match.sight(LEARNER))

    def scene(self) -> TableScene | Page:
        if self.asking:
            return self.asking.scene()
        sight, names, (solved, missed, _) = self.sight(), self.match.seating.names, self._standing()
        may_move = self.match.game.turn == LEARNER and not (self.watching or solved or missed)
        heading, prompt = self._now(solved)
        route = self.hints.route(sight)
        # At the end of the quick start, the score sheet shows the success message and the buttons, so omit them here.
        at_the_score = bool(
            self._leg and self._leg.is_last and self.work.finished and not self.view.sheets().one_was_closed
        )
        success = self._task.success if self.work.finished and not at_the_score else ""
        waiting = THEIR_TURN(name=names[sight.position.turn]) if self._others_play else ""
        # This answers a tap when the learner may not move. It replaces the note, so it repeats the note's reason.
        why_not = sentences(words_of(missed), TRY_AGAIN) if missed else waiting or prompt or DONE
        told, spoken = self._story(sight, may_move=may_move)
        if may_move and not sight.finished and (how := self._how(sight, route)):
            told.insert(0, Note("step", how))
        fault = self._faults.buttons(self.view)
        frame = Frame(
            seat=LEARNER,
            names=names,
            told_as=names,
            heading=heading,
            prompt=waiting or prompt,
            mover=Mover(self._attempt, self._refuse) if may_move else why_not,
            tools=[self.view.rules_button(), *self._setting.tools, self._setting.way_out],
            actions=(lambda _: []) if at_the_score else lambda moves: [*self._actions(sight, moves), *fault],
            told=[*self._faults.notes(), *told],
            spoken=spoken,
            note=note_of("refusal", missed) if missed and not fault else Note("good", success) if success else None,
            status=self._setting.status,
            route=route,
            arrow=self.hints.move is not None,
            show_places=self._setup.options.show_places,
            met=self._leg.met if self._leg else None,
            sheet=self._sheet(sight),
            wait=self._wait(sight),
            style=f"solved stars-{self._marking.stars}" if self.work.finished else "",
        )
        return self.view.scene(sight, frame)

    def _story(self, sight: Sight, *, may_move: bool) -> tuple[list[Note], Words]:
        """The steps to show, and words that are only read aloud. The quick start shows only the others' steps."""
        names = self.match.seating.names
        told = story.recent_steps(sight, names, since=LEARNER if may_move else None)
        if not self._leg:
            return told, ""
        if self.work.finished:
            return [], praise.GUIDED if self._needs_no_verdict else ""
        if sight.played and sight.recent[-1].seat == LEARNER:
            return [], told[0].text if told else ""
        return [note._replace(rule=None) for note in told], ""

    def _how(self, sight: Sight, route: list[str]) -> Words:
        """How to follow the arrow, or to get back to it."""
        if self.view.handling().note:
            return ""
        layout, tells_taps = (
            self.view.layout,
            self._task.guidance != "alone" and (not self._leg or self._leg.tells_taps),
        )
        return layout.astray(sight.position, route) or (layout.how(sight.position, route) if tells_taps else "")

    @property
    def _needs_no_verdict(self) -> bool:
        """Whether to skip the praise: a quick-start lesson with full stars runs straight on into the next."""
        return bool(self._leg) and self._marking.stars == MOST_STARS

    def _sheet(self, sight: Sight) -> Callable[[], Sheet] | None:
        """The quick start's opening introduction or closing score, if either is due."""
        leg = self._leg
        if leg and leg.intro and not self.work.watched:
            title = preset_of(self.match.game.rules).title
            return partial(sheets.introduction, title, leg.intro, self._again, self._setting.instead)
        if leg and leg.is_last and self.work.finished:
            actions = [*self._setting.onward(), self._setting.way_out, Button("close", SEE_TABLE, self.view.close)]
            return partial(sheets.first_win, sight, self.match.seating.names, self._task.success, actions)
        return None

    @property
    def _others_play(self) -> bool:
        solved, missed, _ = self._standing()
        return self.match.game.turn != LEARNER and not (self.watching or solved or missed)

    def _wait(self, sight: Sight) -> Wait | None:
        if self._others_play:
            return Wait("reply", story.reading_time(sight, self.match.seating.names, "normal"), self._reply)
        return Wait("demo", DEMO_MS, self._demonstrate) if self.watching and not self._standing().solved else None

    def _now(self, solved: bool) -> tuple[Words, Words]:
        title, goal = self._task.title, self._task.say
        if self.watching:
            return title, WATCHED if solved else WATCH(goal=goal)
        if self.work.finished and self._needs_no_verdict:
            return title, ""
        if self.work.finished:
            stars, alone = self._marking.stars, self._task.guidance == "alone"
            return praise.cheer(self.lesson.id, stars), praise.verdict(stars, helped=self.work.helped, alone=alone)
        return title, goal

    def _actions(self, sight: Sight, moves: list[Button]) -> list[Button]:
        solved, missed, _ = self._standing()
        if self.watching:
            return [Button("again", labels.NOW_I_WILL_TRY, self._again, "primary" if solved else "wide")]
        if self.work.finished:
            again = [] if self._needs_no_verdict else [Button("again", labels.DO_IT_AGAIN, self._again)]
            return [*self._setting.onward(), *again]
        if missed:
            return [
                Button("undo", labels.TAKE_IT_BACK, self._undo, "primary"),
                Button("again", labels.START_AGAIN, self._again),
            ]
        undo = [Button("undo", labels.UNDO, self._undo)] if self._has_moved else []
        if self._others_play:
            return undo
        if sight.position.phase == "scored":
            moves = [Button("deal", labels.DEAL, partial(self._attempt, "deal"), "primary")]
        else:
            # Remove the buttons' emphasis, so that none of them looks like the answer.
            moves = [replace(each, style="half" if "half" in each.style.split() else "") for each in moves]
        hint = Button("hint", labels.HINT, partial(self._hint, sight))
        return [*moves, hint, *undo]

    @property
    def _has_moved(self) -> bool:
        return any(step.seat == LEARNER for step in self.match.game.history)

    def _undo(self) -> None:
        """Undo the learner's last move, and any replies to it."""
        while self.match.game.undo().seat != LEARNER:
            pass

    def _attempt(self, move: str) -> None:
        if refusal := self.match.play(LEARNER, move):
            self._refuse(refusal)
        else:
            self._after_a_move()

    def _reply(self) -> None:
        if move := coach.reply(self.lesson, self.match.game):
            self.match.game.play(move)
            self._after_a_move()

    def _after_a_move(self) -> None:
        if self._standing().missed and not self._faults.error:
            self._marking.mistake(None)
        self._finish_if_done()

    def _refuse(self, refusal: Explanation) -> None:
        self.view.refuse(refusal)
        learner_in(self._setup).slip(refusal.rule.id)
        self._marking.mistake(refusal.rule)

    def _marked(self, question: Question, chosen: int) -> None:
        if chosen != question.answer:
            self._marking.wrong_answer(question.rule_behind(chosen))

    def _hint(self, sight: Sight) -> None:
        # Count a hint only if it tells something new, which it cannot once the move itself is on show.
        more_to_tell = self.hints.move is None
        if not self.hints.more(sight):
            self.view.say(Note("remark", NO_HINT))
        elif more_to_tell:
            self._marking.hint()

    def _finish_if_done(self) -> None:
        if self._standing().solved and not self.asking:
            self._marking.finish()

    def _demonstrate(self) -> None:
        self.match.game.play(self.lesson.solution[len(self.match.game.history)])

    def _again(self) -> None:
        if self.work.finished:
            self.work.helped, self.work.helps = False, 0
        self.work.watched, self.work.finished, self.work.after = True, False, Tries()
        while self.match.game.history:
            self.match.game.undo()
        self.view.say(None)
        self.view.drop_pending_taps()
