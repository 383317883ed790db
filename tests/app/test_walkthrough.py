"""Stepping through a game that was already played."""

import json
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.games import PRESETS
from tests.app.client import Client, visit

SAVED = Path(__file__).parent.parent / "samples" / "kings-format-1.json"


def test_forward_and_back_leave_the_game_itself_alone():
    game = kw.load(SAVED)
    before = game.position()
    ada = Client(kw.Walkthrough(game, ["Ada", "Bob", "Cy"]))
    start = ada.scene["felt"]
    ada.tap("back", "forward")
    assert ada.note.startswith("Ada drew the ")
    ada.tap("forward/round")
    assert ada.game.phase == "scored"
    ada.tap("forward", "forward/round", "forward")
    assert ada.game.position() == before
    ada.tap("back/round", "back/round")
    assert ada.scene["felt"] == start
    assert game.position() == before


def test_hidden_hands_stay_out_of_the_scene():
    game = kw.Game(kw.KingsInTheCorner(), seed=7)
    game.play("draw")
    ada = Client(kw.Walkthrough(game, open_hands=False))
    ada.tap("forward")
    assert not any(secret in json.dumps(ada.scene) for secret in ("4S", "4 of spades", "KC"))
    ada.tap("hands")
    assert all(secret in json.dumps(ada.scene) for secret in ("4S", "4 of spades", "KC"))


@pytest.mark.parametrize("name", PRESETS)
def test_each_game_offers_a_round_to_watch(name):
    ada = visit(f"?game={name}&seed=1")
    ada.tap("go/watch", "auto")
    ada.tap(ada.scene["wait"]["key"], "forward/round")
    assert ada.scene["wait"] is None
    ada.tap("open/score")
    assert ada.scene["sheet"]["title"] == "The score of round 1"
