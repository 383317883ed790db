"""A `CardGame`'s moves: reading them, judging them, and the taps that make them at the plain table."""

import re
from collections.abc import Iterator

from kingswidget.engine.cards import CARDS, plain
from kingswidget.engine.errors import shown
from kingswidget.engine.moves import Move, Offer, seat_place, spelt_out
from kingswidget.engine.naming import SEAT, seated
from kingswidget.engine.rules import Explanation, Fault, explain
from kingswidget.games.own.calls import choices_in
from kingswidget.games.own.position import OwnPosition
from kingswidget.games.own.story import QUESTION, RANKS, RULE
from kingswidget.words import capital, listed, msg

NOT_A_MOVE = msg("{move} is not a move that you can try now. You could try {others}.")
_MOST_SUGGESTED = 3


def parse(text: str) -> Move:
    return Move("deal" if plain(text).split() == ["DEAL"] else text)


def as_listed(position: OwnPosition, move: Move) -> Move:
    """The class's own spelling of a move that was typed with other capitals or spaces."""
    known = dict(choices_in(position))
    if move in known:
        return move
    return next((each for each in known if plain(each).split() == plain(move).split()), move)


def legal(position: OwnPosition) -> tuple[Move, ...]:
    # They are sorted because a list made from a set has another order in each process, and so would a bot's choice.
    return tuple(sorted(move for move, refusal in choices_in(position) if not refusal))


def check(position: OwnPosition, move: Move) -> Fault | None:
    return None if (as_listed(position, move), "") in choices_in(position) else Fault(RULE, "refused")


def refusal(seen: OwnPosition, move: Move, _: Fault) -> Explanation:
    move = as_listed(seen, move)
    if said := dict(choices_in(seen)).get(move):
        cards = tuple(CARDS[word] for word in move.split() if word in CARDS)
        return explain(seen.rules, RULE, seated(said, len(seen.hands)), cards)
    others = listed((repr(str(each)) for each in legal(seen)[:_MOST_SUGGESTED]), "or")
    return explain(seen.rules, RULE, NOT_A_MOVE(move=shown(str(move)), others=others))


def offers(seen: OwnPosition) -> list[Offer]:
    found = [_offer(seen, move) for move, _ in choices_in(seen)]
    seats = {seat_place(seat) for seat in range(len(seen.hands))}.intersection(offer.place for offer in found)
    # An offer with no card and no label has no button until its place is tapped. That keeps the buttons few.
    few = [it._replace(label="") if len(seats) > 1 and it.place in seats and not it.card else it for it in found]
    return [*few, *_by_rank(seen, [offer for offer in found if not offer.card])]


def _by_rank(seen: OwnPosition, cardless: list[Offer]) -> Iterator[Offer]:
    """A move that names a bare rank may also be started by tapping any card of that rank."""
    words = {offer.move: SEAT.sub("", offer.move).split() or [""] for offer in cardless}
    held = {
        move: [card for card in seen.hands[seen.turn] if card.rank in map(RANKS.get, said)]
        for move, said in words.items()
    }
    # The 3 in "bid 3" is no rank. That shows when a move with the same verb is allowed and matches no card.
    counting = {words[move][0] for move in legal(seen) if move in held and not held[move]}
    for offer in cardless:
        if words[offer.move][0] not in counting or QUESTION.fullmatch(offer.move):
            yield from (offer._replace(card=card) for card in held[offer.move])


def _offer(seen: OwnPosition, move: Move) -> Offer:
    card = next((CARDS[word] for word in move.split() if word in seen.hands[seen.turn]), None)
    place, naming = next(_places(seen, move), ("", ""))
    rest = [word for word in move.replace(naming, "", 1).split() if word not in (card, "play")]
    # Once a card and a place have been tapped, a button has only to say what is left of the move.
    return Offer(move, capital(spelt_out(" ".join(rest) if card and place and rest else move)), card, place)


def _places(seen: OwnPosition, move: Move) -> Iterator[tuple[str, str]]:
    """Each place that a move may be made at, the likeliest first, and the words of the move that name it."""
    names = [name for name, _ in seen.piles]
    for name in sorted([*names, "stock"], key=len, reverse=True):
        if re.search(rf"(?<!\S){re.escape(name)}(?!\S)", move):
            yield name, name
    for found in SEAT.finditer(move):
        if int(found[1]) < len(seen.hands):
            yield seat_place(int(found[1])), found[0]
    if move == "draw":
        yield "stock", ""
    if move.startswith("play ") and names:
        yield names[0], ""
