"""Canasta and Hand, Knee, and Foot, by taps."""

import pytest
from playwright.sync_api import expect

import kingswidget as kw
from tests.app.client import Client, stacks
from tests.browser.rounds import play_to_the_score, twin_of, wait_for_me
from tests.browser.servers import PHONE, PROJECTOR, TABLET, TABLET_WIDE
from tests.tables import crowded_table


def sit(visit, page_of, rules, position):
    """A table at a position, and its twin. Seat 0 is a person."""
    table, twin = (kw.Table(kw.Game.from_position(rules, position), pace="step") for _ in range(2))
    return visit(page_of(table), TABLET, has_touch=True), Client(twin)


@pytest.mark.in_ci
@pytest.mark.parametrize(
    "rules", [kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot()], ids=["family", "classic", "hkf"]
)
def test_a_refusal_an_opening_of_two_melds_a_take_and_a_score(visit, page_of, rules):
    position = {
        "hands": ["KH KS KD QH QS 2C 9H 9S 4D 6D", "9C", "6S 10S", "9D"],
        "discard": "4C",
        "stock": "JC JD JH JS 10C 10D 8C 8D 8H",
    }
    ada, twin = sit(visit, page_of, rules, position)

    def play(*keys):
        ada.play(*keys)
        twin.tap(*keys)

    play("felt/stock")
    ada.tap(*stacks("K K K"))
    ada.reads("30 of 50 points", ".kw-tray")
    ada.tap("felt/lay")
    ada.reads("Three kings make 30. You need 50.")
    twin.tap(*stacks("K K K"))
    play(*stacks("Q Q 2"), "felt/lay")
    ada.reads("You opened with 70 points.")
    expect(ada.table.locator(".kw-ours .kw-meld")).to_have_count(2)
    play(*stacks("4"), "felt/pile")
    play_to_the_score(ada, twin)

    ada, _ = sit(visit, page_of, rules, position | {"discard": "4C 8S KC"})
    ada.play(*stacks("K K Q Q 2"), "felt/pile")
    ada.reads("You took the pile and melded its top card, the king of clubs.")
    expect(ada.table.get_by_role("button", name="8 of spades")).to_be_visible()


def test_the_knee_and_the_foot(visit, page_of):
    position = {
        "hands": ["KH QH QS", "6C", "6D", "6H"],
        "knees": ["QD", "8D", "8H", "8S"],
        "feet": ["9C 4S", "9D", "9H", "9S"],
        "melds": [["KS KS KD KD KC KC"], []],
        "discard": "4C",
        "phase": "play",
    }
    ada, _ = sit(visit, page_of, kw.HandKneeFoot(), position)
    limbs = ada.table.locator(".kw-limbs > *")
    expect(limbs).to_have_text(["Knee 1", "Foot 2"])
    ada.moves(lambda: ada.drag(*stacks("K"), "felt/meld/0"))
    ada.reads("You picked up the knee")
    expect(limbs).to_have_text(["Foot 2"])
    ada.reads("clean book", ".kw-ours .kw-done")
    ada.play(*stacks("Q"), "felt/all", "felt/new")
    ada.reads("picked up the foot")
    expect(limbs).to_have_count(0)


def test_the_page_offers_every_game_and_plays_a_round_of_classic(site, visit):
    ada = visit(site + "?seed=3")
    expect(ada.table.locator(".kw-tile")).to_contain_text(["Kings", "Canasta", "Knee"])
    ada.play("game/canasta")
    ada.play("game/classic-canasta")
    ada.play("go/play")
    wait_for_me(ada)
    play_to_the_score(ada, twin_of(kw.Canasta.classic(), 3))


def test_eight_players_and_a_90_card_hand_fit_every_screen(visit, page_of):
    game = crowded_table()
    ada, _ = sit(visit, page_of, game.rules, game.position())
    ada.reads("90 cards", ".kw-mine")
    for size in (PROJECTOR, TABLET, TABLET_WIDE, PHONE):
        assert ada.misfits(size) == []


def test_another_sides_melds_are_spread_so_that_every_index_shows(visit, page_of):
    ada = visit(page_of(kw.Table(crowded_table(), pace="step")), PHONE[::-1])
    ada.tap("side/1")
    hidden = """cards => {
        const boxes = cards.map(card => card.getBoundingClientRect());
        const edge = cards[0].closest(".kw-spread").getBoundingClientRect().right;
        return boxes.filter((box, at) => {
            const next = boxes[at + 1], shown = cards[at].nextSibling ? 0.4 : 1;
            return box.right > edge + 1 || (next?.top === box.top && next.left - box.left < shown * box.width);
        }).length;
    }"""
    cards = ada.table.locator(".kw-spread .kw-card")
    assert cards.count() > 20
    for width, height in (PHONE[::-1], PHONE, (320, 568)):
        ada.page.set_viewport_size({"width": width, "height": height})
        assert cards.evaluate_all(hidden) == 0
