"""The sentences for refusals."""

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Explanation, Fault, explain
from kingswidget.engine.words import count
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.nouns import WILD_CARD
from kingswidget.games.melds.phrases import (
    capital,
    card_names,
    group_name,
    match_name,
    number,
    rank_name,
    shortfall,
    some,
    tally,
)
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import THREE, WILDS, rank_of, shape_of, sift
from kingswidget.games.melds.settings import Settings
from kingswidget.words import listed

REFUSALS = {
    "draw-first": "You have not drawn yet. {instead}",
    "draw-first/no-stock": "It is too soon for that, and the stock is empty. {instead}",
    "drawn-already": "You have had your cards for this turn. {instead}",
    "not-in-hand": "You do not have {named} to play. Pick cards from your hand.",
    "not-in-hand/again": "You have used {named} more times than you hold it. Pick cards from your hand.",
    "no-pass": "You cannot pass now. {instead}",
    "stock-empty": "The stock is empty, so no one draws. {instead}",
    "must-take": "The {top} fits your side's meld, and the stock is empty. You must take the pile.",
    "pile-empty": "The pile is empty. There is nothing to take.",
    "wild-on-top": "The {top} is wild, so it blocks the pile. No one can take the pile while it is on top.",
    "three-on-top": "The {top} blocks the pile. No one can take the pile while a three is on top.",
    "red-three-on-top": "The {top} is never melded. So no one can take the pile while it is on top.",
    "one-card-pile": "You hold one card, and the pile has one card. You may not take it.",
    "top-unmatched": "The top card is the {top}, and you must meld it first. Start with your {top_rank}s.",
    "top-unmelded": "You must meld the {top} at once. Use two {top_rank}s from your hand, or one and a wild card.",
    "top-unmelded/no-wilds": "You must meld the {top} at once. Use two {top_rank}s from your hand.",
    "pair-always": "The top card is the {top}. You need two {top_rank}s from your hand to take the pile.",
    "wild-pair": "The top card is the {top}. To take it you need two {top_rank}s, and no other wild card will do.",
    "frozen": "The {freezer} in the pile has frozen it. You need two {top_rank}s from your hand to take it.",
    "frozen-unopened": "The pile is frozen for you until your side opens. You need two {top_rank}s from your hand.",
    "take-too-long": "With the {top}, your {rank}s would have {size} cards. A {noun} stops at {full}.",
    "mixed-ranks": "{tally} are not one rank. A meld needs cards that match, such as three kings.",
    "mixed-ranks/on": "{named} cannot go on the {on}s. Only {on}s and wild cards can.",
    "too-short": "A meld needs three cards or more. That is only {tally}.",
    "too-long": "That would make {size} cards in your {rank}s. A {noun} stops at {full}, so add fewer.",
    "only-wilds": "Wild cards cannot make a meld alone. Put them with two natural cards, or on a meld of your side.",
    "no-meld": "Your side has no meld of {on}s to add to. Start one with two {on}s or more.",
    "few-naturals": "{group} has just one natural card. A meld needs two, so add {a_rank}.",
    "outnumbered": "That makes {naturals} and {wilds}. A meld needs more natural cards than wild cards.",
    "over-half": "That makes {naturals} and {wilds}. A meld may not have more wild cards than natural cards.",
    "not-twice": "That makes {naturals} and {wilds}. A meld needs two natural cards for each wild card.",
    "spoils-clean": "Your {rank}s make a clean {noun}, so no wild card may join them. Put it on another meld.",
    "many-wilds": "That makes {wilds} in your {rank}s. The most a meld may have is {limit}.",
    "many-wilds/none": "In this game a meld takes no wild cards. Use only {rank}s.",
    "pure-rank": "A meld of {on}s takes no wild cards. Use only {on}s.",
    "pure-rank/until": "A meld of {on}s takes no wild cards until your side has {books} of them. Use only {on}s.",
    "red-threes-never": "Threes are never melded, red or black. Discard them, one each turn.",
    "threes-never": "Black threes are never melded. Discard them, one each turn.",
    "threes-wild": "A meld of black threes takes no wild cards. Use three or four black threes.",
    "threes-many": "That makes {size} black threes. Use three or four.",
    "threes-early": "You may meld black threes only as you go out. This would leave you {left}.",
    "below-minimum": "{groups} make {points}. You need {minimum}.",
    "take-below-minimum": "With the top card, {groups} make {points}. You need {minimum}.",
    "take-below-minimum/buried": "With the top card, {groups} make {points}. You need {minimum}, "
    "and the buried cards do not count.",
    "keep-for-knee": "That would leave you {left}. Keep two until your side has a {noun} and you get your knee.",
    "keep-for-goals": "That would leave you {left}, but your side needs {owed} to go out. Keep two cards for now.",
    "keep-for-partner": "That would leave you {left}, but your partner still has a foot. Keep two cards for now.",
    "keep-for-partner/several": "That would leave you {left}, but a partner still has a foot. Keep two cards for now.",
    "keep-for-discard": "That would leave you no cards. To go out, keep one card and discard it.",
    "told-no": "Your partner said no, so you may not go out this turn. Keep one card to discard and one to hold.",
    "told-yes": "Your partner said yes, so you must go out this turn. After that move you could not.",
    "answer-first": "Your partner has asked to go out. Answer yes or no.",
    "no-asking": "No one asks to go out in this game. Go out when you can and want to.",
    "not-asked": "No one has asked to go out. There is nothing to answer.",
    "partner-out": "Your partner is out, so there is no one to ask. Go out when you like.",
    "partner-out/several": "The partner who would answer is out. Go out when you like.",
    "asked-already": "You may ask just once in a turn. Your partner said {answer}.",
    "asked-late": "You have melded this turn, so it is too late to ask. You do not have to ask to go out.",
    "asked-with-one": "You hold just one card, so you must play it. There is no need to ask.",
    "asked-before-foot": "You have not picked up your foot yet. Ask when you can play its last card.",
    "cannot-go-out": "You cannot go out this turn with these cards. Ask when you can.",
}
# What to do instead, by the kinds of move that can be made.
INSTEAD = {
    ("draw",): "Draw from the stock first.",
    ("draw", "take"): "Draw from the stock, or take the pile.",
    ("take",): "You must take the pile.",
    ("pass",): "You can only pass.",
    ("pass", "take"): "Take the pile, or pass.",
    ("discard",): "End your turn with a discard.",
    ("meld",): "Now meld your cards.",
    ("discard", "meld"): "Now meld if you like, then discard.",
}
_OUT_OF_ORDER = (checks.DRAW_FIRST, checks.DRAWN_ALREADY, checks.NO_PASS, checks.STOCK_EMPTY)
# A refusal marks the cards that its sentence names.
_ABOUT_THE_TOP = {
    *("must-take", "wild-on-top", "three-on-top", "top-unmatched", "top-unmelded", "take-too-long"),
    *("pair-always", "wild-pair", "frozen", "frozen-unopened", "red-three-on-top"),
}


