"""The sentences that every game's teaching shares."""

import re
from contextlib import suppress

from kingswidget.engine.cards import Card, Heap, parse_card, plain
from kingswidget.engine.errors import InputError
from kingswidget.engine.words import YOU, seat_names
from kingswidget.words import listed

OUT_OF_REACH = "That move is allowed, but now the goal cannot be reached."
MISSED = "That is allowed, but it misses the goal. {reason}"
UNWISE = "That is allowed, but there is a better move. {reason}"

HOW_MANY_DEALT = "You are the dealer. How many cards go in each hand?"
TOO_FEW = "That is too few."
TOO_MANY = "That is too many."
WHO_STARTS = "You are the dealer. Who goes first?"
STARTS = "{who} will go first."
DOES_NOT_START = "{who} will not go first."
COUNT_SCORE = "The round is over. What is the score for {who} this round?"
LEFT_OUT = "That is {points} too few. Did you miss “{line}”?"
SCORE_LINE = "{text} = {points:,}."
WHO_WON = "The match is over. Who won it?"
TOTAL = "{who} ended with {points}."
WHICH_ALLOWED = "Which one of these moves is allowed?"
JUST_BEGUN = {True: "Your turn has just begun.", False: "It is the start of {who}'s turn."}
HAVE_DRAWN = {True: "You have had your draw.", False: "{who} has had the draw."}
"""The key is whether it is the learner's turn."""
CATCH = "{who} made these moves, in this order. Which one breaks a rule?"
ALLOWED = "That one is fine. {told}"
YES, NO = "Yes", "No"
CLAIM = {False: "{prompt} {answer}.", True: "{prompt} {answer}"}
"""The key is whether the answer is a sentence."""
NOT_HERE = "Not in this game."
IS_ALLOWED = "Is this move allowed?"
HAD_TO_KEEP = "You had to keep the {cards}."

_YOU_MID_SENTENCE = "you"
_BRACKETS = re.compile(r"\[([^\[\]]{2,7})\]")
# This matches near misses for a card, such as "11H", "H9" or "9X".
_CARD_LIKE = re.compile(r"(\d\w?|[AJQK]) ?[A-Z]|[SHCD] ?(\d\d?|[AJQK])|\d+ ?[SHCD]")
_STOPS, _CLOSERS = ".!?:;…。\uff01\uff1f؟।", "\"')”\u2019» "


def ended(words: str) -> str:
    """Add a full stop if there is none, as a teacher's words or an answer's name may lack one."""
    last = words.rstrip(_CLOSERS)[-1:]
    return words if not last or last in _STOPS else f"{words}."


def sentences(*each: str) -> str:
    """Join the sentences that are not empty, with a full stop between any two."""
    said = list(filter(None, each))
    return " ".join([*map(ended, said[:-1]), *said[-1:]])


def names(players: int, *, mid_sentence: bool = False) -> list[str]:
    """What a lesson calls each seat."""
    return [_YOU_MID_SENTENCE if mid_sentence else YOU, *seat_names(players)[1:]]


def card_names(cards: Heap) -> str:
    return listed(dict.fromkeys(card.name for card in cards))


def card_named(word: str) -> Card | None:
    with suppress(InputError):
        return parse_card(plain(word).strip())
    return None


def cards_in(text: str) -> Heap:
    """The cards that a sentence names in brackets."""
    return tuple(filter(None, map(card_named, _BRACKETS.findall(text))))


def misnamed_cards(text: str) -> list[str]:
    """What looks like a card in brackets and is none, such as "[11H]"."""
    inside = (word for word in _BRACKETS.findall(text) if not card_named(word))
    return [f"[{word}]" for word in inside if _CARD_LIKE.fullmatch(plain(word).strip())]


def spelt_out(text: str) -> str:
    """A sentence with each card in brackets, such as "[4H]", given its name. Other brackets stay as they are."""
    return _BRACKETS.sub(lambda found: card.name if (card := card_named(found[1])) else found[0], text)
