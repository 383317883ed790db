"""What lies on the felt in Kings in the Corner."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingswidget.engine.picture import Picture
from kingswidget.games.kings.picture import HANDS_AT, HANDS_ROOM, WIDTH, plus
from kingswidget.ui.scenes.felts import DrawHands, Felt, Spot, Still


@dataclass(kw_only=True)
class KingsPile(Spot):
    pile: str
    corner: bool


@dataclass
class KingsFelt(Felt):
    piles: Sequence[KingsPile]
    stock: Spot
    hand: Sequence[Spot]

    def still(self, picture: Picture, hands: DrawHands) -> Still:
        bottom = plus(picture, {pile.pile: pile.cards for pile in self.piles}, self.stock.count)
        named = [spot.name for spot in (self.stock, *self.piles) if spot.cards]
        return Still(WIDTH, max(bottom, hands(HANDS_AT, 16, HANDS_ROOM)), named)
