"""What is told of a `CardGame`'s move. It is worked out from where the cards went, and names no hidden card."""

import re
from collections.abc import Mapping, Sequence

from kingswidget.engine.cards import CARDS, RANK_CODES, RANK_NAMES, UNSEEN, Card, Heap, face_down
from kingswidget.engine.moves import Event, Events, Move, seat_place
from kingswidget.engine.naming import SEAT, owned, with_names
from kingswidget.engine.words import PLURAL, capital, count
from kingswidget.games.own.calls import Outcome, choices_in
from kingswidget.games.own.position import OwnPosition, is_face_down, values_in
from kingswidget.games.own.routes import STOCK, Place, Route, routes
from kingswidget.words import listed

RULE = "play"
QUESTION = re.compile(r"ask seat ([0-9]) for (.+)", re.IGNORECASE)
RANKS = {
    word: rank
    for rank, code in RANK_CODES.items()
    for word in (code, str(rank), RANK_NAMES[rank], f"{code}s", f"{RANK_NAMES[rank]}s")
}
"""The ways in which a move may name a bare rank."""

DEALT = "The cards were dealt."
CHOSE = "seat {seat} chose: {move}."
ASKED = "seat {seat} asked seat {other} for {what}."
A_CARD, THE_CARD = "a card", "the {card}"
THE_STOCK, THE_PILE, THE_PLACE = "the stock", "the {name} pile", "the {name}"
TOLD = {
    "draw": "{who} drew {cards}.",
    "take": "{who} took {cards} from {source}.",
    "get": "{who} got {cards} from {source}.",
    "put": "{who} put {cards} on {target}.",
    "show": "{who} turned up {cards} on {target}.",
    "move": "{cards} went from {source} to {target}.",
}
NOTICE = "{name}: {value}."
_WORDS = {True: "yes", False: "no", None: "none"}
_SMALL_WORDS = {"on", "onto", "to", "in", "from", "the"}
_MOST_NAMED = 4
_BY_NAME = {card.name: card for card in CARDS.values()}
_A_CARD_IN_TEXT = re.compile(rf"\b(?:(?i:the|an?) )?({'|'.join(CARDS)}|(?i:{'|'.join(_BY_NAME)}))\b")


def deal_events(outcome: Outcome) -> Events:
    said = _sentence(_censored(outcome.said, _face_up(outcome.position))) or DEALT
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
    said, names_a_seat = _sentence(_censored(outcome.said, known)), _names_a_seat(after, move)
    if names_a_seat:
        chose = _aimed(before, move, said, known)
    else:
        chose = "" if said else _censored(_choice(move, seat, moved, keeps_secrets=after.secret != "{}"), known)

    def saying(words: str) -> list[Event]:
        # Asking another player tells you something of their hand, even when no card moves.
        return [Event("say", RULE, seat, words=words, reveals=names_a_seat)] if words else []

    out = [Event("out", RULE, seat)] if before.hands[seat] and not after.hands[seat] else []
    return (*saying(chose), *passing, *saying(said), *landing, *out)


def _names_a_seat(position: OwnPosition, move: str) -> bool:
    """The seat in a pile's name, such as "books of seat 1", does not count."""
    for name, _ in position.piles:
        move = move.replace(name, "") if SEAT.search(name) and not SEAT.fullmatch(name) else move
    return bool(SEAT.search(move))


def _sentence(text: str) -> str:
    text = text.strip()
    return text + "." if text[-1:].isalnum() or text.endswith(")") else text


def _asks_by_own_cards(position: OwnPosition) -> bool:
    """A card in a question then stands for its rank. Deciding card by card would show which ones the asker holds."""
    asked = (found[2] for move, _ in choices_in(position) if (found := QUESTION.fullmatch(move)))
    return all(what in position.hands[position.turn] for what in asked if what in CARDS)


