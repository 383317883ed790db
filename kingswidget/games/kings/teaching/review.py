"""The plays that a seat missed in the last finished round, each as a lesson that starts at that moment.

A miss is a move that differs from the hint, and its cure is to follow the hints, so the two cannot disagree.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from typing import Any, NamedTuple

from kingswidget.engine.cards import KING, Card
from kingswidget.engine.entry import Entry
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Event, Move
from kingswidget.engine.position import FINISHED
from kingswidget.games.kings.moves import END, parse
from kingswidget.games.kings.options import has_pot
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.rulebook import CARD_PENALTY
from kingswidget.games.kings.teaching.solver import moves_pile
from kingswidget.games.kings.teaching.tables import turned
from kingswidget.games.kings.written import read, write
from kingswidget.teaching.attempt import Attempt, Route
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.practice import MOST_REVIEWED
from kingswidget.words import Message, msg

MOST_CARDS = 8
"""A way out with more cards than this is not held against the player."""


class MissLesson(NamedTuple):
    title: Message
    say: Message
    goal: str
    success: Message


# Of two that cost the same, the earlier here is told first.
MISSES = {
    "out": MissLesson(
        msg("Turn {turn}: a way out with the {card}"),
        msg("You could have gone out here. Start with the {card}, and find the way."),
        "go out",
        msg("You went out! That would have won the <round>round</round>."),
    ),
    "pile": MissLesson(
        msg("Turn {turn}: the pile with the {card} could move"),
        msg("You ended your turn here. Move that pile, and play one more card."),
        "move a pile; play a card",
        msg("A pile move makes room for a card. Look for one before you end each turn."),
    ),
    "card": MissLesson(
        msg("Turn {turn}: the {card} could go"),
        msg("You ended your turn here. Find a place for the {card}."),
        "play {card}",
        msg("That is one card less in your hand. Check each pile before you end your turn."),
    ),
}
AGAIN = msg("{say} You missed this on {turns, plural, one {# turn} other {# turns}}.")

Turn = list[tuple[KingsPosition, Entry]]


class Miss(NamedTuple):
    kind: str
    turn: int
    position: KingsPosition
    route: Route
    slip: str
    # The card that the cure starts with, and the points in the cards that it would have got rid of.
    card: Card
    points: int


def review(game: Game, seat: int) -> list[Plan]:
    # A play that is overlooked turn after turn is shown once, and costs its points on each of those turns.
    repeats: dict[Card, list[Miss]] = {}
    for number, turn in enumerate(_turns(game, seat), 1):
        for miss in _misses(number, turn, seat):
            repeats.setdefault(miss.card, []).append(miss)

    def cost(misses: list[Miss]) -> tuple[bool, int, int]:
        """Nothing costs more than a way out, in a round that then ended with cards in the hand."""
        lost = any(miss.kind == "out" for miss in misses) and _is_left_with_cards(game, seat)
        return lost, sum(miss.points for miss in misses), -min(map(_rank, misses))

    plans: dict[int, Plan] = {}
    for misses in sorted(repeats.values(), key=cost, reverse=True):
        # A turn is shown once. The fewer cards in the hand, the plainer the lesson.
        if free := [miss for miss in misses if miss.turn not in plans]:
            miss = min(free, key=lambda miss: (_rank(miss), len(miss.position.hand)))
            plans[miss.turn] = _plan(miss, len({each.turn for each in misses}))
    return list(plans.values())[:MOST_REVIEWED]


def _rank(miss: Miss) -> int:
    return list(MISSES).index(miss.kind)


def _is_left_with_cards(game: Game, seat: int) -> bool:
    number, entries = game.rounds[-1].number, record_of(game).entries
    events = (event for entry in entries if entry.after.round == number for event in entry.events)
    return not any(event.kind == "out" and event.seat == seat for event in events)


def _plan(miss: Miss, turns: int) -> Plan:
    kind, card = MISSES[miss.kind], miss.card
    say = kind.say(card=card)
    return Plan(
        f"review-{miss.position.round}-{miss.turn}",
        kind.title(turn=miss.turn, card=card),
        write(miss.position),
        teaches="going-out" if miss.kind == "out" else _first_event(miss.position, miss.route).rule,
        say=AGAIN(say=say, turns=turns) if turns > 1 and miss.kind != "out" else say,
        goal=kind.goal.format(card=card),
        solution=";".join(miss.route),
        wrong=miss.slip,
        success=kind.success,
    )


def _first_event(position: KingsPosition, route: Route) -> Event:
    return Attempt(position).after(route[0]).events[0]


def _turns(game: Game, seat: int) -> Iterator[Turn]:
    """Each of the seat's turns in the last finished round: its moves after the draw, and the position before each."""
    if not game.rounds:
        return
    moments: list[tuple[Any, Entry]] = [
        (last.after, step)
        for last, step in pairwise(record_of(game).entries)
        if last.after.round == game.rounds[-1].number and last.after.phase not in (*FINISHED, "draw")
    ]
    for mover, turn in groupby(moments, key=lambda moment: moment[1].seat):
        if mover == seat:
            yield list(turn)


def _misses(number: int, turn: Turn, seat: int) -> Iterator[Miss]:
    """The way out that the turn lost, and the first play that it left."""
    if turn[-1][1].move != "end":
        return

    def miss(kind: str, position: KingsPosition, route: Route, slip: str) -> Miss:
        played = (parse(move).card for move in route if not moves_pile(move))
        king = CARD_PENALTY if has_pot(position.rules) else position.rules.king_penalty
        points = sum(king if card.rank == KING else CARD_PENALTY for card in played)
        return Miss(kind, number, position, route, slip, _first_event(position, route).cards[0], points)

    moments = [(read(before.rules, turned(write(before), -seat), 0), step.move) for before, step in turn]
    # A way out was lost at the last moment from which the hints still led to it.
    for position, move in reversed(moments):
        if len(position.hand) <= MOST_CARDS and (route := tuple(_hints(position)))[-1] != END and route[0] != move:
            yield miss("out", position, route, move)
            if move == END:
                return
            break
    position, move = moments[-1]
    route = ()
    for hint in takewhile(lambda hint: hint != END, _hints(position)):
        route += (hint,)
        if not moves_pile(hint):
            yield miss("pile" if moves_pile(route[0]) else "card", position, route, move)
            return


def _hints(position: KingsPosition) -> Iterator[Move]:
    """The rest of a turn as the hints would play it. It ends with `END` unless the hand goes out."""
    game = Game.from_position(position.rules, write(position))
    while game.turn == position.turn and game.phase == "play":
        yield game.play(game.hint()).move
