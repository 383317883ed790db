"""Worked positions with known answers, from tests/cases.

`allowed` and `refused` are each judged in the position. `play` is made in order, and the other keys hold after it.
"""

import tomllib
from pathlib import Path

import pytest

import kingswidget as kw
from tests.tables import PRESETS

CASES = [
    case
    for path in sorted(Path(__file__).parent.parent.glob("cases/*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['name']}")
def test_case(case):
    players = len(case["position"]["hands"])
    game = kw.Game.from_position(PRESETS[case["game"]](players=players, **case.get("rules", {})), case["position"])
    for move in case.get("allowed", []):
        assert game.why_not(move) is None, move
        game.copy().play(move)
    for move in case.get("refused", []):
        assert game.why_not(move).rule in game.rules.rulebook(), move
    for move in case.get("play", []):
        game.play(move)
    found = {
        "phase": game.phase,
        "turn": game.turn,
        "hand_sizes": list(game.view(0).hand_sizes),
        "points": game.rounds and list(game.rounds[-1].points),
    }
    expected = {
        key: case[key] for key in case.keys() - {"name", "game", "rules", "position", "allowed", "refused", "play"}
    }
    assert {key: found[key] for key in expected} == expected
