"""The rule book and the glossary of Canasta, worded from the house rules."""

from kingswidget.engine.rules import Rule
from kingswidget.engine.words import count
from kingswidget.games.melds import rulebook as common
from kingswidget.games.melds.laws import ANY, Laws, MeldRules
from kingswidget.games.melds.phrases import some
from kingswidget.games.melds.rulebook import OURS, when


def write(rules: MeldRules) -> list[Rule]:
    laws = rules._laws
    # The classic sources settle the score and the match. The family rules, where play goes on, are silent.
    ours = OURS if laws.play_on else ""
    return common.in_force(
        [
            when(rules._sides < rules.players, common.PARTNERS),
            Rule(
                "deal",
                "The deal",
                f"Use two decks and four jokers. Each player gets {count(laws.hand_size, 'card')}, "
                "and the rest is the stock.",
            ),
            Rule(
                "first-discard",
                "The pile starts",
                "One card from the stock starts the pile. If it is wild or a red three, the next card covers it.",
            ),
            common.TURN,
            common.draw(laws),
            common.DISCARD,
            *_melding(laws),
            *_taking(laws),
            *_threes(laws),
            *_ending(laws),
            Rule(
                "score",
                "The score",
                f"Add up your bonuses and the cards you melded. Take away the cards left in your side's hands{ours}.",
            ),
            common.next_round(),
            Rule(
                "match",
                "Highest score wins",
                f"The match ends after the round in which a side reaches {count(laws.target or 0, 'point')}{ours}. "
                f"The highest total wins, and a tie is shared{ours}.",
            ),
        ]
    )


def _melding(laws: Laws) -> list[Rule | None]:
    limit = f"at most {some(laws.wild_limit or 0, 'wild card')}".replace(" a ", " one ")
    return [
        common.MELD_RANK,
        common.MELD_SIZE,
        common.WILD_CARDS,
        Rule("meld-naturals", "Two natural cards", "A meld needs at least two natural cards."),
        when(
            laws.wild_limit is not None,
            Rule(
                "wild-limit", "Not too many wild cards", f"A meld has {limit if laws.wild_limit else 'no wild cards'}."
            ),
        ),
        Rule(
            "add-to-meld", "Add to a meld", "You may add cards to your side's melds. A side has one meld of each rank."
        ),
        Rule(
            "canasta",
            "Canastas",
            f"A meld of seven cards or more is a canasta. A natural canasta has no wild card, and earns "
            f"{laws.canasta_points['clean']}. A mixed canasta earns {laws.canasta_points['dirty']}.",
        ),
        common.card_values(laws),
        common.opening(laws),
    ]


def _taking(laws: Laws) -> list[Rule | None]:
    blockers = "a wild card or a black three" if laws.black_threes == "block" else "a wild card"
    freezes = laws.pair_needed == "frozen"
    return [
        common.TAKE_PILE,
        common.TAKE_OPENING,
        Rule("blocked-pile", "A blocked pile", f"No one can take the pile while {blockers} is on top."),
        when(
            freezes,
            Rule(
                "frozen-pile",
                "A frozen pile",
                "A pile with a wild card or a red three in it is frozen. "
                "To take it, match its top card with a natural pair from your hand.",
            ),
        ),
        when(
            freezes,
            Rule("frozen-until-open", "Frozen until you open", "The pile is frozen for a side that has not opened."),
        ),
        when(
            not laws.one_card_take,
            Rule("one-card-pile", "One card, one card", "If you hold one card, you may not take a pile of one card."),
        ),
    ]


def _threes(laws: Laws) -> list[Rule | None]:
    worth = f"Each red three earns {laws.red_three_points} points."
    if laws.red_threes_need_opening:
        worth += f" All four earn {laws.red_three_set[1]}. If your side has not opened, you lose those points."
    return [
        Rule(
            "red-three",
            "Red threes",
            "A red three goes on the table, and you draw a new card. If it came with the pile, you do not draw.",
        ),
        Rule("red-three-score", "What red threes earn", worth),
        common.last_red_three(),
        when(
            laws.black_threes == "block",
            Rule(
                "black-threes",
                "Black threes",
                "You may meld black threes only as you go out. Use three or four, and no wild card.",
            ),
        ),
    ]


def _ending(laws: Laws) -> list[Rule | None]:
    after = "The round ends when a player goes out."
    if laws.play_on:
        after = "When a player goes out, the others play on. The round ends when all are out."
        if laws.going_out_bonus or laws.concealed_bonus:
            after += f" Only the first one out earns a bonus{OURS}."
    if laws.least_stock:
        empty = "The round ends after the turn that draws the last card of the stock."
    else:
        empty = "When the stock is empty, take the pile or pass. A pass ends the round."
    return [
        common.going_out(laws, "your last card"),
        common.canastas_needed(laws),
        when(
            laws.goals[ANY],
            Rule(
                "keep-two", "Keep two cards", "Until your side can go out, a meld or a take must leave you two cards."
            ),
        ),
        Rule("after-going-out", "After going out", after),
        when(
            laws.concealed_bonus,
            Rule(
                "concealed",
                "A concealed hand",
                f"Earn {laws.concealed_bonus:,} more if you go out in the turn that you first meld. Make a canasta, "
                "and add to no old meld. If you draw and do it in one move, you need no opening minimum.",
            ),
        ),
        *common.asking(laws),
        Rule("empty-stock", "When the stock runs out", empty),
        when(
            not laws.least_stock,
            Rule(
                "must-take",
                "A card that fits",
                "You may not pass if you can take the pile just by adding its top card to your side's meld.",
            ),
        ),
    ]


def glossary(rules: MeldRules) -> dict[str, str]:
    laws = rules._laws
    terms = common.terms() | {
        "canasta": "A meld of seven cards or more.",
        "natural canasta": "A canasta with no wild card in it.",
        "mixed canasta": "A canasta with one wild card or more in it.",
    }
    if laws.pair_needed == "frozen":
        terms["frozen"] = "Only a natural pair from your hand can take a frozen pile."
    if laws.concealed_bonus:
        terms["concealed"] = "Laid down all in one turn, with a canasta, by a player who had not melded before."
    return terms
