"""Kings in the Corner for reinforcement learning. Only `env` is loaded without the extra "rl"."""

from typing import Any

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import ONLY_THE_CLASS
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.rl.words import NEEDS_EXTRA, ONLY_KINGS


def env(rules: KingsInTheCorner) -> Any:
    """A PettingZoo AEC environment, in which an episode is one round of Kings in the Corner."""
    if isinstance(rules, type) and issubclass(rules, KingsInTheCorner):
        raise InputError(ONLY_THE_CLASS.format(name=rules.__name__))
    if not isinstance(rules, KingsInTheCorner):
        raise InputError(ONLY_KINGS.format(given=type(rules).__name__ if isinstance(rules, RuleSet) else shown(rules)))
    try:
        from pettingzoo.utils import OrderEnforcingWrapper
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(NEEDS_EXTRA, name=error.name) from error
    from kingswidget.games.kings.rl.environment import KingsEnv

    return OrderEnforcingWrapper(KingsEnv(rules))
