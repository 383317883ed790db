"""The tray: cards picked from the hand for a meld, a take or a discard. It groups them, and judges nothing."""

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds import status
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, WILDS, rank_of
from kingswidget.games.melds.settings import SMALLEST_MELD
from kingswidget.games.melds.shapes import open_melds


class Tray:
    def __init__(self) -> None:
        self.groups: list[Group] = []
        # The group that was added to last. A wild card joins it, unless another group is short of cards.
        self._active = 0

    @property
    def cards(self) -> Heap:
        return tuple(card for group in self.groups for card in group.cards)

    @property
    def filled(self) -> list[Group]:
        return [group for group in self.groups if group.cards]

    @property
    def active(self) -> Group | None:
        return self.groups[self._active] if self.groups else None

    def add(self, seen: MeldPosition, card: Card) -> None:
        self._active = self._home(seen, card)
        if self._active == len(self.groups):
            self.groups.append(Group(()))
        cards, on = self.groups[self._active]
        self.groups[self._active] = Group((*cards, card), on if card in WILDS else 0)

    def _home(self, seen: MeldPosition, card: Card) -> int:
        active = self.active
        if active is None or not active.cards:
            return self._active
        if card in WILDS:
            nearest_first = [self._active, *range(len(self.groups))]
            return next((index for index in nearest_first if _is_short(seen, self.groups[index])), self._active)
        alike = [index for index, group in enumerate(self.groups) if not group.on and group.rank == card.rank]
        if alike:
            return alike[-1]
        return (
            self._active
            if active.rank == WILD and len(active.cards + _top(seen, WILD)) < SMALLEST_MELD
            else len(self.groups)
        )

    def start_group(self) -> None:
        self.groups = self.filled
        self._active = len(self.groups)
        self.groups.append(Group(()))

    def aim(self, rank: int) -> None:
        """Mean the active group, if it has only wild cards, for the meld of a rank."""
        if self.active and Group(self.active.cards).rank == WILD:
            self.groups[self._active] = self.active._replace(on=0 if rank == WILD else rank)

    def put_back(self, index: int) -> None:
        """Return a group's last card to the hand."""
        # A second tap can arrive after the first has emptied the group.
        if index < len(self.groups):
            self.groups[index] = self.groups[index]._replace(cards=self.groups[index].cards[:-1])
            self.groups = self.filled
            self._active = max(0, min(index, len(self.groups) - 1))

    def so_far(self, seen: MeldPosition) -> status.SoFar:
        """How the cards stand: as a take before the draw, and as a meld after it."""
        taking = seen.phase == "draw"
        return status.so_far(seen, self._for_take(seen) if taking else self.groups, taking)

    def _for_take(self, seen: MeldPosition) -> list[Group]:
        """The groups, with the one that the pile's top card would join first. That one may be empty."""
        groups = self.filled
        ranks = [group.rank for group in groups]
        for index, rank in enumerate(ranks):
            if _top(seen, rank):
                return [groups.pop(index), *groups]
        if ranks[:1] == [WILD]:
            return groups
        return [Group(()), *groups]


def _top(seen: MeldPosition, rank: int) -> Heap:
    """The pile's top card, if a take would put it in a group of this rank."""
    top = seen.discard[-1:] if seen.phase == "draw" else ()
    return top if top and rank_of(top) == rank and (rank != WILD or seen.settings.wild_take) else ()


def _is_short(seen: MeldPosition, group: Group) -> bool:
    on_the_table = open_melds(seen.settings, seen.own_melds).get(group.rank, ())
    return len(group.cards) + len(_top(seen, group.rank)) + len(on_the_table) < SMALLEST_MELD
