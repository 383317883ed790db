"""Playing a lesson's moves at the real table, for every seat, or trying the one move that a question is about."""

from collections.abc import Hashable
from functools import partial

from kingswidget.app.maker import entries
from kingswidget.app.maker.bench import OpenLesson, opening
from kingswidget.app.maker.laying import STATUS
from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import Explanation, RuleSet, words_of
from kingswidget.teaching import questions
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.proof import MOST_MOVES, TOO_MANY_MOVES, read_move
from kingswidget.ui import labels
from kingswidget.ui.places import names_of
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.scene import TableScene
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import story
from kingswidget.ui.table.story import Note, note_of
from kingswidget.ui.table.view import Frame, Mover, TableView
from kingswidget.words import Words, msg

SOLUTION, MOVES, TRY_A_MOVE = msg("Play the solution"), msg("Play the moves"), msg("Try a move, allowed or not")
OTHER_SEAT = msg("Tap {done} to stop here, or play on for {name}. {prompt}", done=labels.DONE)
ROUND_OVER = msg("The <round>round</round> is over. Tap {done}.", done=labels.DONE)
SO_FAR = msg("{moves, plural, one {# move} other {# moves}} so far.")
CUT = msg("The moves after this point no longer fit the table. Play on from here.")
ANSWER = msg("{question} The answer is: {answer}. {reason}")
NO_MOVE = msg("{refusal} Those taps come to no move, so it cannot be asked. Try another.")
ASK_THIS = msg("Ask this")


def engines_answer(rules: RuleSet, entry: entries.Entry) -> Note | None:
    """What the pupil will be asked about an entry's move, and what the rules say to it."""
    game, move = opening(rules, entry), entries.typed(entry.get("move"))
    if not (game and move):
        return None
    try:
        question = questions.is_allowed(game, read_move(game, move))
    except InputError as error:
        return Note("refusal", error.words)
    right = question.choices[question.answer]
    return Note("hint", ANSWER(question=question.prompt, answer=right.text, reason=right.reason), question.rule)


class _AtTheTable(Screen):
    match: Match

    def __init__(self, work: OpenLesson, game: Game) -> None:
        self._work, self._names = work, names_of(game.rules.players)
        self.match = match = Match(game, Seating(self._names))
        self.view = TableView(game.rules, lambda: match.revision)

    @property
    def moment(self) -> Hashable:
        return self.view.moment

    def sight(self) -> Sight:
        return self.match.sight(self.match.turn or LEARNER, range(len(self._names)))

    def _frame(self, heading: Words, prompt: Words, mover: Mover | Words) -> Frame:
        return Frame(
            seat=self.match.turn or LEARNER,
            names=self._names,
            told_as=self._names,
            heading=heading,
            prompt=prompt,
            mover=mover,
            tools=[self.view.rules_button()],
            actions=self._actions,
            status=[STATUS],
        )

    def _actions(self, moves: list[Button]) -> list[Button]:
        # Remove the move buttons' emphasis, so that only Done stands out.
        for button in moves:
            button.style = "half" if "half" in button.style.split() else ""
        return moves


class RecordingScreen(_AtTheTable):
    """Records a lesson's moves. The game that it is given already has the stored moves played."""

    def scene(self) -> TableScene:
        sight, turn, made = self.sight(), self.match.turn, len(self.match.game.history)
        prompt = ROUND_OVER if turn is None else self.view.layout.prompt(sight.position)
        if turn:
            prompt = OTHER_SEAT(name=self._names[turn], prompt=prompt)
        heading = MOVES if entries.kind_of(self._work.entry) == "watch" else SOLUTION
        frame = self._frame(heading, prompt, prompt if turn is None else Mover(self._attempt, self.view.refuse))
        frame.told = story.recent_steps(sight, self._names)
        frame.status = [SO_FAR(moves=made), STATUS]
        frame.note = Note("hint", CUT) if made < len(entries.moves_in(self._work.entry)) else None
        return self.view.scene(sight, frame)

    def _actions(self, moves: list[Button]) -> list[Button]:
        game, buttons = self.match.game, super()._actions(moves)
        # A task ends with its round, so offer Deal only as its first move, or in a lesson to watch.
        if game.phase == "scored" and (not game.history or entries.kind_of(self._work.entry) == "watch"):
            buttons.append(Button("deal", labels.DEAL, partial(self._attempt, "deal")))
        buttons += [Button("undo", labels.UNDO, self._undo, repeats=True)] if game.history else []
        return [*buttons, Button("done", labels.DONE, self._done, "primary")]

    def _attempt(self, move: str) -> None:
        if len(self.match.game.history) >= MOST_MOVES:
            raise InputError(TOO_MANY_MOVES)
        if refusal := self.match.play(self.match.turn or LEARNER, move):
            self.view.refuse(refusal)
        else:
            self._keep()

    def _undo(self) -> None:
        self.match.game.undo()
        self._keep()

    def _keep(self) -> None:
        entries.set_moves(self._work.lesson, [str(step.move) for step in self.match.game.history])

    def _done(self) -> None:
        if self.match.game.history:
            self._keep()
        self._work.bench.nav.go(self._work.path())


class TryingScreen(_AtTheTable):
    """Picks the move for "Is this move allowed?". No move is played, so every try starts from the same position."""

    def scene(self) -> TableScene:
        sight = self.sight()
        prompt = ROUND_OVER if sight.finished else self.view.layout.prompt(sight.position)
        frame = self._frame(TRY_A_MOVE, prompt, prompt if sight.finished else Mover(self._attempt, self._refuse))
        frame.note = engines_answer(self._work.rules, self._work.entry)
        return self.view.scene(sight, frame)

    def _actions(self, moves: list[Button]) -> list[Button]:
        label, work = ASK_THIS if self._work.entry.get("move") else labels.DONE, self._work
        return [*super()._actions(moves), Button("done", label, lambda: work.bench.nav.go(work.path()), "primary")]

    def _attempt(self, move: str) -> None:
        self._work.entry["move"] = str(move)
        self._work.entry.pop("answer", None)
        self.view.layout.clear()

    def _refuse(self, refusal: Explanation) -> None:
        self.view.layout.clear()
        self.view.say(note_of("refusal", refusal)._replace(text=NO_MOVE(refusal=words_of(refusal))))
