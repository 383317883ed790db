"""The rules of play. Each check returns the first fault that a person would notice, or None."""

from collections.abc import Iterator
from functools import lru_cache

from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Fault
from kingswidget.games.melds import shapes
from kingswidget.games.melds.going_out import MeldPlan, groups_for, plans
from kingswidget.games.melds.moves import DISCARDS, TAKE, Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import THREE, WILDS, shape_of, sift, stacks_of, without
from kingswidget.games.melds.reserves import KNEE, Reserves
from kingswidget.games.melds.settings import Settings

PAIR = 2
KEPT = 2
"""A player who may not go out needs one card to discard and one to hold."""

DRAW_FIRST = Fault("turn", "draw-first")
DRAWN_ALREADY = Fault("turn", "drawn-already")
NOT_IN_HAND = Fault("turn", "not-in-hand")
NO_PASS = Fault("turn", "no-pass")
STOCK_EMPTY = Fault("empty-stock", "stock-empty")
MUST_TAKE = Fault("must-take", "must-take")
PILE_EMPTY = Fault("take-pile", "pile-empty")
WILD_ON_TOP = Fault("blocked-pile", "wild-on-top")
THREE_ON_TOP = Fault("blocked-pile", "three-on-top")
RED_THREE_ON_TOP = Fault("red-three", "red-three-on-top")
ONE_CARD_PILE = Fault("one-card-pile", "one-card-pile")
TOP_UNMATCHED = Fault("take-pile", "top-unmatched")
TOP_UNMELDED = Fault("take-pile", "top-unmelded")
PAIR_ALWAYS = Fault("take-pair", "pair-always")
WILD_PAIR = Fault("wild-take", "wild-pair")
FROZEN = Fault("frozen-pile", "frozen")
FROZEN_UNOPENED = Fault("frozen-until-open", "frozen-unopened")
TAKE_TOO_LONG = Fault("take-limit", "take-too-long")
BELOW_MINIMUM = Fault("opening", "below-minimum")
TAKE_BELOW_MINIMUM = Fault("take-opening", "take-below-minimum")
THREES_EARLY = Fault("black-threes", "threes-early")
KEEP_FOR_KNEE = Fault("keep-two", "keep-for-knee")
KEEP_FOR_GOALS = Fault("keep-two", "keep-for-goals")
KEEP_FOR_PARTNER = Fault("partner-in-foot", "keep-for-partner")
KEEP_FOR_DISCARD = Fault("last-discard", "keep-for-discard")
TOLD_NO = Fault("answer", "told-no")
TOLD_YES = Fault("answer", "told-yes")
ANSWER_FIRST = Fault("answer", "answer-first")
NO_ASKING = Fault("going-out", "no-asking")
NOT_ASKED = Fault("ask", "not-asked")
PARTNER_OUT = Fault("ask", "partner-out")
ASKED_ALREADY = Fault("ask", "asked-already")
ASKED_LATE = Fault("ask", "asked-late")
ASKED_WITH_ONE = Fault("ask", "asked-with-one")
ASKED_BEFORE_FOOT = Fault("ask", "asked-before-foot")
CANNOT_GO_OUT = Fault("ask", "cannot-go-out")


def check(position: MeldPosition, move: MeldMove) -> Fault | None:
    verb = move.verb
    if verb in ("ask", "yes", "no") and not position.settings.ask_partner:
        return NO_ASKING
    if position.phase == "answer":
        return None if verb in ("yes", "no") else ANSWER_FIRST
    if verb in ("yes", "no"):
        return NOT_ASKED
    if verb == "pass":
        return check_pass(position)
    if (verb in ("draw", "take")) != (position.phase == "draw"):
        return DRAW_FIRST if position.phase == "draw" else DRAWN_ALREADY
    if verb == "draw":
        return None if position.stock else STOCK_EMPTY
    if verb == "ask":
        return check_ask(position)
    if verb == "discard":
        return check_discard(position) if move.cards[0] in position.hand else NOT_IN_HAND.about(move.cards)
    return check_laying(position, move) or check_promise(position, move)


def check_pass(position: MeldPosition) -> Fault | None:
    if position.stock or position.phase != "draw":
        return NO_PASS
    return None if check_laying(position, TAKE) else MUST_TAKE


def check_discard(position: MeldPosition) -> Fault | None:
    """May the turn end with a discard? Which card it is makes no difference."""
    if len(position.hand) == 1:
        return _check_emptying(position, position.own_melds, position.own_reserves)
    return TOLD_YES if position.answer == "yes" and _can_obey(position) else None


