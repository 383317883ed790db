"""The static site, built for real and served below a path by a host that knows nothing of it."""

import json
import re
import shutil
from random import Random
from threading import Event

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget import web
from kingswidget.app.features import FEATURES
from kingswidget.app.shell.language import with_language
from kingswidget.cli.command import main
from kingswidget.engine.spec import presets
from kingswidget.site import building, runtime
from kingswidget.site.words import site_words
from kingswidget.words import language_named
from tests.app import client
from tests.browser import test_accessibility, test_companion, test_maker, test_melds, test_page, test_printouts
from tests.browser.engines import firefox, webkit
from tests.browser.in_browser import START, InBrowser
from tests.browser.servers import PHONE, wait_until
from tests.browser.static_host import hosting, zipped
from tests.browser.test_old_browsers import IOS_15, TOO_OLD
from tests.browser.test_other_browsers import AS_IOS_16, DRAGGED, NO_COOKIES, PLAY, node, play_with_nothing_kept
from tests.files import SAMPLES

KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"

pytestmark = pytest.mark.in_ci

# The other hosts' main jobs. Here `site` is the static one.
test_a_round = test_page.test_a_round_by_taps_keyboard_and_drag
test_a_meld_round = test_melds.test_the_page_offers_every_game_and_plays_a_round_of_classic
test_back_and_files = test_companion.test_the_back_button_a_download_and_uploads
test_a_course = test_maker.test_a_course_made_by_taps_is_finished_by_a_pupil_and_seen_on_the_board
test_printing = test_printouts.test_names_typed_one_to_a_line_are_seated_and_their_card_is_printed


def test_a_score_pad(site, visit):
    test_companion.test_four_rounds_on_a_score_pad_with_a_correction_agree_with_the_engine(site, visit, PHONE)


def test_every_kind_of_screen(site, visit, axe):
    test_accessibility.test_axe_finds_no_serious_fault_on_any_screen(site, visit, axe, PHONE, "dark")


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Python is compiled once, for all the builds."""
    compiled = runtime.runtime()

    def into(folder, *flags):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(building, "runtime", lambda: compiled)
            main(["site", str(folder), *map(str, flags)])
        return folder

    return into


@pytest.fixture(scope="module")
def built(build, tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def site(built):
    with hosting(built) as host:
        yield host.url


@pytest.fixture
def host(built, tmp_path):
    with hosting(shutil.copytree(built, tmp_path / "site")) as host:
        yield host


@pytest.fixture
def python(site, visit):
    """Opens an address in the site's own Python."""
    page = visit(site).arrive().page
    page.evaluate(START)
    return lambda address, stored=(): client.Client(InBrowser(page)).open(address, stored)


def hold_back(host, ending=".wasm"):
    """The host keeps a file waiting until the event that is returned is set."""
    go_on = Event()
    host.spoil = lambda name, body: body if not name.endswith(ending) or go_on.wait(30) else None
    return go_on


def press(visitor, *keys):
    """Tap, with no wait for Python. Space does it, as quick clicks in one place would be a double tap."""
    for key in keys:
        visitor.find(key).press("Space")


def test_the_home_page_comes_first_with_progress_and_remembers_a_tap(host, visit, axe):
    go_on = hold_back(host)
    ada = visit(host.url, PHONE)
    ada.find("game/canasta").click()
    ada.page.wait_for_function("document.querySelector('progress').value > 10")
    assert ada.page.evaluate("document.querySelector('progress').position") < 0.5
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []
    go_on.set()
    ada.arrive()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Family Canasta")
    assert (ada.page.locator(".kw").count(), ada.page.locator("progress").count()) == (1, 0)
    ada.page.go_back()
    ada.tap("game/kings")


def test_menus_and_a_quick_start_are_read_before_python_comes_and_it_carries_on_from_there(host, visit, axe):
    go_on = hold_back(host)
    ada = visit(host.url, PHONE)
    press(ada, "game/canasta", "game/classic-canasta")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Classic Canasta")
    ada.page.go_back()
    press(ada, "go/home", "game/kings", "open/more", "close", "go/learn", "close")
    # The wrong tap is taken back by the next, and an impatient one is not a second draw.
    press(ada, "hint", "felt/stock", "felt/stock", "felt/draw")
    expect(ada.page.locator("[data-held]")).to_have_count(2)
    ada.page.evaluate(axe)
    assert (ada.serious_faults(), ada.page.locator("[data-answered]").count()) == ([], 0)
    go_on.set()
    ada.reads("Each turn starts like that. Three stars.", ".kw-live")
    assert ada.page.locator("[data-held], .kw-sheet, progress").count() == 0
    ada.page.go_back()
    ada.tap("go/play")


