"""The quick start: a short round, which meets every rule that a first game needs."""

from collections.abc import Iterable, Iterator

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import ACE, JOKER, KING
from kingswidget.engine.words import seat_names
from kingswidget.games.melds import shapes
from kingswidget.games.melds.checks import KEPT
from kingswidget.games.melds.nouns import WILD_CARD
from kingswidget.games.melds.phrases import (
    canasta_name,
    canastas,
    freezer_name,
    group_name,
    number,
    rank_name,
    some,
)
from kingswidget.games.melds.ranks import SEVEN, WILD
from kingswidget.games.melds.reserves import FOOT, KNEE
from kingswidget.games.melds.settings import FEWEST_NATURALS, MeldRules, Settings
from kingswidget.games.melds.teaching.lessons.sevens import pure_names
from kingswidget.games.melds.teaching.quick_round import QuickRound
from kingswidget.games.melds.teaching.shorthand import samples
from kingswidget.teaching.plan import Intro, Plan, TooFewCardsError
from kingswidget.teaching.quick_start import AS_IT_STANDS, Chapter, one_round
from kingswidget.words import Message, Words, capital, in_form, listed, msg, sentences

AIM = (
    msg("Lay down cards that match to score. A set of {size} is {noun, a}, and earns a big bonus."),
    msg(
        "Lay down cards that match to build {noun, many} of {size}. "
        "Play out your hand, and then your <foot>foot</foot>."
    ),
    msg(
        "Lay down cards that match to build {noun, many} of {size}. "
        "Play out your hand, your <knee>knee</knee> and then your <foot>foot</foot>."
    ),
)
"""By the number of reserves."""
PARTNER = {
    False: msg("{name} is your partner, and shares your <meld>melds</meld>."),
    True: msg("{name} are your partners, and share your <meld>melds</meld>."),
}
"""By whether there are several."""
DRAW = {
    False: msg("Each turn starts with a draw from the <stock>stock</stock>."),
    True: msg("Each turn starts with {cards} from the <stock>stock</stock>."),
}
"""By whether that is several cards."""
VALUES = msg(
    "Cards from 4 to {last} score {low, plural, one {# point} other {# points}} each, "
    "and higher ones score {high}. An ace scores {ace}."
)
WILD_VALUES = msg("A two is worth {two, plural, one {# point} other {# points}}, and a joker {joker}.")
FIRST_MELDS = msg(
    "A <meld>meld</meld> is three or more cards that match, and your first melds must add up to {points, plural, one "
    "{# point} other {# points}}."
)
LAY_DOWN = {False: msg("Lay down your {ranks, many}."), True: msg("Lay down your {ranks, many} together.")}
"""By whether that is several melds."""
OPENED = msg(
    "That is {points, plural, one {# point} other {# points}}, so you have opened. "
    "From now on, any <meld>meld</meld> will do."
)
A_TURN = msg("That is a turn: draw, <meld>meld</meld>, <discard>discard</discard>.")
BLACK_THREES: dict[str, Words] = {
    "ordinary": "",
    "block": msg(
        "You can <meld>meld</meld> <black_three>black threes</black_three> only as you <go_out>go out</go_out>."
    ),
    "never": msg("You can never <meld>meld</meld> a <black_three>black three</black_three>."),
}
BLOCKS = {
    "ordinary": msg(
        "A 3 does not block the <pile>pile</pile>. Only a <wild_card>wild card</wild_card> on top does, and then no "
        "one can take it."
    ),
    "block": msg(
        "A <black_three>black three</black_three> or a <wild_card>wild card</wild_card> on top blocks the "
        "<pile>pile</pile>."
    ),
    "never": msg("A three or a <wild_card>wild card</wild_card> on top blocks the <pile>pile</pile>."),
}
ONLY_THREES_BLOCK = msg("A three on top blocks the <pile>pile</pile>.")
RED_THREE_COSTS = msg(
    "You can never <meld>meld</meld> a three, and a red one costs {points, plural, one {# point} other {# points}} if "
    "you are left with it."
)
TOOK = msg("You <meld>meld</meld> the <top_card>top card</top_card>, and get the rest.")
TOOK_SOME = msg("You <meld>meld</meld> the <top_card>top card</top_card>. A take is never more than {cards}.")
PAIR_NEEDED = {
    "never": msg("You need no pair if the <top_card>top card</top_card> fits one of your <meld>melds</meld>."),
    "frozen": msg("You need a pair like that until you open, or if the <pile>pile</pile> holds {freezer}."),
    "always": msg("You always need a pair like that."),
}
NO_PAIR = {
    "never": msg(
        "You can take the <pile>pile</pile> any time its <top_card>top card</top_card> fits one of your "
        "<meld>melds</meld>."
    ),
    "frozen": msg(
        "You can do that if the <top_card>top card</top_card> fits one of your <meld>melds</meld>, unless the "
        "<pile>pile</pile> holds {freezer}."
    ),
}
WHAT_IS_WILD = msg("Twos and jokers are wild: they stand in for the other cards, called natural.")
NATURALS = msg("A <meld>meld</meld> needs at least {fewest} <natural_card>natural cards</natural_card>.")
NATURALS_AND_LIMIT = msg(
    "A <meld>meld</meld> needs at least {fewest} <natural_card>natural cards</natural_card>, and takes at most {limit}."
)
MIXES = {
    "half": msg(
        "A <meld>meld</meld> may not have more <wild_card>wild cards</wild_card> than <natural_card>natural "
        "cards</natural_card>."
    ),
    "outnumber": msg(
        "A <meld>meld</meld> needs more <natural_card>natural cards</natural_card> than <wild_card>wild "
        "cards</wild_card>."
    ),
    "twice": msg(
        "A <meld>meld</meld> needs two <natural_card>natural cards</natural_card> for each <wild_card>wild "
        "card</wild_card>."
    ),
}
BONUS = {
    "clean": msg(
        "With no <wild_card>wild card</wild_card> it is {kind, a}, worth {points, plural, one {# point} other {# "
        "points}}."
    ),
    "dirty": msg(
        "With a <wild_card>wild card</wild_card> it is {kind, a}, worth {points, plural, one {# point} other {# "
        "points}}."
    ),
}
FIRST_DISCARD = {
    True: msg("A <discard>discard</discard> ends your turn. Put your 3 on the <pile>pile</pile>."),
    False: msg("A <discard>discard</discard> ends your turn. Put a 3 on the <pile>pile</pile>."),
}
"""By whether the learner has just one."""
ADD_THE_KING = {
    True: msg("Add your king to the other kings. A <meld>meld</meld> of {size} is {noun, a}."),
    False: msg("Draw, then add your king to the other kings. A <meld>meld</meld> of {size} is {noun, a}."),
}
"""By whether the learner has drawn."""
CLOSED = msg("{noun, a} stops at {size}, so any more kings must start a new <meld>meld</meld>.")
STAYS_CLEAN = msg("{noun, a} can grow, but no <wild_card>wild card</wild_card> may join a clean one.")
NO_ROOM = msg("You cannot take the <pile>pile</pile> if that would make {noun, a} too long.")
WILD_BOOK = msg(
    "A <wild_book>wild book</wild_book> is the one <meld>meld</meld> with only <wild_card>wild cards</wild_card>."
)
PURE_RANKS, ALL_IT_NEEDS = (
    msg("{ranks} take no <wild_card>wild cards</wild_card>."),
    msg("Now your <side>side</side> has all that it needs."),
)
LUCKY_FOOT, ONE_CLOSER = msg("A lucky foot, part {number}"), msg("That is one <book>book</book> closer to going out.")
OWN_BOOK = {
    True: msg("Draw. Then <meld>meld</meld> {cards}, to make {kind, a}."),
    False: msg("<meld>Meld</meld> {cards}, to make {kind, a}."),
}
"""By whether it is the first of the turn."""
FINISH_THEIRS = msg("Draw. Then finish your partner's {kind}.")
THREES_COST = msg("A three that is left in your hand, <knee>knee</knee> or <foot>foot</foot> costs a lot.")
OWED = msg("A <side>side</side> needs {owed} to <go_out>go out</go_out>.")
KEEP_FOR_KNEE = msg("Until you get your <knee>knee</knee>, a <meld>meld</meld> must leave you {kept} cards.")
KEEP_FOR_GOALS = msg("Until your <side>side</side> has {owed}, a <meld>meld</meld> must leave you {kept} cards.")
KEEP_IN_FOOT = msg("Until then, a <meld>meld</meld> from your <foot>foot</foot> must leave you {kept} cards.")
PARTNERS_FEET = msg("Your partner must be in the <foot>foot</foot> too.")
KNEE_EARNED = msg("Your <side>side</side>'s first {noun} earns your <knee>knee</knee>: more cards to play.")
ON_TO = {KNEE: msg("On to your knee"), FOOT: msg("On to your foot")}
PLAY_OUT = msg(
    "<meld>Meld</meld> your {ranks, many} to empty your hand, and get your {heap, select, knee {<knee>knee</knee>} "
    "other {<foot>foot</foot>}}."
)
GO_OUT = msg(
    "<meld>Meld</meld> your {cards, plural, one {{ranks}} other {{ranks, many}}}. "
    "Then <discard>discard</discard> your last card to <go_out>go out</go_out>."
)
PLAY_ON = msg("When one player goes out the rest play on, but here the <stock>stock</stock> is empty.")
WON = msg("<meld>Melds</meld> add points, and cards left in a hand cost points.")


