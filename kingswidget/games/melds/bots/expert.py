"""A player who counts the unseen cards, plans its melds, and picks when to go out.

What pays differs by game. Where the others play on, it is patience, and a few priorities do. Where going out ends the
round, speed has to be weighed against every wild card and pair, and `planning` does that.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from kingswidget.engine.cards import Card
from kingswidget.engine.moves import Advice
from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import habits, normal, odds, pile, planning
from kingswidget.games.melds.bots.facts import after_laying, is_late, is_precious, melds_after, room_in
from kingswidget.games.melds.bots.normal import Decision, Wish
from kingswidget.games.melds.bots.outlook import outlook, wild_book_pays
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank, shape_of, sift
from kingswidget.games.melds.reasons import advise

# The ways out that it weighs hold no more cards than this between them.
_CARDS_WEIGHED = 2000
# It stays in only if going out would leave its side further behind than this.
_TOO_FAR_BEHIND = 20


def advice(position: MeldPosition, _: Random) -> Advice:
    return advise(position, *decide(position))


def decide(position: MeldPosition) -> Decision:
    if position.phase == "draw":
        return normal.draw_or_take(position, _worth_taking)
    return normal.answer(position) if position.phase == "answer" else _play(position)


def _worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    if not (position.settings.play_on or position.own_reserves):
        after = after_laying(position, take)
        if not after.hand:
            return _is_worth_ending(_gone_out(position, take))
        if checks.way_out(after) and _is_worth_ending(_gone_out(after, _best_way_out(after))):
            return True
    # A take that leaves a single card would leave no choice but to go out.
    if not (position.own_reserves or is_late(position, turns=1)) and checks.cards_left(position, take) < checks.KEPT:
        return position.settings.play_on and position.next_seat == position.turn
    return not habits.uses_up_the_discard(position, take) and pile.worth_taking(position, take)


def _play(position: MeldPosition) -> Decision:
    way = checks.way_out(position)
    if way and _goes_out(position):
        return normal.go_out(_best_way_out(position))
    if meld := _meld(position, staying=bool(way)):
        return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    card = pile.discard(position)
    if way and (meld := normal.first_sound(position, _rather_than_discard(position, card), checks.KEPT)):
        return meld
    why_not = _why_stay(position) if way else _why_not_meld(position, card)
    return normal.discarding(card, _why_discard(position, card), why_not)


def _meld(position: MeldPosition, staying: bool) -> Decision | None:
    keep, patient = checks.KEPT * staying, position.settings.play_on
    if not position.own_melds:
        return normal.opening(position) if patient else planning.opening(position)
    if patient and not is_late(position, turns=1):
        meld = normal.first_sound(position, _patient_wishes(position), keep)
    else:
        meld = planning.next_meld(position, keep)
    return meld or normal.first_sound(position, planning.wild_book_wishes(position), keep)


def _rather_than_discard(position: MeldPosition, card: Card) -> Iterator[Wish]:
    """A player who stays in lays what it can before it gives up a card that its melds would take."""
    if card not in WILDS:
        if normal.can_meld(position, card):
            yield Group((card,)), "add-more"
        return
    table, unseen = shapes.open_melds(position.settings, position.own_melds), odds.unseen(position)
    # The cheapest wild card is the discard, so the dearest goes down.
    wild = max(sift(position.hand, WILDS)[0], key=lambda each: position.settings.values[each.rank])
    rooms = {rank: room_in(position, table, rank) for rank in table}
    clean = {rank for rank in table if WILDS.isdisjoint(table[rank])}

    def harm(rank: int) -> tuple[int, int]:
        """A meld that can still become a natural canasta is the last to be spoilt, and then the shortest goes first."""
        if rank in clean and unseen[rank] >= rooms[rank]:
            return 2, -rooms[rank]
        return int(rooms[rank] <= 0), rooms[rank]

    for rank in sorted((rank for rank in table if rooms[rank] > 0 or rank not in clean), key=harm):
        yield Group((wild,), rank), "complete" if rooms[rank] == 1 else "use-wild"


def _best_way_out(position: MeldPosition) -> MeldMove:
    settings = position.settings

    def points(way: MeldMove) -> int:
        melds = melds_after(position, way)
        kinds = [shapes.meld_kind(settings, meld) for meld in melds if shapes.is_complete(settings, len(meld))]
        return sum(map(settings.points, melds)) + sum(settings.canasta_points[kind] for kind in kinds)

    return max(islice(checks.ways_out(position), _CARDS_WEIGHED // len(position.hand)), key=points)


def _goes_out(position: MeldPosition) -> bool:
    if position.answer == "yes" or len(position.hand) < checks.KEPT or is_late(position, turns=1):
        return True
    if position.settings.play_on:
        # Going out only gives up draws, but the last player in does not keep everybody waiting.
        return position.next_seat == position.turn
    return _is_worth_ending(_gone_out(position, _best_way_out(position)))


def _gone_out(position: MeldPosition, way: MeldMove) -> MeldPosition:
    return position._replace(
        hands=replaced(position.hands, position.turn, ()),
        melds=replaced(position.melds, position.side, melds_after(position, way)),
        went_out=position.turn,
    )


def _is_worth_ending(out: MeldPosition) -> bool:
    return odds.lead(out) > -_TOO_FAR_BEHIND


def _patient_wishes(position: MeldPosition) -> Iterator[Wish]:
    """Melds that the player would like to make, best first."""
    wilds = sift(position.hand, WILDS)[0]
    yield from normal.natural_wishes(position)
    # There is time to wait for the natural card that would keep a canasta natural, if there is one left.
    table = shapes.open_melds(position.settings, position.own_melds)
    for rank in sorted(table) if wilds else ():
        if room_in(position, table, rank) == 1 and (shape_of(table[rank])[1] or not odds.unseen(position)[rank]):
            yield Group(wilds[:1], rank), "complete"


def _why_discard(position: MeldPosition, card: Card) -> str:
    """Why this card goes, and not another."""
    reason = normal.why_discard(position, card)
    if reason not in ("safe", "spare"):
        return reason
    if pile.is_lone(position, card):
        return "lone" if reason == "spare" else reason
    if any(pile.is_lone(position, other) for other in position.hand):
        return "safer"
    if any(card in move.cards and habits.uses_up_the_discard(position, move) for move in _unmade(position)):
        return "not-a-wild"
    return reason


def _why_stay(position: MeldPosition) -> str:
    if position.settings.play_on:
        return "stay"
    return "behind-in-match" if odds.decides_match(_gone_out(position, _best_way_out(position))) else "behind"


def _why_not_meld(position: MeldPosition, card: Card) -> str | None:
    """The reason for a meld that was left unmade, if there is one."""
    if is_precious(position, card):
        return None
    if not position.own_melds and normal.opening(position):
        return "wait-to-open"
    unmade = _unmade(position)
    if any(WILDS.isdisjoint(move.cards) and _keeps_pair(position, move.cards[0], card) for move in unmade):
        return "hold-pair"
    if all(WILDS.isdisjoint(move.cards) for move in unmade):
        return normal.why_keep_wilds(position)
    if position.settings.play_on:
        return "save-for-last"
    return "save-for-wild-book" if wild_book_pays(position) and outlook(position).wild_book else "save-wilds"


def _unmade(position: MeldPosition) -> list[MeldMove]:
    return listing.melds(position, by_rank(position.hand)) if position.own_melds else []


def _keeps_pair(position: MeldPosition, held: Card, discard: Card) -> bool:
    return len(by_rank(position.hand)[held.rank]) - (held.rank == discard.rank) >= checks.PAIR