def _aimed(before: OwnPosition, move: Move, said: str, known: set[Card]) -> str:
    """A sentence for a move that names a seat, unless the class's own sentence has told who and what."""
    if asked := QUESTION.fullmatch(move):
        card = CARDS.get(what := asked[2])
        rank = card.rank if card and _asks_by_own_cards(before) else RANKS.get(what)
        if rank:
            spellings = [RANK_NAMES[rank], *(word for word, each in RANKS.items() if each == rank)]
            what = PLURAL.format(term=RANK_NAMES[rank])
        else:
            what = THE_CARD.format(card=card.name) if card else _censored(what, known)
            spellings = [what]
        whole, parts = ASKED.format(seat=before.turn, other=asked[1], what=what), [spellings]
    else:
        whole = _censored(CHOSE.format(seat=before.turn, move=move), known)
        parts = [[word] for word in SEAT.sub("", move).split()[1:] if word not in (*_SMALL_WORDS, *CARDS)]
    rest = SEAT.sub("", said)
    tells_what = all(any(re.search(rf"\b{re.escape(it)}'?s?\b", rest) for it in part) for part in parts)
    return "" if tells_what and set(SEAT.findall(move)) <= set(SEAT.findall(said)) else whole


def _choice(move: Move, seat: int, moved: Sequence[Event], *, keeps_secrets: bool) -> str:
    """A sentence for what the cards do not show of a move, such as the suit that was named."""
    shown = {word for event in moved for word in (*event.cards, *event.source.split(), *event.target.split())}
    verb, *rest = move.split()
    # Where the class keeps secrets, the rest of the move may be one, such as a sealed bid.
    rest = [] if keeps_secrets else [word for word in rest if word not in shown]
    if moved and set(rest) <= _SMALL_WORDS:
        return ""
    return CHOSE.format(seat=seat, move=" ".join(rest if moved and verb == "play" else [verb, *rest]))


def _face_up(position: OwnPosition) -> set[Card]:
    return {card for name, pile in position.piles if not is_face_down(position.rules, name) for card in pile}


def _censored(text: str, known: set[Card]) -> str:
    def name(found: re.Match[str]) -> str:
        card = CARDS.get(found[1]) or _BY_NAME[found[1].lower()]
        return THE_CARD.format(card=card.name) if card in known else A_CARD

    return _A_CARD_IN_TEXT.sub(name, text)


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


def narrate(_: object, event: Event, names: Sequence[str]) -> str:
    if event.kind not in TOLD:
        return with_names(capital(event.words), names)
    places = {seat_place(seat): f"seat {seat}" for seat in range(len(names))} | {STOCK: THE_STOCK}
    places["hand"] = f"seat {event.seat}"
    source, target = (places.get(it) or _pile(it) for it in (event.source, event.target))
    said = TOLD[event.kind].format(who=f"seat {event.seat}", cards=_cards(event.cards), source=source, target=target)
    return with_names(capital(said), names)


def _pile(name: str) -> str:
    if SEAT.match(owned(name)):
        return owned(name)
    return THE_PILE.format(name=name) if name.isalpha() and name != "pile" else THE_PLACE.format(name=name)


def _cards(cards: Heap) -> str:
    if UNSEEN in cards or len(cards) > _MOST_NAMED:
        return A_CARD if len(cards) == 1 else count(len(cards), "card")
    return listed(THE_CARD.format(card=card.name) for card in cards)


def notice(seen: OwnPosition) -> str:
    """The public values, for the felt."""
    return " ".join(
        NOTICE.format(name=capital(name.replace("_", " ").strip()), value=_in_words(value))
        for name, value in values_in(seen.public).items()
    )


def _in_words(value: object, between: str = ", ") -> str:
    if isinstance(value, dict):
        value = [[key, each] for key, each in value.items()]
    if isinstance(value, list):
        return between.join(_in_words(each, " ") for each in value) or _WORDS[None]
    if isinstance(value, bool | None):
        return _WORDS[value]
    return value.name if isinstance(value, Card) else str(value) or _WORDS[None]