def lessons(rules: MeldRules) -> list[Plan]:
    try:
        cards = QuickRound(rules)
    except TooFewCardsError:
        return []
    settings = cards.settings
    pictured = (
        (msg("A meld"), "QS QH QD"),
        (capital(in_form(settings.noun, "a")), " ".join((["KS", "KH", "KC", "KD"] * 3)[: cards.size])),
    )
    others = seat_names(rules.players)[rules.sides :: rules.sides]
    partner = PARTNER[len(others) > 1](name=listed(others)) if others else ""
    aim = AIM[len(settings.reserves)](size=number(cards.size), noun=settings.noun)
    intro = Intro(sentences(aim, partner), pictured)
    ending = _reserves(cards) if settings.reserves else [_going_out(cards, cards.spares)]
    turns = [*_first_turn(cards), *_second_turn(cards), *_second_take(cards), *_canasta_turn(cards)]
    return one_round(rules, cards.position, intro, [*turns, *ending])


def _ranks(words: Iterable[str]) -> Message:
    """Such as "kings and queens", in the form `many`."""
    return listed(rank_name(samples(word)[0].rank) for word in words)


def _only_if(wanted: object, words: Words) -> Words:
    return words if wanted else ""


def _melds(amounts: dict[str, int]) -> str:
    return ";".join(f"meld {rank}*{amount}" for rank, amount in amounts.items())


