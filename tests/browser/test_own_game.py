"""A `CardGame` in a real browser."""

import kingswidget as kw
from tests.browser.servers import PHONE, PROJECTOR, SIDEWAYS
from tests.games.own.examples import GoFish


def test_a_player_is_tapped_and_then_a_rank_and_the_table_fits(visit, page_of):
    game = kw.Game(GoFish(players=4, by_card=False), 1)
    ada, rank = visit(page_of(kw.Table(game, pace="step"))).arrive(), game.view(0).hand[0][:-1]
    ada.reads("Tap a pile or a player.", ".kw-now")
    ada.tap("felt/place/seat-2")
    assert [ada.misfits(size) for size in (PHONE, SIDEWAYS, PROJECTOR)] == [[]] * 3
    ada.play(f"felt/move/ask seat 2 for {rank}")
    ada.reads("You asked")
