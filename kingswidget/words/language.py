"""A reader's language, which draws words as text."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from io import BytesIO
from typing import Any, NamedTuple

from kingswidget.words.syntax import Choice, Literal, Pieces, Slot, Template, Term, template_of

# Importing pathlib would add a tenth to the time that importing the package takes.
CATALOGUES = os.path.join(os.path.dirname(__file__), "catalogues")  # noqa: PTH118, PTH120
NO_SUCH_LANGUAGE = "language must be one of {known}, not {given!r}."

# Unicode keeps these three characters for a program's own use. They enclose a term's words, and then its name.
_MARK = "\ufdd0{}\ufdd1{}\ufdd2"
_MARKED = re.compile("\ufdd0([^\ufdd0-\ufdd2]*)\ufdd1(\\w+)\ufdd2")


class Facts(NamedTuple):
    """What Unicode's locale data says of a language. The command that updates the catalogues writes these."""

    name: str
    group: str
    decimal: str
    # The kinds of number that a `plural` tells apart, and the gettext formula that gives a number's place among them.
    plurals: list[str]
    formula: str


_ENGLISH = Facts("English", ",", ".", ["one", "other"], "n != 1")


def _read(name: str) -> bytes:
    """Ask this module's loader, because on a static site the catalogues are downloads and not files."""
    data: bytes = globals()["__loader__"].get_data(f"{CATALOGUES}{os.sep}{name}")
    return data


@cache
def languages() -> Mapping[str, Facts]:
    """Every language that we speak, by its code."""
    import json

    others = json.loads(_read("languages.json"))
    return {"en": _ENGLISH} | {code: Facts(**facts) for code, facts in others.items()}


class Language:
    """English itself, which is written beside the code and needs no catalogue."""

    code, facts = "en", _ENGLISH
    _marks_terms = False

    def say(self, words: object) -> str:
        """The text of some words. A `str` is somebody's own, and stays as it is."""
        return self.draw(words, "", False)

    def marked(self, words: object) -> list[str]:
        """The plain text up to a marked term, and then for each term its words, its id, and the plain text after it."""
        pieces = _MARKED.split(self._marking.say(words))
        pieces[2::3] = [name.replace("_", " ") for name in pieces[2::3]]
        return pieces

    def digits(self, number: float, spec: str = ",") -> str:
        """A number as Python's `format` writes it, but with this language's separators."""
        return format(number, spec).translate(self._separators)

    def draw(self, part: Any, form: str, capital: bool) -> str:
        """One part of a message, in one of its forms. With `capital`, it starts a sentence."""
        text: str | None
        if (texts := getattr(part, "__texts__", None)) is not None:
            if (text := texts.get(way := (self, form, capital))) is None:
                text = texts[way] = part.__draw__(self, form, capital)
        elif type(part) is int:
            text = str(part) if -1000 < part < 1000 else self.digits(part)
        else:
            text = draw(self, form, capital) if (draw := getattr(part, "__draw__", None)) else str(part)
        return text

    def fill(self, english: str, context: str, parts: Mapping[str, object], form: str, capital: bool) -> str:
        """A message's text. Its template can ask which form is wanted, as the part `form`."""
        pieces, is_sentence = self._template(english, context)
        usual = "inline" if is_sentence or form else ""
        return self._fill(pieces, parts, form, usual, is_sentence, capital or is_sentence)

    def _template(self, english: str, context: str) -> Template:
        return template_of(english)

    def _plural(self, number: int) -> str:
        return "one" if number == 1 else "other"

    def _fill(
        self, pieces: Pieces, parts: Mapping[str, Any], form: str, usual: str, is_sentence: bool, capital: bool
    ) -> str:
        said = ""
        for piece in pieces:
            if type(piece) is Literal:
                text, ends_a_sentence = piece
                # A name that ends a sentence may bring a stop of its own, as "Bob Jr." does.
                if said and said[-1] == "." == text[:1]:
                    text = text[1:]
                said += text[:1].upper() + text[1:] if capital and not is_sentence else text
                capital = is_sentence and (ends_a_sentence or (capital and text in "¿¡"))
                continue
            if type(piece) is Slot:
                name, wanted = piece
                text = self.draw(parts[name], form if wanted == "same" else wanted or usual, capital)
            elif type(piece) is Choice:
                chosen = self._choose(piece, form if piece.name == "form" else parts[piece.name])
                text = self._fill(chosen, parts, form, usual, is_sentence, capital)
            else:
                assert type(piece) is Term
                text = self._fill(piece.pieces, parts, form, usual, is_sentence, capital)
                text = _MARK.format(_MARKED.sub(r"\1", text), piece.name) if self._marks_terms else text
            said += text
            capital = capital and not text
        return said

    def _choose(self, choice: Choice, part: Any) -> Pieces:
        options = choice.options
        if choice.by_number:
            key = exact if (exact := f"={part}") in options else self._plural(abs(part))
        elif isinstance(part, bool):
            key = "yes" if part else "no"
        else:
            key = str(part) if isinstance(part, int) else self.draw(part, "kind", False)
            key = "several" if key == "you_all" and key not in options else key
        return options.get(key, options["other"])

    @cached_property
    def _separators(self) -> dict[int, str]:
        return {ord(","): self.facts.group, ord("."): self.facts.decimal}

    @cached_property
    def _marking(self) -> "Language":
        marking = object.__new__(type(self))
        vars(marking).update(vars(self), _marks_terms=True)
        return marking

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return language_named, (self.code,)

    def __repr__(self) -> str:
        return f"<Language {self.code!r}>"


class Translated(Language):
    def __init__(self, code: str) -> None:
        # English needs no catalogue, so it does not pay for this import.
        import gettext

        self.code, self.facts = code, languages()[code]
        self._place_of = gettext.c2py(self.facts.formula)
        self._catalogue = gettext.GNUTranslations(BytesIO(_read(f"{code}.mo")))

    def _template(self, english: str, context: str) -> Template:
        return template_of(self._catalogue.pgettext(context, english) if context else self._catalogue.gettext(english))

    def _plural(self, number: int) -> str:
        return self.facts.plurals[self._place_of(number)]


ENGLISH = Language()


def code_of(tag: object) -> str | None:
    """Which of our languages a tag such as "es-MX" asks for, if any."""
    if not isinstance(tag, str):
        return None
    ours = {code.lower(): code for code in languages()}
    whole = tag.strip().lower().replace("_", "-")
    return ours.get(whole) or ours.get(whole.partition("-")[0])


@cache
def _loaded(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else Translated(code)


def language_named(tag: object) -> Language:
    if (code := code_of(tag)) is None:
        raise ValueError(NO_SUCH_LANGUAGE.format(known=", ".join(map(repr, languages())), given=tag))
    return _loaded(code)
