"""The blunders of the meld games."""

from collections import Counter

from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, listing, shapes
from kingswidget.games.melds.moves import DRAW, TAKE, Group, make_move
from kingswidget.games.melds.phrases import rank_name
from kingswidget.games.melds.play import apply
from kingswidget.games.melds.ranks import RED_THREES, THREE, WILD, WILDS, without
from kingswidget.games.melds.scoring import score

BIG_PILE, PLENTY = 5, 4
# So many wild cards are enough to start a wild book with, and so many are enough to be left with after an opening.
MOST_OF_A_BOOK, ENOUGH_LEFT = 5, 2
FOR_A_WILD_BOOK = {"save-for-wild-book", "keep-wilds"}
NOT_ABOUT_THE_CARD = FOR_A_WILD_BOOK | {
    "save-wilds", "save-for-last", "hold-pair", "wait-to-open", "stay", "behind", "behind-in-match",
}  # fmt: skip
# No hidden card is taken to cost more than this, or a lead to be safe by less.
DEAREST_CARD = 50


def wilds_in(cards):
    return tuple(card for card in cards if card in WILDS)


def of_rank(cards, rank):
    return tuple(card for card in cards if card.rank == rank and card not in WILDS)


def open_melds(table):
    return shapes.open_melds(table.settings, table.own_melds)


def room(table, rank):
    return table.settings.canasta_size - len(open_melds(table).get(rank, ()))


def lacks(table, side=None):
    return shapes.owed(table.settings, table.melds[table.side if side is None else side])


def is_dead(table, card):
    return card.rank == THREE and table.settings.black_threes != "ordinary"


def is_prize(table, card):
    return card.rank in table.settings.pure_ranks


def is_cheap(table, card):
    return card not in WILDS and not is_prize(table, card)


def stock_is_low(table, turns=2):
    return len(table.stock) < turns * table.settings.cards_drawn * len(table.hands)


def may_end_soon(table):
    return stock_is_low(table) or (not table.settings.play_on and not all(lacks(table, it) for it in sides(table)))


def sides(table):
    return range(len(table.melds))


def goes_out(moment):
    return bool(moment.outcome & {"out", "out-concealed"})


def plays_out(moment):
    table, last = (moment.later or [moment[:2]])[-1]
    return bool(moment.outcome & {"knee", "foot"}) or (last.verb == "discard" and len(table.hand) == 1)


def discarded(moment):
    """The card, if the move is a discard that does not go out."""
    return moment.move.cards[0] if moment.move.verb == "discard" and not goes_out(moment) else None


def laid(table, move):
    return checks.groups_laid(table, move) if move.verb in ("meld", "take") else ()


def may_meld(table, *groups):
    return not checks.check(table, make_move("meld", groups))


def keeps_a_discard(table, cards):
    """Is there a card to throw away once these are melded, and one to hold?"""
    rest = without(table.hand, cards)
    return len(rest) >= checks.KEPT and any(is_cheap(table, card) for card in rest)


def feeds(table, card):
    """Could a rival take the pile at once, with no card from their hand?"""
    seat = table.next_seat
    after = table._replace(discard=(*table.discard, card), turn=seat, phase="draw")
    return after.side != table.side and checks.check(after, TAKE) in (None, *_ONLY_THEIR_HAND_STOPS_IT)


_ONLY_THEIR_HAND_STOPS_IT = (checks.KEEP_FOR_GOALS, checks.ONE_CARD_PILE)


def pile_is_big(table):
    """With the discard on it."""
    return min(len(table.discard) + 1, table.settings.take_limit or BIG_PILE) >= BIG_PILE


def throws_a_wild(moment):
    """True reason: it has no place for them all, and had no ordinary card but those that opened or made a canasta."""
    table, card = moment.table, discarded(moment)
    if card not in WILDS:
        return False
    if any(is_cheap(table, other) for other in table.hand) or _could_lay_every_wild(table):
        return True
    for before, move in reversed(moment.earlier):
        if before.own_reserves != table.own_reserves or not before.own_melds:
            return False
        if any(is_cheap(table, other) for other in move.cards):
            finished = any(0 < room(before, group.rank) <= len(group.cards) for group in laid(before, move))
            return not finished and (move.verb == "meld" or bool(before.stock))
    return False


