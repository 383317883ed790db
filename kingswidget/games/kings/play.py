"""What the deal and each legal move do."""

from functools import cache, lru_cache

from kingswidget.engine.cards import KING, Card, Heap, Shuffle, in_order
from kingswidget.engine.moves import Event, Events, drawing
from kingswidget.engine.position import Phase
from kingswidget.engine.seats import deal_round, replaced, starter
from kingswidget.games.kings.moves import CORNERS, PILES, SIDES, KingsMove
from kingswidget.games.kings.options import KingsInTheCorner, corners_drawn_king, has_pot
from kingswidget.games.kings.position import KingsPosition, position_of
from kingswidget.games.kings.scoring import ends_match, pot_after, score

Outcome = tuple[KingsPosition, Events]


def first_phase(rules: KingsInTheCorner, stock: Heap) -> Phase:
    return "draw" if rules.draw == "start" and stock else "play"


def deal(rules: KingsInTheCorner, deck: Heap, number: int, scores: tuple[int, ...]) -> Outcome:
    first = starter(rules.players, number)
    dealer = (first - 1) % rules.players
    hands, stock = deal_round(deck, rules.players, rules.hand_size, first)
    events = [Event("deal", "deal", dealer, reveals=True)]
    events += [Event("dealt", "deal", seat, hand, "stock", "hand", private=True) for seat, hand in enumerate(hands)]

    piles: list[Heap] = [()] * len(PILES)
    for side in SIDES:
        piles[side], stock = stock[-1:], stock[:-1]
        events.append(Event("dealt", "deal", dealer, piles[side], "stock", PILES[side]))
    if rules.dealt_king == "corner":
        corners = iter(CORNERS)
        for side in SIDES:
            while piles[side] and piles[side][0].rank == KING:
                corner = next(corners)
                piles[corner], piles[side], stock = piles[side], stock[-1:], stock[:-1]
                events.append(Event("dealt-king", "dealt-king", dealer, piles[corner], PILES[side], PILES[corner]))
                if piles[side]:
                    events.append(Event("refill", "dealt-king", dealer, piles[side], "stock", PILES[side]))
    if has_pot(rules):
        events.append(Event("ante", "pot", dealer))
    events.append(Event("first", "next-round", first))
    position = KingsPosition(rules, hands, tuple(piles), stock, first, first_phase(rules, stock), number, scores)
    return position._replace(pot=pot_after(rules, passes=0)), tuple(events)


def apply(position: KingsPosition, move: KingsMove, _shuffle: Shuffle | None = None) -> Outcome:
    verb = move.verb
    if verb == "play":
        return _play(position, move)
    if verb == "end":
        return _end(position)
    return _draw(position) if verb == "draw" else _move_pile(position, move)


# The same few events come up again and again, so steps share them.
@lru_cache(maxsize=2048)
def _playing(seat: int, move: KingsMove, top: Card | None) -> Events:
    under = (top,) if top else ()
    kind, rule = kind_of_play(move, under)
    return (Event(kind, rule, seat, (move.card,), "hand", PILES[move.target], under),)


def kind_of_play(move: KingsMove, under: Heap) -> tuple[str, str]:
    """The kind of event that a card or a pile sets off by landing on these cards, and the id of its rule."""
    if move.verb == "move":
        return ("move-pile", "move-pile") if under else ("king-pile", "king-pile")
    if under:
        return "build", "build-down"
    return ("king", "king-corner") if move.target in CORNERS else ("fill", "fill")


@cache
def _ending(seat: int, moved: bool) -> Events:
    return (Event("end" if moved else "pass", "end-turn", seat),)


def _draw(position: KingsPosition) -> Outcome:
    rules, hands, piles, stock, seat, _, number, scores, _, moved, idle, pot = position
    drawn, stock = stock[-1:], stock[:-1]
    events: Events
    if drawn[0].rank == KING and corners_drawn_king(rules):
        # There are as many corners as kings, so one is free.
        corner = next(corner for corner in CORNERS if not piles[corner])
        piles = replaced(piles, corner, drawn)
        events = (Event("drawn-king", "drawn-king", seat, drawn, "stock", PILES[corner], reveals=True),)
    else:
        hands = replaced(hands, seat, in_order(hands[seat] + drawn))
        events = (drawing(seat, drawn),)
    if not stock:
        events += (Event("stock-out", "draw", seat),)
    return position_of((rules, hands, piles, stock, seat, "play", number, scores, True, moved, idle, pot)), events


def _play(position: KingsPosition, move: KingsMove) -> Outcome:
    rules, hands, piles, stock, seat, phase, number, scores, drew, _, idle, pot = position
    pile, hand, all_hands, all_piles = piles[move.target], [*hands[seat]], [*hands], [*piles]
    events = _playing(seat, move, pile[-1] if pile else None)
    hand.remove(move.card)
    all_hands[seat], all_piles[move.target] = tuple(hand), (*pile, move.card)
    hands, piles = tuple(all_hands), tuple(all_piles)
    after = position_of((rules, hands, piles, stock, seat, phase, number, scores, drew, True, idle, pot))
    if hand:
        return after, events
    return _finish(after), (*events, Event("out", "going-out", seat, reveals=True))


def _move_pile(position: KingsPosition, move: KingsMove) -> Outcome:
    rules, hands, piles, stock, seat, phase, number, scores, drew, _, idle, pot = position
    moving, under = piles[move.source], piles[move.target]
    event = Event(*kind_of_play(move, under), seat, moving, PILES[move.source], PILES[move.target], under[-1:])
    piles = replaced(replaced(piles, move.source, ()), move.target, under + moving)
    return position_of((rules, hands, piles, stock, seat, phase, number, scores, drew, True, idle, pot)), (event,)


def end_draws(position: KingsPosition) -> bool:
    """Would ending the turn now draw a card?"""
    when = position.rules.draw
    return (when == "end" or (when == "when_stuck" and not position.moved)) and bool(position.stock)


def end_costs_chip(position: KingsPosition) -> bool:
    """Would ending the turn now put a chip in the pot?"""
    return not position.moved and has_pot(position.rules)


def _end(position: KingsPosition) -> Outcome:
    events: Events = ()
    if end_draws(position):
        position, events = _draw(position)
    rules, hands, piles, stock, seat, _, number, scores, drew, moved, idle, pot = position
    if end_costs_chip(position):
        # These go first, because a step links to the rule of its first event, and a player will ask why they paid.
        pot, events = pot + 1, (Event("pass", "pot", seat), Event("chip", "pot", seat), *events)
    else:
        events += _ending(seat, moved)
    idle = 0 if drew or moved or stock else idle + 1
    if idle == rules.players:
        return _finish(position._replace(pot=pot)), (*events, Event("blocked", "blocked", seat, reveals=True))
    turn, phase = (seat + 1) % rules.players, first_phase(rules, stock)
    return position_of((rules, hands, piles, stock, turn, phase, number, scores, False, False, idle, pot)), events


def _finish(position: KingsPosition) -> KingsPosition:
    totals = tuple(map(sum, zip(position.scores, score(position).points, strict=True)))
    return position._replace(
        scores=totals,
        phase="over" if ends_match(position.rules, totals) else "scored",
        turn=starter(position.rules.players, position.round),
        drew=False,
        moved=False,
        idle=0,
    )
