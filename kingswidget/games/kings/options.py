"""The house rules of Kings in the Corner."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from kingswidget.engine.cards import DECK
from kingswidget.engine.house_rules import Shortcut, ShortcutAnswer, headings, house_rule
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.values import FieldName, HouseRuleError, Number, OneOf, Wording, any_of
from kingswidget.games.kings.moves import SIDES
from kingswidget.words import msg

TITLE = msg("Kings in the Corner")
DEAL, TURN, SCORE = headings(msg("The deal"), msg("A turn"), msg("The score"))
PLAYERS = any_of(2, 6)

_SPLIT = msg("One deck serves {least} to {most} players. Split into more tables.")
TWO_TABLES = Wording(msg("One deck serves {least} to {most} players. Split into two tables, with a deck each."), _SPLIT)
MANY_TABLES = Wording(
    msg("One deck serves {least} to {most} players. Split into tables of up to {most}, with a deck each."), _SPLIT
)
HANDS_TOO_BIG = Wording(
    msg(
        "One deck cannot give {players} players {cards} cards each and start the side piles. "
        "Make {name} {most} or less."
    ),
    msg("One deck cannot give {players} players {cards} cards each. Deal {most} or fewer."),
)

WHICH_GAME = Shortcut(
    "game",
    msg("Which game do you play?"),
    {
        "usual": ShortcutAnswer(
            msg("The usual game"), {"scoring": "cards", "target": 50, "draw": "start", "must_play": "nothing"}
        ),
        "boxed": ShortcutAnswer(
            msg("The boxed game, with chips"), {"scoring": "chips", "target": 100, "draw": "end", "must_play": "kings"}
        ),
    },
)


@dataclass(frozen=True, kw_only=True)
class KingsInTheCorner(RuleSet):
    """Kings in the Corner. The defaults are the family rules, and each field is a house rule."""

    players: int = house_rule(2, PLAYERS, DEAL, msg("How many people are playing?"))
    target: int = house_rule(50, Number(1, step=5), SCORE, msg("How many points end the match?"), place=1)
    hand_size: int = house_rule(7, Number(1), DEAL, msg("How many cards does each player get?"))
    draw: Literal["start", "end", "when_stuck"] = house_rule(
        "start",
        OneOf(
            {
                "start": msg("As your turn starts"),
                "end": msg("As your turn ends"),
                "when_stuck": msg("Only if you make no play"),
            }
        ),
        TURN,
        msg("When do you draw a card?"),
    )
    must_play: Literal["nothing", "kings", "everything"] = house_rule(
        "nothing",
        OneOf({"nothing": msg("Nothing"), "kings": msg("Any king"), "everything": msg("All that you can")}),
        TURN,
        msg("What must you play before your turn ends?"),
    )
    dealt_king: Literal["stays", "corner"] = house_rule(
        "stays",
        OneOf({"stays": msg("It stays there"), "corner": msg("It goes to a corner")}),
        DEAL,
        msg("What happens to a king that is dealt to a side pile?"),
    )
    king_penalty: int = house_rule(
        10, Number(0), SCORE, msg("How many points does a king in your hand cost?"), only_if=("scoring", "cards")
    )
    scoring: Literal["cards", "chips"] = house_rule(
        "cards",
        OneOf({"cards": msg("Cards left cost points"), "chips": msg("Win a pot of chips")}),
        SCORE,
        msg("How do you score?"),
        place=-1,
    )

    def __post_init__(self, _preset: str) -> None:
        if type(self.players) is int and self.players > PLAYERS.high:
            template = TWO_TABLES if self.players <= 2 * PLAYERS.high else MANY_TABLES
            raise HouseRuleError(template, ["players"], least=PLAYERS.low, most=PLAYERS.high)
        super().__post_init__(_preset)

    def _clashes(self) -> Iterator[HouseRuleError]:
        most = (len(DECK) - len(SIDES)) // self.players
        if self.hand_size > most:
            yield HouseRuleError(
                HANDS_TOO_BIG,
                ["players"],
                name=FieldName("hand_size"),
                players=self.players,
                cards=self.hand_size,
                most=most,
            )


def has_pot(rules: KingsInTheCorner) -> bool:
    return rules.scoring == "chips"


def corners_drawn_king(rules: KingsInTheCorner) -> bool:
    """Does a king that is drawn go straight to a corner? Only the boxed game has this rule."""
    return has_pot(rules) and rules.draw == "end" and rules.must_play == "kings"
