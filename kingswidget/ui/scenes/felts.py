"""What lies on the felt, for each table layout."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from kingswidget.engine.cards import Heap
from kingswidget.ui.scenes.blocks import Action, Button


@dataclass
class Spot:
    """A card, a pile or an empty place. With a key it can be tapped, or dropped on the spot with another key."""

    key: str | None
    name: str
    cards: Heap
    _: KW_ONLY
    run: Action
    drop: Callable[[str], object]
    marked: Heap = ()
    fresh: bool = False
    star: bool = False
    lit: bool = False
    on: bool | None = None
    # How many cards it holds, which may be more than are drawn.
    count: int = 0
    tag: str = ""


@dataclass(kw_only=True)
class KingsPile(Spot):
    pile: str
    corner: bool


@dataclass
class KingsFelt:
    piles: Sequence[KingsPile]
    stock: Spot
    hand: Sequence[Spot]


@dataclass(kw_only=True)
class LaidMeld(Spot):
    place: str
    complete: bool
    purity: str


@dataclass(kw_only=True)
class DiscardPile(Spot):
    # The buried card that freezes the pile, if there is one. It is drawn lying across the pile.
    across: Heap


@dataclass
class Owed:
    label: str
    # The label for a small table, such as "wild" for "wild book".
    brief: str
    done: bool


@dataclass
class RedThrees:
    cards: Heap
    count: int
    name: str


@dataclass
class Side:
    index: int
    name: str
    points: str
    opening: str
    owes: str
    goals: Sequence[Owed]
    melds: Sequence[LaidMeld]
    threes: RedThrees
    # For an opposing side, the button that spreads its melds out. Its detail says how many there are.
    look: Button | None = None


@dataclass
class PileNotice:
    style: str
    label: str
    text: str


@dataclass
class Limb:
    place: str
    label: str
    count: int


@dataclass
class TrayContents:
    text: str
    groups: Sequence[Spot] = ()
    count: str = ""
    ready: bool = False
    buttons: Sequence[Button] = ()


@dataclass
class MeldFelt:
    stock: Spot
    pile: DiscardPile
    state: PileNotice
    limbs: Sequence[Limb]
    mine: Side
    new: Spot
    others: Sequence[Side]
    tray: TrayContents
    hand: Sequence[Spot]


Felt = KingsFelt | MeldFelt
