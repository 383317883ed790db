"""What lies on the felt in the meld games."""

from collections.abc import Sequence

from kingswidget.engine.cards import Heap
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.picture import CARD_HEIGHT, CARD_WIDTH, Picture
from kingswidget.games.melds.picture import MARGIN, ROOM, STOCK, WIDTH, laid
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.felts import DrawHands, Felt, Spot, Still
from kingswidget.ui.stills.words import BETWEEN
from kingswidget.words import Words, joined, msg

PILE, MELD = msg("Pile: {count}", "the discard pile"), msg("{name}: {cards}")


@light_dataclass(kw_only=True)
class LaidMeld(Spot):
    place: str
    complete: bool
    purity: str


@light_dataclass(kw_only=True)
class DiscardPile(Spot):
    # The buried card that freezes it, if one does.
    across: Heap


@light_dataclass
class Owed:
    label: Words
    # For a small table, such as "wild" for "wild book".
    brief: Words
    done: bool


@light_dataclass
class RedThrees:
    cards: Heap
    count: int
    name: Words


@light_dataclass
class Side:
    index: int
    name: Words
    points: Words
    opening: Words
    owes: Words
    goals: Sequence[Owed]
    melds: Sequence[LaidMeld]
    threes: RedThrees
    # Only another side has this button, which spreads its melds out. The button's detail says how many there are.
    look: Button | None = None


@light_dataclass
class PileNotice:
    style: str
    label: Words
    text: Words


@light_dataclass
class Limb:
    place: str
    label: Words
    count: int


@light_dataclass
class TrayContents:
    text: Words
    groups: Sequence[Spot] = ()
    count: Words = ""
    ready: bool = False
    buttons: Sequence[Button] = ()


@light_dataclass
class MeldFelt(Felt):
    stock: Spot
    pile: DiscardPile
    state: PileNotice
    limbs: Sequence[Limb]
    mine: Side
    new: Spot
    others: Sequence[Side]
    tray: TrayContents
    hand: Sequence[Spot]

    def still(self, picture: Picture, hands: DrawHands) -> Still:
        y, sides = _middle(picture, self), [*self.others, self.mine]
        for side in sides:
            y = _side(picture, side, y)
        melds = [MELD(name=side.name, cards=meld.name) for side in sides for meld in side.melds]
        return Still(WIDTH, hands(MARGIN, y, ROOM), [self.stock.name, self.pile.name, *melds])


def _middle(picture: Picture, felt: MeldFelt) -> float:
    x, y = MARGIN, MARGIN
    pile = joined(BETWEEN, [PILE(count=felt.pile.count), felt.state.label])
    for label, cards in (STOCK(count=felt.stock.count), felt.stock.cards[-1:]), (pile, felt.pile.cards[-1:]):
        picture.text(label, x, y)
        if cards:
            picture.card(cards[0], x, y + 20)
        else:
            picture.gap(x, y + 20)
        x += CARD_WIDTH + 40
    return y + CARD_HEIGHT + 34


def _side(picture: Picture, side: Side, y: float) -> float:
    picture.text(joined(BETWEEN, [side.name, side.points, side.opening]), MARGIN, y)
    shown = [(meld.cards, joined(BETWEEN, [meld.count, meld.tag])) for meld in side.melds]
    threes = [(side.threes.cards, side.threes.name)] if side.threes.count else []
    return laid(picture, [*threes, *shown], y)
