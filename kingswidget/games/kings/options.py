"""The house rules of Kings in the Corner."""

from dataclasses import dataclass
from typing import Literal

from kingswidget.engine.cards import DECK
from kingswidget.engine.errors import InputError, one_of, whole_number
from kingswidget.engine.rules import RuleSet
from kingswidget.games.kings.moves import SIDES

MOST_PLAYERS = 6
_CHOICES = {
    "draw": ("start", "end", "when_stuck"),
    "must_play": ("nothing", "kings", "everything"),
    "dealt_king": ("stays", "corner"),
}


@dataclass(frozen=True, kw_only=True)
class KingsInTheCorner(RuleSet):
    """Kings in the Corner. The defaults are the family rules, and each field is a house rule."""

    players: int = 2
    target: int = 50
    hand_size: int = 7
    draw: Literal["start", "end", "when_stuck"] = "start"
    must_play: Literal["nothing", "kings", "everything"] = "nothing"
    dealt_king: Literal["stays", "corner"] = "stays"
    king_penalty: int = 10

    def __post_init__(self, _preset: str) -> None:
        super().__post_init__(_preset)
        if type(self.players) is int and self.players > MOST_PLAYERS:
            tables = "two tables" if self.players <= 2 * MOST_PLAYERS else f"tables of up to {MOST_PLAYERS}"
            raise InputError(f"One deck serves 2 to {MOST_PLAYERS} players. Split into {tables}, with a deck each.")
        whole_number("players", self.players, 2, MOST_PLAYERS)
        whole_number("target", self.target, 1)
        whole_number("king_penalty", self.king_penalty, 0)
        most = (len(DECK) - len(SIDES)) // self.players
        if whole_number("hand_size", self.hand_size, 1) > most:
            raise InputError(
                f"One deck cannot give {self.players} players {self.hand_size} cards each and start the side piles. "
                f"Make hand_size {most} or less."
            )
        for name, choices in _CHOICES.items():
            object.__setattr__(self, name, one_of(name, getattr(self, name), choices))