def _could_lay_every_wild(table):
    due = checks.pickup_due(table.settings, table.own_melds, 0, table.own_reserves)
    groups = _places_for(table, table.hand)
    return bool(due and groups) and may_meld(table, *groups)


def _places_for(table, wilds):
    """Groups that put all these wild cards on melds that are not clean. None if there is no room."""
    groups = []
    for rank, meld in ({WILD: ()} | open_melds(table)).items():
        shape = len(meld) - len(wilds_in(meld)), len(wilds_in(meld))
        for number in range(len(wilds), 0, -1) if shape[1] or rank == WILD else ():
            if not shapes.check_adding(table.settings, rank, shape, 0, number):
                groups, wilds = [*groups, Group(wilds[:number], rank)], wilds[number:]
                break
    return None if wilds else groups


def spoils_the_last_clean_meld(moment):
    """Or one of the last two, if two clean books are lacking. True reasons: it is a last turn, or earns the knee."""
    table, needed = moment.table, lacks(moment.table).count("clean")
    clean = {
        rank: len(meld)
        for rank, meld in open_melds(table).items()
        if not wilds_in(meld) and not is_prize(table, meld[0]) and room(table, rank) > 0
    }
    if stock_is_low(table, turns=1) or goes_out(moment) or "knee" in moment.outcome:
        return False
    return any(
        sum(size >= clean[group.rank] for rank, size in clean.items() if rank != group.rank) < needed
        for group in laid(table, moment.move)
        if group.rank in clean and wilds_in(group.cards)
    )


def spoils_a_clean_canasta(moment):
    """True reason: it goes out."""
    melds = open_melds(moment.table)
    return not goes_out(moment) and any(
        room(moment.table, group.rank) <= 0 and wilds_in(group.cards) and not wilds_in(melds[group.rank])
        for group in laid(moment.table, moment.move)
    )


def leaves_a_canasta_unfinished(moment):
    """With the natural cards for it in the hand. True reason: it would have to go out."""
    table = moment.table
    if not discarded(moment) or not table.own_melds:
        return False
    needed = (of_rank(table.hand, rank)[: room(table, rank)] for rank in {card.rank for card in table.hand})
    return any(
        cards
        and len(cards) == room(table, cards[0].rank)
        and keeps_a_discard(table, cards)
        and may_meld(table, Group(cards))
        for cards in needed
    )


def holds_a_card_that_melds(moment):
    """The only one of its rank, so it is no pair to take the pile with."""
    table = moment.table
    singles = (of_rank(table.hand, rank) for rank in (open_melds(table) if discarded(moment) else ()))
    return any(
        len(cards) == 1
        and cards != moment.move.cards
        and keeps_a_discard(table, cards)
        and may_meld(table, Group(cards))
        for cards in singles
    )


def hoards_wild_cards(moment):
    """With plenty, and no wild books, it leaves a dirty meld one card short. True reason: it stays in."""
    table = moment.table
    wilds = wilds_in(table.hand)
    if not discarded(moment) or table.settings.wild_melds or len(wilds) < PLENTY or checks.way_out(table):
        return False
    short = (rank for rank, meld in open_melds(table).items() if wilds_in(meld) and room(table, rank) == 1)
    return any(may_meld(table, Group(wilds[:1], rank)) for rank in short)


def does_not_open(moment):
    """With an opening in the hand that takes no wild card, or that leaves it enough: more if it needs a wild book."""
    table = moment.table
    if not discarded(moment) or table.own_melds:
        return False
    spare = max(len(wilds_in(table.hand)) - (MOST_OF_A_BOOK if "wild" in lacks(table) else ENOUGH_LEFT), 0)
    return any(move.verb == "meld" and len(wilds_in(move.cards)) <= spare for move in listing.legal_moves(table))