def _bonus(settings: Settings, kind: str) -> Message:
    return BONUS[kind](kind=canasta_name(settings, kind), points=settings.canasta_points[kind])


def _naturals(settings: Settings) -> Words:
    if settings.wild_mix in MIXES and not settings.wild_limit:
        return MIXES[settings.wild_mix]
    said = NATURALS_AND_LIMIT if settings.wild_limit else NATURALS
    said = said(fewest=number(FEWEST_NATURALS), limit=some(settings.wild_limit or 0, WILD_CARD))
    return sentences(said, MIXES.get(settings.wild_mix, ""))


def _pure_ranks(settings: Settings) -> Words:
    return PURE_RANKS(ranks=pure_names(settings)) if settings.pure_ranks else ""


def _keeping(settings: Settings) -> Words:
    """What a meld must leave in a hand, early in a round."""
    if settings.reserves:
        return _only_if(settings.knee_pickup == "first_book", KEEP_FOR_KNEE(kept=number(KEPT)))
    owed = shapes.owed(settings, ())
    return _only_if(owed, KEEP_FOR_GOALS(owed=canastas(settings, owed), kept=number(KEPT)))


def _first_turn(cards: QuickRound) -> Iterator[Chapter]:
    settings, groups = cards.settings, [" ".join(group) for group in cards.opening]
    minimum, points = settings.minimum(0, 1), settings.points(samples(" ".join(groups)))
    values, three, cost = settings.values, cards.three, (settings.three_penalties or (0, 0))[0]
    threes = BLACK_THREES[settings.black_threes] if settings.laid_threes else RED_THREE_COSTS(points=cost)
    plans = (
        Plan(
            "quick-draw",
            msg("Start your turn"),
            AS_IT_STANDS,
            teaches="draw card-values",
            say=DRAW[settings.cards_drawn > 1](cards=some(settings.cards_drawn, CARD)),
            goal="draw",
            solution="draw",
            wrong=f"discard {three}",
            success=VALUES(
                last=settings.lowest_high_card - 1,
                low=values[SEVEN],
                high=values[KING],
                ace=values[ACE],
            ),
        ),
        Plan(
            "quick-meld",
            msg("Lay some cards down"),
            AS_IT_STANDS,
            teaches="meld-size meld-rank opening",
            say=sentences(
                FIRST_MELDS(points=minimum),
                LAY_DOWN[len(groups) > 1](ranks=_ranks(group[0] for group in cards.opening)),
            ),
            goal=f"meld {' '.join(groups)}",
            solution=f"meld {', '.join(groups)}",
            wrong="meld 9*2",
            success=OPENED(points=points),
        ),
        Plan(
            "quick-discard",
            msg("Let one go"),
            AS_IT_STANDS,
            teaches="discard turn" + " red-three" * (not settings.laid_threes),
            say=FIRST_DISCARD[cards.three_returns],
            goal=f"discard {three}",
            solution=f"discard {three}",
            wrong="draw",
            success=sentences(A_TURN, threes),
        ),
    )
    return map(Chapter, plans)