def misfit(settings: Settings, fault: Fault, meld: Heap) -> str:
    """Why some cards are not a meld."""
    return capital(REFUSALS[fault.case].format_map(_meld_facts(settings, meld)))


def _meld_facts(settings: Settings, cards: Heap) -> dict[str, object]:
    wilds, naturals = sift(cards, WILDS)
    rank = rank_name(rank_of(naturals + wilds)) if cards else CARD
    return {
        "noun": settings.noun,
        "full": settings.canasta_size,
        "limit": number(settings.wild_limit or 0),
        "named": card_names(cards[:1]),
        "tally": tally(cards),
        "group": group_name(cards),
        "size": len(cards),
        "rank": rank,
        "on": rank,
        "a_rank": some(1, rank),
        "naturals": some(len(naturals), rank),
        "wilds": some(len(wilds), WILD_CARD),
    }


def pile_facts(position: MeldPosition) -> dict[str, object]:
    if not position.discard:
        return {}
    top, freezers = position.discard[-1], checks.freezers(position.settings, position.discard)
    return {"top": top.name, "top_rank": match_name(top), "freezer": freezers and freezers[0].name}


def refusal(position: MeldPosition, move: MeldMove, fault: Fault) -> Explanation:
    settings = position.settings
    said = _meld_facts(settings, fault.cards) | pile_facts(position) | {"answer": position.answer}
    variant = ""
    if move.cards or move.verb == "take":
        said |= _laying_facts(position, move)
    if fault in _OUT_OF_ORDER:
        said["instead"] = INSTEAD.get(tuple(sorted(listing.verbs(position) - {"ask"})), "")
    match fault.case:
        case "draw-first" if not position.stock:
            variant = "/no-stock"
        case "not-in-hand" if fault.cards[0] in position.hand:
            variant = "/again"
        case "many-wilds" if not settings.wild_limit:
            variant = "/none"
        case "keep-for-partner" | "partner-out" if len(position.partners) > 1:
            variant = "/several"
        case "pure-rank" if books := settings.pure_until.get(rank_of(fault.cards) if shape_of(fault.cards)[0] else 0):
            variant, said["books"] = "/until", some(books, settings.noun)
        case "top-unmelded" if not _takes_a_wild(position, position.discard[-1].rank):
            variant = "/no-wilds"
        case "take-below-minimum" if checks.buried(position):
            variant = "/buried"
        case "mixed-ranks" | "no-meld" | "pure-rank":
            for group in move.groups:
                if group.on and set(group.cards) <= set(fault.cards):
                    said["on"] = rank_name(group.on)
                    variant = "/on" if fault.case == "mixed-ranks" else ""
                    said["named"] = card_names(tuple(c for c in group.cards if c not in WILDS and c.rank != group.on))
    template = REFUSALS[fault.case + variant]
    named = fault.cards or move.cards
    if fault == checks.THREES_EARLY:
        named = tuple(card for card in named if card.rank == THREE)
    if fault.case in _ABOUT_THE_TOP and position.discard[-1] not in fault.cards:
        named += position.discard[-1:]
    if fault == checks.FROZEN:
        named += checks.freezers(settings, position.discard)[:1]
    return explain(position.rules, fault.rule, capital(template.format_map(said)), named)


def _takes_a_wild(position: MeldPosition, rank: int) -> bool:
    """Could the side start a meld of this rank with a pair and a wild card?"""
    books = shapes.books_of(position.settings, position.own_melds, rank)
    return not shapes.check_shape(position.settings, rank, checks.PAIR, 1, books)


def _laying_facts(position: MeldPosition, move: MeldMove) -> dict[str, object]:
    settings, groups = position.settings, checks.groups_laid(position, move)
    left = checks.cards_left(position, move)
    return {
        "groups": listed(group_name(group.cards) for group in groups),
        "points": sum(settings.points(group.cards) for group in groups),
        "minimum": checks.still_to_open(position, position.side),
        "left": count(left, "card") if left else "no cards",
        "owed": shortfall(settings, _owed_after(position, move)),
    }


def _owed_after(position: MeldPosition, move: MeldMove) -> list[str]:
    melds = position.own_melds
    if move.verb != "discard":
        melds = shapes.lay(position.settings, melds, checks.groups_laid(position, move))[0]
    return shapes.owed(position.settings, tuple(filter(None, melds)))