def stays_in_at_a_cost(moment):
    """It throws away a card that it could meld. True reasons, if given: it would then go out, or throw a better one."""
    table, card = moment.table, discarded(moment)
    if not card or not checks.way_out(table):
        return False
    places = [
        rank
        for rank, meld in open_melds(table).items()
        if card not in WILDS or wilds_in(meld) or (room(table, rank) > 0 and "clean" not in lacks(table))
    ]
    if not any(may_meld(table, Group((card,), rank)) for rank in places if card in WILDS or rank == card.rank):
        return False
    if len(table.hand) == checks.KEPT:
        return "or-go-out" not in moment.reasons
    return card in WILDS or keeps_a_discard(table, (card,)) or "not-a-wild" not in moment.reasons


def saves_for_a_wild_book_in_vain(moment):
    """It says that its wild cards are for a wild book, but neither adds them to one nor starts one with most of it."""
    table = moment.table
    wilds = wilds_in(table.hand)
    if not discarded(moment) or not table.own_melds or FOR_A_WILD_BOOK.isdisjoint(moment.reasons):
        return False
    if WILD in open_melds(table):
        return room(table, WILD) > 0 and may_meld(table, Group(wilds[:1]))
    return len(wilds) >= MOST_OF_A_BOOK and may_meld(table, Group(wilds[:MOST_OF_A_BOOK]))


def does_not_say_why_that_card(moment):
    return bool(discarded(moment)) and not NOT_ABOUT_THE_CARD.isdisjoint(moment.reasons[:1])


def does_not_say_where_a_wild_goes(moment):
    """True reason: the move is too long for its cards to be named at all."""
    if not moment.words or "out-long" in moment.reasons:
        return False
    alone = (group for group in laid(moment.table, moment.move) if WILDS.issuperset(group.cards))
    return any(group.rank != WILD and f"{rank_name(group.rank)}s" not in moment.words for group in alone)


def keeps_points_to_the_end(moment):
    """It ends the round with a discard, and holds a card that one of its melds would have taken for a gain."""
    table = moment.table
    if not discarded(moment) or "stock-short" not in moment.outcome:
        return False
    melds = open_melds(table)
    return any(
        keeps_a_discard(table, (card,)) and may_meld(table, Group((card,), rank))
        for card in without(table.hand, moment.move.cards)
        for rank, meld in melds.items()
        if card not in WILDS or wilds_in(meld) or room(table, rank) > 0
    )


def passes_up_a_sure_win(moment):
    """It could go out, and be ahead whatever the hidden cards are. Any rival's would only put it further ahead."""
    table = moment.table
    if not discarded(moment) or table.settings.play_on or not (way := checks.way_out(table)):
        return False
    if any(table.reserves[seat] for seat in table.partners):
        return False
    melds = shapes.lay(table.settings, table.own_melds, laid(table, way))[0]
    nothing = ((),) * len(table.hands)
    out = table._replace(hands=nothing, reserves=nothing, melds=replaced(table.melds, table.side, melds))
    points = list(score(out).points)
    own = points.pop(table.side) - DEAREST_CARD * sum(len(table.hands[seat]) for seat in table.partners)
    return own > max(points) and table.scores[table.side] == max(table.scores)


def throws_away_a_match(moment):
    """It goes out though it could stay in, and so is sure to lose the match. True reason: the stock is low."""
    table = moment.table
    if not goes_out(moment) or table.settings.play_on or stock_is_low(table) or table.answer == "yes":
        return False
    if len(table.hand) < checks.KEPT or not table.settings.target or any(table.reserves):
        return False
    steps = [moment[:2], *moment.later]
    melds = shapes.lay(table.settings, table.own_melds, [group for step in steps for group in laid(*step)])[0]
    out = table._replace(hands=((),) * len(table.hands), melds=replaced(table.melds, table.side, melds))
    totals = [sum(each) for each in zip(table.scores, score(out._replace(went_out=table.turn)).points, strict=True)]
    worst = [
        total - DEAREST_CARD * sum(map(len, table.hands[side :: len(table.melds)]))
        for side, total in enumerate(totals)
        if side != table.side
    ]
    return max(worst) >= max(table.settings.target, totals[table.side] + 2 * DEAREST_CARD)


