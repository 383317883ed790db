"""The score of a round, line by line, and the end of the match."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.games.melds.nouns import BLACK_THREE, RED_THREE
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import RED_THREES, THREE, sift
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.shapes import is_complete, meld_kind
from kingswidget.words import Message, msg

_CANASTAS = msg("{n, plural, one {# {canasta}} other {# {canasta, many}}}")
TIMES = msg("{things} × {each}")
WENT_OUT = msg("going out")
CONCEALED = msg("a concealed hand")
SETS_OF_THREES = msg("{n, plural, one {# set} other {# sets}} of {size} red threes")
THREES = msg("{n, plural, one {# red three} other {# red threes}}")
UNOPENED = msg("{threes} with no meld")
CUTS = msg("{n, plural, one {# exact cut} other {# exact cuts}}")
MELDED = msg("{n, plural, one {# card} other {# cards}} melded")
LEFT = msg("{n, plural, one {# card} other {# cards}} left", "in a hand, as it is scored")
THREES_LEFT = msg("{n, plural, one {# {three}} other {# {three, many}}} left")
MELDED_TOTAL, LEFT_TOTAL = msg("cards melded"), msg("cards left", "in a hand, as it is scored")


class Holding(NamedTuple):
    """All that counts for or against one side as a round ends."""

    canastas: Melds
    # Every melded card, those in canastas too.
    melded: Heap
    red_threes: Heap
    left: Heap
    went_out: bool
    concealed: bool
    # On the score pad, a total may stand for the cards.
    melded_points: int = 0
    left_points: int = 0
    cuts: int = 0


def holding(position: MeldPosition, side: int) -> Holding:
    sides, melds = len(position.melds), position.melds[side]
    went_out = position.went_out is not None and position.went_out % sides == side
    return Holding(
        canastas=tuple(meld for meld in melds if is_complete(position.settings, len(meld))),
        melded=sum(melds, ()),
        red_threes=position.red_threes[side],
        left=sum(
            (*position.hands[side::sides], *(cards for own in position.reserves[side::sides] for _, cards in own)), ()
        ),
        went_out=went_out,
        concealed=went_out and position.concealed,
    )


def score(position: MeldPosition) -> Round:
    holdings = tuple(holding(position, side) for side in range(len(position.melds)))
    return _scored(position.settings, position.round, holdings)


# This is cached because a round is scored for the new totals, and at once again for the record.
@lru_cache(maxsize=1)
def _scored(settings: Settings, number: int, holdings: tuple[Holding, ...]) -> Round:
    return score_holdings(settings, number, holdings)


def score_holdings(settings: Settings, number: int, holdings: Sequence[Holding]) -> Round:
    """Score a round. The table and the score pad both use this, so they cannot disagree."""
    lines = [
        line
        for side, held in enumerate(holdings)
        for part in (_canastas, _going_out, _cuts, _red_threes, _melded, _left)
        for line in part(settings, side, held)
    ]
    return add_up(number, len(holdings), lines)


def _times(side: int, things: Message, number: int, each: int, cards: Heap) -> Line:
    return Line(side, TIMES(things=things, each=each), number * each, cards)


def _canastas(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    for kind, each in settings.canasta_points.items():
        if made := [meld for meld in held.canastas if meld_kind(settings, meld) == kind]:
            yield _times(
                side, _CANASTAS(n=len(made), canasta=canasta_name(settings, kind)), len(made), each, sum(made, ())
            )


def _going_out(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    if held.went_out and settings.going_out_bonus:
        yield Line(side, WENT_OUT, settings.going_out_bonus)
    if held.concealed:
        yield Line(side, CONCEALED, settings.concealed_bonus)


def _cuts(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    if held.cuts:
        yield _times(side, CUTS(n=held.cuts), held.cuts, settings.cut_bonus, ())


def _red_threes(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    threes = held.red_threes
    size, set_points = settings.red_three_set
    sets = len(threes) // size if size else 0
    in_sets, others = threes[: sets * size], threes[sets * size :]
    opened = held.melded or held.melded_points
    lost = settings.red_threes_need_opening and not opened
    for things, number, each, cards in (
        (SETS_OF_THREES(n=sets, size=size), sets, set_points, in_sets),
        (THREES(n=len(others)), len(others), settings.red_three_points, others),
    ):
        if number:
            yield _times(side, UNOPENED(threes=things) if lost else things, number, -each if lost else each, cards)


def _melded(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    yield from _by_value(settings, side, held.melded, MELDED, 1)
    if held.melded_points:
        yield Line(side, MELDED_TOTAL, held.melded_points)


def _left(settings: Settings, side: int, held: Holding) -> Iterator[Line]:
    cards = held.left
    if settings.three_penalties:
        threes = sift(tuple(card for card in cards if card.rank == THREE), RED_THREES)
        cards = tuple(card for card in cards if card.rank != THREE)
        for heap, name, each in zip(threes, (RED_THREE, BLACK_THREE), settings.three_penalties, strict=True):
            if heap:
                yield _times(side, THREES_LEFT(n=len(heap), three=name), len(heap), -each, heap)
    yield from _by_value(settings, side, cards, LEFT, -1)
    if held.left_points:
        yield Line(side, LEFT_TOTAL, -held.left_points)


def _by_value(settings: Settings, side: int, cards: Heap, template: Message, sign: int) -> Iterator[Line]:
    worth: dict[int, list[Card]] = {}
    for card in cards:
        worth.setdefault(settings.values[card.rank], []).append(card)
    for value, alike in sorted(worth.items(), reverse=True):
        yield _times(side, template(n=len(alike)), len(alike), sign * value, tuple(alike))


def ends_match(settings: Settings, totals: tuple[int, ...], round_number: int) -> bool:
    if settings.target is not None:
        return max(totals) >= settings.target
    return settings.rounds is not None and round_number >= settings.rounds
