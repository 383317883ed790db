"""What holds at the table of every game, over all player counts and house rules."""

import random

import pytest

import kingswidget as kw
from tests.app.client import Client, controls_in
from tests.tables import RULE_SETS, moments_of, redealt, sample_of


@pytest.fixture(scope="module", params=RULE_SETS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def moments(name):
    return moments_of(name)


def test_redealing_the_hidden_cards_changes_no_scene(name, moments):
    rng = random.Random(name)
    for game in sample_of(name, moments)[:6]:
        if game.phase in ("scored", "over"):
            continue
        players = ["Ada" if seat == game.turn else kw.bot() for seat in range(game.rules.players)]
        twins = [kw.Game.from_position(game.rules, game.position()), redealt(game, game.turn, rng)]
        ada, twin = (Client(kw.Table(each, players, show_places=True)) for each in twins)
        for _ in range(4):
            assert ada.scene == twin.scene
            ada.tap("hint")
            twin.tap("hint")


def test_listed_moves_can_be_made_by_taps(name, moments):
    rng = random.Random(name)
    for game in sample_of(name, moments)[:12]:
        if game.phase not in ("scored", "over"):
            move, expected = rng.choice(game.legal_moves()), game.copy()
            expected.play(move)
            Client(kw.Table(game, ["Ada"] * game.rules.players, open_hands=True)).make(move)
            assert game.position() == expected.position()


def test_tapping_at_random_never_fails(name, moments):
    rng = random.Random(name)
    games, could_move = sample_of(name, moments), []
    for game in [*[each for each in games if each.phase in ("draw", "play")][:2], games[-1]]:
        players = ["Ada" if seat == game.turn else rng.choice(["Bob", kw.bot()]) for seat in range(game.rules.players)]
        child = Client(kw.Table(game, players))
        for _ in range(40 if game.turn is not None else 15):
            # A new game has a seed of its own, and the test would not repeat. Luck plays 150 rounds.
            # A lesson from this position leaves the table.
            keys = sorted(set(controls_in(child.scene["sheet"] or child.scene)) - {"new", "luck", "this-position"})
            could_move.append(
                not child.scene["sheet"] and any(each["key"][:5] == "felt/" for each in child.scene["actions"])
            )
            if rng.random() < 0.2:
                child.drag(rng.choice(keys), rng.choice(keys))
            else:
                child.tap(rng.choice(keys))
            assert child.scene["announce"]
    assert any(could_move)
