"""The `GameSpec` of a `CardGame`. Only the class and its name differ from one to another."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from kingswidget.engine.cards import Heap, Shuffle
from kingswidget.engine.definition import AnyDefinition, Definition
from kingswidget.engine.moves import Events, Move, spelt_out
from kingswidget.engine.rules import Clause, Explanation, explain
from kingswidget.engine.scores import Line, Round, add_up
from kingswidget.engine.spec import AnySpec, GameSpec, name_of_class
from kingswidget.engine.words import ALLOWED_MOVE
from kingswidget.games.own import calls, mistakes, moves, samples, story, written
from kingswidget.games.own.position import OwnPosition, OwnView, fingerprint, mask
from kingswidget.teaching.goals import COMMON, Vocabulary
from kingswidget.teaching.syllabus import Syllabus
from kingswidget.words import capital, msg

HOW_TO_PLAY = msg("Try a move. If it is not allowed, the table says why.")
POINTS = msg("points", "a line of a score")


def _said_in(rules: Any, method: str = "") -> str:
    """The docstrings of the class or of one method, starting with that of the class which it extends."""
    own = [
        kind for kind in reversed(type(rules).__mro__) if not kind.__module__.startswith(("kingswidget.", "builtins"))
    ]
    parts = [vars(kind)[method] for kind in own if method in vars(kind)] if method else own
    return " ".join(word for part in parts for word in (part.__doc__ or "").split())


def _rulebook(rules: Any) -> list[Clause]:
    house = {name: value for name, value in asdict(rules).items() if name != "notes"}
    return [
        Clause(story.RULE, msg("How to play"), _said_in(rules) or HOW_TO_PLAY),
        Clause("deal", msg("The deal"), _said_in(rules, "deal") or msg("The cards are shuffled and dealt.")),
        Clause("house-rules", msg("House rules"), story.stated(house), tuple(house.items())),
        Clause("score", msg("The score"), _said_in(rules, "score") or msg("Points are counted at the end.")),
        Clause("match", msg("Winning"), msg("The highest score wins.")),
        Clause("next-round", msg("One round"), msg("A game has only one deal.")),
    ]


def _deal(rules: Any, deck: Heap, *_: object) -> tuple[OwnPosition, Events]:
    __tracebackhide__ = True
    outcome = calls.deal(rules, deck)
    return outcome.position, story.deal_events(outcome)


def _apply(before: OwnPosition, move: Move, shuffle: Shuffle) -> tuple[OwnPosition, Events]:
    __tracebackhide__ = True
    outcome = calls.play(before, move, shuffle)
    return outcome.position, story.move_events(before, move, outcome)


def _score(position: OwnPosition) -> Round:
    return add_up(1, len(position.scores), [Line(seat, POINTS, it) for seat, it in enumerate(position.scores)])


def _advise(position: OwnPosition, move: Move) -> Explanation:
    return explain(position.rules, story.RULE, ALLOWED_MOVE(move=spelt_out(move)))


_SYLLABUS: Syllabus[Any, OwnPosition, Move] = Syllabus(
    stages=lambda _: {},
    examples=lambda _: {},
    check=lambda *_: (),
    goals=lambda _: Vocabulary([aim for aim in COMMON if aim.wording != "deal"], otherwise=mistakes.OTHER_GOALS),
    describe=lambda _, move: capital(spelt_out(move)),
    advise=_advise,
)


@dataclass(frozen=True, kw_only=True)
class _OwnDefinition(Definition[Any, OwnPosition, Move]):
    kind: type

    def __reduce__(self) -> tuple[Callable[[Any], AnyDefinition], tuple[Any]]:
        # A name would not do, since a newer class may have taken it, and another process has no class of that name.
        return _definition_for, (self.kind,)


def _definition_for(kind: type) -> AnyDefinition:
    definition: AnyDefinition = spec_for(kind).definition
    return definition


@cache
def spec_for(kind: type) -> AnySpec:
    definition = _OwnDefinition(
        kind=kind,
        title=re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_+", " ", kind.__name__).strip(),
        rulebook=_rulebook,
        deck=calls.deck,
        deal=_deal,
        parse=moves.parse,
        as_listed=moves.as_listed,
        moves=moves.legal,
        check=moves.check,
        apply=_apply,
        score=_score,
        highest_wins=lambda _: True,
        mask=mask,
        why_no_sample=samples.why_no_sample,
        view=OwnView,
        read=written.read,
        write=written.write,
        fingerprint=fingerprint,
        piles=lambda position: dict(position.piles),
        offers=moves.offers,
        notice=story.notice,
        refusal=moves.refusal,
        narrate=story.narrate,
    )
    name = name_of_class(kind.__name__)
    return GameSpec(name=name, rules=kind, definition=definition, for_lessons=lambda: _SYLLABUS)
