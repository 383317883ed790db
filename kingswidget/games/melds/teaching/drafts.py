"""Lessons in shorthand, and how they become lessons for one set of house rules."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import get_args

from kingswidget.engine.game import Game
from kingswidget.engine.rules import rule_facts, rules_by_id
from kingswidget.engine.written import Written
from kingswidget.games.melds.phrases import canasta_name, number
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.games.melds.teaching.shorthand import with_suits
from kingswidget.games.melds.teaching.tables import Setup, TooFewCardsError, lay_out
from kingswidget.teaching.goals import Test
from kingswidget.teaching.lesson import Guidance, Plan
from kingswidget.teaching.question import Question

Ask = Callable[[Game], Question]


@dataclass(frozen=True)
class Draft:
    """A `Plan` with its cards in shorthand.

    It is left out if `when` is false, if the first rule that it teaches is off, or if the decks lack its cards.
    Its sentences may hold the game's own {noun}, {clean}, {dirty} and {size}. With no `success`, it quotes that rule.
    """

    id: str
    title: str
    table: Setup | Written
    _: KW_ONLY
    teaches: str
    goal: str
    test: Test
    solution: str
    wrong: str
    success: str = ""
    guidance: Guidance = "alone"
    before: Ask | None = None
    after: Ask | None = None
    when: object = True
    seed: int = 0
    facts: Hashable = ()


def stage(rules: MeldRules, drafts: Iterable[Draft]) -> list[Plan]:
    """The lessons that these house rules allow, with the most guided first."""
    return sorted(_plans(rules, drafts), key=lambda plan: get_args(Guidance).index(plan.guidance))


def _plans(rules: MeldRules, drafts: Iterable[Draft]) -> Iterator[Plan]:
    settings, in_force, facts = settings_of(rules), rules_by_id(rules), rule_facts(rules)
    said = {kind: canasta_name(settings, kind) for kind in settings.canasta_points}
    said |= {"noun": settings.noun, "size": number(settings.canasta_size)}
    for draft in drafts:
        taught = draft.teaches.split()
        if not draft.when or taught[0] not in in_force:
            continue
        try:
            written = lay_out(rules, draft.table) if isinstance(draft.table, Setup) else draft.table
        except TooFewCardsError:
            continue
        game = Game.from_position(rules, written, draft.seed)
        yield Plan(
            draft.id,
            draft.title.format_map(said),
            written,
            teaches=" ".join(filter(in_force.__contains__, taught)),
            goal=draft.goal.format_map(said),
            test=draft.test,
            solution=";".join(with_suits(game, draft.solution)),
            wrong=";".join(with_suits(game, draft.wrong)),
            success=draft.success.format_map(said) or in_force[taught[0]].text,
            guidance=draft.guidance,
            before=draft.before,
            after=draft.after,
            seed=draft.seed,
            facts=draft.facts if draft.success else (draft.facts, facts[taught[0]]),
        )
