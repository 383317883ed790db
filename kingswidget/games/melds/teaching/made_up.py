"""Tables dealt at random for a puzzle. Each only proposes: most will not do, and are thrown away."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from kingswidget.engine.cards import Card, Heap, in_order
from kingswidget.games.melds import shapes
from kingswidget.games.melds.checks import PAIR
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import NATURAL_RANKS, RED_THREES, THREE, WILD, WILDS, rank_of, sift
from kingswidget.games.melds.reserves import KNEE, by_seat
from kingswidget.games.melds.settings import ANY, SMALLEST_MELD, MeldRules, settings_of
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.plan import TooFewCardsError

FEWEST_CARDS, MOST_CARDS, MOST_CANASTAS = 11, 14, 12
"""In a hand that has not yet melded, and on the table. More would crowd a phone."""
RANKS = tuple(rank for rank in NATURAL_RANKS if rank != THREE)
_ROUND_SCORES = range(300, 1500, 5)


class Recipe(NamedTuple):
    """What a hand is made from. For each, one of the numbers is picked."""

    wilds: tuple[int, ...]
    triples: tuple[int, ...]
    pairs: tuple[int, ...]
    # The melds that the side has begun, and the cards in hand that join them.
    begun: tuple[int, ...] = (0,)
    joining: tuple[int, ...] = (0,)


class Dealer:
    """Deals the learner's side first, so that a table can be judged before the rest of it is paid for."""

    def __init__(self, rules: MeldRules, chance: Chance) -> None:
        self._rules, self._settings, self._chance = rules, settings_of(rules), chance
        # By rank, with the jokers among the twos.
        self._whole: dict[int, Heap] = {}
        for card in deck(rules):
            if card not in RED_THREES:
                rank = WILD if card in WILDS else card.rank
                self._whole[rank] = (*self._whole.get(rank, ()), card)
        self._left: dict[int, list[Card]] = {}
        self._unused: list[int] = []

    def to_open(self, recipe: Recipe) -> MeldPosition:
        """Just after the draw, with no meld down."""
        self._gather()
        hand = self._filled(self._sets(recipe), self._settings.cards_drawn, 0)
        return self._at_some_score(self._table(hand, ()))

    def to_take(self, recipe: Recipe) -> MeldPosition:
        """Before the draw, with one or two cards in hand that match the top of the pile."""
        self._gather()
        pick, rank = self._chance.pick, self._new_rank()
        melds = tuple(self._begun() for _ in range(pick(recipe.begun)))
        hand = self._filled(self._take(rank, pick((1, PAIR, PAIR))) + self._sets(recipe), 0, len(melds))
        pile = self._naturals(pick(range(2, 8))) + self._take(rank, 1)
        return self._at_some_score(self._table(hand, melds)._replace(discard=pile, phase="draw"))

    def to_go_out(self, recipe: Recipe) -> MeldPosition:
        """Just after the draw. The side has the canastas that it needs, or all but one that is nearly made."""
        self._gather()
        pick, settings = self._chance.pick, self._settings
        owed = self._chance.mixed(shapes.owed(settings, ()))
        if len(owed) > MOST_CANASTAS:
            raise TooFewCardsError("canastas")
        melds: list[Heap] = []
        hand: Heap = ()
        wilds = pick(recipe.wilds)
        if owed and wilds:
            nearly, short = self._canasta(owed.pop(), nearly=True), pick((1, 2, 2))
            melds.append(nearly[:-short])
            hand = tuple(card for card in nearly[-short:] if card not in WILDS)
        # A side that has its knees has made a book.
        if not owed and (KNEE in settings.reserves or (not melds and pick((False, True)))):
            owed.append(ANY)
        finished = [self._canasta(kind) for kind in owed]
        melds += [self._begun() for _ in range(pick(recipe.begun) - len(melds))]
        for _ in range(pick(recipe.joining)):
            rank = rank_of(pick(melds))
            hand += self._take(rank, rank != WILD)
        hand += self._sets(recipe._replace(wilds=(wilds,))) + self._take(self._new_rank(), pick((0, 1, 1, 1)))
        return self._table(hand, (*finished, *self._chance.mixed(melds)))

    def completed(self, table: MeldPosition, late: bool) -> MeldPosition:
        """The last table proposed, with the other players' cards. `late` is after every reserve."""
        settings, pick, sides = self._settings, self._chance.pick, self._rules.sides
        pile = table.discard or self._naturals(pick(range(1, 7)))
        self._unused = self._chance.mixed(RANKS)
        melds = [table.melds[0], *(self._rival_melds(late) for _ in range(1, sides))]
        unseen = Counter(deck(self._rules)) - Counter(chain(table.hand, pile, *chain(*melds)))
        threes, spare = map(list, sift(tuple(self._chance.mixed(unseen.elements())), RED_THREES))
        # The stock must last for this turn and the next, or the round would end by surprise.
        kept_back = 2 * settings.cards_drawn

        def dealt(size: int) -> Heap:
            if len(spare) - size < kept_back:
                raise TooFewCardsError("spare cards")
            return in_order(spare.pop() for _ in range(size))

        seats, held = range(self._rules.players), min(settings.hand_size, MOST_CARDS)
        sizes = [max(held - pick((2, 3, 4)) * len(melds[seat % sides]), pick((2, 3, 4))) for seat in seats]
        hands = (table.hand, *map(dealt, sizes[1:]))
        reserves = {name: [dealt(0 if late else size) for _ in seats] for name, size in settings.reserves.items()}
        amounts = (0, 1, 1 + late) if settings.laid_threes else (0,)
        laid_out = tuple(tuple(threes.pop() for _ in range(min(pick(amounts), len(threes)))) for _ in melds)
        return table._replace(
            hands=hands,
            melds=tuple(melds),
            red_threes=laid_out,
            discard=pile,
            stock=(*threes, *spare),
            reserves=by_seat(len(seats), reserves),
            melded=tuple(bool(melds[seat % sides]) for seat in seats),
        )

    def _gather(self) -> None:
        self._left = {rank: list(cards) for rank, cards in self._whole.items()}
        self._unused = self._chance.mixed(RANKS)

    def _take(self, rank: int, number: int) -> Heap:
        stack = self._left[rank]
        if len(stack) < number:
            raise TooFewCardsError(rank)
        return tuple(stack.pop(self._chance.below(len(stack))) for _ in range(number))

    def _naturals(self, number: int) -> Heap:
        return sum((self._take(self._chance.pick(RANKS), 1) for _ in range(number)), ())

    def _new_rank(self, among: Iterable[int] = RANKS) -> int:
        for rank in self._unused:
            if rank in among:
                self._unused.remove(rank)
                return rank
        raise TooFewCardsError("ranks")

    def _sets(self, recipe: Recipe) -> Heap:
        pick = self._chance.pick
        sizes = [SMALLEST_MELD] * pick(recipe.triples) + [PAIR] * pick(recipe.pairs)
        return sum((self._take(self._new_rank(), size) for size in sizes), self._take(WILD, pick(recipe.wilds)))

    def _filled(self, hand: Heap, drawn: int, melds: int) -> Heap:
        """With two or more lone cards, up to the size that a hand would be by now."""
        size = min(max(self._settings.hand_size + drawn, FEWEST_CARDS), MOST_CARDS) - melds
        if len(hand) + PAIR > size:
            raise TooFewCardsError("room")
        self._unused.insert(self._chance.below(len(self._unused) + 1), THREE)
        return sum((self._take(self._new_rank(NATURAL_RANKS), 1) for _ in range(size - len(hand))), hand)

    def _meld(self, rank: int, size: int, wilds: int) -> Heap:
        if shapes.check_shape(self._settings, rank, size - wilds, wilds):
            raise TooFewCardsError("shape")
        return self._take(rank, size - wilds) + self._take(WILD, wilds)

    def _begun(self) -> Heap:
        rank, size = self._new_rank(), min(self._chance.pick((3, 3, 4, 5)), self._settings.canasta_size - 2)
        wilds = self._chance.pick((0, 0, 1))
        return self._meld(rank, size, 0 if shapes.check_shape(self._settings, rank, size - wilds, wilds) else wilds)

    def _canasta(self, kind: str, nearly: bool = False) -> Heap:
        pure, size = self._settings.pure_ranks, self._settings.canasta_size
        if kind == "wild":
            return self._meld(WILD, size, size)
        ranks = [rank for rank in RANKS if pure.get(rank) == (kind if kind in pure.values() else None)]
        wilds = self._chance.pick({"dirty": (1, 2), ANY: (0, 1, 2)}.get(kind, (0,)))
        # A closed book leaves its rank free for another meld.
        rank = self._chance.pick(ranks) if self._settings.canastas_close and not nearly else self._new_rank(ranks)
        return self._meld(rank, size, wilds)

    def _rival_melds(self, late: bool) -> Melds:
        """As many as the cards allow. A side that has its knees has made a book."""
        melds: list[Heap] = []
        if late and KNEE in self._settings.reserves:
            with suppress(TooFewCardsError):
                melds.append(self._canasta(ANY))
        for _ in range(self._chance.pick((2, 3) if late else (0, 2, 2))):
            with suppress(TooFewCardsError):
                melds.append(self._begun())
        return tuple(melds)

    def _table(self, hand: Heap, melds: Melds) -> MeldPosition:
        players, sides = self._rules.players, self._rules.sides
        return MeldPosition(
            rules=self._rules,
            hands=(in_order(hand), *[()] * (players - 1)),
            melds=(melds, *[()] * (sides - 1)),
            red_threes=((),) * sides,
            discard=(),
            stock=(),
            reserves=((),) * players,
            turn=0,
            phase="play",
            round=1,
            scores=(0,) * sides,
            melded=(bool(melds),) * players,
        )

    def _at_some_score(self, table: MeldPosition) -> MeldPosition:
        """Somewhere in the match, so that the points needed to open vary as they do in play."""
        settings, pick = self._settings, self._chance.pick
        steps = [0] * len(settings.minimums) if settings.minimum_by_round else [0, *settings.thresholds]
        number, least = pick(list(enumerate((step for step in steps if step >= 0), 1)))
        scores = tuple(least + pick(_ROUND_SCORES) for _ in table.scores)
        if number == 1 or number > (settings.rounds or number) or max(scores) >= (settings.target or max(scores) + 1):
            return table
        return table._replace(round=number, scores=scores)
