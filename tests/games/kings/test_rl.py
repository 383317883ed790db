"""`kw.env`, held to PettingZoo's own tests."""

import pickle
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kingswidget as kw
from kingswidget.games.kings.rl.encoding import observation_of
from tests.tables import RULE_SETS, by_bot, redealt

KINGS = kw.KingsInTheCorner()
EVERY_KINGS = [name for name, rules in RULE_SETS.items() if isinstance(rules, kw.KingsInTheCorner)]


def last_allowed(observation):
    return np.flatnonzero(observation["action_mask"])[-1]


def played(rules, seed):
    """Each agent's last reward and info, after a round by the normal bot."""
    env, ends = kw.env(rules), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        _, reward, ended, _, info = env.last()
        ends[agent] = reward, info
        env.step(None if ended else env.moves.index(by_bot(env.game).move))
    return env.game, [ends[agent] for agent in env.possible_agents]


# PettingZoo gives these two warnings for every environment with an action mask, but for its own.
@pytest.mark.filterwarnings("error", "ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("name", EVERY_KINGS)
def test_pettingzoos_own_tests_pass(name):
    api_test(kw.env(RULE_SETS[name]))
    seed_test(lambda: kw.env(RULE_SETS[name]))


@pytest.mark.parametrize("name", EVERY_KINGS)
def test_the_mask_is_the_legal_moves_and_no_observation_depends_on_a_hidden_card(name):
    env, rng = kw.env(RULE_SETS[name]), Random(name)
    env.reset(seed=1)
    while not env.game.rounds:
        seat = rng.choice([env.game.turn, rng.randrange(env.num_agents)])
        seen, twin = env.observe(f"player_{seat}"), observation_of(redealt(env.game, seat, rng).view(seat))
        assert np.array_equal(seen["observation"], twin["observation"])
        allowed = {env.moves[action] for action in np.flatnonzero(seen["action_mask"])}
        assert allowed == set(env.game.view(seat).legal_moves)
        env.step(env.moves.index(rng.choice(env.game.legal_moves())))


def test_the_numbering_that_trained_policies_rest_on():
    moves = kw.env(KINGS).moves
    assert (len(moves), moves[:4], moves[-1]) == (446, ("draw", "end", "play AS N", "play AS E"), "move W NW")
    position = {"hands": ["KD", "AS AH"], "piles": {"E": "2S"}, "stock": "3C 4C 5C", "turn": 1, "phase": "play"}
    numbers = observation_of(kw.Game.from_position(KINGS, position).view(1))["observation"]
    assert list(np.flatnonzero(numbers[:468])) == [0, 1, 2 * 52 + 4]
    assert list(numbers[468:]) == pytest.approx([2 / 52, 1 / 52, 0, 0, 0, 0, 3 / 52, 1, 1, 0, 0])


@pytest.mark.parametrize("rules", [KINGS, replace(KINGS, players=5), replace(KINGS, players=3, scoring="chips")])
def test_whoever_goes_out_gets_one_and_the_rewards_add_up_to_nothing(rules):
    game, ends = played(rules, 3)
    rewards = [reward for reward, _ in ends]
    assert (rewards[game.view(0).hand_sizes.index(0)], sum(rewards)) == (1, pytest.approx(0))
    assert tuple(info["points"] for _, info in ends) == game.rounds[0].points


def test_a_seed_deals_as_in_a_game_and_settles_the_later_deals():
    def deals():
        env = kw.env(KINGS)
        return [env.reset(seed=seed) or env.game.position() for seed in (np.int64(7), None, None)]

    first, second, third = deals()
    assert (first, deals()) == (kw.Game(KINGS, 7).position(), [first, second, third])
    assert first != second != third


@pytest.mark.parametrize(("action", "cause"), [(1, "Rule: "), (446, "0 to 445"), (-1, "0 to 445"), ("draw", "number")])
def test_a_bad_action_is_explained_and_changes_nothing(action, cause):
    env = kw.env(KINGS)
    env.reset(seed=7)
    with pytest.raises(ValueError, match=cause):
        env.step(action)
    env.step(0)
    assert (len(env.game.history), env.render()) == (1, "Player 1 drew a card.")


def test_a_policy_plays_a_whole_match_with_any_number_of_players():
    bot = pickle.loads(pickle.dumps(kw.env(KINGS).bot(last_allowed)))
    game = kw.Game(replace(KINGS, players=4, target=20), seed=1)
    while game.turn is not None:
        game.play(bot(game.view(game.turn), Random(0)))
    assert len(game.rounds) > 1
    assert "last_allowed" in kw.simulate(KINGS, [bot, kw.bot()], rounds=2).standings
    with pytest.raises(ValueError, match="only for KingsInTheCorner"):
        bot(kw.Game(kw.Canasta()).view(0), Random(0))
    with pytest.raises(ValueError, match="must be a function"):
        kw.env(KINGS).bot("model.pt")


def test_other_games_are_refused(eights):
    for rules in (kw.Canasta(), eights, "kings"):
        with pytest.raises(ValueError, match="only for KingsInTheCorner"):
            kw.env(rules)


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo.utils", None)
    with pytest.raises(ModuleNotFoundError, match="pip install pettingzoo"):
        kw.env(KINGS)


def test_the_class_in_place_of_its_rules_is_told_to_add_brackets():
    with pytest.raises(ValueError, match=r"Put brackets after its name: KingsInTheCorner\(\)"):
        kw.env(kw.KingsInTheCorner)
