"""A search that takes everyday words, and forgives a typo or an American spelling."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")

NEAR = 0.75
"""How alike two words must be. At this, one wrong letter in four is forgiven."""
FILLERS = (
    "a am an and are can could do does for how i if in is it many may me much must my of on or our should that the "
    "there this to we what when where which who why with you your"
)
"""Words that a search ignores, because they say nothing about its subject."""
ALSO_MEANS = {
    "pick up": ("take", "draw"),
    "pickup": ("pick up", "take", "draw"),
    "throw away": ("discard",),
    "throw out": ("discard",),
    "throw": ("discard",),
    "get rid": ("discard", "play all"),
    "put down": ("meld",),
    "lay down": ("meld",),
    "go out": ("going out", "goes out", "no cards left"),
    "finish": ("go out", "going out", "ends"),
    "winner": ("win",),
    "winning": ("win",),
    "point": ("worth", "score", "earn"),
    "points": ("point", "worth", "score", "earn"),
    "value": ("worth",),
    "scoring": ("score",),
    "deck": ("stock",),
    "team": ("partner",),
}
"""For each thing that people type, the words that the rule books use for it."""
_TERM = re.compile("|".join([*(rf"\b{phrase}\b" for phrase in ALSO_MEANS), r"\w+"]))


def _plain(said: str) -> str:
    return " ".join(re.findall(r"\w+", said.casefold()))


def _forms(term: str, known: Collection[str]) -> list[str]:
    if term in ALSO_MEANS or any(word.startswith(term) for word in known):
        return [term, *ALSO_MEANS.get(term, ())]
    return get_close_matches(term, known, n=1, cutoff=NEAR)


def matching(typed: str, texts: Mapping[T, str]) -> list[T]:
    """The keys of the texts that have every typed word, or failing that the most of them.

    A word that no text has stands for the word most like it.
    """
    plain = {key: f" {_plain(text)}" for key, text in texts.items()}
    known = sorted({word for text in plain.values() for word in text.split()})
    sought = [_forms(term, known) for term in _TERM.findall(_plain(typed)) if term not in FILLERS.split()]
    hits = {key: sum(any(f" {form}" in text for form in forms) for forms in sought) for key, text in plain.items()}
    enough = max([*hits.values(), 1]) if sought else 0
    return [key for key in texts if hits[key] >= enough]
