"""A teacher's question: one with choices, one with a number to type, or one about moves, which the engine answers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from kingswidget.engine.cards import RANK_NAMES, SUIT_NAMES, Card, name_of
from kingswidget.engine.errors import InputError, list_of, shown
from kingswidget.engine.game import Game
from kingswidget.engine.rules import rules_by_id
from kingswidget.teaching import questions
from kingswidget.teaching.numbers import Answer, parse_number
from kingswidget.teaching.plan import Ask, Flaw, LessonError, blaming
from kingswidget.teaching.proof import read_move, tried
from kingswidget.teaching.question import ANY_OTHER_NUMBER, Choice, Question
from kingswidget.teaching.texts import FALSE, TRUE, Truth, read_text
from kingswidget.teaching.words import IS_ALLOWED, NO, YES, card_named, cards_in, spelt_out
from kingswidget.words import Words, listed, msg, parts_in, sentences

FEWEST_CHOICES, MOST_CHOICES = 2, 8
LONGEST_CHOICE = 200
JUDGED = ("move", "moves", "catch")
"""With any of these keys, the engine works out the question's answer."""

HOW_MANY = msg(
    "A question needs {fewest} to {most} choices, not {number}. Add some, or take some out.",
    fewest=FEWEST_CHOICES,
    most=MOST_CHOICES,
)
TWICE = msg("The choice {choice} is there twice. Keep one.")
NOT_A_CHOICE = msg("The answer {answer} is not one of the choices. Make it {choices}.")
WRONG_ANSWER = msg('The answer by the rules is "{right}". {reason} Take out answer, or change the move.')
OR_CHOICES = msg("{reason} For an answer in words, give the question choices.")
BELOW_ZERO = msg("The tolerance is how far off an answer may be, so it cannot be below 0.")
SHARE_OF_WHAT = msg(
    "A tolerance of {typed} could be a share of the answer, or of 1. Give how far off it may be, such as 0.5."
)


def read_choices(key: str, value: object) -> list[str]:
    given = list_of(key, value)
    if len(given) > MOST_CHOICES:
        raise InputError(HOW_MANY(number=len(given)))
    return [text for each in given if (text := read_text(key, each, LONGEST_CHOICE))]


def asks_a_number(entry: Mapping[str, object]) -> bool:
    return "answer" in entry and entry.keys().isdisjoint(("choices", *JUDGED))


def asked(entry: Mapping[str, Any]) -> Ask | None:
    """Return the function that builds an entry's question from a game, or None if the entry asks nothing."""
    if "choices" in entry or asks_a_number(entry):
        return partial(_own, entry)
    return None if entry.keys().isdisjoint(JUDGED) else partial(_judged, entry)


def _card_in(text: str) -> Card | None:
    return card_named(text.removeprefix("[").removesuffix("]"))


def _choices(typed: Sequence[str]) -> list[Choice]:
    """Read "2s" or "Ks" as a plural, unless another choice is clearly a card. Then it is a spade."""
    cards = list(map(_card_in, typed))
    among_cards = any(card and not text.endswith("s") for card, text in zip(cards, typed, strict=True))
    return [
        Choice(name_of(card), cards=(card,)) if card and among_cards else Choice(_as_read(text))
        for card, text in zip(cards, typed, strict=True)
    ]


def _as_read(text: str) -> Words:
    return (YES if text == TRUE else NO) if isinstance(text, Truth) else spelt_out(text)


def _in_full(card: Card) -> str:
    """A file may also write a card out, as in "9 of hearts"."""
    return RANK_NAMES[card.rank] + (card.suit and f" of {SUIT_NAMES[card.suit]}")


def _gist(text: str) -> str:
    parts = parts_in(_card_in(text) or spelt_out(text))
    return " ".join("".join(_in_full(it) if isinstance(it, Card) else str(it) for it in parts).casefold().split())


