"""The browser's storage, address bar and clock, with the test in Python's place."""

from threading import Event

import pytest
from playwright.sync_api import expect

from kingswidget.app.shell.messages import Command
from kingswidget.app.store.edits import checksum, edits_between
from tests.browser.servers import PHONE, wait_until
from tests.server.puppet import PATIENCE, Puppet, in_turn
from tests.server.running import running

# Long enough for both halves of the checksum to wrap round.
FIRST = "a long game\n" * 2000 + "draw"
SECOND, RIVAL = FIRST.replace("a", "one", 1) + " play", FIRST + " end"


def edit(key, old, new):
    return {"key": key, "edits": list(map(list, edits_between(old, new))), "was": checksum(old), "now": checksum(new)}


def store(puppet, *writes):
    puppet.say(Command({"store": writes}))


def read(puppet, key):
    """What the page has under a key. It must have had nothing else to report."""
    puppet.say(Command({"read": key}))
    message, _ = puppet.hears()
    assert list(message) == ["stored"]
    return message["stored"][key]


@pytest.fixture
def tabs(visit):
    """The sessions of two tabs in one browser."""
    one, other = Puppet(), Puppet()
    with running(in_turn(one, other)) as url:
        visit(url, beside=visit(url).arrive()).arrive()
        yield one, other


def test_each_write_is_made_and_told_to_the_other_tab_only(tabs):
    one, other = tabs
    for write, text in [
        ({"key": "game/1", "text": FIRST}, FIRST),
        (edit("game/1", FIRST, SECOND), SECOND),
        ({"key": "game/1", "text": None}, None),
    ]:
        store(one, write)
        assert other.hears() == ({"changed": write}, None)
        assert read(one, "game/1") == text


def test_what_is_one_tabs_own_stays_there(tabs):
    one, other = tabs
    store(one, {"key": "tab/game", "text": FIRST}, edit("tab/game", FIRST, SECOND))
    assert (read(one, "tab/game"), read(other, "tab/game")) == (SECOND, None)


def test_an_edit_to_what_another_tab_has_changed_is_refused(tabs):
    one, other = tabs
    store(one, {"key": "game/1", "text": FIRST}, edit("game/1", FIRST, RIVAL))
    other.hears(), other.hears()
    # The browser's processes hear of a write a little after the tabs do.
    wait_until(lambda: read(other, "game/1") == RIVAL, "the write to reach the other tab")
    store(other, edit("game/1", FIRST, SECOND), edit("game/2", FIRST, SECOND))
    assert [other.hears()[0] for _ in range(2)] == [{"refused": {"game/1": RIVAL}}, {"refused": {"game/2": None}}]
    # One that is already made is no conflict.
    store(other, edit("game/1", FIRST, RIVAL))
    assert (read(other, "game/1"), read(one, "game/1")) == (RIVAL, RIVAL)


def test_a_lesson_done_in_one_tab_is_ticked_in_the_other(site, visit):
    ada = visit(site + "?game=kings#learn/map").arrive()
    visit(site + "?game=kings#learn/lesson/first-card", beside=ada).play("felt/4H", "felt/N")
    expect(ada.table.locator(".kw-level.kw-done")).to_have_count(1)


def test_a_command_that_comes_before_the_first_scene_neither_opens_the_page_nor_changes_its_address(visit):
    puppet, pinged = Puppet(), Event()
    stored = [Command({"store": [{"key": "a", "text": "b"}]})]
    puppet.receive = lambda message, _: stored if message else pinged.set() or []
    with running(in_turn(puppet)) as url:
        ada = visit(url + "?game=kings")
        ada.page.wait_for_function("localStorage.length")
        assert (ada.page.evaluate("location.search"), ada.page.get_by_role("heading").count()) == ("?game=kings", 0)
        # The page asks again, as no scene need ever follow.
        assert pinged.wait(PATIENCE)
        puppet.say(Command({}))
        expect(ada.find("game/kings")).to_be_visible()


@pytest.mark.parametrize("answer", ["sign of life", "scene"])
def test_an_old_address_that_python_will_not_go_back_to_is_replaced(visit, answer):
    with running(in_turn(puppet := Puppet(address="?mode=ask"))) as url:
        ada = visit(url + "?mode=ask")
        ada.poke("game/kings")
        puppet.show(address="?mode=play")
        expect(ada.page).to_have_url(url + "?mode=play")
        puppet.hears()
        puppet.answers = answer == "sign of life"
        steps = ada.page.evaluate("history.length")
        ada.page.evaluate("history.back()")
        assert puppet.hears() == ({"went": "?mode=ask"}, None)
        if answer == "scene":
            puppet.show(title="Another screen")
        ada.page.wait_for_function("location.search === '?mode=play' && navigation.canGoForward")
        assert ada.page.evaluate("history.length") == steps


def test_only_another_game_or_screen_adds_a_step_to_the_history(visit):
    with running(in_turn(puppet := Puppet(address="?game=kings"))) as url:
        ada = visit(url + "?game=kings")
        ada.poke("game/kings")
        first = ada.page.evaluate("history.length")
        for address, steps in {
            "?game=kings&seed=2": 0,
            "?game=kings&rules=draw:end": 0,
            "?game=canasta": 1,
            "?game=canasta&mode=ask": 2,
        }.items():
            puppet.show(address=address)
            expect(ada.page).to_have_url(url + address)
            assert ada.page.evaluate("history.length") == first + steps


def test_kept_games_are_dated_in_the_visitors_zone_and_fit_a_phone(visit):
    def row(number, style, time):
        detail = "Round 3. Grandmother Wilhelmina 1,250, Owl 980, Fox 15"
        kept = {"is": "button", "key": f"go/{number}", "label": "Game", "style": style, "detail": detail, "time": time}
        delete = {"is": "button", "key": f"delete/{number}", "label": "Delete", "style": ""}
        return {"is": "group", "style": "kept-row", "label": "", "items": [kept, delete]}

    rows = [row(0, "kept", 1_700_000_000.5), row(1, "kept done", None), row(2, "kept", 1e300)]
    items = [{"is": "group", "style": "paper", "label": "", "items": rows}]
    with running(in_turn(Puppet(style="long", items=items))) as url:
        ada = visit(url, PHONE, locale="en-GB", timezone_id="Asia/Tokyo").arrive()
        expect(ada.find("go/0").locator("small").last).to_have_text("15 Nov 2023, 07:13")
        expect(ada.find("go/1").locator("small")).to_have_count(1)
        expect(ada.table.get_by_role("button", name="Finished: Game")).to_have_count(1)
        expect(ada.find("go/2")).not_to_contain_text("Invalid")
        assert ada.misfits(PHONE) == []
        assert ada.find("go/0").bounding_box()["width"] > 2 * ada.find("delete/0").bounding_box()["width"]
