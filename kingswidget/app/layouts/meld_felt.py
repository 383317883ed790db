"""What lies on the felt in Canasta and in Hand, Knee, and Foot."""

from collections.abc import Collection

from kingswidget.app.layouts import meld_words as words
from kingswidget.app.layouts.layout import Marks, last_hands, spot
from kingswidget.app.scene import Block
from kingswidget.engine.cards import ACE, JOKER, RANK_NAMES, UNSEEN, Heap
from kingswidget.engine.position import FINISHED
from kingswidget.engine.words import count, side_names
from kingswidget.games.melds import status
from kingswidget.games.melds.moves import Group, MeldMove
from kingswidget.games.melds.phrases import capital, rank_name, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, shape_of, without
from kingswidget.games.melds.shapes import meld_kind

STOCK, PILE, NEW = "felt/stock", "felt/pile", "felt/new"
# A thick heap is drawn with this many cards, and its count.
_THICKNESS = 4
# Wild cards at the left, and aces at the right, as players hold them.
_HAND_ORDER = {JOKER: 0, ACE: JOKER}


def stack_key(rank: int) -> str:
    return f"felt/stack/{rank}"


def meld_key(index: int) -> str:
    return f"felt/meld/{index}"


def hand(stacks: dict[int, Heap], marks: Marks) -> list[Block]:
    spots = []
    for rank in sorted(stacks, key=lambda rank: _HAND_ORDER.get(rank, rank)):
        cards = stacks[rank]
        name = cards[0].name if len(cards) == 1 else count(len(cards), RANK_NAMES.get(rank, UNSEEN.name))
        spots.append(_heap(spot(stack_key(rank), name, cards, marks, "hand")))
    return spots


def _heap(whole: Block) -> Block:
    shown = whole["cards"][-_THICKNESS:]
    return whole | {"cards": shown, "count": len(whole["cards"]), "marked": shown[-1:] if whole["marked"] else []}


def middle(seen: MeldPosition, seat: int, marks: Marks, lit: Collection[str]) -> Block:
    """The stock and the pile, and the near seat's knee and foot."""
    state, why = status.pile_state(seen, seat)
    size = count(len(seen.discard), "card")
    name = words.PILE_NAME.format(cards=size, top=seen.discard[-1].name) if seen.discard else words.EMPTY_PILE_NAME
    pile = spot(PILE, name, seen.discard[-_THICKNESS:], marks, "discard")
    name = words.STOCK_NAME.format(cards=count(len(seen.stock), "card"))
    stock = spot(STOCK, name, seen.stock[-_THICKNESS:], marks, "stock")
    limbs = {"knee": seen.knees[seat], "foot": seen.feet[seat]}
    return {
        "stock": stock | {"count": len(seen.stock), "lit": STOCK in lit},
        "pile": pile | {"count": len(seen.discard), "lit": PILE in lit},
        "state": {"style": state, "label": words.PILE_STATES[state], "text": why.text * (seen.phase not in FINISHED)},
        "limbs": [{"place": name, "label": capital(name), "count": len(heap)} for name, heap in limbs.items() if heap],
    }


def describe(seen: MeldPosition, meld: Heap) -> str:
    state = status.meld_state(seen, meld)
    return f"{capital(state.name)}: {tally(meld)}"


def side(seen: MeldPosition, index: int, names: list[str], marks: Marks, lit: Collection[str] | None) -> Block:
    """One side's melds, and what it still owes. With `lit`, the melds can be tapped."""
    melds = []
    for number, meld in enumerate(seen.melds[index]):
        state, place = status.meld_state(seen, meld), f"meld-{index}-{number}"
        wilds = shape_of(meld)[1] if state.rank != WILD else 0
        kind = seen.settings.kind_names[meld_kind(seen.settings, meld)]
        # As at a real table, a red card tops a clean canasta and a black one a dirty canasta, if there is one.
        faces = [card for card in meld if card.rank == meld[0].rank]
        face = max(faces, key=lambda card: card.red == (state.purity == "clean"))
        data = spot(meld_key(number), describe(seen, meld), meld, marks, place) | {
            "count": len(meld),
            "place": place,
            "cards": [face] * _THICKNESS if state.complete else list(meld),
            "marked": list(meld) if lit is not None and all(card in marks.cards for card in meld) else [],
            "complete": state.complete,
            "purity": state.purity,
            "tag": capital(kind) if state.complete else words.WILDS.format(wilds=wilds) if wilds else "",
            "lit": meld_key(number) in (lit or ()),
        }
        if lit is None:
            del data["key"]
            data["star"] = False
        melds.append((state.closed, state.rank == ACE, state.rank, number, data))

    minimum, threes = status.points_to_open(seen, index), seen.red_threes[index]
    goals = [{"label": goal.label, "done": goal.done} for goal in status.goals(seen, index)]
    return {
        "index": index,
        "name": side_names(names, len(seen.melds), [index]),
        "points": words.TOTAL.format(total=seen.scores[index]) if any(seen.scores) else "",
        "opening": words.TO_OPEN.format(minimum=minimum) if minimum else "",
        "owes": words.TO_GO_OUT,
        "goals": goals,
        "melds": [data for *_, data in sorted(melds)],
        "threes": {"cards": list(threes[-1:]), "count": len(threes), "name": capital(tally(threes))},
    }


def tray_group(index: int, group: Group, marks: Marks) -> Block:
    name = words.GROUP_NAME.format(cards=tally(group.cards)) if group.cards else words.EMPTY_GROUP_NAME
    tag = words.ON_RANK.format(rank=rank_name(group.on)) if group.on else ""
    return spot(f"felt/back/{index}", name, group.cards, marks, "tray", tag=tag)


def sketch(seen: MeldPosition, move: MeldMove | None, named: Heap) -> list[tuple[str, Heap]]:
    if move is None and (named or seen.phase in FINISHED):
        return [(words.THE_CARDS, named)] if named else last_hands(seen)
    groups = [group.cards for group in move.groups if group.cards] if move else []
    parts = [(words.PLAY_THIS, cards) for cards in groups]
    parts.append((words.LEFT_IN_HAND if groups else words.YOUR_HAND, without(seen.hand, move.cards if move else ())))
    if seen.phase == "draw":
        parts += [(words.PILE, seen.discard[-_THICKNESS:]), (words.STOCK, seen.stock[-1:])]
    return parts + [(words.ON_THE_TABLE, meld) for meld in seen.own_melds]
