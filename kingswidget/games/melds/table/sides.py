"""A side's part of the meld table: its melds, and what it still owes."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.cards import ACE, Heap
from kingswidget.engine.words import side_names
from kingswidget.games.melds import status
from kingswidget.games.melds.phrases import tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, shape_of
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.games.melds.table import words
from kingswidget.games.melds.table.felt import LaidMeld, Owed, RedThrees, Side
from kingswidget.ui.layout import Marks
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import cards, text
from kingswidget.words import Words, capital, joined


def meld_key(index: int) -> str:
    return f"felt/meld/{index}"


class _Look(NamedTuple):
    state: status.MeldState
    name: Words
    tag: Words
    cards: Heap
    # The melds that can still grow come first, and aces are high.
    order: tuple[bool, bool, int]
    fanned: Box


def _fanned(name: Words, heap: Heap) -> Box:
    return Box("part", [cards(heap), text(name)])


# A tap changes one meld at most, and a full server has a few thousand on its tables.
@lru_cache(maxsize=4096)
def _look(settings: Settings, meld: Heap) -> _Look:
    state = status.meld_state(settings, meld)
    name = words.MELD_NAME(meld=capital(state.name), cards=tally(meld))
    order, fanned = (state.closed, state.rank == ACE, state.rank), _fanned(capital(state.name), meld)
    if not state.complete:
        wilds = shape_of(meld)[1] if state.rank != WILD else 0
        return _Look(state, name, words.WILDS(wilds=wilds) if wilds else "", meld, order, fanned)
    # As at a real table, a red card tops a clean canasta and a black one a dirty canasta, if there is one.
    faces = [card for card in meld if card.rank == meld[0].rank]
    top = max(faces, key=lambda card: card.red == (state.purity == "clean"))
    kind = meld_kind(settings, meld)
    return _Look(state, name, words.TAGS.get(kind) or capital(settings.kind_names[kind]), (top,), order, fanned)


def describe(seen: MeldPosition, meld: Heap) -> Words:
    return _look(seen.settings, meld).name


def side(seen: MeldPosition, index: int, names: Sequence[Words], marks: Marks, lit: Collection[str] | None) -> Side:
    """With `lit`, the melds can be tapped. Without, the side can, to see its melds spread out."""
    name, minimum = side_names(names, len(seen.melds), [index]), status.points_to_open(seen, index)
    goals, threes = status.goals(seen, index), seen.red_threes[index]
    drawn = Side(
        index=index,
        name=name,
        points=words.TOTAL(total=seen.scores[index]) if any(seen.scores) else "",
        opening=words.TO_OPEN(minimum=minimum) if minimum else "",
        owes=words.TO_GO_OUT if lit is not None else _still_owed(seen, goals),
        goals=[Owed(_progress(goal, goal.label), _progress(goal, goal.brief), not goal.lacking) for goal in goals],
        melds=[_laid(seen, index, number, marks, lit) for number in _in_order(seen, index)],
        threes=RedThrees(threes[-1:], len(threes), capital(tally(threes))),
    )
    if lit is not None:
        return drawn
    look = Button(
        f"side/{index}",
        words.LOOK(side=name),
        lambda: marks.show(name, _spread(seen, drawn)),
        detail=words.MELD_COUNT(n=len(drawn.melds)) if drawn.melds else "",
    )
    # A copy, as a side that held its own button would make every scene a cycle for the collector to find.
    return replace(drawn, look=look)


def _progress(goal: status.Goal, label: Words) -> Words:
    return label if goal.needed == 1 else words.MADE_OF(goal=label, made=goal.needed - goal.lacking, needed=goal.needed)


def _still_owed(seen: MeldPosition, goals: Sequence[status.Goal]) -> Words:
    names = [
        goal.brief if goal.lacking == 1 else words.SEVERAL(goal=goal.brief, number=goal.lacking)
        for goal in goals
        if goal.lacking
    ]
    return words.OWES(goals=joined(", ", names)) if names else words.OWES_NOTHING(noun=seen.settings.noun)


def _in_order(seen: MeldPosition, index: int) -> list[int]:
    melds = seen.melds[index]
    return sorted(range(len(melds)), key=lambda number: _look(seen.settings, melds[number]).order)


def _laid(seen: MeldPosition, index: int, number: int, marks: Marks, lit: Collection[str] | None) -> LaidMeld:
    meld, place = seen.melds[index][number], f"meld-{index}-{number}"
    look = _look(seen.settings, meld)
    laid = LaidMeld(
        **marks.spot(meld_key(number), look.name, meld, place),
        count=len(meld),
        place=place,
        complete=look.state.complete,
        purity=look.state.purity,
        tag=look.tag,
        lit=meld_key(number) in (lit or ()),
    )
    laid.cards = look.cards
    if lit is None or laid.marked != meld:
        laid.marked = ()
    if lit is None:
        laid.key, laid.star = None, False
    return laid


def _spread(seen: MeldPosition, drawn: Side) -> list[Block]:
    """Everything about a side, with each meld fanned out."""
    melds = [seen.melds[drawn.index][number] for number in _in_order(seen, drawn.index)]
    parts = [_look(seen.settings, meld).fanned for meld in melds]
    parts += [_fanned(drawn.threes.name, seen.red_threes[drawn.index])] if drawn.threes.count else []
    goals = [text(goal.label, "skill done" if goal.done else "skill") for goal in drawn.goals]
    return [
        *(text(said, "name") for said in (drawn.points, drawn.opening) if said),
        *([Box("skills", goals, words.TO_GO_OUT)] if goals else []),
        Box("spread", parts) if parts else text(words.NO_MELDS),
    ]
