"""A `CardGame` in a real browser."""

import pytest

import kingswidget as kw
from tests.browser.servers import PHONE, PROJECTOR, SIDEWAYS
from tests.games.own.classics import Fish, Whist
from tests.games.own.examples import GoFish


def test_a_player_is_tapped_and_then_a_rank_and_the_table_fits(visit, page_of):
    game = kw.Game(GoFish(players=4, by_card=False), 1)
    ada, rank = visit(page_of(kw.Table(game, pace="step"))).arrive(), game.view(0).hand[0][:-1]
    ada.reads("Tap a pile or a player.", ".kw-now")
    ada.tap("felt/place/seat-2")
    assert [ada.misfits(size) for size in (PHONE, SIDEWAYS, PROJECTOR)] == [[]] * 3
    ada.play(f"felt/move/ask seat 2 for {rank}")
    ada.reads("You asked")


def books(*ranks):
    return " ".join(rank + suit for rank in ranks for suit in "SHCD")


FANNED = {
    "trick": (
        Whist(players=6),
        {
            "hands": ["AS 3S 5H 7H 9C JC QD KD", "2C", "3C", "4C", "5C", "6C"],
            "piles": {"trick": "10S 9H 4S 10D KS"},
            "self": {"tricks": [0] * 6},
        },
    ),
    "books": (
        Fish(players=4),
        {
            "hands": ["JS JH QS KS", "JC", "QC", "KC"],
            "piles": {
                f"books of seat {seat}": books(*ranks)
                for seat, ranks in enumerate([["A"], ["2", "3", "10", "5", "6"], ["7", "8"], ["9", "4"]])
            },
        },
    ),
}


@pytest.mark.parametrize("name", FANNED)
def test_fanned_piles_can_be_read_and_fit(visit, page_of, name):
    rules, position = FANNED[name]
    ada = visit(page_of(kw.Table(kw.Game.from_position(rules, position), pace="step"))).arrive()
    key = "felt/place/" + max(position["piles"], key=lambda pile: len(position["piles"][pile]))
    ada.tap(key)
    for size in PHONE, SIDEWAYS:
        misfits = ada.misfits(size)
        boxes = [card.bounding_box() for card in ada.table.locator(f'[data-key="{key}"] .kw-card').all()]
        assert (misfits, len(boxes)) == ([], 5)
        assert boxes[1]["x"] - boxes[0]["x"] > boxes[0]["width"] / 3
