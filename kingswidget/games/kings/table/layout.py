"""Kings in the Corner: a plus sign round the stock. Tap a card or a pile, then a place."""

from collections.abc import Sequence

from kingswidget.engine.cards import CARDS, DECK, UNSEEN, Heap, face_down
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED
from kingswidget.engine.words import count
from kingswidget.games.kings import checks, moves
from kingswidget.games.kings.moves import CORNERS, PILES
from kingswidget.games.kings.picture import POT, pot_name
from kingswidget.games.kings.play import end_draws
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.table.felt import KingsFelt, KingsPile, KingsPot
from kingswidget.ui.layout import NOT_DRAWN, Layout, Marks, Nudge, last_hands
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.felts import Spot

PILE_NAMES = {
    "N": "North side",
    "E": "East side",
    "S": "South side",
    "W": "West side",
    "NE": "North-east corner",
    "SE": "South-east corner",
    "SW": "South-west corner",
    "NW": "North-west corner",
}
GOAL = {"cards": "Lowest score wins. Play to {target}.", "chips": "First to {target} points wins."}
DRAW = "Tap the stock in the middle to draw a card."
PLAY = "Tap a card or a side pile, then tap where it goes."
MAY_END = "When you are done, end your turn."
PLACE_CARD = "Now tap a place for the {card}."
PLACE_PILE = "You picked up the pile with the {card} at the bottom. Now tap where it goes."
FOLLOW_BOTH = "Tap the {card}, then the star."
FOLLOW_LAST = "Tap the star."
ASTRAY = "You picked up the {held}. Tap it again to put it back, and start with the {card}."
NOT_NEEDED = "You picked up the {held}, but you do not need it. Tap the star."
PICK_FIRST = "That place is empty. Tap a card in your hand first, then tap the place."

# Buttons.
DRAW_BUTTON, END_BUTTON, DRAW_AND_END = "Draw a card", "End turn", "Draw and end turn"
# What a screen reader calls a place.
STOCK_NAME = "Stock: {cards}"
EMPTY_NAME, ONE_CARD_NAME = "{pile}: empty", "{pile}: {top}"
PILE_NAME = "{pile}: {bottom} at the bottom, {top} on top"
# The heaps of a picture in the rule book.
CORNER_LABELS, SIDE_LABELS = ("Corner pile", "Empty corner"), ("Side pile", "Empty side")
MOVE_THIS, PLAY_THIS, THE_CARDS = "Move this pile", "Play this", "The cards"
YOUR_HAND, TOP_CARDS, STOCK = "Your hand", "Top cards", "Stock"

_STOCK, _DRAW, _END = "felt/stock", "felt/draw", "felt/end"


