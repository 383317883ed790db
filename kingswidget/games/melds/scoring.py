"""The score of a round, line by line, and the end of the match."""

from collections.abc import Iterator

from kingswidget.engine.cards import Heap
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.engine.words import count
from kingswidget.games.melds.laws import Laws
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import RED_THREES, THREE, sift
from kingswidget.games.melds.shapes import is_complete, meld_kind

TIMES = "{things} × {each}"
WENT_OUT = "going out"
CONCEALED = "a concealed hand"
SET_OF_THREES = "{sets} of {size} red threes"
UNOPENED = "{threes} with no meld"
MELDED = "{cards} melded"
LEFT = "{cards} left"


def score(position: MeldPosition) -> Round:
    sides = len(position.melds)
    lines = [
        line
        for side in range(sides)
        for part in (_canastas, _going_out, _red_threes, _melded, _left)
        for line in part(position, side)
    ]
    return add_up(position.round, sides, lines)


def _times(side: int, things: str, number: int, each: int, cards: Heap) -> Line:
    return Line(side, TIMES.format(things=things, each=f"{each:,}"), number * each, cards)


def _canastas(position: MeldPosition, side: int) -> Iterator[Line]:
    laws = position.laws
    complete = [meld for meld in position.melds[side] if is_complete(laws, len(meld))]
    for kind, each in laws.canasta_points.items():
        if made := [meld for meld in complete if meld_kind(laws, meld) == kind]:
            yield _times(side, f"{len(made)} {canasta_name(laws, kind, len(made))}", len(made), each, sum(made, ()))


def _going_out(position: MeldPosition, side: int) -> Iterator[Line]:
    if position.went_out is not None and position.went_out % len(position.melds) == side:
        if position.laws.going_out_bonus:
            yield Line(side, WENT_OUT, position.laws.going_out_bonus)
        if position.concealed:
            yield Line(side, CONCEALED, position.laws.concealed_bonus)


def _red_threes(position: MeldPosition, side: int) -> Iterator[Line]:
    laws, threes = position.laws, position.red_threes[side]
    size, set_points = laws.red_three_set
    sets = len(threes) // size if size else 0
    in_sets, others = threes[: sets * size], threes[sets * size :]
    template, sign = (UNOPENED, -1) if laws.red_threes_need_opening and not position.melds[side] else ("{threes}", 1)
    if sets:
        things = template.format(threes=SET_OF_THREES.format(sets=count(sets, "set"), size=size))
        yield _times(side, things, sets, sign * set_points, in_sets)
    if others:
        things = template.format(threes=count(len(others), "red three"))
        yield _times(side, things, len(others), sign * laws.red_three_points, others)


def _melded(position: MeldPosition, side: int) -> Iterator[Line]:
    return _by_value(position.laws, side, sum(position.melds[side], ()), MELDED, 1)


def _left(position: MeldPosition, side: int) -> Iterator[Line]:
    laws, sides = position.laws, len(position.melds)
    cards = sum((*position.hands[side::sides], *position.knees[side::sides], *position.feet[side::sides]), ())
    if laws.three_penalties:
        threes = sift(tuple(card for card in cards if card.rank == THREE), RED_THREES)
        cards = tuple(card for card in cards if card.rank != THREE)
        for heap, name, each in zip(threes, ("red three", "black three"), laws.three_penalties, strict=True):
            if heap:
                yield _times(side, LEFT.format(cards=count(len(heap), name)), len(heap), -each, heap)
    yield from _by_value(laws, side, cards, LEFT, -1)


def _by_value(laws: Laws, side: int, cards: Heap, template: str, sign: int) -> Iterator[Line]:
    for value in sorted({laws.values[card.rank] for card in cards}, reverse=True):
        alike = tuple(card for card in cards if laws.values[card.rank] == value)
        yield _times(side, template.format(cards=count(len(alike), "card")), len(alike), sign * value, alike)


def ends_match(laws: Laws, totals: tuple[int, ...], round_number: int) -> bool:
    if laws.target is not None:
        return max(totals) >= laws.target
    return laws.rounds is not None and round_number >= laws.rounds
