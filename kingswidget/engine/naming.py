"""Puts the players' names into the words of a user's own game, which calls them "seat 0", "seat 1" and so on."""

import re
from collections.abc import Sequence

from kingswidget.engine.words import YOU, capital, seat_names

SEAT = re.compile(r"\bseat ([0-9])\b", re.IGNORECASE)
"""How a user's own game names a player, in a move, a sentence or the name of a pile."""
OWNED, YOUR = "{who}'s {thing}", "your"

_SEAT_AND_NEXT = re.compile(SEAT.pattern + r"(?:(['\u2019]s\b)|( (?!seat\b)[a-z']+))?", re.IGNORECASE)
_OF_A_SEAT = re.compile(r"(.+) of (seat [0-9])", re.IGNORECASE)
_BEFORE_A_SUBJECT = re.compile(r"(^|[.!?,:;]|\b(and|but|so|because|then|now|when|if|since))\s*$", re.IGNORECASE)
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do"}
_NOT_VERBS = {"always", "as", "perhaps", "plus", "sometimes", "thus", "versus", "vs"}


class Seated(str):
    """A sentence about "Player 1" and the rest. It keeps its wording, so that a table can put in other names."""

    wording: str


def seated(wording: str, players: int) -> Seated:
    text = Seated(with_names(wording, seat_names(players)))
    text.wording = wording
    return text


def _after_you(verb: str) -> str:
    """Such as "win" for "wins"."""
    if (stem := verb.removesuffix("n't")) in _IRREGULAR:
        return _IRREGULAR[stem] + verb.removeprefix(stem)
    if verb in _NOT_VERBS:
        return verb
    return re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=[xo]))es$|(?<!s)s$", "", re.sub(r"(?<=..)ies$", "y", verb))


def with_names(text: str, names: Sequence[str]) -> str:
    """The text with a player's name in place of each seat. The reader gets "your" and "you win"."""
    text = text.wording if isinstance(text, Seated) else text

    def name(found: re.Match[str]) -> str:
        seat, owns, word, before = int(found[1]), found[2] or "", found[3] or "", text[: found.start()]
        if seat >= len(names):
            return found[0]
        if (called := names[seat]) != YOU:
            return called + owns + word
        if word and _BEFORE_A_SUBJECT.search(before):
            word = " " + _after_you(word.strip())
        said = YOUR if owns else called.lower() + word
        return capital(said) if before.rstrip()[-1:] in ("", ".", "!", "?") else said

    return _SEAT_AND_NEXT.sub(name, text)


def owned(pile: str) -> str:
    """Such as "seat 1's books" for "books of seat 1". Any other name stays as it is."""
    return OWNED.format(who=found[2], thing=found[1]) if (found := _OF_A_SEAT.fullmatch(pile)) else pile


def pile_title(pile: str, names: Sequence[str]) -> str:
    return capital(with_names(owned(pile), names))
