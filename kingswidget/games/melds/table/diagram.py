"""A meld game's table on paper: each side's melds, the pile and the hand, with the pupil's work below them."""

from kingswidget.engine.cards import Heap
from kingswidget.engine.position import FINISHED
from kingswidget.engine.words import side_names
from kingswidget.games.melds import checks, status
from kingswidget.games.melds.position import MeldPosition
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.words import names
from kingswidget.ui.printing.document import html_of
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import (
    Diagram,
    Shown,
    closed_hands,
    labelled,
    open_hands,
    paragraph,
    totals,
    whose_move,
)
from kingswidget.words import Language, Words, listed, msg, sentences

CROWDED = 60
"""With more cards than this melded, a meld is just a count of its ranks, so that the table keeps to one page."""

HOW = msg("Write one move on each line, such as: Draw. Take the pile with 5 5. Meld 6 6 6. Discard 7♠.")
ANSWERED = {"yes": msg("The partner said yes to going out."), "no": msg("The partner said no to going out.")}
PILE = msg("Discard pile")
OUR_MELDS, THEIR_MELDS = msg("Your side's melds"), msg("Melds of {side}")
NO_MELDS, RED_THREES = msg("None yet."), msg("red threes")
TO_OPEN = msg("This side needs {points, plural, one {# point} other {# points}} to open.")
LIMBS = {"knee": msg("a knee of {size}"), "foot": msg("a foot of {size}")}
FACE_DOWN = {True: msg("You have {limbs} to pick up."), False: msg("{name} has {limbs} to pick up.")}
PICKED_UP = {
    "knee": {True: msg("You have had your knee and foot."), False: msg("{name} has had the knee and foot.")},
    "foot": {True: msg("You have had your foot."), False: msg("{name} has had the foot.")},
}
"""By the game's first reserve, and then by whether it is the pupil's turn."""
PARTNERS_WAIT = {True: msg("A partner has yet to pick up the foot."), False: msg("So has each partner.")}
SCORED_LIMBS = {"knee": msg("Knee, not picked up: {name}"), "foot": msg("Foot, not picked up: {name}")}
ROUND = msg("This is round {number}.")
WENT_OUT = {False: msg("{name} went out."), True: msg("{name} went out concealed.")}

STYLE = """
.melds { margin-top: 2mm; padding: 0 2mm 1.5mm; border: .3mm solid; border-radius: 2mm; font-size: 10pt }
.melds { break-inside: avoid }
.heaps { display: flex; flex-wrap: wrap; column-gap: 6mm }
.sides > figure > .heaps { column-gap: 3mm }
.sides figure figure { margin-top: 0; margin-bottom: .5mm }
.sides figure p { margin-top: .3mm; font-size: 9pt }
.brief { padding: .3mm 1mm; margin: 0 -2mm .8mm 0; border: .2mm solid; border-radius: 1mm; font-size: 9.5pt }
"""


class MeldDiagram(Diagram[MeldPosition]):
    how, style = HOW, STYLE

    def draw(self, seen: MeldPosition, shown: Shown, say: str, work: str) -> str:
        language = self.language
        sides = "".join(_side(seen, side, shown, language) for side in range(len(seen.melds)))
        facts = paragraph(sentences(*_facts(seen), closed_hands(seen), totals(shown)), language, "facts")
        middle = _middle(seen, language) + open_hands(seen, language)
        heaps = f"<div class='heaps sides'>{sides}</div><div class=heaps>{middle}</div>"
        return f"<div class=melds>{heaps}{facts}</div>{say}{work}"


def _side(seen: MeldPosition, side: int, shown: Shown, language: Language) -> str:
    heaps: list[tuple[Heap, Words]] = []
    for meld in seen.melds[side]:
        state = status.meld_state(seen.settings, meld)
        heaps.append((meld, state.name if state.complete else words.CARDS(cards=len(meld))))
    if seen.red_threes[side]:
        heaps.append((seen.red_threes[side], RED_THREES))
    if sum(len(meld) for melds in seen.melds for meld in melds) > CROWDED:
        drawn = "".join(
            f"<span class=brief><b>{html_of(cards.ranks(heap), language)}</b> ({html_of(label, language)})</span>"
            for heap, label in heaps
        )
    else:
        drawn = "".join(
            f"<figure>{cards.row(heap, language)}{paragraph(label, language)}</figure>" for heap, label in heaps
        )
    minimum = 0 if shown.secret == "minimum" or seen.phase in FINISHED else status.points_to_open(seen, side)
    said = sentences("" if seen.melds[side] else NO_MELDS, TO_OPEN(points=minimum) if minimum else "")
    who = side_names(names(len(seen.hands)), len(seen.melds), [side])
    return labelled(
        OUR_MELDS if side == LEARNER else THEIR_MELDS(side=who),
        f"{paragraph(said, language)}<div class=heaps>{drawn}</div>",
        language,
    )


def _middle(seen: MeldPosition, language: Language) -> str:
    if seen.phase in FINISHED:
        # Reserves are turned up to be scored.
        return "".join(
            labelled(SCORED_LIMBS[limb](name=name), cards.row(heap, language), language)
            for seat, name in enumerate(names(len(seen.hands)))
            for limb, heap in seen.reserves[seat]
        )
    stock = paragraph(words.CARDS(cards=len(seen.stock)) if seen.stock else words.EMPTY, language)
    pile = cards.pile(seen.discard, language) if seen.discard else paragraph(words.EMPTY, language)
    return labelled(words.STOCK, stock, language) + labelled(PILE, pile, language)


def _facts(seen: MeldPosition) -> list[Words]:
    seats = names(len(seen.hands))
    facts = [whose_move(seen), ANSWERED.get(seen.answer, "")]
    if seen.went_out is not None:
        facts.append(WENT_OUT[seen.concealed](name=seats[seen.went_out]))
    if seen.settings.reserves and seen.phase not in FINISHED:
        left = [LIMBS[name](size=len(heap)) for name, heap in seen.own_reserves]
        template = (FACE_DOWN if left else PICKED_UP[next(iter(seen.settings.reserves))])[seen.turn == LEARNER]
        facts.append(template(name=seats[seen.turn], limbs=listed(left) if left else ""))
        if seen.settings.partners_in_foot and not left:
            facts.append(PARTNERS_WAIT[checks.waits_for_partner(seen)])
    return [
        *facts,
        ROUND(number=seen.round) if seen.settings.rounds or seen.settings.minimum_by_round else "",
    ]
