"""What each legal move does, and all that follows by itself."""

from functools import lru_cache

from kingswidget.engine.cards import Heap, Shuffle, in_order
from kingswidget.engine.moves import Event, Events, drawing
from kingswidget.engine.position import FINISHED
from kingswidget.engine.seats import replaced, starter
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.moves import DRAW, MeldMove
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILD, sift, without
from kingswidget.games.melds.reserves import KNEE
from kingswidget.games.melds.scoring import ends_match, score

# Each function here returns the next position, and adds what happened to the log.
Log = list[Event]


def apply(position: MeldPosition, move: MeldMove, _shuffle: Shuffle | None = None) -> tuple[MeldPosition, Events]:
    log: Log = []
    match move.verb:
        case "discard":
            after = _discard(position, move.cards, log)
        case "draw":
            after = _draw(position, log, position.settings.short_draw_stands)
        case "meld" | "take":
            after = _lay(position, move, log)
        case "ask":
            log.append(Event("ask", "ask", position.turn))
            after = position.but(turn=position.partner, phase="answer")
        case "pass":
            after = _finish(position, Event("pass", "empty-stock", position.turn), log)
        case answer:
            log.append(Event(answer, "answer", position.turn, reveals=True))
            after = position.but(turn=position.asker, phase="play", answer=answer)
    return after, tuple(log)


def formerly(position: MeldPosition, move: MeldMove) -> tuple[MeldPosition, Events] | None:
    """A draw as older releases played it, when an unreplaced red three always ended the round. None if the same."""
    if move != DRAW or not position.settings.short_draw_stands:
        return None
    log: Log = []
    after = _draw(position, log, short_draw_stands=False)
    return (after, tuple(log)) if after.phase in FINISHED and apply(position, move)[0] != after else None


# This is cached so that steps share the same few events, which come up again and again.
@lru_cache(maxsize=512)
def _discarding(seat: int, cards: Heap) -> Event:
    return Event("discard", "discard", seat, cards, "hand", "discard")


def _draw(position: MeldPosition, log: Log, short_draw_stands: bool) -> MeldPosition:
    seat, stock, number = position.turn, position.stock, position.settings.cards_drawn
    drawn = stock[: -number - 1 : -1]
    log.append(drawing(seat, drawn))
    threes, hands = _sort_in(position, seat, drawn)
    after, short = position.but(hands=hands, stock=stock[:-number], phase="play"), False
    if threes:
        after, short = _replace_threes(after, seat, threes, log)
    if short and short_draw_stands and len(after.hand) > len(position.hand):
        log.append(Event("short-draw", "last-red-three", seat))
    elif short:
        return _finish(after, Event("unreplaced", "last-red-three", seat), log)
    elif not after.stock:
        log.append(Event("stock-out", "empty-stock", seat))
    return after


def receive(position: MeldPosition, seat: int, cards: Heap, log: Log) -> MeldPosition:
    """Put cards in a hand. Where red threes go to the table they are replaced, or the round ends."""
    threes, hands = _sort_in(position, seat, cards)
    after, short = _replace_threes(position.but(hands=hands), seat, threes, log)
    return _finish(after, Event("unreplaced", "last-red-three", seat), log) if short else after


def _sort_in(position: MeldPosition, seat: int, cards: Heap) -> tuple[Heap, tuple[Heap, ...]]:
    """The red threes that go to the table, and all the hands once this seat has the others."""
    threes, kept = sift(cards, position.settings.laid_threes)
    return threes, replaced(position.hands, seat, in_order(position.hands[seat] + kept))


def _replace_threes(position: MeldPosition, seat: int, threes: Heap, log: Log) -> tuple[MeldPosition, bool]:
    """Lay down red threes and draw for them. Also returns whether the stock was too short to replace them all."""
    short = False
    while threes:
        log.append(Event("red-three", "red-three", seat, threes, "hand", "threes", reveals=True))
        drawn = position.stock[-len(threes) :][::-1]
        short |= len(drawn) < len(threes)
        position = _with_threes(position, seat, threes).but(stock=position.stock[: -len(threes)])
        if drawn:
            log.append(Event("replace", "red-three", seat, drawn, "stock", "hand", private=True, reveals=True))
        threes, hands = _sort_in(position, seat, drawn)
        position = position.but(hands=hands)
    return position, short


def _with_threes(position: MeldPosition, seat: int, threes: Heap) -> MeldPosition:
    side = seat % len(position.melds)
    return position.but(red_threes=replaced(position.red_threes, side, position.red_threes[side] + threes))


