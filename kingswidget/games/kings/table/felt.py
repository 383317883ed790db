"""What lies on the felt in Kings in the Corner."""

from collections.abc import Sequence

from kingswidget.engine.light import light_dataclass
from kingswidget.engine.picture import Picture
from kingswidget.games.kings.picture import HANDS_AT, HANDS_ROOM, WIDTH, plus
from kingswidget.ui.scenes.felts import DrawHands, Felt, Spot, Still
from kingswidget.words import Words


@light_dataclass(kw_only=True)
class KingsPile(Spot):
    pile: str
    corner: bool


@light_dataclass
class KingsPot:
    chips: int
    # The word under it, and what a screen reader calls it.
    label: Words
    name: Words


@light_dataclass
class KingsFelt(Felt):
    piles: Sequence[KingsPile]
    stock: Spot
    hand: Sequence[Spot]
    pot: KingsPot | None

    def still(self, picture: Picture, hands: DrawHands) -> Still:
        heaps = {pile.pile: pile.cards for pile in self.piles}
        bottom = plus(picture, heaps, self.stock.count, self.pot.chips if self.pot else 0)
        named = [spot.name for spot in (self.stock, *self.piles) if spot.cards]
        named += [self.pot.name] if self.pot else []
        return Still(WIDTH, max(bottom, hands(HANDS_AT, 16, HANDS_ROOM)), named)
