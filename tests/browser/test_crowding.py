"""Through whole rounds, all that the next tap needs stays in sight, on a phone held either way."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.app.client import Client, stacks
from tests.browser.servers import PHONE, PROJECTOR, TABLET
from tests.browser.visitor import page_function
from tests.tables import by_bot, crowded_table, endgame

PHONE_WIDE = PHONE[::-1]
# CI draws every scene. Otherwise, the fullest few of a round are enough to catch a broken style sheet.
EVERY_SCENE = bool(os.environ.get("CI"))
FULLEST = 4
TABLES = {
    **{f"hkf-{players}": kw.HandKneeFoot(players=players) for players in (4, 8)},
    **{f"haf-{players}": kw.HandAndFoot(players=players) for players in (5, 8)},
    "classic": kw.Canasta.classic(),
    "family-3": kw.Canasta(players=3),
    "kings-6": kw.KingsInTheCorner(players=6),
    "kings-chips-6": kw.KingsInTheCorner(players=6, scoring="chips"),
}


def scenes_of(name):
    """What seat 0 sees at each of its turns in a round, and after each tap, a wrong one in each turn among them."""
    ada, scenes = Client(kw.Table(kw.Game(TABLES[name], seed=2), pace="step")), []
    tap = ada.tap

    def tap_and_look(*keys):
        tap(*keys)
        scenes.append(ada.scene)

    ada.tap = tap_and_look
    while not ada.game.rounds:
        if ada.game.turn:
            ada.game.play(by_bot(ada.game))
            continue
        if ada.game.phase == "draw":
            scenes.append(ada.scene)
            ada.tap(ada.scene["felt"]["hand"][-1]["key"], "felt/N" if "felt/N" in ada.keys else "felt/pile")
        ada.advance()
    return [scene for scene in scenes if not scene["sheet"]]


def fullness(scene):
    felt = scene["felt"]
    return len(felt["hand"]) + len(felt.get("mine", {}).get("melds", ())) + len(felt.get("tray", {}).get("buttons", ()))


@pytest.mark.parametrize("name", TABLES if EVERY_SCENE else ["hkf-8", "kings-6"])
def test_the_melds_the_books_owed_the_piles_and_the_hand_are_in_sight_together(site, visit, name):
    scenes = scenes_of(name)
    assert any("refusal" in block.get("style", "") for scene in scenes for block in scene["story"])
    fullest = sorted(scenes, key=fullness)[-FULLEST:]
    ada = visit(site).arrive()
    for size in (PHONE, PHONE_WIDE, TABLET, PROJECTOR):
        ada.page.set_viewport_size({"width": size[0], "height": size[1]})
        shown = scenes if EVERY_SCENE and size in (PHONE, PHONE_WIDE) else fullest
        faults = ada.page.evaluate(page_function(Path(__file__).with_name("out_of_sight.js")), json.dumps(shown))
        assert (size, faults[:10]) == (size, [])


@pytest.mark.parametrize("name", ["hkf-4", "kings-6"])
def test_a_walkthroughs_comment_and_buttons_are_in_sight_with_every_hand_open(visit, page_of, name):
    game = kw.Game(TABLES[name], seed=2)
    for _ in range(12):
        game.play(by_bot(game))
    said = "Look at the <b>west</b> pile. Why not the {king}?"
    ada = visit(page_of(kw.Walkthrough(game, comments={11: "Think. " * 50, 12: said}))).arrive()
    ada.play("forward/round", "back")
    ada.table.locator(".kw-story").evaluate("story => story.scrollTo(0, 999)")
    ada.play("forward/key")
    expect(comment := ada.table.locator(".kw-comment")).to_have_text(said)
    expect(comment).to_be_in_viewport(ratio=1)
    for size in (PHONE, PHONE_WIDE, TABLET, PROJECTOR):
        assert ada.misfits(size) == []


def test_the_table_of_rounds_shows_every_side_on_a_phone(visit, page_of):
    rules = kw.HandKneeFoot(players=8)
    names = [
        "Grandma Josephine",
        "Uncle Bartholomew",
        "Christopher",
        "Al",
        "Grandpa Theodore",
        "Wilhelmina",
        "Jo",
        "Bo",
    ]
    pad = kw.ScorePad(rules, names)
    pad.write_round(1, [{"adjustment": -10_000 - side, "reason": "late"} for side in range(rules.sides)])
    game = endgame(rules, moves=1)
    game.play(by_bot(game))
    for widget in (pad, kw.Table(game, names)):
        ada = visit(page_of(widget), PHONE).arrive()
        across, grid = ada.table.locator(".kw-across").bounding_box(), ada.table.locator(".kw-grid").bounding_box()
        assert (across["width"], across["height"]) == pytest.approx((grid["width"], grid["height"]), abs=1)


def test_the_cards_inside_a_kings_pile_show_their_index_or_their_colour(visit, page_of):
    position = {"hands": ["2C", "4C"], "piles": {"N": "JS 10H 9C", "NE": "KH QS JH 10S 9D 8S 7H"}, "phase": "play"}
    ada = visit(page_of(kw.Table(kw.Game.from_position(kw.KingsInTheCorner(), position))), PHONE).arrive()
    inside = """cards => cards.slice(1, -1).map(card => {
        const stripe = getComputedStyle(card, "::before");
        const shown = (card.nextSibling.offsetLeft - card.offsetLeft) / card.offsetWidth;
        if (parseFloat(stripe.width) >= 3) return stripe.backgroundImage === "none" ? "black" : "red";
        return shown > 0.3 ? "index" : "hidden";
    })"""
    assert ada.find("felt/N").locator(".kw-card").evaluate_all(inside) == ["index"]
    assert ada.find("felt/NE").locator(".kw-card").evaluate_all(inside) == ["black", "red", "black", "red", "black"]


def test_in_a_short_window_the_hand_and_the_buttons_stay_put_while_cards_are_picked(visit, page_of):
    game = crowded_table()
    ada = visit(page_of(kw.Table(game, pace="step")), (390, 664), has_touch=True).arrive()
    places = set()
    for key in stacks("K K K 9 9"):
        ada.tap(key)
        undo = ada.find("undo").bounding_box()
        assert undo["y"] + undo["height"] <= 664
        places.add(round(ada.find("felt/stack/13").bounding_box()["y"]))
    assert ada.table.bounding_box()["height"] > 664
    assert len(places) == 1


def test_a_phones_melds_grow_again_as_a_turn_starts_and_never_in_the_middle_of_one(visit, page_of):
    hand = "AS AH AD AC KS KH KD QS QH QD JS JH JD 10S 10H 10D 4S 5S"
    position = {"hands": [hand, "6C 8C 9C 7C"], "discard": "6D", "phase": "play"}
    game = kw.Game.from_position(kw.Canasta(players=2, cards_drawn=1), position)
    ada = visit(page_of(kw.Table(game, pace="step")), PHONE, has_touch=True).arrive()

    def crowding():
        return int(ada.table.get_attribute("data-crowding")[-1])

    steps = [crowding()]
    picked = stacks("A A A A K K K Q Q Q J J J 10 10 10")
    for key in [*picked, "felt/clear", *stacks("A A A A"), "felt/lay", *stacks("4"), "felt/pile"]:
        ada.tap(key)
        steps.append(crowding())
    while game.turn:
        steps.append(crowding())
        ada.play("step")
    assert steps == sorted(steps)
    roomy = crowding()
    assert roomy < steps[-1]
    ada.play("felt/stock")
    assert crowding() == roomy
