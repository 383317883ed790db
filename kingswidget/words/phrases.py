"""Words that are made of other words: lists, sentences in a row, and numbers."""

import unicodedata
from collections.abc import Iterable
from typing import Any, Literal

from kingswidget.words.language import Language
from kingswidget.words.message import Message, Words, msg

# Some languages choose the word by the sound that follows, so these two also get the parts `letter` and `letters`:
# the first letter of the last item, and its first two.
_LAST = {"and": msg("{first} and {last}"), "or": msg("{first} or {last}")}
_STOPS, _CLOSERS = ".!?:;…。\uff01\uff1f؟।", "\"')”\u2019» \ufdd2"


class _Made(Message):
    """Words that the code puts together, which no catalogue has."""

    __slots__ = ()
    parts: dict[str, Any]


def _each(items: Iterable[object], language: Language, form: str, capital: bool) -> list[str]:
    return [language.draw(item, form, capital and not at) for at, item in enumerate(items)]


class _Joined(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return self.english.join(_each(self.parts["items"], language, form, capital))


class _Listed(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        *first, last = _each(self.parts["items"], language, form, capital)
        if not first:
            return last
        if form == "kind":
            return "you_all" if "you" in (*first, last) else "several"
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", last[:4].lower())))[:2]
        return language.say(_LAST[self.english](first=", ".join(first), last=last, letter=letters[:1], letters=letters))


class _Figure(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return language.digits(self.parts["number"], self.english)


class _Capital(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return language.draw(self.parts["words"], form, True)


class _InForm(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return language.draw(self.parts["words"], self.english, capital)


class _Ended(_Made):
    __slots__ = ()

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return _with_a_stop(language.draw(self.parts["words"], form, capital))


def _with_a_stop(text: str) -> str:
    last = text.rstrip(_CLOSERS)[-1:]
    return text if not last or last in _STOPS else f"{text}."


def joined(separator: str, items: Iterable[object]) -> Words:
    """The items that are not empty, with punctuation or a space between them."""
    kept = tuple([item for item in items if isinstance(item, Message) or item != ""])
    if len(kept) == 1 and isinstance(kept[0], Message):
        return kept[0]
    return _Joined(separator, "", {"items": kept}) if kept else ""


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> Message:
    """Such as "a, b and c". Each item takes the form that is asked of the list. There must be at least one."""
    return _Listed(joiner, "", {"items": tuple(items)})


def figure(number: float, spec: str = ",") -> Message:
    """A number that stands alone, or that needs a format spec such as "+," or ".0%". A part can be a plain `int`."""
    return _Figure(spec, "", {"number": number})


def capital(words: object) -> Message:
    """A phrase that stands alone, as a label does. Somebody's own text is left as it is."""
    return _Capital("", "", {"words": words})


def in_form(noun: object, form: str) -> Message:
    """A noun that stands alone in one of its forms, such as "many". Within a message, the message asks for the form."""
    return _InForm(form, "", {"words": noun})


def ended(words: Words) -> Words:
    """With a full stop if there is none, as a teacher's words or an answer's name may lack one."""
    return _Ended("", "", {"words": words}) if isinstance(words, Message) else _with_a_stop(words)


def sentences(*each: Words) -> Words:
    """The sentences that are not empty, with a full stop between any two."""
    said = list(filter(None, each))
    return joined(" ", [*map(ended, said[:-1]), *said[-1:]])