def test_a_card_and_its_place_that_were_tapped_early_are_one_move(host, visit):
    twin = client.visit("?game=kings&mode=learn")
    twin.tap("close", "felt/KD", "felt/NE")
    go_on = hold_back(host)
    ada = visit(host.url + "?game=kings&mode=learn")
    press(ada, "close", "felt/KD", "felt/NE")
    go_on.set()
    ada.reads(twin.scene["announce"], ".kw-live")


def test_a_file_that_was_chosen_early_is_opened(host, visit):
    go_on = hold_back(host)
    ada = visit(host.url + "?game=canasta")
    press(ada, "open/more")
    ada.find("file/open").set_input_files(SAMPLES / "kings-format-1.json")
    expect(ada.page.locator("[data-held]")).to_have_count(1)
    go_on.set()
    ada.reads("Opened 'kings-format-1.json'", ".kw-warnings")


def test_each_preview_is_what_the_browsers_own_python_draws(built, python):
    ahead = json.loads(re.search('id="site">(.*?)</script>', (built / "index.html").read_text("utf-8"))[1])["previews"]
    others = [json.loads(path.read_bytes()) for path in built.glob("files/*/previews.json")]
    for each in (each for previews in (ahead["en"], *others) for each in previews["drawn"]):
        ada = python(with_language(each["scene"]["address"], each["scene"]["language"]))
        ada.tap(*each["after"])
        assert ada.scene | {"id": "", "at": 0} == each["scene"]


@pytest.mark.parametrize("query", ["?game=kings&rules=hand_size:5", "?game=kings&mode=learn&seed=7", PLAY])
def test_a_link_with_rules_or_a_seed_gets_no_preview(host, visit, query):
    go_on = hold_back(host)
    ada = visit(host.url + query)
    ada.page.wait_for_function("document.querySelector('progress').value > 0")
    assert ada.page.inner_text("main") == ""
    go_on.set()


def test_a_returning_visitor_is_shown_nothing_that_their_own_rules_would_change(host, visit):
    ada = visit(host.url + "?game=classic-canasta&rules=players:2", service_workers="block").arrive()
    go_on = hold_back(host)
    bo = visit(host.url + "?game=canasta&mode=learn", beside=ada)
    bo.page.wait_for_function("document.querySelector('progress').value > 0")
    assert bo.page.inner_text("main") == ""
    bo.page.goto(host.url)
    press(bo, "game/canasta")
    expect(bo.find("game/canasta")).to_have_attribute("data-held", "")
    expect(bo.find("game/canasta").locator("small")).to_be_hidden()
    go_on.set()
    expect(bo.page.get_by_role("heading", level=1)).to_have_text("Classic Canasta")


def test_a_tap_is_dropped_if_another_tab_has_changed_the_table_that_it_was_aimed_at(host, visit):
    house_rules = visit(host.url + "?game=canasta&rules=players:2").arrive().page.evaluate("({...localStorage})")
    go_on = hold_back(host)
    ada = visit(host.url + "?game=canasta&mode=learn")
    press(ada, "close", "felt/stock")
    ada.page.evaluate("items => { Object.assign(localStorage, items); }", house_rules)
    go_on.set()
    ada.tap("close", "felt/stock")
    ada.reads("Three stars.", ".kw-live")


def test_the_first_card_needs_only_part_of_the_site(built, host, visit):
    go_on = hold_back(host, "rest.pack")
    for query in PLAY, "?game=hand-knee-foot&mode=play":
        visit(host.url + query).play("felt/stock")
    go_on.set()
    first = [path for path in built.glob("files/*/*") if path.name != "rest.pack"] + [built / "index.html"]
    assert sum(len(zipped(path.read_bytes())) for path in first) < 5.5e6


