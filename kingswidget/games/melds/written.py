"""Positions as people write them."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from kingswidget.engine import nouns
from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.errors import InputError, keyed, list_of, one_of, whole_number
from kingswidget.engine.position import FINISHED, Phase
from kingswidget.engine.written import KEYS, NO_CARDS, PositionError, read_basics, read_heaps, read_stock, write_basics
from kingswidget.games.melds import checks, shapes
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.listing import legal_moves
from kingswidget.games.melds.phrases import rank_name
from kingswidget.games.melds.play import pickup_due
from kingswidget.games.melds.position import MeldPosition, Melds
from kingswidget.games.melds.ranks import RED_THREES, WILDS, naturals_first, rank_of, shape_of
from kingswidget.games.melds.refusals import misfit
from kingswidget.games.melds.reserves import KEYS as RESERVE_KEYS
from kingswidget.games.melds.reserves import as_written, by_seat
from kingswidget.games.melds.scoring import ends_match
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.words import msg

_STATE = ("laid", "answer", "concealed_melds", "went_out", "concealed")
_KEYS = (*KEYS, "melds", "red_threes", "discard", "melded", *_STATE)
_FLAG = (True, False)

# These messages are for somebody who lays cards out by tapping. Each is shown after the name of its place.
NO_RED_THREES = msg("A red three never stays here. Put it with the red threes.")
NOT_LAID = msg("Red threes are never laid down in this game. Take them away.")
ONLY_RED_THREES = msg("Only red threes go here. Take the other cards away.")
NOT_A_MELD = msg("One of them is not a meld yet. {reason}")
TWO_OPEN = msg("There are two open melds of {rank, many}. Join them, or take one away.")
PICKED_UP = msg("It would have been picked up by now. Take its cards away.")
SHORT_STOCK = msg("It is too short for a turn. Give it at least {least, plural, one {# card} other {# cards}}.")
NO_MOVE = msg("It has one card and may not go out, so there is no move. Give it another.")


def read(rules: MeldRules, source: object, seed: int) -> MeldPosition:
    settings, players, sides = settings_of(rules), rules.players, rules.sides
    written = keyed(nouns.POSITION, source, (*_KEYS, *(RESERVE_KEYS[name] for name in settings.reserves)))
    asking: tuple[Phase, ...] = ("answer",) if settings.ask_partner else ()
    phases: tuple[Phase, ...] = ("draw", "play", *asking, *FINISHED)
    hands, turn, phase, number, scores = read_basics(rules, written, phases)
    by_side = list_of("melds", written.get("melds", [[]] * sides), sides, "side")
    melds = tuple(_read_melds(settings, each, f"melds/{side}") for side, each in enumerate(by_side))
    threes = read_heaps(written, "red_threes", sides, "side")
    reserves = {name: read_heaps(written, RESERVE_KEYS[name], players) for name in settings.reserves}
    discard = parse_heap(written.get("discard", ""))
    named = chain(*hands, *chain(*reserves.values()), *threes, *chain(*melds), discard)
    melded = written.get("melded", [bool(melds[seat % sides]) for seat in range(players)])
    position = MeldPosition(
        rules=rules,
        hands=hands,
        melds=melds,
        red_threes=threes,
        discard=discard,
        stock=read_stock(written, deck(rules), named, seed),
        reserves=by_seat(players, reserves),
        turn=turn,
        phase=phase,
        round=number,
        scores=scores,
        melded=tuple(one_of(msg("Each of melded"), flag, _FLAG) for flag in list_of("melded", melded, players)),
    )
    position = _read_state(position, written)
    _check_red_threes(position)
    if phase not in FINISHED:
        _check_seats(position)
        _check_turn(position)
    elif (phase == "over") != ends_match(settings, scores, number):
        message = msg("With these scores, in round {number}, the phase cannot be {phase}.")
        raise InputError(message(number=number, phase=repr(phase)))
    return position


def _read_melds(settings: Settings, written: object, place: str) -> Melds:
    melds = tuple(naturals_first(parse_heap(meld)) for meld in list_of(msg("A side's melds"), written))
    ranks = set()
    for meld in melds:
        if not meld or not settings.laid_threes.isdisjoint(meld):
            raise PositionError(msg("A meld cannot be empty or hold a red three. Take it out."), NO_RED_THREES, place)
        rank = rank_of(meld)
        books = shapes.books_of(settings, tuple(filter(WILDS.isdisjoint, melds)), rank)
        if fault := shapes.check_rank(rank, meld) or shapes.check_shape(settings, rank, *shape_of(meld), books):
            reason = misfit(settings, fault, meld)
            message = msg("{cards} is not a meld. {reason}", cards=" ".join(meld), reason=reason)
            raise PositionError(message, NOT_A_MELD(reason=reason), place)
        if not shapes.is_closed(settings, len(meld)):
            if rank in ranks:
                message = msg("A side has two open melds of {rank, many}. Join them, or take one out.")
                raise PositionError(message(rank=rank_name(rank)), TWO_OPEN(rank=rank_name(rank)), place)
            ranks.add(rank)
    return melds


def _read_state(position: MeldPosition, written: Mapping[str, Any]) -> MeldPosition:
    settings, players = position.settings, position.rules.players
    went_out = written.get("went_out", next(filter(position.is_out, range(players)), None))
    answers = ("", "yes", "no") if settings.ask_partner and position.phase == "play" else ("",)
    own = len(position.own_melds) if settings.concealed_bonus else 0
    return position._replace(
        laid=one_of("laid", written.get("laid", False), _FLAG if position.phase == "play" else (False,)),
        answer=one_of("answer", written.get("answer", ""), answers),
        concealed_melds=whole_number("concealed_melds", written.get("concealed_melds", 0), 0, own),
        went_out=None if went_out is None else whole_number("went_out", went_out, 0, players - 1),
        concealed=one_of("concealed", written.get("concealed", False), _FLAG if settings.concealed_bonus else (False,)),
    )


def _check_red_threes(position: MeldPosition) -> None:
    for side, threes in enumerate(position.red_threes):
        if threes and not position.settings.laid_threes:
            message = msg("Red threes are never laid down under these house rules. Leave out red_threes.")
            raise PositionError(message, NOT_LAID, f"red_threes/{side}")
        if not RED_THREES.issuperset(threes):
            message = msg("red_threes may hold only 3H and 3D. Take out the other cards.")
            raise PositionError(message, ONLY_RED_THREES, f"red_threes/{side}")
    for seat, hand in enumerate(position.hands):
        if not position.settings.laid_threes.isdisjoint(hand):
            message = msg("A red three never stays in a hand. Move it to red_threes, or to the stock.")
            raise PositionError(message, NO_RED_THREES, f"hands/{seat}")


def _check_seats(position: MeldPosition) -> None:
    settings = position.settings
    if settings.rounds is not None:
        whole_number("round", position.round, 1, settings.rounds)
    if position.went_out is not None and not position.is_out(position.went_out):
        message = msg("Seat {seat} still has cards, so it has not gone out. Leave out went_out.")
        raise InputError(message(seat=position.went_out))
    for seat, hand in enumerate(position.hands):
        waits = pickup_due(position._replace(turn=seat)) or (settings.play_on and position.is_out(seat))
        if not hand and (seat == position.turn or not waits):
            message = msg("Seat {seat} has no cards, so it could not play. Give it a card.", seat=seat)
            raise PositionError(message, NO_CARDS, f"hands/{seat}")


def _check_turn(position: MeldPosition) -> None:
    if position.phase == "answer":
        if len(position.hands[position.asker]) < checks.KEPT:
            raise InputError(msg("Seat {seat} needs two cards to have asked. Give it more.", seat=position.asker))
        return
    if due := pickup_due(position):
        message = msg(
            "Seat {seat} would have picked up its {due, select, knee {knee} other {foot}} by now. "
            "Move those cards to its hand.",
            seat=position.turn,
            due=due,
        )
        raise PositionError(message, PICKED_UP, f"{RESERVE_KEYS[due]}/{position.turn}")
    if position.phase == "draw" and len(position.stock) < position.settings.least_stock:
        least = position.settings.least_stock
        message = msg(
            "The stock is too short for a turn, so the round would be over. "
            "Give it at least {least, plural, one {# card} other {# cards}}.",
            least=least,
        )
        raise PositionError(message, SHORT_STOCK(least=least), "stock")
    if not legal_moves(position):
        message = msg("Seat {seat} has one card and may not go out, so it has no move. Give it another.")
        raise PositionError(message(seat=position.turn), NO_MOVE, f"hands/{position.turn}")


def write(position: MeldPosition) -> dict[str, Any]:
    written = write_basics(position) | {
        "melds": [_texts(melds) for melds in position.melds],
        "red_threes": _texts(position.red_threes),
        "discard": " ".join(position.discard),
        "melded": list(position.melded),
    }
    written |= as_written(position.settings.reserves, position.reserves)
    return written | {key: getattr(position, key) for key in _STATE}


def _texts(heaps: tuple[Heap, ...]) -> list[str]:
    return [" ".join(heap) for heap in heaps]
