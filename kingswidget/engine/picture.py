"""Still pictures: cards and words laid out on felt, as one SVG."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kingswidget.engine import art
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import Language, Words

with on_first_use(globals()):
    from base64 import b64encode
    from html import escape

CARD_WIDTH = 60
CARD_HEIGHT = CARD_WIDTH * art.HEIGHT // art.WIDTH
_PILE_WIDTH, _PILE_HEIGHT = 130, CARD_HEIGHT + 34
PLAIN_WIDTH, PLAIN_MARGIN, PLAIN_NOTICE = 560, 16, 28
PLAIN_ROOM = PLAIN_WIDTH - 2 * PLAIN_MARGIN
# How much of each card shows in a fan that has room to spare.
_SHOWING = 0.6
_IN_A_ROW, _FAN_MARGIN = 16, 8


class Drawing(NamedTuple):
    svg: str
    # What it shows, in words.
    label: str

    @property
    def html(self) -> str:
        """An `img`, as GitHub strips inline SVG, and JupyterLab shows no SVG output until a notebook is trusted."""
        source = f"data:image/svg+xml;base64,{b64encode(self.svg.encode()).decode()}"
        return f'<img alt="{escape(self.label)}" style="max-width:100%" src="{source}">'

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return f"<Picture: {self.label}>"


class Picture:
    """A drawing in progress, for a reader of one language. Coordinates are of top left corners."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._parts: list[str] = []
        self._used: dict[str, str] = {}

    def card(self, card: str, x: float, y: float, width: float = CARD_WIDTH) -> None:
        name = self._used.setdefault(card, f"kw-{card.replace('?', 'x')}")
        self._parts.append(f"<use href='#{name}' transform='translate({x:.0f} {y:.0f}) scale({width / art.WIDTH})'/>")

    def fan(self, cards: Sequence[str], x: float, y: float, room: float, width: float = CARD_WIDTH) -> None:
        """Cards in a row, overlapping as much as it takes to fit the room."""
        step = min(width * _SHOWING, (room - width) / max(len(cards) - 1, 1))
        for place, card in enumerate(cards):
            self.card(card, x + place * step, y, width)

    def gap(self, x: float, y: float) -> None:
        self._parts.append(
            f"<rect x='{x:.0f}' y='{y:.0f}' width='{CARD_WIDTH}' height='{CARD_HEIGHT}' rx='5' fill='#0002' "
            "stroke='#fff8' stroke-dasharray='4 3'/>"
        )

    def chip(self, words: Words, x: float, y: float) -> None:
        """A chip with a few characters on it, placed by its centre."""
        disc = f"<circle cx='{x:.0f}' cy='{y:.0f}' r='16'"
        self._parts.append(f"{disc} fill='#1d4f9e' stroke='#fff' stroke-width='3' stroke-dasharray='6.3'/>")
        self.text(words, x, y - 8, "middle")

    def text(self, words: Words, x: float, y: float, anchor: str = "start", size: int = 14) -> None:
        self._parts.append(
            f"<text x='{x:.0f}' y='{y + size - 1:.0f}' font-size='{size}' fill='#fff' text-anchor='{anchor}' "
            f"{art.FONT}>{escape(self.language.say(words))}</text>"
        )

    def piles(self, piles: Sequence[tuple[Words, Sequence[str]]], x: float, y: float, room: float) -> float:
        """The top card of each, under its label, in rows. Returns where they end."""
        across = int(room // _PILE_WIDTH)
        for index, (label, cards) in enumerate(piles):
            left, top = x + index % across * _PILE_WIDTH, y + index // across * _PILE_HEIGHT
            self.text(label, left, top)
            if cards:
                self.card(cards[-1], left, top + 20)
            else:
                self.gap(left, top + 20)
        return y + ceil(len(piles) / across) * _PILE_HEIGHT

    def finish(self, label: Words, width: float, height: float) -> Drawing:
        title = self.language.say(label)
        cards = "".join(f"<g id='{name}'>{art.shapes(card)}</g>" for card, name in self._used.items())
        for suit, pip in art.PIPS.items():
            cards = cards.replace(pip, f"<use href='#kw-{suit}'") + f"{pip} id='kw-{suit}'/>"
        svg = (
            f"<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{width:.0f}' height='{height:.0f}' "
            f"viewBox='0 0 {width:.0f} {height:.0f}'><title>{escape(title)}</title><defs>{cards}</defs>"
            f"<rect width='100%' height='100%' rx='14' fill='#17613f'/>{''.join(self._parts)}</svg>"
        )
        return Drawing(svg, title)


def fanned(cards: Sequence[str], label: Words, language: Language) -> Drawing:
    """Cards by themselves, in as many rows as it takes to read each one. No cards are an empty place."""
    picture = Picture(language)
    rows = [cards[first : first + _IN_A_ROW] for first in range(0, len(cards), _IN_A_ROW)] or [()]
    room, row_height = CARD_WIDTH * (1 + _SHOWING * len(rows[0][1:])), CARD_HEIGHT + _FAN_MARGIN
    for index, row in enumerate(rows):
        picture.fan(row, _FAN_MARGIN, _FAN_MARGIN + index * row_height, room)
    if not cards:
        picture.gap(_FAN_MARGIN, _FAN_MARGIN)
    return picture.finish(label, room + 2 * _FAN_MARGIN, _FAN_MARGIN + len(rows) * row_height)