class KingsLayout(Layout[KingsPosition]):
    name = "kings"
    reminds = True

    def __init__(self) -> None:
        # The card, or the name of the pile, that has been picked up.
        self._held = ""

    def clear(self) -> None:
        self._held = ""

    def tap(self, seen: KingsPosition, key: str) -> str | Nudge | None:
        if key in (_STOCK, _DRAW, _END):
            return moves.END if key == _END else moves.DRAW
        name = key.removeprefix("felt/")
        if name == self._held:
            self.clear()
        elif name in PILES and self._held:
            return self._move_to(name)
        elif name in PILES and not seen.piles[PILES.index(name)]:
            return Nudge(PICK_FIRST)
        else:
            self._held = name
        return None

    def drag(self, seen: KingsPosition, key: str, onto: str) -> str | Nudge | None:
        self.clear()
        if key == _STOCK:
            return moves.DRAW
        if onto.removeprefix("felt/") not in PILES:
            return None
        return self.tap(seen, key) or self.tap(seen, onto)

    def _move_to(self, pile: str) -> str:
        return f"{'move' if self._held in PILES else 'play'} {self._held} {pile}"

    def route(self, seen: KingsPosition, move: Move) -> list[str]:
        _, *names = move.split()
        if not names:
            return [_END if move == moves.END else _STOCK]
        return [f"felt/{name}" for name in names[names[0] == self._held :]]

    def overlooks(self, seen: KingsPosition, move: str) -> bool:
        return move == moves.END and bool(checks.plays(seen))

    def goal(self, seen: KingsPosition) -> str:
        return GOAL[seen.rules.scoring].format(target=seen.rules.target)

    def counts(self, seen: KingsPosition, seat: int) -> list[str]:
        return [count(seen.scores[seat], "point")]

    def prompt(self, seen: KingsPosition) -> str:
        if seen.phase == "draw":
            return DRAW
        if self._held in PILES:
            return PLACE_PILE.format(card=seen.piles[PILES.index(self._held)][0].name)
        if self._held:
            return PLACE_CARD.format(card=CARDS[self._held].name)
        # Whether there is a play is for the player to see.
        return PLAY if checks.check_end(seen) else f"{PLAY} {MAY_END}"

    def how(self, seen: KingsPosition, route: list[str]) -> str:
        return FOLLOW_BOTH.format(card=_lifted(seen, route[0])) if len(route) > 1 else FOLLOW_LAST

    def astray(self, seen: KingsPosition, route: list[str]) -> str:
        if not self._held:
            return ""
        held = _lifted(seen, self._held)
        if len(route) > 1:
            return ASTRAY.format(held=held, card=_lifted(seen, route[0]))
        if route in ([_STOCK], [_END]):
            return NOT_NEEDED.format(held=held)
        return PLACE_PILE.format(card=held) if self._held in PILES and not route else ""

    def arrow(self, route: Sequence[str]) -> Sequence[str]:
        return route

    def sketch(self, seen: KingsPosition, move: Move | None, named: Heap) -> list[tuple[str, Heap]]:
        def pile(index: int) -> tuple[str, Heap]:
            full, empty = CORNER_LABELS if index in CORNERS else SIDE_LABELS
            return full if seen.piles[index] else empty, seen.piles[index]

        made = moves.parse(move or moves.END)
        if made.target >= 0:
            moved = (MOVE_THIS, seen.piles[made.source]) if made.verb == "move" else (PLAY_THIS, (made.card,))
            # Where the two cards would fit, something else must show why the move is refused.
            not_drawn = [(NOT_DRAWN, seen.stock[-1:])] if seen.phase == "draw" else []
            not_held = [(YOUR_HAND, seen.hand)] if made.verb == "play" and made.card not in seen.hand else []
            return [*not_drawn, *not_held, moved, pile(made.target)]
        if seen.phase in FINISHED:
            return [(THE_CARDS, named)] if named else last_hands(seen)
        tops = tuple(card for heap in seen.piles for card in heap[-1:])
        return [(YOUR_HAND, seen.hand), (TOP_CARDS, tops), (STOCK, seen.stock[-1:])]

    def spread(self, seen: KingsPosition, seat: int, key: str) -> Heap:
        name = key.removeprefix("felt/")
        return seen.piles[PILES.index(name)] if name in PILES else ()

    def gathered(self, seen: KingsPosition) -> KingsPosition:
        return seen._replace(hands=((),) * len(seen.hands), piles=((),) * len(PILES), stock=face_down(DECK), pot=0)

    def with_totals(self, seen: KingsPosition, totals: tuple[int, ...]) -> KingsPosition:
        return seen._replace(scores=totals)

    def actions(self, seen: KingsPosition, marks: Marks) -> list[Button]:
        if seen.phase == "draw":
            return [marks.button(_DRAW, DRAW_BUTTON, "primary")]
        label = DRAW_AND_END if end_draws(seen) else END_BUTTON
        return [marks.button(_END, label, "wide" if checks.plays(seen) else "primary")]

    def draw(self, seen: KingsPosition, seat: int, names: list[str], marks: Marks) -> KingsFelt:
        legal = checks.legal_moves(seen) if marks.show_places and seen.phase not in FINISHED else ()
        piles = [
            KingsPile(
                **marks.spot(f"felt/{name}", _describe(name, pile), pile, name),
                pile=name,
                corner=index in CORNERS,
                on=name == self._held,
                lit=self._move_to(name) in legal,
            )
            for index, (name, pile) in enumerate(zip(PILES, seen.piles, strict=True))
        ]
        hand = [
            Spot(**marks.spot(f"felt/{card}", card.name, (card,), "hand"), on=card == self._held)
            for card in seen.hands[seat]
        ]
        left = len(seen.stock)
        stock = marks.spot(_STOCK, STOCK_NAME.format(cards=count(left, "card")), (UNSEEN,) * min(left, 3), "stock")
        pot = KingsPot(seen.pot, POT, pot_name(seen.pot)) if seen.pot else None
        return KingsFelt(piles, Spot(**stock, count=left, lit=moves.DRAW in legal), hand, pot)


def _lifted(seen: KingsPosition, key: str) -> str:
    """The name of a card in the hand, or of the one by which a pile is moved."""
    name = key.removeprefix("felt/")
    return (seen.piles[PILES.index(name)][0] if name in PILES else CARDS[name]).name


def _describe(name: str, pile: Heap) -> str:
    if not pile:
        return EMPTY_NAME.format(pile=PILE_NAMES[name])
    template = PILE_NAME if len(pile) > 1 else ONE_CARD_NAME
    return template.format(pile=PILE_NAMES[name], bottom=pile[0].name, top=pile[-1].name)