def _second_turn(cards: QuickRound) -> Iterator[Chapter]:
    settings, limit = cards.settings, cards.settings.take_limit
    shown_later = settings.pair_needed == "never" and cards.takes > 1
    pair = "" if shown_later else PAIR_NEEDED[settings.pair_needed](freezer=freezer_name(settings))
    take = Plan(
        "quick-take",
        msg("Pick up from the pile") if limit else msg("The whole pile"),
        AS_IT_STANDS,
        teaches="take-pile",
        say=msg("A 9 is on top. Take the <pile>pile</pile> with your two 9s, in place of a draw."),
        goal="take the pile",
        solution="take 9*2",
        wrong="discard 9",
        success=sentences(TOOK_SOME(cards=some(limit, CARD)) if limit else TOOK, pair),
    )
    # A book that the side needs to go out has a lesson of its own, later in the round.
    needed = not set(settings.pure_ranks.values()).isdisjoint(shapes.owed(settings, ()))
    wild = Plan(
        "quick-wild",
        msg("A wild card helps"),
        AS_IT_STANDS,
        teaches="meld-naturals wild-cards",
        say=sentences(WHAT_IS_WILD, msg("<meld>Meld</meld> your two jacks with your 2.")),
        goal="meld J*2 2",
        solution="meld J*2 2",
        wrong="meld J*2",
        success=sentences(
            _naturals(settings),
            "" if needed else _pure_ranks(settings),
            WILD_VALUES(two=settings.values[WILD], joker=settings.values[JOKER]),
        ),
        when=cards.wilds,
    )
    end = Plan(
        "quick-end-turn",
        msg("Back it goes") if cards.three_returns else msg("One more three"),
        AS_IT_STANDS,
        teaches="blocked-pile discard" + " keep-two" * bool(_keeping(settings)),
        say=msg("Your 3 came back with the <pile>pile</pile>. <discard>Discard</discard> it again.")
        if cards.three_returns
        else msg("<discard>Discard</discard> your other 3."),
        goal=f"discard {cards.three}",
        solution=f"discard {cards.three}",
        wrong="draw",
        success=sentences(
            ONLY_THREES_BLOCK if settings.wild_take else BLOCKS[settings.black_threes], _keeping(settings)
        ),
    )
    return iter([Chapter(take, cards.others(0)), Chapter(wild), Chapter(end)])


def _second_take(cards: QuickRound) -> Iterator[Chapter]:
    if cards.takes > 1:
        take = Plan(
            "quick-take-onto",
            msg("The top card fits"),
            AS_IT_STANDS,
            teaches="take-pile",
            say=msg(
                "The 9 on top fits your <meld>meld</meld> of 9s, so tap the <pile>pile</pile> to take it. "
                "Then <discard>discard</discard> your 3."
            ),
            goal="take the pile; discard 3",
            solution="take; discard 3",
            wrong="draw",
            success=NO_PAIR[cards.settings.pair_needed](freezer=freezer_name(cards.settings)),
        )
        yield Chapter(take, cards.others(1))


