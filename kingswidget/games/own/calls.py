"""Calls a `CardGame`'s methods on working copies, and checks all that they do and return."""

import json
import random
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from types import TracebackType
from typing import Any, NamedTuple

from kingswidget.engine.cards import DECK, UNSEEN, Heap, Shuffle, in_order, shuffled
from kingswidget.engine.errors import LARGEST_NUMBER, GameCodeError, is_within, native, shown
from kingswidget.engine.moves import Move
from kingswidget.games.own import mistakes
from kingswidget.games.own.position import Choices, OwnPosition, mask
from kingswidget.games.own.watching import Passed, Watch
from kingswidget.games.own.working_copy import Call, check_untouched, heap_from, position_from, working_copy
from kingswidget.words import listed

MOST_MOVES = 2000
_MOST_LISTED = 5


class Outcome(NamedTuple):
    """What `deal` or `play` did."""

    position: OwnPosition
    said: str
    shuffled: bool
    passed: Passed


def _authors_frames(frames: TracebackType | None) -> TracebackType | None:
    """A traceback without our own frames, which would tell the author nothing."""
    every, kept = [], None
    while frames:
        every.append(frames)
        frames = frames.tb_next
    for each in reversed(every):
        if not str(each.tb_frame.f_globals.get("__name__")).startswith("kingswidget."):
            kept = TracebackType(kept, each.tb_frame, each.tb_lasti, each.tb_lineno)
    return kept


@dataclass
class _Blaming:
    """Turns any failure into one error that names the method, and whose traceback ends at the author's own line."""

    rules: Any
    method: str
    move: str = ""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, every_frame: TracebackType | None) -> None:
        __tracebackhide__ = True
        if not isinstance(error, Exception):
            return
        ours, frames = isinstance(error, GameCodeError), _authors_frames(every_frame)
        cause = str(error) if ours else mistakes.RAISED.format(kind=type(error).__name__, error=error)
        parts = {"game": type(self.rules).__name__, "method": self.method, "cause": cause}
        said = mistakes.FAILED.format_map(parts)
        if lines := traceback.extract_tb(frames):
            line = [each for each in lines if each.filename == lines[0].filename][-1]
            said = mistakes.FAILED_AT.format(line=line.lineno, source=line.line, **parts)
        said = mistakes.WITH_MOVE.format(said=said, move=str(self.move)) if self.move else said
        raise GameCodeError(said).with_traceback(frames) from None


def deck(rules: Any) -> Heap:
    with _Blaming(rules, "deck"):
        if not isinstance(cards := rules.deck(), list | tuple) or not cards:
            raise GameCodeError(mistakes.NO_DECK.format(given=shown(cards)))
        return in_order(heap_from(cards, "The deck"))


def _changed(before: OwnPosition, seed: Callable[[], str], method: str, move: str = "") -> Outcome:
    """It runs the method twice, since a save holds only the moves, and must come out the same when it is replayed."""
    __tracebackhide__ = True
    outcomes, state, used_random = [], random.getstate(), True
    with _Blaming(before.rules, method, move):
        for _ in range(2):
            working = working_copy(before, call := Call(seed))
            call.watch = watch = Watch(working, before)
            said = getattr(working, method)(*([str(move)] if move else []))
            if not isinstance(said, str | None):
                raise GameCodeError(mistakes.NOT_A_STORY.format(given=shown(said)))
            after = position_from(working, before)
            outcomes.append(Outcome(after, said or "", call.shuffled, watch.passed(after)))
            used_random = used_random and state != (state := random.getstate())
        # Two runs may agree by luck. Both must have used random, since another thread may have used it during one.
        if used_random:
            raise GameCodeError(mistakes.USED_RANDOM)
        if outcomes[0] != outcomes[1]:
            raise GameCodeError(mistakes.NOT_REPEATABLE)
    return outcomes[0]


def _dealt(rules: Any, cards: Heap) -> Outcome:
    __tracebackhide__ = True
    return _changed(OwnPosition(rules, ((),) * rules.players, cards), lambda: " ".join(cards), "deal")


def any_deal(rules: Any) -> OwnPosition:
    """A deal that shows which piles and values the game has."""
    return _dealt(rules, shuffled(deck(rules), 0, 1)).position


