"""`simulate`: bots play the same deals from every seat."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing

from tqdm.auto import tqdm

from kingswidget.engine.bots import Bot, BuiltInBot
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, one_of, shown, whole_number
from kingswidget.engine.record import LARGEST_SEED
from kingswidget.engine.rules import RuleSet
from kingswidget.lab.child import checked_limit
from kingswidget.lab.deals import Contest, RoundResult, takes_view_and_rng
from kingswidget.lab.errors import BotError
from kingswidget.lab.packing import pack
from kingswidget.lab.result import Result
from kingswidget.lab.timed import play_deals
from kingswidget.lab.workers import share_out


def simulate(
    rules: RuleSet,
    bots: Sequence[Bot] | Mapping[str, Bot],
    *,
    rounds: int = 1000,
    seed: int | None = None,
    executor: Executor | None = None,
    forfeit: bool | None = None,
    time_limit: float | None = None,
) -> Result:
    """Play bots against each other, every deal once from each seat. Interrupting returns the deals finished so far.

    `bots` is a list, or a dict by name, with one bot for each side. More make a tournament, in which every possible
    table plays the same deals. Each table plays `rounds` rounds, rounded up to a whole deal.

    A bot that fails raises `BotError`, or with `forfeit` loses that round. A tournament forfeits unless told not to.
    With an `executor` its workers play the rounds, and the result is the same.

    `time_limit` is the seconds allowed for one move. A bot that takes longer fails, and forfeits every later round too.
    """
    definition_of(rules)
    named, sides = _named(bots), rules.sides
    if len(named) < sides:
        each = {1: "player", 2: "pair of partners"}.get(rules.players // sides, "team")
        raise InputError(f"bots needs one bot for each {each}: at least {sides}, not {len(named)}.")
    numbers = range(1, -(-whole_number("rounds", rounds, 1) // sides) + 1)
    seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
    if executor is not None and not isinstance(executor, Executor):
        raise InputError(
            "executor must be a concurrent.futures.Executor, such as ProcessPoolExecutor() or a Dask client's "
            f"get_executor(), not {shown(executor)}."
        )
    forfeit = len(named) > sides if forfeit is None else one_of("forfeit", forfeit, (True, False))
    limit = None if time_limit is None else checked_limit(time_limit)
    if executor is not None or limit is not None:
        _check_they_travel(named)
    return _run(Contest(rules, named, seed, forfeit, limit), numbers, executor)


def _run(contest: Contest, numbers: range, executor: Executor | None) -> Result:
    deals = play_deals(contest, numbers) if executor is None else share_out(contest, numbers, executor)
    finished: list[list[RoundResult]] = []
    errors: dict[str, BotError] = {}
    total = len(numbers) * contest.rounds_per_deal
    try:
        # With disable=None there is no bar in a log file.
        with closing(deals), tqdm(total=total, unit="round", leave=False, disable=None) as bar:
            for deal in deals:
                for name, error in deal.errors.items():
                    if not contest.forfeit:
                        raise error
                    if name in deal.stopped or name not in errors:
                        errors[name] = error
                finished.append(deal.rounds)
                bar.update(len(deal.rounds))
    except KeyboardInterrupt:
        pass
    interrupted = len(finished) < len(numbers)
    return Result(contest.rules, contest.seed, tuple(contest.bots), finished, errors, interrupted)


def _named(bots: object) -> dict[str, Bot]:
    if isinstance(bots, list | tuple):
        named = dict(zip(_names(bots), bots, strict=True))
    elif isinstance(bots, Mapping):
        named = dict(bots)
    else:
        raise InputError(f"bots must be a list of bots, or a dict of them by name, not {shown(bots)}.")
    for name, bot in named.items():
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"A bot's name must be text, such as 'Ada', not {shown(name)}.")
        if not takes_view_and_rng(bot):
            raise InputError(f"A bot is a function of (view, rng), such as bot('easy'), not {shown(bot)}.")
    return named


def _names(bots: Sequence[object]) -> list[str]:
    """Bots that share a name are numbered."""
    own = [bot.level if isinstance(bot, BuiltInBot) else getattr(bot, "__name__", type(bot).__name__) for bot in bots]
    times = Counter(own)
    return [f"{name} #{own[: place + 1].count(name)}" if times[name] > 1 else name for place, name in enumerate(own)]


def _check_they_travel(bots: Mapping[str, Bot]) -> None:
    for name, bot in bots.items():
        try:
            pack(bot)
        except Exception as error:
            raise InputError(
                f"The bot {name!r} cannot be sent to a worker: {error}. "
                "Take that out of it, or use no executor and no time limit."
            ) from error
