"""Legality across a whole match: a game's own checks during a round, and `deal` between rounds."""

from functools import partial

from kingswidget.engine import words
from kingswidget.engine.deferred import deferred
from kingswidget.engine.definition import AnyDefinition, definition_of
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.rules import Explanation, Fault, explain, rules_by_id
from kingswidget.engine.spec import spec_of
from kingswidget.words import msg

MATCH_OVER = Fault("match", "match-over")
ROUND_OVER = Fault("next-round", "round-over")
ROUND_GOES_ON = Fault("next-round", "round-goes-on")


def legal_moves(definition: AnyDefinition, position: Position) -> tuple[Move, ...]:
    if position.phase not in FINISHED:
        return definition.moves(position)
    return (definition.parse("deal"),) if position.phase == "scored" else ()


def legal_moves_in(position: Position) -> tuple[Move, ...]:
    return legal_moves(spec_of(position.rules).definition, position)


def read(definition: AnyDefinition, move: object) -> Move:
    if isinstance(move, Advice):
        move = move.move
    if not isinstance(move, str):
        raise InputError(msg("A move is written as text, such as 'draw', not {given}.", given=shown(move)))
    parsed: Move = definition.parse(move)
    return parsed


def why_not(definition: AnyDefinition, position: Position, move: Move) -> Explanation | None:
    if position.phase == "over":
        between = MATCH_OVER
    elif move == "deal":
        if position.phase == "scored":
            return None
        between = ROUND_GOES_ON
    elif position.phase == "scored":
        between = ROUND_OVER
    else:
        fault = definition.check(position, move)
        return fault and deferred(Explanation, partial(_refusal, definition, position, move, fault))
    return explain(position.rules, between.rule, words.REFUSALS[between.case])


def _refusal(definition: AnyDefinition, position: Position, move: Move, fault: Fault) -> Explanation:
    return definition.refusal(definition.mask(position, position.turn), move, fault)


def why_not_for(seen: Position, seat: int, written: object) -> Explanation | None:
    """`why_not` for one seat, from its masked position. Out of turn, it cites the rule "turn", or else the first."""
    definition = definition_of(seen.rules)
    move = read(definition, written)
    if seat == seen.turn or seen.phase == "over":
        return why_not(definition, seen, move)
    book = rules_by_id(seen.rules)
    wanted = ROUND_OVER.rule if seen.phase == "scored" else "turn"
    return explain(seen.rules, wanted if wanted in book else next(iter(book)), words.NOT_YOUR_TURN)


def winners(definition: AnyDefinition, position: Position) -> tuple[int, ...]:
    if position.phase != "over":
        return ()
    best = definition.best(position.rules, position.scores)
    return tuple(side for side, total in enumerate(position.scores) if total == best)
