"""Whole rounds in a browser. A twin of the table, in this process, knows which taps come next."""

from playwright.sync_api import expect

import kingswidget as kw
from tests.app.client import Client


def twin_of(rules, seed):
    return Client(kw.Table(kw.Game(rules, seed), pace="step"))


def wait_for_me(visitor):
    visitor.tap("open/options", "pace/step", "close")


def play_to_the_score(visitor, twin):
    while not twin.game.rounds:
        visitor.play(*twin.advance())
    totals = visitor.table.locator(".kw-grid tr").last.locator("td")
    expect(totals).to_have_text([f"{total:,}" for total in twin.game.scores])


def play_a_round_of_kings(visitor):
    """From the deal of seed 7: a wrong move, a move by keyboard, one by drag, and the rest by taps."""
    twin = twin_of(kw.KingsInTheCorner(), 7)
    wait_for_me(visitor)
    visitor.play("felt/stock")

    visitor.tap("felt/2C", "felt/N")
    visitor.reads("The 2 of clubs is black, and so is the 3 of spades. You need a red 2.")
    expect(visitor.table.locator(".kw-marked")).to_have_count(2)

    keyboard = visitor.page.keyboard
    visitor.find("felt/2C").focus()
    keyboard.press("ArrowRight")
    keyboard.press("Enter")
    expect(visitor.table.get_by_role("button", name="2 of diamonds", exact=True, pressed=True)).to_be_focused()
    for key in ("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight"):
        keyboard.press(key)
    expect(visitor.find("felt/N")).to_be_focused()
    visitor.moves(lambda: keyboard.press("Space"))
    visitor.reads("You put the 2 of diamonds on the 3 of spades.")
    expect(visitor.find("felt/N")).to_be_focused()

    visitor.moves(lambda: visitor.drag("felt/E", "felt/NE"))
    visitor.reads("You moved the king of hearts from a side to a corner.")

    for move in ("draw", "play 2D N", "move E NE"):
        twin.game.play(move)
    play_to_the_score(visitor, twin)
