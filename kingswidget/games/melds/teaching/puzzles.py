"""Made-up hands that can open, take the pile or go out: graded puzzles, and exercises that tempt one slip."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations
from typing import NamedTuple

from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import rules_by_id, title_of, words_of
from kingswidget.games.melds import checks, listing
from kingswidget.games.melds.moves import ASK, DISCARDS, DRAW, Group, MeldMove, make_move
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank, sift, without
from kingswidget.games.melds.settings import MeldRules
from kingswidget.games.melds.teaching.made_up import Dealer, Recipe
from kingswidget.games.melds.teaching.tries import Try, tries
from kingswidget.games.melds.written import write
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.plan import Plan, TooFewCardsError
from kingswidget.words import Message, Words, msg, sentences

TITLES = {1: msg("Easy puzzle"), 2: msg("Medium puzzle"), 3: msg("Hard puzzle")}
ONE_WAY = msg(
    "There were {ways} ways to place your wild {wilds, plural, one {card} other {cards}}, and only one works."
)
FEW_WAYS = msg(
    "There were {ways} ways to place your wild {wilds, plural, one {card} other {cards}}, and {working} of them work."
)
NO_WILD = msg("You did not need a <wild_card>wild card</wild_card>.")
NO_NEED_TO_ASK = msg("There is no need to ask.")
NO_PUZZLES = msg("These house rules leave too few cards for a puzzle. Try the lessons.")
MOST_DEALS = 600
"""For each kind of puzzle. One that has not turned up by then may be impossible under the house rules."""
EASY, MEDIUM, HARD = TITLES


class PuzzleKind(NamedTuple):
    goal: str
    teaches: str
    say: Message
    done: Message
    deal: Callable[[Dealer, Recipe], MeldPosition]
    recipes: dict[int, Recipe]
    # What to say instead to a side that has yet to open.
    say_unopened: Message | None = None


OPEN = PuzzleKind(
    "open",
    "opening",
    msg("Open with this hand. You need {minimum, plural, one {# point} other {# points}} in one move."),
    msg("You opened!"),
    Dealer.to_open,
    {
        EASY: Recipe(wilds=(0,), triples=(1, 2, 2, 3), pairs=(1, 2)),
        MEDIUM: Recipe(wilds=(1, 1, 2), triples=(0, 1, 1, 2), pairs=(1, 2, 3)),
        HARD: Recipe(wilds=(1, 1, 2, 2, 3), triples=(0, 1, 1, 1, 2), pairs=(2, 3, 3, 3, 4)),
    },
)
TAKE = PuzzleKind(
    "take the pile",
    "take-pile",
    msg("Take the <pile>pile</pile> this turn."),
    msg("You took the <pile>pile</pile>!"),
    Dealer.to_take,
    {
        EASY: Recipe(wilds=(0,), triples=(0, 1, 2), pairs=(1, 2), begun=(0, 0, 0, 0, 2)),
        MEDIUM: Recipe(wilds=(1, 1, 2), triples=(0, 1), pairs=(1, 2)),
        HARD: Recipe(wilds=(1, 2, 2, 3), triples=(0, 1, 2), pairs=(1, 2, 3)),
    },
    msg(
        "Take the <pile>pile</pile> this turn. To open with it, you need {minimum, plural, one {# point} other {# "
        "points}}."
    ),
)
OUT = PuzzleKind(
    "go out",
    "going-out",
    msg("<go_out>Go out</go_out> this turn. Play all your cards."),
    msg("You went out!"),
    Dealer.to_go_out,
    {
        EASY: Recipe(wilds=(0,), triples=(1,), pairs=(0,), begun=(2, 3), joining=(1, 2)),
        MEDIUM: Recipe(wilds=(1, 1, 2), triples=(0, 1), pairs=(0, 1, 1), begun=(1, 2), joining=(1, 2)),
        HARD: Recipe(wilds=(2, 3), triples=(0, 1), pairs=(1, 2, 2, 3), begun=(2, 3), joining=(1, 2, 3)),
    },
)
KINDS = (OPEN, TAKE, OUT)
WITHOUT_WILDS = {
    MEDIUM: Recipe(wilds=(0,), triples=(2,), pairs=(0,), begun=(3,), joining=(2,)),
    HARD: Recipe(wilds=(0,), triples=(3,), pairs=(0,), begun=(3,), joining=(3,)),
}
"""Longer hands to go out with, for house rules that leave a wild card no choice of place."""

DRILLS = {
    "opening": (OPEN, MEDIUM),
    "meld-size": (OPEN, EASY),
    "meld-rank": (OPEN, EASY),
    "meld-naturals": (OPEN._replace(recipes={EASY: OPEN.recipes[EASY]._replace(wilds=(2,))}), EASY),
    "no-wilds": (OPEN, MEDIUM),
    "take-pile": (TAKE, EASY),
    "take-opening": (TAKE, MEDIUM),
    "take-pair": (TAKE, MEDIUM),
    "frozen-until-open": (TAKE, MEDIUM),
    "keep-two": (OUT, MEDIUM),
}


class Dealt(NamedTuple):
    kind: PuzzleKind
    position: MeldPosition
    # Each way to place the wild cards, if the hand needs any.
    ways: Sequence[Try]


def puzzle(rules: MeldRules, chance: Chance, grade: int) -> Plan:
    dealer = Dealer(rules, chance)
    choices = [(kind, kind.recipes[grade], grade) for kind in chance.mixed(KINDS)]
    if grade != EASY:
        choices.append((OUT, WITHOUT_WILDS[grade], EASY))
        # Failing that, the hardest that the house rules allow.
        choices += [(kind, kind.recipes[easier], easier) for easier in range(grade - 1, 0, -1) for kind in KINDS]
    for found in chain.from_iterable(_deals(dealer, *choice) for choice in choices):
        kind, position, ways = found
        working, wilds = sum(way.works for way in ways), len(sift(position.hand, WILDS)[0])
        remark = NO_WILD if not ways else ONE_WAY if working == 1 else FEW_WAYS
        success = sentences(kind.done, remark(ways=len(ways), working=working, wilds=wilds))
        giving_up = DRAW if kind is TAKE else DISCARDS[position.hand[0]]
        slip = next((way.move for way in ways if not way.works), giving_up)
        return _plan(found, TITLES[grade], kind.teaches, slip, success)
    raise InputError(NO_PUZZLES)


def exercise(rules: MeldRules, chance: Chance, rule_id: str) -> Plan | None:
    if rule_id not in DRILLS:
        return None
    (kind, grade), rule = DRILLS[rule_id], rules_by_id(rules)[rule_id]
    for found in _deals(Dealer(rules, chance), kind, kind.recipes[grade], grade):
        for slip in _tempting(found):
            if (fault := checks.check(found.position, slip)) and fault.rule == rule_id:
                return _plan(found, title_of(rule), rule_id, slip, sentences(kind.done, words_of(rule)))
    return None


def _deals(dealer: Dealer, kind: PuzzleKind, recipe: Recipe, grade: int) -> Iterator[Dealt]:
    for _ in range(MOST_DEALS):
        with suppress(TooFewCardsError):
            table = kind.deal(dealer, recipe)
            if (ways := _ways_at(grade, kind, table)) is not None:
                yield Dealt(kind, dealer.completed(table, late=kind is OUT), ways)


def _ways_at(grade: int, kind: PuzzleKind, table: MeldPosition) -> list[Try] | None:
    """None unless the table has this grade.

    An easy one needs no wild card. In a medium one, half or more of the ways to place the wild cards fail. In a hard
    one three in four or more do, and no single meld is enough.
    """
    most_left = 1 if kind is OUT else len(table.hand + table.discard)
    if any(way.works for way in tries(table, (), most_left)):
        return [] if grade == EASY else None
    if grade == EASY:
        return None
    # Most hands fail here, before all their ways are counted.
    simplest = checks.way_out(table) if kind is OUT else _simplest(kind, table)
    if not simplest or (grade == HARD and len(simplest.groups) == 1):
        return None
    wilds = sift(table.hand, WILDS)[0]
    # A wild card to spare would have to be dumped, and a hint might spoil a canasta with it.
    if kind is OUT and checks.way_out(table.but(hands=(without(table.hand, wilds[:1]), *table.hands[1:]))):
        return None
    ways = list(tries(table, wilds, most_left))
    working = sum(way.works for way in ways)
    return ways if 0 < 2 * working <= len(ways) and (4 * working <= len(ways)) == (grade == HARD) else None


def _simplest(kind: PuzzleKind, position: MeldPosition) -> MeldMove | None:
    """The opening or the take with the fewest melds, and then the fewest wild cards."""
    moves = [move for move in listing.legal_moves(position) if move.verb == ("take" if kind is TAKE else "meld")]
    return min(moves, key=lambda it: (len(it.groups), len(sift(it.cards, WILDS)[0]), len(it.cards)), default=None)


def _tempting(found: Dealt) -> Iterator[MeldMove]:
    """Moves that a learner might try: a wild card in the wrong place, or a meld that is a card short of right."""
    yield from (way.move for way in found.ways if not way.works)
    position = found.position
    wilds, naturals = sift(position.hand, WILDS)
    stacks = list(by_rank(naturals).values())
    pairs = [cards for cards in stacks if len(cards) == checks.PAIR]
    if found.kind is TAKE:
        matching = by_rank(naturals)[position.discard[-1].rank]
        yield from (make_move("take", [Group(cards)]) for cards in (matching[:1] + wilds[:1], *pairs))
        return
    near_misses = [
        *pairs,
        *(pair + wilds[:1] for pair in pairs),
        *(cards + wilds[: checks.PAIR] for cards in stacks if len(cards) == 1),
        *(low + high for low, high in combinations(pairs, 2)),
    ]
    yield from (make_move("meld", [Group(cards)]) for cards in near_misses)


def _plan(found: Dealt, title: Words, teaches: str, slip: MeldMove, success: Words) -> Plan:
    kind, position, _ = found
    say = kind.say if position.own_melds else kind.say_unopened or kind.say
    minimum = checks.still_to_open(position, position.side)
    return Plan(
        "",
        title,
        write(position),
        teaches=teaches,
        say=sentences(say(minimum=minimum), "" if checks.check(position, ASK) else NO_NEED_TO_ASK),
        goal=kind.goal,
        # The proof searches for a way out, which it finds in small steps that a hint can name.
        solution="" if kind is OUT else _simplest(kind, position) or "",
        wrong=slip,
        success=success,
    )
