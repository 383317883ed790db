"""The house rules of Canasta."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from kingswidget.engine.errors import InputError, shown, whole_number
from kingswidget.games.melds.ranks import PACK, RED_THREES, WILDS
from kingswidget.games.melds.settings import ANY, MeldRules, Settings, card_values

DECKS = 2
_HAND_SIZES = {2: 15, 3: 13, 4: 11}
_BONUS_CARDS = DECKS * sum(card in WILDS | RED_THREES for card in PACK)
_CHOICES = {
    "frozen_pile": (True, False),
    "one_card_take": (True, False),
    "black_threes": ("ordinary", "block"),
    "red_threes": ("flat", "classic"),
    "after_going_out": ("play_on", "round_ends"),
    "ask_partner": (True, False),
    "empty_stock": ("round_ends", "play_on"),
}
_CLASSIC: dict[str, Any] = {
    "_preset": "classic-canasta",
    "opening_minimums": (15, 50, 90, 120),
    "wild_limit": 3,
    "frozen_pile": True,
    "one_card_take": False,
    "black_threes": "block",
    "red_threes": "classic",
    "canastas_needed": None,
    "after_going_out": "round_ends",
    "going_out_bonus": 100,
    "concealed_bonus": 100,
    "ask_partner": True,
    "empty_stock": "play_on",
}


@dataclass(frozen=True, kw_only=True)
class Canasta(MeldRules):
    """Canasta. The defaults are Family Canasta, `classic()` is Classic Canasta, and each field is a house rule.

    None means the usual number for so many players.
    """

    players: int = 4
    target: int = 5000
    hand_size: int | None = None
    cards_drawn: int | None = None
    opening_minimums: tuple[int, ...] = (50,)
    opening_thresholds: tuple[int, ...] = (0, 1500, 3000)
    wild_limit: int | Literal["unlimited"] = "unlimited"
    frozen_pile: bool = False
    one_card_take: bool = True
    black_threes: Literal["ordinary", "block"] = "ordinary"
    red_threes: Literal["flat", "classic"] = "flat"
    canastas_needed: int | None = 0
    after_going_out: Literal["play_on", "round_ends"] = "play_on"
    going_out_bonus: int = 0
    concealed_bonus: int = 0
    ask_partner: bool = False
    empty_stock: Literal["round_ends", "play_on"] = "round_ends"

    @classmethod
    def classic(cls, **house_rules: Any) -> Self:
        """Classic Canasta, with any house rules."""
        return cls(**_CLASSIC | house_rules)

    def __post_init__(self, _preset: str) -> None:
        super().__post_init__(_preset)
        if type(self.players) is int and self.players > max(_HAND_SIZES):
            raise InputError("Canasta serves 2 to 4 players. Split into tables, or play HandKneeFoot with 6 or 8.")
        whole_number("players", self.players, min(_HAND_SIZES), max(_HAND_SIZES))
        whole_number("target", self.target, 1)
        whole_number("going_out_bonus", self.going_out_bonus, 0)
        whole_number("concealed_bonus", self.concealed_bonus, 0)
        for name, low, high in ("hand_size", 1, len(PACK)), ("cards_drawn", 1, 5), ("canastas_needed", 0, 5):
            if getattr(self, name) is not None:
                whole_number(name, getattr(self, name), low, high)
        if not isinstance(self.wild_limit, str):
            whole_number("wild_limit", self.wild_limit, 0, 12)
        elif self.wild_limit != "unlimited":
            raise InputError(f"wild_limit must be a whole number or 'unlimited', not {shown(self.wild_limit)}.")
        self._settle_choices(_CHOICES)
        self._settle_opening(by_score=True)

        # Every bonus card might be turned up or replaced before the first draw.
        most = (DECKS * len(PACK) - _BONUS_CARDS - 1 - self.__settings__.cards_drawn) // self.players
        if self.__settings__.hand_size > most:
            raise InputError(
                f"Two decks cannot give {self.players} players {self.hand_size} cards each and leave a stock. "
                f"Make hand_size {most} or less."
            )

    def _work_out_settings(self) -> Settings:
        partners, classic_threes = self.sides < self.players, self.red_threes == "classic"
        usual_canastas = 2 if self.players == 2 else 1
        return Settings(
            noun="canasta",
            kind_names={"clean": "natural", "dirty": "mixed"},
            decks=DECKS,
            hand_size=self.hand_size or _HAND_SIZES[self.players],
            cards_drawn=self.cards_drawn or (1 if partners else 2),
            canasta_size=7,
            wild_limit=None if self.wild_limit == "unlimited" else self.wild_limit,
            pure_ranks={},
            black_threes=self.black_threes,
            minimums=self.opening_minimums,
            thresholds=self.opening_thresholds,
            pair_needed="frozen" if self.frozen_pile else "never",
            one_card_take=self.one_card_take,
            least_stock=1 if self.empty_stock == "round_ends" else 0,
            goals={ANY: usual_canastas if self.canastas_needed is None else self.canastas_needed},
            ask_partner=self.ask_partner and partners,
            play_on=self.after_going_out == "play_on",
            values=card_values(),
            canasta_points={"clean": 500, "dirty": 300},
            going_out_bonus=self.going_out_bonus,
            concealed_bonus=self.concealed_bonus,
            red_three_points=100,
            red_three_set=(4, 800) if classic_threes else (0, 0),
            red_threes_need_opening=classic_threes,
            target=self.target,
        )
