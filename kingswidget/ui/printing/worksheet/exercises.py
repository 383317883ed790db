"""How a lesson is set on paper, where no card can be turned up and nothing can be shown later."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kingswidget.engine.cards import Heap, reshuffled
from kingswidget.engine.entry import Entry
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Event
from kingswidget.engine.position import FINISHED, Position
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.question import Question
from kingswidget.teaching.task import Task
from kingswidget.ui.printing.worksheet.diagram import Secret, Shown


class Played(NamedTuple):
    before: Position
    entry: Entry


class Turn(NamedTuple):
    """A run of the learner's moves, or of everybody else's."""

    own: bool
    moves: Sequence[Played]
    # The hidden cards that the learner must be shown to plan this turn.
    hidden: Sequence[Event] = ()


class Asked(NamedTuple):
    table: Shown | None
    question: Question
    # Whether the cards that the question names are drawn beside it.
    pictured: bool = False
    # The cards that the question's moves draw, which the table does not show.
    drawn: Heap = ()


class ToPlay(NamedTuple):
    table: Shown | None
    turns: Sequence[Turn]


class Example(NamedTuple):
    table: Shown | None
    moves: Sequence[Played]
    end: Shown | None


Part = Asked | ToPlay | Example


def parts_of(task: Task) -> list[Part]:
    """The parts of a lesson's exercise. A part has no table if it needs none, or can use the previous part's."""
    plan, end = task.plan, task.opening.copy()
    for move in task.solution:
        end.play(move)
    moves = [Played(first.after, entry) for first, entry in pairwise(record_of(end).entries)]
    # Print no table for a lesson between rounds. It is about the deal, and the last round's cards would mislead.
    dealing = task.opening.phase in FINISHED and task.kind != "question"
    table = None if dealing else _shown(task.opening, LEARNER)
    if task.kind == "watch":
        return [Example(table, moves, _shown(end, LEARNER))]

    parts: list[Part] = []
    if plan.before:
        question = plan.before(task.opening.copy())
        shown = _asked_at(task, question) if question.at_a_table and not dealing else None
        parts.append(Asked(shown, question, shown is None, _drawn_in(question)))
        table = None if shown and table and shown.position == table.position else table
    after = plan.after(end.copy()) if plan.after else None
    if after and end.phase in FINISHED:
        # Set only the question. The score depends on the moves, and the finished table would give those away.
        return [*parts, Asked(_asked_at(task, after), after)]
    if task.goal and not (dealing and (parts or after)):
        parts.append(ToPlay(table, list(_turns(task, moves))))
    return [*parts, Asked(None, after)] if after else parts


def _shown(game: Game, seat: int, secret: Secret = "") -> Shown:
    record, totals = record_of(game), game.scores
    if secret == "score":
        totals = tuple(total - won for total, won in zip(totals, game.rounds[-1].points, strict=True))
    return Shown(record.definition.mask(record.position, seat), totals, secret)


def _asked_at(task: Task, question: Question) -> Shown:
    game, rule_id = question.game, question.rule.id if question.rule else ""
    secret: Secret = ""
    if game.phase in FINISHED and game.history and rule_id != "match":
        secret = "score"
    elif task.is_ours and rule_id == "opening":
        secret = "minimum"
    return _shown(game, game.turn or LEARNER, secret)


def _drawn_in(question: Question) -> Heap:
    """The cards drawn in a "catch the mistake" question. Unless shown, they would look like cards not held."""
    moves = [choice.move for choice in question.choices if choice.move and not choice.broken]
    if len(moves) != len(question.choices) - 1 or question.choices[question.answer].broken is None:
        return ()
    game = question.game.copy()
    for move in moves:
        game.play(move)
    entries = record_of(game).entries[len(record_of(question.game).entries) :]
    return tuple(card for event in _turned_up(entries, question.game.turn) for card in event.cards)


def _turned_up(entries: Sequence[Entry], seat: int | None = LEARNER) -> list[Event]:
    """The cards that come to a seat from face down, even one that then goes straight to the table."""
    events = (event for entry in entries if entry.move != "deal" for event in entry.events)
    return [event for event in events if (event.private or event.source == "stock") and event.seat == seat]


def _turns(task: Task, moves: Sequence[Played]) -> Iterator[Turn]:
    events = [event for move in moves for event in move.entry.events if event.seat == LEARNER]
    laid = Counter(card for event in events if event.source == "hand" for card in event.cards)
    named = Counter(card for part in task.goal for card in part.cards)
    needed = (laid | named) - Counter(record_of(task.opening).position.hands[LEARNER])
    # Hide the draws if one of our own questions comes first, since it may ask how many cards are drawn.
    draws_show = not (task.is_ours and task.plan.before)
    for own, run in groupby(moves, lambda move: move.entry.seat == LEARNER):
        turn = list(run)
        hidden = _turned_up([move.entry for move in turn]) or _draw_passed_up(task, turn[0].before)
        wanted = [it for it in hidden if needed.keys() & it.cards or (draws_show and it.source == "stock")]
        yield Turn(own, turn, wanted if own else ())


def _draw_passed_up(task: Task, position: Position) -> list[Event]:
    """The draw that the solution does not make. Showing draws only when made would reveal when to take the pile."""
    definition = record_of(task.opening).definition
    if position.phase != "draw" or definition.check(position, draw := definition.parse("draw")):
        return []
    _, events = definition.apply(position, draw, reshuffled)
    return [event for event in events if event.private and event.source == "stock"]
