"""The house rules that the games with a foot share. Where their defaults differ, each game declares the field."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from kingswidget.engine.house_rules import headings, house_rule
from kingswidget.engine.rules import number_in_force
from kingswidget.engine.values import FieldName, HouseRuleError, Number, OneOf, Wording
from kingswidget.games.melds import options
from kingswidget.games.melds.nouns import BOOK, BOOK_KINDS
from kingswidget.games.melds.options import ask_partner_rule, minimums_rule, thresholds_rule
from kingswidget.games.melds.phrases import canastas
from kingswidget.games.melds.ranks import PACK, RED_THREES, SEVEN, WILD, WILDS
from kingswidget.games.melds.settings import MeldRules, Settings, card_values, settings_of
from kingswidget.words import msg

DEAL, PLAYING, OPENING, OUT, BOOKS, THREES, CARDS = headings(
    msg("The deal"),
    msg("Playing"),
    msg("Opening"),
    msg("Going out"),
    msg("What books earn"),
    msg("Threes"),
    msg("What cards are worth"),
)
MOST_DECKS = 24
CARD_POINTS, THREE_POINTS = Number(5, 1000, step=5), Number(0, step=50)

TOO_FEW_DECKS = Wording(
    msg(
        "{decks, plural, one {# deck} other {# decks}} cannot give {players} players "
        "{cards} cards each and leave a stock. "
        "Make {name} {fewest} or more, or deal fewer cards."
    ),
    msg(
        "{decks, plural, one {# deck} other {# decks}} cannot give {players} players "
        "{cards} cards each and leave a stock. "
        "Use {fewest} decks or more, or deal fewer cards."
    ),
)
_DEAL_FEWER = msg(
    "{decks, plural, one {# deck} other {# decks}} cannot give {players} players "
    "{cards} cards each and leave a stock. Deal fewer cards."
)
TOO_MANY_CARDS = Wording(_DEAL_FEWER, _DEAL_FEWER)
TOO_MANY_BOOKS = Wording(
    msg(
        "With {decks, plural, one {# deck} other {# decks}}, no side could ever make its {kind} books and go out. "
        "Make {name} {most} or less, or use more decks."
    ),
    msg(
        "With {decks, plural, one {# deck} other {# decks}}, there are too few cards to make {books}. "
        "Use more decks, or ask for fewer or smaller books."
    ),
)
UNEVEN_TEAMS = Wording(
    msg("{players} players cannot make two or more teams of {size}. Change {name}, or the number of players."),
    msg("{players} players cannot make two or more teams of {size}. Change the teams, or the number of players."),
)

heap_rule = partial(house_rule, values=Number(1, 100), heading=DEAL)
hand_rule = partial(heap_rule, question=msg("How many cards are in a hand?"))
foot_rule = partial(heap_rule, question=msg("How many cards are in a foot?"), place=1)
rounds_rule = partial(heap_rule, question=msg("How many rounds make a match?"), place=-2)
opening_by_rule = partial(
    house_rule,
    values=OneOf({"score": msg("Your side's total"), "round": msg("Each new round")}),
    heading=OPENING,
    question=msg("What makes the opening go up?"),
    place=-1,
)
totals_rule = partial(thresholds_rule, heading=OPENING, unless=("opening_by", "round"))
needed_rule = partial(house_rule, values=Number(0, 10), heading=OUT)
sevens_needed_rule = partial(needed_rule, question=msg("How many books of sevens do you need to go out?"))
wild_needed_rule = partial(needed_rule, question=msg("How many wild books do you need to go out?"))
clean_needed_rule = partial(needed_rule, question=msg("How many clean books do you need to go out?"))
dirty_needed_rule = partial(needed_rule, question=msg("How many dirty books do you need to go out?"))
take_pair_rule = partial(options.take_pair_rule, True, heading=PLAYING, place=1)
book_points_rule = partial(house_rule, values=Number(0, step=100), heading=BOOKS)
wild_points_rule = partial(book_points_rule, question=msg("What does a wild book earn?"))
red_points_rule = partial(house_rule, 100, THREE_POINTS, THREES, msg("What does a red three on the table earn?"))
red_penalty_rule = partial(
    house_rule, values=THREE_POINTS, heading=THREES, question=msg("What does a red three cost if it is left over?")
)
black_penalty_rule = partial(
    house_rule, heading=THREES, question=msg("What does a black three cost if it is left over?")
)


def decks_rule(usual: Callable[[Any], int]) -> int | None:
    return options.decks_rule(Number(1, MOST_DECKS, usual=usual), DEAL, place=-1)


def teams_rule(usual: Callable[[Any], int]) -> int | None:
    sizes = Number(1, 4, offered=(1, 2, 3, 4), usual=usual)
    return house_rule(None, sizes, DEAL, msg("How many are on a team? With 1, everyone plays alone."), place=-3)


@dataclass(frozen=True, kw_only=True)
class BookRules(MeldRules):
    """Seven cards make a book, and a side needs some of each kind to go out, from the foot."""

    team_size: int | None
    decks: int | None
    hand_size: int
    foot_size: int
    cards_drawn: int = house_rule(2, Number(1, 5), PLAYING, msg("How many cards do you draw in a turn?"))
    book_size: int = house_rule(7, Number(5, 10), PLAYING, msg("How many cards make a book?"))
    frozen_pile: bool = options.frozen_pile_rule(PLAYING, place=2)
    opening_by: Literal["score", "round"]
    opening_minimums: tuple[int, ...] = minimums_rule((50, 90, 120, 150), heading=OPENING)
    ask_partner: bool = ask_partner_rule(True, heading=OUT, place=1)
    going_out_bonus: int
    clean_book_points: int = book_points_rule(500, question=msg("What does a clean book earn?"), place=1)
    dirty_book_points: int = book_points_rule(300, question=msg("What does a dirty book earn?"), place=1)
    red_three_points: int
    joker_points: int = house_rule(50, CARD_POINTS, CARDS, msg("What is a joker worth?"))
    two_points: int = house_rule(20, CARD_POINTS, CARDS, msg("What is a two worth?"))
    ace_points: int = house_rule(20, CARD_POINTS, CARDS, msg("What is an ace worth?"))
    high_card_points: int
    low_card_points: int

    def _clashes(self) -> Iterator[HouseRuleError]:
        if self.players % self._team_size or self.players == self._team_size:
            name = FieldName("team_size")
            yield HouseRuleError(UNEVEN_TEAMS, ["players"], name=name, players=self.players, size=self._team_size)
            return
        yield from self._opening_clashes(["opening_by"])
        yield from self._deal_clashes()
        yield from self._book_clashes()

    def _deal_clashes(self) -> Iterator[HouseRuleError]:
        settings = settings_of(self)
        each = self.hand_size + sum(settings.reserves.values())
        # Every red three might need replacing, one card starts the pile, and each player gets a turn.
        wanted = self.players * (each + self.cards_drawn) + 1
        fewest = -(-wanted // (len(PACK) - len(RED_THREES)))
        if settings.decks < fewest:
            yield HouseRuleError(
                TOO_FEW_DECKS if fewest <= MOST_DECKS else TOO_MANY_CARDS,
                ["hand_size", *(f"{name}_size" for name in settings.reserves), "cards_drawn", "players"],
                name=FieldName("decks"),
                decks=settings.decks,
                players=self.players,
                cards=each,
                fewest=fewest,
            )

    def _book_clashes(self) -> Iterator[HouseRuleError]:
        settings = settings_of(self)
        for rank, kind in (*settings.pure_ranks.items(), (WILD, "wild")):
            held = settings.decks * sum(card in WILDS if rank == WILD else card.rank == rank for card in PACK)
            if settings.goals.get(kind, 0) * self.book_size > held:
                yield HouseRuleError(
                    TOO_MANY_BOOKS,
                    ["decks", "book_size", *["players"] * (self.decks is None)],
                    name=FieldName(f"{kind}_books_needed"),
                    decks=settings.decks,
                    kind=settings.kind_names[kind],
                    books=canastas(settings, [kind] * settings.goals[kind]),
                    most=held // self.book_size,
                )

    def _settings_with(self, kinds: tuple[str, ...], lowest_high_card: int = SEVEN + 1, **own: Any) -> Settings:
        """From the kinds of book that the game has, and the settings that are its own."""
        points = self.joker_points, self.two_points, self.ace_points, self.high_card_points, self.low_card_points
        return Settings(
            noun=BOOK,
            kind_names={kind: BOOK_KINDS[kind] for kind in (*kinds, "wild")},
            team_size=self._team_size,
            decks=number_in_force(self, "decks"),
            hand_size=self.hand_size,
            cards_drawn=self.cards_drawn,
            canasta_size=self.book_size,
            wild_melds="wild" in kinds,
            black_threes="never",
            minimums=self.opening_minimums,
            thresholds=self.opening_thresholds,
            minimum_by_round=self.opening_by == "round",
            pair_needed=self._pair_needed,
            least_stock=self.cards_drawn,
            goals={kind: number_in_force(self, f"{kind}_books_needed") for kind in kinds},
            ask_partner=self.ask_partner and self._team_size > 1,
            values=card_values(*points, lowest_high_card),
            lowest_high_card=lowest_high_card,
            canasta_points={kind: getattr(self, f"{kind}_book_points") for kind in kinds},
            going_out_bonus=self.going_out_bonus,
            red_three_points=self.red_three_points,
            **own,
        )
