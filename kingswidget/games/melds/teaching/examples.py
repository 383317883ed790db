"""An example of each rule for the rule book, taken from the lessons so that the two can never disagree."""

from collections.abc import Iterator

from kingswidget.games.melds.settings import MeldRules
from kingswidget.teaching.course import depth
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.syllabus import Moves, Source
from kingswidget.teaching.task import Task


def sources(rules: MeldRules) -> dict[str, Source]:
    """A pair of moves where a lesson has a move that breaks the rule, or else a lesson's question."""
    # An example names no round, so one from the first is best.
    tasks = sorted(map(task_of, depth(rules)), key=lambda it: (it.opening.view(0).round > 1, it.guidance != "alone"))
    shown = [pair for task in tasks for pair in _shown_by(task)]
    shown.sort(key=lambda pair: not isinstance(pair[1], Moves))
    return dict(reversed(shown))


def _shown_by(task: Task) -> Iterator[tuple[str, Source]]:
    game = task.opening.copy()
    refusal = game.why_not(task.wrong[0])
    # Between rounds every move but the deal is refused, which shows nothing about who goes first.
    if refusal and refusal.rule.id in task.teaches and game.phase != "scored":
        yield refusal.rule.id, Moves(game.position(), task.solution[0], task.wrong[0])
    for ask, moves in (task.plan.before, ()), (task.plan.after, task.solution):
        if ask:
            for move in moves:
                game.play(move)
            question = ask(game)
            if question.rule and not question.choices[0].move:
                yield question.rule.id, question
