"""Help during a task: the next move, why a legal move failed, the other seats' moves, and the question that is due."""

from kingswidget.engine.errors import GameCodeError, InputError
from kingswidget.engine.game import Game
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.rules import Explanation, words_of
from kingswidget.teaching import words
from kingswidget.teaching.attempt import LEARNER, Attempt, Route
from kingswidget.teaching.function_goals import FunctionGoal
from kingswidget.teaching.goals import let_go
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.search import Found
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import route_to
from kingswidget.words import Words, sentences


def next_move(lesson: Lesson, game: Game) -> Advice | None:
    """A step towards the goal from wherever the learner has got to. None once solved, or if no route is found."""
    trail = _trail(lesson, game)
    route = None if lesson.solved(game) or game.turn != LEARNER else _route(lesson, game, trail).route
    if not route:
        return None
    if game.phase == "scored":
        return game.hint()
    syllabus, position = syllabus_of(game.rules), trail[-1].position
    why = syllabus.advise(position, route[0])
    if tip := _tip(lesson, route):
        why = Explanation(why.rule, sentences(syllabus.describe(position, route[0]), tip), why.cards)
    return Advice(route[0], why)


def reply(lesson: Lesson, game: Game) -> Move | None:
    """The move that another seat makes now, if one is due."""
    return None if lesson.solved(game) else task_of(lesson).script.reply(_trail(lesson, game)[-1])


def missed(lesson: Lesson, game: Game) -> Explanation | None:
    """Explain which move put the goal out of reach. Return None while the goal can still be reached."""
    trail = _trail(lesson, game)
    if lesson.solved(game) or not _route(lesson, game, trail).hopeless:
        return None
    # Step back to the last position that had a route. The first position always has one: the lesson's solution.
    while not (route := trail[-1].position.turn == LEARNER and _route(lesson, game, trail).route):
        spoilt = trail.pop()
    syllabus, position, slip = syllabus_of(game.rules), trail[-1].position, game.history[len(trail) - 1].move
    if isinstance(task_of(lesson).goal, FunctionGoal):
        # A game's reasons for regret are about its own goals, and may be untrue of this one.
        return Explanation(syllabus.advise(position, route[0]).rule, words.OUT_OF_REACH)
    # The learner's move can be the route's first move if a later search gave up. It was then no mistake.
    regret = syllabus.regret if slip != route[0] else None
    why = regret(position, slip, route) if regret else syllabus.advise(position, route[0])
    if tip := _tip(lesson, route):
        better = syllabus.advise(position, route[0]).cards
        return Explanation(why.rule, words.UNWISE(reason=tip), better or why.cards)
    lost = let_go(task_of(lesson).goal, trail[-1], spoilt)
    reason = words.HAD_TO_KEEP(cards=words.card_names(lost)) if lost else words_of(why)
    return Explanation(why.rule, words.MISSED(reason=reason), lost or why.cards)


def question(lesson: Lesson, game: Game) -> Question | None:
    """The question to ask now, if any: one before the first move, or one when the goal is reached."""
    plan = task_of(lesson).plan
    if len(_trail(lesson, game)) == 1:
        return plan.before(game.copy()) if plan.before else None
    return plan.after(game.copy()) if plan.after and lesson.solved(game) else None


def _tip(lesson: Lesson, route: Route) -> Words:
    """Return the lesson's tip, which is about the solution's first move and so is given only before that move."""
    tip = task_of(lesson).plan.tip
    return tip.why if tip and len(route) >= len(lesson.solution) else ""


def _trail(lesson: Lesson, game: Game) -> list[Attempt]:
    if trail := task_of(lesson).trail(game):
        return trail
    raise InputError(f"This game did not begin at the lesson {lesson.id!r}. Use the game that its start() gave.")


def _route(lesson: Lesson, game: Game, trail: list[Attempt]) -> Found:
    made, task = tuple(step.move for step in game.history[: len(trail) - 1]), task_of(lesson)
    if made == lesson.solution[: len(made)]:
        return Found(lesson.solution[len(made) :])
    try:
        return route_to(task.goal, trail[-1], syllabus_of(game.rules).most_positions, task.script)
    except GameCodeError:
        # The search tried a move that the game's class fails on. That is reported if anybody really makes it.
        return Found(None)
