"""The sentences for refusals."""

from functools import partial

from kingswidget.engine.card_words import CARD
from kingswidget.engine.cards import Heap
from kingswidget.engine.rules import Explanation, Fault, explain
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.filling import Facts, filled
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.nouns import WILD_CARD
from kingswidget.games.melds.phrases import (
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
from kingswidget.words import Message, Words, listed, msg, sentences

REFUSALS = {
    "draw-first": msg("You have not drawn yet."),
    "draw-first/no-stock": msg("It is too soon for that, and the <stock>stock</stock> is empty."),
    "drawn-already": msg("You have had your cards for this turn."),
    "not-in-hand": msg("You do not have {named} to play. Pick cards from your hand."),
    "not-in-hand/again": msg("You have used {named} more times than you hold it. Pick cards from your hand."),
    "no-pass": msg("You cannot pass now."),
    "stock-empty": msg("The <stock>stock</stock> is empty, so no one draws."),
    "must-take": msg(
        "The {top} fits your <side>side</side>'s <meld>meld</meld>, and the <stock>stock</stock> is empty. "
        "You must take the <pile>pile</pile>."
    ),
    "pile-empty": msg("The <pile>pile</pile> is empty. There is nothing to take."),
    "wild-on-top": msg(
        "The {top} is wild, so it blocks the <pile>pile</pile>. No one can take the pile while it is on top."
    ),
    "three-on-top": msg("The {top} blocks the <pile>pile</pile>. No one can take the pile while a three is on top."),
    "red-three-on-top": msg("The {top} is never melded. So no one can take the <pile>pile</pile> while it is on top."),
    "one-card-pile": msg("You hold one card, and the <pile>pile</pile> has one card. You may not take it."),
    "top-unmatched": msg(
        "The <top_card>top card</top_card> is the {top}, and you must <meld>meld</meld> it first. "
        "Start with your {top_rank, many}."
    ),
    "top-unmelded": msg(
        "You must <meld>meld</meld> the {top} at once. Use two {top_rank, many} from your hand, or one and a "
        "<wild_card>wild card</wild_card>."
    ),
    "top-unmelded/no-wilds": msg(
        "You must <meld>meld</meld> the {top} at once. Use two {top_rank, many} from your hand."
    ),
    "pair-always": msg(
        "The <top_card>top card</top_card> is the {top}. You need two {top_rank, many} from your hand to take the "
        "<pile>pile</pile>."
    ),
    "wild-pair": msg(
        "The <top_card>top card</top_card> is the {top}. To take it you need two {top_rank, many}, and no other "
        "<wild_card>wild card</wild_card> will do."
    ),
    "frozen": msg(
        "The {freezer} in the <pile>pile</pile> has <frozen>frozen</frozen> it. "
        "You need two {top_rank, many} from your hand to take it."
    ),
    "frozen-unopened": msg(
        "The <pile>pile</pile> is <frozen>frozen</frozen> for you until your <side>side</side> opens. "
        "You need two {top_rank, many} from your hand."
    ),
    "take-too-long": msg("With the {top}, your {rank, many} would have {size} cards. A {noun} stops at {full}."),
    "mixed-ranks": msg(
        "{tally} are not one <rank>rank</rank>. A <meld>meld</meld> needs cards that match, such as three kings."
    ),
    "mixed-ranks/on": msg(
        "{named} cannot go on the {on, many}. Only {on, many} and <wild_card>wild cards</wild_card> can."
    ),
    "too-short": msg("A <meld>meld</meld> needs three cards or more. That is only {tally}."),
    "too-long": msg("That would make {size} cards in your {rank, many}. A {noun} stops at {full}, so add fewer."),
    "only-wilds": msg(
        "<wild_card>Wild cards</wild_card> cannot make a <meld>meld</meld> alone. "
        "Put them with two <natural_card>natural cards</natural_card>, or on a meld of your <side>side</side>."
    ),
    "no-meld": msg(
        "Your <side>side</side> has no <meld>meld</meld> of {on, many} to add to. "
        "Start one with two {on, many} or more."
    ),
    "few-naturals": msg(
        "{group} has just one <natural_card>natural card</natural_card>. "
        "A <meld>meld</meld> needs two, so add {rank, a}."
    ),
    "outnumbered": msg(
        "That makes {naturals} and {wilds}. A <meld>meld</meld> needs more <natural_card>natural cards</natural_card> "
        "than <wild_card>wild cards</wild_card>."
    ),
    "over-half": msg(
        "That makes {naturals} and {wilds}. A <meld>meld</meld> may not have more <wild_card>wild cards</wild_card> "
        "than <natural_card>natural cards</natural_card>."
    ),
    "not-twice": msg(
        "That makes {naturals} and {wilds}. A <meld>meld</meld> needs two <natural_card>natural cards</natural_card> "
        "for each <wild_card>wild card</wild_card>."
    ),
    "spoils-clean": msg(
        "Your {rank, many} make a clean {noun}, so no <wild_card>wild card</wild_card> may join them. "
        "Put it on another <meld>meld</meld>."
    ),
    "many-wilds": msg("That makes {wilds} in your {rank, many}. The most a <meld>meld</meld> may have is {limit}."),
    "many-wilds/none": msg(
        "In this game a <meld>meld</meld> takes no <wild_card>wild cards</wild_card>. Use only {rank, many}."
    ),
    "pure-rank": msg(
        "A <meld>meld</meld> of {on, many} takes no <wild_card>wild cards</wild_card>. Use only {on, many}."
    ),
    "pure-rank/until": msg(
        "A <meld>meld</meld> of {on, many} takes no <wild_card>wild cards</wild_card> until your <side>side</side> has "
        "{books} of them. Use only {on, many}."
    ),
    "red-threes-never": msg("Threes are never melded, red or black. <discard>Discard</discard> them, one each turn."),
    "threes-never": msg(
        "<black_three>Black threes</black_three> are never melded. <discard>Discard</discard> them, one each turn."
    ),
    "threes-wild": msg(
        "A <meld>meld</meld> of <black_three>black threes</black_three> takes no <wild_card>wild cards</wild_card>. "
        "Use three or four black threes."
    ),
    "threes-many": msg("That makes {size} <black_three>black threes</black_three>. Use three or four."),
    "threes-early": msg(
        "You may <meld>meld</meld> <black_three>black threes</black_three> only as you <go_out>go out</go_out>. "
        "This would leave you {left, plural, =0 {no cards} one {# card} other {# cards}}."
    ),
    "below-minimum": msg("{groups} make {points}. You need {minimum}."),
    "take-below-minimum": msg("With the <top_card>top card</top_card>, {groups} make {points}. You need {minimum}."),
    "take-below-minimum/buried": msg(
        "With the <top_card>top card</top_card>, {groups} make {points}. "
        "You need {minimum}, and the <buried_card>buried cards</buried_card> do not count."
    ),
    "keep-for-knee": msg(
        "That would leave you {left, plural, =0 {no cards} one {# card} other {# cards}}. "
        "Keep two until your <side>side</side> has a {noun} and you get your <knee>knee</knee>."
    ),
    "keep-for-goals": msg(
        "That would leave you {left, plural, =0 {no cards} one {# card} other {# cards}}, but your <side>side</side> "
        "needs {owed} to <go_out>go out</go_out>. Keep two cards for now."
    ),
    "keep-for-partner": msg(
        "That would leave you {left, plural, =0 {no cards} one {# card} other {# cards}}, but your partner still has a "
        "<foot>foot</foot>. Keep two cards for now."
    ),
    "keep-for-partner/several": msg(
        "That would leave you {left, plural, =0 {no cards} one {# card} other {# cards}}, but a partner still has a "
        "<foot>foot</foot>. Keep two cards for now."
    ),
    "keep-for-discard": msg(
        "That would leave you no cards. To <go_out>go out</go_out>, keep one card and <discard>discard</discard> it."
    ),
    "told-no": msg(
        "Your partner said no, so you may not <go_out>go out</go_out> this turn. "
        "Keep one card to <discard>discard</discard> and one to hold."
    ),
    "told-yes": msg(
        "Your partner said yes, so you must <go_out>go out</go_out> this turn. After that move you could not."
    ),
    "answer-first": msg("Your partner has asked to <go_out>go out</go_out>. Answer yes or no."),
    "no-asking": msg("No one asks to <go_out>go out</go_out> in this game. Go out when you can and want to."),
    "not-asked": msg("No one has asked to <go_out>go out</go_out>. There is nothing to answer."),
    "partner-out": msg("Your partner is out, so there is no one to ask. <go_out>Go out</go_out> when you like."),
    "partner-out/several": msg("The partner who would answer is out. <go_out>Go out</go_out> when you like."),
    "asked-already": msg("You may ask just once in a turn. Your partner said {answer, select, yes {yes} other {no}}."),
    "asked-late": msg(
        "You have melded this turn, so it is too late to ask. You do not have to ask to <go_out>go out</go_out>."
    ),
    "asked-with-one": msg("You hold just one card, so you must play it. There is no need to ask."),
    "asked-before-foot": msg("You have not picked up your <foot>foot</foot> yet. Ask when you can play its last card."),
    "cannot-go-out": msg("You cannot <go_out>go out</go_out> this turn with these cards. Ask when you can."),
}
# What to do instead, by the kinds of move that can be made.
INSTEAD = {
    ("draw",): msg("Draw from the <stock>stock</stock> first."),
    ("draw", "take"): msg("Draw from the <stock>stock</stock>, or take the <pile>pile</pile>."),
    ("take",): msg("You must take the <pile>pile</pile>."),
    ("pass",): msg("You can only pass."),
    ("pass", "take"): msg("Take the <pile>pile</pile>, or pass."),
    ("discard",): msg("End your turn with a <discard>discard</discard>."),
    ("meld",): msg("Now <meld>meld</meld> your cards."),
    ("discard", "meld"): msg("Now <meld>meld</meld> if you like, then <discard>discard</discard>."),
}
_OUT_OF_ORDER = (checks.DRAW_FIRST, checks.DRAWN_ALREADY, checks.NO_PASS, checks.STOCK_EMPTY)
# A refusal marks the cards that its sentence names.
_ABOUT_THE_TOP = {
    *("must-take", "wild-on-top", "three-on-top", "top-unmatched", "top-unmelded", "take-too-long"),
    *("pair-always", "wild-pair", "frozen", "frozen-unopened", "red-three-on-top"),
}


def misfit(settings: Settings, fault: Fault, meld: Heap) -> Message:
    """Why some cards are not a meld."""
    return filled(REFUSALS[fault.case], _meld_facts(settings, meld))


def _meld_facts(settings: Settings, cards: Heap) -> Facts:
    wilds, naturals = sift(cards, WILDS)
    rank = rank_name(rank_of(naturals + wilds)) if cards else CARD
    return {
        "noun": lambda: settings.noun,
        "full": lambda: settings.canasta_size,
        "limit": lambda: number(settings.wild_limit or 0),
        "named": lambda: card_names(cards[:1]),
        "tally": lambda: tally(cards),
        "group": lambda: group_name(cards),
        "size": lambda: len(cards),
        "rank": lambda: rank,
        "on": lambda: rank,
        "naturals": lambda: some(len(naturals), rank),
        "wilds": lambda: some(len(wilds), WILD_CARD),
    }


def pile_facts(position: MeldPosition) -> Facts:
    return {
        "top": lambda: position.discard[-1],
        "top_rank": lambda: match_name(position.discard[-1]),
        "freezer": lambda: checks.freezers(position.settings, position.discard)[0],
    }


def refusal(position: MeldPosition, move: MeldMove, fault: Fault) -> Explanation:
    settings = position.settings
    facts = _meld_facts(settings, fault.cards) | pile_facts(position) | _move_facts(position, move)
    variant = ""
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
            variant, facts["books"] = "/until", partial(some, books, settings.noun)
        case "top-unmelded" if not _takes_a_wild(position, position.discard[-1].rank):
            variant = "/no-wilds"
        case "take-below-minimum" if checks.buried(position):
            variant = "/buried"
        case "mixed-ranks" | "no-meld" | "pure-rank":
            for group in move.groups:
                if group.on and set(group.cards) <= set(fault.cards):
                    facts["on"] = partial(rank_name, group.on)
                    variant = "/on" if fault.case == "mixed-ranks" else ""
                    strays = tuple(card for card in group.cards if card not in WILDS and card.rank != group.on)
                    facts["named"] = partial(card_names, strays)
    said: Words = filled(REFUSALS[fault.case + variant], facts)
    if fault in _OUT_OF_ORDER:
        said = sentences(said, INSTEAD.get(tuple(sorted(listing.verbs(position) - {"ask"})), ""))
    named = fault.cards or move.cards
    if fault == checks.THREES_EARLY:
        named = tuple(card for card in named if card.rank == THREE)
    if fault.case in _ABOUT_THE_TOP and position.discard[-1] not in fault.cards:
        named += position.discard[-1:]
    if fault == checks.FROZEN:
        named += checks.freezers(settings, position.discard)[:1]
    return explain(position.rules, fault.rule, said, named)


def _takes_a_wild(position: MeldPosition, rank: int) -> bool:
    """Could the side start a meld of this rank with a pair and a wild card?"""
    books = shapes.books_of(position.settings, position.own_melds, rank)
    return not shapes.check_shape(position.settings, rank, checks.PAIR, 1, books)


def _move_facts(position: MeldPosition, move: MeldMove) -> Facts:
    settings = position.settings
    return {
        "answer": lambda: position.answer,
        "groups": lambda: listed(group_name(group.cards) for group in checks.groups_laid(position, move)),
        "points": lambda: sum(settings.points(group.cards) for group in checks.groups_laid(position, move)),
        "minimum": lambda: checks.still_to_open(position, position.side),
        "left": lambda: checks.cards_left(position, move),
        "owed": lambda: shortfall(settings, _owed_after(position, move)),
    }


def _owed_after(position: MeldPosition, move: MeldMove) -> list[str]:
    melds = position.own_melds
    if move.verb != "discard":
        melds = shapes.lay(position.settings, melds, checks.groups_laid(position, move))[0]
    return shapes.owed(position.settings, tuple(filter(None, melds)))
