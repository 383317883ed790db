"""One deal of a simulation, played in every seating. It depends on nothing but the contest and the deal's number."""

import traceback
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Advice
from kingswidget.engine.rules import IllegalMoveError, RuleSet
from kingswidget.lab.errors import BotError

_FAILED = (
    "The bot {bot!r} failed in deal {deal}, at move {number}, in seat {seat}. {cause} "
    "This error's .game holds the round so far: open it with kw.Walkthrough."
)


class RoundResult(NamedTuple):
    """One round. Each tuple has an entry for each side."""

    bots: tuple[str, ...]
    # A tie shares the win.
    wins: tuple[float, ...]
    # None if the round was forfeited, and so never scored.
    points: tuple[int, ...] | None
    forfeiter: int | None = None


class Deal(NamedTuple):
    rounds: list[RoundResult]
    # Each bot's first, since an error holds a whole game.
    errors: dict[str, BotError]


@dataclass(frozen=True)
class Contest:
    rules: RuleSet
    bots: Mapping[str, Bot]
    seed: int
    forfeit: bool

    @property
    def rounds_per_deal(self) -> int:
        return comb(len(self.bots), self.rules.sides) * self.rules.sides

    def play(self, number: int) -> Deal:
        deal = Deal([], {})
        dealt = Game(self.rules, seed=int(Random(f"{self.seed}/deck/{number}").random() * 2**48))
        for seating in self._seatings():
            try:
                deal.rounds.append(self._play_round(dealt.copy(), number, seating))
            except BotError as error:
                # Its traceback would keep every frame of the round alive.
                deal.errors.setdefault(error.bot, error.with_traceback(None))
                wins = tuple((name != error.bot) / (len(seating) - 1) for name in seating)
                deal.rounds.append(RoundResult(seating, wins, None, seating.index(error.bot)))
                if not self.forfeit:
                    break
        return deal

    def _seatings(self) -> Iterator[tuple[str, ...]]:
        for table in combinations(self.bots, self.rules.sides):
            yield from (table[first:] + table[:first] for first in range(len(table)))

    def _play_round(self, game: Game, number: int, seating: tuple[str, ...]) -> RoundResult:
        names = [seating[seat % len(seating)] for seat in range(self.rules.players)]
        rngs = [Random(f"{self.seed}/bot/{number}/{seat}/{name}") for seat, name in enumerate(names)]
        record = record_of(game)
        while not record.rounds:
            seat = record.position.turn
            if trouble := _move(game, seat, self.bots[names[seat]], rngs[seat]):
                cause, trace = trouble
                said = _FAILED.format(
                    bot=names[seat], deal=number, number=len(game.history) + 1, seat=seat, cause=cause
                )
                error = BotError(said, names[seat], game)
                if trace:
                    error.add_note(trace)
                raise error
        points = game.rounds[0].points
        best = record.definition.best(points)
        return RoundResult(seating, tuple((own == best) / points.count(best) for own in points), points)


def _move(game: Game, seat: int, bot: Bot, rng: Random) -> tuple[str, str] | None:
    """Play the bot's move, or else say what went wrong, with any traceback as text so that it can leave a worker."""
    try:
        answer = bot(game.view(seat), rng)
    except (Exception, SystemExit) as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, own_frames))
        return f"It raised {error!r}.", trace.rstrip()
    move = answer.move if isinstance(answer, Advice) else answer
    try:
        game.play(move)
    except IllegalMoveError as error:
        return f"It played {shown(str(move))}, which is not allowed. {error}", ""
    except InputError as error:
        return f"It did not return a move. {error}", ""
    return None
