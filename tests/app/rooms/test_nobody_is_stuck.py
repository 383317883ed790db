"""A room outlasts its host's device, changes between matches, and says only what is true."""

import re
import time
from datetime import date, timedelta

import pytest

import kingswidget as kw
from kingswidget.app.rooms.directory import KEPT_DAYS
from tests.app.client import words_in
from tests.app.rooms.devices import advance, on_turn, play_the_round
from tests.app.rooms.test_family import names

SHORT = "?game=kings&rules=target:1"


@pytest.fixture
def later(monkeypatch):
    def let_pass(seconds, *devices):
        monkeypatch.setattr(time, "monotonic", lambda real=time.monotonic: real() + seconds)
        for device in devices:
            device.send({})

    return let_pass


def say_yes(host):
    host.tap(next(key for key in host.keys if key.endswith("/yes")))


def move(server, host, name):
    device = server.visit(host.link).join(name)
    device.tap("claim")
    say_yes(host)
    return device


def test_after_two_minutes_a_player_takes_over_and_the_old_host_gets_her_seat_back_anywhere(server, later):
    ada, ben, cy = server.family(guests=("Ben", "Cy"))
    hand, late, screen = ada.hand, server.visit(ada.link).join("Di"), server.visit(ada.link)
    screen.tap("screen")
    ada.leave()
    phone = server.visit(ben.link).join("Ada")
    phone.tap("claim")
    later(110, ben)
    assert ("host" in ben.keys, ben.scene["ticking"], "The host is away" in phone.words) == (False, True, True)
    later(11, ben, cy, late, screen)
    assert ["host" in each.keys for each in (ben, cy, late, screen)] == [True, True, False, False]
    before = ben.hand
    ben.tap("host")
    assert (ben.hand, "host" in cy.keys, "Is this Ada?" in ben.words) == (before, False, True)
    say_yes(ben)
    server.restart()
    assert (phone.hand, on_turn([phone, ben, cy]), ben.room.state.host.name) == (hand, phone, "Ben")


def test_the_old_hosts_cards_can_be_given_to_nobody_else(server, later):
    ada, ben = server.family()
    server.visit(ada.link).join("Ben too")
    ada.leave()
    later(121, ben)
    ben.tap("host", "cover/0", "step", "go/people")
    assert [key for key in ben.keys if key.startswith(("take/", "remove/0"))] == []
    ada.reload()
    server.visit(ada.link).join("Ada").tap("claim")
    assert [key.rpartition("/")[2] for key in ben.keys if key.startswith("claim/")] == ["no"]


def test_a_host_who_plays_alone_gets_back_in_from_a_new_device(server, later):
    (ada,) = server.family(guests=())
    hand, onlooker = ada.hand, server.visit(ada.link).join("Di")
    ada.leave()
    phone = server.visit(onlooker.link).join("Ada")
    phone.tap("claim")
    assert ("host" in phone.keys, phone.scene["ticking"]) == (False, True)
    later(121, phone, onlooker)
    phone.tap("host")
    assert (phone.hand, "host" in onlooker.keys) == (hand, False)


def test_a_host_who_gave_no_name_is_not_dealt_in_by_whoever_takes_over(server, later):
    gran = server.visit("?game=kings").follow("Play together")
    ben = server.visit(gran.link).join("Ben")
    gran.leave()
    later(121, ben)
    ben.tap("host", "start")
    assert (names(ben), "join" in gran.reload().keys) == (["Otter", "Ben"], True)


@pytest.mark.parametrize(("game", "people"), [("canasta", 5), ("hand-knee-foot", 7)])
def test_nobody_gets_two_seats_when_a_table_grows_by_two(server, game, people):
    ada, *_ = server.family(f"?game={game}", [f"Guest {number}" for number in range(1, people)], deal=False)
    assert ada.room.state.plan == [*range(people), None]


def test_a_host_who_comes_back_in_time_stays_the_host_and_one_who_does_not_is_replaced_in_the_lobby(server, later):
    ada, ben = server.family(deal=False)
    ada.leave()
    later(100, ben)
    ada.reload().leave()
    later(100, ben)
    assert "host" not in ben.keys
    later(21, ben)
    ben.tap("host", "start")
    assert (names(ben), bool(ada.reload().hand)) == (["Ada", "Ben"], True)


def private_link(teacher, *taps):
    teacher.tap("private", *taps)
    link = re.search(r"https://\S+#teacher/\w+", str(teacher.scene["sheet"]))[0]
    teacher.tap("close")
    return link