def _canasta_turn(cards: QuickRound) -> Iterator[Chapter]:
    settings, owed = cards.settings, shapes.owed(cards.settings, ())
    size, noun = number(cards.size), settings.noun
    # Where there is a reserve, the next book tells of the bonuses.
    bonus = "" if settings.reserves else sentences(_bonus(settings, "clean"), _bonus(settings, "dirty"))
    earns_knee = settings.knee_pickup == "first_book"
    # With five kinds to collect, what a side owes can wait until the partner has laid some.
    tells_owed = bool(owed) and not settings.reserves
    draw = "" if settings.laid_threes else "draw; "
    three = Plan(
        "quick-red-three",
        msg("A lucky draw"),
        AS_IT_STANDS,
        teaches="red-three",
        say=msg("Draw, and watch what a <red_three>red three</red_three> does."),
        goal="draw",
        solution="draw",
        wrong="pass",
        success=msg("It goes to the table for a bonus, and you get a new card."),
        when=settings.laid_threes,
    )
    canasta = Plan(
        "quick-canasta",
        msg("Make {noun, a}", noun=settings.noun),
        AS_IT_STANDS,
        teaches="canasta add-to-meld"
        + " closed-book" * settings.canastas_close
        + " clean-book" * settings.clean_stays_clean
        + " knee" * earns_knee
        + " canastas-needed" * tells_owed,
        say=ADD_THE_KING[bool(settings.laid_threes)](size=size, noun=noun),
        goal="meld K",
        solution=f"{draw}meld K",
        wrong=f"{draw}discard K",
        success=sentences(
            bonus,
            _only_if(settings.canastas_close, CLOSED(size=size, noun=noun)),
            _only_if(settings.clean_stays_clean, STAYS_CLEAN(noun=noun)),
            _only_if(earns_knee, KNEE_EARNED(noun=noun)),
            _only_if(tells_owed, OWED(owed=canastas(settings, owed))),
        ),
    )
    others = cards.others(cards.takes)
    return iter([Chapter(three, others), Chapter(canasta, "" if three.when else others)])


def _reserves(cards: QuickRound) -> Iterator[Chapter]:
    settings, jacks = cards.settings, cards.size - 3
    knee_first = settings.knee_pickup == "first_book"
    # Whether playing out the jacks brings another reserve.
    one_more = KNEE in settings.reserves and not knee_first
    heap, owed = KNEE if one_more else FOOT, shapes.owed(settings, ())
    jacks_from = (
        msg("Your <knee>knee</knee> was all jacks.")
        if KNEE in settings.reserves
        else msg("Your <foot>foot</foot> has more jacks.")
    )
    dirty = Plan(
        "quick-dirty-book",
        msg("One more {noun}", noun=settings.noun),
        AS_IT_STANDS,
        teaches="book-score" + " foot" * one_more,
        say=sentences(jacks_from, msg("Add them to make a second {noun}.", noun=settings.noun)),
        # Beside the books in a lucky foot, no search could tell that a wild card had left no room for a jack.
        goal="make a book; meld J" if cards.own_books else f"meld J*{jacks}",
        solution=f"meld J*{jacks}",
        wrong="discard J",
        success=sentences(
            _bonus(settings, "dirty"),
            _bonus(settings, "clean"),
            _only_if(one_more, msg("Your <knee>knee</knee> is played out, so you get your <foot>foot</foot>.")),
        ),
    )
    play_out = Plan(
        "quick-play-out",
        ON_TO[heap],
        AS_IT_STANDS,
        teaches=heap,
        say=PLAY_OUT(ranks=_ranks(cards.spares), heap=heap),
        goal=f"pick up the {heap}",
        solution=_melds(cards.spares),
        wrong="draw",
        success=sentences(
            msg("Play these out too, and you get your <foot>foot</foot>.")
            if one_more
            else msg("Your <foot>foot</foot> holds your last cards."),
            _only_if(settings.canastas_close, NO_ROOM(noun=settings.noun)),
        ),
    )
    needs = [_only_if(owed, OWED(owed=canastas(settings, owed))), _only_if(settings.partners_in_foot, PARTNERS_FEET)]
    wait = Plan(
        "quick-not-yet",
        msg("Not out yet"),
        AS_IT_STANDS,
        teaches="discard"
        + " keep-two" * any(needs)
        + " canastas-needed" * bool(owed)
        + " partner-in-foot" * settings.partners_in_foot,
        say=msg("<discard>Discard</discard> a 4 to end your turn."),
        goal="discard 4",
        solution="discard 4",
        wrong="draw",
        success=sentences(*needs, KEEP_IN_FOOT(kept=number(KEPT))) if any(needs) else A_TURN,
    )
    yield from map(Chapter, [dirty, play_out, wait] if knee_first else [play_out, dirty, wait])
    first, *later = [_partners_books(cards)] if cards.partner else _own_books(cards)
    yield from [Chapter(first, cards.others(-1)), *map(Chapter, later)]
    nines = settings.cards_drawn - bool(cards.last_book)
    yield _going_out(cards, {"9": nines} if nines else {})


