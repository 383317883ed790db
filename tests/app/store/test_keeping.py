"""Nothing is lost: reloads, two tabs, downloads and uploads."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.store import storage
from kingswidget.engine.game import record_of
from kingswidget.engine.saves import to_bytes
from kingswidget.engine.spec import presets
from tests.app import client
from tests.app.client import Client, words_in
from tests.files import SAMPLES


def visit(address="?game=kings&mode=play&seed=7", stored=()):
    return client.visit(address, stored)


def carry_on(ada, which=0):
    """In a new tab, from the menu."""
    tab = ada.new_tab("?game=kings")
    tab.tap([item["key"] for item in tab.scene["items"][0]["items"][1]["items"]][which])
    return tab


@pytest.mark.parametrize("name", presets())
def test_a_match_resumes_with_its_players_after_a_reload(name):
    ada = visit(f"?game={name}#players")
    ada.tap("seat/1/person")
    ada.write("name/1", "Bob")
    ada.tap("start")
    for _ in range(12):
        ada.advance()
    before = ada.screen.match
    assert ada.reload().game.history == before.game.history
    assert ada.screen.match.seating.names == before.seating.names
    assert "Bob" not in ada.scene["address"]


def test_the_browsers_copy_is_not_in_the_scene():
    ada = visit()
    assert "KC" in ada.stored["tab/game/kings"]
    assert "KC" not in json.dumps(ada.scene)


def test_a_link_with_another_seed_or_other_rules_deals_afresh():
    ada = visit()
    ada.tap("felt/stock")
    for link in ("?game=kings&mode=play&seed=8", "?game=kings&mode=play&rules=target:25"):
        assert visit(link, ada.stored).game.history == ()


def test_a_closed_tabs_game_is_offered_in_the_menu():
    ada = visit()
    ada.tap("felt/stock")
    assert "Carry on a game" in words_in(visit("?game=kings", ada.lasting).scene)
    assert carry_on(ada).game.history == ada.game.history


def test_two_tabs_that_take_one_game_different_ways_keep_both():
    ada = visit()
    ada.tap("felt/stock")
    bob = carry_on(ada)
    ada.tap("felt/2D", "felt/N")
    bob.tap("felt/2C", "felt/S")
    assert {carry_on(bob, which).game.history[-1].move for which in (0, 1)} == {"play 2D N", "play 2C S"}
    assert (ada.game.history, bob.game.history) == (ada.reload().game.history, bob.reload().game.history)


def test_what_format_1_kept_in_a_browser_opens_whole():
    stored = json.loads((SAMPLES / "browser-format-1.json").read_text(encoding="utf-8"))
    ada = visit("?game=kings&mode=play&rules=target:25", stored)
    assert (list(map(str, ada.screen.match.seating.names)), [step.move for step in ada.game.history]) == (
        ["Zoë", "Owl"],
        ["draw"],
    )
    assert visit("?game=kings&mode=score&rules=target:25", stored).pad.totals == (0, 13)
    home = visit("", stored)
    home.tap("game/kings", "go/learn")
    assert (home.game.rules.target, home.scene["status"][0][:8]) == (25, "Lesson 2")


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace("draw", "drew")])
def test_a_damaged_copy_gives_a_new_game_and_is_not_erased(damage):
    ada = visit()
    ada.tap("felt/stock")
    damaged = {key: damage(text) for key, text in ada.stored.items()}
    again = visit(stored=damaged)
    assert again.game.history == ()
    assert again.lasting.items() <= damaged.items()


def test_with_storage_off_play_goes_on_and_the_page_says_so():
    ada = Client(kw.App())
    ada.send({"opened": "?mode=play", "stored": None})
    ada.tap("felt/stock")
    assert ada.game.phase == "play"
    assert "will be lost" in ada.scene["notice"]


def test_a_download_opens_again_on_the_page_and_in_python(tmp_path):
    ada, bob = visit(), visit("?game=canasta#players")
    ada.tap("felt/stock", "open/options", "download")
    bob.upload("game", ada.downloads["kings-game.json"])
    (tmp_path / "game.json").write_bytes(ada.downloads["kings-game.json"])
    assert bob.game.history == kw.load(tmp_path / "game.json").history == ada.game.history
    assert bob.scene["address"] == "?game=kings&mode=play"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"format": 2', "damaged"), (b"[]", "other kind of file"), (b"x" * 5_000_001, "over 5 MB")],
    ids=list("abc"),
)
def test_a_bad_upload_is_refused_and_leaves_the_game_alone(data, cause):
    ada = visit()
    ada.tap("felt/stock", "open/options")
    game, stored = ada.game, dict(ada.stored)
    ada.upload("game", data)
    assert cause in ada.scene["problem"]
    assert (ada.game, ada.stored) == (game, stored)
    ada.tap("close")
    assert not ada.scene["problem"]


def test_an_upload_whose_rules_fit_no_link_is_still_played():
    game = kw.Game(kw.HandKneeFoot(opening_by="round", opening_minimums=[100] * 600), seed=1)
    ada = visit("?game=kings#players")
    ada.upload("game", to_bytes(record_of(game), None))
    ada.tap("start", "felt/stock")
    assert (ada.game.phase, ada.scene["address"]) == ("play", "?game=hand-knee-foot&mode=play")
    assert (ada.reload().game.phase, ada.game.rules) == ("play", game.rules)


def test_a_page_cannot_fill_the_servers_memory():
    ada = visit("?game=kings#" + "x" * 100_000)
    assert ada.scene["address"] == "?game=kings"
    ada.send({"stored": {"huge": "x" * (storage.LONGEST_ITEM + 1)}})
    for start in range(0, 200_000, 50_000):
        ada.send({"stored": dict.fromkeys(map(str, range(start, start + 50_000)), "")})
    ada.send({"stored": {"large": "x" * storage.LONGEST_ITEM}})
    items = ada.session.store.storage.items
    assert ({"huge", "large"} & items.keys(), 100_000 < len(items) < 120_000) == (set(), True)
