"""A family enters its own Hand and Foot on a phone, and everything follows."""

from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.companion.rule_files import rules_from_text
from tests.browser.servers import PHONE
from tests.tables import AT_HOME


def test_the_lessons_the_table_the_pad_and_the_rule_card_follow_the_form(site, visit, axe):
    gran = visit(site, PHONE, has_touch=True)
    gran.tap("game/hand-and-foot", "go/house", "pick/deal/1", "set/wild_melds/no", "set/red_threes/penalty")
    for key, typed in ("red_three_penalty", "500"), ("take_limit", "5"), ("target", "10,000"):
        gran.write(f"number/{key}", typed)
    gran.tap("fold/1")
    gran.page.evaluate(axe)
    assert gran.serious_faults() == []
    gran.tap("use")
    kept = gran.page.evaluate("localStorage['kingswidget/rules/hand-and-foot']")
    assert rules_from_text(kept) == kw.HandAndFoot(**AT_HOME)

    gran.tap("go/learn")
    gran.tap(gran.table.get_by_role("button", name="Play a short round").get_attribute("data-key"), "go/learn/map")
    expect(gran.find("go/learn/lesson/red-three-cost")).to_be_attached()
    expect(gran.find("go/learn/lesson/wild-book")).not_to_be_attached()

    gran.tap("go/menu", "go/play")
    for words in "Play to 10,000", "Foot 11":
        expect(gran.table).to_contain_text(words)
    expect(gran.table).not_to_contain_text("wild book")
    assert gran.misfits(PHONE) == []

    gran.moves(gran.page.go_back)
    gran.tap("go/score", "enter")
    expect(gran.table).to_contain_text("500 for each red three")
    gran.tap("counting/True", "count/0/left_red_threes/1")
    expect(gran.table).to_contain_text("500")
    expect(gran.find("count/0/canastas_wild")).not_to_be_attached()

    gran.tap("cancel", "go/menu", "go/party")
    with gran.page.expect_download() as download:
        gran.poke("download/4")
    card = download.value.path().read_text(encoding="utf-8")
    said = "hand of 11 cards", "foot of 11", "make no meld", "costs 500", "top five cards", "reaches 10,000 points"
    said += ("Wait for your partner",)
    assert [words for words in said if words not in card] == []
