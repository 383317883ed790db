"""Moves, positions and house rules that cannot be used get a message that names the cause."""

import pytest

import kingswidget as kw

RULES = kw.KingsInTheCorner()


@pytest.mark.parametrize(
    "typed", ["play 10H N", "PLAY th n", " play\t10♥  N\r\n", "play 10♥\ufe0f n", "play 10 ♡ N", "\ufeffplay\u00a0TH N"]
)
def test_a_move_is_read_as_people_type_it(typed):
    game = kw.Game.from_position(RULES, {"hands": ["t♥, 2c", "3D"], "piles": {" n ": "js"}, "phase": "Play"})
    assert str(game.play(typed).move) == "play 10H N"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play 1H N", "no card called '1H'"),
        ("play 9D X", "no pile called 'X'. The piles are N, E"),
        ("drow", "Did you mean 'draw'"),
        ("", "no move called ''"),
        ("play 9D", "Write it like this: play 9D N"),
        ("draw 2", "Write it like this: draw"),
        (None, "written as text"),
        ("draw " * 5000, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_move_changes_nothing(move, cause):
    game = kw.Game(RULES, seed=1)
    for ask in (game.play, game.why_not):
        with pytest.raises(ValueError, match=cause):
            ask(move)
    assert game.position() == kw.Game(RULES, seed=1).position()


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [
        ({"players": 7}, "Split into two tables"),
        ({"players": 1}, "players must be a whole number from 2 to 6"),
        ({"players": "3"}, "players must be a whole number"),
        ({"target": 0}, "target must be"),
        ({"target": True}, "target must be"),
        ({"king_penalty": -1}, "king_penalty must be"),
        ({"players": 6, "hand_size": 9}, "Make hand_size 8 or less"),
        ({"draw": "never"}, "'start', 'end' or 'when_stuck'"),
    ],
)
def test_impossible_house_rules(house_rules, cause):
    with pytest.raises(ValueError, match=cause):
        kw.KingsInTheCorner(**house_rules)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": ["4H", "4H"]}, "names 4H 2 times, but this game has 1"),
        ({"stock": "JK"}, "names JK 1 time, but this game has none"),
        ({"hands": ["4H"]}, "one entry for each player: 2, not 1"),
        ({"hands": ["4H", ""]}, "Seat 1 has no cards"),
        ({"hands": [["4H"], "5C"]}, "written as text"),
        ({"piles": {"N": "8S 7C"}}, "Pile N cannot be 8S 7C.* You need a red 7"),
        ({"piles": {"NE": "QS"}}, "You need a king"),
        ({"piles": {"N": "8S", "n": "9S"}}, "given twice"),
        ({"piles": ["8S"]}, "piles must give cards by pile"),
        ({"pile": {}}, "Did you mean 'piles'"),
        ({"turn": 2}, "turn must be a whole number from 0 to 1"),
        ({"phase": "answer"}, "phase must be"),
        ({"phase": "over"}, "phase cannot be 'over'"),
        ({"scores": [1.5, 0]}, "A score must be"),
    ],
)
def test_impossible_positions(change, cause):
    with pytest.raises(ValueError, match=cause):
        kw.Game.from_position(RULES, {"hands": ["4H", "5C"]} | change)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kw.Game(kw.KingsInTheCorner), "needs a rule set"),
        (lambda: kw.Game(RULES, seed="7"), "seed must be"),
        (lambda: kw.Game.from_position(RULES, None), "position must be"),
        (lambda: kw.Game(RULES).view(2), "seat must be"),
        (lambda: kw.Game(RULES).undo(), "no move to undo"),
        (lambda: kw.bot("wizard"), "'normal'"),
        (lambda: kw.bot()(kw.Game(RULES).view(1), None), "Seat 1 has no move"),
    ],
)
def test_other_misuse(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
