"""The ipywidgets host: it carries a session's messages, and checks its arguments."""

import json
import warnings

import ipywidgets
import pytest

import kingswidget as kw

KINGS = kw.KingsInTheCorner()
WIDGETS = {
    kw.App: (),
    kw.Table: (kw.Game(KINGS),),
    kw.Walkthrough: (kw.Game(KINGS),),
    **dict.fromkeys((kw.Tutorial, kw.ScorePad, kw.Referee, kw.RuleBook), (KINGS,)),
}


@pytest.mark.parametrize("kind", WIDGETS)
def test_an_unknown_keyword_is_warned_of_at_the_users_line_and_a_widgets_own_is_used(kind):
    with pytest.warns(UserWarning, match=f"{kind.__name__} has no argument called 'goal'") as caught:
        widget = kind(*WIDGETS[kind], goal="x", layout=ipywidgets.Layout(width="20em"))
    assert [each.filename for each in caught] == [__file__]
    assert widget.layout.width == "20em"
    with warnings.catch_warnings(action="error"):
        kind(*WIDGETS[kind], tooltip="Cards")


def test_scenes_go_by_the_trait_and_all_else_by_message():
    game, sent = kw.Game(KINGS, seed=7), []
    table = kw.Table(game)
    table.send = lambda message, buffers: sent.append((message, buffers))
    game.play("draw")
    assert "You drew the 4 of spades." in json.loads(table._scene)["announce"]
    for key in ("open/options", "download"):
        table._receive(table, {"at": json.loads(table._scene)["at"], "key": key}, [])
    ((message, (data,)),) = sent
    assert (message, json.loads(data)["moves"]) == ({"download": "kings-game.json"}, ["draw"])
