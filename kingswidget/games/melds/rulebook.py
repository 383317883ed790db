"""The rules and terms that the meld games word in the same way."""

from collections.abc import Iterable
from functools import partial

from kingswidget.engine.cards import ACE, JOKER, KING
from kingswidget.engine.rules import Clause
from kingswidget.engine.words import OUR_RULING, OURS, count
from kingswidget.games.melds.phrases import canastas, capital, freezer_name, number
from kingswidget.games.melds.ranks import THREE, WILD
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.shapes import owed

_shared = partial(Clause, family="melds")

WILD_CARDS = _shared(
    "wild-cards",
    "Wild cards",
    "Jokers and twos are wild. In a meld they can stand in for the other cards, called natural cards.",
)
TURN = _shared(
    "turn", "Your turn", "First draw, or take the pile. Then meld cards from your hand if you like, and discard."
)
DISCARD = _shared("discard", "Discard", "End your turn by putting one card from your hand on the pile.")
MELD_RANK = _shared(
    "meld-rank",
    "A meld is one rank",
    "A meld is cards that match, such as three kings, laid face up. Suits do not matter. A run is no meld.",
)
MELD_SIZE = _shared("meld-size", "Three or more", "It takes three cards or more to start a meld.")
TAKE_OPENING = _shared(
    "take-opening",
    "Opening with the pile",
    "The top card of the pile counts toward an opening. The cards buried under it do not.",
)
ROUND_ENDS = _shared("after-going-out", "After going out", "The round ends when a player goes out.")


def in_force(rules: Iterable[Clause | None]) -> list[Clause]:
    return [rule for rule in rules if rule]


def when(condition: object, rule: Clause) -> Clause | None:
    return rule if condition else None


def partners(settings: Settings) -> Clause | None:
    if settings.team_size > 2:
        text = f"Teams of {number(settings.team_size)} sit in turn round the table. "
        text += "You and your partners are one side, and share melds and a score."
    else:
        text = "The player across from you is your partner. You are one side, and share melds and a score."
    return when(settings.team_size > 1, _shared("partners", "Partners", text, settings.team_size))


def take_pile(settings: Settings) -> Clause:
    limit, first = settings.take_limit, "Meld its top card at once, in a new meld or an old one."
    if limit is None:
        title, text = (
            "Take the whole pile",
            f"You may take the pile in place of a draw. {first} The rest joins your hand.",
        )
    elif limit == 1:
        title, text = "Take the top card", f"You may take from the pile in place of a draw. {first} You get no others."
    else:
        title = f"Take the top {number(limit)}"
        text = (
            f"You may take the top {number(limit)} cards of the pile in place of a draw, or all if there are fewer. "
            f"{first} The others join your hand."
        )
    return _shared("take-pile", title, text, limit)


def take_pair(settings: Settings) -> Clause | None:
    text = "To take the pile, match its top card with a natural pair from your hand."
    return when(settings.pair_needed == "always", _shared("take-pair", "A pair takes the pile", text))


def freezing(settings: Settings) -> list[Clause]:
    frozen = (
        f"A pile with {freezer_name(settings)} in it is frozen. "
        "To take it, match its top card with a natural pair from your hand."
    )
    both = [
        _shared("frozen-pile", "A frozen pile", frozen, settings.freezing),
        _shared("frozen-until-open", "Frozen until you open", "The pile is frozen for a side that has not opened."),
    ]
    return both if settings.pair_needed == "frozen" else []


def sevens(settings: Settings) -> Clause | None:
    """For a game in which no other rank is kept free of wild cards."""
    return when(settings.pure_ranks, _shared("no-wilds", "Sevens", "A meld of sevens takes no wild cards."))


def draw(settings: Settings) -> Clause:
    cards = "one card" if settings.cards_drawn == 1 else f"{number(settings.cards_drawn)} cards"
    short = settings.least_stock < settings.cards_drawn > 1
    text = f"Draw {cards} from the stock." + " If there are too few, draw what is left." * short
    return _shared("draw", "Draw", text, (settings.cards_drawn, short))


def card_values(settings: Settings) -> Clause:
    value, high = settings.values, settings.lowest_high_card
    low = f"4 to {high - 1}" if settings.three_penalties else f"4 to {high - 1}, or a black three,"
    return _shared(
        "card-values",
        "What cards are worth",
        f"A joker is worth {value[JOKER]:,}, a two {value[WILD]:,} and an ace {value[ACE]:,}. "
        f"A card from {high} to king is worth {value[KING]:,}. A card from {low} is worth {value[THREE + 1]:,}.",
        (tuple(value.items()), high, bool(settings.three_penalties)),
    )


