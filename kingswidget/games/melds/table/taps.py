"""The taps that make a move at the meld table, for a hint to point at."""

from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, naturals_first, rank_of, stack_of
from kingswidget.games.melds.table import landing as places
from kingswidget.games.melds.table.drawing import LAY, NEW, NEXT, PILE, TAKE, stack_key
from kingswidget.games.melds.table.sides import meld_key


def taps_for(seen: MeldPosition, move: MeldMove) -> list[str]:
    """From an empty tray, for a meld, a take or a discard."""
    melds = {rank_of(meld): meld_key(index) for index, meld in enumerate(seen.own_melds)}
    taps: list[str] = []
    ranks: list[int] = []
    for group in move.groups:
        only_wild = Group(group.cards).rank == WILD
        if ranks and (only_wild or group.rank in ranks or ranks[-1] == WILD):
            taps.append(NEXT)
        taps += [stack_key(stack_of(card)) for card in naturals_first(group.cards)]
        taps += [melds[group.on]] if group.on else []
        ranks.append(WILD if only_wild else group.rank)
    if move.verb != "meld":
        taps.append(TAKE if move.verb == "take" and len(move.cards) == 1 else PILE)
    elif len(move.groups) > 1:
        taps.append(NEW if set(places.landings(seen, move)) == {NEW} else LAY)
    elif not move.groups[0].on:
        taps += places.landings(seen, move)
    return taps
