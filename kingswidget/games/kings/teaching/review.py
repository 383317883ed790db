"""The plays that a seat missed in the last finished round, each as a lesson that starts at that moment.

A miss is a move that differs from the hint, and its cure is to follow the hints, so the two cannot disagree.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from kingswidget.engine.cards import Card
from kingswidget.engine.entry import Entry
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Move
from kingswidget.engine.position import FINISHED
from kingswidget.games.kings.moves import END
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.teaching.solver import moves_pile
from kingswidget.games.kings.teaching.tables import turned
from kingswidget.games.kings.written import read, write
from kingswidget.teaching.attempt import Attempt, Route
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.practice import reviewed

MOST_CARDS = 8
"""A way out with more cards than this is not held against the player."""


class MissLesson(NamedTuple):
    title: str
    say: str
    goal: str
    success: str


# The worst comes first.
MISSES = {
    "out": MissLesson(
        "Turn {turn}: a way out with the {name}",
        "You could have gone out here. Start with the {name}, and find the way.",
        "go out",
        "You went out! That would have won the round.",
    ),
    "pile": MissLesson(
        "Turn {turn}: the pile with the {name} could move",
        "You ended your turn here. Move that pile, and play one more card.",
        "move a pile; play a card",
        "A pile move makes room for a card. Look for one before you end each turn.",
    ),
    "card": MissLesson(
        "Turn {turn}: the {name} could go",
        "You ended your turn here. Find a place for the {name}.",
        "play {card}",
        "That is one card less in your hand. Check each pile before you end your turn.",
    ),
}

Turn = list[tuple[KingsPosition, Entry]]


class Miss(NamedTuple):
    kind: str
    turn: int
    position: KingsPosition
    route: Route
    slip: str


def review(game: Game, seat: int) -> list[Plan]:
    found = [miss for number, turn in enumerate(_turns(game, seat), 1) if (miss := _miss(number, turn, seat))]
    # A play that is overlooked turn after turn is shown once.
    plans: dict[Card, tuple[Miss, Plan]] = {}
    for miss in sorted(found, key=lambda miss: (list(MISSES).index(miss.kind), len(miss.position.hand))):
        first = Attempt(miss.position).after(miss.route[0]).events[0]
        kind, card = MISSES[miss.kind], first.cards[0]
        plan = Plan(
            f"review-{miss.position.round}-{miss.turn}",
            kind.title.format(turn=miss.turn, name=card.name),
            write(miss.position),
            teaches="going-out" if miss.kind == "out" else first.rule,
            say=kind.say.format(name=card.name),
            goal=kind.goal.format(card=card),
            solution=";".join(miss.route),
            wrong=miss.slip,
            success=kind.success,
        )
        plans.setdefault(card, (miss, plan))
    worst = reviewed(list(plans.values()), lambda each: (list(MISSES).index(each[0].kind), each[0].turn))
    return [plan for _, plan in worst]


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


def _miss(number: int, turn: Turn, seat: int) -> Miss | None:
    if turn[-1][1].move != "end":
        return None
    moments = [(read(before.rules, turned(write(before), -seat), 0), step.move) for before, step in turn]
    # A way out was lost at the last moment from which the hints still led to it.
    for position, move in reversed(moments):
        if len(position.hand) <= MOST_CARDS and (route := tuple(_hints(position)))[-1] != END and route[0] != move:
            return Miss("out", number, position, route, move)
    position, move = moments[-1]
    route = ()
    for hint in _hints(position):
        if hint == END:
            break
        route += (hint,)
        if not moves_pile(hint):
            return Miss("pile" if moves_pile(route[0]) else "card", number, position, route, move)
    return None


def _hints(position: KingsPosition) -> Iterator[Move]:
    """The rest of a turn as the hints would play it. It ends with `END` unless the hand goes out."""
    game = Game.from_position(position.rules, write(position))
    while game.turn == position.turn and game.phase == "play":
        yield game.play(game.hint()).move
