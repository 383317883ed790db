"""What a table always shows: the pile's state, what a side still owes, and how a half-built move is coming along.

Each function takes a position that `mask` has made, and asks the same checks that judge a move.
"""

from collections.abc import Iterable
from itertools import product
from typing import Literal, NamedTuple

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import Heap
from kingswidget.engine.position import FINISHED
from kingswidget.engine.rules import Explanation, Fault, explain, words_of
from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.filling import Facts, filled
from kingswidget.games.melds.moves import TAKE, Group, MeldMove, make_move
from kingswidget.games.melds.phrases import canasta_name, number, rank_name, some, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, rank_of, shape_of, sift, without
from kingswidget.games.melds.refusals import pile_facts, refusal
from kingswidget.games.melds.settings import SMALLEST_MELD, Settings
from kingswidget.words import Message, Words, msg, sentences

PILE = {
    "open": msg("To take the pile, you must meld the {top} at once."),
    "pair-always": msg("To take the pile, you need two {top_rank, many} from your hand."),
    "wild-pair": msg("To take the pile, you need two {top_rank, many} from your hand."),
    "some": msg("You get just {limit, plural, one {# card} other {# cards}}."),
    "no-room": msg("Your {meld, many} have no room for a pair and the top card. So you cannot take the pile."),
}
FROZEN_BY = {
    "frozen": msg("The {freezer} in the pile has frozen it."),
    "frozen-unopened": msg("The pile is frozen for you until your side opens."),
}
SO_FAR = {
    "empty": msg("Pick cards of one rank to meld."),
    "short": msg("So far {cards}. A meld needs {least}."),
    "short/several": msg("One group has only {cards}. A meld needs {least}."),
    "only-wilds": msg("So far {cards}. Add natural cards, or tap a meld."),
    "only-wilds/naturals": msg("So far {cards}. Add natural cards."),
    "only-wilds/meld": msg("So far {cards}. Tap a meld to add to."),
    "naturals": msg("So far {tally}. Add another {rank}."),
    "pair": msg("The top card is the {top}. Add two {top_rank, many} from your hand."),
    "pair/half": msg("So far one {top_rank} from your hand. Add one more."),
    "top": msg("So far {cards}, with the top card. A meld needs {least}."),
    "top/alone": msg("To take the pile, first pick your {top_rank, many}."),
    "points": msg("Add another meld."),
    "points/cards": msg("Add more cards."),
    "last": msg("So far, so good. Add the rest of your cards to go out."),
    "opens": msg("That is enough to open."),
    "ready": msg("That is ready to lay down."),
    "takes": msg("That is enough to take the pile."),
}
_MELD_OF_A_KIND = msg("{kind} <meld>meld</meld>")
_CAN_GROW = (
    shapes.TOO_SHORT,
    shapes.ONLY_WILDS,
    shapes.NO_MELD,
    shapes.FEW_NATURALS,
    shapes.OUTNUMBERED,
    shapes.OVER_HALF,
    shapes.NOT_TWICE,
    checks.TOP_UNMELDED,
)


class PileState(NamedTuple):
    state: Literal["open", "blocked", "frozen", "no-room", "empty"]
    explanation: Explanation


def pile_state(position: MeldPosition, seat: int) -> PileState:
    """How the pile stands for a seat, whatever cards it holds and whoever's turn it is."""
    position = position._replace(turn=seat)
    if fault := checks.check_top(position) or checks.check_pile_size(position, seat):
        return PileState("empty" if fault == checks.PILE_EMPTY else "blocked", refusal(position, TAKE, fault))
    demand = checks.pair_demanded(position, position.side)
    if demand in (checks.FROZEN, checks.FROZEN_UNOPENED):
        return PileState("frozen", refusal(position, TAKE, demand))
    if demand and not _room_for_a_pair(position):
        full = PILE["no-room"](meld=rank_name(rank_of(position.discard[-1:])))
        return PileState("no-room", explain(position.rules, checks.TAKE_TOO_LONG.rule, full, position.discard[-1:]))
    rule, case = (demand.rule, demand.case) if demand else ("take-pile", "open")
    text: Words = filled(PILE[case], pile_facts(position))
    if len(checks.buried(position)) + 1 < len(position.discard):
        text = sentences(text, PILE["some"](limit=position.settings.take_limit))
    return PileState("open", explain(position.rules, rule, text, position.discard[-1:]))


