"""A plan that has been proved under some rules. It holds the parts of a lesson that only coaching needs."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.rules import rule_facts, rules_by_id, words_of
from kingswidget.teaching.attempt import LEARNER, ONE_TURN, Attempt, Route, Script
from kingswidget.teaching.function_goals import FunctionGoal
from kingswidget.teaching.goals import Goal
from kingswidget.teaching.plan import Guidance, LessonKind, Plan
from kingswidget.teaching.search import Found, search
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.words import Words, msg

PRACTICE = msg("Practice")
QUESTION_MARK = "q"
"""This begins the digest in the key of a lesson that has a question. Older stored keys lack it."""


@dataclass(frozen=True, kw_only=True)
class Task:
    plan: Plan
    opening: Game
    goal: Goal
    solution: Route
    script: Script
    wrong: Route
    teaches: tuple[str, ...]
    say: Words
    success: Words
    stage: Words = PRACTICE
    # A learner's results are stored under this key. It is empty for a puzzle, an exercise or a review.
    key: str = ""
    # A teacher's lesson as a course file has it, with the solution filled in.
    entry: Mapping[str, Any] | None = None

    @property
    def is_ours(self) -> bool:
        """Is it in a game's own course?"""
        return bool(self.key) and self.entry is None

    @property
    def keys(self) -> list[str]:
        """Return every key that results may be stored under.

        An id such as "twin-2" may have been typed by the teacher, or given by us to a second "twin".
        """
        name, _, number = self.plan.id.rpartition("-")
        digest = self.key.partition("~")[2].partition("-")[0]
        if not (digest and name and number.isdecimal()):
            return [self.key]
        return [self.key, f"{self.plan.id}~{digest}", f"{name}~{digest}-{number}"]

    @property
    def title(self) -> Words:
        return self.plan.title

    @property
    def guidance(self) -> Guidance:
        return self.plan.guidance

    @property
    def facts(self) -> Hashable:
        """Return the settings that the lesson depends on.

        With no `success` text it quotes its first rule, so add that one's.
        """
        return self.plan.facts, () if self.plan.success else rule_facts(self.opening.rules)[self.teaches[0]]

    @property
    def first_rule_text(self) -> Words:
        return words_of(rules_by_id(self.opening.rules)[self.teaches[0]]) if self.teaches else ""

    @property
    def kind(self) -> LessonKind:
        return self.plan.kind

    def trail(self, game: Game) -> list[Attempt]:
        """The attempt at the start and after each move that counts. Empty for a game that began elsewhere."""
        if not isinstance(game, Game):
            raise InputError(f"A lesson needs the game that its start() gave, not {shown(game)}.")
        if record_of(game).entries[0].after != record_of(self.opening).position:
            return []
        return trail_of(game, self.script)

    def unused(self, game: Game) -> list[str]:
        """Return the rules that the solution uses and this game did not.

        There are none if the author named the rules.
        """
        if self.plan.teaches or self.kind != "task":
            return []
        used = set(rules_used(self.plan, self.opening, game))
        return [rule_id for rule_id in self.teaches if rule_id not in used]

    def solved(self, game: Game) -> bool:
        trail = self.trail(game)
        if self.kind == "watch":
            return bool(trail) and tuple(step.move for step in game.history[: len(self.solution)]) == self.solution
        return any(map(self.goal, trail))


def rules_used(plan: Plan, opening: Game, played: Game) -> Iterator[str]:
    """Yield the rules used, latest first, since the latest is the one that reached the goal."""
    for entry in reversed(record_of(played).entries[1:]):
        yield from (event.rule for event in reversed(entry.events) if event.seat == LEARNER or plan.kind == "watch")
    if plan.before and (rule := plan.before(opening.copy()).rule):
        yield rule.id


def trail_of(game: Game, script: Script) -> list[Attempt]:
    first, *played = record_of(game).entries
    trail = [Attempt(first.after)]
    for entry in played:
        if script.is_over(trail[-1]):
            break
        trail.append(trail[-1].then(entry))
    return trail


def route_to(goal: Goal, start: Attempt, limit: int, script: Script = ONE_TURN) -> Found:
    if isinstance(goal, FunctionGoal):
        return _route_by_function(goal, start, limit, script)
    syllabus = syllabus_of(start.position.rules)

    def in_only_turn(attempt: Attempt) -> bool:
        """Whether the learner is to move in a one-turn lesson. The game's shortcuts for searching hold only then."""
        return attempt.position.turn == LEARNER and len(script.interludes) == 1

    def key(attempt: Attempt) -> Hashable:
        where = syllabus.key(attempt) if in_only_turn(attempt) else (attempt.position, attempt.passes, attempt.replies)
        return where, *sorted(event.kind for event in attempt.events)

    def lost(attempt: Attempt) -> bool:
        return in_only_turn(attempt) and syllabus.lost(goal, attempt)

    return search(start, goal, key, limit, script=script, lost=lost)


def _route_by_function(goal: FunctionGoal, start: Attempt, limit: int, script: Script) -> Found:
    found = search(start, goal, lambda it: (it.position, it.passes, it.replies), limit, script=script)
    if not found.hopeless or script.is_over(start):
        return found
    if not syllabus_of(start.position.rules).lists_every_move:
        return found._replace(hopeless=False)
    # A function may read the game's history, so it is out of reach only if every order of the moves fails too.
    again = search(start, goal, lambda it: tuple(entry.move for entry in it.entries), limit, script=script)
    return again._replace(tried=found.tried + again.tried)
