"""A player who counts the unseen cards, saves its wild cards for where they score most, and picks when to go out.

What pays differs by game. Where the others play on, it is patience. Where going out ends the round, it is speed.
Where wild cards make a book of their own, that book and the other prize books dwarf the rest of the score.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.moves import Advice
from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import normal, odds
from kingswidget.games.melds.bots.normal import Decision, Wish, is_late, is_useless, room_in, still_owed
from kingswidget.games.melds.moves import DISCARDS, Group, MeldMove
from kingswidget.games.melds.play import apply
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, shape_of, sift
from kingswidget.games.melds.reasons import advise
from kingswidget.games.melds.settings import SMALLEST_MELD

# The ways out that it weighs hold no more cards than this between them.
_CARDS_WEIGHED = 2000
# It stays in only if going out would leave its side further behind than this.
_TOO_FAR_BEHIND = 230
# The most wild cards that it spends to finish a canasta before the end of the round.
_WILDS_TO_FINISH = 3


def advice(position: MeldPosition, _: Random) -> Advice:
    if position.phase == "draw":
        return advise(position, *normal.draw_or_take(position, _worth_taking))
    return advise(position, *(normal.answer(position) if position.phase == "answer" else _play(position)))


def _worth_taking(position: MeldPosition, take: MeldMove) -> bool:
    settings, pile, spent = position.settings, position.discard, shape_of(take.cards)[1]
    if settings.wild_melds:
        # Prize cards are seldom discarded, so they come from the stock.
        return sum(card in WILDS or card.rank in settings.pure_ranks for card in pile) > spent
    table = shapes.open_melds(settings, position.own_melds)
    if settings.play_on:
        helps = pile[-1].rank in table and room_in(position, table, pile[-1].rank) > 0
        return not table or len(pile) + helps >= settings.cards_drawn + 2 * spent
    if checks.cards_left(position, take) < checks.KEPT or checks.way_out(apply(position, take)[0]):
        return True
    stacks, hurry = by_rank(position.hand + pile), not still_owed(position)

    def worth(card: Card) -> float:
        held = 1 if is_useless(position, card) else len(stacks[card.rank])
        if card in WILDS:
            return 3
        if card.rank in table or held >= SMALLEST_MELD:
            return 2
        return 1 if held == checks.PAIR else -hurry

    # A new meld is a place for both partners to put cards.
    gain = sum(map(worth, pile)) + 1.5 * (pile[-1].rank not in table) - 3.3 * spent
    return gain >= (-1.5 if not table else 2 if hurry else 3)


def _play(position: MeldPosition) -> Decision:
    way = checks.way_out(position)
    if way and _goes_out(position):
        return normal.go_out(_best_way_out(position))
    wanted = normal.wishes(position, late=True) if _may_be_last_turn(position) else _wishes(position, staying=bool(way))
    keep = checks.KEPT if way else 0
    if meld := normal.first_legal(position, wanted, keep) if position.own_melds else normal.opening(position):
        return meld
    if checks.check_discard(position):
        return listing.legal_moves(position)[0], "add-more"
    card = _discard(position)
    return DISCARDS[card], _why_discard(position, card, staying=bool(way))


def _melds_after(position: MeldPosition, way: MeldMove) -> Melds:
    return shapes.lay(position.settings, position.own_melds, way.groups if way.verb == "meld" else ())[0]


def _best_way_out(position: MeldPosition) -> MeldMove:
    settings = position.settings

    def points(way: MeldMove) -> int:
        melds = _melds_after(position, way)
        kinds = [shapes.meld_kind(settings, meld) for meld in melds if shapes.is_complete(settings, len(meld))]
        return sum(map(settings.points, melds)) + sum(settings.canasta_points[kind] for kind in kinds)

    return max(islice(checks.ways_out(position), _CARDS_WEIGHED // len(position.hand)), key=points)


def _goes_out(position: MeldPosition) -> bool:
    if position.answer == "yes" or len(position.hand) < checks.KEPT or is_late(position, turns=1):
        return True
    if position.settings.play_on:
        # Going out only gives up draws, but the last player in does not keep everybody waiting.
        return position.next_seat == position.turn
    out = position._replace(
        hands=replaced(position.hands, position.turn, ()),
        melds=replaced(position.melds, position.side, _melds_after(position, _best_way_out(position))),
        went_out=position.turn,
    )
    return odds.lead(out) > -_TOO_FAR_BEHIND


def _may_be_last_turn(position: MeldPosition) -> bool:
    settings, sides = position.settings, len(position.melds)
    threats = (
        len(hand) < checks.KEPT and not position.feet[seat] and not shapes.owed(settings, position.melds[seat % sides])
        for seat, hand in enumerate(position.hands)
        if seat % sides != position.side
    )
    return is_late(position, turns=1) or (not settings.play_on and any(threats))


def _wishes(position: MeldPosition, staying: bool) -> Iterator[Wish]:
    """Melds that the player would like to make, best first."""
    wilds, naturals = sift(position.hand, WILDS)
    for group, reason in normal.natural_wishes(position):
        # A player who stays in needs a card to discard, and it had better not be a wild one.
        if not staying or len(group.cards) < len(naturals) or reason == "complete":
            yield group, reason
    if wilds:
        yield from (_book_wishes if position.settings.wild_melds else _canasta_wishes)(position, wilds)


def _finishing(position: MeldPosition, wilds: Heap) -> Iterator[Wish]:
    """The melds that these wild cards could finish, cheapest first."""
    table = shapes.open_melds(position.settings, position.own_melds)
    for room, rank in sorted((room_in(position, table, rank), rank) for rank in table if rank != WILD):
        if 0 < room <= len(wilds):
            yield Group(wilds[:room], rank), "complete"


def _canasta_wishes(position: MeldPosition, wilds: Heap) -> Iterator[Wish]:
    if not position.settings.play_on:
        yield from _finishing(position, wilds[:_WILDS_TO_FINISH])
        if not still_owed(position):
            yield from ((pair, "pair") for pair in normal.pairs(position))
        return
    # There is time to wait for the natural card that would keep a canasta natural, if there is one left.
    table, unseen = shapes.open_melds(position.settings, position.own_melds), odds.unseen(position)
    for group, reason in _finishing(position, wilds[:1]):
        if shape_of(table[group.on])[1] or not unseen[group.on]:
            yield group, reason


def _book_wishes(position: MeldPosition, wilds: Heap) -> Iterator[Wish]:
    settings, owed, naturals = position.settings, still_owed(position), len(position.hand) - len(wilds)
    knee, foot = position.knees[position.turn], position.feet[position.turn]
    table = shapes.open_melds(settings, position.own_melds)
    # The knee and the foot hold prize cards, so they are worth a few wild ones. So is the last book that is owed.
    if knee and not shapes.has_canasta(settings, position.own_melds):
        yield from _finishing(position, wilds[:_WILDS_TO_FINISH])
    if set(owed) == {"dirty"}:
        yield from _finishing(position, wilds[: _WILDS_TO_FINISH - 1])
    if foot and not knee and naturals <= SMALLEST_MELD:
        yield from ((pair, "foot") for pair in normal.pairs(position))
    yield from normal.as_many_as_fit(position, wilds, WILD, room_in(position, table, WILD))
    if foot and naturals <= 1:
        ranks = sorted(table, key=lambda rank: room_in(position, table, rank))
        yield from ((Group(wilds[:1], rank), "shed") for rank in ranks)


def _discard(position: MeldPosition) -> Card:
    settings, stacks, unseen = position.settings, by_rank(position.hand), odds.unseen(position)
    ours, theirs = shapes.open_melds(settings, position.own_melds), normal.rival_melds(position)
    hurry = not settings.play_on and not still_owed(position)

    def loss(card: Card) -> float:
        if is_useless(position, card):
            return -1000
        if card in WILDS:
            return 1000 + settings.values[card.rank]
        kept = 4.5 * (len(stacks[card.rank]) - 1) * (1 + hurry) + 5 * (card.rank in ours)
        near = card.rank in theirs and 0 < room_in(position, theirs, card.rank) <= _WILDS_TO_FINISH
        gift = 2.3 * len(position.discard) - 2 + 10 * near
        prize = 100 * (card.rank in settings.pure_ranks)
        value = 0.16 * settings.values[card.rank] - 0.2 * unseen[card.rank] - 3 * (card.rank in theirs)
        return kept + prize + value + gift * odds.chance_of_take(position, card, unseen)

    return min((cards[0] for cards in stacks.values()), key=loss)


def _why_discard(position: MeldPosition, card: Card, staying: bool) -> str:
    """A meld that was left unmade needs explaining more than the choice of card does."""
    settings = position.settings
    if staying:
        return "stay" if settings.play_on else "behind"
    if card not in WILDS and position.own_melds and listing.melds(position, by_rank(position.hand)):
        return "save-for-wild-book" if settings.wild_melds else "save-for-last" if settings.play_on else "save-wilds"
    return normal.why_discard(position, card)
