"""The blunders of Kings in the Corner."""

from kingswidget.engine.cards import DECK, KING
from kingswidget.games.kings import checks
from kingswidget.games.kings.moves import END, SIDES
from kingswidget.games.kings.play import apply
from kingswidget.games.kings.position import layout

# A way out with more cards than this is no plain one.
FEW_CARDS = 5


def fits(card, top):
    return not checks.check_build(card, top)


def unseen(table):
    return set(DECK).difference(table.hand, *table.piles)


def last_table(moment):
    return (moment.later or [moment[:2]])[-1][0]


def plays_left(moment):
    return checks.plays(moment.table) if moment.move == END else []


def is_shut(table, pile):
    """Has a rival no card that could go on it, and no pile to move there?"""
    bottoms = {table.piles[side][0] for side in SIDES if table.piles[side]}
    return bool(pile) and not any(fits(card, pile[-1]) for card in unseen(table) | bottoms)


def can_go_out(table, seen):
    for move in checks.plays(table):
        after = apply(table, move)[0]
        key = after.hands[table.turn], layout(after.piles)
        if not key[0] or (key not in seen and (seen.add(key) or can_go_out(after, seen))):
            return True
    return False


def misses_a_way_out(moment):
    table = moment.table
    first = table.phase == "play" and all(move.verb == "draw" for _, move in moment.earlier)
    if not first or "out" in moment.outcome or len(table.hand) > FEW_CARDS:
        return False
    # The hidden hands cannot be scored, and make no difference here.
    return can_go_out(table._replace(hands=tuple(table.hand if hand else () for hand in table.hands)), set())


def leaves_a_side_empty(moment):
    return any(
        play.verb == "play" and play.target in SIDES and not moment.table.piles[play.target]
        for play in plays_left(moment)
    )


def keeps_a_card_for_nothing(moment):
    """True reasons, while there is a stock: its pile is shut, it can follow a card in hand, or it helps a rival."""
    table = moment.table

    def can_wait(play):
        follows = any(fits(play.card, card) for card in table.hand)
        helps = any(fits(card, play.card) for card in unseen(table))
        return table.stock and (is_shut(table, table.piles[play.target]) or follows or helps)

    return any(play.verb == "play" and table.piles[play.target] and not can_wait(play) for play in plays_left(moment))


def draws_for_waiting(moment):
    """Where only a player who is stuck draws, it makes no play though it has one."""
    return moment.table.rules.draw == "when_stuck" and "draw" in moment.outcome and bool(plays_left(moment))


def keeps_a_king(moment):
    return any(play.verb == "play" and play.card.rank == KING for play in plays_left(moment))


def leaves_a_pile_unmoved(moment):
    return any(play.verb == "move" for play in plays_left(moment))


def _run(card, hand):
    return max((1 + _run(other, hand) for other in hand if fits(other, card)), default=0)


def fills_with_a_dead_end(moment):
    """Nothing follows it, and it ends the turn holding a card that two others could have followed, with no place."""
    table, move = moment.table, moment.move
    if move.verb != "play" or move.target not in SIDES or table.piles[move.target] or "out" in moment.outcome:
        return False
    last = last_table(moment)
    placed = {play.card for play in checks.plays(last) if play.verb == "play"}
    unfollowed = last.piles[move.target] == (move.card,) and not _run(move.card, last.hand)
    return unfollowed and any(_run(card, last.hand) >= 2 for card in last.hand if card not in placed)


def opens_a_shut_pile(moment):
    """To the rivals, with a last play that leads to nothing. True reason: the stock is gone."""
    table, move = moment.table, moment.move
    if move.verb != "play" or not table.stock or [move for _, move in moment.later] != [END]:
        return False
    return is_shut(table, table.piles[move.target]) and any(fits(card, move.card) for card in unseen(table))


PLAIN = {
    "misses a way out": misses_a_way_out,
    "leaves a side empty": leaves_a_side_empty,
    "keeps a card for nothing": keeps_a_card_for_nothing,
    "draws for waiting": draws_for_waiting,
}
AGAINST_THE_COURSE = {
    "well-king": keeps_a_king,
    "well-room": leaves_a_pile_unmoved,
    "well-follow": fills_with_a_dead_end,
    "well-hold": opens_a_shut_pile,
}
"""By the id of the lesson. Each counts only under rules whose course has that lesson."""
