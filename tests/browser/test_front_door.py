"""A game's menu on a phone, the cover between turns, and a browser that is really full."""

import json

import pytest
from playwright.sync_api import expect

from kingswidget.engine.spec import presets
from tests.app.backup.test_backup import backup_of, games
from tests.browser.servers import PHONE, PROJECTOR, SIDEWAYS

FILL = """() => {
  for (let size = 1 << 20, number = 0; size; ) {
    try { localStorage.setItem(`filler-${number++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.mark.in_ci
@pytest.mark.parametrize("preset", presets())
def test_a_menu_with_house_rules_and_things_to_carry_on_is_all_in_sight_on_a_phone(site, visit, preset):
    ada = visit(f"{site}?game={preset}&rules=hand_size:9", PHONE).arrive()
    assert ada.table.bounding_box()["height"] <= PHONE[1]
    ada.tap("go/play", "felt/stock", "go/menu", "go/players", "start", "felt/stock", "go/menu")
    expect(ada.table.locator(".kw-kept")).to_have_count(2)
    assert (ada.misfits(PHONE), ada.table.bounding_box()["height"] <= PHONE[1]) == ([], True)


def test_a_second_enter_on_end_turn_leaves_the_cover_on(site, visit):
    ada = visit(site + "?game=kings&seed=7")
    ada.tap("open/more", "go/players", "seat/1/person", "start", "uncover", "open/options", "switch/remind", "close")
    ada.play("felt/stock")
    ada.moves(lambda: ada.find("felt/end").press("Enter"))
    for key in "Enter", " ":
        ada.page.keyboard.press(key)
    ada.page.keyboard.press("Tab")
    expect(ada.find("uncover")).to_be_focused()
    ada.moves(lambda: ada.page.keyboard.press("Enter"))
    expect(ada.find("uncover")).to_have_count(0)


def test_a_notice_leaves_the_top_bar_in_reach(site, visit):
    ada = visit(site + "?game=kings&mode=play&rules=target:5000")
    ada.reads("rounds", ".kw-warning")
    for width, height in PROJECTOR, PHONE, SIDEWAYS:
        ada.page.set_viewport_size({"width": width, "height": height})
        ada.page.evaluate("finger.still()")
        bar, notice = (ada.table.locator(part).bounding_box() for part in (".kw-bar", ".kw-warning"))
        assert notice["y"] >= bar["y"] + bar["height"] - 1


def test_a_full_browser_deletes_nothing_and_keeps_the_game_once_its_owner_has_made_room(site, visit):
    ada = visit(site)
    ada.find("file/open").set_input_files({"name": "b.json", "mimeType": "", "buffer": backup_of(games(3, 100))})
    ada.reads("It added 3 games.", ".kw-warning")
    ada.page.evaluate(FILL)
    ada.tap("game/kings", "go/play", "felt/stock")
    ada.reads("This browser is full", ".kw-offer")

    def moves_kept():
        stored = ada.page.evaluate("Object.entries(localStorage)")
        return sorted(json.loads(text)["summary"]["moves"] for key, text in stored if "/game/" in key)

    *_, old = before = moves_kept()
    assert before == [old] * 3
    # A sheet leaves the question above it in reach.
    ada.tap("open/options", "go/kept")
    ada.tap(ada.table.locator('[data-key^="delete/"]').last.get_attribute("data-key"), "delete")
    ada.tap("go/menu")
    assert (moves_kept(), ada.table.locator(".kw-offer").count()) == ([1, old, old], 0)
