"""Positions as people write them."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kingswidget.engine import nouns
from kingswidget.engine.cards import DECK, Heap, parse_heap
from kingswidget.engine.errors import InputError, keyed, one_of, shown, whole_number
from kingswidget.engine.position import FINISHED
from kingswidget.engine.written import KEYS, NO_CARDS, PositionError, read_basics, read_stock, write_basics
from kingswidget.games.kings.checks import check_card
from kingswidget.games.kings.moves import PILES, parse_pile
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.play import first_phase
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.scoring import ends_match, pot_after
from kingswidget.games.kings.words import misfit
from kingswidget.words import msg

MISBUILT = msg("Pile {pile} cannot be {cards}, from bottom to top. {reason}")
EMPTY_HAND = msg("Seat {seat} has no cards, so the round would be over. Give every hand a card.")
WRONG_PHASE = msg("With these scores and a target of {target}, the phase cannot be {phase}.")
NO_POT = msg("There is a pot only if scoring is 'chips'. Leave out the pot, or change that house rule.")
TWO_OUT = msg("Only one player can go out and win the pot. Give the other hands a card.")
NOT_PILES = msg("piles must give cards by pile, such as {example}, not {given}.")
PILE_TWICE = msg("Pile {pile} is given twice. Keep one.")

_KEYS = (*KEYS, "piles", "drew", "moved", "idle", "pot")


def read(rules: KingsInTheCorner, source: object, seed: int) -> KingsPosition:
    written = keyed(nouns.POSITION, source, _KEYS)
    hands, turn, phase, number, scores = read_basics(rules, written, ("draw", "play", *FINISHED))
    piles = _read_piles(written.get("piles", {}))
    stock = read_stock(written, DECK, chain(*hands, *piles), seed)
    for index, pile in enumerate(piles):
        for height, card in enumerate(pile):
            if fault := check_card(card, pile[:height], index):
                reason = misfit(fault, card, pile[:height])
                message = MISBUILT(pile=PILES[index], cards=" ".join(pile), reason=reason)
                raise PositionError(message, reason, f"piles/{PILES[index]}")

    if phase not in FINISHED and not all(hands):
        seat = hands.index(())
        raise PositionError(EMPTY_HAND(seat=seat), NO_CARDS, f"hands/{seat}")
    if phase in FINISHED and (phase == "over") != ends_match(rules, scores):
        raise InputError(WRONG_PHASE(target=rules.target, phase=repr(phase)))
    drew = one_of("drew", written.get("drew", phase == "play" and rules.draw == "start"), (True, False))
    moved = one_of("moved", written.get("moved", False), (True, False))
    idle = whole_number("idle", written.get("idle", 0), 0, rules.players - 1)
    pot = whole_number("pot", written.get("pot", pot_after(rules, passes=idle)), pot_after(rules, passes=0))
    if pot and not has_pot(rules):
        raise InputError(NO_POT)
    if phase in FINISHED and has_pot(rules) and hands.count(()) > 1:
        raise InputError(TWO_OUT)
    if phase == "draw":
        phase = first_phase(rules, stock)
    return KingsPosition(rules, hands, piles, stock, turn, phase, number, scores, drew, moved, idle, pot)


def _read_piles(written: object) -> tuple[Heap, ...]:
    if not isinstance(written, Mapping):
        raise InputError(NOT_PILES(example="{'N': '8S 7H'}", given=shown(written)))
    piles: dict[int, Heap] = {}
    for name, cards in written.items():
        index = parse_pile(name)
        if index in piles:
            raise InputError(PILE_TWICE(pile=PILES[index]))
        piles[index] = parse_heap(cards)
    return tuple(piles.get(index, ()) for index in range(len(PILES)))


def write(position: KingsPosition) -> dict[str, Any]:
    return write_basics(position) | {
        "piles": {name: " ".join(pile) for name, pile in zip(PILES, position.piles, strict=True)},
        "drew": position.drew,
        "moved": position.moved,
        "idle": position.idle,
        **({"pot": position.pot} if has_pot(position.rules) else {}),
    }
