"""Nothing is dropped to make room, and one host's sites and users are kept apart."""

import json

import pytest

from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.pad.stored import PADS
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.packed import unpack
from kingswidget.app.shell.public_address import Hosting
from kingswidget.app.store.storage import BrowserStorage
from tests.app.backup.test_backup import ITEMS, PAD, backup_of, games
from tests.app.client import Browser, Client, located, visit, words_in
from tests.app.learn.test_results_stay import TEXT

A_KING_LEFT = ("enter", "count/1/left_kings/1", "record")


def count(tab, kind):
    return sum(key.startswith(kind) for key in tab.lasting)


def test_forty_finished_pads_are_all_kept():
    ada = visit("?game=kings&mode=score&rules=target:10")
    for _ in range(40):
        ada.tap(*A_KING_LEFT, "ask/clear", "clear")
    assert count(ada, "pad/") == 40


def test_a_backup_of_hundreds_is_restored_whole_and_listed_a_page_at_a_time():
    ada = visit()
    ada.upload("file/open", backup_of(games(600, 100)))
    ada.reload("?game=kings#kept").tap("older")
    assert (len(ada.session.store.library(MATCHES).listing()), sum(key.startswith("delete/") for key in ada.keys)) == (
        600,
        40,
    )


def test_a_full_browser_says_so_and_keeps_the_work_once_its_owner_has_made_room():
    ada = visit("?game=kings&mode=score&rules=target:10")
    ada.tap(*A_KING_LEFT, "ask/clear", "clear", *A_KING_LEFT, "go/menu", "go/play")
    ada.browser.full = True
    ada.tap("felt/stock")
    assert ("This browser is full" in words_in(ada.scene["offer"]), count(ada, "pad/"), count(ada, "game/")) == (
        True,
        2,
        0,
    )
    ada.tap("go/kept", "finished")
    ada.browser.full = False
    ada.tap("delete", "go/menu")
    assert (ada.scene["offer"], ada.scene["notice"], count(ada, "pad/")) == (None, "", 0)
    assert "after 1 move" in words_in(ada.new_tab("?game=kings").scene)


def test_work_that_had_no_room_is_written_after_all_that_is_deleted_in_this_tab_or_another():
    ada = visit("?game=kings&mode=score&rules=target:10")
    ada.tap(*A_KING_LEFT, "ask/clear", "clear", *A_KING_LEFT, "go/menu", "go/play")
    other = ada.new_tab("?game=kings#kept")
    ada.browser.full = True
    ada.tap("felt/stock")
    ada.browser.full = False
    other.tap("finished", "delete")
    assert (count(ada, "game/"), ada.scene["offer"], ada.scene["notice"]) == (1, None, "")

    storage = BrowserStorage()
    storage.receive({"pad/1": "a", "pad/2": "b", "game/3": "c"})
    storage.run_out_of_room("game/3")
    for key in "pad/1", "pad/2":
        storage.erase(key)
    assert [write["key"] for write in storage.flush()] == ["pad/1", "pad/2", "game/3"]


def at(browser, folder="/", address="", course=None, user=None):
    session = AppSession("?game=kings&mode=learn&course-id=served" if course else "", course)
    session.hosting = Hosting(user=user) if user else Hosting(is_site=True)
    tab = Client(session, browser)
    tab.location = located(f"https://cards.example{folder}")
    return tab.open(address)


def test_a_site_with_a_course_leaves_another_site_of_its_host_alone():
    browser = Browser()
    family = at(browser, "/family/", "?game=kings&mode=learn")
    at(browser, "/class/", course=unpack(TEXT)).finish_lesson()
    for tab in (
        family,
        at(browser, "/family/kings.html", "?game=kings&mode=learn"),
        at(browser, "/", "?game=kings&mode=learn"),
    ):
        assert (tab.screen.lesson.id, tab.scene["offer"]) == ("quick-draw", None)
    assert at(browser, "/class/index.html", course=unpack(TEXT)).screen.lesson.id == "two-in-a-row"


def test_a_hubs_users_who_share_a_browser_share_nothing_and_two_tabs_of_one_user_do():
    browser = Browser()
    ada, bo, again = (at(browser, address="?game=kings", user=name) for name in ("ada", "b/o", "ada"))
    ada.tap("go/score", *A_KING_LEFT, *A_KING_LEFT)
    assert ["After 2 rounds" in words_in(tab.scene) for tab in (bo, again)] == [False, True]


@pytest.mark.parametrize("taps", [["before/yes"], ["before/no", "go/kept", "before/again", "go/menu"]])
def test_what_was_stored_before_sites_were_kept_apart_is_offered_once_and_stays_reachable(taps):
    browser = Browser()
    browser.lasting = before = {key: text for key, text in ITEMS.items() if "tab/" not in key} | {"course/kings": TEXT}
    before = dict(before)
    ada = at(browser, "/family/", "?game=kings")
    assert "Carry on" not in words_in(ada.scene)
    ada.tap(*taps)
    later = at(browser, "/family/", "?game=kings")
    setup = later.session.setup
    assert (later.scene["offer"], setup.rules.target, setup.course, bool(setup.courses.kept("kings"))) == (
        None,
        25,
        None,
        True,
    )
    assert (json.loads(*setup.store.library(PADS).texts().values()), before.items() <= browser.lasting.items()) == (
        json.loads(PAD),
        True,
    )
