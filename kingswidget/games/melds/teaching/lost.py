"""Goals that a turn can no longer reach. A big hand melds in too many ways for a search to find that out."""

from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, shape_of, sift
from kingswidget.games.melds.teaching.goals import DISCARD_CARDS, FINISH_A_MELD, GO_OUT, TAKE_THE_PILE
from kingswidget.teaching.attempt import Attempt
from kingswidget.teaching.goals import Goal


def lost(goal: Goal, attempt: Attempt) -> bool:
    position: MeldPosition = attempt.position
    # The last player left in a round follows their own discard, so the move does not pass.
    if any(event.kind == "discard" for event in attempt.own):
        return True
    if position.phase != "play":
        return False
    unmet = [part.aim for part in goal if not part(attempt)]
    if TAKE_THE_PILE in unmet:
        return True
    waiting = position.own_reserves
    if GO_OUT in unmet and not waiting and not checks.way_out(position):
        return True
    held = by_rank(position.hand)
    if not waiting and any(card.rank not in held for part in goal if part.aim is DISCARD_CARDS for card in part.cards):
        return True
    if any(aim.measure is FINISH_A_MELD for aim in unmet):
        return not (_could_finish(position) or (waiting and _could_empty(position)))
    return False


def _could_finish(position: MeldPosition) -> bool:
    """Has the hand the cards to make any meld up to a canasta?"""
    settings, (wilds, naturals) = position.settings, sift(position.hand, WILDS)
    table, stacks = shapes.open_melds(settings, position.own_melds), by_rank(naturals)
    for rank in {WILD, *table, *stacks}:
        lying, lying_wilds = shape_of(table.get(rank, ()))
        room = settings.canasta_size - lying - lying_wilds
        books = shapes.books_of(settings, position.own_melds, rank)
        for used in range(max(room - len(stacks.get(rank, ())), 0), min(room, len(wilds)) + 1) if room > 0 else ():
            if not shapes.check_shape(settings, rank, lying + room - used, lying_wilds + used, books):
                return True
    return False


def _could_empty(position: MeldPosition) -> bool:
    """A lone card with no meld to join keeps a player from the knee or the foot, and so from its cards."""
    table = shapes.open_melds(position.settings, position.own_melds)
    return all(len(cards) > 1 or rank in table for rank, cards in by_rank(sift(position.hand, WILDS)[1]).items())
