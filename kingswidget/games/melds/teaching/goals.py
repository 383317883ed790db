"""Tests of success for the meld games. They look at ranks and results, never at suits or at how cards were grouped."""

from collections import Counter
from collections.abc import Hashable, Iterable

from kingswidget.engine.cards import Card
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.games.melds.teaching.shorthand import samples
from kingswidget.teaching.goals import LEARNER, Attempt, Test


def _ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in cards))


def _among(written: str, cards: Iterable[Card]) -> bool:
    return Counter(_ranks(samples(written))) <= Counter(_ranks(cards))


def _melded(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.events if event.target.startswith("meld") for card in event.cards]


def melded(written: str) -> Test:
    return lambda attempt: _among(written, _melded(attempt))


def melded_any(attempt: Attempt) -> bool:
    return bool(_melded(attempt))


def kept(written: str) -> Test:
    return lambda attempt: _among(written, attempt.hand)


def on_top(written: str) -> Test:
    return lambda attempt: _among(written, attempt.position.discard[-1:])


def made(kind: str) -> Test:
    """A canasta of this kind has been finished."""
    return lambda attempt: any(
        event.kind == "canasta" and meld_kind(attempt.position.settings, event.about) == kind
        for event in attempt.events
    )


def went_out(attempt: Attempt) -> bool:
    position: MeldPosition = attempt.position
    return position.is_out(LEARNER)


def key(attempt: Attempt) -> Hashable:
    """All that a turn can change and a goal can depend on."""
    it: MeldPosition = attempt.position
    cards = _ranks(attempt.hand), tuple(sorted(map(_ranks, it.melds[LEARNER]))), _ranks(it.discard[-1:])
    return cards, it.turn, it.phase, it.laid, it.concealed_melds