def test_a_teachers_private_link_opens_her_class_anywhere_until_she_makes_a_new_one(server):
    teacher, ada = server.school(pupils=["Ada"])
    assert "#teacher/" not in str(teacher.scene)
    link = private_link(teacher)
    teacher.tap("lock")
    server.restart()
    at_home, pasted = server.visit(link), server.visit("room/")
    pasted.write("code", f" {link} ")
    pasted.tap("enter")
    ada.finish_lesson()
    assert ["Ada 1/2" in each.words for each in (teacher, at_home, pasted)] == [True] * 3
    assert (at_home.scene["address"], [frame for frame in ada.frames if link[-32:] in str(frame)]) == ("", [])
    assert private_link(at_home, "renew") != link
    assert ["join" in each.keys for each in (teacher, at_home, pasted)] == [True, False, True]
    assert "a newer one" in server.visit(link).scene["problem"]


def test_a_private_link_makes_no_pupil_the_teacher_and_a_borrowed_device_can_sign_out(server):
    teacher, ada = server.school(pupils=["Ada"])
    link = private_link(teacher)
    tab = ada.new_tab().load(link)
    assert (tab.scene["title"], "erase" in ada.keys) == ("A pupil is using this browser", False)
    borrowed = server.visit(link)
    borrowed.tap("sign-out")
    assert ("join" in borrowed.keys, "erase" in teacher.keys) == (True, True)


def test_no_pupil_can_take_over_a_class(server, later):
    teacher, ada, _ = server.school(pupils=["Ada", "Ben"])
    teacher.tap("seat")
    teacher.leave()
    later(1000, ada)
    stranger = server.visit(f"{ada.link}#teacher/").join("teacher")
    assert ("host" in ada.keys, "claim" in stranger.keys, "private link" in stranger.words) == (False, False, True)


def test_after_a_match_the_host_seats_a_newcomer_and_changes_the_rules(server):
    devices = ada, ben = server.family(SHORT)
    cy = server.visit(ada.link).join("Cy")
    play_the_round(devices)
    assert ("Cy is here, and has no seat." in ada.words, "end" in ben.keys) == (True, False)
    ada.tap("end", "go/house", "set/draw/end", "use", "start")
    assert (names(cy), cy.game.rules) == (["Ada", "Ben", "Cy"], kw.KingsInTheCorner(players=3, target=1, draw="end"))
    assert "draw" not in ada.lasting["rules/kings"]


def test_a_host_whose_own_rules_have_changed_is_told_before_the_next_deal(server):
    devices = ada, ben = server.family(SHORT)
    play_the_round(devices)
    assert "rules/ours" not in ada.keys
    link = ada.link
    ada.load("https://cards.example/?game=kings#house").tap("set/draw/end", "use")
    ada.load(link).tap("rules/ours", "start")
    assert ben.game.rules == kw.KingsInTheCorner(target=1, draw="end")


def test_a_finished_match_is_left_with_no_warning(server):
    devices = ada, _ = server.family(SHORT)
    play_the_round(devices)
    ada.tap("close", "go/people", "end")
    assert "start" in ada.keys


def test_a_teacher_renames_a_pupil_and_lets_a_shared_tablet_back_in(server):
    teacher, tablet = server.school(pupils=["Poophead"])
    tablet.finish_lesson()
    teacher.tap("go/people", "rename/1")
    teacher.write("name", "Ada")
    teacher.tap("rename", "go/play")
    stored = server.service.store.read(teacher.room.code)
    tablet.tap("go/learn/map")
    assert ("Ada 1/2" in teacher.words, "You are Ada." in tablet.words, "Poop" in str(stored)) == (True, True, False)
    teacher.tap("go/people", "remove/1", "remove/1/sure")
    assert tablet.keys == set()
    teacher.tap("let-in")
    assert tablet.join("Ben").scene["status"][0] == "Lesson 1 of 2."


def test_a_removed_guest_stays_out_on_every_device_that_they_used(server):
    ada, first = server.family()
    second, third = move(server, ada, "Ben"), move(server, ada, "Ben")
    third.tap("go/people", "leave", "leave/sure")
    id = third.join("Ben").room.state.members[-1].id
    ada.tap("go/people", f"remove/{id}", f"remove/{id}/sure")
    assert [each.keys for each in (first, second, third)] == [set()] * 3


