"""Legality across a whole match: a game's own checks during a round, and `deal` between rounds."""

from kingswidget.engine import words
from kingswidget.engine.definition import AnyDefinition, definition_of
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.rules import Explanation, Fault, explain

MATCH_OVER = Fault("match", "match-over")
ROUND_OVER = Fault("next-round", "round-over")
ROUND_GOES_ON = Fault("next-round", "round-goes-on")


def legal_moves(definition: AnyDefinition, position: Position) -> tuple[Move, ...]:
    if position.phase not in FINISHED:
        return definition.moves(position)
    return (definition.parse("deal"),) if position.phase == "scored" else ()


def legal_moves_in(position: Position) -> tuple[Move, ...]:
    return legal_moves(definition_of(position.rules), position)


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
        return None if fault is None else definition.refusal(definition.mask(position, position.turn), move, fault)
    return explain(position.rules, between.rule, words.REFUSALS[between.case])


def winners(definition: AnyDefinition, position: Position) -> tuple[int, ...]:
    if position.phase != "over":
        return ()
    best = definition.best(position.rules, position.scores)
    return tuple(side for side, total in enumerate(position.scores) if total == best)
