"""The values that a house rule may take, and the error for one that it may not."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import category

from kingswidget.engine import errors
from kingswidget.engine.errors import LARGEST_NUMBER, InputError, shown
from kingswidget.words import Message, Words, listed, msg


class Wording(NamedTuple):
    """One refusal, said twice."""

    # For code, files and links, which know a field by its name.
    by_name: Message
    # For the form, where it stands beside the question. It has no field's name in it.
    in_form: Message


NOT_A_NUMBER = Wording(errors.NOT_A_NUMBER, msg("Type a whole number from {low} to {high}, with digits only."))
EACH_NOT_A_NUMBER = Wording(
    msg("Each of {name} must be a whole number from {low} to {high}, not {given}."),
    msg("You typed {given}. Each must be a whole number from {low} to {high}."),
)
NOT_A_LIST = Wording(errors.NOT_A_LIST, msg("Type whole numbers, with a comma and a space between them."))
PICK_ONE = msg("Pick one of these answers.")
NOT_A_CHOICE = Wording(errors.NOT_A_CHOICE, PICK_ONE)
NEITHER_NUMBER_NOR_WORD = Wording(msg("{name} must be a whole number or {words}, not {given}."), PICK_ONE)
NOR_ITS_WORD = Wording(msg("{name} must be a whole number or {word}, not {given}."), NOT_A_NUMBER.in_form)
NOT_SENTENCES = Wording(
    msg('{name} must be a list of sentences, such as ["The loser makes the tea."], not {given}.'),
    msg("Type some words."),
)
NOT_TEXT = Wording(msg("{name} must be text in quotes, not {given}."), NOT_SENTENCES.in_form)
TOO_MANY_LINES = Wording(
    msg("{name} has {number} lines, and the limit is {most}."), msg("That is {number} lines, and the limit is {most}.")
)
TOO_MANY_LETTERS = Wording(
    msg("{name} has {number} characters, and the limit is {most}."),
    msg("That is {number} characters, and the limit is {most}."),
)
NOT_PLAIN = Wording(
    msg("{name} has a character that cannot be shown. Type it again."),
    msg("This has a character that cannot be shown. Type it again."),
)


class FieldName(str):
    """A part of a `HouseRuleError` that names a field of a rule set."""

    __slots__ = ()


class HouseRuleError(InputError):
    """House rules that cannot be used. The message names fields as code and files do.

    `also` is for fields that have a part in the fault, though the sentence does not name them.
    """

    def __init__(self, wording: Wording, also: Sequence[str] = (), **parts: object) -> None:
        super().__init__(wording.by_name(**parts))
        self.in_form = wording.in_form(**parts)
        self.named = tuple(str(part) for part in parts.values() if isinstance(part, FieldName))
        # The likeliest culprit first.
        self.fields = (*self.named, *also)
        # Any other clashes between the fields of the same rule set.
        self.others: Sequence[HouseRuleError] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # The message is no template, so a copy cannot be made from it by __init__.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class NoNumber(NamedTuple):
    """What None means for a number that can be done without."""

    # How text spells it, and how the form does.
    word: str
    label: Words
    # The number that a first tap on plus or minus gives.
    start: int


class Number(NamedTuple):
    """A whole number from `low` to `high`."""

    low: int
    high: int = LARGEST_NUMBER
    # What a tap on plus or minus adds.
    step: int = 1
    # If there are any, the form offers just these, in place of a box.
    offered: Sequence[int] = ()
    # If None is allowed too: the number that it means, from the rule set.
    usual: Callable[[Any], int] | None = None
    # Any words that are allowed too, with their labels.
    words: Mapping[str, Words] = {}
    # If None is allowed too, and means no number at all.
    without: NoNumber | None = None
    # If a release had a fixed default in place of `usual`: that number. See `former_rules`.
    formerly: int | None = None

    def checked(self, name: str, value: object) -> object:
        if errors.is_within(value, self.low, self.high) or (value is None and (self.usual or self.without)):
            return value
        if self.without and isinstance(value, str):
            if value == self.without.word:
                return None
            raise HouseRuleError(
                NOR_ITS_WORD,
                name=FieldName(name),
                given=shown(value),
                word=repr(self.without.word),
                low=self.low,
                high=self.high,
            )
        said: dict[str, Any] = {"name": FieldName(name), "given": shown(value)}
        if not (self.words and isinstance(value, str)):
            raise HouseRuleError(NOT_A_NUMBER, low=self.low, high=self.high, **said)
        if value not in self.words:
            raise HouseRuleError(NEITHER_NUMBER_NOR_WORD, words=listed(map(repr, self.words), "or"), **said)
        return value


def any_of(low: int, high: int) -> Number:
    """So few numbers that the form offers them all."""
    return Number(low, high, offered=range(low, high + 1))


class NumberList(NamedTuple):
    """Any number of whole numbers, each from `low` to `high`."""

    low: int
    high: int = LARGEST_NUMBER

    def allows(self, number: object) -> bool:
        return errors.is_within(number, self.low, self.high)

    def checked(self, name: str, value: object) -> object:
        named = FieldName(name)
        if not isinstance(value, list | tuple):
            raise HouseRuleError(NOT_A_LIST, name=named, given=shown(value))
        numbers = tuple(map(errors.native, value))
        for number in numbers:
            if not self.allows(number):
                raise HouseRuleError(EACH_NOT_A_NUMBER, name=named, low=self.low, high=self.high, given=shown(number))
        return numbers


class OneOf(NamedTuple):
    """One of a few values, each with its label."""

    labels: Mapping[Any, Words]

    @property
    def offered(self) -> Sequence[Any]:
        return tuple(self.labels)

    def checked(self, name: str, value: object) -> object:
        for choice in errors.named_by(value, self.offered):
            return choice
        choices = listed(map(repr, self.labels), "or")
        raise HouseRuleError(NOT_A_CHOICE, name=FieldName(name), choices=choices, given=shown(value))


class Sentences(NamedTuple):
    """A family's own words: a list of sentences, or one text with a sentence on each line."""

    most: int
    # The most characters in all of them together.
    longest: int

    def checked(self, name: str, value: object) -> object:
        named, given = FieldName(name), [value] if isinstance(value, str) else value
        if not isinstance(given, list | tuple) or not all(isinstance(each, str) for each in given):
            raise HouseRuleError(NOT_SENTENCES, name=named, given=shown(value))
        lines = tuple(tidy for each in given for line in each.splitlines() if (tidy := " ".join(line.split())))
        if len(lines) > self.most:
            raise HouseRuleError(TOO_MANY_LINES, name=named, number=len(lines), most=self.most)
        if (length := sum(map(len, lines))) > self.longest:
            raise HouseRuleError(TOO_MANY_LETTERS, name=named, number=length, most=self.longest)
        if any(category(letter) in ("Cc", "Cs") for line in lines for letter in line):
            raise HouseRuleError(NOT_PLAIN, name=named)
        return lines


class Text(NamedTuple):
    """Any text, exactly as it is given. Only a `CardGame` has such a house rule, and it has no form."""

    def checked(self, name: str, value: object) -> object:
        if not isinstance(value, str):
            raise HouseRuleError(NOT_TEXT, name=FieldName(name), given=shown(value))
        return str(value)


Values = Number | NumberList | OneOf | Sentences | Text

YES_OR_NO = OneOf({True: msg("Yes"), False: msg("No")})