def deal(rules: Any, cards: Heap) -> Outcome:
    __tracebackhide__ = True
    outcome = _dealt(rules, cards)
    # A misspelt name would leave the real pile face up.
    for name in rules.face_down:
        if not any(pile.startswith(name) for pile, _ in outcome.position.piles):
            raise GameCodeError(mistakes.NO_SUCH_PILE.format(game=type(rules).__name__, name=name))
    for name in rules.public:
        if name not in json.loads(outcome.position.public) and name not in vars(rules):
            raise GameCodeError(mistakes.NO_SUCH_VALUE.format(game=type(rules).__name__, name=name))
    position = settled(outcome.position)
    if position.phase == "over":
        raise GameCodeError(mistakes.OVER_AT_ONCE.format(game=type(rules).__name__))
    return outcome._replace(position=position)


def play(before: OwnPosition, move: Move, shuffle: Shuffle) -> Outcome:
    __tracebackhide__ = True
    outcome = _changed(before, lambda: " ".join(shuffle(DECK)), "play", move)
    after = settled(replace(outcome.position, played=before.played + 1), move)
    if after.played >= MOST_MOVES and after.phase != "over":
        raise GameCodeError(mistakes.ENDLESS.format(game=type(after.rules).__name__, moves=MOST_MOVES, move=str(move)))
    return outcome._replace(position=after)


def settled(position: OwnPosition, move: str = "") -> OwnPosition:
    """The position with its score if the game is over, and otherwise with its choices. `move` led to it."""
    __tracebackhide__ = True
    if points := _points(position):
        return replace(position, phase="over", scores=points, choices=())
    choices = choices_in(position)
    if all(refusal for _, refusal in choices):
        tried = listed(repr(str(each)) for each, _ in choices[:_MOST_LISTED]) if choices else ""
        raise GameCodeError(
            mistakes.STUCK.format(
                game=type(position.rules).__name__,
                seat=position.turn,
                after=move and mistakes.AFTER.format(move=str(move)),
                why=mistakes.ALL_REFUSED.format(moves=tried) if choices else mistakes.NONE_LISTED,
            )
        )
    return replace(position, scores=(0,) * len(position.hands), choices=choices)


def _points(position: OwnPosition) -> tuple[int, ...]:
    __tracebackhide__ = True
    players, working = len(position.hands), working_copy(position, Call())
    with _Blaming(position.rules, "score"):
        given = native(working.score())
        check_untouched(working, working_copy(position, Call()))
        if given is None:
            return ()
        points: list[Any] = list(map(native, given)) if isinstance(given, list | tuple) else []
        if len(points) != players or not all(is_within(each, -LARGEST_NUMBER, LARGEST_NUMBER) for each in points):
            raise GameCodeError(mistakes.NOT_POINTS.format(players=players, given=shown(given)))
    return tuple(points)


def choices_in(position: OwnPosition) -> Choices:
    """`moves` and `why_not` are given only what the seat on turn sees, so they cannot give a hidden card away."""
    __tracebackhide__ = True
    if position.choices is not None or UNSEEN in position.hands[position.turn]:
        return position.choices or ()
    rules, seen = position.rules, mask(position, position.turn)
    working, fresh = (working_copy(seen, Call(secrets=json.loads(position.secret or "{}"))) for _ in range(2))
    with _Blaming(rules, "moves"):
        moves = _moves(working.moves())
        check_untouched(working, fresh)
    choices = []
    for move in moves:
        with _Blaming(rules, "why_not", move):
            refusal = working.why_not(move)
            if refusal is not None and not (isinstance(refusal, str) and refusal.strip()):
                raise GameCodeError(mistakes.NOT_A_REASON.format(given=shown(refusal)))
        choices.append((Move(move), str(refusal or "")))
    with _Blaming(rules, "why_not"):
        check_untouched(working, fresh)
    return tuple(choices)


def _moves(given: object) -> list[str]:
    if not isinstance(given, list | tuple | set | Iterator):
        raise GameCodeError(mistakes.NOT_MOVES.format(given=shown(given)))
    moves = list(given)
    for move in moves:
        if not isinstance(move, str) or not move.strip() or not move.isprintable():
            raise GameCodeError(mistakes.NOT_A_MOVE.format(given=shown(move)))
        if move.strip().lower() == "deal":
            raise GameCodeError(mistakes.DEAL_IS_OURS)
    return list(dict.fromkeys(moves))
