"""Goals, such as "go out" or "play 9H 8C". They ask what has been achieved and not how, so any route counts.

The search takes two attempts to be the same if they reach the same position with as many events of each kind, so a
goal must not depend on the order of events.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from kingswidget.engine import nouns
from kingswidget.engine.cards import Card, Heap, in_order, names_of, parse_heap
from kingswidget.engine.errors import InputError, shown, unknown
from kingswidget.teaching.attempt import Attempt
from kingswidget.words import Message, Words, joined, msg

CARDS, NUMBER = "CARDS", "N"
MOST_PARTS = 12
TOO_MANY = msg("A goal may have {most} parts at most. Take some out.", most=MOST_PARTS)
NO_CARDS = msg("The goal {goal} names no cards. Write it like this: {verb} 9H 8C")
# Articles are dropped from a goal, but not at its end, where "A" is an ace.
_SMALL_WORDS = re.compile(r"\b(an?|the|your|my) (?=.)")
_NOT_CARDS = re.compile(r"\b(the|and)\b|[\[\]]")


class Aim(NamedTuple):
    """One kind of goal."""

    # This is the goal as a course file spells it. CARDS stands for cards, and N for a number.
    wording: str
    # This is the text on its button. It may have the part `cards` or `number`.
    label: Message
    # Returns how often an attempt has done it, or with which cards.
    measure: Callable[[Attempt], int | Sequence[Card]]
    # A course file may use these spellings too.
    also: tuple[str, ...] = ()
    # These give a pupil's instruction and a lesson's title, where the label would say too little.
    instruction: Words = ""
    title: Words = ""


def did(*kinds: str) -> Callable[[Attempt], int]:
    """Counts the learner's events of these kinds."""
    return lambda attempt: sum(event.kind in kinds for event in attempt.own)


def _laid(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.own if event.source == "hand" for card in event.cards]


def _turn_ended(attempt: Attempt) -> bool:
    position = attempt.position
    return attempt.round_ended or bool(attempt.passes and position.turn and position.phase != "answer")


PLAY = Aim("play CARDS", msg("Play: {cards}"), _laid)
KEEP = Aim("keep CARDS", msg("Keep: {cards}"), lambda attempt: attempt.hand)
COMMON = (
    Aim(
        "go out",
        msg("Go out", "a lesson's goal"),
        did("out", "out-concealed"),
        instruction=msg("Get rid of all your cards, to go out."),
    ),
    PLAY,
    Aim("play a card", msg("Play any card"), lambda attempt: len(_laid(attempt))),
    Aim("play N cards", msg("Play any {number} cards"), lambda attempt: len(_laid(attempt))),
    KEEP,
    Aim(
        "draw",
        msg("Draw", "a lesson's goal"),
        did("draw", "drawn-king"),
        ("draw a card",),
        msg("Draw from the stock."),
        msg("Draw from the stock"),
    ),
    Aim("end the turn", msg("End the turn"), _turn_ended),
    Aim("end the round", msg("End the round"), lambda attempt: attempt.round_ended),
    Aim(
        "deal",
        msg("Deal", "a lesson's goal"),
        did("deal"),
        instruction=msg("Deal the next round."),
        title=msg("Deal the cards"),
    ),
)


class Vocabulary(NamedTuple):
    """The goals of a game under its house rules."""

    aims: Sequence[Aim]
    read_cards: Callable[[str], Heap] = parse_heap
    # Cards that are interchangeable for a goal have the same likeness.
    likeness: Callable[[Card], Hashable] = str
    # A sentence that follows the refusal of an unknown goal.
    otherwise: Words = ""


class Part(NamedTuple):
    """An aim, with its cards or its number."""

    aim: Aim
    likeness: Callable[[Card], Hashable]
    cards: Heap = ()
    number: int = 1

    def __call__(self, attempt: Attempt) -> bool:
        found = self.aim.measure(attempt)
        if isinstance(found, int):
            return found >= self.number
        return Counter(map(self.likeness, self.cards)) <= Counter(map(self.likeness, found))

    @property
    def wording(self) -> str:
        filled = {CARDS: " ".join(self.cards), NUMBER: str(self.number)}
        return " ".join(filled.get(word, word) for word in self.aim.wording.split())

    @property
    def label(self) -> Message:
        return self.aim.label(cards=names_of(self.cards), number=self.number)


class Goal(tuple[Part, ...]):
    """A goal is met when all its parts hold at once."""

    __slots__ = ()

    def __call__(self, attempt: Attempt) -> bool:
        return all(part(attempt) for part in self)


def read_goal(vocabulary: Vocabulary, written: str) -> Goal:
    """Read a goal whose parts are separated by semicolons."""
    parts = [part for part in written.split(";") if part.strip()]
    if len(parts) > MOST_PARTS:
        raise InputError(TOO_MANY)
    return Goal(_read_part(vocabulary, part) for part in parts)


def _gist(wording: str) -> str:
    return _SMALL_WORDS.sub("", wording)


def _read_part(vocabulary: Vocabulary, written: str) -> Part:
    typed = " ".join(written.lower().replace("_", " ").split()).rstrip(".!")
    aims = {_gist(wording): aim for aim in vocabulary.aims for wording in (aim.wording, *aim.also)}
    gist, (verb, _, rest) = _gist(typed), typed.partition(" ")
    if gist in aims:
        return Part(aims[gist], vocabulary.likeness)
    found = re.fullmatch(r"(\w+) ([1-9][0-9]{0,2}) (\w+?)s?", gist)
    if found and (aim := aims.get(f"{found[1]} {NUMBER} {found[3]}s")):
        return Part(aim, vocabulary.likeness, number=int(found[2]))
    if aim := aims.get(f"{verb} {CARDS}"):
        if cards := vocabulary.read_cards(_NOT_CARDS.sub(" ", rest)):
            return Part(aim, vocabulary.likeness, cards)
        raise InputError(NO_CARDS(goal=shown(written), verb=verb))
    refusal = unknown(nouns.GOAL, typed, [aim.wording for aim in vocabulary.aims])
    raise InputError(joined(" ", [refusal.words, vocabulary.otherwise]))


def achieved(vocabulary: Vocabulary, attempt: Attempt) -> Iterator[Part]:
    """Each part of a goal that an attempt meets, with all the cards or the greatest number that it could have."""
    for aim in vocabulary.aims:
        found, counted = aim.measure(attempt), NUMBER in aim.wording.split()
        if not isinstance(found, int):
            yield from [Part(aim, vocabulary.likeness, in_order(found))] * bool(found)
        elif found > counted:
            yield Part(aim, vocabulary.likeness, number=found if counted else 1)


def let_go(goal: Goal, before: Attempt, after: Attempt) -> Heap:
    """The cards that one move took from the hand, though the goal needs them kept."""
    gone = tuple((Counter(before.hand) - Counter(after.hand)).elements())
    broken = [part for part in goal if part.aim is KEEP and part(before) and not part(after)]
    return tuple(card for card in gone if any(it.likeness(card) in map(it.likeness, it.cards) for it in broken))
