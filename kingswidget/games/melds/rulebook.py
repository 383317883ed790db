"""The rules and terms that the meld games word in the same way."""

from collections.abc import Iterable
from functools import partial

from kingswidget.engine.cards import ACE, JOKER, KING
from kingswidget.engine.glossary import COMMON_TERMS, GlossaryEntry
from kingswidget.engine.rules import OUR_RULING, Clause
from kingswidget.games.melds.phrases import canastas, freezer_name, number
from kingswidget.games.melds.ranks import THREE, WILD
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.shapes import owed
from kingswidget.words import capital, msg, sentences

_shared = partial(Clause, family="melds")

WILD_CARDS = _shared(
    "wild-cards",
    msg("Wild cards"),
    msg(
        "Jokers and twos are wild. In a <meld>meld</meld> they can stand in for the other cards, called "
        "<natural_card>natural cards</natural_card>."
    ),
)
TURN = _shared(
    "turn",
    msg("Your turn"),
    msg(
        "First draw, or take the <pile>pile</pile>. Then <meld>meld</meld> cards from your hand if you like, and "
        "<discard>discard</discard>."
    ),
)
DISCARD = _shared(
    "discard", msg("Discard"), msg("End your turn by putting one card from your hand on the <pile>pile</pile>.")
)
MELD_RANK = _shared(
    "meld-rank",
    msg("A meld is one rank"),
    msg(
        "A <meld>meld</meld> is cards that match, such as three kings, laid face up. Suits do not matter. "
        "A run is no meld."
    ),
)
MELD_SIZE = _shared(
    "meld-size", msg("Three or more"), msg("It takes three cards or more to start a <meld>meld</meld>.")
)
TAKE_OPENING = _shared(
    "take-opening",
    msg("Opening with the pile"),
    msg(
        "The <top_card>top card</top_card> of the <pile>pile</pile> counts toward an <opening>opening</opening>. "
        "The cards buried under it do not."
    ),
)
ROUND_ENDS = _shared(
    "after-going-out", msg("After going out"), msg("The <round>round</round> ends when a player goes out.")
)


def in_force(rules: Iterable[Clause | None]) -> list[Clause]:
    return [rule for rule in rules if rule]


def when(condition: object, rule: Clause) -> Clause | None:
    return rule if condition else None


def partners(settings: Settings) -> Clause | None:
    if settings.team_size > 2:
        text = msg(
            "Teams of {size} sit in turn <round>round</round> the table. "
            "You and your partners are one <side>side</side>, and share <meld>melds</meld> and a score.",
            size=number(settings.team_size),
        )
    else:
        text = msg(
            "The player across from you is your partner. You are one <side>side</side>, and share <meld>melds</meld> "
            "and a score."
        )
    return when(settings.team_size > 1, _shared("partners", msg("Partners"), text, settings.team_size))


def take_pile(settings: Settings) -> Clause:
    limit, first = (
        settings.take_limit,
        msg("<meld>Meld</meld> its <top_card>top card</top_card> at once, in a new meld or an old one."),
    )
    if limit is None:
        title = msg("Take the whole pile")
        take, rest = msg("You may take the <pile>pile</pile> in place of a draw."), msg("The rest joins your hand.")
    elif limit == 1:
        title = msg("Take the top card")
        take, rest = msg("You may take from the <pile>pile</pile> in place of a draw."), msg("You get no others.")
    else:
        title = msg("Take the top {limit}", limit=number(limit))
        take = msg(
            "You may take the top {limit} cards of the <pile>pile</pile> in place of a draw, or all if there are "
            "fewer.",
            limit=number(limit),
        )
        rest = msg("The others join your hand.")
    return _shared("take-pile", title, sentences(take, first, rest), limit)


def take_pair(settings: Settings) -> Clause | None:
    text = msg(
        "To take the <pile>pile</pile>, match its <top_card>top card</top_card> with a <natural_pair>natural "
        "pair</natural_pair> from your hand."
    )
    return when(settings.pair_needed == "always", _shared("take-pair", msg("A pair takes the pile"), text))


def freezing(settings: Settings) -> list[Clause]:
    frozen = msg(
        "A <pile>pile</pile> with {freezer} in it is <frozen>frozen</frozen>. "
        "To take it, match its <top_card>top card</top_card> with a <natural_pair>natural pair</natural_pair> from "
        "your hand.",
        freezer=freezer_name(settings),
    )
    both = [
        _shared("frozen-pile", msg("A frozen pile"), frozen, settings.freezing),
        _shared(
            "frozen-until-open",
            msg("Frozen until you open"),
            msg("The <pile>pile</pile> is <frozen>frozen</frozen> for a <side>side</side> that has not opened."),
        ),
    ]
    return both if settings.pair_needed == "frozen" else []