def test_a_guest_who_leaves_and_rejoins_is_offered_only_the_hand_that_they_saw(server):
    ada, ben = server.family("?game=kings&rules=players:4")
    ben.tap("go/people", "leave", "leave/sure")
    ben.join("Benny")
    ada.tap("go/people")
    assert [key for key in ada.keys if key.startswith("take/")] == ["take/3/2/1"]
    ada.tap("take/3/2/1")
    move(server, ada, "Benny")
    ben.join("Benjamin")
    assert [key for key in ada.keys if key.startswith("take/")] == []


def test_somebody_who_asks_to_change_device_is_told_whether_the_host_was_asked(server):
    ada, _ = server.family()
    ada.leave()
    tablet = server.visit(ada.link).join("Ben")
    tablet.tap("claim")
    assert "has been asked" not in tablet.words
    ada.reload("#table")
    assert "has been asked" in tablet.words
    ada.tap("answer")
    say_yes(ada)
    assert tablet.hand


def test_a_latecomer_is_told_whose_seat_they_take(server):
    teacher, *_ = server.school(pupils=["Ada", "Ben"])
    teacher.tap("seat")
    server.visit(teacher.link).join("Cy")
    teacher.tap("go/people", "cover/2")
    assert teacher.controls["take/4/3/1"]["label"] == "Take Ben's seat at table 1"


def test_a_player_in_a_replay_is_told_that_the_real_game_waits(server):
    devices = ada, ben = server.family("?game=kings&rules=target:100")
    play_the_round(devices)
    ben.tap("luck", "swap")
    assert ben.scene["offer"] is None
    ada.tap("deal")
    assert "waiting for you" in words_in(ben.scene["offer"])
    ada.tap("without")
    while ada.game.turn != 1:
        advance([ada])
    assert "your turn in the real game" in words_in(ben.scene["offer"])
    ben.tap("real")
    assert (ben.screen.match, ben.scene["offer"]) == (ada.screen.match, None)


def test_a_host_whose_name_is_refused_is_not_dealt_in_under_part_of_it(server):
    ada, _ = server.family(deal=False)
    for typed in "Be", "Ben":
        ada.write("name", typed)
    ada.tap("start")
    assert ("Somebody here is called Ben" in ada.words, ada.room.state.tables) == (True, [])
    ada.reload().tap("start")
    assert "Type your name first" in ada.words


@pytest.mark.parametrize(
    "typed", ["Ada\u200b", "A\u00adda\ufe0f", "\u202eAda", "\u0410da", "\u200b", "\u3164", "\u2800\u2060", "\u0301"]
)
def test_a_name_that_looks_blank_or_like_another_does_not_get_in(server, typed):
    (ada,) = server.family(guests=(), deal=False)
    assert "join" in server.visit(ada.link).join(typed).keys


def test_the_host_is_shown_how_long_the_room_is_kept(server):
    day = date.today() + timedelta(KEPT_DAYS)
    (teacher,), (ada, _) = server.school(pupils=()), server.family()
    ada.tap("go/people")
    assert [f"until {day.day} {day:%B} {day.year}" in each.words for each in (teacher, ada)] == [True, True]


@pytest.mark.parametrize("damaged", ['{"format": 99}', '{"format": 1, "val', "[]", "", "[" * 5000], ids=range(5))
def test_a_damaged_item_is_named_and_left_as_it_is_and_the_rest_goes_on(server, damaged):
    (teacher, ada, ben), (host, guest) = server.school(pupils=["Ada", "Ben"]), server.family(guests=["Di"])
    ben.finish_lesson()
    teacher.tap("seat")
    rows = {teacher.room.code: ["work/1", "match/3"], host.room.code: ["match/2"]}
    for code, items in rows.items():
        server.service.store.write(code, dict.fromkeys(items, damaged))
    server.restart()
    assert ("earlier work of Ada is damaged" in teacher.words, "game is damaged" in guest.words) == (True, True)
    ada.finish_lesson()
    teacher.tap("csv", "end", "end/sure")
    host.tap("start")
    server.restart()
    assert (bool(guest.hand), "Ada 1/2" in teacher.words, "Ben 1/2" in teacher.words) == (True, True, True)
    assert {server.service.store.read(code)[name] for code, items in rows.items() for name in items} == {damaged}


def test_a_damaged_course_is_named_to_the_pupil_and_the_board_stays(server):
    teacher, ada = server.school(pupils=["Ada"])
    ada.finish_lesson()
    server.service.store.write(teacher.room.code, {"course": "format = 99"})
    server.restart()
    assert ("course is damaged" in ada.words, "Ada 1/2" in teacher.words) == (True, True)
