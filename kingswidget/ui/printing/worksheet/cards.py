"""Cards in black ink alone. No card covers another, and each says its colour, which a photocopy would lose."""

from collections import Counter

from kingswidget.engine.art import SUITS
from kingswidget.engine.cards import CARDS, JK, RANK_CODES, Card, Heap
from kingswidget.ui.printing.document import html_of
from kingswidget.ui.printing.worksheet import words
from kingswidget.words import Language, Words, joined

_SYMBOLS = {"H": "♡", "D": "♢", "S": "♠", "C": "♣"}

STYLE = """
.cards { display: flex; flex-wrap: wrap; gap: .6mm }
.card { display: flex; flex-direction: column; align-items: center; justify-content: center; width: 2.05em;
  height: 3.1em; border: .2mm solid; border-radius: .3em; line-height: 1 }
.card b { font-size: 1.15em }
.card small { font-size: .6em; font-weight: bold }
.card.top { width: 2.4em; margin-block: -.3mm; height: calc(3.1em + .6mm); border-width: .7mm }
.pip { width: 1.05em; height: 1.05em; vertical-align: -.15em }
.pip.red { fill: none; stroke: #000; stroke-width: 1.7; stroke-linejoin: round }
.hand { font-size: 13.5pt }
"""


def written(card: Card) -> str:
    """A card as a pupil would write it, such as "7♠"."""
    return RANK_CODES[card.rank] + _SYMBOLS[card.suit]


def ranks(cards: Heap) -> Words:
    """The cards counted by rank, such as "K×5 + 2×1"."""
    counts = Counter(RANK_CODES.get(card.rank, words.JOKER) for card in cards)
    return joined(" + ", (joined("×", each) for each in counts.items()))


def pip(card: Card) -> str:
    """A suit's symbol as SVG. As on our coloured cards, a red suit is an outline and a black one is solid."""
    return f"<svg class='pip{' red' * card.red}' viewBox='-12 -12 24 24'><path d='{SUITS[card.suit]}'/></svg>"


def _card(card: Card, top: bool, language: Language) -> str:
    if card == JK:
        face = f"<b>★</b><small>{html_of(words.JOKER, language)}</small>"
    else:
        face = f"<b>{RANK_CODES[card.rank]}</b>{pip(card)}<small>{html_of(words.COLOURS[card.red], language)}</small>"
    return f"<span class='card{' top' * top}' role=img aria-label='{html_of(card, language)}'>{face}</span>"


def row(cards: Heap, language: Language, style: str = "") -> str:
    return f"<div class='cards {style}'>{''.join(_card(card, False, language) for card in cards)}</div>"


def pile(cards: Heap, language: Language) -> str:
    drawn = (_card(card, 1 < place == len(cards), language) for place, card in enumerate(cards, 1))
    return f"<div class=cards>{''.join(drawn)}</div>"


def legend(language: Language) -> str:
    pairs = (CARDS["AH"], CARDS["AD"]), (CARDS["AS"], CARDS["AC"])
    return " ".join(language.say(words.SUITS[one.red](suits=pip(one) + pip(two))) for one, two in pairs)
