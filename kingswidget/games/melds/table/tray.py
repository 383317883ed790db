"""The tray: cards picked from the hand for a meld, a take or a discard. It groups them, and judges nothing."""

from kingswidget.engine.cards import Card, Heap
from kingswidget.games.melds import grouping, status
from kingswidget.games.melds.moves import Group
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD


class Tray:
    def __init__(self) -> None:
        self.groups: list[Group] = []
        # The group that was added to last.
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
        self.groups, self._active = grouping.with_card(seen, self.groups, self._active, card)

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
        return status.so_far(seen, grouping.for_take(seen, self.filled) if taking else self.groups, taking)
