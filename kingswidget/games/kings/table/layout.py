"""Kings in the Corner: a plus sign round the stock. Tap a card or a pile, then a place."""

from collections.abc import Sequence

from kingswidget.engine.cards import CARDS, DECK, UNSEEN, Card, Heap, face_down, name_of
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED
from kingswidget.games.kings import checks, moves
from kingswidget.games.kings.moves import CORNERS, PILES
from kingswidget.games.kings.picture import POT, POT_NAME
from kingswidget.games.kings.play import end_draws
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.table.felt import KingsFelt, KingsPile, KingsPot
from kingswidget.ui.layout import NOT_DRAWN, Layout, Marks, Nudge, last_hands
from kingswidget.ui.scenes.blocks import Button
from kingswidget.ui.scenes.felts import Spot
from kingswidget.words import Words, msg, sentences

PILE_NAMES = {
    "N": msg("North side"),
    "E": msg("East side"),
    "S": msg("South side"),
    "W": msg("West side"),
    "NE": msg("North-east corner"),
    "SE": msg("South-east corner"),
    "SW": msg("South-west corner"),
    "NW": msg("North-west corner"),
}
GOAL = {"cards": msg("Lowest score wins. Play to {target}."), "chips": msg("First to {target} points wins.")}
POINTS = msg("{points, plural, one {# point} other {# points}}")
DRAW = msg("Tap the <stock>stock</stock> in the middle to draw a card.")
PLAY = msg("Tap a card or a <side_pile>side pile</side_pile>, then tap where it goes.")
MAY_END = msg("When you are done, end your turn.")
PLACE_CARD = msg("Now tap a place for the {card}.")
PLACE_PILE = msg("You picked up the pile with the {card} at the bottom. Now tap where it goes.")
FOLLOW_BOTH = msg("Tap the {card}, then the star.")
FOLLOW_LAST = msg("Tap the star.")
ASTRAY = msg("You picked up the {held}. Tap it again to put it back, and start with the {card}.")
NOT_NEEDED = msg("You picked up the {held}, but you do not need it. Tap the star.")
PICK_FIRST = msg("That place is empty. Tap a card in your hand first, then tap the place.")

# Buttons.
DRAW_BUTTON, END_BUTTON, DRAW_AND_END = msg("Draw a card"), msg("End turn"), msg("Draw and end turn")
# What a screen reader calls a place.
STOCK_NAME = msg("Stock: {cards, plural, one {# card} other {# cards}}")
EMPTY_NAME, ONE_CARD_NAME = msg("{pile}: empty"), msg("{pile}: {top}")
PILE_NAME = msg("{pile}: {bottom} at the bottom, {top} on top")
# The heaps of a picture in the rule book.
CORNER_LABELS, SIDE_LABELS = (msg("Corner pile"), msg("Empty corner")), (msg("Side pile"), msg("Empty side"))
MOVE_THIS, PLAY_THIS, THE_CARDS = msg("Move this pile"), msg("Play this"), msg("The cards")
YOUR_HAND, TOP_CARDS, STOCK = msg("Your hand"), msg("Top cards"), msg("Stock")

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

    def goal(self, seen: KingsPosition) -> Words:
        return GOAL[seen.rules.scoring](target=seen.rules.target)

    def counts(self, seen: KingsPosition, seat: int) -> list[Words]:
        return [POINTS(points=seen.scores[seat])]

    def prompt(self, seen: KingsPosition) -> Words:
        if seen.phase == "draw":
            return DRAW
        if self._held in PILES:
            return PLACE_PILE(card=seen.piles[PILES.index(self._held)][0])
        if self._held:
            return PLACE_CARD(card=CARDS[self._held])
        # Whether there is a play is for the player to see.
        return PLAY if checks.check_end(seen) else sentences(PLAY, MAY_END)

    def how(self, seen: KingsPosition, route: list[str]) -> Words:
        return FOLLOW_BOTH(card=_lifted(seen, route[0])) if len(route) > 1 else FOLLOW_LAST

    def astray(self, seen: KingsPosition, route: list[str]) -> Words:
        if not self._held:
            return ""
        held = _lifted(seen, self._held)
        if len(route) > 1:
            return ASTRAY(held=held, card=_lifted(seen, route[0]))
        if route in ([_STOCK], [_END]):
            return NOT_NEEDED(held=held)
        return PLACE_PILE(card=held) if self._held in PILES and not route else ""

    def arrow(self, route: Sequence[str]) -> Sequence[str]:
        return route

    def sketch(self, seen: KingsPosition, move: Move | None, named: Heap) -> list[tuple[Words, Heap]]:
        def pile(index: int) -> tuple[Words, Heap]:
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

    def draw(self, seen: KingsPosition, seat: int, names: Sequence[Words], marks: Marks) -> KingsFelt:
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
            Spot(**marks.spot(f"felt/{card}", name_of(card), (card,), "hand"), on=card == self._held)
            for card in seen.hands[seat]
        ]
        left = len(seen.stock)
        stock = marks.spot(_STOCK, STOCK_NAME(cards=left), (UNSEEN,) * min(left, 3), "stock")
        pot = KingsPot(seen.pot, POT, POT_NAME(chips=seen.pot)) if seen.pot else None
        return KingsFelt(piles, Spot(**stock, count=left, lit=moves.DRAW in legal), hand, pot)


def _lifted(seen: KingsPosition, key: str) -> Card:
    """A card in the hand, or the one by which a pile is moved."""
    name = key.removeprefix("felt/")
    return seen.piles[PILES.index(name)][0] if name in PILES else CARDS[name]


def _describe(name: str, pile: Heap) -> Words:
    if not pile:
        return EMPTY_NAME(pile=PILE_NAMES[name])
    template = PILE_NAME if len(pile) > 1 else ONE_CARD_NAME
    return template(pile=PILE_NAMES[name], bottom=pile[0], top=pile[-1])
