"""The sentences for refusals and narration."""

from collections.abc import Sequence

from kingswidget.engine.card_words import RANK_WORDS
from kingswidget.engine.cards import KING, UNSEEN, Card, Heap
from kingswidget.engine.moves import Event
from kingswidget.engine.rules import Explanation, Fault, explain
from kingswidget.games.kings import checks
from kingswidget.games.kings.moves import KingsMove
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.position import KingsPosition
from kingswidget.words import Words, msg

# By whether the card is red.
NEEDED = {True: msg("a red {rank}"), False: msg("a black {rank}")}

REFUSALS = {
    "draw-first": msg("You have not drawn yet. Draw a card from the <stock>stock</stock> first."),
    "drawn-already": msg("You have your card for this turn. Now play, or end your turn."),
    "stock-empty": msg("The <stock>stock</stock> is empty, so no one draws. Play, or end your turn."),
    "draw-later/end": msg("In this game you draw as your turn ends. Play first, then end your turn."),
    "draw-later/when_stuck": msg(
        "In this game you draw only if you make no play. The card comes as you end your turn."
    ),
    "not-in-hand": msg("The {card} is not in your hand. Pick a card that you hold."),
    "part-of-pile": msg(
        "The {card} is in a pile, so it cannot move alone. Move a whole <side_pile>side pile</side_pile>, or play from "
        "your hand."
    ),
    "on-ace": msg("The {card} cannot go on the {top}. An ace is the lowest card, so try another pile."),
    "wrong-rank": msg("The {card} is not one lower than the {top}. You need {need}."),
    "wrong-rank/king": msg(
        "The {card} is the highest card, so it goes in an empty <corner>corner</corner>. The {top} needs {need}."
    ),
    "same-colour": msg("The {card} is {red, select, yes {red} other {black}}, and so is the {top}. You need {need}."),
    "not-a-king": msg("The {card} cannot start a <corner>corner</corner>. You need a king."),
    "no-pile": msg("There is no pile there to move. Pick a <side_pile>side pile</side_pile> that has cards."),
    "onto-itself": msg("The pile with the {card} is there now. Pick another pile to move it to."),
    "corner-stays": msg(
        "The {card} is in a <corner>corner</corner>, so its pile stays there. "
        "Only <side_pile>side piles</side_pile> move."
    ),
    "to-empty-side": msg(
        "The pile with the {card} cannot move to an <empty_side>empty side</empty_side>. "
        "Fill it with a card from your hand."
    ),
    "pile-wrong-rank": msg("This pile's <bottom_card>bottom card</bottom_card> is the {card}. The {top} needs {need}."),
    "pile-wrong-rank/wrong-end": msg(
        "Look at the <bottom_card>bottom card</bottom_card>, the {card}, not the <top_card>top card</top_card>. "
        "The {top} needs {need}."
    ),
    "pile-same-colour": msg(
        "The <bottom_card>bottom card</bottom_card>, the {card}, is {red, select, yes {red} other {black}}, and so is "
        "the {top}. You need {need}."
    ),
    "pile-not-a-king": msg(
        "This pile's <bottom_card>bottom card</bottom_card> is the {card}. "
        "To start a <corner>corner</corner>, you need a king at the bottom."
    ),
    "king-left": msg("The {card} can go to a <corner>corner</corner>. In this game you must put it there first."),
    "play-left": msg("You can still play the {card}. In this game you must make every play."),
    "play-left/pile": msg("You can still move the pile with the {card}. In this game you must make every play."),
}

# A refusal marks the cards that its sentence names.
_ABOUT_NO_CARD = {"draw-first", "drawn-already", "stock-empty", "draw-later", "no-pile"}
_WRONG_RANK = {"wrong-rank", "pile-wrong-rank"}
_ABOUT_THE_TOP = {*_WRONG_RANK, "on-ace", "same-colour", "pile-same-colour"}

