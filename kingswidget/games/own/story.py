"""What is told of a `CardGame`'s move. It is worked out from where the cards went, and names no hidden card."""

import re
from collections.abc import Mapping, Sequence

from kingswidget.engine.card_words import CARD, RANK_WORDS
from kingswidget.engine.cards import CARDS, RANK_CODES, RANK_NAMES, UNSEEN, Card, Heap, face_down, name_of
from kingswidget.engine.moves import Event, Events, Move, seat_place
from kingswidget.engine.naming import SEAT, authored, owned, with_names
from kingswidget.games.own.calls import Outcome, choices_in
from kingswidget.games.own.position import OwnPosition, is_face_down, values_in
from kingswidget.games.own.routes import STOCK, Place, Route, routes
from kingswidget.words import Words, capital, in_form, joined, listed, msg, with_parts

RULE = "play"
QUESTION = re.compile(r"ask seat ([0-9]) for (.+)", re.IGNORECASE)
RANKS = {
    word: rank
    for rank, code in RANK_CODES.items()
    for word in (code, str(rank), RANK_NAMES[rank], f"{code}s", f"{RANK_NAMES[rank]}s")
}
"""The ways in which a move may name a bare rank."""

DEALT = msg("The cards were dealt.")
CHOSE = msg("{who} chose: {move}.")
ASKED = msg("{who} asked {other} for {what}.")
UNNAMED = msg("{cards, plural, one {a card} other {# cards}}", "cards that moved")
THE_STOCK, THE_PILE, THE_PLACE = msg("the stock", "a place"), msg("the {name} pile"), msg("the {name}", "a pile")
TOLD = {
    "draw": msg("{who} drew {cards, the}."),
    "take": msg("{who} took {cards, the} from {source}."),
    "get": msg("{who} got {cards, the} from {source}."),
    "put": msg("{who} put {cards, the} on {target}."),
    "show": msg("{who} turned up {cards, the} on {target}."),
    "move": msg("{cards, the} went from {source} to {target}."),
}
NOTICE = msg("{name}: {value}.")
_WORDS = {True: msg("yes", "a value"), False: msg("no", "a value"), None: msg("none", "a value")}
_SMALL_WORDS = {"on", "onto", "to", "in", "from", "the"}
_MOST_NAMED = 4
_BY_NAME = {card.name: card for card in CARDS.values()}
_A_CARD_IN_TEXT = re.compile(rf"\b(?:(?i:the|an?) )?({'|'.join(CARDS)}|(?i:{'|'.join(_BY_NAME)}))\b")


class _Seat(int):
    """A part of an event's words, which `narrate` replaces with the name of that seat."""

    __slots__ = ()


def deal_events(outcome: Outcome) -> Events:
    said = _sentence(outcome.said, _face_up(outcome.position)) or DEALT
    return (Event("deal", "deal", len(outcome.position.hands) - 1, words=said),)


def move_events(before: OwnPosition, move: Move, outcome: Outcome) -> Events:
    after, seat, found = outcome.position, before.turn, routes(before, outcome)
    events = {route: _event(before, outcome, route, found) for route in found}
    passing = [event for route, event in events.items() if route.passing]
    landing = [event for route, event in events.items() if not route.passing]
    landing.sort(key=lambda event: (event.target != STOCK, event.seat != seat, event.target != "hand"))
    moved = [*passing, *landing]
    # With two decks, a card that lies face up may have a twin that has just moved in secret.
    known = _face_up(after) - {card for event in moved if event.private for card in event.cards}
    known |= {card for event in moved if not event.private for card in event.cards}
    said, names_a_seat = _sentence(outcome.said, known), _names_a_seat(after, move)
    if names_a_seat:
        chose = _aimed(before, move, str(said), known)
    else:
        chose = "" if said else _choice(move, seat, moved, known, keeps_secrets=after.secret != "{}")

    def saying(words: Words) -> list[Event]:
        # Asking another player tells you something of their hand, even when no card moves.
        return [Event("say", RULE, seat, words=words, reveals=names_a_seat)] if words else []

    out = [Event("out", RULE, seat)] if before.hands[seat] and not after.hands[seat] else []
    return (*saying(chose), *passing, *saying(said), *landing, *out)


def _names_a_seat(position: OwnPosition, move: str) -> bool:
    """The seat in a pile's name, such as "books of seat 1", does not count."""
    for name, _ in position.piles:
        move = move.replace(name, "") if SEAT.search(name) and not SEAT.fullmatch(name) else move
    return bool(SEAT.search(move))


def _sentence(text: str, known: set[Card]) -> Words:
    text = text.strip()
    stop = "." if text[-1:].isalnum() or text.endswith(")") else ""
    return text and capital(authored(_censored(text + stop, known)))


def _asks_by_own_cards(position: OwnPosition) -> bool:
    """A card in a question then stands for its rank. Deciding card by card would show which ones the asker holds."""
    asked = (found[2] for move, _ in choices_in(position) if (found := QUESTION.fullmatch(move)))
    return all(what in position.hands[position.turn] for what in asked if what in CARDS)


