"""Guesses, rooms and members are limited, and each refusal says so."""

import pytest

from kingswidget.app.rooms import allowance, directory, members
from kingswidget.app.rooms.codes import new_code


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(allowance, "monotonic", lambda: now[0])
    now = [1000.0]
    return now


def guess(server, times, address):
    for _ in range(times):
        guesser = server.visit(f"room/{new_code()}", address=address)
        guesser.leave()
    return guesser


def test_past_the_limit_a_right_code_is_refused_like_a_wrong_one_but_members_get_in(server, clock):
    ada, ben = server.family()
    assert str(directory.NO_SUCH_ROOM) in guess(server, 60, ben.visitor.address).words
    assert server.visit(ada.link).scene == guess(server, 1, ben.visitor.address).scene
    assert str(directory.TOO_MANY_GUESSES) in server.visit(ada.link).words
    assert (bool(ben.reload().hand), "join" in server.visit(ada.link, address="192.0.2.9").keys) == (True, True)
    clock[0] += 60
    assert "join" in server.visit(ada.link).keys


def test_guesses_from_many_addresses_are_limited_together(server, clock):
    ada, _ = server.family()
    for number in range(12):
        guess(server, 50, f"198.51.100.{number}")
    assert str(directory.TOO_MANY_GUESSES) in guess(server, 1, "198.51.100.0").words
    assert "join" in server.visit(ada.link).keys


def test_a_class_that_comes_back_to_a_room_that_is_gone_makes_one_guess(server, clock):
    for _ in range(70):
        pupil = server.visit("room/BCDFGHJK")
        pupil.leave()
    assert all(str(directory.NO_SUCH_ROOM) in each.words for each in (pupil, guess(server, 59, pupil.visitor.address)))


def test_an_allowance_forgets_those_who_have_it_whole_again(clock):
    each = allowance.Allowance(2, 10)
    for name in "abc":
        each.spend(name)
        clock[0] += 6
    assert list(each._whole_at) == ["b", "c"]


@pytest.mark.parametrize(
    ("limit", "value", "said"),
    [("MOST_ROOMS", 2, "SERVER_FULL"), ("MOST_HOSTED", 2, "TOO_MANY_HOSTED"), ("OPENINGS", (2, 60), "TOO_MANY_OPENED")],
)
def test_rooms_are_limited(server, monkeypatch, clock, limit, value, said):
    monkeypatch.setattr(directory, limit, value)
    server.restart()
    (ada,) = server.family(guests=())
    problems = []
    for _ in range(2):
        ada.load("https://cards.example/room/?game=kings#new").tap("open")
        problems.append(ada.scene["problem"])
    assert (problems, server.service.store.count()) == (["", str(getattr(directory, said))], 2)


def test_members_are_limited(server, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    ada, _ = server.family()
    assert str(members.FULL) in server.visit(ada.link).join("Cy").words


@pytest.mark.parametrize("purpose", ["new", "class"])
def test_a_visitor_who_may_not_host_opens_nothing_and_can_still_join(server, purpose):
    guest = server.visit(f"room/?game=kings#{purpose}", may_host=False)
    assert (str(directory.MAY_NOT_HOST) in guest.words, server.service.store.count()) == (True, 0)
    (ada,) = server.family(guests=(), deal=False)
    assert "You are in, Ben!" in guest.load(ada.link).join("Ben").words