def opening(settings: Settings) -> Clause:
    first, *later = settings.minimums
    text = f"Your side's first melds in a round must be worth {count(first, 'point')} or more, all in one move."
    by_round: tuple[tuple[int, int], ...] = ()
    by_total: tuple[tuple[int, int], ...] = ()
    if settings.minimum_by_round:
        by_round = tuple(zip(range(2, settings.last_step + 1), later, strict=False))
        text += "".join(f" From round {step}, you need {minimum}." for step, minimum in by_round)
    elif later:
        text = (
            "Your side's first melds in a round must reach a minimum, all in one move. "
            f"It goes by your score. With a total below {settings.thresholds[0]:,}, you need {count(first, 'point')}."
        )
        by_total = tuple(zip(settings.thresholds, later, strict=True))
        text += "".join(f" From {total:,}, you need {minimum}." for total, minimum in by_total)
    return _shared("opening", "Opening", f"{text} Only card values count.", (first, by_round, by_total))


def last_red_three(settings: Settings, *, ours: bool = False) -> Clause | None:
    text = f"If the stock cannot replace a red three, the round ends at once{OURS[ours]}."
    if goes_on := settings.short_draw_stands and settings.cards_drawn > 1:
        text += " But if the same draw gave you a card to keep, your turn goes on."
    return when(settings.laid_threes, _shared("last-red-three", "A red three at the end", text, goes_on, ours=ours))


def canastas_needed(settings: Settings) -> Clause | None:
    needed = owed(settings, ())
    text = f"To go out, your side needs {canastas(settings, needed)}."
    title = f"{capital(settings.noun)}s to go out"
    return when(needed, _shared("canastas-needed", title, text, tuple(needed)))


def going_out(settings: Settings) -> Clause:
    last = "the last card of your foot" if settings.reserves else "your last card"
    bonus = f" It earns {count(settings.going_out_bonus, 'point')}." if settings.going_out_bonus else ""
    how = f"discard {last}" if settings.last_discard else f"play {last}, in a meld or as a discard"
    text = f"You go out when you {how}.{bonus}"
    return _shared(
        "going-out", "Going out", text, (bool(settings.reserves), settings.last_discard, settings.going_out_bonus)
    )


def asking(settings: Settings, *, ours: bool = False) -> list[Clause]:
    ask = (
        f"If you can go out and hold two cards or more, you may ask your partner first{OURS[ours]}. "
        "Ask once, after you draw or take the pile and before you meld."
    )
    if several := settings.team_size > 2:
        ask += " The partner whose turn comes next answers (our ruling)."
    answer = "After a yes, you must go out this turn. After a no, you must keep a card."
    both = [
        _shared("ask", "Asking your partner", ask, several, ours=ours or several),
        _shared("answer", "The answer binds", answer),
    ]
    return both if settings.ask_partner else []


def next_round(*, ours: bool = False) -> Clause:
    text = f"The player on the dealer's left goes first{OURS[ours]}. Turns go to the left, and so does the deal."
    return _shared("next-round", "Who goes first", text, ours=ours)


def match(settings: Settings, *, ours: bool = False) -> Clause:
    if settings.target:
        length = (
            f"The match ends after the round in which a side reaches {count(settings.target, 'point')}{OURS[ours]}."
        )
    else:
        length = f"A match is {count(settings.rounds or 0, 'round')}."
    text = f"{length} The highest total wins, and a tie is shared{OURS[ours]}."
    return _shared("match", "Highest score wins", text, (settings.target, settings.rounds), ours=ours)


def terms(settings: Settings) -> dict[str, str]:
    found = {
        "stock": "The face-down cards in the middle. You draw from it.",
        "pile": "The face-up cards that players have discarded. "
        + ("You may be able to take the top ones." if settings.take_limit else "You may be able to take them all."),
        "top card": "The last card put on the pile.",
        "buried card": "A card in the pile, under the top card.",
        "discard": "To put one card from your hand on the pile. It ends your turn.",
        "rank": "The number or the face on a card, such as 9 or king. The suit does not matter.",
        "meld": "Three or more cards of one rank, laid face up. To meld is to lay cards down.",
        "wild card": "A joker or a two. It can stand in for another card.",
        "natural card": "Any card that is not a wild card or a red three.",
        "natural pair": "Two natural cards of the same rank.",
        "red three": "The 3 of hearts or diamonds. "
        + ("It goes on the table for a bonus." if settings.laid_threes else "It costs points if you are left with it."),
        "black three": "The 3 of spades or clubs.",
        "side": "You and your partner, or you alone if you have no partner.",
        "opening": "The first melds of a side in a round. They must be worth enough points.",
        "blocked": "No one can take a blocked pile. The next discard can change that.",
        "go out": "To play your very last card.",
        "round": "One deal of the cards, played to its score.",
        "match": "All the rounds of one game.",
    }
    if settings.pair_needed == "frozen":
        found["frozen"] = "Only a natural pair from your hand can take a frozen pile."
    return found | OUR_RULING
