"""What is told of a `CardGame`'s move. It is worked out from where the cards went, and names no hidden card."""

import re
from collections import Counter
from collections.abc import Sequence

from kingswidget.engine.cards import CARDS, UNSEEN, Card, Heap, face_down
from kingswidget.engine.errors import listed
from kingswidget.engine.moves import Event, Events, Move, seat_place
from kingswidget.engine.words import SEAT, capital, count, with_names
from kingswidget.games.own.calls import Outcome
from kingswidget.games.own.position import OwnPosition, values_in

RULE = "play"

DEALT = "The cards were dealt."
CHOSE = "seat {seat} chose: {move}."
A_CARD, THE_CARD = "a card", "the {card}"
THE_STOCK, THE_PILE, THE_PLACE = "the stock", "the {name} pile", "the {name}"
TOLD = {
    "draw": "{who} drew {cards}.",
    "take": "{who} took {cards} from {source}.",
    "get": "{who} got {cards} from {source}.",
    "put": "{who} put {cards} on {target}.",
    "move": "{cards} went from {source} to {target}.",
}
NOTICE = "{name}: {value}."
_WORDS = {True: "yes", False: "no", None: "none"}
_SMALL_WORDS = {"on", "onto", "to", "in", "from", "the"}
_STOCK = "stock"
_MOST_NAMED = 4
_BY_NAME = {card.name: card for card in CARDS.values()}
_A_CARD_IN_TEXT = re.compile(rf"\b(?:(?i:the|an?) )?({'|'.join(CARDS)}|(?i:{'|'.join(_BY_NAME)}))\b")


def deal_events(outcome: Outcome) -> Events:
    said = _censored(outcome.said, _face_up(outcome.position)) or DEALT
    return (Event("deal", "deal", len(outcome.position.hands) - 1, words=said),)


def move_events(before: OwnPosition, move: Move, outcome: Outcome) -> Events:
    after, seat = outcome.position, before.turn
    moved = [_event(before, outcome, *route, tuple(cards)) for route, cards in _routes(before, outcome).items()]
    moved.sort(key=lambda event: (event.target != _STOCK, event.seat != seat, event.target != "hand"))
    said = outcome.said or _choice(move, seat, moved, keeps_secrets=after.secret != "{}")
    # With two decks, a card that lies face up may have a twin that has just moved in secret.
    known = _face_up(after) - {card for event in moved if event.private for card in event.cards}
    known |= {card for event in moved if not event.private for card in event.cards}
    # Asking another player tells you something of their hand, even when no card moves.
    told = [Event("say", RULE, seat, words=_censored(said, known), reveals=bool(SEAT.search(move)))] if said else []
    out = [Event("out", RULE, seat)] if before.hands[seat] and not after.hands[seat] else []
    return (*told, *moved, *out)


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
    return {card for name, pile in position.piles if name not in position.rules.face_down for card in pile}


def _censored(text: str, known: set[Card]) -> str:
    def name(found: re.Match[str]) -> str:
        card = CARDS.get(found[1]) or _BY_NAME[found[1].lower()]
        return THE_CARD.format(card=card.name) if card in known else A_CARD

    return _A_CARD_IN_TEXT.sub(name, text)


def _places(position: OwnPosition) -> dict[int | str, Heap]:
    """The cards by seat, and by the name of a pile."""
    return {**dict(enumerate(position.hands)), _STOCK: position.stock, **dict(position.piles)}


def _routes(before: OwnPosition, outcome: Outcome) -> dict[tuple[int | str, int | str], list[Card]]:
    """The cards that went from each place to each other place."""
    was, now = _places(before), _places(outcome.position)
    changed = [place for place in was | now if was.get(place) != now.get(place)]
    change = {place: (Counter(was.get(place, ())), Counter(now.get(place, ()))) for place in changed}
    left = [(card, place) for place, (old, new) in change.items() for card in (old - new).elements()]
    routes: dict[tuple[int | str, int | str], list[Card]] = {}
    for target, (old, new) in change.items():
        for card in (new - old).elements():
            _, source = left.pop(next(index for index, (each, _) in enumerate(left) if each == card))
            routes.setdefault((source, target), []).append(card)
    # A card that seems to go from a pile to a hand, while that pile refills the stock, was drawn from the new stock.
    for source, target in list(routes):
        if isinstance(source, str) and isinstance(target, int) and (source, _STOCK) in routes:
            routes[source, _STOCK] += routes[source, target]
            routes.setdefault((_STOCK, target), []).extend(routes.pop((source, target)))
    return routes


def _event(before: OwnPosition, outcome: Outcome, source: int | str, target: int | str, cards: Heap) -> Event:
    def is_open(place: int | str) -> bool:
        return isinstance(place, str) and place != _STOCK and place not in before.rules.face_down

    holder = next((place for place in (target, source) if isinstance(place, int)), None)
    seat = before.turn if holder is None else holder
    if isinstance(target, int):
        kind = "draw" if source == _STOCK else "take" if target == before.turn else "get"
    else:
        kind = "put" if holder == before.turn else "move"
    # After a shuffle, nobody knows which of a pile's cards went where.
    public = is_open(target) or (is_open(source) and not outcome.shuffled)
    start, end = ("hand" if it == holder else seat_place(it) if isinstance(it, int) else it for it in (source, target))
    return Event(
        kind,
        RULE,
        seat,
        cards if public or holder is not None else face_down(cards),
        start,
        end,
        private=not public,
        reveals=outcome.shuffled or not (is_open(source) or source == before.turn),
    )


def narrate(_: object, event: Event, names: Sequence[str]) -> str:
    if event.kind not in TOLD:
        return with_names(capital(event.words), names)
    places = {seat_place(seat): f"seat {seat}" for seat in range(len(names))} | {_STOCK: THE_STOCK}
    places["hand"] = f"seat {event.seat}"
    source, target = (places.get(it) or _pile(it) for it in (event.source, event.target))
    said = TOLD[event.kind].format(who=f"seat {event.seat}", cards=_cards(event.cards), source=source, target=target)
    return with_names(capital(said), names)


def _pile(name: str) -> str:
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
