"""A question whose answer is a number to type."""

from collections.abc import Sequence

from kingswidget.app.lesson.question import Asking, QuestionScreen
from kingswidget.app.lesson.stored import Tries
from kingswidget.engine.errors import InputError
from kingswidget.engine.notation import TypedAnswer
from kingswidget.teaching.numbers import LONGEST_NUMBER, parse_number
from kingswidget.teaching.question import ANY_OTHER_NUMBER, Choice, Question
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input
from kingswidget.ui.table.story import Note
from kingswidget.words import Words, ended, msg, sentences

YOUR_ANSWER = msg("Your answer")
A_NUMBER = msg("A number")
ANSWER = msg("Answer", "a verb")
SHOW = msg("Show the answer")
TYPE_A_NUMBER = msg("Type a number, then tap {button}.", button=ANSWER)
NO_PERCENT_SIGN = msg("Is {typed} a percentage? If so, type % after it.")
TOO_ROUGH = msg("{typed} is rounded too far. Give more digits, or a fraction.")
NOT_THAT = msg("Not quite. It is not {typed}.")
RIGHT, RIGHT_AND_EXACT = msg("Right! It is {typed}."), msg("Right! {typed} is near enough. The answer is {answer}.")
THE_ANSWER = msg("The answer is {answer}.")


def question_screen(question: Question, tries: Tries, asking: Asking) -> QuestionScreen:
    return (NumberScreen if question.number else QuestionScreen)(question, tries, asking)


class NumberScreen(QuestionScreen):
    _how_to_answer = TYPE_A_NUMBER
    # Why the last thing typed could not be marked. That costs no try.
    _unmarked: Words = ""

    @property
    def _settled(self) -> bool:
        return super()._settled or self._tries.gave_up

    @property
    def _last(self) -> Choice | None:
        """None, since no choice is on show for the table to speak of."""
        return None

    def _verdict(self) -> Note | None:
        question, tries = self.question, self._tries
        if self._unmarked or not tries.numbers:
            return Note("remark", self._unmarked) if self._unmarked else None
        assert question.number
        right = question.choices[question.answer]
        typed, answer = TypedAnswer.of(tries.numbers[-1]), TypedAnswer.of(str(right.text))
        if not self._settled:
            return Note("refusal", NOT_THAT(typed=typed), None, question.cards)
        if tries.gave_up:
            style, verdict = "hint", [THE_ANSWER]
        elif question.answer not in tries.chosen:
            style, verdict = "refusal", [NOT_THAT, THE_ANSWER]
        else:
            exact = parse_number(tries.numbers[-1]).value == question.number.value
            style, verdict = "good", [RIGHT if exact else RIGHT_AND_EXACT]
        said = sentences(*(each(typed=typed, answer=answer) for each in verdict), ended(right.comment))
        return Note(style, said, question.rule, question.cards)

    def _ways_to_answer(self) -> Sequence[Block]:
        # The field is not `numeric`, because a phone's number pad has no slash and no percent sign.
        typed = TypedAnswer.of(self._tries.typed)
        field = Input("number", YOUR_ANSWER, typed, self._write, LONGEST_NUMBER, A_NUMBER, enter="mark")
        typing = Box("typing", [field, Button("mark", ANSWER, self._answer, "primary")])
        return [typing, Button("give-up", SHOW, self._give_up)] if self._tries.chosen else [typing]

    def _write(self, text: str) -> None:
        self._tries.typed = text
        self._asking.typed()

    def _answer(self) -> None:
        question, tries, typed = self.question, self._tries, self._tries.typed.strip()
        assert question.number
        self._view.say(None)
        try:
            given = parse_number(typed)
        except InputError as error:
            self._unmarked = error.words if typed else TYPE_A_NUMBER
            return
        judgement = question.number.judge(given)
        self._unmarked = TOO_ROUGH(typed=TypedAnswer.of(typed)) if judgement == "too rough" else ""
        if judgement == "wrong" and "%" not in typed and not given.is_fraction and abs(question.number.value) < 1:
            as_percent = question.number.judge(given._replace(value=given.value / 100))
            self._unmarked = NO_PERCENT_SIGN(typed=TypedAnswer.of(typed)) if as_percent == "right" else ""
        if self._unmarked:
            return
        chosen = question.answer if judgement == "right" else question.choices.index(ANY_OTHER_NUMBER)
        # As with a choice, the same wrong number is only one mistake however often it is tried.
        if judgement == "right" or all(parse_number(each).value != given.value for each in tries.numbers):
            self._asking.marked(chosen)
            tries.chosen.append(chosen)
        tries.numbers = [*(each for each in tries.numbers if each != typed), typed]

    def _give_up(self) -> None:
        self._tries.gave_up, self._unmarked = True, ""
        self._view.say(None)
        self._view.drop_pending_taps()
        self._asking.gave_up()
