"""For each claim, the way to ignore it: from a position and the bot's own move, another move or None."""

from functools import lru_cache
from random import Random

from kingswidget.games.kings import checks as kings_checks
from kingswidget.games.kings.bots import expert as kings_expert
from kingswidget.games.kings.bots import normal as kings_normal
from kingswidget.games.kings.bots.reasons import followers
from kingswidget.games.kings.moves import END, SIDES
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.bots import facts, normal
from kingswidget.games.melds.moves import DISCARDS, DRAW, Group
from kingswidget.games.melds.ranks import WILD, WILDS, by_rank, shape_of, sift

BIG_PILE, SMALL_PILE = 5, 2


def first(moves):
    return next(iter(moves), None)


def fills(position, move):
    return move.verb == "play" and move.target in SIDES and not position.piles[move.target]


def anything_but(unwanted):
    def slip(position, move):
        if unwanted(position, move):
            return first(other for other in kings_checks.plays(position) if not unwanted(position, other)) or END
        return None

    return slip


def holds_king(position, move):
    """It still plays a king that is one of its last two cards."""
    return move.verb == "play" and kings_checks.starts_corner(position, move) and len(position.hand) > 2


def fill_by(merit):
    def slip(position, move):
        if fills(position, move):
            choices = [other for other in kings_checks.plays(position) if fills(position, other)]
            return max(choices, key=lambda other: merit(position, other.card))
        return None

    return slip


fill_high = fill_by(lambda _, card: card.rank)
fill_low = fill_by(lambda _, card: -card.rank)


def fills_high(position):
    move = kings_normal.choose(position)
    return fill_high(position, move) or move


def card_before_pile(position, move):
    builds = (it for it in kings_checks.plays(position) if it.verb == "play" and position.piles[it.target])
    return first(builds) if move.verb == "move" else None


@lru_cache(maxsize=1024)
def keeps_back(position):
    return kings_expert.advice(position, Random(0)).move


KINGS = {
    "Move piles to make room": (kings_normal.choose, anything_but(lambda _, move: move.verb == "move")),
    "Move piles before you play cards": (kings_normal.choose, card_before_pile),
    "Fill a side with your highest card, not your lowest": (fills_high, fill_low),
    "Fill a side with a card that others can follow": (
        kings_normal.choose,
        fill_by(lambda position, card: (-len(followers(position, card)), card.rank)),
    ),
    "Play kings at once": (kings_normal.choose, anything_but(holds_king)),
    "Hold back a card that shuts a pile": (
        keeps_back,
        lambda position, move: first(
            play for play in kings_checks.plays(position) if move == END and shuts(position, play)
        ),
    ),
}


def shuts(position, play):
    """Are both cards that fit on this pile in the hand or on the table?"""
    in_sight = [*position.hand, *(card for pile in position.piles for card in pile)]
    return sum(card.rank == play.card.rank and card.red == play.card.red for card in in_sight) == 2


def discarding(position, wanted):
    """A discard of a natural card whose rank and number in the hand are wanted."""
    stacks = by_rank(sift(position.hand, WILDS)[1]).values()
    plain = (cards for cards in stacks if not facts.is_useless(position, cards[0]))
    return first(DISCARDS[cards[0]] for cards in plain if wanted(cards[0].rank, len(cards)))


def breaks_pair(position, move):
    if move.verb == "discard" and len(by_rank(position.hand)[move.cards[0].rank]) == 1:
        pair = discarding(position, lambda rank, held: held == 2 and rank not in position.settings.pure_ranks)
        return None if facts.is_useless(position, move.cards[0]) else pair
    return None


def feeds(position, move):
    theirs, frozen = facts.rival_melds(position), checks.pair_demanded(position, 1 - position.side)
    if move.verb == "discard" and move.cards[0].rank not in theirs and len(position.discard) >= BIG_PILE - 1:
        return discarding(position, lambda rank, held: held == 1 and rank in theirs and not frozen)
    return None


def keeps_three(position, move):
    if move.verb == "discard" and facts.is_useless(position, move.cards[0]):
        return discarding(position, lambda rank, held: held == 1 and rank not in position.settings.pure_ranks)
    return None


def throws_prize(position, move):
    return discarding(position, lambda rank, _: move.verb == "discard" and rank in position.settings.pure_ranks)


def leaves_big_pile(position, move):
    return DRAW if move.verb == "take" and len(position.discard) >= BIG_PILE else None


def takes_small_pile(position, move):
    if move == DRAW and position.own_melds and len(position.discard) <= SMALL_PILE:
        return first(take for take in listing.takes(position) if shape_of(take.cards)[1])
    return None


def takes_any_pile(position, move):
    return first(listing.takes(position)) if move == DRAW and position.own_melds else None


def melding(position, groups):
    found = position.own_melds and normal.first_legal(position, ((group, "") for group in groups), checks.KEPT)
    return found[0] if found else None


def spends_wild(position, move):
    wild = sift(position.hand, WILDS)[0][:1]
    if move.verb != "discard" or not wild:
        return None
    table = shapes.open_melds(position.settings, position.own_melds)
    short = [Group(wild, rank) for rank, meld in table.items() if len(meld) < 5 and rank != WILD]
    return melding(position, normal.pairs(position) + short)


def natural_instead(position):
    wishes = normal.natural_wishes(position)
    return melding(position, (group for group, _ in wishes)) or discarding(position, lambda _, held: held == 1)


def saves_wild_from_first_canasta(position, move):
    settings, spends = position.settings, move.verb == "meld" and shape_of(move.cards)[1]
    if spends and not shapes.has_canasta(settings, position.own_melds) and move.groups[0].rank != WILD:
        after = shapes.lay(settings, position.own_melds, move.groups)[0]
        return natural_instead(position) if shapes.has_canasta(settings, after) else None
    return None


def saves_wild_from_foot(position, move):
    waiting = position.next_reserve == "foot"
    spends = move.verb == "meld" and shape_of(move.cards)[1] and move.groups[0].rank != WILD
    return natural_instead(position) if waiting and spends else None


def melds_all(position, move):
    wishes = normal.natural_wishes(position)
    if move.verb == "discard" and checks.pair_demanded(position, position.side) and not checks.way_out(position):
        return melding(position, (group for group, _ in wishes))
    return None


def goes_out_at_once(position, _):
    return checks.way_out(position) if position.phase == "play" and position.own_melds else None


CANASTA, ALL = ("family", "classic"), ("family", "classic", "hkf", "haf")
MELDS = {
    "Discard a lone card, not one of a pair": (ALL, breaks_pair),
    "Do not feed a big pile to their meld": (CANASTA, feeds),
    "Discard black threes first": (("classic", "hkf", "haf"), keeps_three),
    "Keep your fives and sevens": (("hkf",), throws_prize),
    "Take a big pile that you can use": (ALL, leaves_big_pile),
    "Spend no wild card on a small pile": (CANASTA, takes_small_pile),
    "Leave a pile that is worth less than a draw": (ALL, takes_any_pile),
    "Keep wild cards off pairs and short melds": (ALL, spends_wild),
    "Spend wild cards on the first canasta or book": (ALL, saves_wild_from_first_canasta),
    "Spend wild cards to reach the foot": (("hkf", "haf"), saves_wild_from_foot),
    "Hold cards back while the pile needs a pair": (("classic", "hkf", "haf"), melds_all),
    "Do not always go out as soon as you can": (ALL, goes_out_at_once),
}
"""Each with the presets in which it can arise."""