@pytest.mark.parametrize("by_link", [False, True])
def test_a_rare_feature_waits_for_the_rest_with_no_alarm(host, visit, by_link):
    go_on = hold_back(host, "rest.pack")
    ada = visit("about:blank")
    ada.page.clock.install()
    ada.page.goto(host.url + "?game=kings" + "#make" * by_link)
    if not by_link:
        ada.arrive().page.evaluate("location.hash = 'make'")
    expect(ada.page.get_by_role("status")).to_contain_text("Fetching this part")
    ada.page.clock.fast_forward(10_000)
    assert ada.page.inner_text(".kw-warnings") == ""
    go_on.set()
    expect(ada.page.locator("progress")).to_have_count(0)
    ada.reads(client.visit("?game=kings#make").scene["title"], "h1")
    ada.outside.clear()


def test_a_rare_feature_that_cannot_be_fetched_says_so_and_opens_later(host, visit):
    host.spoil = lambda name, body: body[:999] if name.endswith("rest.pack") else body
    ada = visit(host.url + "?game=kings#make")
    ada.reads("has not been downloaded yet", ".kw-warnings")
    host.spoil = lambda _, body: body
    ada.tap("go/teach", "go/make")
    ada.reads(client.visit("?game=kings#make").scene["title"], "h1")


@pytest.mark.parametrize("name", ["main.js", "style.css", "worker.js", ".wasm", "first.pack"])
def test_a_failed_download_says_so_and_can_be_tried_again(host, visit, name):
    host.spoil = lambda path, body: body if not path.endswith(name) else body[:999] if name == ".wasm" else None
    ada = visit(host.url + PLAY, PHONE)
    expect(ada.page.get_by_role("status")).to_contain_text("did not finish downloading")
    host.spoil = lambda _, body: body
    ada.page.get_by_role("button", name="Try again").click()
    ada.page.wait_for_selector("[data-answered]")
    ada.play("felt/stock")
    ada.errors.clear()


