"""One deal of a simulation, played in every seating. It depends on nothing but the contest and the deal's number."""

import traceback
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from inspect import signature
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple, Self

from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import GameCodeError, InputError, shown
from kingswidget.engine.game import Game, record_of, view_of
from kingswidget.engine.moves import Advice
from kingswidget.engine.record import Record
from kingswidget.engine.rules import IllegalMoveError, RuleSet
from kingswidget.engine.view import listed_by
from kingswidget.lab.errors import BotError

_FAILED = (
    "The bot {bot!r} failed in deal {deal}, at move {number}, in seat {seat}. {cause} "
    "This error's .game holds the round so far: open it with kw.Walkthrough."
)


Lineup = tuple[str, ...]
"""The name of each side's bot."""


class RoundResult(NamedTuple):
    """One round. Each tuple but the last has an entry for each side."""

    bots: Lineup
    # A tie shares the win.
    wins: tuple[float, ...]
    # This is None if the round was forfeited, and so never scored.
    points: tuple[int, ...] | None
    forfeiters: tuple[int, ...] = ()


class Failure(NamedTuple):
    error: BotError
    # A bot that had to be stopped is out of the contest, since it could take as long in every round.
    stopped: bool = False


class Deal(NamedTuple):
    rounds: list[RoundResult]
    # Only each bot's first error is kept, since an error holds a whole game. One that put the bot out replaces it.
    errors: dict[str, BotError]
    stopped: set[str]


@dataclass(frozen=True)
class Contest:
    rules: RuleSet
    bots: Mapping[str, Bot]
    seed: int
    forfeit: bool
    time_limit: float | None = None
    # The bots that were stopped in earlier deals.
    out: frozenset[str] = frozenset()

    @property
    def rounds_per_deal(self) -> int:
        return comb(len(self.bots), self.rules.sides) * self.rules.sides

    def after(self, deal: Deal) -> Self:
        return replace(self, out=self.out | deal.stopped)

    def dealt(self, number: int) -> Game:
        return Game(self.rules, seed=int(Random(f"{self.seed}/deck/{number}").random() * 2**48))

    def play(self, number: int, play_round: Callable[[Game, int, Lineup], RoundResult | Failure]) -> Deal:
        deal, dealt = Deal([], {}, set()), self.dealt(number)
        for lineup in self._lineups():
            if out := (self.out | deal.stopped).intersection(lineup):
                deal.rounds.append(_forfeited(lineup, out))
            elif isinstance(played := play_round(dealt.copy(), number, lineup), RoundResult):
                deal.rounds.append(played)
            else:
                name = played.error.bot
                deal.rounds.append(_forfeited(lineup, {name}))
                if played.stopped:
                    deal.stopped.add(name)
                if played.stopped or name not in deal.errors:
                    deal.errors[name] = played.error
                if not self.forfeit:
                    break
        return deal

    def _lineups(self) -> Iterator[Lineup]:
        for lineup in combinations(self.bots, self.rules.sides):
            yield from (lineup[first:] + lineup[:first] for first in range(len(lineup)))

    def play_round(self, game: Game, number: int, lineup: Lineup) -> RoundResult | Failure:
        names = [lineup[seat % len(lineup)] for seat in range(self.rules.players)]
        rngs = [Random(f"{self.seed}/bot/{number}/{seat}/{name}") for seat, name in enumerate(names)]
        record, bots = record_of(game), [self.bots[name] for name in names]
        while not record.rounds:
            seat = record.position.turn
            if trouble := _move(record, seat, bots[seat], rngs[seat]):
                return Failure(bot_error(game, number, lineup, *trouble))
        points = game.rounds[0].points
        best = record.definition.best(self.rules, points)
        return RoundResult(lineup, tuple((own == best) / points.count(best) for own in points), points)


def on_turn(game: Game, lineup: Lineup) -> str:
    return lineup[record_of(game).position.turn % len(lineup)]


def bot_error(game: Game, number: int, lineup: Lineup, cause: str, trace: str) -> BotError:
    """Make the error for the bot whose turn it is."""
    name = on_turn(game, lineup)
    said = _FAILED.format(bot=name, deal=number, number=len(game.history) + 1, seat=game.turn, cause=cause)
    error = BotError(said, name, game)
    if trace:
        error.add_note(trace)
    return error


def _forfeited(lineup: Lineup, losers: Set[str]) -> RoundResult:
    wins = tuple(0.0 if name in losers else 1 / (len(lineup) - len(losers)) for name in lineup)
    return RoundResult(lineup, wins, None, tuple(side for side, name in enumerate(lineup) if name in losers))


def _move(record: Record, seat: int, bot: Bot, rng: Random) -> tuple[str, str] | None:
    """Play the bot's move, or else say what went wrong, with any traceback as text so that it can leave a worker."""
    try:
        answer = bot(view := view_of(record, seat), rng)
    except (Exception, SystemExit) as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, own_frames))
        return f"It raised {error!r}.", trace.rstrip()
    move = answer.move if isinstance(answer, Advice) else answer
    try:
        record.play(move, listed_by(view))
    except GameCodeError:
        raise
    except IllegalMoveError as error:
        return f"It played {shown(str(move))}, which is not allowed. {error}", ""
    except InputError as error:
        return f"It did not return a move. {error}", ""
    return None


def takes_view_and_rng(bot: object) -> bool:
    if not callable(bot):
        return False
    try:
        signature(bot).bind("view", "rng")
    except TypeError:
        return False
    except ValueError:
        # A compiled function may have no signature to inspect, so assume that it fits.
        pass
    return True