def _lay(position: MeldPosition, move: MeldMove, log: Log) -> MeldPosition:
    settings, seat, before = position.settings, position.turn, position.own_melds
    melds, landings = shapes.lay(settings, before, checks.groups_laid(position, move))
    taking, places = move.verb == "take", []
    if taking:
        log.append(Event("take", "take-pile", seat, position.discard[-1:], "discard", f"meld-{landings[0][0]}"))
    for index, group in enumerate(move.groups):
        place, rank = landings[index]
        if taking and not index:
            kind, rule = "with-top", "take-pile"
        elif place < len(before) or place in places:
            kind, rule = "add", "add-to-meld"
        else:
            kind, rule = "meld", "wild-meld" if rank == WILD else "meld-size"
        if group.cards:
            log.append(Event(kind, rule, seat, group.cards, "hand", f"meld-{place}", melds[place]))
        if place not in places:
            places.append(place)
    if not before and sum(map(settings.points, melds)) >= checks.still_to_open(position, position.side):
        log.append(Event("open", "opening", seat, about=sum(melds, ())))
    for place in places:
        if shapes.is_complete(settings, len(melds[place])):
            old = before[place] if place < len(before) else ()
            if not shapes.is_complete(settings, len(old)):
                log.append(Event("canasta", "canasta", seat, about=melds[place]))
            elif shapes.meld_kind(settings, old) != shapes.meld_kind(settings, melds[place]):
                log.append(Event("spoilt", "canasta", seat, about=melds[place]))

    partners, melded = len(before) - position.concealed_melds, position.melded
    concealed = settings.concealed_bonus and (position.concealed_melds or not melded[seat])
    after = position.but(
        hands=replaced(position.hands, seat, without(position.hand, move.cards)),
        melds=replaced(position.melds, position.side, melds),
        phase="play",
        melded=melded if melded[seat] else replaced(melded, seat, True),
        laid=not taking,
        concealed_melds=len(melds) - partners if concealed and min(places) >= partners else 0,
    )
    if taking:
        after = _take_buried(after, log)
    after = _pick_up(after, log)
    return _end_turn(after, log) if not after.hand and after.phase == "play" else after


def _take_buried(position: MeldPosition, log: Log) -> MeldPosition:
    seat, taken = position.turn, checks.buried(position)
    threes, buried = sift(taken, position.settings.laid_threes)
    if buried:
        log.append(Event("buried", "take-pile", seat, buried, "discard", "hand"))
    if threes:
        log.append(Event("pile-three", "red-three", seat, threes, "discard", "threes"))
        position = _with_threes(position, seat, threes)
    return receive(position.but(discard=position.discard[: -len(taken) - 1]), seat, buried, log)


def pickup_due(position: MeldPosition) -> str:
    reserves = position.own_reserves
    return checks.pickup_due(position.settings, position.own_melds, len(position.hand), reserves) if reserves else ""


def _pick_up(position: MeldPosition, log: Log) -> MeldPosition:
    if not (position.own_reserves and (due := pickup_due(position))):
        return position
    for seat in position.turn, *(position.partners if due == KNEE and position.settings.knees_together else ()):
        reserves = position.reserves[seat]
        if reserves and reserves[0].name == due and position.phase not in FINISHED:
            log.append(Event(due, due, seat, reserves[0].cards, due, "hand", private=True, reveals=True))
            position = position.but(reserves=replaced(position.reserves, seat, reserves[1:]))
            position = receive(position, seat, reserves[0].cards, log)
    return position


def _discard(position: MeldPosition, cards: Heap, log: Log) -> MeldPosition:
    settings, seat, pile, hand = position.settings, position.turn, position.discard, without(position.hand, cards)
    log.append(_discarding(seat, cards))
    after = position.but(hands=replaced(position.hands, seat, hand), discard=pile + cards)
    if settings.play_on or not after.is_out(seat):
        if checks.freezers(settings, cards) and not checks.freezers(settings, pile):
            log.append(Event("freeze", "frozen-pile", seat, about=cards))
        elif checks.check_top(after):
            log.append(Event("block", "blocked-pile", seat, about=cards))
    return _end_turn(after, log)


def _end_turn(position: MeldPosition, log: Log) -> MeldPosition:
    settings, seat = position.settings, position.turn
    if position.is_out(seat):
        event = Event("out", "going-out", seat)
        if position.went_out is None:
            own = position.own_melds[len(position.own_melds) - position.concealed_melds :]
            position = position._replace(went_out=seat, concealed=shapes.has_canasta(settings, own))
            if position.concealed:
                event = Event("out-concealed", "concealed", seat)
        if not settings.play_on or position.next_seat is None:
            return _finish(position, event, log)
        log += [event, Event("play-on", "after-going-out", seat)]

    following = position.next_seat
    assert following is not None
    position = position.but(turn=following, phase="draw", laid=False, answer="", concealed_melds=0)
    if len(position.stock) >= settings.least_stock:
        position = _pick_up(position, log)
    # Red threes in a reserve may have used up the stock just now.
    if len(position.stock) < settings.least_stock and position.phase == "draw":
        return _finish(position, Event("stock-short", "empty-stock", seat), log)
    return position


def _finish(position: MeldPosition, why: Event, log: Log) -> MeldPosition:
    log.append(why._replace(reveals=True))
    totals = tuple(map(sum, zip(position.scores, score(position).points, strict=True)))
    return position._replace(
        scores=totals,
        phase="over" if ends_match(position.settings, totals, position.round) else "scored",
        turn=starter(position.rules.players, position.round),
        laid=False,
        answer="",
        concealed_melds=0,
    )
