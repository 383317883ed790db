"""One round of Kings in the Corner, behind PettingZoo's AEC API."""

from collections.abc import Callable
from random import Random
from typing import Any, ClassVar

from gymnasium import spaces
from pettingzoo import AECEnv

from kingswidget.engine.bots import Bot
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.rl.encoding import (
    MOVES,
    Observation,
    PolicyBot,
    move_of,
    observation_of,
    observation_space,
)
from kingswidget.games.kings.rl.words import NOT_A_POLICY


class KingsEnv(AECEnv):  # type: ignore[misc]
    """An illegal action raises `IllegalMoveError` and changes nothing. `game` is the round so far."""

    metadata: ClassVar[dict[str, Any]] = {"name": "kings_in_the_corner_v0", "render_modes": ["ansi"]}
    render_mode = "ansi"
    # The move that each action stands for.
    moves = MOVES

    def __init__(self, rules: KingsInTheCorner) -> None:
        super().__init__()
        self.rules = rules
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        # Each agent has spaces of its own, since a space holds the state of its sampling.
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self._seeds = Random()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what it deals in `Game`, and settles the deals of later resets that have none."""
        self.game = Game(self.rules, self._seeds.getrandbits(48) if seed is None else seed)
        self._seeds.seed(f"{record_of(self.game).seed}/next")
        self.agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(one_of("An agent", agent, self.possible_agents))
        return observation_of(self.game.view(seat))

    def step(self, action: object) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.play(move_of(action))
        self._select()
        if self.game.rounds:
            self._finish(self.game.rounds[0].points)

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[record_of(self.game).position.turn]

    def _finish(self, points: tuple[int, ...]) -> None:
        """A sole winner gets 1, and the rewards add up to 0. A tie shares the win, as it does in `simulate`."""
        best, players = record_of(self.game).definition.best(self.rules, points), len(points)
        for agent, own in zip(self.agents, points, strict=True):
            share = (own == best) / points.count(best)
            self.rewards[agent] = (share * players - 1) / (players - 1)
            self.terminations[agent], self.infos[agent] = True, {"points": own}
        self._accumulate_rewards()

    def render(self) -> str:
        """The last move, as an onlooker would tell it."""
        return "".join(step.text for step in self.game.history[-1:])

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""

    def bot(self, policy: Callable[[Observation], object]) -> Bot:
        """A bot for a `Table` or `simulate`, from a function that is given an observation and returns an action."""
        if not callable(policy):
            raise InputError(NOT_A_POLICY.format(given=shown(policy)))
        return PolicyBot(policy)