def substance_of(entry: Mapping[str, Any], question: Question | None) -> list[object]:
    """Return the cards that a question asks about and its right answer, in a form that rewording cannot change."""
    if not question:
        return []
    if question.number:
        return [sorted(question.cards), question.number.value.as_integer_ratio()]
    right = question.choices[question.answer]
    if "choices" in entry:
        typed = entry["choices"][question.answer]
        return [sorted(question.cards), right.cards or " ".join(typed.casefold().split())]
    move = read_move(question.game, entry["move"]) if "move" in entry else None
    return [move, right.move or question.answer]


def _check_count(number: int) -> None:
    if not FEWEST_CHOICES <= number <= MOST_CHOICES:
        raise InputError(HOW_MANY(number=number))


def right_choice(entry: Mapping[str, Any]) -> int:
    typed, answer = entry["choices"], _gist(entry["answer"])
    gists = list(map(_gist, typed))
    with blaming("choices"):
        _check_count(len(typed))
        for text, gist in zip(typed, gists, strict=True):
            if gists.count(gist) > 1:
                raise InputError(TWICE(choice=shown(text)))
    with blaming("answer"):
        if answer not in gists:
            offered = listed(map(shown, typed), "or")
            raise InputError(NOT_A_CHOICE(answer=shown(entry["answer"]), choices=offered))
    return gists.index(answer)


def right_number(entry: Mapping[str, Any]) -> Answer:
    try:
        value = parse_number(entry["answer"]).value
    except InputError as error:
        in_words = any(map(str.isalpha, entry["answer"]))
        raise LessonError(Flaw("answer", OR_CHOICES(reason=error.words) if in_words else error.words)) from None
    if "tolerance" not in entry:
        return Answer(value)
    with blaming("tolerance"):
        if (tolerance := parse_number(entry["tolerance"]).value) < 0:
            raise InputError(BELOW_ZERO)
        if "%" in entry["tolerance"] and "%" not in entry["answer"] and abs(value) > 1:
            raise InputError(SHARE_OF_WHAT(typed=entry["tolerance"]))
    return Answer(value, tolerance)


def _own(entry: Mapping[str, Any], game: Game) -> Question:
    if number := right_number(entry) if asks_a_number(entry) else None:
        choices, right = [Choice(entry["answer"]), ANY_OTHER_NUMBER], 0
    else:
        choices, right = _choices(entry["choices"]), right_choice(entry)
    choices[right] = replace(choices[right], right=True, remark=spelt_out(entry.get("because", "")))
    rule = next((rules_by_id(game.rules)[rule_id] for rule_id in entry.get("teaches", ())), None)
    prompt = spelt_out(entry["ask"])
    return Question(rule, prompt, tuple(choices), game, cards_in(prompt), "position" in entry, number=number)


def _judged(entry: Mapping[str, Any], game: Game) -> Question:
    key = next(key for key in JUDGED if key in entry)
    prompt = spelt_out(entry.get("ask", ""))
    with blaming(key):
        if key == "move":
            # The move is always shown, since the answer is about the move and not about the words.
            question = questions.is_allowed(game, read_move(game, entry[key]), prompt or IS_ALLOWED)
        else:
            _check_count(len(entry[key]))
            if key == "moves":
                question = questions.which_allowed(game, None, [read_move(game, move) for move in entry[key]], prompt)
            else:
                question = questions.catch(game, tried(game, ";".join(entry[key])), prompt)
    right = question.choices[question.answer]
    # Only a question on one move may give its answer.
    answer = TRUE if right.text == YES else FALSE
    if _gist(entry.get("answer", answer)) != _gist(answer):
        raise LessonError(Flaw("answer", WRONG_ANSWER(right=answer, reason=right.reason)))
    explained = replace(right, remark=sentences(right.remark, spelt_out(entry.get("because", ""))))
    return replace(question, choices=tuple(explained if each.right else each for each in question.choices))
