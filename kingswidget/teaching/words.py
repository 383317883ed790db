"""The sentences that every game's teaching shares."""

import re
from contextlib import suppress

from kingswidget.engine.cards import Card, Heap, parse_card, plain
from kingswidget.engine.errors import InputError
from kingswidget.engine.words import YOU, seat_names
from kingswidget.words import Message, Words, joined, listed, msg, parts_in

OUT_OF_REACH = msg("That move is allowed, but now the goal cannot be reached.")
MISSED = msg("That is allowed, but it misses the goal. {reason}")
UNWISE = msg("That is allowed, but there is a better move. {reason}")

HOW_MANY_DEALT = msg("You are the dealer. How many cards go in each hand?")
TOO_FEW = msg("That is too few.")
TOO_MANY = msg("That is too many.")
WHO_STARTS = msg("You are the dealer. Who goes first?")
STARTS = msg("{who} will go first.")
DOES_NOT_START = msg("{who} will not go first.")
COUNT_SCORE = msg("The <round>round</round> is over. What is the score for {who} this round?")
LEFT_OUT = msg("That is {points, plural, one {# point} other {# points}} too few. Did you miss “{line}”?")
SCORE_LINE = msg("{text} = {points}.")
WHO_WON = msg("<match>The match</match> is over. Who won it?")
TOTAL = msg("{who} ended with {points, plural, one {# point} other {# points}}.")
WHICH_ALLOWED = msg("Which one of these moves is allowed?")
JUST_BEGUN = {True: msg("Your turn has just begun."), False: msg("It is the start of {who}'s turn.")}
HAVE_DRAWN = {True: msg("You have had your draw."), False: msg("{who} has had the draw.")}
"""The key is whether it is the learner's turn."""
CATCH = msg("{who} made these moves, in this order. Which one breaks a rule?")
ALLOWED = msg("That one is fine. {told}")
YES, NO = msg("Yes"), msg("No")
NOT_HERE = msg("Not in this game.")
IS_ALLOWED = msg("Is this move allowed?")
HAD_TO_KEEP = msg("You had to keep the {cards}.")

_BRACKETS = re.compile(r"\[([^\[\]]{2,7})\]")
# This matches near misses for a card, such as "11H", "H9" or "9X".
_CARD_LIKE = re.compile(r"(\d\w?|[AJQK]) ?[A-Z]|[SHCD] ?(\d\d?|[AJQK])|\d+ ?[SHCD]")


def names(players: int) -> list[Words]:
    """What a lesson calls each seat."""
    return [YOU, *seat_names(players)[1:]]


def card_names(cards: Heap) -> Message:
    return listed(dict.fromkeys(cards))


def card_named(word: str) -> Card | None:
    with suppress(InputError):
        return parse_card(plain(word).strip())
    return None


def cards_in(words: Words) -> Heap:
    """The cards that a sentence has as parts."""
    return tuple(part for part in parts_in(words) if isinstance(part, Card))


def misnamed_cards(text: str) -> list[str]:
    """What looks like a card in brackets and is none, such as "[11H]"."""
    inside = (word for word in _BRACKETS.findall(text) if not card_named(word))
    return [f"[{word}]" for word in inside if _CARD_LIKE.fullmatch(plain(word).strip())]


def spelt_out(text: str) -> Words:
    """A teacher's text, with each card in brackets, such as "[4H]", as a part. All else stays as it was typed."""
    first, *rest = _BRACKETS.split(text)
    pieces = [first]
    for word, after in zip(rest[::2], rest[1::2], strict=True):
        pieces += [card_named(word) or f"[{word}]", after]
    return joined("", pieces) if any(isinstance(piece, Card) for piece in pieces) else text
