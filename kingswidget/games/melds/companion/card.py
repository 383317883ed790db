"""The rule card of the meld games."""

from functools import partial
from itertools import cycle, islice

from kingswidget.companion.figures import Figure, Strip, Topic
from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.written import Written
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.reserves import KNEE
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.words import (
    Message,
    Words,
    capital,
    msg,
)

AIM = msg("Score points by laying down cards that match, in melds. A long meld, called {noun, a}, earns a bonus.")
ALONE = msg("There are no partners. Each player is a side, with their own melds and score.")

# A dropped rule has no sentence here if it only follows from another, or if the card has a rule in its place.
INSTEAD = {
    "wild-meld": msg("There are no wild books."),
    "wild-limit": msg("There is no set number of wild cards that a meld may have."),
    "black-threes": msg("Black threes are like any other cards."),
    "canastas-needed": msg("You need no {noun} to go out."),
    "concealed": msg("Laying down your whole hand in one turn earns nothing extra."),
}
INSTEAD_WITH_PARTNERS = {
    "partner-in-foot": msg("You may go out before your partner has picked up the foot."),
    "ask": msg("You do not ask your partner before you go out."),
}
_ONE_CARD = {"one-card-pile": msg("A player with one card may take a pile of one card.")}
INSTEAD_BY_PAIR: dict[str, dict[str, Message]] = {
    "never": {"take-pair": msg("You need no pair to take the pile."), "frozen-pile": msg("The pile never freezes.")}
    | _ONE_CARD,
    "frozen": {"take-pair": msg("You need a pair only to take a frozen pile.")} | _ONE_CARD,
    "always": {},
}

ONE_RANK, A_RUN, A_PAIR = msg("one rank"), msg("a run"), msg("two cards")
ONE_WILD, ONE_NATURAL, FOUR_WILDS = msg("one wild"), msg("one natural"), msg("four wild")
TWO_WILDS, ALL_WILD, WILD_SEVENS = msg("two wild"), msg("all wild"), msg("sevens", "a caption")
OPENS = msg("{points} ({minimum} needed)")
WITH_A_PAIR, WITH_A_WILD = msg("pile + pair"), msg("pile + 9 and wild")
WILD_ON_TOP = msg("a wild card on top")
FROZEN_PAIR, FROZEN_WILD = msg("frozen + pair"), msg("frozen + 9 and wild")

_OPENINGS = ("4S 4H 4C", "KS KH KC, 4S 4H 4C", "KS KH KC, QS QH QC", "AS AH AC, KS KH KC", "AS AH AC AD, KS KH KC KD")
# No picture has these, so they can fill the hands and open for the side.
_OTHER_HANDS, _KEPT, _OPENED = ("6S", "6H", "6C", "6D", "5S", "5H", "5C"), "10C 10D", "JS JH JC"


def topics(rules: MeldRules) -> list[Topic]:
    noun = settings_of(rules).noun
    melds = ("meld-rank", "meld-size", "wild-cards", "meld-naturals", "wild-limit", "no-wilds", "wild-meld")
    pile = ("take-pile", "take-pair", "blocked-pile", "wild-take", "frozen-pile", "frozen-until-open", "take-opening")
    out = (
        "going-out",
        "canastas-needed",
        "partner-in-foot",
        "keep-two",
        "last-discard",
        "concealed",
        "ask",
        "answer",
        "after-going-out",
    )
    return [
        Topic(msg("The aim"), ("match",), AIM(noun=noun)),
        Topic(
            msg("Set-up"),
            ("partners", "deal", "first-discard", "next-round"),
            ALONE if rules.sides == rules.players else "",
        ),
        Topic(msg("A turn"), ("turn", "draw", "discard", "red-three", "black-threes")),
        Topic(msg("Melds"), (*melds, "opening", "add-to-meld", "canasta", "closed-book", "clean-book")),
        Topic(msg("The pile"), (*pile, "take-limit", "one-card-pile")),
        Topic(msg("Knee and foot") if KNEE in settings_of(rules).reserves else msg("The foot"), ("knee", "foot")),
        Topic(msg("Going out"), (*out, "empty-stock", "must-take", "last-red-three")),
        Topic(msg("Scoring"), ("score", "card-values", "book-score", "red-three-score")),
    ]


