"""The immutable position of a `CardGame`, and what each seat may see of it."""

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from kingswidget.engine.cards import CARDS, Heap, face_down
from kingswidget.engine.definition import PlainView
from kingswidget.engine.moves import Move
from kingswidget.engine.position import Phase
from kingswidget.engine.seats import hands_seen_by
from kingswidget.engine.view import seen_in

Choices = tuple[tuple[Move, str], ...]
"""Each move that the seat on turn may try, and the sentence that refuses it, which is empty if it is allowed."""


@dataclass(frozen=True)
class OwnPosition:
    # A `CardGame`. Its module imports this one.
    rules: Any
    hands: tuple[Heap, ...]
    stock: Heap
    piles: tuple[tuple[str, Heap], ...] = ()
    turn: int = 0
    # The values that the class keeps in `self`, as JSON objects. A mask has None for the secret ones.
    public: str = "{}"
    secret: str | None = "{}"
    phase: Phase = "play"
    round: int = 1
    scores: tuple[int, ...] = ()
    played: int = field(default=0, compare=False)
    # They are worked out as the position is made, so drawing a table never runs a method that might fail.
    choices: Choices | None = field(default=None, compare=False)

    def is_out(self, seat: int) -> bool:
        """An empty hand may be filled again, so nobody is out before the end."""
        return False


def values_in(text: str) -> dict[str, Any]:
    """New values from their JSON, in which a card is only text."""
    return {name: _with_cards(value) for name, value in json.loads(text).items()}


def _with_cards(value: object) -> object:
    if isinstance(value, list):
        return [_with_cards(each) for each in value]
    if isinstance(value, dict):
        return {_with_cards(key): _with_cards(each) for key, each in value.items()}
    return CARDS.get(value, value) if isinstance(value, str) else value


def is_face_down(rules: Any, pile: str) -> bool:
    """The start of a name is enough, so that "deck" covers a pile for each seat, however many play."""
    return pile.startswith(tuple(rules.face_down))


def mask(position: OwnPosition, seat: int | None) -> OwnPosition:
    rules = position.rules
    return replace(
        position,
        hands=hands_seen_by(position, seat),
        stock=face_down(position.stock),
        piles=tuple((name, face_down(pile) if is_face_down(rules, name) else pile) for name, pile in position.piles),
        secret=None,
        choices=position.choices if seat == position.turn else None,
    )


def fingerprint(position: OwnPosition) -> str:
    """It leaves out the class's own values, so that renaming or adding one does not shut out a saved game."""
    piles = sorted(pile for _, pile in position.piles if pile)
    outcome = position.hands, position.stock, piles, position.turn, position.phase, position.scores
    return sha256(json.dumps(outcome).encode()).hexdigest()[:16]


class OwnView(PlainView):
    """What a seat sees of a `CardGame`."""

    @property
    def public(self) -> dict[str, Any]:
        """The values that the class lists in `public`, by name."""
        seen: Any = seen_in(self)
        return values_in(seen.public)
