"""People who share a screen or a seed are told apart, and see no cards that they should not."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.matches.seating import Seating
from kingswidget.engine.game import record_of
from kingswidget.engine.spec import presets
from kingswidget.words import language_named
from tests.app.client import Client, controls_in, visit


def two_people():
    both = visit("?game=kings&seed=7")
    both.tap("go/players", "seat/1/person")
    return both


def shows_a_hand(page):
    return any(card in json.dumps(page.scene) for seat in (0, 1) for card in page.game.view(seat).hand)


def test_the_cover_leads_to_the_menu_and_every_way_back_leads_to_the_cover():
    both = two_people()
    both.tap("start", "uncover", "felt/stock", "felt/end", "anyway")
    for come_back in (both.back, lambda: both.tap(max(key for key in both.keys if key.startswith("go/play/")))):
        assert "go/menu" in controls_in(both.scene["sheet"])
        both.tap("go/menu")
        come_back()
        assert (both.scene["sheet"]["title"], shows_a_hand(both)) == ("Pass the screen to Player 2", False)


def test_with_no_menu_the_cover_leads_to_the_options():
    both = Client(kw.Table(kw.Game(kw.KingsInTheCorner(), seed=7), ["Ada", "Bob"]))
    assert "open/options" in controls_in(both.scene["sheet"])
    both.tap("open/options")
    assert ("download" in both.keys, shows_a_hand(both)) == (True, False)
    both.tap("close")
    assert both.scene["sheet"]["title"] == "Pass the screen to Ada"


@pytest.mark.parametrize(
    ("first", "second"), [("Mary Ann", " maryann "), ("player 2", ""), ("Zoe\u0308", "ZOË"), ("owl", None)]
)
def test_the_page_refuses_two_players_of_one_name(first, second):
    both = two_people()
    both.write("name/0", first)
    both.tap("seat/1/bot") if second is None else both.write("name/1", second)
    both.tap("start")
    assert both.scene["problem"].startswith(f"Two players are called {first}.")
    both.write("name/0", "Ada")
    both.tap("start")
    assert both.scene["seats"][0]["name"] == "Ada"


def test_a_bot_is_numbered_only_for_those_who_read_its_name_as_a_persons():
    names = Seating(["búho", kw.bot()]).names
    assert [[language_named(code).say(name) for name in names] for code in ("en", "es")] == [
        ["búho", "Owl"],
        ["búho", "Búho (2)"],
    ]


def test_namesakes_from_a_program_or_a_save_are_numbered_and_saved_as_they_were():
    table = Client(kw.Table(kw.Game(kw.KingsInTheCorner(players=3), seed=7), ["Ada", "ada", "Cy"]))
    table.tap("open/options", "download")
    (saved,) = table.downloads.values()
    page = visit()
    page.upload("file/open", saved)
    for each in (table, page):
        assert [seat["name"] for seat in each.scene["seats"]] == ["Ada (1)", "ada (2)", "Cy"]
    assert [player["name"] for player in json.loads(saved)["players"]] == ["Ada", "ada", "Cy"]


@pytest.mark.parametrize("rules", [*(preset.rules() for preset in presets().values()), kw.HandKneeFoot(rounds=1)])
def test_no_lesson_deals_the_cards_of_a_seeded_game(rules):
    seeded = [record_of(kw.Game(rules, seed)) for seed in range(12)]
    live = {record.deal(number, (0,) * rules.sides)[0].hands[0] for record in seeded for number in (1, 2)}
    dealing = [lesson for lesson in kw.course(rules) if {"deal", "next-round"} & set(lesson.teaches)]
    assert dealing
    for lesson in dealing:
        game = lesson.start()
        if game.phase == "scored":
            game.play("deal")
        assert record_of(game).position.hands[0] not in live


def test_a_class_with_one_seed_watches_one_round_and_not_the_one_it_plays():
    ada, bob = visit("?game=kings&mode=play&seed=7"), visit("?game=kings&seed=7")
    live = ada.game.position()["hands"]
    ada.tap("go/menu", "go/watch")
    bob.tap("go/watch")
    assert ada.game.position()["hands"] == bob.game.position()["hands"] != live
