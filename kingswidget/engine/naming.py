"""Puts the players' names into the words of a user's own game, which calls them "seat 0", "seat 1" and so on."""

import re
from collections.abc import Sequence
from typing import Any

from kingswidget.engine.words import YOU, seat_names
from kingswidget.words import Language, Message, Words, capital, msg

SEAT = re.compile(r"\bseat ([0-9])\b", re.IGNORECASE)
"""How a user's own game names a player, in a move, a sentence or the name of a pile."""
STOCK = msg("Stock")

_SEAT_AND_NEXT = re.compile(SEAT.pattern + r"(?:(['\u2019]s\b)|( (?!seat\b)[a-z']+))?", re.IGNORECASE)
_OF_A_SEAT = re.compile(r"(.+) of (seat [0-9])", re.IGNORECASE)
_BEFORE_A_SUBJECT = re.compile(r"(^|[.!?,:;]|\b(and|but|so|because|then|now|when|if|since))\s*$", re.IGNORECASE)
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do"}
_NOT_VERBS = {"always", "as", "perhaps", "plus", "sometimes", "thus", "versus", "vs"}


class _Authored(Message):
    """Words that hold an author's own. The seats in them get their names as they are drawn."""

    __slots__ = ()
    parts: dict[str, Any]

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        text = language.say(self.parts["words"])
        return _named(text[:1].upper() + text[1:] if capital else text, self.parts["names"], language)


def with_names(words: Words, names: Sequence[Words]) -> Words:
    """The words with a player's name in place of each seat. The reader gets "your" and "you win"."""
    if isinstance(words, _Authored):
        return words(names=tuple(names))
    return words and _Authored("", "", {"words": words, "names": tuple(names)})


def authored(words: Words) -> Words:
    """An author's words, which take a capital where they start a sentence or a label, as a typed name does not."""
    return with_names(words, ())


def seated(sentence: str, players: int) -> Words:
    """A sentence about "Player 1" and the rest, in which a table can still put other names."""
    return with_names(sentence, seat_names(players))


def _after_you(verb: str) -> str:
    """Such as "win" for "wins"."""
    if (stem := verb.removesuffix("n't")) in _IRREGULAR:
        return _IRREGULAR[stem] + verb.removeprefix(stem)
    if verb in _NOT_VERBS:
        return verb
    return re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|(?<!s)s$", "", re.sub(r"(?<=..)ies$", "y", verb))


def _named(text: str, names: Sequence[Words], language: Language) -> str:
    def name(found: re.Match[str]) -> str:
        seat, owns, word, before = int(found[1]), found[2] or "", found[3] or "", text[: found.start()]
        if seat >= len(names):
            return found[0]
        if names[seat] != YOU:
            return language.say(names[seat]) + owns + word
        if word and _BEFORE_A_SUBJECT.search(before):
            word = " " + _after_you(word.strip())
        return language.draw(YOU, "owner" if owns else "inline", before.rstrip()[-1:] in ("", ".", "!", "?")) + word

    return _SEAT_AND_NEXT.sub(name, text)


def owned(pile: str) -> str:
    """Such as "seat 1's books" for "books of seat 1". Any other name stays as it is."""
    return f"{found[2]}'s {found[1]}" if (found := _OF_A_SEAT.fullmatch(pile)) else pile


def pile_title(pile: str, names: Sequence[Words]) -> Words:
    return STOCK if pile == "stock" else capital(with_names(owned(pile), names))
