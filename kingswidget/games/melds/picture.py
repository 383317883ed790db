"""A still picture of the table."""

from collections.abc import Sequence

from kingswidget.engine.cards import Heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.hands_picture import draw_hands
from kingswidget.engine.picture import CARD_HEIGHT, CARD_WIDTH, Drawing, Picture
from kingswidget.engine.words import seat_names, side_names
from kingswidget.games.melds import status
from kingswidget.games.melds.position import MeldPosition
from kingswidget.words import Language, Words, joined, msg

TITLE = msg("{game}. Top card: {top}. Melds: {melds}.")
NONE = msg("none", "no card, or no meld")
STOCK = msg("Stock: {count}")
PILE = msg(
    "Pile: {cards, plural, one {# card} other {# cards}}, "
    "{state, select, blocked {blocked} frozen {frozen} no_room {no room} empty {empty} other {open}}"
)
TO_OPEN, NEEDS = msg("{points} points to open"), msg("needs {canastas}")
HAS_BOOKS, MAY_GO_OUT = msg("has its books"), msg("may go out")
RESERVES = {"knee": msg("knee {size}"), "foot": msg("foot {size}")}
RED_THREES, CARDS = msg("red threes"), msg("{cards, plural, one {# card} other {# cards}}")

WIDTH, MARGIN = 820, 16
ROOM = WIDTH - 2 * MARGIN
_SMALL, _COLUMNS, _ROW = 40, 5, 84


def draw(position: MeldPosition, language: Language) -> Drawing:
    picture = Picture(language)
    y = _middle(picture, position)
    for side in range(len(position.melds)):
        y = _side(picture, position, side, y)
    y = draw_hands(picture, position, MARGIN, y, ROOM)
    melds = joined("; ", (", ".join(map(" ".join, side)) or NONE for side in position.melds))
    top = str(position.discard[-1]) if position.discard else NONE
    return picture.finish(TITLE(game=definition_of(position.rules).title, top=top, melds=melds), WIDTH, y)


def _middle(picture: Picture, position: MeldPosition) -> float:
    pile_x, y = MARGIN + CARD_WIDTH + 40, MARGIN + 20
    state = status.pile_state(position, position.turn).state
    picture.text(STOCK(count=len(position.stock)), MARGIN, MARGIN)
    picture.text(PILE(cards=len(position.discard), state=state.replace("-", "_")), pile_x, MARGIN)
    for cards, x in (position.stock[-1:], MARGIN), (position.discard, pile_x):
        if not cards:
            picture.gap(x, y)
        picture.fan(cards, x, y, WIDTH - MARGIN - x)
    return y + CARD_HEIGHT + 14


def _side(picture: Picture, position: MeldPosition, side: int, y: float) -> float:
    sides, names = len(position.melds), seat_names(position.rules.players)
    notes = [TO_OPEN(points=needed)] if (needed := status.points_to_open(position, side)) else []
    if lacking := [goal.label for goal in status.goals(position, side) for _ in range(goal.lacking)]:
        notes.append(NEEDS(canastas=joined(", ", lacking)))
    ready = HAS_BOOKS if position.settings.partners_in_foot else MAY_GO_OUT
    picture.text(joined(": ", [side_names(names, sides, [side]), joined("; ", notes) or ready]), MARGIN, y)
    if position.settings.reserves:
        y += 18
        seats = range(side, len(names), sides)
        heaps = (joined(": ", [names[seat], _reserves(position, seat)]) for seat in seats)
        picture.text(joined("; ", heaps), MARGIN, y)

    shown = [(position.red_threes[side], RED_THREES)] if position.red_threes[side] else []
    for meld in position.melds[side]:
        state = status.meld_state(position.settings, meld)
        shown.append((meld, state.name if state.complete else CARDS(cards=len(meld))))
    return laid(picture, shown, y)


def _reserves(position: MeldPosition, seat: int) -> Words:
    left = dict(position.reserves[seat])
    return joined(", ", (RESERVES[name](size=len(left.get(name, ()))) for name in position.settings.reserves))


def laid(picture: Picture, shown: Sequence[tuple[Heap, Words]], y: float) -> float:
    """Heaps with their captions, in rows under the line of text at `y`. Returns where they end."""
    column = ROOM / _COLUMNS
    for index, (cards, label) in enumerate(shown):
        x, top = MARGIN + index % _COLUMNS * column, y + 22 + index // _COLUMNS * _ROW
        picture.fan(cards, x, top, column - 14, _SMALL)
        picture.text(label, x, top + _ROW - 26)
    return y + 28 + -(-len(shown) // _COLUMNS) * _ROW
