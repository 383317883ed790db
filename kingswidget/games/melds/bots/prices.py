"""What the expert thinks things are worth. Only the ratios within one class matter.

They were tuned for the share of rounds won against the normal bot, mostly with four players and with two.
"""

from typing import NamedTuple

from kingswidget.games.melds import shapes
from kingswidget.games.melds.bots.facts import earns_more_cards
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.reserves import KNEE


class Melding(NamedTuple):
    # A wild card in the hand, and how much more while the stock is whole.
    wild: float
    wild_early: float
    # Each card that leaves the hand, and each point on the natural ones.
    card: float
    point: float
    # A meld that is one card short of a canasta, two short, and so on. The last serves for any shorter.
    short: tuple[float, ...]
    # Each card of an unfinished meld with no wild card.
    clean: float
    # Each point of a canasta's bonus, and the side's first canasta.
    bonus: float
    first: float
    # In the hand, of a rank that is not on the table: the first card, and each further one.
    lone: float
    match: float
    # A pair in the hand while only a pair takes the pile, and how much more for each card in the pile.
    key: float
    key_per_card: float
    # How the prices of `wild` and `card` change once a rival may go out, once that rival is down to a few cards, and
    # while the side is ahead and close to going out itself.
    threat: tuple[float, float] = (0, 0)
    danger: tuple[float, float] = (0, 0)
    closing: tuple[float, float] = (0, 0)
    # A book that the side needs to go out, and how much more while it is closing.
    owed: tuple[float, float] = (0, 0)
    # The part of its price that a wild card keeps when no wild book is in reach, and when the hand has plenty too.
    no_wild_book: float = 1
    spare: float = 1
    # How `key` changes for a player with no partner, who loses nothing by holding cards back.
    key_alone: float = 0
    # What it will give up to open, and how much more for each card by which its hand has grown while it waited.
    opens: tuple[float, float] = (2000, 0)
    # A wild card in an unfinished wild book, with a partner who can add to it.
    wild_book: float = 70
    # What it will give up in one turn to play out its hand for a reserve, while it is saving for a wild book.
    pick_up: float = 680


class Taking(NamedTuple):
    # The draw that is given up, and each wild card that is spent.
    draw: float
    spent: float
    # Each card of the pile: a wild or prize card, one that melds, one that makes a pair, and any other.
    prize: float
    melds: float
    pairs: float
    other: float
    # A take that opens, that starts a meld, and that brings a canasta within reach.
    opens: float = 0
    starts: float = 0
    reaches: float = 0
    # Held against any take by a small hand, and once a rival side may go out.
    small_hand: float = 0
    threat: float = 0
    # Held against each card that does not meld while the side is closing, and against a three that never can.
    closing: float = 0
    three: float = 0


class Discarding(NamedTuple):
    # Each other card of the rank in the hand, each point on the card, and each unseen card of the rank.
    match: float
    point: float
    unseen: float
    # A rank that its own side has melded, and that the next player's has.
    ours: float
    theirs: float
    # If the next player takes the pile: the take, each card of the pile, and each one that they can meld.
    gift: float
    per_card: float
    per_fit: float = 0
    # The same if it brings their canasta near, and if they may go out: then a bigger hand holds them up.
    near: float = 0
    threat: float = 0


class Prices(NamedTuple):
    melding: Melding
    taking: Taking
    discarding: Discarding


PLAYING_ON = Discarding(match=4.5, point=0.16, unseen=-0.2, ours=5, theirs=-3, gift=-2, per_card=2.3, near=10)

# Canasta: before the side may go out, and after.
_BUILDING = Prices(
    Melding(
        wild=85, wild_early=350, card=13, point=3.5, short=(260, 25, 5, 15), clean=0, bonus=2.4, first=650, lone=34,
        match=12, key=21, key_per_card=14, threat=(-30, 8),
    ),
    Taking(
        draw=9, spent=8.7, prize=9.7, melds=3.7, pairs=3, other=2.5, opens=14, starts=3.8, reaches=13, small_hand=6,
        threat=3,
    ),
    Discarding(
        match=20, point=1.1, unseen=-15, ours=48, theirs=-62, gift=-56, per_card=69, per_fit=32, near=115, threat=-175,
    ),
)  # fmt: skip
_RACING = _BUILDING._replace(
    melding=_BUILDING.melding._replace(wild=100, card=25, lone=-10, closing=(-60, 20)),
    taking=_BUILDING.taking._replace(draw=2.9, other=-0.8),
)

