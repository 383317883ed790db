"""Positions for lessons, written in a line and laid out for any number of players."""

from collections.abc import Mapping
from typing import Any

from kingswidget.engine.cards import DECK, KING, parse_heap, shuffled
from kingswidget.engine.game import Game
from kingswidget.engine.written import Written
from kingswidget.games.kings.moves import PILES
from kingswidget.games.kings.options import KingsInTheCorner

OTHER_HANDS = 4


def table(rules: KingsInTheCorner, hand: str, piles: str, *, rival: str = "", top: str = "", **more: Any) -> Written:
    """Seat 0 to play. `piles` runs N / E / S / W / NE and so on, with "-" for an empty place.

    `rival` is seat 1's hand and `top` the next card of the stock. Spare cards make up the rest of both.
    """
    heaps = [pile.strip(" -") for pile in piles.split("/")]
    named = parse_heap(" ".join([hand, rival, top, *heaps]))
    # Kings are left for the stock, so that a spare hand costs the same under any king penalty.
    spare = sorted((card for card in shuffled(DECK, 0, 0) if card not in named), key=lambda card: card.rank != KING)
    hands = [hand, rival] if rival else [hand]
    while len(hands) < rules.players:
        hands.append(" ".join(spare.pop() for _ in range(OTHER_HANDS)))
    stock = " ".join([*spare, top])
    return {"hands": hands, "piles": dict(zip(PILES, heaps, strict=False)), "stock": stock, "phase": "play"} | more


def to_deal(rules: KingsInTheCorner, piles: str) -> Written:
    """Seat 0 has won the first round, and deals the second."""
    total = min(OTHER_HANDS, rules.target - 1)
    return table(rules, "", piles, phase="scored", scores=[0] + [total] * (rules.players - 1))


def turned(written: Mapping[str, Any], seats: int) -> Written:
    """The same table with every player moved this many seats to the left."""
    players = len(written["hands"])
    moved = {key: [written[key][(seat - seats) % players] for seat in range(players)] for key in ("hands", "scores")}
    return {**written, **moved, "turn": (written["turn"] + seats) % players}


def after(rules: KingsInTheCorner, written: Written, move: str) -> Game:
    game = Game.from_position(rules, written)
    game.play(move)
    return game
