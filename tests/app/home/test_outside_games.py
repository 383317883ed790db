"""A game from another package is offered only what it has."""

import secrets
from random import Random

import pytest

from tests.app.client import controls_in, visit, words_in


def test_its_tile_leads_to_a_menu_of_what_it_has(eights):
    ada = visit()
    ada.tap("game/eights")
    assert {key for key in ada.keys if key.startswith("go/")} == {"go/play", "go/home"}
    assert "With real cards" not in words_in(ada.scene)
    ada.tap("open/more")
    more = [key for key in controls_in(ada.scene["sheet"]) if key.startswith("go/")]
    assert set(more) == {"go/rules", "go/house", "go/players", "go/watch", "go/party", "go/kept"}
    ada.tap("go/players")
    assert [key for key in ada.keys if key.startswith("level/")] == []


def test_the_page_for_teachers_keeps_to_games_that_have_lessons(eights):
    ada = visit("?game=eights")
    ada.tap("go/home", "go/teach")
    assert (ada.scene["title"], "game/kings" in ada.keys, "game/eights" in ada.keys) == ("For teachers", True, False)


@pytest.mark.parametrize("path", ["learn", "score", "ask", "make", "teach", "send"])
def test_the_address_of_a_page_that_it_lacks_leads_to_its_menu(eights, path):
    ada = visit(f"?game=eights#{path}")
    assert (ada.scene["problem"], "go/play" in ada.keys) == ("Crazy Eights does not have that page.", True)


@pytest.mark.parametrize("path", ["menu", "play", "rules", "players", "watch", "party", "kept"])
def test_no_button_leads_to_something_that_it_lacks(eights, path, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", Random(1).getrandbits)
    ada, rng, tapped = visit(f"?game=eights&seed=3#{path}"), Random(path), set()
    for _ in range(250 if path == "play" else 40):
        offered = controls_in(ada.scene["sheet"] or ada.scene)
        keys = [key for key, it in offered.items() if it.get("is") not in ("field", "upload") and key != "go/home"]
        if ada.session.nav.path == "play" and not (ada.scene["sheet"] or ada.game.winners) and rng.random() < 0.7:
            ada.advance()
        else:
            ada.tap(key := rng.choice(sorted(set(keys) - tapped or keys)))
            tapped.add(key)
        assert ada.scene["problem"] == ""
        assert ada.keys.isdisjoint({"review", "luck", "this-position", "print"})
    assert len(tapped) > 10
