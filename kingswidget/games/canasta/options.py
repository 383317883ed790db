"""The house rules of Canasta."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, Self

from kingswidget.engine.house_rules import headings, house_rule, preset_values
from kingswidget.engine.rules import number_in_force
from kingswidget.engine.values import YES_OR_NO, FieldName, HouseRuleError, Number, OneOf, Wording
from kingswidget.games.melds.nouns import CANASTA, CANASTA_KINDS
from kingswidget.games.melds.options import (
    SEVENS_BONUS,
    WILD_MIXES,
    ask_partner_rule,
    decks_rule,
    frozen_pile_rule,
    going_out_bonus_rule,
    minimums_rule,
    take_pair_rule,
    thresholds_rule,
    wild_mix_rule,
)
from kingswidget.games.melds.phrases import number
from kingswidget.games.melds.ranks import PACK, RED_THREES, SEVEN, WILDS
from kingswidget.games.melds.settings import ANY, SEVENS, MeldRules, Settings, card_values, settings_of
from kingswidget.words import msg

CLASSIC = "classic-canasta"
DEAL, MELDS, PILE, THREES, OUT, END = headings(
    msg("The deal"), msg("Melds"), msg("The pile"), msg("Threes"), msg("Going out"), msg("The end")
)
ASKED_FIRST = ("players", "frozen_pile", "wild_limit", "black_threes", "canastas_needed", "after_going_out", "target")
# By the number of players.
_TEAM_SIZES, _HAND_SIZES = {2: 1, 3: 1, 4: 2, 6: 3}, {2: 15, 3: 13, 4: 11, 6: 11}
MOST_DECKS = 8
_BONUS_CARDS = sum(card in WILDS | RED_THREES for card in PACK)

TOO_MANY_PLAYERS = Wording(
    msg("Canasta serves 2, 3, 4 or 6 players. Split into tables, or play HandAndFoot, which serves 2 to 8."),
    msg("Canasta serves 2, 3, 4 or 6 players. Split into more tables."),
)
HANDS_TOO_BIG = Wording(
    msg(
        "{decks} decks cannot give {players} players {cards} cards each and leave a stock. Make {name} {most} or less."
    ),
    msg("{decks} decks cannot give {players} players {cards} cards each and leave a stock. Deal {most} or fewer."),
)


@dataclass(frozen=True, kw_only=True)
class Canasta(MeldRules):
    """Canasta. The defaults are Family Canasta, `classic()` is Classic Canasta, and each field is a house rule.

    Six play as two teams of three, with three decks. None means the usual number for so many players.
    """

    # Guests bring the classic rules to a family table, so those are the `common` ones. Few do the reverse.
    players: int = house_rule(
        4, OneOf({each: str(each) for each in _TEAM_SIZES}), DEAL, msg("How many people are playing?")
    )
    target: int = house_rule(5000, Number(1, step=500), END, msg("How many points end the match?"), place=1)
    decks: int | None = decks_rule(Number(2, MOST_DECKS, usual=lambda rules: max(_TEAM_SIZES[rules.players], 2)), DEAL)
    hand_size: int | None = house_rule(
        None,
        Number(1, len(PACK), usual=lambda rules: _HAND_SIZES[rules.players]),
        DEAL,
        msg("How many cards does each player get?"),
    )
    cards_drawn: int | None = house_rule(
        None,
        Number(1, 5, offered=(1, 2, 3), usual=lambda rules: 1 if rules.sides < rules.players else 2),
        DEAL,
        msg("How many cards do you draw in a turn?"),
    )
    opening_minimums: tuple[int, ...] = minimums_rule((50,), heading=MELDS, presets={CLASSIC: (15, 50, 90, 120)})
    opening_thresholds: tuple[int, ...] = thresholds_rule((0, 1500, 3000), heading=MELDS)
    wild_limit: int | Literal["unlimited"] = house_rule(
        "unlimited",
        Number(0, 12, offered=(1, 2, 3, 4), words={"unlimited": msg("No limit")}),
        MELDS,
        msg("How many wild cards may a meld have?"),
        place=-1,
        presets={CLASSIC: 3},
        common=(3, "unlimited"),
    )
    wild_mix: Literal["any", "half"] = wild_mix_rule(
        "any", OneOf({mix: WILD_MIXES[mix] for mix in ("any", "half")}), MELDS, place=-1
    )
    sevens_book_points: int | None = house_rule(
        None,
        SEVENS_BONUS,
        MELDS,
        msg("If sevens take no wild cards and have a bonus, what does their canasta earn?"),
    )
    take_pair: bool = take_pair_rule(False, heading=PILE, place=-1)
    frozen_pile: bool = frozen_pile_rule(PILE, presets={CLASSIC: True})
    one_card_take: bool = house_rule(
        True,
        YES_OR_NO,
        PILE,
        msg("May a player with one card take a pile of one card?"),
        presets={CLASSIC: False},
        unless=("take_pair", True),
    )
    black_threes: Literal["ordinary", "block"] = house_rule(
        "ordinary",
        OneOf(
            {
                "ordinary": msg("They are like any other card"),
                "block": msg("They block the pile, and meld only as you go out"),
            }
        ),
        THREES,
        msg("What do black threes do?"),
        presets={CLASSIC: "block"},
        common=("block",),
    )
    red_threes: Literal["flat", "classic"] = house_rule(
        "flat",
        OneOf(
            {
                "flat": msg("Always the same"),
                "classic": msg("Double for all four, and against you if you have not opened"),
            }
        ),
        THREES,
        msg("How do red threes score?"),
        presets={CLASSIC: "classic"},
    )
    canastas_needed: int | None = house_rule(
        0,
        Number(0, 5, offered=(0, 1, 2, 3), usual=lambda rules: 2 if rules.players == 2 else 1),
        OUT,
        msg("How many canastas do you need to go out?"),
        presets={CLASSIC: None},
        common=(None,),
    )
    after_going_out: Literal["play_on", "round_ends"] = house_rule(
        "play_on",
        OneOf({"play_on": msg("The others play on"), "round_ends": msg("The round ends")}),
        END,
        msg("What happens when a player goes out?"),
        presets={CLASSIC: "round_ends"},
    )
    going_out_bonus: int = going_out_bonus_rule(0, heading=OUT, place=1, presets={CLASSIC: 100})
    concealed_bonus: int = house_rule(
        0,
        Number(0, step=50),
        OUT,
        msg("How much more for laying down your whole hand in one turn?"),
        place=1,
        presets={CLASSIC: 100},
    )
    ask_partner: bool = ask_partner_rule(False, heading=OUT, presets={CLASSIC: True})
    empty_stock: Literal["round_ends", "play_on"] = house_rule(
        "round_ends",
        OneOf({"round_ends": msg("The round ends"), "play_on": msg("Play goes on with the pile")}),
        END,
        msg("What happens when the stock runs out?"),
        presets={CLASSIC: "play_on"},
    )

    @classmethod
    def classic(cls, **house_rules: Any) -> Self:
        """Classic Canasta, with any house rules."""
        return cls(**preset_values(Canasta, CLASSIC) | house_rules)

    def __post_init__(self, _preset: str) -> None:
        if type(self.players) is int and self.players > 4 and self.players not in _TEAM_SIZES:
            raise HouseRuleError(TOO_MANY_PLAYERS, ["players"])
        super().__post_init__(_preset)

    @property
    def _team_size(self) -> int:
        return _TEAM_SIZES[self.players]

    def _clashes(self) -> Iterator[HouseRuleError]:
        yield from self._opening_clashes()
        settings = settings_of(self)
        # Every bonus card might be turned up or replaced before the first draw.
        most = (settings.decks * (len(PACK) - _BONUS_CARDS) - 1 - settings.cards_drawn) // self.players
        if settings.hand_size > most:
            yield HouseRuleError(
                HANDS_TOO_BIG,
                ["cards_drawn", "decks", "players"],
                name=FieldName("hand_size"),
                decks=number(settings.decks),
                players=self.players,
                cards=self.hand_size,
                most=most,
            )

    def _work_out_settings(self) -> Settings:
        partners, classic_threes = self.sides < self.players, self.red_threes == "classic"
        sevens = {} if self.sevens_book_points is None else {SEVENS: self.sevens_book_points}
        return Settings(
            noun=CANASTA,
            # Wild cards alone are no meld, but they lie as one while a teacher is laying it out.
            kind_names={kind: CANASTA_KINDS[kind] for kind in ("clean", "dirty", "wild", SEVENS)},
            team_size=self._team_size,
            decks=number_in_force(self, "decks"),
            hand_size=number_in_force(self, "hand_size"),
            cards_drawn=number_in_force(self, "cards_drawn"),
            short_draw_stands=True,
            canasta_size=7,
            wild_mix=self.wild_mix,
            wild_limit=None if self.wild_limit == "unlimited" else self.wild_limit,
            pure_ranks={SEVEN: SEVENS} if sevens else {},
            black_threes=self.black_threes,
            minimums=self.opening_minimums,
            thresholds=self.opening_thresholds,
            pair_needed=self._pair_needed,
            freezing=WILDS | RED_THREES,
            # One card is no pair, so that refusal serves where a pair is always needed.
            one_card_take=self.one_card_take or self.take_pair,
            least_stock=1 if self.empty_stock == "round_ends" else 0,
            goals={ANY: number_in_force(self, "canastas_needed")},
            ask_partner=self.ask_partner and partners,
            play_on=self.after_going_out == "play_on",
            values=card_values(),
            canasta_points={"clean": 500, "dirty": 300} | sevens,
            going_out_bonus=self.going_out_bonus,
            concealed_bonus=self.concealed_bonus,
            red_three_points=100,
            red_three_set=(4, 800) if classic_threes else (0, 0),
            red_threes_need_opening=classic_threes,
            target=self.target,
        )