def _lone_cards(table):
    held = Counter(card.rank for card in table.hand)
    spare = (card for card in table.hand if is_cheap(table, card) and card.rank not in open_melds(table))
    return [card for card in spare if held[card.rank] == 1 and not feeds(table, card)]


def _is_safer(table, card, others):
    """Is the pile big, and this card's rank either passed up in it already, or more in sight than any of the others?"""
    in_sight = [*table.hand, *table.discard, *(card for melds in table.melds for meld in melds for card in meld)]
    # No red three can take the pile, so they are all as good as seen.
    seen = Counter(each.rank for each in in_sight if each not in RED_THREES)
    seen[THREE] += len(RED_THREES) * table.settings.decks
    scarce = all(seen[card.rank] > seen[other.rank] for other in others)
    return pile_is_big(table) and not feeds(table, card) and (scarce or bool(of_rank(table.discard, card.rank)))


def throws_a_card_that_melds(moment):
    """While it holds a lone card. True reason: the pile is big, and this card is less likely to give it away."""
    table, card = moment.table, discarded(moment)
    if not card or card in WILDS or card.rank not in open_melds(table):
        return False
    return bool(lone := _lone_cards(table)) and not _is_safer(table, card, lone)


def breaks_a_pair(moment):
    """While it holds a lone card. True reason: the pile is big, and this card is less likely to give it away."""
    table, card = moment.table, discarded(moment)
    if not card or is_dead(table, card) or len(of_rank(table.hand, card.rank)) < checks.PAIR:
        return False
    return bool(lone := _lone_cards(table)) and not _is_safer(table, card, lone)


def feeds_a_big_pile(moment):
    """While it holds an ordinary card that would not."""
    table, card = moment.table, discarded(moment)
    if not card or not pile_is_big(table) or not feeds(table, card):
        return False
    return any(is_cheap(table, other) and not feeds(table, other) for other in table.hand)


def keeps_a_three(moment):
    table, card = moment.table, discarded(moment)
    return bool(card) and not is_dead(table, card) and any(is_dead(table, other) for other in table.hand)


def keeps_the_dearer_three(moment):
    table, card = moment.table, discarded(moment)
    red, black = table.settings.three_penalties or (0, 0)
    return bool(card) and card not in RED_THREES and red > black and not RED_THREES.isdisjoint(table.hand)


def throws_a_prize(moment):
    """While it holds an ordinary card."""
    table, card = moment.table, discarded(moment)
    return bool(card) and is_prize(table, card) and any(is_cheap(table, other) for other in table.hand)


def leaves_a_big_pile(moment):
    """All of which it could meld, for no wild card. True reason: its side has its canastas, and wants to go out."""
    table = moment.table
    if moment.move != DRAW or not table.own_melds or not (lacks(table) or table.settings.play_on):
        return False
    pile = (*checks.buried(table), *table.discard[-1:])
    held = Counter(card.rank for card in (*table.hand, *pile))
    usable = all(
        not is_dead(table, it) and (it.rank in open_melds(table) or held[it.rank] > checks.PAIR) for it in pile
    )
    takes = (take for take in listing.takes(table) if not wilds_in(take.cards))
    return len(pile) >= BIG_PILE and usable and any(keeps_a_discard(apply(table, take)[0], ()) for take in takes)


def takes_a_pile_that_puts_it_out(moment):
    return moment.move.verb == "take" and goes_out_early(moment)


def wastes_a_wild(moment):
    """On a meld that stays three or more short. True reasons: it opens or plays out the hand, or the end is near.

    A player who stays in with only wild cards has a true reason too, since those are all that it could discard.
    """
    table = moment.table
    if WILDS.issuperset(table.hand) and checks.way_out(table):
        return False
    if moment.move.verb != "meld" or not table.own_melds or goes_out(moment) or plays_out(moment):
        return False
    return not may_end_soon(table) and any(
        group.rank != WILD and wilds_in(group.cards) and room(table, group.rank) - len(group.cards) > 2
        for group in moment.move.groups
    )


