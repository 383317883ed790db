"""A page that is served with house rules or a course, which its organiser then changes."""

import kingswidget as kw
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.packed import unpack
from tests.app.client import Client, words_in

QUESTION = '[[lesson]]\ntitle = "Question {0}"\nask = "{0}?"\nchoices = ["a", "b"]\nanswer = "a"\n'


def dealing(cards, address="", stored=()):
    return Client(AppSession(f"?game=kings&rules=hand_size:{cards}")).open(address, stored)


def teaching(lessons, address="", stored=()):
    served = unpack('game = "kings"\n' + "".join(map(QUESTION.format, range(lessons))))
    return Client(AppSession(f"?game=kings&mode=learn&course-id={served.id}", served)).open(address, stored)


def test_an_organisers_rules_become_ours_and_a_bookmark_is_offered_the_new_ones():
    ada = dealing(6)
    assert ada.session.setup.house.ours("kings").rules.hand_size == 6
    ada = dealing(5, ada.scene["address"], ada.stored)
    assert "Whoever set up this page chose other house rules" in words_in(ada.scene["offer"])
    ada.tap("rules/theirs", "go/play")
    assert ada.game.rules.hand_size == 5


def test_a_visitor_with_rules_of_their_own_is_asked_once():
    ada = dealing(6, stored={"rules/kings": 'game = "kings"\nhand_size = 4\n'})
    assert "Theirs: 6 Ours: 4" in words_in(ada.scene)
    ada.tap("rules/ours")
    again = dealing(6, stored=ada.lasting)
    assert ("rules/theirs" in again.keys, again.session.setup.rules.hand_size) == (False, 4)


def test_a_family_that_has_changed_the_organisers_rules_is_not_asked_about_them():
    ada = dealing(6)
    ada.tap("go/house", "set/draw/end", "use")
    again = dealing(6, stored=ada.lasting)
    assert ("rules/theirs" in again.keys, again.session.setup.rules.draw) == (False, "end")


def test_a_reload_brings_the_newest_course_and_keeps_its_results():
    ada = teaching(2)
    ada.tap("choose/0")
    ada.tap("go/learn/map")
    address, stored = ada.scene["address"], ada.stored
    assert teaching(3, address, stored).scene["lead"].startswith("1 of 3 lessons done")
    no_longer_served = Client(AppSession()).open(address, stored)
    assert (no_longer_served.scene["lead"][:6], no_longer_served.scene["problem"]) == ("1 of 2", "")


def test_the_servers_house_rules_serve_a_bare_address(monkeypatch):
    monkeypatch.setenv("KINGSWIDGET_QUERY", "?game=kings&rules=target:25")
    assert Client(kw.App()).open("").share().endswith("?game=kings&rules=target:25")
    assert Client(kw.App()).open("?game=canasta").scene["address"] == "?game=canasta"