def sevens(settings: Settings) -> Clause | None:
    """For a game in which no other rank is kept free of wild cards."""
    return when(
        settings.pure_ranks,
        _shared(
            "no-wilds", msg("Sevens"), msg("A <meld>meld</meld> of sevens takes no <wild_card>wild cards</wild_card>.")
        ),
    )


def draw(settings: Settings) -> Clause:
    drawn = settings.cards_drawn
    said = [
        msg(
            "Draw {number} {n, plural, one {card} other {cards}} from the <stock>stock</stock>.",
            n=drawn,
            number=number(drawn),
        )
    ]
    if short := settings.least_stock < drawn > 1:
        said.append(msg("If there are too few, draw what is left."))
    return _shared("draw", msg("Draw"), sentences(*said), (drawn, short))


def card_values(settings: Settings) -> Clause:
    value, high = settings.values, settings.lowest_high_card
    text = msg(
        "A joker is worth {joker}, a two {two} and an ace {ace}. A card from {lowest_high} to king is worth {high}. "
        "A card from 4 to {highest_low}{threes, select, yes {, or a <black_three>black three</black_three>,} other {}} "
        "is worth {low}.",
        joker=value[JOKER],
        two=value[WILD],
        ace=value[ACE],
        lowest_high=high,
        high=value[KING],
        highest_low=high - 1,
        threes=not settings.three_penalties,
        low=value[THREE + 1],
    )
    facts = tuple(value.items()), high, bool(settings.three_penalties)
    return _shared("card-values", msg("What cards are worth"), text, facts)


def opening(settings: Settings) -> Clause:
    first, *later = settings.minimums
    text = msg(
        "Your <side>side</side>'s first <meld>melds</meld> in a <round>round</round> must be worth {first, plural, one "
        "{# point} other {# points}} or more, all in one move."
    )
    by_round: tuple[tuple[int, int], ...] = ()
    by_total: tuple[tuple[int, int], ...] = ()
    if settings.minimum_by_round:
        by_round = tuple(zip(range(2, settings.last_step + 1), later, strict=False))
    elif later:
        text = msg(
            "Your <side>side</side>'s first <meld>melds</meld> in a <round>round</round> must reach a minimum, all in "
            "one move. It goes by your score. With a total below {total}, you need {first, plural, one {# point} other "
            "{# points}}.",
            total=settings.thresholds[0],
        )
        by_total = tuple(zip(settings.thresholds, later, strict=True))
    said = sentences(
        text(first=first),
        *(
            msg("From <round>round</round> {round}, you need {points}.", round=step, points=minimum)
            for step, minimum in by_round
        ),
        *(msg("From {total}, you need {points}.", total=total, points=minimum) for total, minimum in by_total),
        msg("Only card values count."),
    )
    return _shared("opening", msg("Opening"), said, (first, by_round, by_total))


def last_red_three(settings: Settings, *, ours: bool = False) -> Clause | None:
    said = [
        msg(
            "If the <stock>stock</stock> cannot replace a <red_three>red three</red_three>, the <round>round</round> "
            "ends at once{ours}.",
            ours=OUR_RULING if ours else "",
        )
    ]
    if goes_on := settings.short_draw_stands and settings.cards_drawn > 1:
        said.append(msg("But if the same draw gave you a card to keep, your turn goes on."))
    rule = _shared("last-red-three", msg("A red three at the end"), sentences(*said), goes_on, ours=ours)
    return when(settings.laid_threes, rule)


def canastas_needed(settings: Settings, *, ours: bool = False) -> Clause | None:
    needed = owed(settings, ())
    text = msg(
        "To <go_out>go out</go_out>, your <side>side</side> needs {canastas}{ours}.",
        canastas=canastas(settings, needed),
        ours=OUR_RULING if ours else "",
    )
    title = capital(msg("{canasta, many} to go out", canasta=settings.noun))
    return when(needed, _shared("canastas-needed", title, text, tuple(needed), ours=ours))


def going_out(settings: Settings) -> Clause:
    foot, bonus = bool(settings.reserves), settings.going_out_bonus
    if settings.last_discard:
        how = msg(
            "You <go_out>go out</go_out> when you <discard>discard</discard> {foot, select, yes {the last card of your "
            "<foot>foot</foot>} other {your last card}}."
        )
    else:
        how = msg(
            "You <go_out>go out</go_out> when you play {foot, select, yes {the last card of your <foot>foot</foot>} "
            "other {your last card}}, in a <meld>meld</meld> or as a <discard>discard</discard>."
        )
    text = sentences(
        how(foot=foot), msg("It earns {bonus, plural, one {# point} other {# points}}.", bonus=bonus) if bonus else ""
    )
    return _shared("going-out", msg("Going out"), text, (foot, settings.last_discard, bonus))


