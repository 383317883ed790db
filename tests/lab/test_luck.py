import random

import pytest

import kingswidget as kw
from kingswidget.engine.errors import InputError
from kingswidget.lab.luck import TALLY, VERDICTS, luck, swapped
from tests.benchmarks.reading import grade
from tests.lab.bots import KINGS
from tests.tables import by_bot, redealt

PILES = {"N": "9S", "E": "9H", "S": "5S", "W": "5H"}


def finished(game):
    while game.phase not in ("scored", "over"):
        game.play(by_bot(game))
    return game


def dealt(*hands):
    return finished(kw.Game.from_position(KINGS, {"hands": list(hands), "piles": PILES}))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_swapping_passes_the_last_finished_deal_round_the_table(players):
    game = finished(kw.Game(kw.KingsInTheCorner(players=players, target=500), seed=4))
    game.play("deal")
    start = game.position()
    points = finished(game).rounds[-1].points
    game.play("deal")
    before = game.position()

    again = swapped(game, 0)
    hands = start["hands"][1:] + start["hands"][:1]
    assert again.position() == start | {"hands": hands, "turn": 0, "scores": [0] * players}
    assert finished(again).rounds[0].points == points[1:] + points[:1]
    assert game.position() == before


@pytest.mark.parametrize(
    ("hands", "verdict"),
    [(("KS KH 8H 8S 4H 4S QD", "AS AH AD AC 3C 3S JC"), "good"), (("AS AH AD AC 3C 3S JC JS 7S 7C", "2D"), "bad")],
)
def test_it_tells_a_good_deal_from_a_hard_one(hands, verdict):
    found = luck(dealt(*hands), 0, shuffles=40)
    assert found.interval.low <= found.wins / found.trials <= found.interval.high
    assert found.text == f"We played your hand 40 times, and it won {found.wins} times. {VERDICTS[verdict]}"


def test_a_few_shuffles_give_no_verdict():
    assert luck(dealt("KS", "AS"), 0, shuffles=1).text.endswith(str(VERDICTS["even"]))


def test_it_depends_on_the_seed_and_not_on_where_the_hidden_cards_lay():
    game = kw.Game(KINGS, seed=1)
    twin = finished(redealt(game, 1, random.Random(1)))
    found = [luck(finished(game), 1, shuffles=10, seed=seed) for seed in range(4)]
    assert found == [luck(twin, 1, shuffles=10, seed=seed) for seed in range(4)]
    assert len(set(found)) > 1


def test_its_words_are_easy_to_read():
    assert grade([str(each) for each in (TALLY(trials=150, wins=80), *VERDICTS.values())]) <= 3


@pytest.mark.parametrize("ask", [luck, swapped])
def test_it_needs_a_seat_and_a_finished_round_of_kings(ask):
    scored = kw.Game.from_position(KINGS, dealt("KS", "AS").position())
    for game, seat, said in [
        (kw.Game(KINGS), 0, "Finish one first"),
        (scored, 0, "Finish one first"),
        (kw.Game(kw.Canasta()), 0, "Kings in the Corner"),
        (dealt("KS", "AS"), 2, "seat must be"),
    ]:
        with pytest.raises(InputError, match=said):
            ask(game, seat)
