"""A page in its reader's language: from before Python answers, through the switch, and beside a page in another."""

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.browser.servers import KINGSWIDGET, PHONE, serve
from tests.browser.test_rooms import host, join
from tests.server.running import running, with_rooms

PLAY = "?game=canasta&mode=play&seed=7"
# Notes all that the page ever says.
WITNESS = """window.said = "";
new MutationObserver(() => (said += [...document.querySelectorAll(".kw, [role=status]")].map((it) => it.textContent)))
  .observe(document, { childList: true, subtree: true, characterData: true })"""


def switch_to_english(ada):
    expect(ada.table.locator(".kw-middle")).to_contain_text("Mazo")
    said = ada.page.evaluate("said")
    assert "Barajando" in said
    assert not any(english in said for english in ("Shuffling", "Stock", "Options", "Learn a"))
    expect(ada.page.locator("html")).to_have_attribute("lang", "es")
    ada.tap("open/options", "language/en")
    expect(ada.table).to_have_attribute("lang", "en")
    ada.page.reload()
    expect(ada.arrive().table.locator(".kw-middle")).to_contain_text("Stock")
    assert "Barajando" not in ada.page.evaluate("said")


@pytest.mark.parametrize(("link", "locale"), [("", "es-UY"), ("&lang=es", "en-US")])
def test_no_english_flashes_and_the_switch_survives_a_reload(site, visit, link, locale):
    switch_to_english(visit(site + PLAY + link, PHONE, script=WITNESS, locale=locale).arrive())


@pytest.mark.in_ci
def test_voila_follows_the_commands_language(visit, tmp_path):
    with serve([*KINGSWIDGET, "--language", "es"], tmp_path) as server:
        switch_to_english(ada := visit(server.url + PLAY, PHONE, script=WITNESS).arrive())
        ada.page.goto("about:blank")


def test_a_full_server_says_so_in_the_browsers_language(visit, monkeypatch):
    monkeypatch.setattr("kingswidget.server.crowd.MOST_VISITORS", 0)
    with running() as url:
        expect((page := visit(url, locale="es").page).get_by_role("status")).to_contain_text("no cabe más gente")
        page.goto("about:blank")


def test_each_device_in_a_room_reads_its_own(visit, tmp_path):
    with with_rooms(tmp_path) as url:
        ada = visit(f"{url}?game=canasta&rules=players:2", PHONE)
        bea = join(visit(host(ada), PHONE, locale="es").arrive(), "Bea")
        ada.tap("start")
        expect(ada.table.locator(".kw-middle")).to_contain_text("Stock")
        expect(bea.table.locator(".kw-middle")).to_contain_text("Mazo")
        ada.tap("open/options", "language/es")
        bea.tap("open/options", "language/en")
        expect(ada.table.locator(".kw-middle")).to_contain_text("Mazo")
        expect(bea.table.locator(".kw-middle")).to_contain_text("Stock")
        for visitor in ada, bea:
            visitor.page.goto("about:blank")


def test_an_export_keeps_its_language_in_any_browser(visit, tmp_path):
    kw.Walkthrough(kw.Game(kw.Canasta(), seed=7), language="es").save_html(path := tmp_path / "repaso.html")
    ada = visit(path.as_uri()).arrive()
    expect(ada.table).to_have_attribute("lang", "es")
    expect(ada.table.locator(".kw-middle")).to_contain_text("Mazo")
