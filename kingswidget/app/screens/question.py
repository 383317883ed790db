"""A multiple-choice question about the cards on the felt."""

from collections.abc import Callable
from typing import Any

from kingswidget.app.scene import Block, button, cards
from kingswidget.app.screens.felt import FeltScreen, Note
from kingswidget.app.screens.setting import Setting
from kingswidget.app.visit import Visit
from kingswidget.engine.game import record_of
from kingswidget.engine.position import FINISHED
from kingswidget.teaching import words as teaching
from kingswidget.teaching.question import Question

RIGHT = "Right! {reason}"
WRONG = "Not quite. {reason}"
WRONG_AND_RIGHT = "Not quite. {reason} The answer is: {answer}"
# More than this are better read from the table, where they lie in their melds and hands.
FEW_CARDS = 8
SHORT_ANSWER = 12
TAP_AN_ANSWER = "Tap one of the answers."


class QuestionScreen(FeltScreen):
    """`done` is told whether the first answer was right. With `one_try`, a wrong answer is final."""

    teaches_dealing = True

    def __init__(
        self,
        visit: Visit,
        question: Question,
        title: str,
        done: Callable[[bool], None],
        setting: Setting,
        *,
        one_try: bool = False,
    ) -> None:
        game = question.game.copy()
        super().__init__(visit, game, teaching.names(game.rules.players))
        self.seat = 0 if game.phase in FINISHED else record_of(game).position.turn
        self.question = question
        self._title, self._done, self._one_try = title, done, one_try
        self._setting = setting
        self._tried: list[int] = []

    @property
    def may_move(self) -> bool:
        return False

    @property
    def seen(self) -> Any:
        seen = super().seen
        if self.game.phase != "scored" or self.about_to_deal or self.question.rule.id == "match":
            return seen
        # The totals from before this round, or they would give its score away.
        points = self.game.rounds[-1].points
        return seen._replace(scores=tuple(total - won for total, won in zip(seen.scores, points, strict=True)))

    @property
    def _answered(self) -> bool:
        return self.question.answer in self._tried or (self._one_try and bool(self._tried))

    def on_choose(self, index: str) -> None:
        question, choice = self.question, self.question.choices[int(index)]
        self._tried.append(int(index))
        template = RIGHT if choice.right else WRONG_AND_RIGHT if self._one_try else WRONG
        said = template.format(reason=choice.reason, answer=question.choices[question.answer].text)
        self.note = Note(
            "good" if choice.right else "refusal", said, question.rule if self._answered else None, question.cards
        )
        self.moment += 1

    def on_next(self, _: str) -> None:
        self._done(self._tried[0] == self.question.answer)

    def why_wait(self) -> str:
        return TAP_AN_ANSWER

    def now(self) -> tuple[str, str]:
        return self._title, self.question.prompt

    def status(self) -> list[str]:
        return self._setting.status

    def actions(self) -> list[Block]:
        if self._answered:
            return [button("next", "Next", "primary")]
        choices = self.question.choices
        style = "answer wide" if any(len(choice.text) > SHORT_ANSWER for choice in choices) else "answer"
        return [
            button(f"choose/{index}", choice.text, style + " tried" * (index in self._tried))
            for index, choice in enumerate(choices)
        ]

    def tools(self) -> list[Block]:
        return [self._setting.way_out] if self._one_try else [*super().tools(), self._setting.way_out]

    def on_leave(self, _: str) -> None:
        self._setting.leave()

    def told(self) -> list[Note]:
        return []

    def scene(self) -> Block:
        scene = super().scene()
        scene["story"] += [cards(self.question.cards)] if 0 < len(self.question.cards) <= FEW_CARDS else []
        scene["announce"] = self.note.text if self.note else scene["announce"]
        return scene | {"style": "asking"}
