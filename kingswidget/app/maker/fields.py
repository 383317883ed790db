"""The parts of the editor in which a lesson's words are typed."""

from functools import partial

from kingswidget.app.maker import entries
from kingswidget.app.maker.bench import OpenLesson
from kingswidget.app.maker.wording import suggestions
from kingswidget.engine.game import Game
from kingswidget.engine.notation import TypedAnswer
from kingswidget.engine.rules import words_of
from kingswidget.teaching.asked import FEWEST_CHOICES, LONGEST_CHOICE, MOST_CHOICES
from kingswidget.teaching.numbers import LONGEST_NUMBER
from kingswidget.teaching.texts import LONGEST_TEXT, LONGEST_TITLE
from kingswidget.teaching.words import IS_ALLOWED
from kingswidget.ui import labels
from kingswidget.ui.places import names_of
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input
from kingswidget.ui.scenes.build import text
from kingswidget.words import Message, joined, msg

LABELS = {
    "title": msg("Title"),
    "say": msg("What the pupil is told at the start"),
    "success": msg("What to say at the end (you may leave this empty)"),
    "ask": msg("What to ask"),
    "answer": msg("The answer, such as 7, 0.75, 3/4 or 75%"),
    "tolerance": msg("How far off it may be (you may leave this empty)"),
    "because": msg("Why that is the answer (you may leave this empty)"),
    "stage": msg("Start a new stage of the course here, with this name (you may leave this empty)"),
}
RIGHT, IS_RIGHT = msg("Right", "the right choice"), msg("Choice {number} is right")
CHOICES = msg("The choices. Tap {button} beside the answer.", button=RIGHT)
CHOICE, ADD_CHOICE, REMOVE_CHOICE = msg("Choice {number}"), msg("Add a choice"), msg("Remove choice {number}")
STEP, SAY_FOR_STEP = msg("{number}. {told}"), msg("What to say after move {number}")
ROUNDING = msg(
    "If that is empty, a whole number must be exact, and any other may be rounded: 0.2 or 20% will do for 8/41."
)
_ONE_LINE = {"title": LONGEST_TITLE, "stage": LONGEST_TITLE, "answer": LONGEST_NUMBER, "tolerance": LONGEST_NUMBER}


def field(work: OpenLesson, key: str) -> Box:
    """The text field for one key of the entry. Our suggestion shows in grey, and is used until something is typed."""

    def write(words: str) -> None:
        work.entry[key] = words

    longest, lines = (_ONE_LINE[key], 1) if key in _ONE_LINE else (LONGEST_TEXT, 2)
    grey, label = suggestions(work.rules, work.entry).get(key, ""), LABELS[key]
    grey = IS_ALLOWED if key == "ask" and "move" in work.entry else grey
    typed = entries.typed(work.entry.get(key))
    value = TypedAnswer.of(typed) if key in ("answer", "tolerance") else typed
    typing = Input(f"words/{key}", label, value, write, longest, grey, lines=lines)
    return Box("stack", [text(label, "name"), typing])


def number(work: OpenLesson) -> list[Block]:
    return [field(work, "answer"), field(work, "tolerance"), text(ROUNDING, "quiet")]


def told(game: Game) -> list[Message]:
    """Each move that was played, in words."""
    names = names_of(game.rules.players)
    lines = ([words_of(line) for line in step.narrate(step.seat, names)[:2]] or [step.move] for step in game.history)
    return [STEP(number=number, told=joined(" ", each)) for number, each in enumerate(lines, 1)]


def captions(work: OpenLesson, game: Game) -> list[Block]:
    def write(index: int, words: str) -> None:
        work.entry["steps"] = steps = entries.steps_in(work.entry)
        for step in steps[index : index + 1]:
            step["say"] = words

    blocks: list[Block] = []
    for index, (move, step) in enumerate(zip(told(game), entries.steps_in(work.entry), strict=False)):
        label = SAY_FOR_STEP(number=index + 1)
        typing = Input(f"step/{index}", label, step["say"], partial(write, index), LONGEST_TEXT, label, lines=2)
        blocks.append(Box("stack", [text(move, "name"), typing]))
    return blocks


class Choices:
    """The choices of a teacher's own question."""

    def __init__(self, work: OpenLesson) -> None:
        self._work = work
        self._typed, self._right = entries.choices_in(work.entry), entries.right_choice(work.lesson)

    def blocks(self) -> list[Block]:
        rows: list[Block] = [text(CHOICES, "name")]
        for index, words in enumerate(self._typed):
            label, number = CHOICE(number=index + 1), index + 1
            mark = partial(self._keep, self._typed, index)
            row: list[Block] = [
                Input(f"choice/{index}", label, words, partial(self._write, index), LONGEST_CHOICE, label),
                Button(f"right/{index}", RIGHT, mark, on=index == self._right, name=IS_RIGHT(number=number)),
            ]
            if len(self._typed) > FEWEST_CHOICES:
                name = REMOVE_CHOICE(number=number)
                row.append(Button(f"remove/{index}", labels.REMOVE, partial(self._remove, index), name=name))
            rows.append(Box("choice typed", row))
        if len(self._typed) < MOST_CHOICES:
            rows.append(Button("choice/add", ADD_CHOICE, partial(self._keep, [*self._typed, ""], self._right)))
        return [Box("stack", rows)]

    def _write(self, index: int, words: str) -> None:
        self._keep([words if at == index else each for at, each in enumerate(self._typed)], self._right)

    def _remove(self, index: int) -> None:
        right = None if self._right in (None, index) else (self._right or 0) - ((self._right or 0) > index)
        self._keep([each for at, each in enumerate(self._typed) if at != index], right)

    def _keep(self, choices: list[str], right: int | None) -> None:
        self._work.lesson.right = right
        self._work.entry.update(choices=choices, answer="" if right is None else choices[right])
