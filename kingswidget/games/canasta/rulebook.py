"""The rule book and the glossary of Canasta, worded from the house rules."""

from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OURS, count
from kingswidget.games.canasta.options import Canasta
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.phrases import number
from kingswidget.games.melds.rulebook import when
from kingswidget.games.melds.settings import ANY, SEVENS, MeldRules, Settings, settings_of

MODERN_AMERICAN = (
    "A different game, played in many clubs and leagues, and not played here. It has special hands, a talon, "
    "and its own rules for aces and sevens. A match is to 8,500. No house rules add up to it."
)
_NATURALS = {
    "any": "A meld needs at least two natural cards.",
    "half": "A meld needs at least two natural cards, and may not have more wild cards than natural ones.",
}
_WILD_LIMITS = (
    "A meld has no wild cards.",
    "A meld has at most one wild card.",
    "A meld has at most {limit} wild cards.",
)


def write(rules: Canasta) -> list[Clause]:
    settings = settings_of(rules)
    # The classic sources settle the score and the match. The family rules, where play goes on, are silent.
    ours, six = settings.play_on, settings.team_size > 2 and rules.decks is None
    return common.in_force(
        [
            common.partners(settings),
            Clause(
                "deal",
                "The deal",
                f"Use {number(settings.decks)} decks and {number(2 * settings.decks)} jokers{OURS[six]}. "
                f"Each player gets {count(settings.hand_size, 'card')}, and the rest is the stock, face down.",
                (settings.decks, settings.hand_size),
                ours=six,
            ),
            Clause(
                "first-discard",
                "The pile starts",
                "Turn up a card from the stock to start the pile. "
                "If it is wild or a red three, the next card covers it.",
            ),
            common.TURN,
            common.draw(settings),
            common.DISCARD,
            *_melding(settings),
            *_taking(settings),
            *_threes(settings),
            *_ending(settings),
            Clause(
                "score",
                "The score",
                "Add up your bonuses and the cards you melded. "
                f"Take away the cards left in your side's hands{OURS[ours]}.",
                ours=ours,
            ),
            common.next_round(),
            common.match(settings, ours=ours),
        ]
    )


def _melding(settings: Settings) -> list[Clause | None]:
    limit = settings.wild_limit or 0
    most_wilds = _WILD_LIMITS[min(limit, 2)].format(limit=number(limit))
    return [
        common.MELD_RANK,
        common.MELD_SIZE,
        common.WILD_CARDS,
        Clause("meld-naturals", "Two natural cards", _NATURALS[settings.wild_mix], settings.wild_mix),
        when(
            settings.wild_limit is not None,
            Clause("wild-limit", "Not too many wild cards", most_wilds, limit),
        ),
        common.sevens(settings),
        Clause(
            "add-to-meld",
            "Add to a meld",
            "You may add cards to your own side's melds. A side has one meld of each rank.",
        ),
        _canastas(settings),
        common.card_values(settings),
        common.opening(settings),
    ]


def _canastas(settings: Settings) -> Clause:
    points = settings.canasta_points
    text = (
        f"A meld of seven cards or more is a canasta. A natural canasta has no wild card, and earns {points['clean']}. "
        f"A mixed canasta has one or more, and earns {points['dirty']}."
    )
    if SEVENS in points:
        text += f" A canasta of sevens earns {points[SEVENS]:,} instead."
    return Clause("canasta", "Canastas", text, tuple(points.items()))


def _taking(settings: Settings) -> list[Clause | None]:
    blockers = "a wild card or a black three" if settings.black_threes == "block" else "a wild card"
    return [
        common.take_pile(settings),
        common.take_pair(settings),
        common.TAKE_OPENING,
        Clause(
            "blocked-pile",
            "A blocked pile",
            f"No one can take the pile while {blockers} is on top.",
            settings.black_threes,
        ),
        *common.freezing(settings),
        when(
            not settings.one_card_take,
            Clause("one-card-pile", "One card, one card", "If you hold one card, you may not take a pile of one card."),
        ),
    ]


def _threes(settings: Settings) -> list[Clause | None]:
    worth = f"Each red three earns {settings.red_three_points} points."
    four = ("Any four" if settings.decks > 2 else "All four") * settings.red_threes_need_opening
    if four:
        worth += f" {four} earn {settings.red_three_set[1]}. If your side has not opened, they count against you."
    return [
        Clause(
            "red-three",
            "Red threes",
            "A red three that you are dealt or draw goes on the table, and you draw a new card. "
            "One that comes with the pile goes there too, but you do not draw.",
        ),
        Clause(
            "red-three-score",
            "What red threes earn",
            worth,
            (settings.red_three_points, settings.red_three_set, four),
        ),
        common.last_red_three(settings),
        when(
            settings.black_threes == "block",
            Clause(
                "black-threes",
                "Black threes",
                "You may meld black threes only as you go out. Use three or four, and no wild card.",
            ),
        ),
    ]


def _playing_on(settings: Settings) -> Clause:
    bonus = bool(settings.going_out_bonus or settings.concealed_bonus)
    text = "When a player goes out, the others play on. The round ends when all are out."
    if bonus:
        text += " Only the first one out earns a bonus (our ruling)."
    return Clause("after-going-out", "After going out", text, bonus, ours=bonus)


def _ending(settings: Settings) -> list[Clause | None]:
    if settings.least_stock:
        empty = "The round ends after the turn that draws the last card of the stock."
    else:
        empty = "When the stock is empty, take the pile or pass. A pass ends the round."
    return [
        common.going_out(settings),
        common.canastas_needed(settings),
        when(
            settings.goals[ANY],
            Clause(
                "keep-two", "Keep two cards", "Until your side can go out, a meld or a take must leave you two cards."
            ),
        ),
        _playing_on(settings) if settings.play_on else common.ROUND_ENDS,
        when(
            settings.concealed_bonus,
            Clause(
                "concealed",
                "A concealed hand",
                f"Earn {settings.concealed_bonus:,} more if you go out in the turn that you first meld. "
                "Make a canasta, and add to no old meld. "
                "If you draw and do it in one move, you need no opening minimum.",
                settings.concealed_bonus,
            ),
        ),
        *common.asking(settings),
        Clause("empty-stock", "When the stock runs out", empty, settings.least_stock),
        when(
            not settings.least_stock and settings.pair_needed != "always",
            Clause(
                "must-take",
                "A card that fits",
                "You may not pass if you can take the pile just by adding its top card to your side's meld.",
            ),
        ),
    ]


def glossary(rules: MeldRules) -> dict[str, str]:
    settings = settings_of(rules)
    terms = common.terms(settings) | {
        "canasta": "A meld of seven cards or more.",
        "natural canasta": "A canasta with no wild card in it.",
        "mixed canasta": "A canasta with one wild card or more in it.",
    }
    if settings.concealed_bonus:
        terms["concealed"] = "Laid down all in one turn, with a canasta, by a player who had not melded before."
    return terms | {"Modern American Canasta": MODERN_AMERICAN}
