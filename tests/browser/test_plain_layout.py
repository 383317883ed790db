"""The plain table in a real browser."""

from dataclasses import replace

import pytest

import kingswidget as kw
from tests.browser.servers import PHONE, PROJECTOR, SIDEWAYS, TABLET

SIZES = PHONE, SIDEWAYS, TABLET, PROJECTOR


def test_an_eight_is_played_by_keyboard_and_the_table_fits_every_screen(eights, visit, page_of):
    game = next(it for seed in range(100) if "8H" in (it := kw.Game(eights, seed)).view(0).hand)
    ada = visit(page_of(kw.Table(game, pace="step"))).arrive()
    for name in "8 of hearts", "Discard: 1 card":
        assert [ada.misfits(size) for size in SIZES] == [[]] * 4
        ada.answered(lambda name=name: ada.page.get_by_role("button", name=name).press("Enter"))
    assert [ada.misfits(size) for size in SIZES] == [[]] * 4
    ada.moves(lambda: ada.page.get_by_role("button", name="Clubs", exact=True).press("Enter"))
    assert game.history[-1].move == "play 8H C"
    ada.reads("The suit is clubs.", ".kw-board")


@pytest.mark.in_ci
def test_a_card_is_dragged_to_one_of_five_seats(fish, visit, page_of, axe):
    game = kw.Game(replace(fish, players=6), 1)
    ada, card = visit(page_of(kw.Table(game, pace="step"))).arrive(), game.view(0).hand[-1]
    assert [ada.misfits(size) for size in SIZES] == [[]] * 4
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []
    ada.moves(lambda: ada.drag(f"felt/card/{card}", "felt/place/seat-4"))
    assert game.history[-1].move == f"ask {card.rank} 4"