def pile_words(position: MeldPosition, seat: int) -> Words:
    """Why the pile stands as it does. Only a seat that has yet to draw is told how to take it."""
    state, why = pile_state(position, seat)
    if position.phase in FINISHED:
        return ""
    if state not in ("open", "frozen") or (position.turn, position.phase) == (seat, "draw"):
        return words_of(why)
    demand = checks.pair_demanded(position, seat % len(position.melds))
    return filled(FROZEN_BY[demand.case], pile_facts(position)) if demand and state == "frozen" else ""


def _room_for_a_pair(position: MeldPosition) -> bool:
    """Could the side's meld of the top card's rank hold that card, and the pair that takes it?"""
    settings, top = position.settings, position.discard[-1:]
    lying = shapes.open_melds(settings, position.own_melds).get(rank_of(top), ())
    meld = lying + top * (checks.PAIR + 1)
    books = shapes.books_of(settings, position.own_melds, rank_of(top))
    return shapes.check_shape(settings, rank_of(top), *shape_of(meld), books) != shapes.TOO_LONG


def points_to_open(position: MeldPosition, side: int) -> int:
    """What a side's first melds must be worth, or 0 once it has opened."""
    return checks.still_to_open(position, side)


class Goal(NamedTuple):
    """A kind of canasta that a side needs to go out: such as "wild book", or in brief "wild"."""

    label: Message
    brief: Message
    needed: int
    lacking: int


def goals(position: MeldPosition, side: int) -> list[Goal]:
    settings, lacking = position.settings, shapes.owed(position.settings, position.melds[side])
    return [
        Goal(canasta_name(settings, kind), settings.kind_names.get(kind, settings.noun), needed, lacking.count(kind))
        for kind, needed in settings.goals.items()
        if needed
    ]


class MeldState(NamedTuple):
    # WILD for a meld of wild cards. It serves as a group's `on`.
    rank: int
    complete: bool
    closed: bool
    purity: Literal["clean", "dirty", "wild"]
    # In the game's own words, such as "mixed meld", "natural canasta" or "book of sevens".
    name: Message


def meld_state(settings: Settings, meld: Heap) -> MeldState:
    rank = rank_of(meld)
    purity: Literal["clean", "dirty", "wild"] = "wild" if rank == WILD else "dirty" if shape_of(meld)[1] else "clean"
    complete = shapes.is_complete(settings, len(meld))
    name = (
        canasta_name(settings, shapes.meld_kind(settings, meld))
        if complete
        else _MELD_OF_A_KIND(kind=settings.kind_names[purity])
    )
    return MeldState(rank, complete, shapes.is_closed(settings, len(meld)), purity, name)


class SoFar(NamedTuple):
    # In a take, the top card is counted too.
    points: int
    # 0 once the side has opened.
    minimum: int
    # "unfinished" means that more cards from the hand could make it legal. "refused" comes with the real refusal.
    state: Literal["legal", "unfinished", "refused"]
    explanation: Explanation
    # None while there is nothing to play.
    move: MeldMove | None

    @property
    def legal(self) -> bool:
        return self.state == "legal"


def so_far(position: MeldPosition, groups: Iterable[Group], taking: bool) -> SoFar:
    """How a half-built meld or take stands for the seat whose turn it is."""
    groups, minimum = tuple(groups), points_to_open(position, position.side)
    if position.phase in FINISHED or not (taking or any(group.cards for group in groups)):
        return SoFar(0, minimum, "unfinished", explain(position.rules, "meld-rank", SO_FAR["empty"]), None)
    move = make_move("take" if taking else "meld", groups)
    counted = tuple(card for group in checks.groups_laid(position, move) for card in group.cards)
    points = position.settings.points(counted)

    fault = checks.check(position, move)
    if fault is None:
        rule, case = ("opening", "opens") if minimum else ("take-pile", "takes") if taking else ("meld-size", "ready")
    else:
        rule, case = fault.rule, _unfinished(position, move, fault)
        if not case:
            return SoFar(points, minimum, "refused", refusal(position, move, fault), move)
    if case == "short" and len(move.groups) > 1:
        case = "short/several"
    if case == "top" and not move.groups[0].cards:
        case = "top/alone"
    meld = fault.cards if fault else ()
    rank = rank_name(rank_of(meld)) if meld else CARD
    facts: Facts = {
        "least": lambda: number(SMALLEST_MELD),
        "cards": lambda: some(len(meld), CARD if all(shape_of(meld)) else rank),
        "tally": lambda: tally(meld),
        "rank": lambda: rank,
    }
    text = filled(SO_FAR[case], facts | pile_facts(position))
    return SoFar(points, minimum, "unfinished" if fault else "legal", explain(position.rules, rule, text), move)