def check_top(position: MeldPosition) -> Fault | None:
    """Can anybody take the pile?"""
    if not position.discard:
        return PILE_EMPTY
    top = position.discard[-1]
    if top in WILDS and not position.settings.wild_take:
        return WILD_ON_TOP
    if top.rank != THREE:
        return None
    if top.red and position.settings.black_threes != "never":
        return RED_THREE_ON_TOP
    return None if position.settings.black_threes == "ordinary" else THREE_ON_TOP


def check_pile_size(position: MeldPosition, seat: int) -> Fault | None:
    lone = len(position.discard) == len(position.hands[seat]) == 1
    return ONE_CARD_PILE if lone and not position.settings.one_card_take else None


def freezers(settings: Settings, pile: Heap) -> Heap:
    """The cards that have frozen a pile, for every side."""
    return sift(pile, settings.freezing)[0] if settings.pair_needed == "frozen" else ()


def pair_demanded(position: MeldPosition, side: int) -> Fault | None:
    """The fault for taking the pile without a matching pair from the hand, or None if this side needs no pair."""
    settings = position.settings
    if settings.wild_take and not WILDS.isdisjoint(position.discard[-1:]):
        return WILD_PAIR
    if settings.pair_needed != "frozen":
        return PAIR_ALWAYS if settings.pair_needed == "always" else None
    if not settings.freezing.isdisjoint(position.discard):
        return FROZEN
    return None if position.melds[side] else FROZEN_UNOPENED


def _check_take(position: MeldPosition, first: Group) -> Fault | None:
    if fault := check_top(position) or check_pile_size(position, position.turn):
        return fault
    rank = position.discard[-1].rank
    if first.on not in (0, rank) or shapes.check_rank(rank, first.cards):
        return TOP_UNMATCHED
    return pair_demanded(position, position.side) if len(matching(position, first.cards)) < PAIR else None


def matching(position: MeldPosition, cards: Heap) -> Heap:
    """The cards that match the pile's top card. A two does not match a joker."""
    rank = position.discard[-1].rank
    return tuple([card for card in cards if card.rank == rank])


def buried(position: MeldPosition) -> Heap:
    """The cards under the top one that a take brings with it."""
    return position.discard[-(position.settings.take_limit or 0) : -1]


def groups_laid(position: MeldPosition, move: MeldMove) -> tuple[Group, ...]:
    """The groups as they reach the table: in a take, the top card has joined the first."""
    if move.verb != "take":
        return move.groups
    return (Group(position.discard[-1:] + move.groups[0].cards), *move.groups[1:])


def still_to_open(position: MeldPosition, side: int) -> int:
    return 0 if position.melds[side] else position.settings.minimum(position.scores[side], position.round)


def check_laying(position: MeldPosition, move: MeldMove) -> Fault | None:
    """Check a meld or a take as one whole move."""
    settings, taking = position.settings, move.verb == "take"
    if taking and (fault := _check_take(position, move.groups[0])):
        return fault
    hand = position.hand
    if len(without(hand, move.cards)) > len(hand) - len(move.cards):
        return NOT_IN_HAND.about(without(move.cards, hand))
    groups = groups_laid(position, move)
    ranks = []
    for group in groups:
        ranks.append(rank := group.rank)
        if fault := shapes.check_rank(rank, group.cards):
            return fault.about(group.cards)

    melds, landings = shapes.lay(settings, position.own_melds, groups)
    for place, rank in landings:
        if fault := _check_landing(position, melds, place, rank, taking and place == landings[0][0]):
            if taking and (place, rank) == landings[0]:
                too_long = TAKE_TOO_LONG if pair_demanded(position, position.side) else shapes.TOO_LONG
                fault = {shapes.TOO_SHORT: TOP_UNMELDED, shapes.TOO_LONG: too_long}.get(fault, fault)
            return shapes.found_in(melds[place], fault)

    left = cards_left(position, move)
    if THREE in ranks and shapes.threes_come_last(settings) and left >= KEPT:
        return THREES_EARLY
    return _check_opening(position, melds, left, taking) or check_left(position, melds, left)


def _check_landing(position: MeldPosition, melds: Melds, place: int, rank: int, has_top: bool) -> Fault | None:
    """Check one meld as a move would leave it. The top card and any pair that it needs land before any wild card."""
    settings, shape = position.settings, shape_of(melds[place])
    if settings.clean_stays_clean and place < len(position.own_melds):
        naturals, wilds = shape_of(position.own_melds[place])
        if has_top:
            naturals += 1 + PAIR * bool(pair_demanded(position, position.side))
        if fault := shapes.check_joining(settings, (naturals, wilds), shape[1] - wilds):
            return fault
    return shapes.check_shape(settings, rank, *shape, shapes.books_of(settings, melds[:place], rank))


