"""A still picture of the table."""

from collections.abc import Mapping

from kingswidget.engine.cards import UNSEEN, Heap
from kingswidget.engine.hands_picture import draw_hands
from kingswidget.engine.picture import CARD_HEIGHT, CARD_WIDTH, Drawing, Picture
from kingswidget.games.kings.moves import PILES
from kingswidget.games.kings.options import TITLE
from kingswidget.games.kings.position import KingsPosition
from kingswidget.words import Language, ended, msg, sentences

GRID = (("NW", "N", "NE"), ("W", "stock", "E"), ("SW", "S", "SE"))
POT, POT_NAME = msg("Pot"), msg("Pot: {chips, plural, one {# chip} other {# chips}}")
LEFT = msg("{cards} left", "cards in the stock")
_PEEK = 25
_COLUMN, _ROW = CARD_WIDTH + 46, CARD_HEIGHT + _PEEK + 12
WIDTH, HANDS_AT, HANDS_ROOM = 700, 360, 324


def draw(position: KingsPosition, language: Language) -> Drawing:
    picture = Picture(language)
    heaps = dict(zip(PILES, position.piles, strict=True))
    bottom = plus(picture, heaps, len(position.stock), position.pot)
    bottom = max(bottom, draw_hands(picture, position, HANDS_AT, 16, HANDS_ROOM))
    piles = "; ".join(f"{name} {' '.join(heap)}" for name, heap in heaps.items() if heap)
    pot = ended(POT_NAME(chips=position.pot)) if position.pot else ""
    return picture.finish(sentences(TITLE, msg("Piles: {piles}.", piles=piles), pot), WIDTH, bottom)


def plus(picture: Picture, heaps: Mapping[str, Heap], stock: int, pot: int) -> float:
    """The piles round the stock. Returns where they end."""
    for row, names in enumerate(GRID):
        for column, name in enumerate(names):
            x, y = 44 + column * _COLUMN, 16 + row * _ROW
            heap = heaps.get(name, (UNSEEN,) if stock else ())
            if heap:
                picture.card(heap[0], x, y)
            else:
                picture.gap(x, y)
            if len(heap) > 1:
                picture.card(heap[-1], x, y + _PEEK)
            if name in heaps:
                picture.text(name, x - 6, y, "end")
            else:
                picture.text(LEFT(cards=stock), x + CARD_WIDTH / 2, y + CARD_HEIGHT + 4, "middle")
    if pot:
        x, y = 44 + _COLUMN + (CARD_WIDTH + _COLUMN) // 2, 16 + _ROW + CARD_HEIGHT // 2
        picture.chip(str(pot), x, y)
        picture.text(POT, x, y + 20, "middle")
    return 20 + 3 * _ROW