def asking(settings: Settings, *, ours: bool = False) -> list[Clause]:
    several = settings.team_size > 2
    ask = sentences(
        msg(
            "If you can <go_out>go out</go_out> and hold two cards or more, you may ask your partner first{ours}. "
            "Ask once, after you draw or take the <pile>pile</pile> and before you <meld>meld</meld>.",
            ours=OUR_RULING if ours else "",
        ),
        msg("The partner whose turn comes next answers{ours}.", ours=OUR_RULING) if several else "",
    )
    answer = msg("After a yes, you must <go_out>go out</go_out> this turn. After a no, you must keep a card.")
    both = [
        _shared("ask", msg("Asking your partner"), ask, several, ours=ours or several),
        _shared("answer", msg("The answer binds"), answer),
    ]
    return both if settings.ask_partner else []


def next_round(*, ours: bool = False) -> Clause:
    text = msg("The player on the dealer's left goes first{ours}. Turns go to the left, and so does the deal.")
    return _shared("next-round", msg("Who goes first"), text(ours=OUR_RULING if ours else ""), ours=ours)


def match(settings: Settings, *, ours: bool = False) -> Clause:
    if settings.target:
        length = msg(
            "<match>The match</match> ends after the <round>round</round> in which a <side>side</side> reaches "
            "{target, plural, one {# point} other {# points}}{ours}.",
            target=settings.target,
            ours=OUR_RULING if ours else "",
        )
    else:
        length = msg(
            "A match is {rounds, plural, one {# <round>round</round>} other {# <round>rounds</round>}}.",
            rounds=settings.rounds or 0,
        )
    text = sentences(
        length,
        msg("The highest total wins, and a tie is shared{ours}.", ours=OUR_RULING if ours else ""),
    )
    return _shared("match", msg("Highest score wins"), text, (settings.target, settings.rounds), ours=ours)


def terms(settings: Settings) -> dict[str, GlossaryEntry]:
    pile = msg(
        "The face-up cards that players have discarded. "
        "You may be able to take {limited, select, yes {the top ones} other {them all}}.",
        limited=bool(settings.take_limit),
    )
    red_three = msg(
        "The 3 of hearts or diamonds. {laid, select, yes {It goes on the table for a bonus.} other "
        "{It costs points if you are left with it.}}",
        laid=bool(settings.laid_threes),
    )
    found = {
        "pile": GlossaryEntry(msg("Pile", "a term"), pile),
        "top card": GlossaryEntry(msg("Top card", "a term"), msg("The last card put on the pile.")),
        "buried card": GlossaryEntry(msg("Buried card", "a term"), msg("A card in the pile, under the top card.")),
        "discard": GlossaryEntry(
            msg("Discard", "a term"), msg("To put one card from your hand on the pile. It ends your turn.")
        ),
        "rank": GlossaryEntry(
            msg("Rank", "a term"), msg("The number or the face on a card, such as 9 or king. The suit does not matter.")
        ),
        "meld": GlossaryEntry(
            msg("Meld", "a term"), msg("Three or more cards of one rank, laid face up. To meld is to lay cards down.")
        ),
        "wild card": GlossaryEntry(
            msg("Wild card", "a term"), msg("A joker or a two. It can stand in for another card.")
        ),
        "natural card": GlossaryEntry(
            msg("Natural card", "a term"), msg("Any card that is not a wild card or a red three.")
        ),
        "natural pair": GlossaryEntry(msg("Natural pair", "a term"), msg("Two natural cards of the same rank.")),
        "red three": GlossaryEntry(msg("Red three", "a term"), red_three),
        "black three": GlossaryEntry(msg("Black three", "a term"), msg("The 3 of spades or clubs.")),
        "side": GlossaryEntry(msg("Side", "a term"), msg("You and your partner, or you alone if you have no partner.")),
        "opening": GlossaryEntry(
            msg("Opening", "a term"), msg("The first melds of a side in a round. They must be worth enough points.")
        ),
        "blocked": GlossaryEntry(
            msg("Blocked", "a term"), msg("No one can take a blocked pile. The next discard can change that.")
        ),
        "go out": GlossaryEntry(msg("Go out", "a term"), msg("To play your very last card.")),
    }
    if settings.pair_needed == "frozen":
        found["frozen"] = GlossaryEntry(
            msg("Frozen", "a term"), msg("Only a natural pair from your hand can take a frozen pile.")
        )
    return found | COMMON_TERMS
