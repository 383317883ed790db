"""A message: a whole sentence or label in English, and the cards, seats and numbers that are its parts."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Self

from kingswidget.words.language import ENGLISH, Language


class Message:
    """It is not a `str`, so it cannot be joined, compared with text or stored by mistake. `str()` gives its English."""

    __slots__ = ("__texts__", "context", "english", "parts")

    def __init__(self, english: str, context: str, parts: Mapping[str, object]) -> None:
        self.english, self.context, self.parts = english, context, parts
        # `Language.draw` keeps its text here, by language and form. So no part may change afterwards.
        self.__texts__: dict[object, str] = {}

    def __call__(self, **parts: object) -> Self:
        """The same message, with these parts."""
        return type(self)(self.english, self.context, {**self.parts, **parts} if self.parts else parts)

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return language.fill(self.english, self.context, self.parts, form, capital)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.english, self.context, self.parts)

    def __str__(self) -> str:
        return ENGLISH.say(self)

    def __repr__(self) -> str:
        return repr(str(self)) if self.parts or "{" not in self.english else f"msg({self.english!r})"

    # mypy reports a comparison with text only if it sees no `__eq__`.
    if not TYPE_CHECKING:

        def __eq__(self, other):
            if type(other) is not type(self):
                return NotImplemented
            return self.english == other.english and self.context == other.context and self.parts == other.parts

        def __hash__(self):
            return hash(self.english)


Words = Message | str
"""What a reader is shown. A `str` is somebody's own text, such as a name or a teacher's sentence, or else empty."""


def msg(english: str, context: str = "", /, **parts: object) -> Message:
    """Both texts must be written out, since the catalogues are made by reading the source.

    A `context` tells apart two messages with the same English that a translator may word differently.
    """
    return Message(english, context, parts)


def parts_in(words: object) -> Iterator[object]:
    """Every card, number and text that some words are made from, at any depth, in the order given."""
    if isinstance(words, Message | tuple):
        for part in words.parts.values() if isinstance(words, Message) else words:
            yield from parts_in(part)
    else:
        yield words


def with_parts(words: Words, change: Callable[[object], object]) -> Words:
    """The same words, with each of `parts_in` changed."""

    def changed(part: object) -> object:
        if isinstance(part, Message):
            return with_parts(part, change)
        return tuple(map(changed, part)) if isinstance(part, tuple) else change(part)

    return words(**{name: changed(part) for name, part in words.parts.items()}) if isinstance(words, Message) else words
