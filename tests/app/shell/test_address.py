"""Choosing the players, and the page's address."""

import pytest

import kingswidget as kw
from tests.app.client import visit, words_in
from tests.app.share.test_courses import LINK


def test_choose_the_players_then_play_a_whole_match_and_again():
    ada = visit("?game=kings&seed=7")
    ada.tap("go/players", "count/3", "level/easy", "seat/2/person")
    ada.write("name/2", " <b>Zoë</b> ")
    ada.tap("start")
    assert [seat["name"] for seat in ada.scene["seats"]] == ["Player 1", "Owl", "<b>Zoë</b>"]
    assert ada.screen.match.seating.bots == {1: kw.bot("easy")}
    first_deal = ada.game.position()
    assert first_deal == kw.Game(kw.KingsInTheCorner(players=3), seed=7).position()
    while ada.game.phase != "over":
        ada.advance()
    ada.tap("new", "start")
    assert ada.scene["seats"][2]["name"] == "<b>Zoë</b>"
    assert ada.game.position() != first_deal


@pytest.mark.parametrize(
    "query", ["?game=kings&mode=play&seed=7", "?Game=KINGS&mode=Play%20&seed=+7&token=abc", "?seed=007&mode=play&game="]
)
def test_a_link_to_play_deals_at_once(query):
    assert visit(query).game.position() == kw.Game(kw.KingsInTheCorner(), seed=7).position()


def test_a_second_view_does_not_restart_the_game():
    ada = visit("?mode=play")
    ada.tap("felt/stock")
    ada.send({"opened": "?mode=play"})
    assert ada.game.phase == "play"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?game=poker", "not 'poker'"),
        ("?mode=<script>", "mode must be"),
        ("?seed=abc", "seed must be a whole number"),
        ("?seed=²", "seed must be a whole number"),
        ("?seed=" + "9" * 19, "up to 18 digits"),
        ("?seed=1&seed=2", "seed more than once"),
        ("?x=" + "y" * 3000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_is_explained_and_the_page_still_works(query, cause):
    ada = visit(query)
    assert cause in words_in(ada.scene)
    ada.tap("game/kings", "go/play")
    assert ada.game.phase == "draw"


def test_a_name_that_is_too_long_is_refused():
    ada = visit("?game=kings")
    ada.tap("go/players")
    ada.write("name/0", "A" * 41)
    ada.tap("start")
    assert "up to 40 characters" in words_in(ada.scene)


@pytest.mark.parametrize("stop", [".", ").", ",", "!", '."', "”"])
@pytest.mark.parametrize(
    "link", ["?game=kings&mode=play&seed=7", "?game=kings&rules=target:25", "?game=canasta#learn/map", LINK]
)
def test_a_link_from_the_end_of_a_sentence_leads_to_the_same_place(link, stop):
    stopped, clean = visit(link + stop).scene, visit(link).scene
    assert (stopped["address"], stopped["title"], stopped["problem"]) == (clean["address"], clean["title"], "")
