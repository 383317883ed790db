"""A question about a score sets its working out as a score sheet does."""

from tests.app.client import visit, words_in


def test_each_sum_has_a_row_and_all_are_announced():
    ada = visit("?game=classic-canasta#learn/lesson/count-bonuses")
    while not ada.question:
        ada.make(ada.screen.advise().move)
    assert not [block for block in ada.scene["story"] if block.get("style") == "side"]
    lines = [line for line in ada.question.game.rounds[-1].lines if line.side == 0]
    ada.tap(f"choose/{ada.question.answer}")
    note, working, *_ = ada.scene["story"]
    assert len(lines) > 2
    assert [words_in(row) for row in working["items"]] == [f"{line.text} {line.points:,}" for line in lines]
    assert "=" not in words_in(note)
    assert ada.scene["announce"].count(" = ") == len(lines)
    assert ada.scene["announce"] in ada.scene["now"][0].values()
