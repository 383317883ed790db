"""A question, whose answer is chosen or typed."""

from dataclasses import dataclass, field

from kingswidget.engine.cards import Heap
from kingswidget.engine.game import Game
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import Rule, words_of
from kingswidget.engine.scores import Line
from kingswidget.teaching.numbers import Answer
from kingswidget.teaching.words import SCORE_LINE
from kingswidget.words import Words, sentences


@dataclass(frozen=True)
class Choice:
    text: Words
    # This is said of the choice, before any rule is quoted.
    remark: Words = ""
    right: bool = False
    move: Move | None = None
    # The rule to quote after the remark.
    quoted: Rule | None = None
    # This is true if the text is a sentence, and not just a name or a number.
    is_sentence: bool = False
    # If the choice is an illegal move, this is the rule that it breaks.
    broken: Rule | None = None
    # If the choice is just a card, this holds the card.
    cards: Heap = ()
    # The lines that add up to the right answer, if it is a score.
    working: tuple[Line, ...] = ()

    @property
    def comment(self) -> Words:
        """Return the reason without its sums, for a screen that shows the sums separately."""
        return sentences(self.remark, words_of(self.quoted) if self.quoted else "")

    @property
    def sums(self) -> Words:
        return sentences(*(SCORE_LINE(text=words_of(line), points=line.points) for line in self.working))

    @property
    def reason(self) -> Words:
        """Why this choice is right, or why it is not."""
        return sentences(self.comment, self.sums)


ANY_OTHER_NUMBER = Choice("")


@dataclass(frozen=True)
class Question:
    """A prompt and its choices, of which exactly one is right."""

    # A teacher's question may be on no rule.
    rule: Rule | None
    prompt: Words
    choices: tuple[Choice, ...]
    # The table to show, and the cards that the prompt is about.
    game: Game = field(compare=False)
    cards: Heap = ()
    # False if there is no table to show.
    at_a_table: bool = True
    # The order of the choices means nothing, so they may be mixed again.
    any_order: bool = field(default=False, compare=False)
    # With this the pupil types a number, and sees no choices. There are two: the answer, and `ANY_OTHER_NUMBER`.
    number: Answer | None = None

    def __post_init__(self) -> None:
        texts = {choice.text for choice in self.choices}
        if sum(choice.right for choice in self.choices) != 1 or not 1 < len(texts) == len(self.choices):
            raise ValueError(f"{self.prompt!r} needs distinct choices, with exactly one right: {self.choices}")

    @property
    def answer(self) -> int:
        """The index of the right choice."""
        return [choice.right for choice in self.choices].index(True)

    def rule_behind(self, chosen: int) -> Rule | None:
        """The rule that somebody who chose this has got right, or wrong."""
        return next((choice.broken for choice in self.choices[chosen:][:1]), None) or self.rule

    def why_not(self, chosen: int) -> Words:
        """Why a wrong choice is wrong, for somebody who gets no second try.

        A choice that breaks no rule, and quotes none, is wrong because another is right.
        """
        choice, right = self.choices[chosen], self.choices[self.answer]
        stands_alone = choice.broken or choice.quoted or choice.working or choice.remark == right.remark
        return choice.comment if stands_alone else sentences(choice.comment, right.comment)
