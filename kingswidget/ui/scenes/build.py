"""Blocks that go together on many screens."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from kingswidget.engine.cards import Heap, names_of
from kingswidget.engine.notation import Typed
from kingswidget.engine.rules import NOTES, YOURS_TO_ENFORCE, RuleSet
from kingswidget.ui.scenes.blocks import Action, Block, Box, Button, CardRow, Input, Sheet, Text
from kingswidget.words import Words, msg

T = TypeVar("T")

LESS, MORE = msg("Less: {label}"), msg("More: {label}")
TO_MEND, CLOSE = msg("What to fix"), msg("Close")
LONGEST_NUMBER = 9


def text(words: Words, style: str = "") -> Text:
    return Text([words], style)


def cards(heap: Heap, marked: Heap = ()) -> CardRow:
    return CardRow(heap, names_of(heap), marked)


def trouble(words: Words) -> list[Block]:
    """A note of what is wrong, if anything is."""
    return [Box("note refusal", [text(words)])] if words else []


def caution(words: Words) -> list[Block]:
    """A note of what is allowed but unwise, if anything is."""
    return [Box("note hint", [text(words)])] if words else []


def choice(label: Words, key: str, options: Mapping[T, Words], chosen: object, choose: Callable[[T], object]) -> Box:
    """One button for each option."""
    buttons = [
        Button(f"{key}/{each}", name, partial(choose, each), on=each == chosen) for each, name in options.items()
    ]
    return Box("choice", buttons, label)


def stepper(
    key: str, label: Words, value: object, write: Callable[[str], object], step: Callable[[int], object]
) -> Box:
    """A number to type, between buttons that call `step` with -1 and 1."""
    less, more = (
        Button(f"{key}/{way}", sign, partial(step, way), name=name(label=label), repeats=True)
        for way, sign, name in ((-1, "−", LESS), (1, "+", MORE))
    )
    number = Input(key, label, Typed.of(str(value)), write, LONGEST_NUMBER, numeric=True)
    return Box("stepper", [Box("stepping", [less, number, more])], label)


def are_you_sure(title: Words, words: Words, no: Words, close: Action, yes: Button) -> Sheet:
    """A sheet that asks for confirmation. The safe answer is the button that stands out."""
    return Sheet(title, [text(words)], [Button("close", no, close, "primary"), yes], "small")


def offer(words: Words, yes: Button, no: Button) -> Box:
    """A question above the screen, which can be left unanswered."""
    return Box("offer", [text(words), yes, no])


def mistakes(said: str, close: Action) -> Sheet:
    """A refusal of several lines, already drawn: what was refused, and then each thing that is wrong with it."""
    lead, *each = said.split("\n")
    notes = [note for line in each for note in trouble(line)]
    return Sheet(TO_MEND, [text(lead), *notes], [Button("close", CLOSE, close, "primary")], "mistakes")


def own_rules(rules: RuleSet, style: str = "paper") -> list[Box]:
    """The family's notes, marked as theirs to enforce, if they have any."""
    said: list[Block] = [text(NOTES, "name"), *map(text, rules.notes), text(YOURS_TO_ENFORCE, "quiet")]
    return [Box(style, said)] if rules.notes else []