NARRATION = {
    "deal": msg(
        "{who} dealt {hand, plural, one {# card} other {# cards}} to each player. "
        "Four more cards start the <side_pile>side piles</side_pile>."
    ),
    "dealt-king": msg("The {card} was dealt to a side. It went to a <corner>corner</corner>."),
    "refill": msg("The {card} took its place."),
    "ante": msg("Each player put a <chip>chip</chip> in the <pot>pot</pot>."),
    "first": msg("{who} will go first."),
    "draw": msg("{who} drew the {card}."),
    "draw/unseen": msg("{who} drew a card."),
    "drawn-king": msg("{who} drew the {card}. It went to a <corner>corner</corner> at once."),
    "stock-out": msg("The <stock>stock</stock> is empty now, so there are no more draws."),
    "build": msg(
        "{who} put the {card} on the {top}. "
        "It is one lower, and {red, select, yes {red goes on black} other {black goes on red}}."
    ),
    "king": msg("{who} put the {card} in a <corner>corner</corner>. Only a king can start one."),
    "fill": msg("{who} put the {card} on an <empty_side>empty side</empty_side>. Any card can go there."),
    "move-pile": msg(
        "{who} moved a whole pile. Its <bottom_card>bottom card</bottom_card>, the {card}, fits on the {top}."
    ),
    "king-pile": msg("{who} moved the {card} from a side to a <corner>corner</corner>. That side is empty now."),
    "end": msg("{who} ended the turn."),
    "pass": msg("{who} ended the turn with no play."),
    "chip": msg("{who} put a <chip>chip</chip> in the <pot>pot</pot>."),
    "out": msg("{who} had no cards left, and won the <round>round</round>!"),
    "blocked": msg("The <stock>stock</stock> is empty, and no one made a play. The <round>round</round> is over."),
}
NARRATION_WITH_POT = NARRATION | {
    "out": msg("{who} had no cards left, and won the <pot>pot</pot>!"),
    "blocked": msg(
        "The <stock>stock</stock> is empty, and no one made a play. "
        "The <round>round</round> is over, and no one wins the <pot>pot</pot>."
    ),
}


def facts(card: Card, under: Heap) -> dict[str, object]:
    """The parts of a sentence about a card and the pile that it is put on."""
    said: dict[str, object] = {"card": card, "red": card.red}
    if under:
        said["top"] = top = under[-1]
        if rank := RANK_WORDS.get(top.rank - 1):
            said["need"] = NEEDED[not top.red](rank=rank)
    return said


def misfit(fault: Fault, card: Card, under: Heap) -> Words:
    return REFUSALS[fault.case](**facts(card, under))


def lead_card(position: KingsPosition, move: KingsMove) -> Card:
    """The card that has to fit: the one played, or the bottom card of the pile moved."""
    pile = position.piles[move.source] if move.verb == "move" else ()
    return pile[0] if pile else move.card


def refusal(position: KingsPosition, move: KingsMove, fault: Fault) -> Explanation:
    case = fault.case
    if fault in (checks.KING_LEFT, checks.PLAY_LEFT):
        move = checks.owed(position)[0]
    card = lead_card(position, move)
    under = position.piles[move.target] if move.target >= 0 else ()

    if fault == checks.DRAW_LATER:
        case += "/" + position.rules.draw
    elif fault == checks.PLAY_LEFT and move.verb == "move":
        case += "/pile"
    elif case in _WRONG_RANK and card.rank == KING:
        case = "wrong-rank/king"
    elif case == "pile-wrong-rank" and not checks.check_build(position.piles[move.source][-1], under[-1]):
        case += "/wrong-end"
    named = (card,) * (fault.case not in _ABOUT_NO_CARD) + under[-1:] * (fault.case in _ABOUT_THE_TOP)
    return explain(position.rules, fault.rule, REFUSALS[case](**facts(card, under)), named)


def narrate(rules: KingsInTheCorner, event: Event, names: Sequence[Words]) -> Words:
    if event.kind == "dealt":
        return ""
    card = event.cards[0] if event.cards else UNSEEN
    kind = "draw/unseen" if event.kind == "draw" and card == UNSEEN else event.kind
    return (NARRATION_WITH_POT if has_pot(rules) else NARRATION)[kind](
        who=names[event.seat], hand=rules.hand_size, **facts(card, event.about)
    )