def cards_left(position: MeldPosition, move: MeldMove) -> int:
    """How many cards the hand holds after a meld or a take, before any reserve."""
    gained = sift(buried(position), position.settings.laid_threes)[1] if move.verb == "take" else ()
    return len(position.hand) - len(move.cards) + len(gained)


def _check_opening(position: MeldPosition, melds: Melds, left: int, taking: bool) -> Fault | None:
    settings, minimum = position.settings, still_to_open(position, position.side)
    if not minimum or sum(map(settings.points, melds)) >= minimum:
        return None
    if taking:
        return TAKE_BELOW_MINIMUM
    concealed = settings.concealed_bonus and left < KEPT and shapes.has_canasta(settings, melds)
    return None if concealed else BELOW_MINIMUM


def pickup_due(settings: Settings, melds: Melds, held: int, reserves: Reserves) -> str:
    """The name of the next reserve, if a player who holds so many cards has earned it."""
    if not reserves:
        return ""
    by_book = reserves[0].name == KNEE and settings.knee_pickup == "first_book"
    return reserves[0].name if (shapes.has_canasta(settings, melds) if by_book else not held) else ""


def check_left(position: MeldPosition, melds: Melds, left: int) -> Fault | None:
    """May the player be left with so few cards, beside these melds?"""
    if left >= KEPT:
        return None
    reserves = position.own_reserves
    if pickup_due(position.settings, melds, left, reserves):
        left, reserves = left + len(reserves[0].cards), reserves[1:]
    if left >= KEPT:
        return None
    no_discard = KEEP_FOR_DISCARD if not left and position.settings.last_discard else None
    return _check_emptying(position, melds, reserves) or no_discard


def _check_emptying(position: MeldPosition, melds: Melds, reserves: Reserves) -> Fault | None:
    if reserves:
        return None if pickup_due(position.settings, melds, 0, reserves) else KEEP_FOR_KNEE
    if shapes.owed(position.settings, melds):
        return KEEP_FOR_GOALS
    if waits_for_partner(position):
        return KEEP_FOR_PARTNER
    return TOLD_NO if position.answer == "no" else None


def waits_for_partner(position: MeldPosition) -> bool:
    """Does a partner's foot keep this player from going out?"""
    return position.settings.partners_in_foot and any(position.reserves[seat] for seat in position.partners)


def way_out(position: MeldPosition) -> MeldMove | None:
    """A move that goes out, or leaves only the last discard. None if the cards in hand cannot do it this turn."""
    return next(ways_out(position), None)


def can_go_out(position: MeldPosition) -> bool:
    # Only an opening can be planned and then refused, since it may fall short of the minimum.
    return (next(_plans_out(position), None) if position.own_melds else way_out(position)) is not None


def _plans_out(position: MeldPosition) -> Iterator[MeldPlan]:
    if position.own_reserves or position.answer == "no" or waits_for_partner(position):
        return iter(())
    return plans(position.settings, position.own_melds, position.hand)


def ways_out(position: MeldPosition) -> Iterator[MeldMove]:
    settings, hand = position.settings, position.hand
    for plan in _plans_out(position):
        if not plan:
            yield DISCARDS[hand[0]]
            continue
        # If a wild card is left for the discard, let it be the cheapest.
        dearest_first = sorted(sift(hand, WILDS)[0], key=lambda card: -settings.values[card.rank])
        move = make_move("meld", groups_for(plan, stacks_of(hand), dearest_first))
        if not check_laying(position, move):
            yield move


def check_promise(position: MeldPosition, move: MeldMove) -> Fault | None:
    """After a "yes", does this meld leave a way to go out?"""
    if position.answer != "yes" or len(position.hand) - len(move.cards) < KEPT:
        return None
    melds = shapes.lay(position.settings, position.own_melds, move.groups)[0]
    if next(plans(position.settings, melds, without(position.hand, move.cards)), None) is not None:
        return None
    return TOLD_YES if _can_obey(position) else None


# This is cached because listing the moves asks it once for each move that is turned down.
@lru_cache(maxsize=1)
def _can_obey(position: MeldPosition) -> bool:
    """Whether the player can go out after a "yes". In a written position they may not, and are then not bound."""
    return can_go_out(position)


def check_ask(position: MeldPosition) -> Fault | None:
    if not position.settings.ask_partner:
        return NO_ASKING
    if position.is_out(position.partner):
        return PARTNER_OUT
    if position.answer:
        return ASKED_ALREADY
    if position.laid:
        return ASKED_LATE
    if position.own_reserves:
        return ASKED_BEFORE_FOOT
    if len(position.hand) < KEPT:
        return ASKED_WITH_ONE
    return None if can_go_out(position) else CANNOT_GO_OUT
