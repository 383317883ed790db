"""Deals played under a time limit. Each round is played in a child process, which an endless loop ends."""

import pickle
from collections.abc import Generator
from contextlib import closing
from functools import partial

from kingswidget.engine.bots import BuiltInBot
from kingswidget.engine.errors import GameCodeError
from kingswidget.engine.game import Game, record_of
from kingswidget.lab.child import Child, ChildEndedError, Watch
from kingswidget.lab.deals import Contest, Deal, Failure, Lineup, RoundResult, bot_error, on_turn
from kingswidget.lab.packing import pack

TOO_SLOW = "It took longer than the time limit of {seconds:g} s for one move. Look for a loop that never ends."
ENDED = "It made Python stop."
IS_OUT = "{cause} It forfeits all its later rounds too."
STOPPED_AT = "It was stopped here (most recent call last):"


def play_deals(contest: Contest, numbers: range) -> Generator[Deal, None, None]:
    """Yield each deal's result. With no time limit, the deals are played in this process."""
    if contest.time_limit is None:
        yield from (contest.play(number, contest.play_round) for number in numbers)
        return
    with closing(Child(pack(partial(_play_watched, contest)))) as child:
        for number in numbers:
            yield (deal := contest.play(number, partial(_play_in, child, contest)))
            contest = contest.after(deal)


def _play_in(child: Child, contest: Contest, game: Game, number: int, lineup: Lineup) -> RoundResult | Failure:
    try:
        played: RoundResult | Failure | GameCodeError = pickle.loads(child.run(number, lineup))
    except ChildEndedError as ended:
        # Replay the moves that the child noted, to reach the turn of the bot that never answered.
        for move in ended.notes:
            game.play(move)
        cause = TOO_SLOW.format(seconds=contest.time_limit) if ended.timed_out else ENDED
        cause = IS_OUT.format(cause=cause) if contest.forfeit else cause
        trace = "\n".join([STOPPED_AT, *ended.frames]) if ended.frames else ""
        return Failure(bot_error(game, number, lineup, cause, trace), stopped=True)
    if isinstance(played, GameCodeError):
        raise played
    return played


def _play_watched(contest: Contest, watch: Watch, number: int, lineup: Lineup) -> bytes:
    """Play one round in the child process, timing each move. The outcome is packed, as it may hold a game's class."""
    record = record_of(game := contest.dealt(number))

    def start_the_clock() -> None:
        # Built-in bots are not timed. They always answer, and should not forfeit because the computer is slow.
        if contest.time_limit is None or isinstance(contest.bots[on_turn(game, lineup)], BuiltInBot):
            watch.rest()
        else:
            watch.allow(contest.time_limit)

    def moved() -> None:
        if not record.rounds:
            watch.note(record.entries[-1].move)
            start_the_clock()

    record.watchers.append(moved)
    start_the_clock()
    try:
        return pack(contest.play_round(game, number, lineup))
    except GameCodeError as error:
        return pack(error)
