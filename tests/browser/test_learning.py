"""The courses and the rule book, in a browser."""

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.engine.spec import presets
from kingswidget.ui.table import story
from tests.app.client import Client
from tests.benchmarks import quick_start
from tests.browser.servers import PHONE, PROJECTOR, TABLET
from tests.files import SAMPLES
from tests.server.running import running

COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


@pytest.mark.in_ci
@pytest.mark.parametrize("name", ["kings", "canasta", "hand-knee-foot"])
def test_the_quick_start_is_finished_on_a_phone_and_leads_to_a_real_game(site, visit, name, monkeypatch):
    monkeypatch.setitem(story.DELAYS, "normal", (0, 0))
    link = f"?game={name}&mode=learn"
    stage = [lesson for lesson in kw.course(presets()[name].rules()) if lesson.stage == "Quick start"]
    child, twin = visit(site + link, PHONE, has_touch=True, script=COUNT_NOTES), Client(kw.App()).open(link)
    assert child.arrive().misfits(PHONE) == []
    for lesson in stage:
        changes = twin.finish_lesson()
        for taps in filter(["reply"].__ne__, changes):
            child.reads(lesson.goal, ".kw-now")
            child.play(*taps)
        expect(child.table.locator(".kw-stars-3")).to_have_count(1)
        if lesson is not stage[-1]:
            onward = twin.scene["actions"][0]["key"]
            child.play(onward)
            twin.tap(onward)
    assert child.page.evaluate("notes") >= 2 * len(stage)
    child.page.reload()
    child.reads("You won the round!", ".kw-sheet")
    child.play("go/learn/map")
    expect(child.table.locator(".kw-level.kw-done")).to_have_count(len(stage))
    child.tap("switch/sound")
    before = child.page.evaluate("notes")
    child.play("first/short")
    child.play("felt/stock")
    assert child.page.evaluate("notes") == before


def test_the_kings_quick_start_takes_few_taps_and_few_words(visit, monkeypatch):
    monkeypatch.setitem(story.DELAYS, "normal", (0, 0))
    with running(quick_start.beside_rooms) as url:
        child = visit(url, PHONE, has_touch=True, script=quick_start.NOTE_SCREENS)
        taps, screens = quick_start.measure(child, "kings")
    lines = [line for fresh in screens for line in fresh]
    assert {"Learn a card game", "Player 2 drew a card.", "You won the round!"} <= set(lines)
    assert taps < 60
    assert quick_start.words(lines) < 450


def test_back_from_the_second_lesson_leads_to_the_menu(site, visit):
    child = visit(site + "?game=kings", PHONE)
    for key in "go/learn", "close", "felt/stock", "go/learn/lesson/quick-build":
        child.play(key)
    child.moves(child.page.go_back)
    child.reads("Ask the referee", ".kw-screen")


def test_the_map_shows_lessons_on_a_phone_on_its_side(site, visit):
    ada = visit(site + "?game=hand-knee-foot#learn/map", PHONE[::-1]).arrive()
    expect(ada.find("go/learn/lesson/quick-draw")).to_be_in_viewport(ratio=0.9)


def test_the_rule_book_is_read_aloud_by_a_voice_on_this_device_only(site, visit):
    ada = visit(site + "?game=kings&mode=rules", PHONE)
    speaker = ada.table.get_by_role("button", name="Read aloud").first
    expect(speaker).to_be_visible()
    assert ada.misfits(PHONE) == []
    # A headless browser has no voices, so it is given some.
    ada.page.evaluate("""() => {
        window.voices = [{name: "far", lang: "en-US", localService: false, default: true}];
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = ({text, voice}) => { window.heard = [voice.name, text]; };
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    }""")
    speaker.click()
    ada.reads("no English voice", ".kw-warning")
    ada.page.evaluate("voices.push({name: 'near', lang: 'en-GB', localService: true})")
    speaker.click()
    assert ada.page.evaluate("heard") == ["near", str(kw.KingsInTheCorner().rulebook()[0])]


def test_a_number_is_typed_and_enter_answers(site, visit):
    ada = visit(site, PHONE)
    ada.moves(lambda: ada.find("file/open").set_input_files(SAMPLES / "course-2.toml"))
    for wrong, right, onward in ("9/41", "20%", "count-them"), ("3", "2", "a-guess"):
        ada.find("number").press_sequentially(wrong)
        ada.page.keyboard.press("Enter")
        ada.reads(f"It is not {wrong}.")
        expect(ada.find("number")).to_be_focused()
        assert [fault for size in (PHONE[::-1], TABLET, PROJECTOR, PHONE) for fault in ada.misfits(size)] == []
        ada.write("number", right)
        ada.page.reload()
        ada.arrive().find("number").press("Enter")
        ada.reads("Right!")
        ada.tap(f"go/learn/lesson/{onward}")
