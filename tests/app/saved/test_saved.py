"""The list of saved games and score pads."""

from tests.app.client import visit
from tests.app.common import A_KING_LEFT, PLAY, saved


def test_saved_things_have_a_date_and_a_finished_mark_and_can_be_told_apart_and_deleted(monkeypatch):
    monkeypatch.setattr("time.time", iter(map(float, range(1000))).__next__)
    ada = visit(PLAY + "&rules=target:10")
    ada.tap("felt/stock", "felt/2D", "felt/N", "open/options", "new", "start", "felt/stock")
    ada.tap("go/menu", "go/score", *A_KING_LEFT, "go/menu", "go/kept")
    monkeypatch.undo()
    assert [(button["label"], button["detail"]) for button in saved(ada)] == [
        ("Finished score pad", "After 1 round. Player 1: 0 · Player 2: 10"),
        ("Carry on a game", "Round 1, after 1 move. You: 0 · Owl: 0"),
        ("Carry on a game", "Round 1, after 2 moves. You: 0 · Owl: 0"),
    ]
    newest_game = "delete/" + saved(ada)[1]["key"].rpartition("/")[2]
    ada.tap(newest_game, "close")
    assert len(saved(ada)) == 3
    ada.tap(newest_game, "delete", "go/menu", "go/play")
    assert ada.game.history == ()
    assert [button["detail"][:16] for button in saved(ada.new_tab("?game=kings#kept"))] == [
        "After 1 round. P",
        "Round 1, after 2",
    ]
