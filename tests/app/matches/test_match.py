"""Several visitors at one match, each with a session of their own."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.matches.match import Match, Undo
from kingswidget.app.matches.options import Options
from kingswidget.app.matches.seating import Seating
from kingswidget.app.sessions.table import TableSession
from kingswidget.engine.game import record_of
from tests.app.client import Client, words_in

POSITION = {
    "hands": ["4H 8C", "9C 2S", "QD 6S"],
    "piles": {"N": "5C", "E": "JD", "S": "3C", "W": "9H"},
    "phase": "play",
}


def match_for(*players):
    return Match(kw.Game.from_position(kw.KingsInTheCorner(players=3), POSITION), Seating(players))


def sit(match, *seats):
    return Client(TableSession(match, Options(remind=False), seats)).open()


def test_each_visitor_sees_their_own_hand_and_the_others_moves_at_once():
    match = match_for("Ada", "Bob", kw.bot())
    ada, bob, onlooker = sit(match, 0), sit(match, 1), sit(match)
    assert [[card in json.dumps(each.scene) for card in ("8C", "9C", "QD")] for each in (ada, bob, onlooker)] == [
        [True, False, False],
        [False, True, False],
        [False, False, False],
    ]
    ada.tap("felt/4H", "felt/N")
    assert (ada.note[:15], bob.note[:15], onlooker.note[:15]) == (
        "You put the 4 o",
        "Ada put the 4 o",
        "Ada put the 4 o",
    )
    ada.tap("felt/end")
    assert ["Your turn" in words_in(each.scene["now"]) for each in (ada, bob, onlooker)] == [False, True, False]


def test_a_visitor_cannot_move_or_undo_for_another_and_a_refusal_is_private():
    match = match_for("Ada", "Bob", kw.bot())
    ada, bob = sit(match, 0), sit(match, 1)
    ada.tap("felt/4H", "felt/N", "felt/8C", "felt/E")
    assert [each.scene["story"][0]["style"] for each in (ada, bob)] == ["note refusal", "note step"]
    bob.tap("felt/E", "felt/N", "undo")
    assert (len(match.game.history), match.undo(1)) == (1, Undo.NO_MOVE)
    with pytest.raises(ValueError, match="another player's turn"):
        match.play(1, "end")


def test_a_bot_moves_once_however_many_pages_ask():
    match = match_for(kw.bot(), "Bob", "Cy")
    visitors = [sit(match, 1), sit(match, 2)]
    for visitor, at in [(each, each.scene["at"]) for each in visitors]:
        visitor.send({"at": at, "key": "step"})
    assert len(match.game.history) == 1


def test_a_new_game_reaches_everybody_and_the_last_to_leave_lets_the_game_go():
    match = Match(kw.Game(kw.KingsInTheCorner(players=3)), Seating(["Ada", "Bob", "Cy"]))
    ada, bob, old = sit(match, 0), sit(match, 1), match.game
    ada.tap("open/options", "open/leave", "new", "felt/stock")
    assert bob.note == "Ada drew a card. Rule: Draw first"
    ada.session.close()
    bob.session.close()
    assert record_of(old).watchers == record_of(match.game).watchers == []
