"""Lessons made on demand: puzzles, exercises on one rule, and the plays missed in a round."""

from dataclasses import replace

from kingswidget.engine import nouns
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, shown, unknown, whole_number
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet, rules_by_id
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.course import depth
from kingswidget.teaching.lesson import Lesson, on_demand, task_of
from kingswidget.teaching.suits import AS_WRITTEN, SWAPS
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.words import msg

GRADES = (1, 2, 3)
MOST_REVIEWED = 3

NO_PUZZLES = msg("There are no puzzles for {game}. Try its course.")
NO_EXERCISE = msg("These house rules leave no way to practise the rule {rule}. Choose another rule.")


def has_puzzles(rules: RuleSet) -> bool:
    return syllabus_of(rules).puzzle is not None


def puzzle(rules: RuleSet, seed: int, grade: int = 1) -> Lesson:
    """A puzzle that is known to have a solution. The same seed and grade give the same one, on every Python."""
    make = syllabus_of(rules).puzzle
    if make is None:
        raise InputError(NO_PUZZLES(game=definition_of(rules).title))
    whole_number("grade", grade, GRADES[0], GRADES[-1])
    plan = make(rules, Chance(seed, f"puzzle/{grade}"), grade)
    return on_demand(rules, replace(plan, id=f"puzzle-{grade}-{seed}"))


def exercise(rules: RuleSet, rule_id: str, seed: int) -> Lesson:
    """A fresh lesson on one rule: one that the game makes up, or else one from its course in other suits."""
    syllabus = syllabus_of(rules)
    if not isinstance(rule_id, str) or rule_id not in rules_by_id(rules):
        raise unknown(nouns.RULE, rule_id, rules_by_id(rules))
    chance, name = Chance(seed, f"exercise/{rule_id}"), f"exercise-{rule_id}-{seed}"
    if plan := syllabus.exercise(rules, chance, rule_id):
        return on_demand(rules, replace(plan, id=name))
    on_rule = (task_of(lesson).plan for lesson in depth(rules) if rule_id in lesson.teaches)
    # Somebody who is unsure of a rule should not be marked on tactics.
    models = [plan for plan in on_rule if not plan.tip]
    if not models:
        raise InputError(NO_EXERCISE(rule=repr(rule_id)))
    model = chance.pick(models)
    # A question may name moves of its own, which would not follow a change of suits.
    suits = AS_WRITTEN if model.before or model.after else chance.pick(SWAPS)
    return on_demand(rules, replace(model, id=name, guidance="alone"), suits=suits)


def review(game: Game, seat: int) -> tuple[Lesson, ...]:
    """Return a lesson on each play that a seat missed in the last finished round.

    The worst kind comes first, and then they go by turn. In each lesson that player has seat 0.
    """
    if not isinstance(game, Game):
        raise InputError(f"A review needs a Game, not {shown(game)}.")
    whole_number("seat", seat, 0, game.rules.players - 1)
    return tuple(on_demand(game.rules, plan) for plan in syllabus_of(game.rules).review(game, seat))