def instead(rules: MeldRules) -> dict[str, Words]:
    settings = settings_of(rules)
    said = INSTEAD | INSTEAD_BY_PAIR[settings.pair_needed] | (INSTEAD_WITH_PARTNERS if settings.team_size > 1 else {})
    return {rule: text(noun=settings.noun) for rule, text in said.items()}


def strips(rules: MeldRules) -> list[Strip]:
    settings, meld, take = settings_of(rules), partial(trying_meld, rules), partial(trying_take, rules)
    wilds = meld(ONE_WILD, "9S 9H 2C"), meld(ONE_NATURAL, "9S 2C JK")
    if settings.wild_limit is not None:
        wild_strip = Strip("wild-limit", [*wilds, meld(FOUR_WILDS, "9S 9H 2C 2D 2S JK")])
    elif settings.pure_ranks:
        wild_strip = Strip("no-wilds", [*wilds, meld(WILD_SEVENS, "7S 7H 2C")])
    elif settings.wild_mix != "any":
        wild_strip = Strip("meld-naturals", [wilds[0], meld(TWO_WILDS, "9S 9H 9C 2C JK"), meld(ALL_WILD, "2C 2D JK")])
    else:
        wild_strip = Strip("meld-naturals", [*wilds, meld(ALL_WILD, "2C 2D JK")])
    taking = "take-pair" if settings.pair_needed == "always" else "take-pile"
    return [
        Strip("meld-size", [meld(ONE_RANK, "KS KH KC"), meld(A_RUN, "7H 8H 9H"), meld(A_PAIR, "QS QD")]),
        wild_strip,
        Strip("opening", _openings(rules)),
        Strip("canasta", [_canasta(settings, "QS QH QC QD"), _canasta(settings, "8S 8H 8C 8D", "2C")]),
        Strip(taking, [take(WITH_A_PAIR, "9S 9H", "4D 9C"), take(WITH_A_WILD, "9S JK", "4D 9C")]),
        Strip("frozen-pile", [take(FROZEN_PAIR, "9S 9H", "2D 9C"), take(FROZEN_WILD, "9S JK", "2D 9C")]),
        # Elsewhere the pictures above already show a take that is refused.
        Strip("blocked-pile", [take(WILD_ON_TOP, "9S 9H", "9C 2D")] * (settings.pair_needed == "never")),
    ]


def table_for(rules: MeldRules, hand: Heap, *, opened: bool = True, **more: object) -> Written:
    hands = [" ".join([*hand, _KEPT]), *_OTHER_HANDS[: rules.players - 1]]
    return {"hands": hands, "melds": [[_OPENED] * opened, *[[]] * (rules.sides - 1)], "phase": "play"} | more


def trying_meld(rules: MeldRules, caption: Words, melds: str, *, opened: bool = True) -> Figure:
    figure = Figure(caption, [[parse_heap(meld) for meld in melds.split(",")]])
    return figure.tried(rules, table_for(rules, figure.cards, opened=opened), f"meld {melds}")


def trying_take(rules: MeldRules, caption: Words, cards: str, pile: str) -> Figure:
    position = table_for(rules, parse_heap(cards), phase="draw", discard=pile)
    return Figure(caption, [[parse_heap(pile), parse_heap(cards)]]).tried(rules, position, f"take {cards}")


def _openings(rules: MeldRules) -> list[Figure]:
    """The two that lie closest to the first round's minimum, one on each side of it."""
    settings = settings_of(rules)
    short: list[Figure] = []
    for points, melds in sorted((settings.points(parse_heap(melds)), melds) for melds in _OPENINGS):
        figure = trying_meld(rules, OPENS(points=points, minimum=settings.minimum(0, 1)), melds, opened=False)
        if figure.allowed:
            return [figure, *short]
        short = [figure]
    return short


def _canasta(settings: Settings, naturals: str, wilds: str = "") -> Figure:
    wild = parse_heap(wilds)
    cards = (*islice(cycle(parse_heap(naturals)), settings.canasta_size - len(wild)), *wild)
    return Figure(capital(canasta_name(settings, meld_kind(settings, cards))), [[cards]])
