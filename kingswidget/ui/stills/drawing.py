"""A scene's cards, laid out as in a game's own picture."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from kingswidget.engine.art import HEIGHT, WIDTH
from kingswidget.engine.cards import CARDS, Heap
from kingswidget.engine.picture import CARD_HEIGHT, CARD_WIDTH, Drawing, Picture
from kingswidget.games.kings import picture as kings
from kingswidget.games.melds import picture as melds
from kingswidget.ui.scenes.blocks import Block, Box, Button, Cards
from kingswidget.ui.scenes.felts import KingsFelt, MeldFelt, Side
from kingswidget.ui.scenes.scene import Page, SeatPlate, TableScene
from kingswidget.ui.stills.words import BETWEEN

STOCK, PILE, HAND, ON_TURN = "Stock: {count}", "Pile: {count}", "{name}: {cards}", "▸ {name}"
# The cards for a page that has none of its own.
_COVER = tuple(CARDS[code] for code in ("KS", "QH", "JC"))
_MOST_ON_A_COVER, _TITLE_LETTERS, _SMALL, _MOST_BACKS = 5, 30, 36, 15


def table(scene: TableScene) -> Drawing:
    picture, felt = Picture(), scene.felt
    if isinstance(felt, KingsFelt):
        piles = kings.plus(picture, {pile.pile: pile.cards for pile in felt.piles}, felt.stock.count)
        width, height = kings.WIDTH, max(piles, _hands(picture, scene.seats, kings.HANDS_AT, 16, kings.HANDS_ROOM))
        named = [spot.name for spot in (felt.stock, *felt.piles) if spot.cards]
    else:
        y, sides = _middle(picture, felt), [*felt.others, felt.mine]
        for side in sides:
            y = _side(picture, side, y)
        width, height = melds.WIDTH, _hands(picture, scene.seats, melds.MARGIN, y, melds.ROOM)
        named = [felt.stock.name, felt.pile.name]
        named += [HAND.format(name=side.name, cards=meld.name) for side in sides for meld in side.melds]
    hands = [HAND.format(name=seat.name, cards=seat.label or seat.counts[0]) for seat in scene.seats]
    return picture.finish(BETWEEN.join([scene.title, *named, *hands]), width, height)


def _hands(picture: Picture, seats: Sequence[SeatPlate], x: float, y: float, room: float) -> float:
    """Draw the hands in a column, and return the y at which it ends."""
    for seat in seats:
        name = ON_TURN.format(name=seat.name) if seat.active else seat.name
        picture.text(BETWEEN.join([name, *seat.counts]), x, y)
        # Only a hand that is face up has a label.
        cards, width = (seat.cards, CARD_WIDTH) if seat.label else (seat.cards[:_MOST_BACKS], _SMALL)
        # A card can be read while a third of it shows.
        in_a_row = int((room - width) / (width / 3)) + 1
        y += 20
        for first in range(0, len(cards), in_a_row):
            picture.fan(cards[first : first + in_a_row], x, y, room, width)
            y += width * HEIGHT / WIDTH + 4
        y += 10
    return y


def _middle(picture: Picture, felt: MeldFelt) -> float:
    x, y = melds.MARGIN, melds.MARGIN
    pile = BETWEEN.join(filter(None, [PILE.format(count=felt.pile.count), felt.state.label]))
    for label, cards in (STOCK.format(count=felt.stock.count), felt.stock.cards[-1:]), (pile, felt.pile.cards[-1:]):
        picture.text(label, x, y)
        if cards:
            picture.card(cards[0], x, y + 20)
        else:
            picture.gap(x, y + 20)
        x += CARD_WIDTH + 40
    return y + CARD_HEIGHT + 34


def _side(picture: Picture, side: Side, y: float) -> float:
    picture.text(BETWEEN.join(filter(None, [side.name, side.points, side.opening])), melds.MARGIN, y)
    shown = [(meld.cards, BETWEEN.join(filter(None, [str(meld.count), meld.tag]))) for meld in side.melds]
    threes = [(side.threes.cards, side.threes.name)] if side.threes.count else []
    return melds.laid(picture, [*threes, *shown], y)


def page(scene: Page) -> Drawing:
    """A banner: the title, beside the first cards that the page shows."""
    picture, lines = Picture(), wrap(scene.title, _TITLE_LETTERS)
    picture.fan((scene.cover or next(_heaps(scene.items), _COVER))[:_MOST_ON_A_COVER], 16, 16, 150)
    for row, line in enumerate(lines):
        picture.text(line, 184, max(58 - 16 * len(lines), 16) + 32 * row, size=26)
    return picture.finish(scene.title, kings.WIDTH, 32 + max(CARD_HEIGHT, 32 * len(lines)))


def _heaps(blocks: Sequence[Block]) -> Iterator[Heap]:
    for block in blocks:
        if isinstance(block, Box):
            yield from _heaps(block.items)
        elif isinstance(block, Cards | Button) and block.cards:
            yield block.cards
