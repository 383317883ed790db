"""The house rules of Hand and Foot."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kingswidget.engine.house_rules import Shortcut, ShortcutAnswer, house_rule
from kingswidget.engine.values import YES_OR_NO, FieldName, HouseRuleError, NoNumber, Number, OneOf, Wording, any_of
from kingswidget.games.melds.books import options as shared
from kingswidget.games.melds.books.options import BOOKS, CARD_POINTS, CARDS, DEAL, OUT, PLAYING, THREES, BookRules
from kingswidget.games.melds.options import SEVENS_BONUS, WILD_MIXES, going_out_bonus_rule, wild_mix_rule
from kingswidget.games.melds.ranks import RED_THREES, SEVEN, WILDS
from kingswidget.games.melds.reserves import FOOT
from kingswidget.games.melds.settings import SEVENS, Settings, settings_of
from kingswidget.words import listed, msg

ASKED_FIRST = (
    Shortcut(
        "deal",
        msg("How many cards do you deal, for the hand and the foot?"),
        {str(size): ShortcutAnswer(listed([size, size]), {"hand_size": size, "foot_size": size}) for size in (13, 11)},
    ),
    "wild_melds",
    "books_close",
    "red_threes",
    "red_three_penalty",
    "take_limit",
    "target",
    "players",
    "team_size",
)
_NEEDS_WILD_MELDS = ("wild_melds", False)

NO_SEVENS_BONUS = Wording(
    msg("A book of sevens can be needed only if it has a bonus. Give {points}, or make {name} 0."),
    msg("A book of sevens can be needed only if it has a bonus. Give it one, or need none."),
)
ONE_WILD_MELD = Wording(
    msg("While books stay open, a side has just one meld of wild cards. Make {name} 1 or less, or close the books."),
    msg("While books stay open, a side has just one meld of wild cards. Ask for one wild book, or close the books."),
)
ONE_MELD_OF_SEVENS = Wording(
    msg("While books stay open, a side has just one meld of sevens. Make {name} 1 or less, or close the books."),
    msg("While books stay open, a side has just one meld of sevens. Ask for one book of sevens, or close the books."),
)


def _usual_team(rules: "HandAndFoot") -> int:
    return {4: 2, 6: 3}.get(rules.players, 1)


def _needed(in_teams: int, alone: int) -> Number:
    """A player with no partner gets half the cards that a pair does, and would seldom make five books."""
    return Number(0, 10, usual=lambda rules: alone if rules.sides == rules.players else in_teams, formerly=in_teams)


@dataclass(frozen=True, kw_only=True)
class HandAndFoot(BookRules):
    """Hand and Foot, for 2 to 8 players. Families differ, so each field is a house rule.

    With `team_size=None`, four are two pairs, six are two teams of three, and any other number play alone.
    `decks=None` is one more than there are players, and `take_limit=None` is the whole pile.
    With None for the books needed, a team needs two clean, two dirty and a wild one, and a lone player one clean and
    one dirty.
    A `target` ends the match in place of `rounds`.
    """

    players: int = house_rule(4, any_of(2, 8), DEAL, msg("How many people are playing?"), place=-4)
    team_size: int | None = shared.teams_rule(_usual_team)
    target: int | None = house_rule(
        None,
        Number(1, step=500, without=NoNumber("none", msg("No score: we count rounds"), 10_000)),
        DEAL,
        msg("What score do you play to?"),
        place=-2,
    )
    rounds: int = shared.rounds_rule(4, only_if=("target", None))
    decks: int | None = shared.decks_rule(lambda rules: rules.players + 1)
    hand_size: int = shared.hand_rule(13)
    foot_size: int = shared.foot_rule(13)
    cut_bonus: int = house_rule(
        0,
        Number(0, step=50),
        DEAL,
        msg("With real cards, what do you earn for cutting just the right number?"),
        place=2,
    )

    books_close: bool = house_rule(
        True,
        OneOf({True: msg("No, it is closed"), False: msg("Yes, it can grow")}),
        PLAYING,
        msg("May you add cards to a finished book?"),
        common=(False,),
    )
    wild_melds: bool = house_rule(
        True, YES_OR_NO, PLAYING, msg("Do you make wild books, of twos and jokers alone?"), common=(False,)
    )
    wild_mix: Literal["twice", "outnumber", "half"] = wild_mix_rule(
        "twice",
        OneOf({mix: WILD_MIXES[mix] for mix in ("twice", "outnumber", "half")}),
        PLAYING,
        common=("outnumber", "half"),
    )
    take_limit: int | None = house_rule(
        7,
        Number(1, without=NoNumber("all", msg("The whole pile"), 7)),
        PLAYING,
        msg("How many cards do you get when you pick up the pile?"),
    )
    wild_take: bool = house_rule(
        True,
        YES_OR_NO,
        PLAYING,
        msg("May a pair of twos or jokers pick up the pile, when one like them is on top?"),
        common=(False,),
        unless=_NEEDS_WILD_MELDS,
    )
    take_pair: bool = shared.take_pair_rule(common=(False,))
    opening_by: Literal["score", "round"] = shared.opening_by_rule("round")
    opening_thresholds: tuple[int, ...] = shared.totals_rule((2500, 5000, 7500))

    clean_books_needed: int | None = shared.clean_needed_rule(None, values=_needed(2, alone=1))
    dirty_books_needed: int | None = shared.dirty_needed_rule(None, values=_needed(2, alone=1))
    wild_books_needed: int | None = shared.wild_needed_rule(None, values=_needed(1, alone=0), unless=_NEEDS_WILD_MELDS)
    sevens_books_needed: int = shared.sevens_needed_rule(0, unless=("sevens_book_points", None))
    partner_in_foot: bool = house_rule(
        True, YES_OR_NO, OUT, msg("Must your partner be in the foot before you go out?"), common=(False,)
    )
    last_discard: bool = house_rule(False, YES_OR_NO, OUT, msg("Must you discard your last card to go out?"))
    going_out_bonus: int = going_out_bonus_rule(100, heading=OUT, place=1)
    wild_book_points: int = shared.wild_points_rule(1500, place=2, unless=_NEEDS_WILD_MELDS)
    sevens_book_points: int | None = house_rule(
        None,
        SEVENS_BONUS,
        BOOKS,
        msg("If sevens take no wild cards and have a bonus, what does their book earn?"),
        place=3,
    )

    red_threes: Literal["bonus", "penalty"] = house_rule(
        "bonus",
        OneOf({"bonus": msg("Lay it down for points"), "penalty": msg("Get rid of it: it costs points")}),
        THREES,
        msg("What do you do with a red three?"),
        place=-1,
    )
    red_three_points: int = shared.red_points_rule(unless=("red_threes", "penalty"))
    red_three_penalty: int = shared.red_penalty_rule(100, values=Number(0, step=100))
    black_three_penalty: int = shared.black_penalty_rule(5, Number(0, step=5))
    high_cards_from: int = house_rule(
        8, any_of(8, 10), CARDS, msg("The high cards run up to the king. Which is the lowest?"), place=1
    )
    high_card_points: int = house_rule(10, CARD_POINTS, CARDS, msg("What is a high card worth?"), place=2)
    low_card_points: int = house_rule(5, CARD_POINTS, CARDS, msg("What is a lower card worth, from the 4 up?"), place=2)

    @property
    def _team_size(self) -> int:
        return self.team_size or _usual_team(self)

    def _book_clashes(self) -> Iterator[HouseRuleError]:
        second_melds = [
            HouseRuleError(wording, ["books_close"], name=FieldName(f"{kind}_books_needed"))
            for kind, wording in (("wild", ONE_WILD_MELD), (SEVENS, ONE_MELD_OF_SEVENS))
            if not self.books_close and settings_of(self).goals.get(kind, 0) > 1
        ]
        if self.sevens_books_needed and self.sevens_book_points is None:
            name, points = FieldName("sevens_books_needed"), FieldName("sevens_book_points")
            yield HouseRuleError(NO_SEVENS_BONUS, name=name, points=points)
        yield from second_melds or super()._book_clashes()

    def _work_out_settings(self) -> Settings:
        pure_ranks = {} if self.sevens_book_points is None else {SEVEN: SEVENS}
        return self._settings_with(
            ("clean", "dirty", *["wild"] * self.wild_melds, *pure_ranks.values()),
            self.high_cards_from,
            reserves={FOOT: self.foot_size},
            put_back=WILDS | RED_THREES,
            laid_threes=RED_THREES if self.red_threes == "bonus" else frozenset(),
            canastas_close=self.books_close,
            clean_stays_clean=not self.books_close,
            wild_mix=self.wild_mix,
            pure_ranks=pure_ranks,
            wild_take=self.wild_take and self.wild_melds,
            take_limit=self.take_limit,
            partners_in_foot=self.partner_in_foot and self._team_size > 1,
            last_discard=self.last_discard,
            cut_bonus=self.cut_bonus,
            three_penalties=(self.red_three_penalty, self.black_three_penalty),
            target=self.target,
            rounds=None if self.target else self.rounds,
        )
