"""NumPy's numbers and arrays do whatever Python's own do, and nothing of NumPy's is stored."""

from dataclasses import fields, replace

import numpy as np
import pytest

import kingswidget as kw
from tests.tables import PRESETS

KINGS = kw.KingsInTheCorner()
POSITION = {"hands": ["4H 8C", "9C"], "piles": {"N": "5C", "E": "JD", "S": "3C", "W": "9H"}, "phase": "play"}


def theirs(value):
    return np.array(value)[()] if isinstance(value, int | float | list | tuple) else value


def saved(game, path):
    game.save(path)
    return path.read_bytes()


def walk(n):
    game = kw.Game(KINGS, 7)
    game.play("draw")
    walk = kw.Walkthrough(game, n(["Ada", "Bo"]), comments={n(1): "Look."}, step=n(0))
    walk.step, walk.open_hands = n(1), n(False)
    return walk.step, walk.open_hands, repr(walk)


def lesson(n):
    position = POSITION | {"turn": n(0), "round": n(2), "scores": n([3, 4])}
    made = kw.Lesson(KINGS, position, title="Sum", ask="How many?", choices=n([1, 2]), answer=n(2), seed=n(5))
    return made.start().position(), made.__task__.key


def simulation(n):
    options = {"rounds": n(2), "seed": n(1), "forfeit": n(True), "time_limit": n(9)}
    return kw.simulate(KINGS, [kw.bot("easy"), kw.bot()], **options).rows()


USES = [
    lambda n: kw.Game(KINGS, seed=n(3)).position(),
    lambda n: (kw.Game(KINGS, 3).view(n(1)).seat, kw.Game(KINGS, 3).play("draw").narrate(n(0))),
    lambda n: kw.Game.from_position(KINGS, POSITION | {"scores": [n(3), n(4)], "turn": n(1)}, n(2)).position(),
    lambda n: kw.ScorePad(KINGS, n(["Ada", "Bo"])).write_round(n(1), [{}, {"left_points": n(7), "adjustment": n(-2)}]),
    lambda n: kw.ScorePad(kw.Canasta.classic()).write_round(
        1, [{"canastas_clean": n(1), "melded_points": n(70), "went_out": n(True)}, {"left_points": 5}]
    ),
    walk,
    lesson,
    simulation,
]


@pytest.mark.parametrize("use", USES)
def test_the_result_is_the_same(use):
    assert repr(use(theirs)) == repr(use(lambda value: value))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_house_rule_takes_them(preset, tmp_path):
    ours = PRESETS[preset]()
    rules = replace(ours, **{field.name: theirs(getattr(ours, field.name)) for field in fields(ours)})
    assert repr(rules) == repr(ours)
    assert saved(kw.Game(rules, np.uint64(3)), tmp_path / "a") == saved(kw.Game(ours, 3), tmp_path / "b")


@pytest.mark.parametrize("seed", [np.float64(2.5), np.True_, np.array([1, 2])])
def test_what_python_would_refuse_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number"):
        kw.Game(KINGS, seed)
