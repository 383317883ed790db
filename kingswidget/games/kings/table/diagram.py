"""The Kings table on paper: nine named places, with the hands and the pupil's work beside them."""

from kingswidget.engine.moves import Event
from kingswidget.games.kings.moves import CORNERS, PILES
from kingswidget.games.kings.picture import GRID, POT_NAME
from kingswidget.games.kings.position import KingsPosition
from kingswidget.ui.printing.document import html_of
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import (
    Diagram,
    Shown,
    closed_hands,
    open_hands,
    paragraph,
    totals,
    whose_move,
)
from kingswidget.words import (
    Language,
    Words,
    msg,
    sentences,
)

SIDE, CORNER = msg("side", "a place on the Kings table"), msg("corner", "a place on the Kings table")
# A pupil writes these by hand, so they are her own compass's letters and not the notation's.
COMPASS = msg("{pile, select, N {N} E {E} S {S} W {W} NE {NE} SE {SE} SW {SW} NW {NW} other {}}")
HOW = msg("Write one move on each line, such as: Draw. 6♠ to N. Pile W to NE. End turn.")
CARD_TO, PILE_TO = msg("{card} to {target}: {text}"), msg("Pile {source} to {target}: {text}")

STYLE = """
.kings { display: flex; gap: 5mm; align-items: flex-start }
.kings + .say { margin-top: 3.5mm }
.kings .caption { margin-top: 1mm }
.kings .choices { flex-direction: column; align-items: stretch; flex-wrap: nowrap }
.board { break-inside: avoid }
.kings > div + div { flex: 1; min-width: 0 }
.board { display: grid; grid-template-columns: repeat(3, 36mm); gap: 1mm; margin-top: 2mm; font-size: 10.5pt }
.board > div { min-height: 18.4mm; padding: .5mm .7mm .8mm; border: .3mm solid; border-radius: 2mm }
.board > .corner { border-style: dashed }
.board > .stock { display: flex; flex-direction: column; justify-content: center; border: 0; text-align: center }
.board p { margin: 0 0 .3mm; font-size: 9pt }
.board p b { font-size: 11pt }
"""


class KingsDiagram(Diagram[KingsPosition]):
    how, style = HOW, STYLE

    def draw(self, seen: KingsPosition, shown: Shown, say: str, work: str) -> str:
        board = "".join(_place(seen, name, self.language) for row in GRID for name in row)
        facts = paragraph(sentences(whose_move(seen), closed_hands(seen), totals(shown)), self.language, "facts")
        hands = open_hands(seen, self.language)
        return f"{say}<div class=kings><div class=board>{board}</div><div>{hands}{facts}{work}</div></div>"

    def placed(self, text: Words, event: Event) -> Words:
        if event.target not in PILES or event.source == "stock":
            return text
        template = PILE_TO if event.source in PILES else CARD_TO
        source, target = COMPASS(pile=event.source), COMPASS(pile=event.target)
        return template(text=text, card=cards.written(event.cards[0]), source=source, target=target)


def _place(seen: KingsPosition, name: str, language: Language) -> str:
    if name not in PILES:
        left = html_of(words.CARDS(cards=len(seen.stock)) if seen.stock else words.EMPTY, language)
        pot = f"<p>{html_of(POT_NAME(chips=seen.pot), language)}</p>" if seen.pot else ""
        return f"<div class=stock><p><b>{html_of(words.STOCK, language)}</b></p><p>{left}</p>{pot}</div>"
    corner = PILES.index(name) in CORNERS
    label = f"<p><b>{html_of(COMPASS(pile=name), language)}</b> {html_of(CORNER if corner else SIDE, language)}</p>"
    return f"<div{' class=corner' * corner}>{label}{cards.pile(seen.piles[PILES.index(name)], language)}</div>"
