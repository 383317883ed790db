"""The places of Kings in the Corner."""

from typing import Any

from kingswidget.engine.written import Basics
from kingswidget.games.kings.moves import PILES
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.scoring import pot_after
from kingswidget.games.kings.table.felt import KingsFelt
from kingswidget.games.kings.table.layout import PILE_NAMES, KingsLayout
from kingswidget.ui.places import STOCK, Choose, Heaps, Place, Places, marks_for, room_in_the_hand, row, texts


class KingsPlaces(Places):
    name = KingsLayout.name
    rules: KingsInTheCorner

    @property
    def draws_first(self) -> bool:
        return self.rules.draw == "start"

    def every(self, heaps: Heaps) -> list[Place]:
        hands = [self._hand(seat, self.rules.hand_size) for seat in range(self.rules.players)]
        piles = [Place(f"piles/{pile}", PILE_NAMES[pile], pile, pile, ordered=True) for pile in PILES]
        return [*hands, *piles, self._stock()]

    def written(self, heaps: Heaps) -> dict[str, Any]:
        piles = {pile: " ".join(heap) for pile in PILES if (heap := heaps.get(f"piles/{pile}"))}
        return {"hands": texts(row(heaps, "hands", self.rules.players)), "piles": piles}

    def felt(self, heaps: Heaps, basics: Basics, choose: Choose) -> KingsFelt:
        piles = tuple(heaps.get(f"piles/{pile}", ()) for pile in PILES)
        pot = pot_after(self.rules, passes=0)
        seen = KingsPosition(self.rules, piles=piles, stock=heaps[STOCK], pot=pot, **basics._asdict())
        place_of = {f"felt/{pile}": f"piles/{pile}" for pile in PILES} | {"felt/stock": STOCK}
        felt = KingsLayout().draw(seen, 0, self.names, marks_for(place_of, choose))
        felt.hand = [*felt.hand, room_in_the_hand(choose)]
        return felt
