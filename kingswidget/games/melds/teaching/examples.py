"""An example of each rule for the rule book, taken from the lessons so that the two can never disagree."""

from collections.abc import Iterable, Iterator

from kingswidget.engine.game import Game
from kingswidget.games.melds.settings import MeldRules
from kingswidget.teaching.lesson import Plan
from kingswidget.teaching.syllabus import Moves, Source


def sources(rules: MeldRules, plans: Iterable[Plan]) -> dict[str, Source]:
    """A pair of moves where a lesson has a move that breaks the rule, or else a lesson's question."""
    unaided_first = sorted(plans, key=lambda plan: plan.guidance != "alone")
    shown = [pair for plan in unaided_first for pair in _shown_by(rules, plan)]
    shown.sort(key=lambda pair: not isinstance(pair[1], Moves))
    return dict(reversed(shown))


def _shown_by(rules: MeldRules, plan: Plan) -> Iterator[tuple[str, Source]]:
    game = Game.from_position(rules, plan.position, plan.seed)
    solution, wrong = plan.solution.split(";"), plan.wrong.split(";")[0]
    refusal = game.why_not(wrong)
    # Between rounds every move but the deal is refused, which shows nothing about who goes first.
    if refusal and refusal.rule.id in plan.teaches.split() and game.phase != "scored":
        yield refusal.rule.id, Moves(plan.position, solution[0], wrong)
    for ask, moves in (plan.before, []), (plan.after, solution):
        if ask:
            for move in moves:
                game.play(move)
            question = ask(game)
            if not question.choices[0].move:
                yield question.rule.id, question
