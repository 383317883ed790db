"""Made-up hands that can go out this turn: graded puzzles, and exercises that tempt the learner to break one rule."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kingswidget.engine.cards import ACE, KING, Heap
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import rules_by_id, title_of, words_of
from kingswidget.games.kings.checks import check, check_build, plays
from kingswidget.games.kings.moves import PILE_MOVES, PLAYS, KingsMove, parse
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.play import apply
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.teaching.scramble import scramble
from kingswidget.games.kings.teaching.solver import best_way_out, key, pile_moves, way_out
from kingswidget.games.kings.written import write
from kingswidget.teaching.attempt import Attempt, Route
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.search import follow
from kingswidget.words import Words, msg

GOAL = msg("<go_out>Go out</go_out> this turn. Play all your cards.")
PUZZLE_DONE = msg("You went out! It took at least {moves, plural, one {# pile move} other {# pile moves}} to do it.")
EXERCISE_DONE = msg("You went out! {rule}")
MOST_POSITIONS = 120
"""A hand that needs more than this to be proved is thrown away, which keeps the making of a puzzle quick."""


class Grade(NamedTuple):
    title: Words
    hand_sizes: tuple[int, ...]
    # The fewest with which the hand can go out.
    pile_moves: int
    # How many plays along the way, at least, are proved to lose.
    dead_ends: int


GRADES = {
    1: Grade(msg("Easy puzzle"), hand_sizes=(3,), pile_moves=1, dead_ends=0),
    2: Grade(msg("Medium puzzle"), hand_sizes=(3, 4), pile_moves=2, dead_ends=1),
    3: Grade(msg("Hard puzzle"), hand_sizes=(4, 5), pile_moves=3, dead_ends=2),
}


class Drill(NamedTuple):
    # The kind of event that the way out must have.
    needs: str
    # From the cards moved and the pile they are put on: would a learner try this way to break the rule?
    tempts: Callable[[Heap, Heap], bool] = lambda *_: True


def _looks_right(moved: Heap, under: Heap) -> bool:
    """The wrong end of the pile fits, or the right end has the right rank."""
    return bool(moved and under) and (not check_build(moved[-1], under[-1]) or moved[0].rank + 1 == under[-1].rank)


DRILLS = {
    "build-down": Drill("build", lambda moved, under: not check_build(under[-1], moved[0])),
    "build-colour": Drill("build"),
    "ace-low": Drill("build", lambda moved, _: moved[0].rank in (ACE + 1, KING)),
    "king-corner": Drill("king"),
    "move-pile": Drill("move-pile", _looks_right),
    "king-pile": Drill("king-pile"),
    "corner-stays": Drill("move-pile"),
    "no-empty-move": Drill("fill"),
}
EXERCISE_CARDS = 3


def puzzle(rules: KingsInTheCorner, chance: Chance, grade: int) -> Plan:
    wanted = GRADES[grade]
    while True:
        position = scramble(rules, chance, chance.pick(wanted.hand_sizes), wanted.pile_moves)
        route = best_way_out(position, MOST_POSITIONS).route
        if route and pile_moves(route) == wanted.pile_moves:
            slips = list(islice(dead_ends(position, route), wanted.dead_ends))
            if len(slips) == wanted.dead_ends:
                success = PUZZLE_DONE(moves=wanted.pile_moves)
                return _plan(
                    wanted.title, position, "going-out move-pile", route, slips[0] if slips else ["end"], success
                )


def exercise(rules: KingsInTheCorner, chance: Chance, rule_id: str) -> Plan | None:
    if rule_id not in DRILLS:
        return None
    rule = rules_by_id(rules)[rule_id]
    while True:
        position = scramble(rules, chance, EXERCISE_CARDS)
        route = best_way_out(position, MOST_POSITIONS).route or ()
        *moments, last = follow(Attempt(position), route)
        if any(event.kind == DRILLS[rule_id].needs for event in last.events):
            slips = [(*route[:at], slip) for at, now in enumerate(moments) for slip in tempting(now.position, rule_id)]
            if slips:
                success = EXERCISE_DONE(rule=words_of(rule))
                return _plan(title_of(rule), position, rule_id, route, chance.pick(slips), success)


def dead_ends(position: KingsPosition, route: Route) -> Iterator[Route]:
    """Each way to leave a route by one play, after which the hand is proved unable to go out."""
    for at, now in enumerate(follow(Attempt(position), route[:-1])):
        # Moves that differ only in which empty place they use count once.
        choices = {key(now.after(move)): move for move in sorted(plays(now.position))}
        del choices[key(now.after(parse(route[at])))]
        for move in choices.values():
            if way_out(apply(now.position, move)[0], MOST_POSITIONS).hopeless:
                yield (*route[:at], move)


def tempting(position: KingsPosition, rule_id: str) -> list[KingsMove]:
    """The moves that break a rule in a way that a learner might."""
    piles = position.piles
    tries: list[tuple[KingsMove, Heap]] = [(move, (card,)) for card in position.hand for move in PLAYS[card]]
    tries += [(move, pile) for pile, moves in zip(piles, PILE_MOVES, strict=True) if pile for move in moves]
    return [
        move
        for move, moved in tries
        if move.source != move.target
        and (fault := check(position, move))
        and fault.rule == rule_id
        and DRILLS[rule_id].tempts(moved, piles[move.target])
    ]


def _plan(
    title: Words, position: KingsPosition, teaches: str, route: Sequence[Move], wrong: Sequence[str], success: Words
) -> Plan:
    return Plan(
        "",
        title,
        write(position),
        teaches=teaches,
        say=GOAL,
        goal="go out",
        solution=";".join(route),
        wrong=";".join(wrong),
        success=success,
    )
