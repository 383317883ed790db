"""What lies on the plain felt."""

from collections.abc import Sequence

from kingswidget.engine.light import light_dataclass
from kingswidget.engine.picture import PLAIN_MARGIN, PLAIN_NOTICE, PLAIN_ROOM, PLAIN_WIDTH, Picture
from kingswidget.engine.words import pile_label
from kingswidget.ui.scenes.felts import DrawHands, Felt, Spot, Still
from kingswidget.words import Words


@light_dataclass(kw_only=True)
class PlainPlace(Spot):
    """The stock, a pile, or a seat that a card can be taken to."""

    place: str
    label: Words


@light_dataclass
class PlainFelt(Felt):
    piles: Sequence[PlainPlace]
    seats: Sequence[PlainPlace]
    hand: Sequence[Spot]
    notice: Words

    def still(self, picture: Picture, hands: DrawHands) -> Still:
        labelled = [(pile_label(pile.label, pile.count), pile.cards) for pile in self.piles]
        y = picture.piles(labelled, PLAIN_MARGIN, PLAIN_MARGIN, PLAIN_ROOM)
        named = [pile.name for pile in self.piles]
        if self.notice:
            picture.text(self.notice, PLAIN_MARGIN, y)
            y, named = y + PLAIN_NOTICE, [*named, self.notice]
        return Still(PLAIN_WIDTH, hands(PLAIN_MARGIN, y, PLAIN_ROOM), named)
