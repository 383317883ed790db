"""A scene's cards, laid out as in a game's own picture."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import wrap

from kingswidget.engine.art import HEIGHT, WIDTH
from kingswidget.engine.cards import CARDS, Heap
from kingswidget.engine.picture import CARD_HEIGHT, CARD_WIDTH, Drawing, Picture
from kingswidget.ui.scenes.blocks import Block, Box, Button, CardRow
from kingswidget.ui.scenes.scene import Page, SeatPlate, TableScene
from kingswidget.ui.stills.words import BETWEEN
from kingswidget.words import Language, joined, msg

HAND = msg("{name}: {cards}")
_BANNER_WIDTH = 700
# These stand on the banner of a page that has no cards of its own.
_COVER = tuple(CARDS[code] for code in ("KS", "QH", "JC"))
_MOST_ON_A_COVER, _TITLE_LETTERS, _SMALL, _MOST_BACKS = 5, 30, 36, 15


def table(scene: TableScene, language: Language) -> Drawing:
    picture = Picture(language)
    width, height, named = scene.felt.still(picture, partial(_hands, picture, scene.seats))
    hands = [HAND(name=seat.name, cards=seat.label or seat.counts[0]) for seat in scene.seats]
    return picture.finish(joined(BETWEEN, [scene.title, *named, *hands]), width, height)


def _hands(picture: Picture, seats: Sequence[SeatPlate], x: float, y: float, room: float) -> float:
    """Draw the hands in a column, and return the y at which it ends."""
    for seat in seats:
        plate = joined(BETWEEN, [seat.name, *seat.counts])
        picture.text(joined(" ", ["▸", plate]) if seat.active else plate, x, y)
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


def page(scene: Page, language: Language) -> Drawing:
    """A banner: the title, beside the first cards that the page shows."""
    title = language.say(scene.title)
    picture, lines = Picture(language), wrap(title, _TITLE_LETTERS)
    picture.fan((scene.cover or next(_heaps(scene.items), _COVER))[:_MOST_ON_A_COVER], 16, 16, 150)
    for row, line in enumerate(lines):
        picture.text(line, 184, max(58 - 16 * len(lines), 16) + 32 * row, size=26)
    return picture.finish(title, _BANNER_WIDTH, 32 + max(CARD_HEIGHT, 32 * len(lines)))


def _heaps(blocks: Sequence[Block]) -> Iterator[Heap]:
    for block in blocks:
        if isinstance(block, Box):
            yield from _heaps(block.items)
        elif isinstance(block, CardRow | Button) and block.cards:
            yield block.cards
