"""The sheet on which cards are added to one place of the table, or taken away."""

from collections.abc import Callable
from functools import partial

from kingswidget.app.maker.spread import Spread
from kingswidget.engine.cards import UNSEEN, Card, in_order, name_of
from kingswidget.ui import labels
from kingswidget.ui.places import STOCK, Place
from kingswidget.ui.scenes.blocks import Action, Block, Box, Button, CardButton, Sheet
from kingswidget.ui.scenes.build import caution, choice, text
from kingswidget.words import Words, joined, msg

WHICH_PLACE = msg("Which place?")
ADD = msg("Tap cards to put them here. Tap one on the green to take it away.")
ADD_IN_ORDER = msg("Tap the bottom card first. Tap one on the green to take it away.")
ADD_TO_STOCK = msg("Tap a card to put it on top. The first one on the green is drawn first.")
ANY_CARD, ANY_CARDS = msg("Any card"), msg("A face-down card is any card: we choose it for you.")
TAKE_AWAY = msg("Take away: {card}")
CLEAR = msg("Clear", "take back what was chosen")
DEAL = msg("Any {cards, plural, one {# card} other {# cards}}")
MOVED = msg("The {card} was moved here. It was in: {place}.")
ALL_HERE = msg("Every {card} in this game is here already.")
REST = msg("All the other cards lie under these")


class Picker:
    """`spread` returns the current table, and `changed` stores the table after an edit."""

    def __init__(self, key: str, spread: Callable[[], Spread], changed: Callable[[Spread], None]) -> None:
        self._key, self._spread, self._changed = key, spread, changed
        self.remark: Words = ""

    def sheet(self, fault: Words, close: Action) -> Sheet | None:
        """The picker's sheet, or None if another tab has removed the place."""
        spread = self._spread()
        places = spread.places
        # An emptied meld loses its key, so fall back to the empty place for a new meld in the same group.
        kin = self._key.rpartition("/")[0] if self._key.count("/") > 1 else None
        found = [each for each in places if each.key == self._key]
        found += [each for each in places if kin and each.key.startswith(kin) and not spread.at(each.key)]
        if not found:
            return None
        place, here = found[0], spread.at(found[0].key)
        beside = {each.key: each.label for each in places if each.group == place.group}
        items: list[Block] = [text(ADD_TO_STOCK if place.key == STOCK else ADD_IN_ORDER if place.ordered else ADD)]
        if len(beside) > 1:
            items.insert(0, Box("places", [choice(WHICH_PLACE, "place", beside, place.key, self._turn_to)]))
        items += [*self._deck(spread, place), *([text(ANY_CARDS, "quiet")] if place.hidden else [])]
        if place.key == STOCK:
            items.append(Button("rest", REST, self._switch_rest, "switch", on=spread.laid.rest))
        order = list(enumerate(here))[:: -1 if place.key == STOCK else 1]
        held: list[Block] = [
            CardButton(f"take/{at}", card, TAKE_AWAY(card=card), partial(self._take, place, index), True)
            for at, (index, card) in enumerate(order)
        ]
        buttons = [Button("clear", CLEAR, partial(self._fill, place, 0))]
        if place.hidden:
            label = DEAL(cards=place.hidden)
            buttons.append(Button("any", label, partial(self._fill, place, place.hidden)))
        actions: list[Block] = [
            Box("held-here", held),
            *caution(joined(" ", [self.remark, fault])),
            *buttons,
            Button("close", labels.DONE, close, "primary"),
        ]
        return Sheet(place.name, items, actions, "picker laying")

    def _deck(self, spread: Spread, place: Place) -> list[Block]:
        suits: dict[str, list[Block]] = {}
        here = spread.at(place.key) if place.key != STOCK else ()
        for card in in_order([*spread.deck, *[UNSEEN] * bool(place.hidden)]):
            name, several = ANY_CARD if card == UNSEEN else name_of(card), spread.deck[card] != 1
            button = CardButton(f"card/{card}", card, name, partial(self._tap, place, card), several)
            button.on = None if several else card in here
            suits.setdefault(card.suit, []).append(button)
        # The joker and "any card" have no suit. Put them at the ends of the suits' rows, to save a row.
        for extra, suit in zip(suits.pop("", []), suits.values(), strict=False):
            suit.append(extra)
        return [Box("deck", suit) for suit in suits.values()]

    def _turn_to(self, key: str) -> None:
        self._key, self.remark = key, ""

    def _tap(self, place: Place, card: Card) -> None:
        spread = self._spread()
        here, self._key = spread.at(place.key), place.key
        if spread.deck[card] == 1 and card in here and place.key != STOCK:
            self._take(place, here.index(card))
            return
        if len(here) >= spread.deck.total() and place.key != STOCK:
            return
        source = spread.add(place, card)
        self._keep(spread)
        if source and source.key != STOCK:
            self.remark = MOVED(card=card, place=source.name)
        elif not source and spread.at(place.key) == here:
            self.remark = ALL_HERE(card=card)

    def _take(self, place: Place, index: int) -> None:
        spread = self._spread()
        spread.put(place.key, (card for at, card in enumerate(spread.at(place.key)) if at != index))
        self._keep(spread)

    def _fill(self, place: Place, size: int) -> None:
        spread = self._spread()
        spread.put(place.key, [UNSEEN] * size)
        self._keep(spread)

    def _switch_rest(self) -> None:
        spread = self._spread()
        spread.laid.rest = not spread.laid.rest
        self._keep(spread)

    def _keep(self, spread: Spread) -> None:
        self.remark = ""
        self._changed(spread)
