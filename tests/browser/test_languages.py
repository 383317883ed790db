"""A page in its reader's language: from before Python answers, through the switch, and beside a page in another."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.app import walks
from tests.app.client import Client, stacks
from tests.benchmarks.quick_start import finish
from tests.browser.servers import KINGSWIDGET, PHONE, PROJECTOR, SIDEWAYS, serve
from tests.browser.test_rooms import host, join
from tests.browser.visitor import page_function
from tests.server.running import running, with_rooms
from tests.tables import crowded_table
from tests.words.made_up import in_place_of_spanish

PLAY = "?game=canasta&mode=play&seed=7"
# Notes all that the page ever says.
WITNESS = """window.said = "";
new MutationObserver(() => (said += [...document.querySelectorAll(".kw, [role=status]")].map((it) => it.textContent)))
  .observe(document, { childList: true, subtree: true, characterData: true })"""
NEEDS_SCROLLING = "all => all.filter(it => it.scrollHeight > it.clientHeight + 8).map(it => it.innerText)"
MISFITS, CUT_OFF = (page_function(Path(__file__).with_name(name)) for name in ("misfits.js", "cut_off.js"))
DRAW_EACH = f"""async (json) => {{
  const {{ makeView }} = await import(new URL("view.js", document.querySelector("script[type=module]").src));
  const [main, faults] = [document.querySelector("main"), []];
  for (const scene of JSON.parse(json)) {{
    const drawing = new AbortController();
    main.replaceChildren();
    const {{ root, draw }} = makeView(main, drawing.signal);
    draw(scene);
    faults.push(...[...({CUT_OFF})(root), ...({MISFITS})(root)].map((fault) => `${{scene.address}} ${{fault}}`));
    drawing.abort();
  }}
  return faults;
}}"""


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
        assert [each.misfits(PHONE) + each.cut_off() for each in (ada, bea)] == [[], []]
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


@pytest.fixture(params=["made-up", "Spanish"])
def faults_in(request, site, visit):
    """Draws scenes that were made with `lang=es`, and lists what does not fit."""

    def faults(scenes, size=PHONE):
        ada.page.set_viewport_size({"width": size[0], "height": size[1]})
        return ada.page.evaluate(DRAW_EACH, json.dumps(scenes))

    with in_place_of_spanish() if request.param == "made-up" else nullcontext():
        ada = visit(f"{site}?lang=es").arrive()
        yield faults


def one_of_each_kind(tabs):
    """Scenes of one kind have the same style, title, address and sheet, whatever the lesson or the puzzle."""
    kinds = {}
    for scene in (tab.scene for tab in tabs):
        place = (scene["address"] or "").partition("#")[2].split("/")[:2]
        kinds.setdefault((scene["style"], scene["title"], *place, scene["sheet"] and scene["sheet"]["style"]), scene)
    return list(kinds.values())


def test_words_that_do_not_fit_are_found(site, visit):
    ada = visit(site + PLAY, PHONE).arrive()
    assert ada.cut_off() == []
    ada.table.locator(".kw-caption").evaluate("it => it.textContent = 'Combinations'")
    ada.table.locator(".kw-prompt").evaluate("it => it.textContent = 'w'.repeat(60)")
    ada.table.locator(".kw-tools .kw-button").last.evaluate("it => it.style.marginLeft = '-3em'")
    assert all(fault in str(ada.cut_off()) for fault in ("runs out of", "is cut off by", "breaks within", "lies over"))


def test_a_crowded_table_and_a_walkthrough_have_room_for_longer_words(faults_in):
    ada = Client(kw.Table(crowded_table(), pace="step", language="es"))
    scenes = [ada.scene, walks.visit("?game=kings&seed=3&lang=es#watch").scene]
    ada.tap(*stacks("K K K 9"))
    for size in PHONE, SIDEWAYS, PROJECTOR:
        assert faults_in([*scenes, ada.scene], size) == []


@pytest.mark.in_ci
@pytest.mark.parametrize("game", ["kings", "hand-knee-foot"])
def test_each_kind_of_screen_has_room_for_longer_words(faults_in, game, tmp_path):
    query = f"?game={game}&seed=3&lang=es"
    screens = (walks.wander(query, screen, taps=4) for screen in walks.SCREENS)
    rooms = (walk(f"?game={game}", tmp_path, "es", taps=0) for walk in (walks.meet, walks.hold_a_class))
    tabs = chain(*screens, *rooms, walks.play_a_round(query), islice(walks.take_the_lessons(query), 100))
    # A room runs an event loop, and this thread has Playwright's.
    with ThreadPoolExecutor() as elsewhere:
        assert faults_in(elsewhere.submit(one_of_each_kind, tabs).result()) == []


@pytest.mark.in_ci
@pytest.mark.parametrize("game", ["kings", "canasta"])
def test_a_quick_start_is_finished_in_spanish_with_nothing_cut_off(site, visit, game):
    child = visit(site, PHONE, locale="es-MX", has_touch=True).arrive()
    play, faults = child.play, []

    def play_and_look(*keys):
        play(*keys)
        faults.extend(child.misfits(PHONE) + child.cut_off())
        faults.extend(child.table.locator(".kw-story:not([inert] *)").evaluate_all(NEEDS_SCROLLING))

    child.play = play_and_look
    finish(child, game)
    expect(child.table.get_by_role("dialog")).to_be_visible()
    expect(child.table).to_have_attribute("lang", "es")
    assert faults == []
