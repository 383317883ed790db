"""The ipywidgets host: it carries a session's messages, and checks its arguments."""

import json

import ipywidgets
import pytest

import kingswidget as kw
from kingswidget import web

KINGS = kw.KingsInTheCorner()
WIDGETS = {
    kw.App: (),
    kw.Table: (kw.Game(KINGS),),
    kw.Walkthrough: (kw.Game(KINGS),),
    **dict.fromkeys((kw.Tutorial, kw.ScorePad, kw.Referee, kw.RuleBook), (KINGS,)),
}


@pytest.mark.parametrize("kind", WIDGETS)
def test_an_unknown_keyword_raises_and_a_widgets_own_is_used(kind):
    for name in "goal", "scores":
        with pytest.raises(TypeError, match=rf"{kind.__name__}\(\) got an unexpected keyword argument '{name}'"):
            kind(*WIDGETS[kind], **{name: "x"})
    widget = kind(*WIDGETS[kind], layout=ipywidgets.Layout(width="20em"), tooltip="Cards", language="EN")
    assert (widget.layout.width, widget.tooltip, widget.language) == ("20em", "Cards", "en")


def test_a_widget_that_is_not_the_first_leaves_the_front_end_out_and_gives_it_when_asked():
    kw.App()
    table, sent = kw.Table(kw.Game(kw.HandKneeFoot(), seed=7)), []
    assert len(json.dumps(table.get_state())) < 30_000
    table.send = sent.append
    table._receive(table, {"assets": True}, [])
    assert sent == [{"assets": web.widget_assets()}]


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
