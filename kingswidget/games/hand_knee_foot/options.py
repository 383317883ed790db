"""The house rules of Hand, Knee, and Foot."""

from dataclasses import dataclass
from typing import Literal

from kingswidget.engine.errors import LARGEST_NUMBER, InputError, one_of, whole_number
from kingswidget.engine.words import count
from kingswidget.games.melds.ranks import FIVE, PACK, RED_THREES, SEVEN, THREE, WILD, WILDS
from kingswidget.games.melds.settings import MeldRules, Settings, card_values

DECKS_PER_PAIR = 3
MOST_DECKS = 24
_BURIED_RANKS = frozenset({THREE, FIVE, SEVEN, *(card.rank for card in WILDS)})
_PURE_RANKS = {SEVEN: "sevens", FIVE: "fives"}
_KINDS = ("sevens", "fives", "wild", "clean", "dirty")
_LIMITS = {
    "rounds": (1, 100),
    "hand_size": (1, 100),
    "knee_size": (1, 100),
    "foot_size": (1, 100),
    "cards_drawn": (1, 5),
    "book_size": (5, 10),
    "red_three_set_size": (2, 100),
    **{f"{kind}_books_needed": (0, 10) for kind in _KINDS},
    **{f"{kind}_book_points": (0, LARGEST_NUMBER) for kind in _KINDS},
    **{f"{card}_points": (5, 1000) for card in ("joker", "two", "ace", "high_card", "low_card")},
    **dict.fromkeys(
        ("going_out_bonus", "red_three_points", "red_three_set_points", "red_three_penalty", "black_three_penalty"),
        (0, LARGEST_NUMBER),
    ),
}
_CHOICES = {
    "opening_by": ("score", "round"),
    "knee_pickup": ("first_book", "empty_hand"),
    "ask_partner": (True, False),
}


@dataclass(frozen=True, kw_only=True)
class HandKneeFoot(MeldRules):
    """Hand, Knee, and Foot, for 4, 6 or 8 players in pairs. Clubs differ, so each field is a house rule.

    `decks=None` means the usual three for each pair.
    """

    players: int = 4
    rounds: int = 4
    decks: int | None = None
    hand_size: int = 15
    knee_size: int = 13
    foot_size: int = 11
    cards_drawn: int = 2
    book_size: int = 7
    opening_by: Literal["score", "round"] = "score"
    opening_minimums: tuple[int, ...] = (50, 90, 120, 150)
    opening_thresholds: tuple[int, ...] = (15_000, 30_000, 50_000)
    knee_pickup: Literal["first_book", "empty_hand"] = "first_book"
    ask_partner: bool = True

    sevens_books_needed: int = 1
    fives_books_needed: int = 1
    wild_books_needed: int = 1
    clean_books_needed: int = 1
    dirty_books_needed: int = 1

    sevens_book_points: int = 5000
    fives_book_points: int = 3000
    wild_book_points: int = 2500
    clean_book_points: int = 500
    dirty_book_points: int = 300
    going_out_bonus: int = 200
    red_three_points: int = 100
    red_three_set_size: int = 7
    red_three_set_points: int = 1000
    red_three_penalty: int = 500
    black_three_penalty: int = 100
    joker_points: int = 50
    two_points: int = 20
    ace_points: int = 20
    high_card_points: int = 10
    low_card_points: int = 5

    def __post_init__(self, _preset: str) -> None:
        super().__post_init__(_preset)
        one_of("players", self.players, (4, 6, 8))
        if self.decks is not None:
            whole_number("decks", self.decks, 1, MOST_DECKS)
        for name, (low, high) in _LIMITS.items():
            whole_number(name, getattr(self, name), low, high)
        self._settle_choices(_CHOICES)
        self._settle_opening(by_score=self.opening_by == "score")
        self._check_deal()
        self._check_books()

    def _check_deal(self) -> None:
        each = self.hand_size + self.knee_size + self.foot_size
        # Every red three might need replacing, one card starts the pile, and each player gets a turn.
        wanted = self.players * (each + self.cards_drawn) + 1
        fewest = -(-wanted // (len(PACK) - len(RED_THREES)))
        if self.__settings__.decks < fewest:
            cure = f"Make decks {fewest} or more, or deal" if fewest <= MOST_DECKS else "Deal"
            raise InputError(
                f"{count(self.__settings__.decks, 'deck')} cannot give {self.players} players {each} cards each "
                f"and leave a stock. {cure} fewer cards."
            )

    def _check_books(self) -> None:
        settings = self.__settings__
        for rank, kind in (*_PURE_RANKS.items(), (WILD, "wild")):
            held = settings.decks * sum(card in WILDS if rank == WILD else card.rank == rank for card in PACK)
            if settings.goals[kind] * self.book_size > held:
                raise InputError(
                    f"With {count(settings.decks, 'deck')}, no side could ever make its {kind} books and go out. "
                    f"Make {kind}_books_needed {held // self.book_size} or less, or use more decks."
                )

    def _work_out_settings(self) -> Settings:
        return Settings(
            noun="book",
            kind_names={kind: kind for kind in _KINDS},
            decks=self.decks or DECKS_PER_PAIR * self.sides,
            hand_size=self.hand_size,
            knee_size=self.knee_size,
            foot_size=self.foot_size,
            knee_pickup=self.knee_pickup,
            cards_drawn=self.cards_drawn,
            buried_ranks=_BURIED_RANKS,
            canasta_size=self.book_size,
            canastas_close=True,
            naturals_outnumber=True,
            wild_melds=True,
            pure_ranks=_PURE_RANKS,
            black_threes="never",
            minimums=self.opening_minimums,
            thresholds=self.opening_thresholds,
            minimum_by_round=self.opening_by == "round",
            pair_needed="always",
            least_stock=self.cards_drawn,
            goals={kind: getattr(self, f"{kind}_books_needed") for kind in _KINDS},
            ask_partner=self.ask_partner,
            values=card_values(
                self.joker_points, self.two_points, self.ace_points, self.high_card_points, self.low_card_points
            ),
            canasta_points={kind: getattr(self, f"{kind}_book_points") for kind in _KINDS},
            going_out_bonus=self.going_out_bonus,
            red_three_points=self.red_three_points,
            red_three_set=(self.red_three_set_size, self.red_three_set_points),
            three_penalties=(self.red_three_penalty, self.black_three_penalty),
            rounds=self.rounds,
        )