def _own_books(cards: QuickRound) -> Iterator[Plan]:
    """A lesson for each. The first has the turn's draw too."""
    if not cards.own_books:
        yield Plan(
            "quick-last-draw",
            msg("One more turn"),
            AS_IT_STANDS,
            teaches="draw",
            say=msg("Draw your cards."),
            goal="draw",
            solution="draw",
            wrong="discard 4",
        )
    for place, book in enumerate(cards.own_books, 1):
        kind, draw = shapes.meld_kind(cards.settings, book), "draw; " * (place == 1)
        yield Plan(
            f"quick-own-book-{place}",
            LUCKY_FOOT(number=place),
            AS_IT_STANDS,
            teaches="canastas-needed",
            say=OWN_BOOK[place == 1](cards=group_name(book), kind=canasta_name(cards.settings, kind)),
            goal=f"make a book; meld {book[0]}",
            solution=f"{draw}meld {' '.join(book)}",
            wrong=f"{draw}discard 4",
            success=sentences(
                _only_if(kind == "wild", WILD_BOOK),
                _only_if(kind in cards.settings.pure_ranks.values(), _pure_ranks(cards.settings)),
                ALL_IT_NEEDS if place == len(cards.own_books) else ONE_CLOSER,
            ),
        )


def _partners_books(cards: QuickRound) -> Plan:
    settings, rank = cards.settings, cards.last_book
    kind = settings.pure_ranks[samples(rank)[0].rank] if rank else ""
    return Plan(
        "quick-last-book",
        msg("Help from your partner"),
        AS_IT_STANDS,
        teaches="no-wilds partners" if rank else "partners",
        say=sentences(
            _only_if(settings.goals.get("wild"), WILD_BOOK),
            FINISH_THEIRS(kind=canasta_name(settings, kind)) if rank else msg("Draw your cards."),
        ),
        goal=f"meld {rank}" if rank else "draw",
        solution=f"draw; meld {rank}" if rank else "draw",
        wrong="discard 4",
        success=sentences(_only_if(rank, _pure_ranks(settings)), ALL_IT_NEEDS),
    )


def _going_out(cards: QuickRound, left: dict[str, int]) -> Chapter:
    settings = cards.settings
    costly = KNEE in settings.reserves and any(settings.three_penalties or ())
    passes = settings.play_on and not settings.least_stock
    return Chapter(
        Plan(
            "quick-go-out",
            msg("Win the round"),
            AS_IT_STANDS,
            teaches="going-out",
            say=GO_OUT(ranks=_ranks(left), cards=sum(left.values()))
            if left
            else msg("<discard>Discard</discard> your last card to <go_out>go out</go_out>."),
            goal="go out; end the round",
            solution=f"{_melds(left)}; discard 4" + "; pass" * passes,
            wrong="draw",
            success=sentences(_only_if(settings.play_on, PLAY_ON), WON, _only_if(costly, THREES_COST)),
        )
    )