def test_it_is_installable_asks_to_be_kept_and_works_with_the_host_gone(host, visit, tmp_path):
    ada = visit(host.url + PLAY, script="navigator.storage.persist = async () => (window.asked = true)")
    ada.play("felt/stock")
    assert ada.page.evaluate("asked")
    assert len(ada.page.evaluate(KEPT)) == 1
    faults = ada.context.new_cdp_session(ada.page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    host.spoil = lambda *_: None
    ada.page.reload()
    ada.play("felt/2D", "felt/N")
    ada.reads(DRAGGED)
    bo = visit(host.url + "index.html?game=kings&seed=7#watch", beside=ada)
    exported = visit(test_maker.fetched(bo, "export", tmp_path).as_uri())
    exported.play("forward")
    exported.reads("Step 1 of", ".kw-now")


def test_a_new_build_waits_for_the_next_visit_and_is_then_whole(host, build, visit):
    ada = visit(host.url + PLAY)
    ada.play("felt/stock")
    old = ada.page.evaluate(KEPT)
    build(host.folder, "--course", SAMPLES / "course-1.toml")

    host.asked.clear()
    bo = visit(host.url, beside=ada).arrive()
    expect(bo.page).to_have_url(re.compile("course-id="))
    wait_until(lambda: len(now := bo.page.evaluate(KEPT)) == 1 and now != old, "the new build to be kept")
    assert [name for name in host.asked if "pyodide" in name] == []
    ada.play("felt/2D", "felt/N")

    host.spoil = lambda *_: None
    ada.page.reload()
    ada.reads(DRAGGED)
    assert build_of(ada) == build_of(bo)


def build_of(visitor):
    return visitor.page.get_attribute("html", "data-build")


def reopen(visitor):
    """Reload, and wait for the table, though the page may load once more on the way."""
    visitor.page.reload(wait_until="commit")
    visitor.page.wait_for_selector("[data-answered]")


def test_a_build_that_is_half_uploaded_gives_way_to_the_one_that_is_kept(host, build, visit, monkeypatch):
    ada = visit(host.url + PLAY)
    ada.play("felt/stock")
    old, first = ada.page.evaluate(KEPT), build_of(ada)
    style = web.style() + "/* With this the front end has new addresses too. */"
    monkeypatch.setattr(web, "style", lambda: style)
    build(host.folder, "--game", "canasta")
    for cut in "index.html", "main.js", "style.css", "opening.json":
        host.spoil = lambda name, body, cut=cut: body[: len(body) // 2] if name.endswith(cut) else body
        reopen(ada)
        assert (cut, build_of(ada)) == (cut, first)
    ada.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    assert ada.page.evaluate(KEPT) == old
    host.spoil = lambda _, body: body
    reopen(ada)
    ada.reads("You drew the 4 of spades.")
    assert build_of(ada) != first
    ada.errors.clear()


def test_a_kept_copy_that_was_cleared_is_filled_again(host, visit):
    ada = visit(host.url + PLAY)
    ada.play("felt/stock")
    (name,) = ada.page.evaluate(KEPT)
    size = f"caches.open({name!r}).then((cache) => cache.keys()).then((keys) => keys.length)"
    whole = ada.page.evaluate(size)
    ada.page.evaluate("name => caches.delete(name)", name)
    reopen(ada)
    wait_until(lambda: ada.page.evaluate(size) == whole, "the copy to be whole again")
    host.spoil = lambda *_: None
    reopen(ada)
    ada.reads("You drew the 4 of spades.")


@pytest.mark.parametrize("name", presets())
def test_every_screen_takes_any_taps(python, name):
    """The standard library is trimmed, so a module that is imported late could be missing."""
    details = ["learn/map", "learn/check", "learn/hand-in", "learn/puzzle/3/1", "make", "make/1/table", "ask/card"]
    chance = Random(name)
    for path in [*FEATURES.routes, *details]:
        ada = python(f"?game={name}&seed=7#{path}")
        assert ada.scene["problem"] == ""
        # What is printed, downloaded or shared is the likeliest to need such a module.
        for key in [key for key in ada.keys if any(it in key for it in ("print", "download", "share", "export"))]:
            python(f"?game={name}&seed=7#{path}").tap(key)
        ada = python(f"?game={name}&seed=7#{path}")
        for _ in range(12):
            ada.tap(chance.choice(sorted(key for key in ada.keys if not key.startswith("go/")) or sorted(ada.keys)))


@pytest.mark.parametrize("name", ["kings", "classic-canasta"])
def test_a_round_gives_the_scenes_and_the_file_that_it_does_elsewhere(python, name):
    link = f"?game={name}&mode=play&seed=123456789012345678"
    # The guide reorders its own hand as it finds the taps, so it cannot be the twin.
    ada, twin, guide = python(link), client.visit(link), client.visit(link)
    for each in ada, twin, guide:
        each.tap("open/options", "pace/step", "close")
    while not twin.game.rounds:
        taps = guide.advance()
        ada.tap(*taps)
        twin.tap(*taps)
        assert ada.scene == twin.scene
    for each in ada, twin:
        each.tap("close", "open/options", "download")
    assert ada.downloads == twin.downloads != {}
    assert client.visit(link, ada.stored).game.position() == twin.game.position()


def test_every_stored_format_opens_and_a_hostile_file_is_refused_in_words(python):
    for start in (
        "backup",
        "course",
        "kings-format",
        "canasta-format",
        "score-pad",
        "house-rules",
        "hand-in",
        "notebook",
    ):
        for sample in (path for path in SAMPLES.glob(f"{start}-[0-9]*")):
            (ada := python("")).upload("file/open", sample.read_bytes(), sample.name)
            assert (sample.name, ada.scene["problem"]) == (sample.name, "")
    for data in b'{"format": ' + b"[" * 20_000, b"[[lesson]]\na = " + b"[" * 20_000:
        (ada := python("")).upload("file/open", data)
        assert "Cannot open" in client.words_in(ada.scene)


def test_a_tutorial_is_read_with_no_python_and_then_played(host, visit, axe):
    ada = visit(host.url + "kings.html", PHONE, has_touch=True)
    ada.page.evaluate(axe)
    assert (ada.serious_faults(), ada.page.evaluate("document.documentElement.scrollWidth")) == ([], PHONE[0])
    assert [name for name in host.asked if "pyodide" in name] == []
    for widget in 1, 0:
        ada.page.get_by_role("button", name="Play it here").nth(widget).click()
        expect(ada.page.locator(".kw[data-answered]")).to_have_count(2 - widget)
    ada.play("felt/4H", "felt/N")
    ada.reads("You put the 4 of hearts on the 5 of clubs.")
    ada.turn_to(1)
    ada.tap("felt/W", "felt/N", "felt/3S", "felt/W", "share")
    ada.reads("Put the site on a web host", ".kw-sheet")

    ada.page.evaluate(KEPT)
    host.spoil = lambda *_: None
    ada.page.get_by_role("link", name="Go to the card table").click()
    ada.page.get_by_role("link", name="How do you play Canasta?").click()
    ada.page.get_by_role("link", name="Change the house rules").click()
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("House rules")


def speaks(visitor, code):
    """Check all that surrounds the table, on the first page."""
    said, page = site_words(language_named(code)), visitor.page
    expect(page.get_by_role("heading", level=1)).to_have_text(said["title"])
    expect(page).to_have_title(said["title"])
    assert page.get_attribute("html", "lang") == code
    assert page.get_attribute("meta[name=description]", "content") == said["description"]
    manifest = page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((it) => it.json())")
    assert (manifest["lang"], manifest["name"]) == (code, said["title"])
    assert {link.get_attribute("lang") for link in page.locator(".kw-more a:visible").all()} == {code}


def languages_fetched(host):
    return sorted({name.rpartition("/")[2] for name in host.asked if name.endswith(("mo.pack", "previews.json"))})


@pytest.mark.parametrize(("query", "locale"), [("", "es-MX"), ("?lang=es", "en-GB")])
def test_a_spanish_reader_meets_no_english_before_python_comes_or_after(host, visit, axe, query, locale):
    go_on = hold_back(host)
    ada = visit(host.url + query, PHONE, locale=locale)
    speaks(ada, "es")
    expect(ada.page.get_by_role("status")).to_have_text("Trayendo las cartas…")
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []
    press(ada, "game/kings")
    ada.page.reload()
    press(ada, "go/learn", "close", "felt/KD", "felt/NE")
    go_on.set()
    twin = client.visit("?game=kings&mode=learn&lang=es")
    twin.tap("close", "felt/KD", "felt/NE")
    ada.reads(twin.scene["announce"], ".kw-live")
    assert "lang=" not in ada.page.url
    ada.page.goto(host.url)
    speaks(ada.arrive(), "es")


def test_english_fetches_no_other_language_before_its_first_card_and_can_switch_with_the_host_gone(host, visit):
    go_on = hold_back(host, "first.pack")
    ada = visit(host.url)
    wait_until(lambda: any(name.endswith("first.pack") for name in host.asked), "the last of the first files")
    assert languages_fetched(host) == []
    go_on.set()
    speaks(ada.arrive(), "en")
    ada.page.evaluate(KEPT)
    host.spoil = lambda *_: None
    ada.tap("language/es")
    speaks(ada, "es")
    ada.page.reload()
    speaks(ada.arrive(), "es")
    ada.tap("language/en")
    speaks(ada, "en")


def test_the_switch_works_before_python_comes_and_is_kept(host, visit):
    go_on = hold_back(host)
    ada = visit(host.url, PHONE)
    for code in "es", "en", "es":
        press(ada, f"language/{code}")
        speaks(ada, code)
    press(ada, "game/canasta")
    go_on.set()
    ada.arrive().reads("Canasta familiar", "h1")
    wait_until(lambda: "es" in ada.page.evaluate("Object.values(localStorage)"), "the choice to be kept")
    assert visit(host.url, beside=ada).arrive().page.get_attribute("html", "lang") == "es"


def test_a_language_that_cannot_be_fetched_says_so(host, visit):
    host.spoil = lambda name, body: body[:999] if name.endswith(("mo.pack", "previews.json")) else body
    ada = visit(host.url, service_workers="block").arrive()
    ada.tap("language/es")
    ada.reads("has not been downloaded yet", ".kw-warnings")
    ada.tap("game/kings")
    ada.page.reload()
    expect(ada.page.get_by_role("status")).to_contain_text("no terminó de descargarse")
    host.spoil = lambda _, body: body
    ada.page.get_by_role("button", name="Reintentar").click()
    ada.page.wait_for_selector("[data-answered]")
    ada.reads("Reyes en las esquinas", "h1")
    ada.errors.clear()


def test_a_spanish_tutorial_is_linked_from_the_spanish_page_and_is_played_in_spanish(host, visit, axe):
    ada = visit(host.url + "?lang=es", PHONE)
    expect(ada.page.get_by_role("link", name="¿Cómo se juega a Reyes")).to_have_attribute("href", "kings-es.html")
    bo = visit(host.url + "kings-es.html", PHONE)
    bo.page.evaluate(axe)
    assert (bo.serious_faults(), bo.page.evaluate("document.documentElement.scrollWidth")) == ([], PHONE[0])
    bo.page.get_by_role("button", name="Jugar aquí").first.click()
    expect(bo.page.locator(".kw[data-answered]")).to_have_count(1)
    bo.play("felt/4H", "felt/N")
    bo.reads("el 4 de corazones")
    assert "Winner" not in bo.table.get_attribute("style")
    bo.page.get_by_role("link", name="Ir a la mesa de cartas").click()
    speaks(bo, "es")


def test_a_lesson_is_played_in_another_sites_frame(site, visit, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{site}?game=kings&lesson=make-room" width="900" height="620">')
    with hosting(tmp_path) as blog:
        ada = visit(blog.url)
        frame = ada.page.frame_locator("iframe")
        for key in "felt/W", "felt/N":
            frame.locator(f'[data-key="{key}"]').click()
        expect(frame.locator(".kw-story")).to_contain_text("You moved")
        ada.complaints()


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_move_a_download_and_a_reload_with_the_host_gone(engine, host, tmp_path):
    with engine(tmp_path) as ada:
        ada.client.navigate(host.url + PLAY)
        ada.tap("felt/stock")
        ada.drag("felt/2D", "felt/N")
        ada.reads(DRAGGED)
        assert len(ada.evaluate(KEPT)) == 1
        host.spoil = lambda *_: None
        # Firefox's driver would reload past the service worker.
        ada.client.navigate("about:blank")
        ada.client.navigate(host.url + PLAY)
        ada.reads(DRAGGED)
        ada.tap("open/options")
        ada.tap("download", outcome="finger.landed()")
        saved = tmp_path / "kings-game.json"
        wait_until(lambda: saved.exists() and saved.stat().st_size, "the download")
        assert [str(step.move) for step in kw.load(saved).history] == ["draw", "play 2D N"]


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_other_browsers_wait_for_the_rest_too(engine, site, tmp_path):
    with engine(tmp_path) as ada:
        ada.client.navigate(site + "?game=kings#make")
        wait_until(lambda: ada.evaluate("Boolean(document.querySelector('[data-answered] h1'))"), "the maker")
        assert (
            ada.evaluate("document.querySelector('h1').textContent") == client.visit("?game=kings#make").scene["title"]
        )


def test_firefox_with_cookies_blocked_plays_and_says_that_nothing_is_kept(site, tmp_path):
    with firefox(tmp_path, NO_COOKIES) as ada:
        play_with_nothing_kept(ada, site)


def test_it_needs_nothing_that_ios_16_lacks(built, site, visit):
    visit(site + PLAY, PHONE, script=AS_IOS_16 % node("missing.js")).play("felt/stock")
    scripts = {path.name: path.read_text(encoding="utf-8") for path in built.glob("files/*/pyodide*.js")}
    assert (len(scripts), node("unreadable.js", json.dumps(scripts))) == (2, "")
    (wasm,) = built.glob("files/*/*.wasm")
    assert node("wasm.js", str(wasm)) == ""


@pytest.mark.parametrize(
    ("script", "words"), [(IOS_15, TOO_OLD), ("delete window.WebAssembly", "This browser has WebAssembly switched off")]
)
def test_a_browser_that_cannot_run_it_is_told_so_and_fetches_no_python(host, visit, script, words):
    ada = visit("about:blank", PHONE, script=script)
    ada.page.goto(host.url, wait_until="commit")
    ada.page.wait_for_function("document.readyState === 'complete'")
    assert ada.page.inner_text("body").startswith(words)
    assert [name for name in host.asked if "worker" in name or "pyodide" in name] == []
    ada.outside.clear()


def test_opened_as_a_file_it_says_what_to_do(built, visit):
    ada = visit((built / "index.html").as_uri())
    expect(ada.page.get_by_role("status")).to_contain_text("Put its folder on a web server")
    ada.complaints()
