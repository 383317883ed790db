"""A figure of the rule card, as SVG. Lengths are in the units of the card art."""

from collections.abc import Sequence
from itertools import accumulate

from kingswidget.companion.figures import Figure
from kingswidget.engine.art import HEIGHT, WIDTH, shapes
from kingswidget.engine.cards import Heap
from kingswidget.ui.printing.document import html_of
from kingswidget.words import Language, joined

CARD_EMS = 3.1
"""How tall a card is printed, in ems."""

# `_STEP` is wide enough to show the rank and suit of each card in a fan.
_STEP, _GAP, _SIGN = 38, 14, 48
_LINE = "fill='none' stroke-linecap='round' stroke-linejoin='round'"
_PLUS = f"<path d='M10 70h28M24 56v28' stroke='#000' stroke-width='6' {_LINE}/>"
_ARROW = f"<path d='M9 70h30M26 56l14 14-14 14' stroke='#000' stroke-width='6' {_LINE}/>"
_PLACE = "<rect x='2' y='2' width='96' height='136' rx='8' fill='none' stroke='#000' stroke-dasharray='9'/>"

_Part = tuple[str, int]
"""SVG elements, and their width."""


def figure_ems(figure: Figure) -> float:
    """The figure's height, in ems."""
    return CARD_EMS * _height(figure) / HEIGHT


def figure_svg(figure: Figure, language: Language) -> str:
    # Several rows are a plan of the table, and one row is cards that go together.
    between = ("", _GAP) if len(figure.rows) > 1 else (_PLUS, _SIGN)
    onto = [] if figure.onto is None else [(_ARROW, _SIGN), _fan(figure.onto)]
    rows = [_in_a_row([part for heap in row for part in (between, _fan(heap))][1:] + onto) for row in figure.rows]
    drawn = "".join(_at(0, place * (HEIGHT + _GAP), row) for place, (row, _) in enumerate(rows))
    names = html_of(joined(", ", figure.cards), language)
    return (
        f"<svg viewBox='0 0 {max(width for _, width in rows)} {_height(figure)}' role='img' aria-label='{names}' "
        f"style='height: {figure_ems(figure):.2f}em'>{drawn}</svg>"
    )


def _height(figure: Figure) -> int:
    return len(figure.rows) * (HEIGHT + _GAP) - _GAP


def _fan(heap: Heap) -> _Part:
    if not heap:
        return _PLACE, WIDTH
    cards = "".join(_at(place * _STEP, 0, shapes(card)) for place, card in enumerate(heap))
    return cards, WIDTH + _STEP * (len(heap) - 1)


def _in_a_row(parts: Sequence[_Part]) -> _Part:
    *starts, width = accumulate((width for _, width in parts), initial=0)
    return "".join(_at(x, 0, drawn) for x, (drawn, _) in zip(starts, parts, strict=True)), width


def _at(x: int, y: int, drawn: str) -> str:
    return f"<g transform='translate({x} {y})'>{drawn}</g>"
