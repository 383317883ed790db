"""What it comes to when cards are put on a place of the meld table.

A move names only its cards, and the rules send each group to the open meld of its rank. At the table the player also
points at a place, so a move that would send the cards anywhere else is not made.
"""

from collections.abc import Sequence

from kingswidget.engine.rules import Explanation, explain, rules_by_id, words_of
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import Group, MeldMove, make_move
from kingswidget.games.melds.phrases import rank_name, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, rank_of, sift
from kingswidget.games.melds.refusals import refusal
from kingswidget.games.melds.table import words
from kingswidget.games.melds.table.drawing import NEW
from kingswidget.games.melds.table.sides import describe, meld_key
from kingswidget.ui.layout import Answer, Nudge
from kingswidget.words import ended, sentences


def landings(seen: MeldPosition, move: MeldMove) -> list[str]:
    """The key of the place that each group of a meld or a take would go to."""
    landed = shapes.lay(seen.settings, seen.own_melds, checks.groups_laid(seen, move))[1]
    return [meld_key(index) if index < len(seen.own_melds) else NEW for index, _ in landed]


def is_legal(seen: MeldPosition, answer: Answer) -> bool:
    return isinstance(answer, MeldMove) and not checks.check(seen, answer)


def refused(seen: MeldPosition, move: MeldMove) -> Explanation | None:
    fault = checks.check(seen, move)
    return refusal(seen, move, fault) if fault else None


def anywhere(seen: MeldPosition, groups: Sequence[Group]) -> MeldMove:
    """The move that lays each group wherever it belongs."""
    move = make_move("meld", groups)
    # One card each of several ranks was meant as one meld, a run, and the refusal should be of that.
    singles = len(groups) > 1 and all(sum(card not in WILDS for card in group.cards) == 1 for group in groups)
    return make_move("meld", [Group(move.cards)]) if singles and checks.check(seen, move) else move


def on_new(seen: MeldPosition, groups: Sequence[Group]) -> Answer:
    move = anywhere(seen, groups)
    if checks.check(seen, move) or set(landings(seen, move)) == {NEW}:
        return move
    if len(groups) > 1:
        return Nudge(words.SEVERAL_PLACES)
    return explain(seen.rules, "add-to-meld", words.HAS_THAT_MELD(rank=rank_name(groups[0].rank)), move.cards)


def on_meld(seen: MeldPosition, groups: Sequence[Group], index: int) -> Answer:
    meld = seen.own_melds[index]
    if shapes.is_closed(seen.settings, len(meld)):
        rule = rules_by_id(seen.rules)[shapes.TOO_LONG.rule]
        return explain(seen.rules, rule.id, words_of(rule), meld)
    rank, move = rank_of(meld), anywhere(seen, groups)
    if len(groups) > 1 and any(group.rank not in (rank, WILD) for group in groups):
        return move if checks.check(seen, move) else Nudge(words.SEVERAL_PLACES)
    # No move can be written that puts a natural card with the wild ones.
    if rank == WILD and (naturals := sift(move.cards, WILDS)[1]):
        return explain(seen.rules, "wild-meld", words.NOT_WILD(cards=tally(naturals)), naturals)
    return make_move("meld", [Group(move.cards, rank)])


def about(seen: MeldPosition, index: int) -> Nudge:
    """What a meld is, for a tap that brings it no cards."""
    grows = any(is_legal(seen, on_meld(seen, [Group((card,))], index)) for card in set(seen.hand))
    return Nudge(sentences(ended(describe(seen, seen.own_melds[index])), words.ADD_TO_MELD if grows else ""))
