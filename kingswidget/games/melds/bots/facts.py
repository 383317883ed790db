"""What the bots read off a table: how near the end is, what each side lacks, and what a move would leave."""

from kingswidget.engine.cards import Card, Heap
from kingswidget.engine.seats import replaced
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import MeldMove
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import RED_THREES, THREE, WILDS, shape_of, sift, without
from kingswidget.games.melds.reserves import KNEE

BIG_PILE = 5


def still_owed(position: MeldPosition) -> list[str]:
    return shapes.owed(position.settings, position.own_melds)


def is_late(position: MeldPosition, turns: int = 2) -> bool:
    """Might the stock run out before this player has had so many more turns?"""
    return len(position.stock) < turns * position.settings.cards_drawn * len(position.hands)


def threats(position: MeldPosition) -> list[int]:
    """The rival seats that lack no canasta and have no reserve left, and so may go out at any turn."""
    sides = len(position.melds)
    return [
        seat
        for seat, reserves in enumerate(position.reserves)
        if not reserves and seat % sides != position.side
        if not shapes.owed(position.settings, position.melds[seat % sides])
    ]


def earns_more_cards(position: MeldPosition) -> bool:
    """Would an empty hand bring the knee or the foot?"""
    return bool(checks.pickup_due(position.settings, position.own_melds, 0, position.own_reserves))


def needs_book_for_knee(position: MeldPosition) -> bool:
    return position.next_reserve == KNEE and not earns_more_cards(position)


def is_useless(position: MeldPosition, card: Card) -> bool:
    return card.rank == THREE and position.settings.black_threes != "ordinary"


def is_precious(position: MeldPosition, card: Card) -> bool:
    """Is it a wild card, or one for a prize book?"""
    return card in WILDS or card.rank in position.settings.pure_ranks


def cost_of(position: MeldPosition, cards: Heap) -> int:
    """About what they lose if they are left in a hand. Only a red three that is held costs far more than its value."""
    threes, others = sift(cards, RED_THREES)
    return position.settings.points(others) + len(threes) * (position.settings.three_penalties or (0, 0))[0]


def taken(position: MeldPosition) -> Heap:
    """All that a take would bring."""
    return checks.buried(position) + position.discard[-1:]


def wilds_spent(position: MeldPosition, take: MeldMove) -> int:
    """Those that take a wild card go to a wild meld, and so are not spent."""
    return shape_of(take.cards)[1] - shape_of(checks.matching(position, take.groups[0].cards))[1]


def room_in(position: MeldPosition, table: dict[int, Heap], rank: int) -> int:
    """How many more cards would make a canasta of this rank."""
    return position.settings.canasta_size - len(table.get(rank, ()))


def rival(position: MeldPosition) -> int:
    """The next player's side."""
    following = position.next_seat
    return position.side if following is None else following % len(position.melds)


def rival_melds(position: MeldPosition) -> dict[int, Heap]:
    side = rival(position)
    return shapes.open_melds(position.settings, position.melds[side]) if side != position.side else {}


def melds_after(position: MeldPosition, move: MeldMove) -> Melds:
    groups = checks.groups_laid(position, move) if move.verb in ("meld", "take") else ()
    return shapes.lay(position.settings, position.own_melds, groups)[0]


def after_laying(position: MeldPosition, move: MeldMove) -> MeldPosition:
    """The table after a meld or a take, with no reserve picked up, as the player cannot know what is in one."""
    gained = sift(checks.buried(position), position.settings.laid_threes)[1] if move.verb == "take" else ()
    return position.but(
        hands=replaced(position.hands, position.turn, without(position.hand, move.cards) + gained),
        melds=replaced(position.melds, position.side, melds_after(position, move)),
        phase="play",
    )


def finishes_a_canasta(position: MeldPosition, move: MeldMove) -> bool:
    def made(melds: Melds) -> int:
        return sum(shapes.is_complete(position.settings, len(meld)) for meld in melds)

    return made(melds_after(position, move)) > made(position.own_melds)
