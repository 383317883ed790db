"""A short Go Fish with two decks, in which a card is taken to another seat. It ends when a hand or the stock does."""

from dataclasses import dataclass
from typing import NamedTuple

from kingswidget.engine.cards import DECK, RANK_NAMES, face_down, in_order
from kingswidget.engine.definition import Definition
from kingswidget.engine.house_rules import headings, house_rule
from kingswidget.engine.moves import Event, Move, Offer, drawing, seat_place
from kingswidget.engine.rules import Clause, Fault, RuleSet, explain
from kingswidget.engine.scores import Line, add_up
from kingswidget.engine.seats import deal_round, hands_seen_by, replaced
from kingswidget.engine.spec import GameSpec
from kingswidget.engine.values import any_of

RULES = {
    "ask": "Ask another player for a rank that you hold.",
    "draw": "If they have none, draw a card.",
    "score": "Each card in your hand is a point.",
    "next-round": "There is only one round.",
    "match": "The most points win.",
}
TOLD = {"deal": "{who} dealt.", "ask": "{who} got what was asked for.", "draw": "{who} went fishing."}


@dataclass(frozen=True, kw_only=True)
class GoFish(RuleSet):
    players: int = house_rule(3, any_of(2, 6), headings("The game")[0], "How many people are playing?")


class Position(NamedTuple):
    rules: GoFish
    hands: tuple
    stock: tuple
    scores: tuple
    turn: int = 0
    phase: str = "play"
    round: int = 1

    def is_out(self, seat):
        return not self.hands[seat]


def deal(rules, deck, number, scores):
    return Position(rules, *deal_round(deck, rules.players, 7, 0), scores), (Event("deal", "ask", rules.players - 1),)


def offers(position):
    others = [seat for seat in range(position.rules.players) if seat != position.turn]
    hand = position.hands[position.turn]
    return [Offer(f"ask {card.rank} {seat}", card=card, place=seat_place(seat)) for card in hand for seat in others]


def moves(position):
    return tuple(dict.fromkeys(Move(offer.move) for offer in offers(position)))


def apply(position, move, shuffle):
    seat, (rank, other) = position.turn, map(int, move.split()[1:])
    got, stock = tuple(card for card in position.hands[other] if card.rank == rank), position.stock
    event = Event("ask", "ask", seat, got, seat_place(other), "hand")
    if not got:
        event, stock = drawing(seat, stock[-1:]), stock[:-1]
    hands = replaced(position.hands, other, tuple(card for card in position.hands[other] if card not in got))
    hands = replaced(hands, seat, in_order(hands[seat] + event.cards))
    after = position._replace(hands=hands, stock=stock, turn=(seat + 1) % len(hands))
    return after if stock and all(hands) else after._replace(phase="over", scores=tuple(map(len, hands))), (event,)


FISH = GameSpec(
    name="go-fish",
    rules=GoFish,
    definition=Definition(
        title="Go Fish",
        rulebook=lambda _: [Clause(id, id.title(), text) for id, text in RULES.items()],
        deck=lambda _: DECK * 2,
        deal=deal,
        parse=Move,
        moves=moves,
        check=lambda position, move: None if move in moves(position) else Fault("ask", "ask"),
        apply=apply,
        score=lambda it: add_up(1, len(it.hands), [Line(seat, "cards", n) for seat, n in enumerate(it.scores)]),
        highest_wins=lambda _: True,
        mask=lambda it, seat: it._replace(hands=hands_seen_by(it, seat), stock=face_down(it.stock)),
        refusal=lambda seen, move, fault: explain(seen.rules, fault.rule, RULES[fault.rule]),
        narrate=lambda rules, event, names: TOLD[event.kind].format(who=names[event.seat]),
        offers=offers,
        describe=lambda move: f"ask for each {RANK_NAMES[int(move.split()[1])]}",
    ),
)
