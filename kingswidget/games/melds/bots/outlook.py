"""How the expert sees the rest of the round going."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from kingswidget.games.melds import shapes
from kingswidget.games.melds.bots import facts, odds
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, shape_of

# A rival who may go out, and holds no more cards than this, is about to.
_FEW_CARDS = 3
# About how many turns are left once a rival may go out.
_TURNS_UNDER_THREAT = 5
# A wild book is worth saving for only if it earns over this many times what a dirty one does.
_FAR_MORE = 2
# It saves for a wild book while it expects to fall short by no more than this, since the luck may be better.
_LUCK = 1.0


class Outlook(NamedTuple):
    # A rival may go out, and is down to a few cards.
    threat: bool
    danger: bool
    # The side is ahead, and lacks at most dirty books, which wild cards can make at any time.
    closing: bool
    # A wild book is needed, or is both well paid and in reach.
    wild_book: bool


@lru_cache(maxsize=4)
def outlook(position: MeldPosition) -> Outlook:
    threats = facts.threats(position)
    return Outlook(
        threat=bool(threats),
        danger=any(len(position.hands[seat]) <= _FEW_CARDS for seat in threats),
        closing=set(facts.still_owed(position)) <= {"dirty"} and odds.lead(position) > 0,
        wild_book=_wild_book_ahead(position, _TURNS_UNDER_THREAT if threats else inf),
    )


def wild_book_pays(position: MeldPosition) -> bool:
    points = position.settings.canasta_points
    return position.settings.wild_melds and points["wild"] > _FAR_MORE * points["dirty"]


def _wild_book_ahead(position: MeldPosition, turns: float) -> bool:
    settings = position.settings
    if not (wild_book_pays(position) or "wild" in facts.still_owed(position)):
        return False
    room = facts.room_in(position, shapes.open_melds(settings, position.own_melds), WILD)
    return 0 < room <= shape_of(position.hand)[1] + odds.wilds_to_come(position, turns) + _LUCK
