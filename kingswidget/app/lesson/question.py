"""A question, at a table or on a page, and the buttons for its choices."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kingswidget.app.lesson.stored import Tries
from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.game import Game
from kingswidget.teaching import words as teaching
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.question import Choice, Question
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Aloud, Block, Box, Button
from kingswidget.ui.scenes.build import cards, text
from kingswidget.ui.scenes.scene import Page, TableScene
from kingswidget.ui.scores import sums
from kingswidget.ui.sight import Sight
from kingswidget.ui.table.story import Note
from kingswidget.ui.table.view import Frame, TableView
from kingswidget.words import Language, Words, ended, in_form, joined, msg, sentences

RIGHT, WRONG = msg("Right!"), msg("Not quite.")
THE_ANSWER = msg("The answer is: {answer}")
TAP_AN_ANSWER = msg("Tap one of the answers.")
# A question pictures at most this many cards. More are easier to read where they lie on the table.
FEW_CARDS = 8
SHORT_ANSWER = 12


class Asking(NamedTuple):
    """The context of a question: its title, its buttons, and what to call when it is answered."""

    title: Words
    status: Sequence[Words]
    way_out: Button
    # The buttons are wider if the choices are long in this language.
    language: Language
    # Called as soon as a choice is tried, so that leaving the page cannot undo a wrong answer.
    marked: Callable[[int], object]
    passed: Callable[[], object] = lambda: None
    # If true, a wrong answer is final and the Rules button is hidden.
    one_try: bool = False
    # Gives the buttons to show once the question is settled. None means just Next.
    onward: Callable[[], list[Button]] | None = None
    tools: Sequence[Button] = ()
    # For a question with a number: called when the field changes, and when the learner asks for the answer.
    typed: Callable[[], object] = lambda: None
    gave_up: Callable[[], object] = lambda: None


class QuestionScreen(Screen):
    _how_to_answer = TAP_AN_ANSWER

    def __init__(self, question: Question, tries: Tries, asking: Asking) -> None:
        self.question, self._tries, self._asking = question, tries, asking
        self._names = teaching.names(question.game.rules.players)
        self._table = Match(question.game, Seating(self._names))
        self._view = TableView(question.game.rules, lambda: len(tries.chosen))

    @property
    def moment(self) -> Hashable:
        return self._view.moment

    @property
    def _settled(self) -> bool:
        return self.question.answer in self._tries.chosen or (self._asking.one_try and bool(self._tries.chosen))

    def game_on_show(self) -> tuple[Game, None]:
        return self.question.game, None

    def scene(self) -> TableScene | Page:
        return self._at_a_table() if self.question.at_a_table else self._on_a_page()

    def _on_a_page(self) -> Page:
        question, asking, verdict = self.question, self._asking, self._verdict()
        items: list[Block] = [Aloud(verdict.text if verdict else question.prompt), text(question.prompt, "lead")]
        items += [cards(question.cards)] if 0 < len(question.cards) <= FEW_CARDS else []
        items += [Box(f"note {verdict.style}", [text(verdict.text)])] if verdict else []
        paper = Box("paper quiz", [*items, Box("actions", self._actions())])
        said = verdict.text if verdict else question.prompt
        ways = Box("actions", [*asking.tools, asking.way_out])
        return Page(asking.title, joined(" ", asking.status), [paper, ways], announce=said)

    def _at_a_table(self) -> TableScene:
        question, asking = self.question, self._asking
        frame = Frame(
            seat=LEARNER,
            names=self._names,
            told_as=self._names,
            heading=asking.title,
            prompt=question.prompt,
            mover=self._how_to_answer,
            tools=[asking.way_out] if asking.one_try else [self._view.rules_button(), *asking.tools, asking.way_out],
            actions=lambda _: self._actions(),
            note=self._verdict(),
            status=asking.status,
            style="asking",
        )
        scene = self._view.scene(self._sight(), frame)
        last, remark = self._last, self._view.handling().note
        working = sums(last.working) if last and not remark else []
        pictured = [cards(question.cards)] if 0 < len(question.cards) <= FEW_CARDS else []
        scene.story = [*scene.story, *working, *pictured]
        if remark:
            scene.announce = remark.text
        elif last:
            scene.announce = self._marking(last, sentences(self._comment(last), last.sums))
        if working and not self._view.handling().aside:
            # Read the announcement aloud instead of the note, because the note leaves out the sums.
            scene.now = [Aloud(scene.announce) if isinstance(block, Aloud) else block for block in scene.now]
        return scene

    def _sight(self) -> Sight:
        """The table from the learner's seat. If the position starts on another seat's turn, that hand is face up."""
        game, rule = self.question.game, self.question.rule
        sight = self._table.sight(LEARNER, [game.turn] if game.turn and not game.history else [])
        if sight.position.phase != "scored" or not sight.played or (rule and rule.id == "match"):
            return self._view.before_the_deal(sight)
        # Show the totals from before this round, because the new totals would give its score away.
        before = tuple(total - won for total, won in zip(sight.position.scores, sight.rounds[-1].points, strict=True))
        return replace(sight, position=self._view.layout.with_totals(sight.position, before))

    @property
    def _last(self) -> Choice | None:
        return dict(enumerate(self.question.choices)).get(self._tries.chosen[-1]) if self._tries.chosen else None

    def _comment(self, last: Choice) -> Words:
        final = self._asking.one_try and not last.right
        return self.question.why_not(self._tries.chosen[-1]) if final else last.comment

    def _marking(self, choice: Choice, reason: Words) -> Words:
        right = self.question.choices[self.question.answer]
        answer = THE_ANSWER(answer=in_form(ended(right.text), "")) if self._asking.one_try and not choice.right else ""
        return joined(" ", [RIGHT if choice.right else WRONG, ended(reason), answer])

    def _verdict(self) -> Note | None:
        question, last = self.question, self._last
        if last is None:
            return None
        said = self._marking(last, self._comment(last))
        rule = question.rule_behind(self._tries.chosen[-1])
        return Note("good" if last.right else "refusal", said, rule if self._settled else None, question.cards)

    def _actions(self) -> Sequence[Block]:
        if not self._settled:
            return self._ways_to_answer()
        return self._asking.onward() if self._asking.onward else [Button("next", labels.NEXT, self._go_on, "primary")]

    def _ways_to_answer(self) -> Sequence[Block]:
        choices, tried = self.question.choices, self._tries.chosen
        is_long = any(len(self._asking.language.say(it.text)) > SHORT_ANSWER for it in choices if not it.cards)
        style = "answer wide" if is_long else "answer"
        return [
            Button(
                f"choose/{index}",
                choice.text,
                partial(self._choose, index),
                style + " tried" * (index in tried),
                cards=None if self.question.at_a_table else choice.cards or None,
            )
            for index, choice in enumerate(choices)
        ]

    def _choose(self, index: int) -> None:
        chosen = self._tries.chosen
        if index not in chosen:
            self._asking.marked(index)
        if index not in chosen[-1:]:
            chosen.append(index)

    def _go_on(self) -> None:
        self._tries.passed = True
        self._asking.passed()