# Hand, Knee, and Foot: before the knee, while playing out the hand earns more cards, and after the foot.
_FIRST_BOOK = Prices(
    Melding(
        wild=430, wild_early=180, card=22, point=0.7, short=(110, 80, 45, 90), clean=7, bonus=0.64, first=900, lone=5,
        match=0, key=6, key_per_card=1, threat=(-40, 5), danger=(-60, 5), closing=(-100, 15), owed=(60, 200),
        no_wild_book=0.7, spare=0.15, key_alone=24, opens=(0, 25), wild_book=175,
    ),
    Taking(draw=13, spent=7.4, prize=7.8, melds=2.6, pairs=0.9, other=0.7, starts=0.7, threat=2.8, closing=1, three=1),
    Discarding(match=35, point=0.9, unseen=4, ours=23, theirs=-24, gift=-25, per_card=6),
)  # fmt: skip
_PLAYING_OUT = _FIRST_BOOK._replace(
    melding=_FIRST_BOOK.melding._replace(wild=495, lone=-50, match=25, wild_book=70, pick_up=910),
    taking=_FIRST_BOOK.taking._replace(other=-1.3),
)
_LAST_CARDS = _FIRST_BOOK._replace(
    melding=_FIRST_BOOK.melding._replace(wild=570, card=15, lone=-13, match=14, wild_book=135),
    taking=_FIRST_BOOK.taking._replace(other=-0.9),
)

# Hand and Foot: before the foot, and after.
_IN_HAND = Prices(
    Melding(
        wild=250, wild_early=310, card=28, point=0.7, short=(145, 110, 55, 53), clean=10, bonus=0.5, first=140,
        lone=-45, match=31, key=46, key_per_card=0, threat=(-40, 5), danger=(-60, 5), closing=(-60, 15), owed=(60, 200),
        no_wild_book=0.55, spare=0.15, opens=(0, 50), wild_book=0, pick_up=780,
    ),
    Taking(draw=4, spent=7.4, prize=9.7, melds=4.2, pairs=1.3, other=0.15, starts=0.7, threat=4.6, closing=1, three=1),
    Discarding(match=60, point=0.9, unseen=7, ours=37, theirs=-33, gift=26, per_card=10),
)  # fmt: skip
_IN_FOOT = Prices(
    Melding(
        wild=280, wild_early=240, card=7.8, point=0.7, short=(120, 60, 45, 22), clean=19, bonus=0.69, first=300,
        lone=12, match=27, key=43, key_per_card=0, threat=(-40, 5), danger=(-155, 5), closing=(29, 32), owed=(60, 200),
        no_wild_book=0.74, spare=0.15, key_alone=40, opens=(0, 50), wild_book=110,
    ),
    Taking(
        draw=5.6, spent=7.4, prize=9.8, melds=4.1, pairs=1.8, other=0.77, starts=1.6, threat=4.6, closing=2.1, three=1,
    ),
    Discarding(match=26, point=0.9, unseen=9, ours=39, theirs=-24, gift=26, per_card=0),
)  # fmt: skip

# On the last turn only points count. Wild cards first go where two or fewer finish a canasta, and then anywhere.
_FINISHING = Melding(
    wild=140, wild_early=0, card=0, point=2, short=(0,), clean=0, bonus=1, first=0, lone=0, match=0,
    key=0, key_per_card=0, wild_book=0,
)  # fmt: skip
LAST_TURN = _FINISHING, _FINISHING._replace(wild=-20, wild_book=15)


def prices(position: MeldPosition) -> Prices:
    """For a game that ends when somebody goes out."""
    if not position.settings.reserves:
        return _BUILDING if shapes.owed(position.settings, position.own_melds) else _RACING
    if KNEE not in position.settings.reserves:
        return _IN_HAND if position.own_reserves else _IN_FOOT
    if earns_more_cards(position):
        return _PLAYING_OUT
    return _FIRST_BOOK if position.own_reserves else _LAST_CARDS
