"""A search in the reader's language that takes everyday words, and forgives a typo, an accent or another spelling."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from kingswidget.words import Language, Words, msg

T = TypeVar("T")

NEAR = 0.75
"""How alike two words must be. At this, one wrong letter in four is forgiven."""
FILLERS = msg(
    "a am an and are can could do does for how i if in is it many may me much must my of on or our should that the "
    "there this to we what when where which who why with you your",
    "words that a search ignores, as they say nothing about its subject",
)
ALSO_MEANS = msg(
    "pick up: take, draw; pickup: pick up, take, draw; throw away: discard; throw out: discard; throw: discard; "
    "get rid: discard, play all; put down: meld; lay down: meld; go out: going out, goes out, no cards left; "
    "finish: go out, going out, ends; winner: win; winning: win; point: worth, score, earn; "
    "points: point, worth, score, earn; value: worth; scoring: score; deck: stock; team: partner; "
    "2: two; 2s: two; 3: three; 3s: three; 5: five; 5s: five; 7: seven; 7s: seven",
    "for each thing that people type in a search, how the rule book's words for it start",
)
PLURAL_ENDINGS = msg("s es", "endings that make a noun plural, so that a search for the plural finds the singular")

_THOUSANDS_MARK = re.compile(r"(?<=\d)[.,\s](?=\d{3}\b)")


def _plain(said: str) -> str:
    said = _THOUSANDS_MARK.sub("", said)
    letters = (it for it in unicodedata.normalize("NFD", said.casefold()) if not unicodedata.combining(it))
    return " ".join(re.findall(r"\w+", "".join(letters)))


def _also_means(language: Language) -> dict[str, list[str]]:
    entries = (entry.partition(":") for entry in language.say(ALSO_MEANS).split(";"))
    return {_plain(typed): list(map(_plain, meant.split(","))) for typed, colon, meant in entries if colon}


def _forms(term: str, known: Collection[str], also_means: Mapping[str, Sequence[str]], endings: list[str]) -> list[str]:
    """How the words start that a typed word stands for. A trailing space makes one a whole word."""
    singulars = [f"{stem} " for ending in endings if (stem := term.removesuffix(ending)) in known]
    if term in also_means or any(word.startswith(term) for word in known):
        return [term, *also_means.get(term, ()), *singulars]
    return singulars or ([] if term.isdigit() else get_close_matches(term, known, n=1, cutoff=NEAR))


def matching(typed: str, texts: Mapping[T, Words], language: Language) -> list[T]:
    """The keys of the texts that have every typed word, or failing that the most of them.

    A word that no text has stands for the word most like it.
    """
    also_means, fillers = _also_means(language), _plain(language.say(FILLERS)).split()
    terms = re.findall("|".join([*(rf"\b{phrase}\b" for phrase in also_means), r"\w+"]), _plain(typed))
    if not (terms := [term for term in terms if term not in fillers]):
        return list(texts)
    plain = {key: f" {_plain(language.say(text))} " for key, text in texts.items()}
    known = sorted({word for text in plain.values() for word in text.split()})
    endings = _plain(language.say(PLURAL_ENDINGS)).split()
    sought = [_forms(term, known, also_means, endings) for term in terms]
    hits = {key: sum(any(f" {form}" in text for form in forms) for forms in sought) for key, text in plain.items()}
    enough = max([*hits.values(), 1])
    return [key for key in texts if hits[key] >= enough]