def _aimed(before: OwnPosition, move: Move, said: str, known: set[Card]) -> Words:
    """A sentence for a move that names a seat, unless the class's own sentence has told who and what."""
    if asked := QUESTION.fullmatch(move):
        card = CARDS.get(asked[2])
        rank = card.rank if card and _asks_by_own_cards(before) else RANKS.get(asked[2])
        what: Words
        if rank:
            spellings = [RANK_NAMES[rank], *(word for word, each in RANKS.items() if each == rank)]
            what = in_form(RANK_WORDS[rank], "many")
        else:
            what = in_form(card, "the") if card else _censored(asked[2], known)
            spellings = [str(what)]
        whole, parts = ASKED(who=_Seat(before.turn), other=_Seat(asked[1]), what=what), [spellings]
    else:
        whole = CHOSE(who=_Seat(before.turn), move=_censored(move, known))
        parts = [[word] for word in SEAT.sub("", move).split()[1:] if word not in (*_SMALL_WORDS, *CARDS)]
    rest = SEAT.sub("", said)
    tells_what = all(any(re.search(rf"\b{re.escape(it)}'?s?\b", rest) for it in part) for part in parts)
    return "" if tells_what and set(SEAT.findall(move)) <= set(SEAT.findall(said)) else whole


def _choice(move: Move, seat: int, moved: Sequence[Event], known: set[Card], *, keeps_secrets: bool) -> Words:
    """A sentence for what the cards do not show of a move, such as the suit that was named."""
    shown = {word for event in moved for word in (*event.cards, *event.source.split(), *event.target.split())}
    verb, *rest = move.split()
    # Where the class keeps secrets, the rest of the move may be one, such as a sealed bid.
    rest = [] if keeps_secrets else [word for word in rest if word not in shown]
    if moved and set(rest) <= _SMALL_WORDS:
        return ""
    return CHOSE(who=_Seat(seat), move=_censored(" ".join(rest if moved and verb == "play" else [verb, *rest]), known))


def _face_up(position: OwnPosition) -> set[Card]:
    return {card for name, pile in position.piles if not is_face_down(position.rules, name) for card in pile}


def _censored(text: str, known: set[Card]) -> Words:
    def name(written: str) -> Words:
        card = CARDS.get(written) or _BY_NAME[written.lower()]
        return in_form(card, "the") if card in known else in_form(CARD, "a")

    return joined("", (name(piece) if at % 2 else piece for at, piece in enumerate(_A_CARD_IN_TEXT.split(text))))


def _event(before: OwnPosition, outcome: Outcome, route: Route, found: Mapping[Route, list[Card]]) -> Event:
    def is_open(place: Place) -> bool:
        return isinstance(place, str) and place != STOCK and not is_face_down(before.rules, place)

    source, target, cards = route.source, route.target, tuple(found[route])
    if source == target:
        return Event("show", RULE, before.turn, cards, target=str(target), reveals=True)
    holder = next((place for place in (target, source) if isinstance(place, int)), None)
    seat = before.turn if holder is None else holder
    if isinstance(target, int):
        kind = "draw" if source == STOCK else "take" if target == before.turn else "get"
    else:
        kind = "put" if holder == before.turn else "move"
    # After a shuffle, nobody knows which of a pile's cards went where.
    public = is_open(target) or (is_open(source) and not outcome.shuffled)
    start, end = ("hand" if it == holder else seat_place(it) if isinstance(it, int) else it for it in (source, target))
    # A seat knows which cards it lost. If they were shuffled and went several ways, it does not know which went where.
    scattered = outcome.shuffled and sum(each.source == source for each in found) > 1
    return Event(
        kind,
        RULE,
        seat,
        cards if public or holder is not None else face_down(cards),
        start,
        end,
        private=not public,
        reveals=outcome.shuffled or not (is_open(source) or source == before.turn),
        shared_with=(source,) if isinstance(source, int) and not scattered else (),
    )


def narrate(_: object, event: Event, names: Sequence[Words]) -> Words:
    def named(part: object) -> object:
        return names[part] if isinstance(part, _Seat) and part < len(names) else part

    if event.kind not in TOLD:
        return with_names(with_parts(event.words, named), names)
    who = names[event.seat]
    places = {seat_place(seat): name for seat, name in enumerate(names)} | {STOCK: THE_STOCK, "hand": who}
    source, target = (places.get(it) or _pile(it) for it in (event.source, event.target))
    return with_names(TOLD[event.kind](who=who, cards=_cards(event.cards), source=source, target=target), names)


def _pile(name: str) -> Words:
    if SEAT.match(owned(name)):
        return owned(name)
    return (THE_PILE if name.isalpha() and name != "pile" else THE_PLACE)(name=name)


def _cards(cards: Heap) -> Words:
    return UNNAMED(cards=len(cards)) if UNSEEN in cards or len(cards) > _MOST_NAMED else listed(cards)


def notice(seen: OwnPosition) -> Words:
    """The public values, for the felt."""
    return stated(values_in(seen.public))


def stated(values: Mapping[str, object]) -> Words:
    """A short sentence for each of a class's values."""
    each = (NOTICE(name=authored(name.replace("_", " ").strip()), value=_in_words(it)) for name, it in values.items())
    return joined(" ", each)


def _in_words(value: object, between: str = ", ") -> Words:
    if isinstance(value, dict):
        value = [[key, each] for key, each in value.items()]
    if isinstance(value, list):
        return joined(between, (_in_words(each, " ") for each in value)) or _WORDS[None]
    if isinstance(value, bool | None):
        return _WORDS[value]
    return name_of(value) if isinstance(value, Card) else str(value) or _WORDS[None]
