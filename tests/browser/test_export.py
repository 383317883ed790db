"""An exported walkthrough, opened from a file with the network off."""

import re
from threading import Event

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.app.watch import WalkthroughScreen
from kingswidget.app.watch.export.recording import Recording
from tests.app.watch.test_export import a_round
from tests.browser.servers import PHONE, PROJECTOR, TABLET
from tests.browser.visitor import Visitor, new_context

COMMENT = "Not </script><b>this</b>, $& or <!--front end-->."


@pytest.fixture
def walkthrough():
    return kw.Walkthrough(a_round(kw.KingsInTheCorner()), ["</script>", "Bo"], comments={2: COMMENT})


@pytest.fixture
def offline(browser):
    context = new_context(browser, offline=True, reduced_motion="reduce")
    yield context
    context.close()


@pytest.mark.in_ci
def test_the_pages_file_is_pythons_and_shows_what_the_table_does(walkthrough, visit, page_of, offline, tmp_path, axe):
    walkthrough.save_html(path := tmp_path / "round.html")
    live = visit(page_of(walkthrough)).arrive()
    with live.page.expect_download() as download:
        live.poke("export")
    assert download.value.path().read_bytes() == path.read_bytes()

    ada = Visitor(offline, path.as_uri()).arrive()
    # Nothing needs to be tapped first, for a presenter's remote to work.
    for key in "PageDown", "PageDown", "PageDown", "PageUp":
        ada.page.keyboard.press(key)
    expect(ada.table.locator(".kw-comment")).to_have_text(COMMENT)
    assert [ada.misfits(size) for size in (PHONE, TABLET, PROJECTOR)] == [[]] * 3
    ada.page.evaluate(axe)
    assert ada.serious_faults() == []

    ada.table.locator('[data-key="back/round"]').press("Enter")
    for key in "rule/deal", "forward/key", "hands", "forward/round", "open/score", "close", "back/key", "back":
        for each in live, ada:
            each.answered(lambda each=each, key=key: each.find(key).press("Enter"))
        shown = ".kw-felt, .kw-panel, .kw-sheet, .kw-live"
        assert ada.table.locator(shown).all_text_contents() == live.table.locator(shown).all_text_contents(), key
    assert ada.complaints() == []


def test_it_plays_up_to_a_comment_in_a_sandboxed_frame_and_is_a_still_with_no_scripts(walkthrough, offline, tmp_path):
    walkthrough.save_html(tmp_path / "round.html")
    frames = (
        f'<iframe src="round.html" sandbox="{may}" width=600 height=600></iframe>' for may in ("allow-scripts", "")
    )
    (blog := tmp_path / "blog.html").write_text("".join(frames), encoding="utf-8")
    page = offline.new_page()
    page.clock.install()
    page.goto(blog.as_uri())
    table, still = page.locator("iframe").first.content_frame, page.locator("iframe").last.content_frame
    table.locator('[data-key="auto"]').click()
    page.clock.run_for(60_000)
    expect(table.locator(".kw-now")).to_contain_text("Step 2 of")
    expect(table.locator('[data-key="auto"]')).to_have_text("Play")
    expect(still.locator("img")).to_have_attribute("alt", re.compile("^Kings in the Corner"))


def test_a_bar_shows_while_the_file_is_made_and_the_table_still_answers(walkthrough, visit, page_of, monkeypatch):
    take, go_on = Recording.take, Event()
    monkeypatch.setattr(Recording, "take", lambda self, step: (go_on.wait(0.5), take(self, step)))
    ada = visit(page_of(walkthrough)).arrive()
    ada.poke("export")
    expect(bar := ada.table.get_by_role("progressbar", name="Making the web page…")).to_be_visible()
    ada.play("forward")
    expect(bar).to_be_visible()
    with ada.page.expect_download():
        go_on.set()
    expect(ada.table.get_by_role("progressbar")).to_have_count(0)


def test_any_answer_that_is_overdue_gets_a_bar(walkthrough, visit, page_of, monkeypatch):
    ada, go_on = visit(page_of(walkthrough)).arrive(), Event()
    monkeypatch.setattr(WalkthroughScreen, "go_to", lambda *_: go_on.wait(30))
    ada.poke("forward")
    expect(bar := ada.table.get_by_role("progressbar", name="Working on it…")).to_be_visible()
    go_on.set()
    expect(bar).to_have_count(0)
