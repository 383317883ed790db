"""The proof that a lesson is sound: its position is legal, its goal is not met already, and a solution reaches it."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED
from kingswidget.engine.rules import IllegalMoveError, RuleSet, rules_by_id, words_of
from kingswidget.teaching.attempt import LEARNER, Attempt, Route, Script
from kingswidget.teaching.function_goals import FunctionGoal
from kingswidget.teaching.goals import KEEP, Goal, read_goal
from kingswidget.teaching.plan import Flaw, LessonError, Plan, blaming
from kingswidget.teaching.search import MOST_POSITIONS, Found
from kingswidget.teaching.suits import AS_WRITTEN, relabelled
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import Task, route_to, rules_used, trail_of
from kingswidget.words import msg

MOST_MOVES = 300
LARGE_HAND = 20
"""A large hand is slower to search, so a position costs one more unit of the budget for every this many cards."""

MET_ALREADY = msg("The goal is met already, before any move is made. Change the goal or the position.")
KEPT_ALREADY = msg('The goal is met already, as those cards are in the hand. Add a goal such as "end the turn".')
NO_WAY = msg(
    "No moves in this turn reach the goal. Change the position or the goal. "
    "If it takes more than one turn, give a solution with the other players' moves in it."
)
DRAW_FIRST = msg(
    "The turn starts with a draw, and after that draw no moves reach the goal. "
    'To start after the draw, add phase = "play" to the position.'
)
TOO_MANY_WAYS = msg(
    "There are too many ways to play this position to try them all, so it needs a solution. "
    "Add one: a list of moves that reach the goal."
)
NOT_FOUND = msg(
    "The goal's function was true for none of the moves that were tried, but not every move could be tried. "
    "Add a solution: a list of moves that reach the goal."
)
NOT_THE_PUPILS_TURN = msg(
    "The pupil has the first hand, but it is not their turn. Take out turn, "
    "or give a solution that starts with the other players' moves."
)
ROUND_IS_OVER = msg('The round is over in this position. Set phase to "draw" or "play".')
MOVE_AT_FAULT = msg("Move {number}, {move}: {reason}")
NOT_ALLOWED = msg("{reason} Change the move or the position.")
TOO_MANY_MOVES = msg("That is over {most} moves. Split it into shorter lessons.", most=MOST_MOVES)
FALLS_SHORT = msg("The solution's moves are allowed, but they do not reach the goal. Add the rest, or change the goal.")
PAST_THE_END = msg("The round ends before the goal is reached, and a task ends with its round. Change the goal.")
NOTHING_TO_DO = msg("The goal is met before the pupil has moved. Change the goal or the solution.")


@dataclass
class Budget:
    """How many more positions may be searched. The lessons of one file share a budget. The default has no limit."""

    positions: int = sys.maxsize


def prove(rules: RuleSet, plan: Plan, suits: str = AS_WRITTEN, budget: Budget | None = None) -> Task:
    """Prove a plan sound and return its task, or raise a `LessonError` that says which part is at fault."""
    written = plan.position if isinstance(plan.position, Mapping) else plan.position.written(rules)
    with blaming("position"):
        opening = Game.from_position(rules, relabelled(written, suits), plan.seed)
    say = relabelled(plan.say, suits)
    with blaming("goal"):
        goal = (
            FunctionGoal.of(plan.goal, opening, say)
            if callable(plan.goal)
            else read_goal(syllabus_of(rules).goals(rules), relabelled(plan.goal, suits))
        )
        if goal and goal(Attempt(record_of(opening).position)):
            raise InputError(KEPT_ALREADY if any(part.aim is KEEP for part in goal) else MET_ALREADY)
    played = opening.copy()
    with blaming("steps" if plan.kind == "watch" else "solution"):
        play_out(played, relabelled(plan.solution, suits))
        if goal and played.history:
            _cut_at(goal, played)
    if goal and not played.history:
        for move in _searched(goal, opening, budget or Budget()):
            played.play(move)
    with blaming("wrong"):
        wrong = tried(opening, relabelled(plan.wrong, suits))
    in_force = rules_by_id(rules)
    named = plan.teaches.split() or rules_used(plan, opening, played)
    teaches = tuple(filter(in_force.__contains__, dict.fromkeys(named)))
    return Task(
        plan=plan,
        opening=opening,
        goal=goal,
        solution=tuple(step.move for step in played.history),
        script=Script.of(played.history),
        wrong=wrong,
        teaches=teaches,
        say=say,
        success=relabelled(plan.success, suits) or (words_of(in_force[teaches[0]]) if goal and teaches else ""),
    )


def _each(moves: str) -> list[str]:
    each = [move.strip() for move in moves.split(";") if move.strip()]
    if len(each) > MOST_MOVES:
        raise InputError(TOO_MANY_MOVES)
    return each


def read_move(game: Game, written: str) -> Move:
    """A move as an author may write it, for whoever is to move."""
    record = record_of(game)
    return record.read(syllabus_of(game.rules).in_full(record.position, written))


def play_out(game: Game, moves: str) -> None:
    for number, written in enumerate(_each(moves), 1):
        try:
            game.play(read_move(game, written))
        except (IllegalMoveError, InputError) as error:
            refused = isinstance(error, IllegalMoveError) and NOT_ALLOWED(reason=words_of(error.explanation))
            reason = refused or error.words
            raise InputError(MOVE_AT_FAULT(number=number, move=shown(written), reason=reason)) from None


def tried(game: Game, moves: str) -> Route:
    """Read moves by trying them one after another. A refused move is returned too, and leaves the game as it was."""
    game, found = game.copy(), []
    for written in _each(moves):
        found.append(read_move(game, written))
        with suppress(IllegalMoveError):
            game.play(found[-1])
    return tuple(found)


def _cut_at(goal: Goal, game: Game) -> None:
    """A lesson ends when its goal is met, so any later moves are dropped."""
    trail = trail_of(game, Script.of(game.history))
    reached = next((made for made, attempt in enumerate(trail) if goal(attempt)), None)
    if reached is None:
        raise InputError(FALLS_SHORT if len(trail) > len(game.history) else PAST_THE_END)
    while len(game.history) > reached:
        game.undo()
    if all(step.seat != LEARNER for step in game.history):
        raise InputError(NOTHING_TO_DO)


def _searched(goal: Goal, opening: Game, budget: Budget) -> Route:
    position: Any = record_of(opening).position
    with blaming("position"):
        if position.phase in FINISHED or position.turn != LEARNER:
            raise InputError(ROUND_IS_OVER if position.phase in FINISHED else NOT_THE_PUPILS_TURN)
    found = _search(goal, opening, budget)
    if found.route is not None:
        return found.route
    if found.hopeless and position.phase == "draw":
        past_the_draw = Game.from_position(opening.rules, opening.position() | {"phase": "play"})
        if _search(goal, past_the_draw, budget).route:
            raise LessonError(Flaw("position", DRAW_FIRST))
    gave_up = NOT_FOUND if isinstance(goal, FunctionGoal) else TOO_MANY_WAYS
    raise LessonError(Flaw("goal", NO_WAY if found.hopeless else gave_up))


def _search(goal: Goal, game: Game, budget: Budget) -> Found:
    start = Attempt(record_of(game).position)
    cost = 1 + len(start.hand) // LARGE_HAND
    found = route_to(goal, start, min(budget.positions // cost, MOST_POSITIONS))
    budget.positions -= found.tried * cost
    return found
