"""Moves as numbers and views as arrays. Trained policies depend on both, so neither may change its order."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kingswidget.engine.cards import DECK
from kingswidget.engine.errors import InputError, whole_number
from kingswidget.engine.moves import Move
from kingswidget.engine.view import View, seen_in
from kingswidget.games.kings.moves import DEAL, DRAW, END, PILE_MOVES, PILES, PLAYS, SIDES
from kingswidget.games.kings.options import PLAYERS
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.rl.words import ONLY_KINGS

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]

MOVES: tuple[Move, ...] = (
    DRAW,
    END,
    *(move for card in DECK for move in PLAYS[card]),
    *(move for side in SIDES for move in PILE_MOVES[side] if move.target != side),
)
_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_COLUMNS = {card: column for column, card in enumerate(DECK)}
# A row of cards for the hand and for each pile. Then each seat's hand size, the stock's size, and the turn's state.
_ROWS = 1 + len(PILES)
_SIZE = _ROWS * len(DECK) + PLAYERS.high + 5


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (_SIZE,), np.float32), action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8)
    )


def observation_of(view: View) -> Observation:
    """It has the same shape for any house rules and players. Seats are counted from the view's own."""
    seen = seen_in(view)
    if not isinstance(seen, KingsPosition):
        raise InputError(ONLY_KINGS.format(given=type(view.rules).__name__))
    cards = np.zeros((_ROWS, len(DECK)))
    for row, heap in enumerate((view.hand, *seen.piles)):
        cards[row, [_COLUMNS[card] for card in heap]] = 1
    held = view.hand_sizes[view.seat :] + view.hand_sizes[: view.seat]
    sizes = np.array([*held, *[0] * (PLAYERS.high - len(held)), view.stock_size]) / len(DECK)
    turn = [view.turn == view.seat, seen.drew, seen.moved, seen.idle / len(held)]
    mask = np.zeros(len(MOVES), np.int8)
    mask[[_ACTIONS[move] for move in view.legal_moves if move != DEAL]] = 1
    return {"observation": np.concatenate([cards.ravel(), sizes, turn], dtype=np.float32), "action_mask": mask}


def move_of(action: object) -> Move:
    return MOVES[whole_number("An action", action, 0, len(MOVES) - 1)]


@dataclass(frozen=True)
class PolicyBot:
    """A bot that asks a policy for each move of a round, and deals the next round itself."""

    policy: Callable[[Observation], object]

    @property
    def __name__(self) -> str:
        """What `simulate` calls it."""
        return getattr(self.policy, "__name__", "policy")

    def __call__(self, view: View, _: Random) -> Move:
        return DEAL if view.phase == "scored" else move_of(self.policy(observation_of(view)))
