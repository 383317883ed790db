"""The same cards in other suits. Colours are kept, because rules and sentences depend on them."""

import re
from collections.abc import Mapping
from typing import Any

from kingswidget.engine.cards import Card
from kingswidget.words import Message, with_parts

AS_WRITTEN = "SHCD"
SWAPS = ("CHSD", "SDCH", "CDSH")
"""What spades, hearts, clubs and diamonds each become."""

_CARD = re.compile(r"\b(10|[2-9AJQK])([SHCD])\b")


def relabelled(written: Any, suits: str) -> Any:
    """A position, a move or a message, with each card changed to the given suits."""
    if suits == AS_WRITTEN:
        return written
    if isinstance(written, Message):
        return with_parts(written, lambda part: Card(relabelled(part, suits)) if isinstance(part, Card) else part)
    if isinstance(written, str):
        return _CARD.sub(lambda card: card[1] + suits[AS_WRITTEN.index(card[2])], written)
    if isinstance(written, Mapping):
        return {key: relabelled(value, suits) for key, value in written.items()}
    if isinstance(written, list | tuple):
        return [relabelled(value, suits) for value in written]
    return written
