"""Crazy Eights, with no table, course, companion or bots of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from kingswidget.engine.cards import CARDS, SUIT_NAMES, face_down, in_order, parse_card, plain
from kingswidget.engine.definition import Definition
from kingswidget.engine.errors import unknown
from kingswidget.engine.house_rules import headings, house_rule
from kingswidget.engine.moves import Event, Move, Offer, drawing
from kingswidget.engine.rules import Clause, Fault, RuleSet, explain
from kingswidget.engine.scores import Line, add_up
from kingswidget.engine.seats import deal_round, hands_seen_by, replaced, starter
from kingswidget.engine.spec import GameSpec
from kingswidget.engine.values import Number, any_of

(GAME,) = headings("The game")
REFUSALS = {
    "not-held": "You do not hold that card.",
    "no-match": "That card does not fit. Play {suit}, the same rank, or an eight.",
    "suit": "Name a suit with an eight, and only with an eight.",
    "can-play": "You have a card that fits, so play it.",
}
TOLD = {
    "deal": "{who} dealt.",
    "play": "{who} played the {card}.",
    "name": "{who} named {suit}.",
    "draw": "{who} drew a card.",
    "shuffle": "The discards were shuffled to make a new stock.",
}


@dataclass(frozen=True, kw_only=True)
class CrazyEights(RuleSet):
    players: int = house_rule(2, any_of(2, 4), GAME, "How many people are playing?")
    hand_size: int = house_rule(7, Number(1, 12), GAME, "How many cards does each player get?")
    target: int = house_rule(8, Number(1), GAME, "How many points end the match?")


class Position(NamedTuple):
    rules: CrazyEights
    hands: tuple
    stock: tuple
    discard: tuple
    suit: str
    turn: int
    phase: str
    round: int
    scores: tuple

    def is_out(self, seat):
        return not self.hands[seat]


def rulebook(rules):
    return [
        Clause("deal", "The deal", f"Each player gets {rules.hand_size} cards.", rules.hand_size),
        Clause("play", "Playing", "Match the top card's suit or rank, or play an eight and name a suit."),
        Clause("draw", "Drawing", "If no card fits, draw one. When the stock is gone, shuffle the discards."),
        Clause("score", "The score", "When somebody goes out, each card left in a hand costs a point."),
        Clause("next-round", "The next round", "The deal passes to the left."),
        Clause("match", "The match", f"When somebody has {rules.target} points, the lowest wins.", rules.target),
    ]


def deal(rules, deck, number, scores):
    first = starter(rules.players, number)
    hands, rest = deal_round(deck, rules.players, rules.hand_size, first)
    position = Position(rules, hands, rest[:-1], rest[-1:], rest[-1].suit, first, "play", number, scores)
    return position, (Event("deal", "deal", (first - 1) % rules.players),)


def parse(text):
    match plain(text).split():
        case ["PLAY", card, *suit] if "".join(suit) in ("", *SUIT_NAMES):
            return Move(" ".join(["play", parse_card(card), *suit]))
        case ["DRAW" | "DEAL" as verb]:
            return Move(verb.lower())
    raise unknown("move", text, ("play", "draw", "deal"))


def offers(position):
    yield Offer("draw", "Draw a card", place="stock")
    for card in position.hands[position.turn]:
        if card.rank == 8:
            for suit, name in SUIT_NAMES.items():
                yield Offer(f"play {card} {suit}", name.title(), card, "discard")
        else:
            yield Offer(f"play {card}", card=card, place="discard")


def fits(position, card):
    return card.rank in (8, position.discard[-1].rank) or card.suit == position.suit


def check(position, move):
    hand = position.hands[position.turn]
    if move == "draw":
        fitting = tuple(card for card in hand if fits(position, card))
        return Fault("draw", "can-play", fitting) if fitting else None
    _, code, *suit = move.split()
    card = CARDS[code]
    if card not in hand:
        return Fault("play", "not-held")
    if bool(suit) != (card.rank == 8):
        return Fault("play", "suit", (card,))
    return None if fits(position, card) else Fault("play", "no-match", (card, position.discard[-1]))


def apply(position, move, shuffle):
    seat, hand = position.turn, position.hands[position.turn]
    after, events = position._replace(turn=(seat + 1) % position.rules.players), []
    if move == "draw":
        if not after.stock:
            events.append(Event("shuffle", "draw", seat, face_down(after.discard[:-1]), "discard", "stock"))
            after = after._replace(stock=shuffle(after.discard[:-1]), discard=after.discard[-1:])
        drawn = after.stock[-1:]
        after = after._replace(stock=after.stock[:-1], hands=replaced(after.hands, seat, in_order(hand + drawn)))
        return after, (*events, drawing(seat, drawn))
    _, code, *suit = move.split()
    card = CARDS[code]
    hands = replaced(after.hands, seat, tuple(held for held in hand if held != card))
    after = after._replace(hands=hands, discard=(*after.discard, card), suit=suit[0] if suit else card.suit)
    events.append(Event("play", "play", seat, (card,), "hand", "discard"))
    events += [Event("name", "play", seat, about=(CARDS[f"8{each}"],)) for each in suit]
    if not hands[seat]:
        totals = tuple(total + len(left) for total, left in zip(after.scores, hands, strict=True))
        phase = "over" if max(totals) >= after.rules.target else "scored"
        after = after._replace(scores=totals, phase=phase, turn=starter(len(hands), after.round))
    return after, tuple(events)


def score(position):
    lines = [Line(seat, f"Cards left: {len(hand)}", len(hand)) for seat, hand in enumerate(position.hands)]
    return add_up(position.round, len(lines), lines)


def narrate(rules, event, names):
    card = "".join(card.name for card in event.cards[:1])
    suit = "".join(SUIT_NAMES[card.suit] for card in event.about)
    return TOLD[event.kind].format(who=names[event.seat], card=card, suit=suit)


def refusal(seen, move, fault):
    return explain(seen.rules, fault.rule, REFUSALS[fault.case].format(suit=SUIT_NAMES[seen.suit]), fault.cards)


EIGHTS = GameSpec(
    name="eights",
    rules=CrazyEights,
    definition=Definition(
        title="Crazy Eights",
        rulebook=rulebook,
        deal=deal,
        parse=parse,
        moves=lambda position: tuple(Move(it.move) for it in offers(position) if not check(position, it.move)),
        check=check,
        apply=apply,
        score=score,
        highest_wins=lambda _: False,
        mask=lambda it, seat: it._replace(hands=hands_seen_by(it, seat), stock=face_down(it.stock)),
        refusal=refusal,
        narrate=narrate,
        piles=lambda position: {"discard": position.discard},
        offers=offers,
        notice=lambda position: f"The suit is {SUIT_NAMES[position.suit]}.",
    ),
)
