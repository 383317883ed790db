"""Rooms in real browsers, each device with storage of its own."""

import json
import re
from functools import partial
from itertools import count

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from kingswidget.app.rooms import hosts, seats
from tests.app.client import Client
from tests.browser.rounds import play_to_the_score
from tests.browser.servers import KINGSWIDGET, PHONE, PROJECTOR, SIDEWAYS, TABLET, free_port, serve
from tests.server.running import with_rooms
from tests.server.seeded import FIRST_SEED, SEEDED

IN_A_ROOM = re.compile(r"/room/[A-Z]{8}$")
TRYING = "This page keeps trying"
# Keeps each socket at hand, so that a test can have it fall silent as a locked phone's does.
SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } }"""


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    with with_rooms(tmp_path_factory.mktemp("rooms"), "/user/ada/cards/") as url:
        yield url


def follow(visitor, name):
    visitor.table.get_by_role("link", name=name).click()


def in_a_room(visitor):
    visitor.page.wait_for_url(IN_A_ROOM)
    return visitor.arrive().page.url


def host(visitor):
    follow(visitor, "Play together")
    link = in_a_room(visitor)
    visitor.write("name", "Ada")
    return link


def join(visitor, name):
    visitor.write("name", name)
    visitor.answered(lambda: visitor.find("name").press("Enter"))
    return visitor


def has_the_turn(visitor):
    visitor.page.wait_for_function("document.title.startsWith('Your turn')")


@pytest.mark.in_ci
def test_four_devices_play_a_round_of_canasta_through_a_reload_and_a_kill(visit, tmp_path):
    names, port = ["Ada", "<b>Ben</b>", "Cy", "Di"], free_port()
    twin = Client(kw.Table(kw.Game(kw.Canasta(), FIRST_SEED), names, open_hands=True))

    def play(moves=None):
        while not twin.game.rounds and len(twin.game.history) != moves:
            has_the_turn(mover := devices[twin.game.turn])
            mover.play(*twin.follow_the_hint())

    command = [*SEEDED, "serve", "--data", tmp_path]
    with serve(command, tmp_path, port=port) as server:
        ada = visit(f"{server.url}?game=canasta")
        link = host(ada)
        guests = zip(names[1:], (PHONE, TABLET, SIDEWAYS), strict=True)
        devices = [ada, *(join(visit(link, size), name) for name, size in guests)]
        ada.tap("start")
        play(8)
        devices[1].page.reload()
        play(16)
        server.process.kill()
        for each in devices:
            each.reads(TRYING, ".kw-warning")
    with serve(command, tmp_path, port=port):
        for each in devices:
            expect(each.table.locator(".kw-warning")).to_have_count(0)
        play()
        for each in devices:
            totals = each.table.locator(".kw-grid tr").last.locator("td")
            expect(totals).to_have_text([f"{total:,}" for total in twin.game.scores])
            each.reads("<b>Ben</b> and Di", ".kw-sheet")
            assert "seed" not in json.dumps(each.context.storage_state())


@pytest.mark.in_ci
def test_a_class_of_three_is_seen_on_the_board_and_seated(rooms, visit):
    teacher = visit(f"{rooms}?game=kings&only=first-card,draw#teach")
    follow(teacher, "Start a class")
    teacher.find("start/0").click()
    link = in_a_room(teacher)
    ada, ben = (join(visit(link, PHONE), name) for name in ("Ada", "Ben"))
    cy = visit(rooms, TABLET)
    follow(cy, "Join with a code")
    cy.find("code").fill(teacher.table.locator(".kw-room-code .kw-text").inner_text().lower())
    cy.find("code").press("Enter")
    in_a_room(cy)
    join(cy, "Cy")

    twin = Client(kw.Tutorial(kw.KingsInTheCorner(), only=["first-card", "draw"])).open()
    (keys,) = twin.finish_lesson()
    ada.play(*keys)
    for _ in range(3):
        ben.tap(keys[0], "felt/NE")
    expect(teacher.table.locator(".kw-stuck")).to_contain_text("Ben")
    rows = teacher.table.locator(".kw-marks tbody tr")
    expect(rows).to_contain_text(["Ada1/2", "Ben0/2", "Cy0/2"])
    teacher.reads("1 of 3 pupils, 3 times", ".kw-screen")
    with teacher.page.expect_download() as download:
        teacher.poke("csv")
    assert download.value.path().read_text(encoding="utf-8-sig").count("\n") == 4

    teacher.tap("go/projector")
    expect(rows).to_contain_text(["Pupil 1", "Pupil 2", "Pupil 3"])
    teacher.page.go_back()
    teacher.tap("seat")
    has_the_turn(ada)
    expect(cy.page).to_have_title("Ada to play · Kings in the Corner")
    teacher.tap("end", "end/sure")
    ada.reads("1 of 2 lessons done", ".kw-banner")


@pytest.mark.in_ci
def test_a_match_is_finished_without_its_host_and_another_is_dealt_with_new_rules_and_a_newcomer(
    rooms, visit, monkeypatch
):
    monkeypatch.setattr(hosts, "AWAY_SECONDS", 1)
    monkeypatch.setattr(seats, "RoomTable", partial(seats.RoomTable, pace="step"))
    monkeypatch.setattr(seats, "_new_seed", count(FIRST_SEED).__next__)
    ada = visit(f"{rooms}?game=kings&rules=target:1", TABLET)
    ben = join(visit(link := host(ada), PHONE), "Ben")
    ada.tap("start")
    ada.leave()
    ben.tap("host", "cover/0")
    cy = join(visit(link), "Cy")
    game = kw.Game(kw.KingsInTheCorner(target=1), FIRST_SEED)
    play_to_the_score(ben, Client(kw.Table(game, [kw.bot(), "Ben"], pace="step")))
    ben.reads("Cy is here, and has no seat.", ".kw-sheet")
    ben.tap("end", "go/house")
    ben.write("number/target", "30")
    ben.tap("use", "start")
    cy.reads("Play to 30.", ".kw-title")
    expect(cy.table.locator(".kw-seat > b")).to_have_count(3)
    expect(cy.table.locator(".kw-hand .kw-card")).to_have_count(7)


def test_a_class_is_opened_again_in_a_fresh_browser(rooms, visit):
    teacher = visit(f"{rooms}?game=kings&only=first-card,draw#teach")
    follow(teacher, "Start a class")
    teacher.find("start/0").click()
    join(visit(link := in_a_room(teacher), PHONE), "Ada")
    teacher.tap("private")
    private = teacher.table.get_by_label("Your private link").last.input_value()
    teacher.leave()
    at_home = visit(private)
    expect(at_home.table.locator(".kw-marks tbody tr")).to_contain_text(["Ada0/2"])
    expect(at_home.page).to_have_url(link)


def test_a_line_that_falls_silent_is_replaced_when_the_page_wakes(rooms, visit):
    ada = visit(f"{rooms}?game=kings")
    ben = join(visit(host(ada), PHONE, script=SOCKETS), "Ben")
    ben.page.evaluate("sockets[0].onmessage = null")
    ada.tap("start")
    ben.page.evaluate("""() => {
        const now = Date.now;
        Date.now = () => now() + 60000;
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(ben.page).to_have_title("Ada to play · Kings in the Corner")
    assert ben.page.evaluate("sockets.length") == 2


@pytest.mark.in_ci
def test_the_voila_page_leads_to_a_room_on_its_own_port_and_back(visit, tmp_path):
    with serve(KINGSWIDGET, tmp_path) as server:
        ada = visit(f"{server.url}?game=kings&rules=target:7")
        link = host(ada)
        assert link.startswith(f"{server.url}kingswidget/room/")
        ben = join(visit(link, PHONE), "Ben")
        ada.tap("start")
        ben.reads("Play to 7.", ".kw-title")
        ada.page.go_back()
        follow(ada, "Play together")
        ada.reads("Ada and Ben", ".kw-kept")
        assert len(server.said()) == 1


@pytest.mark.in_ci
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_screen_of_a_room_fits_and_passes_axe(rooms, visit, axe, theme):
    def look(visitor, name):
        visitor.arrive().page.evaluate(axe)
        misfits = [fault for size in (PHONE, SIDEWAYS, TABLET, PROJECTOR) for fault in visitor.misfits(size)]
        faults[name] = misfits + visitor.serious_faults()

    faults, ada = {}, visit(f"{rooms}?game=canasta", color_scheme=theme)
    ben = visit(link := host(ada), color_scheme=theme)
    look(ben, "joining")
    look(join(ben, "Bartholomew the Younger of Somewhere Else"[:40]), "waiting")
    ada.tap("seat/1")
    look(ada, "arranging")
    ada.tap("start")
    look(ben, "table")
    ben.tap("go/people", "go/table")
    look(ben, "shared screen")
    ada.tap("go/people")
    look(ada, "people")
    ada.page.goto(f"{rooms}room/")
    look(ada, "door")
    ada.page.goto(f"{rooms}room/?game=kings#class")
    ada.find("start/0").wait_for()
    look(ada, "starting a class")
    ada.find("start/0").click()
    ben.page.goto(link := in_a_room(ada))
    join(ben, "Ben").tap("close", "go/learn/map")
    look(ben, "a pupil's lessons")
    ada.tap("seat")
    look(ada, f"the class at {link}")
    assert not any(faults.values()), {name: found for name, found in faults.items() if found}
