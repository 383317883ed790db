"""The referee on a phone held sideways."""

from playwright.sync_api import expect

from tests.browser.servers import PHONE


def test_a_long_verdict_covers_no_field_and_a_settled_rule_is_no_step_back(site, visit):
    gran = visit(site + "?game=classic-canasta&mode=score", PHONE[::-1])
    gran.tap("go/ask/pad", "go/ask/pad/meld", "pick/cards")
    gran.tap(*(f"card/cards/{card}" for card in ("KH", "KS", "KD", "KC", "2H", "2S", "2D", "2C")), "close", "judge")
    gran.reads("That depends")
    fields, verdict = (paper.bounding_box() for paper in gran.table.locator(".kw-paper").all())
    assert fields["x"] + fields["width"] <= verdict["x"]
    expect(gran.table.locator(".kw-note")).to_be_in_viewport(ratio=1)
    expect(gran.find("settle")).to_be_in_viewport(ratio=1)

    steps = gran.page.evaluate("history.length")
    gran.tap("settle", "set/wild_limit/4")
    assert "wild_limit = 4" in gran.page.evaluate("localStorage['kingswidget/rules/classic-canasta']")
    assert gran.page.evaluate("history.length") == steps
    gran.moves(gran.page.go_back)
    gran.reads("Score pad", "h1")
