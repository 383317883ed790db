"""The courses and the rule book, in a browser."""

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.games import PRESETS
from tests.app.client import Client
from tests.browser.servers import PHONE, TABLET


@pytest.mark.parametrize("name", PRESETS)
def test_a_stage_is_finished_by_taps_and_progress_survives_a_reload(site, visit, name):
    link, lessons = f"?game={name}&mode=learn", kw.course(PRESETS[name].rules())
    stage = [lesson for lesson in lessons if lesson.stage == lessons[0].stage]
    child, twin = visit(site + link, TABLET, has_touch=True), Client(kw.App()).open(link)
    expect(child.table.locator(".kw-arrow")).to_be_visible()
    for _ in stage:
        for taps in twin.finish_lesson():
            child.play(*taps)
        child.reads("Well done!", ".kw-now")
        onward = twin.scene["actions"][0]["key"]
        child.play(onward)
        twin.tap(onward)
    child.page.reload()
    child.reads(f"Lesson {len(stage) + 1} of", ".kw-title")
    child.play("go/learn/map")
    expect(child.table.locator(".kw-level.kw-done")).to_have_count(len(stage))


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
