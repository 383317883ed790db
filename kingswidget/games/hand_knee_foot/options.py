"""The house rules of Hand, Knee, and Foot."""

from dataclasses import dataclass
from typing import Literal

from kingswidget.engine.house_rules import house_rule
from kingswidget.engine.values import YES_OR_NO, Number, OneOf
from kingswidget.games.melds.books import options as shared
from kingswidget.games.melds.books.options import CARD_POINTS, CARDS, DEAL, OUT, PLAYING, THREES, BookRules
from kingswidget.games.melds.options import going_out_bonus_rule
from kingswidget.games.melds.ranks import FIVE, PACK, SEVEN, THREE, WILDS
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import Settings
from kingswidget.words import msg

DECKS_PER_PAIR = 3
ASKED_FIRST = ("players", "team_size", "knee_pickup", "knees_together", "wilds_in_later_books", "opening_by")
_PUT_BACK = WILDS | {card for card in PACK if card.rank in (THREE, FIVE, SEVEN)}
_PURE_RANKS = {SEVEN: "sevens", FIVE: "fives"}
_KINDS = ("sevens", "fives", "wild", "clean", "dirty")


def _usual_team(rules: "HandKneeFoot") -> int:
    return 2 if rules.players in (4, 6, 8) else 1


def _usual_decks(rules: "HandKneeFoot") -> int:
    return {1: 2 * rules.players + 1, 2: DECKS_PER_PAIR * rules.sides}.get(
        rules.players // rules.sides, rules.players + 1
    )


@dataclass(frozen=True, kw_only=True)
class HandKneeFoot(BookRules):
    """Hand, Knee, and Foot, for 4, 6 or 8 players in pairs, or 2, 3 or 5 alone. Each field is a house rule.

    None means the usual number. That is three decks for each pair. Those who play alone use two each and one more,
    and bigger teams use one more than there are players.
    """

    players: int = house_rule(
        4, OneOf({each: str(each) for each in (2, 3, 4, 5, 6, 8)}), DEAL, msg("How many people are playing?"), place=-4
    )
    team_size: int | None = shared.teams_rule(_usual_team)
    rounds: int = shared.rounds_rule(4)
    decks: int | None = shared.decks_rule(_usual_decks)
    hand_size: int = shared.hand_rule(15)
    knee_size: int = shared.heap_rule(13, question=msg("How many cards are in a knee?"))
    foot_size: int = shared.foot_rule(11)
    opening_by: Literal["score", "round"] = shared.opening_by_rule("score", common=("round",))
    opening_thresholds: tuple[int, ...] = shared.totals_rule((15_000, 30_000, 50_000))
    knee_pickup: Literal["first_book", "empty_hand"] = house_rule(
        "first_book",
        OneOf({"first_book": msg("With your side's first book"), "empty_hand": msg("When your hand is played out")}),
        PLAYING,
        msg("When do you pick up your knee?"),
    )
    knees_together: bool = house_rule(
        False,
        YES_OR_NO,
        PLAYING,
        msg("Does your partner pick up the knee when you do?"),
        unless=("knee_pickup", "empty_hand"),
    )
    wilds_in_later_books: bool = house_rule(
        False, YES_OR_NO, PLAYING, msg("Once you have your book of sevens or fives, may the next one take wild cards?")
    )
    take_pair: bool = shared.take_pair_rule()

    sevens_books_needed: int = shared.sevens_needed_rule(1)
    fives_books_needed: int = shared.needed_rule(1, question=msg("How many books of fives do you need to go out?"))
    wild_books_needed: int = shared.wild_needed_rule(1)
    clean_books_needed: int = shared.clean_needed_rule(1)
    dirty_books_needed: int = shared.dirty_needed_rule(1)

    sevens_book_points: int = shared.book_points_rule(5000, question=msg("What does a book of sevens earn?"))
    fives_book_points: int = shared.book_points_rule(3000, question=msg("What does a book of fives earn?"))
    wild_book_points: int = shared.wild_points_rule(2500)
    going_out_bonus: int = going_out_bonus_rule(200, heading=OUT, place=1)
    red_three_points: int = shared.red_points_rule()
    red_three_set_size: int = house_rule(7, Number(2, 100), THREES, msg("How many red threes make a set?"))
    red_three_set_points: int = house_rule(
        1000, Number(0, step=100), THREES, msg("What does a set of red threes earn?")
    )
    red_three_penalty: int = shared.red_penalty_rule(500)
    black_three_penalty: int = shared.black_penalty_rule(100, shared.THREE_POINTS)
    high_card_points: int = house_rule(10, CARD_POINTS, CARDS, msg("What is a card from 8 to king worth?"))
    low_card_points: int = house_rule(5, CARD_POINTS, CARDS, msg("What is a card from 4 to 7 worth?"))

    @property
    def _team_size(self) -> int:
        return self.team_size or _usual_team(self)

    def _work_out_settings(self) -> Settings:
        needed = {rank: max(getattr(self, f"{kind}_books_needed"), 1) for rank, kind in _PURE_RANKS.items()}
        return self._settings_with(
            _KINDS,
            reserves={KNEE: self.knee_size, FOOT: self.foot_size},
            knee_pickup=self.knee_pickup,
            knees_together=self.knees_together and self.knee_pickup == "first_book" and self._team_size > 1,
            put_back=_PUT_BACK,
            canastas_close=True,
            wild_mix="outnumber",
            pure_ranks=_PURE_RANKS,
            pure_until=needed if self.wilds_in_later_books else {},
            red_three_set=(self.red_three_set_size, self.red_three_set_points),
            three_penalties=(self.red_three_penalty, self.black_three_penalty),
            rounds=self.rounds,
        )
