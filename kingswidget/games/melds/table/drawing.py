"""What lies on the felt in the meld games."""

from collections.abc import Collection

from kingswidget.engine.card_words import FACE_DOWN, RANK_WORDS
from kingswidget.engine.cards import ACE, JOKER, Heap, name_of
from kingswidget.engine.position import FINISHED
from kingswidget.games.melds import checks, status
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.nouns import RED_THREE
from kingswidget.games.melds.phrases import rank_name, some, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import RED_THREE_STACK, THREE, stack_of, without
from kingswidget.games.melds.reserves import KEYS
from kingswidget.games.melds.table import words
from kingswidget.games.melds.table.felt import DiscardPile, Limb, MeldFelt, PileNotice
from kingswidget.ui.layout import NOT_DRAWN, Marks, last_hands
from kingswidget.ui.scenes.felts import Spot
from kingswidget.words import Words

STOCK, PILE, NEW = "felt/stock", "felt/pile", "felt/new"
CLEAR, NEXT, ALL = "felt/clear", "felt/next", "felt/all"
LAY, TAKE, DISCARD, YES, NO = "felt/lay", "felt/take", "felt/discard", "felt/yes", "felt/no"
# A thick heap is drawn with this many cards, and its count.
_THICKNESS = 4
# Wild cards at the left, and aces at the right, as players hold them.
_HAND_ORDER = {JOKER: 0, ACE: JOKER, RED_THREE_STACK: THREE - 0.5}
_STACK_NAMES = RANK_WORDS | {RED_THREE_STACK: RED_THREE}


def stack_key(rank: int) -> str:
    return f"felt/stack/{rank}"


def hand(whole: Heap, stacks: dict[int, Heap], marks: Marks) -> list[Spot]:
    """A stack that is all in the tray leaves a gap, so that no other slides under the finger."""
    spots = []
    for rank in sorted(set(map(stack_of, whole)), key=lambda rank: _HAND_ORDER.get(rank, rank)):
        cards = stacks.get(rank, ())
        name = name_of(cards[0]) if len(cards) == 1 else some(len(cards), _STACK_NAMES.get(rank, FACE_DOWN))
        spot = Spot(**marks.spot(stack_key(rank), name, cards, "hand"), count=len(cards))
        spot.cards, spot.marked = cards[-_THICKNESS:], cards[-1:] if spot.marked else ()
        if not cards:
            spot.key, spot.name = None, words.ALL_PICKED
        spots.append(spot)
    return spots


def stock(seen: MeldPosition, marks: Marks, lit: Collection[str]) -> Spot:
    name = words.STOCK_NAME(cards=len(seen.stock))
    return Spot(**marks.spot(STOCK, name, seen.stock[-_THICKNESS:], "stock"), count=len(seen.stock), lit=STOCK in lit)


def pile(seen: MeldPosition, marks: Marks, lit: Collection[str]) -> DiscardPile:
    cards = seen.discard
    # As at a real table, the card that freezes the pile lies across it, and sticks out however deep it is buried.
    across = checks.freezers(seen.settings, cards[:-1])[:1]
    name = words.CROSSED_PILE_NAME(card=across[0]) if across else words.PILE_NAME
    name = name(n=len(cards), top=cards[-1]) if cards else words.EMPTY_PILE_NAME
    spot = marks.spot(PILE, name, cards[-_THICKNESS:], "discard")
    return DiscardPile(**spot, count=len(cards), lit=PILE in lit, across=across)


def pile_notice(seen: MeldPosition, seat: int) -> PileNotice:
    state = status.pile_state(seen, seat).state
    label = (
        words.BLOCKED_AND_FROZEN
        if state == "blocked" and checks.freezers(seen.settings, seen.discard)
        else words.PILE_STATES[state]
    )
    return PileNotice(state, label, status.pile_words(seen, seat))


def limbs(seen: MeldPosition, seat: int) -> list[Limb]:
    """A seat's reserves, until they are picked up."""
    return [Limb(place, words.LIMBS[place], len(heap)) for place, heap in seen.reserves[seat]]


def keeping_to(felt: MeldFelt, met: Collection[str], *, may_take: bool) -> MeldFelt:
    """The felt with no sign of any other rules, and with no words that have been read already."""
    if "take-pile" not in met:
        felt.state = PileNotice("", "", "")
    elif not may_take:
        felt.state.text = ""
    if "discard" in met and not felt.tray.groups:
        felt.tray.text = ""
    if KEYS.keys().isdisjoint(met):
        felt.limbs = ()
    for side in felt.mine, *felt.others:
        side.opening = side.opening if "opening" in met else ""
        side.goals = side.goals if "canastas-needed" in met else ()
    return felt


def tray_group(index: int, group: Group, marks: Marks) -> Spot:
    name = words.GROUP_NAME(cards=tally(group.cards)) if group.cards else words.EMPTY_GROUP_NAME
    tag = words.ON_RANK(rank=rank_name(group.on)) if group.on else ""
    return Spot(**marks.spot(f"felt/back/{index}", name, group.cards, "tray"), tag=tag)


def sketch(seen: MeldPosition, move: MeldMove | None, named: Heap) -> list[tuple[Words, Heap]]:
    if move is None and (named or seen.phase in FINISHED):
        return [(words.THE_CARDS, named)] if named else last_hands(seen)
    groups = [group.cards for group in move.groups if group.cards] if move else []
    parts: list[tuple[Words, Heap]] = [(words.PLAY_THIS, cards) for cards in groups]
    parts.append((words.LEFT_IN_HAND if groups else words.YOUR_HAND, without(seen.hand, move.cards if move else ())))
    if seen.phase == "draw":
        # A meld or a discard may be sound in itself, so the picture must show that the draw comes first.
        stock = NOT_DRAWN if move and move.verb in ("meld", "discard") else words.STOCK
        parts += [(words.PILE, seen.discard[-_THICKNESS:]), (stock, seen.stock[-1:])]
    return parts + [(words.ON_THE_TABLE, meld) for meld in seen.own_melds]