def saves_a_wild_from_the_first_canasta(moment):
    table = moment.table
    if not discarded(moment) or shapes.has_canasta(table.settings, table.own_melds):
        return False
    wild = wilds_in(table.hand)[:1]
    return any(
        room(table, rank) == 1 and keeps_a_discard(table, wild) and may_meld(table, Group(wild, rank))
        for rank in (open_melds(table) if wild else ())
    )


def stays_out_of_the_foot(moment):
    """It could meld all but a discard. True reason: that takes three wild cards or more from a wild book."""
    table = moment.table
    if table.settings.wild_melds and len(wilds_in(table.hand)) > 2:
        return False
    if not discarded(moment) or len(table.hand) == 1 or table.next_reserve != "foot" or not table.own_melds:
        return False
    for card in (card for card in table.hand if is_cheap(table, card)):
        rest, groups = without(table.hand, (card,)), []
        wilds = wilds_in(rest)
        for rank in {each.rank for each in rest if each not in WILDS}:
            cards = of_rank(rest, rank)
            used = int(len(cards) == checks.PAIR and rank not in open_melds(table))
            groups, wilds = [*groups, Group(cards + wilds[:used], rank)], wilds[used:]
        if (others := _places_for(table, wilds)) is not None and may_meld(table, *groups, *others):
            return True
    return False


def melds_the_key_to_a_frozen_pile(moment):
    """The pile is big, and the meld stays two or more short. True reason: the end is near."""
    table = moment.table
    if moment.move.verb != "meld" or not table.own_melds or goes_out(moment) or may_end_soon(table):
        return False
    if len(table.discard) < BIG_PILE or not checks.freezers(table.settings, table.discard):
        return False
    last, _ = (moment.later or [moment[:2]])[-1]
    return any(
        len(of_rank(table.hand, group.rank)) >= checks.PAIR > len(of_rank(last.hand, group.rank))
        and room(last, group.rank) >= 2
        for group in moment.move.groups
    )


def goes_out_early(moment):
    """While the others play on. True reasons: the stock is low, or nobody else is left in."""
    table = moment.table
    could_stay = moment.move.verb == "take" or (table.phase == "play" and len(table.hand) >= checks.KEPT)
    return goes_out(moment) and could_stay and not stock_is_low(table) and table.next_seat != table.turn


PLAIN = {
    "throws away a wild card": throws_a_wild,
    "spoils the last clean meld": spoils_the_last_clean_meld,
    "spoils a clean canasta": spoils_a_clean_canasta,
    "leaves a canasta unfinished": leaves_a_canasta_unfinished,
    "holds a card that melds": holds_a_card_that_melds,
    "hoards wild cards": hoards_wild_cards,
    "does not open": does_not_open,
    "throws away a card that melds": throws_a_card_that_melds,
    "stays in at a cost": stays_in_at_a_cost,
    "saves for a wild book in vain": saves_for_a_wild_book_in_vain,
    "does not say why that card": does_not_say_why_that_card,
    "does not say where a wild goes": does_not_say_where_a_wild_goes,
    "keeps the dearer three": keeps_the_dearer_three,
    "keeps points to the end": keeps_points_to_the_end,
    "passes up a sure win": passes_up_a_sure_win,
    "throws away the match": throws_away_a_match,
}
AGAINST_THE_COURSE = {
    "well-lone-card": breaks_a_pair,
    "well-no-gift": feeds_a_big_pile,
    "well-black-three": keeps_a_three,
    "well-prizes": throws_a_prize,
    "well-big-pile": leaves_a_big_pile,
    "well-small-pile": takes_a_pile_that_puts_it_out,
    "well-hold-pair": melds_the_key_to_a_frozen_pile,
    "well-save-wild": wastes_a_wild,
    "well-spend-wild": saves_a_wild_from_the_first_canasta,
    "well-wild-for-foot": stays_out_of_the_foot,
    "well-stay-in": goes_out_early,
}
"""By the id of the lesson. Each counts only under rules whose course has that lesson."""
