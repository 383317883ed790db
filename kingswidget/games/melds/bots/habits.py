"""What a sound player does not do, whatever it seems to gain. The normal bot and the expert both keep to this."""

from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.bots import facts
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, shape_of


def spoils_needed_meld(position: MeldPosition, move: MeldMove) -> bool:
    """Does it put a wild card on one of the side's best hopes for the clean books that it still lacks?"""
    if WILDS.isdisjoint(move.cards) or not (needed := facts.still_owed(position).count("clean")):
        return False
    for_knee = facts.needs_book_for_knee(position) and facts.finishes_a_canasta(position, move)
    if for_knee or facts.is_late(position, turns=1):
        return False
    settings = position.settings
    sizes = {
        rank: len(meld)
        for rank, meld in shapes.open_melds(settings, position.own_melds).items()
        if shapes.meld_kind(settings, meld) == "clean" and not shapes.is_complete(settings, len(meld))
    }
    return any(
        sum(size >= sizes[group.rank] for size in sizes.values()) <= needed
        for group in checks.groups_laid(position, move)
        if group.rank in sizes and shape_of(group.cards)[1]
    )


def has_a_discard(position: MeldPosition) -> bool:
    """Can the turn end with no wild or prize card thrown away?"""
    return not position.hand or not all(facts.is_precious(position, card) for card in position.hand)


def uses_up_the_discard(position: MeldPosition, move: MeldMove) -> bool:
    """Does it lay the last card that the player could bear to discard, for less than a canasta?"""
    if all(facts.is_precious(position, card) for card in move.cards) and move.verb == "meld":
        return False
    return not has_a_discard(facts.after_laying(position, move)) and not facts.finishes_a_canasta(position, move)