def _unfinished(position: MeldPosition, move: MeldMove, fault: Fault) -> str:
    """The `SO_FAR` key that says what to add, or "" if no more cards from the hand could mend this fault."""
    rest = without(position.hand, move.cards)
    if fault in (checks.BELOW_MINIMUM, checks.TAKE_BELOW_MINIMUM):
        if not _can_open(position, move):
            return ""
        return "points" if _has_another_meld(position, move, rest) else "points/cards"
    if fault in (checks.PAIR_ALWAYS, checks.WILD_PAIR, checks.FROZEN, checks.FROZEN_UNOPENED):
        if len(checks.matching(position, position.hand)) < checks.PAIR or not _room_for_a_pair(position):
            return ""
        return "pair/half" if checks.matching(position, move.groups[0].cards) else "pair"
    if fault in (
        checks.THREES_EARLY,
        checks.KEEP_FOR_GOALS,
        checks.KEEP_FOR_KNEE,
        checks.KEEP_FOR_PARTNER,
        checks.TOLD_YES,
    ):
        return "last" if _can_finish(position, move, rest) else ""
    if fault._replace(cards=()) in _CAN_GROW:
        return _growing(position, move, fault, rest)
    return ""


def _growing(position: MeldPosition, move: MeldMove, fault: Fault, rest: Heap) -> str:
    settings, (naturals, wilds) = position.settings, shape_of(fault.cards)
    spare_wilds, spare = sift(rest, WILDS)
    stacks = by_rank(spare)

    def can_become(rank: int) -> bool:
        extras = product(range(len(stacks.get(rank, ())) + 1), range(len(spare_wilds) + 1))
        books = shapes.books_of(settings, position.own_melds, rank)
        return any(not shapes.check_shape(settings, rank, naturals + n, wilds + w, books) for n, w in extras)

    if naturals:
        if not can_become(rank_of(fault.cards)):
            return ""
        return {checks.TOP_UNMELDED.case: "top", shapes.TOO_SHORT.case: "short"}.get(fault.case, "naturals")
    if fault.case == shapes.NO_MELD.case:
        return "only-wilds/naturals" if any(can_become(group.on) for group in move.groups if group.on) else ""
    if can_become(WILD):
        return "short"
    table = shapes.open_melds(settings, position.own_melds).items()
    fits = any(
        not shapes.check_adding(
            settings, rank, shape_of(meld), 0, wilds, shapes.books_of(settings, position.own_melds, rank)
        )
        for rank, meld in table
    )
    if any(map(can_become, stacks)):
        return "only-wilds" if fits else "only-wilds/naturals"
    return "only-wilds/meld" if fits else ""


def _as_if_laid(position: MeldPosition, move: MeldMove, rest: Heap) -> MeldPosition:
    melds = shapes.lay(position.settings, position.own_melds, checks.groups_laid(position, move))[0]
    return position._replace(
        hands=replaced(position.hands, position.turn, rest),
        melds=replaced(position.melds, position.side, melds),
        phase="play",
    )


def _can_open(position: MeldPosition, move: MeldMove) -> bool:
    if move.verb == "take":
        return bool(listing.takes(position))
    return bool(listing.melds(position, by_rank(position.hand)))


def _has_another_meld(position: MeldPosition, move: MeldMove, rest: Heap) -> bool:
    groups = listing.smallest_groups(_as_if_laid(position, move, rest), by_rank(rest))
    return any(len(group.cards) == SMALLEST_MELD for group in groups)


def _can_finish(position: MeldPosition, move: MeldMove, rest: Heap) -> bool:
    if checks.cards_left(position, move) == 1:
        return any(listing.legal(position, [move]))
    # The buried cards of a take come too late to be part of it.
    return checks.cards_left(position, move) == len(rest) and bool(checks.way_out(_as_if_laid(position, move, rest)))
