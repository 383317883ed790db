"""A room's table on a screen across the room, where nobody can tap or scroll."""

from dataclasses import replace
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.app.matches.seating import Seating
from kingswidget.engine.presets import preset_of
from tests.browser.servers import PHONE, PROJECTOR
from tests.browser.test_rooms import host
from tests.browser.visitor import page_function
from tests.server.running import with_rooms
from tests.tables import PRESETS, by_bot, crowded_table

SCREENS = [(1920, 1080), (1280, 720), PROJECTOR]
FROM_THE_SOFA = page_function(Path(__file__).with_name("from_the_sofa.js"))
# The least type, as a share of the screen's height.
RANK, COUNT, SCORE = 1 / 32, 1 / 54, 1 / 44
TABLES = [
    pytest.param(make(players=players), id=f"{name}-{players}", marks=pytest.mark.in_ci)
    for name, make in PRESETS.items()
    for counts in [preset_of(make()).player_counts]
    # The most players, and the most sides.
    for players in {max(counts), max(counts, key=lambda players: make(players=players).sides)}
]


@pytest.fixture
def television(visit, tmp_path, monkeypatch):
    """Opens a room in which the game has got so far, and joins it as the table."""

    def show(game):
        monkeypatch.setattr("kingswidget.app.rooms.match.Game", lambda *_: game.copy())
        # The computer's seats keep still.
        monkeypatch.setattr("kingswidget.app.rooms.match.RoomMatch.move_bot", lambda _: None)
        ada = visit(f"{url}?game={game.rules.preset}&rules=players:{game.rules.players}", PHONE)
        screen = visit(host(ada))
        screen.tap("screen")
        ada.tap("start")
        screen.table.locator(".kw-onlooker").wait_for()
        return screen

    with with_rooms(tmp_path) as url:
        yield show


def looks(screen):
    for size in SCREENS:
        assert screen.misfits(size) == []
        yield size[1], screen.table.evaluate(FROM_THE_SOFA)


def shows_every_meld(screen, game):
    for height, seen in looks(screen):
        assert (seen["melds"], seen["scrolls"]) == (sum(map(len, game.position().get("melds", []))), False)
        assert seen["rank"] >= height * RANK
        assert seen["count"] >= height * COUNT


def shows_the_score(screen, game):
    for height, seen in looks(screen):
        assert (seen["totals"], seen["scrolls"]) == ([f"{total:,}" for total in game.scores], False)
        assert seen["score"] >= height * SCORE


def after(rounds, rules):
    game = kw.Game(rules, seed=3)
    while len(game.rounds) < rounds:
        game.play(by_bot(game))
    return game


@pytest.mark.in_ci
def test_every_meld_of_a_crowded_table_can_be_read(television):
    game = crowded_table()
    shows_every_meld(television(game), game)


@pytest.mark.in_ci
def test_the_score_of_a_long_match_does_not_scroll(television):
    game = after(12, replace(kw.KingsInTheCorner(players=6), target=500))
    shows_the_score(television(game), game)


@pytest.mark.in_ci
def test_the_pot_and_who_won_it_can_be_read(television):
    screen = television(game := after(2, kw.KingsInTheCorner(players=6, scoring="chips")))
    shows_the_score(screen, game)
    screen.tap("close")
    pot = screen.table.get_by_role("img", name=f"Pot: {game.view(0).pot} chips").locator(".kw-chip")
    for height, _ in looks(screen):
        assert pot.evaluate("chip => parseFloat(getComputedStyle(chip).fontSize)") >= height * COUNT


@pytest.mark.in_ci
def test_eight_long_names_leave_room_for_the_melds_and_the_score(television, monkeypatch):
    names = [f"Bartholomew the Younger of Somewhere {number}" for number in range(8)]
    monkeypatch.setattr("kingswidget.app.rooms.room.seating_at", lambda *_: Seating(names))
    game = after(1, kw.HandAndFoot(players=8))
    shows_the_score(television(game), game)
    # Now some sides have melds, and the others are told what they need to open.
    while game.phase == "scored" or sum(map(bool, game.position()["melds"])) < 3:
        game.play(by_bot(game))
    shows_every_meld(television(game), game)


@pytest.mark.parametrize("rules", TABLES)
def test_every_game_can_be_read_at_the_end_of_a_round(television, rules):
    screen = television(game := after(1, rules))
    shows_the_score(screen, game)
    screen.tap("close")
    shows_every_meld(screen, game)
