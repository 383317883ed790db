"""What a tap sends does not grow with the game or the pad."""

import json

import kingswidget as kw
from kingswidget.companion.pad import MOST_ROUNDS, Pad
from kingswidget.companion.pad_files import pad_to_bytes
from kingswidget.engine.game import record_of
from kingswidget.engine.players import Player
from kingswidget.engine.saves import to_bytes
from tests.app.client import visit
from tests.app.common import A_KING_LEFT, SCORE
from tests.tables import by_bot


def sent(ada, act):
    """The characters that one action brings to this tab, and to another tab that is open."""
    bob, before = ada.new_tab("?game=kings#party"), ada.received
    ada.browser.slow_post = True
    act()
    relayed = sum(len(json.dumps(write)) for tab, write in ada.browser.post if tab is bob)
    return ada.received - before + relayed


def test_what_a_move_sends_does_not_grow_with_the_game():
    game = kw.Game(kw.KingsInTheCorner(target=1000), seed=1)
    while len(game.rounds) < 40 or game.phase != "scored":
        game.play(by_bot(game))
    costs = []
    for each in (kw.Game.from_position(game.rules, game.position(), seed=1), game):
        ada = visit()
        ada.upload("file/open", to_bytes(record_of(each), [Player(), Player()]))
        costs.append([sent(ada, ada.advance) for _ in range(8)][3:])
    assert len(ada.stored[next(iter(ada.lasting))]) > 30_000
    assert all(late < early + 600 for early, late in zip(*costs, strict=True)), costs


def test_what_a_tap_sends_does_not_grow_with_the_pad():
    costs = []
    for rounds in (80, MOST_ROUNDS - 1):
        pad = Pad(kw.KingsInTheCorner(target=100_000))
        for number in range(rounds):
            pad.enter(number % 2, "left_others", 1 + number % 7)
            pad.record()
        ada = visit(SCORE)
        ada.upload("pad", pad_to_bytes(pad))
        ada.tap("earlier")
        keys = (f"enter/{rounds - 40}", "ask/strike", "strike", *A_KING_LEFT)
        costs.append([sent(ada, lambda key=key, ada=ada: ada.tap(key)) for key in keys])
    assert all(late < early + 600 for early, late in zip(*costs, strict=True)), costs
