"""The table that a game gets if it brings none."""

from dataclasses import replace
from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.spec import GAMES
from tests.app.client import Client

DISCARD, STOCK, DRAW = "felt/place/discard", "felt/place/stock", "felt/move/draw"


def table(game, **options):
    return Client(kw.Table(game, **options)).open()


@pytest.fixture
def game(eights):
    """The first player holds an eight, a card that fits and a card that does not."""
    games = (kw.Game(eights, seed) for seed in range(100))
    return next(game for game in games if all(kinds(game)))


def kinds(game):
    hand = game.view(0).hand
    eight = next((card for card in hand if card.rank == 8), None)
    others = [card for card in hand if card.rank != 8]
    fit = next((card for card in others if not game.why_not(f"play {card}")), None)
    return eight, fit, next((card for card in others if game.why_not(f"play {card}")), None)


def test_a_wrong_move_can_be_tried_and_is_refused_with_the_games_reason(game):
    ada, misfit = table(game), kinds(game)[2]
    ada.tap(f"felt/card/{misfit}", DISCARD)
    assert ("That card does not fit." in ada.note, ada.controls[f"felt/card/{misfit}"]["marked"]) == (True, [misfit])
    for key in STOCK, DRAW:
        ada.tap(key)
        assert "You have a card that fits" in ada.note
    ada.tap(DISCARD)
    assert ("Tap a card in your hand first" in ada.scene["announce"], game.history) == (True, ())


def test_a_card_is_dragged_and_taken_back(game):
    ada, fit = table(game), kinds(game)[1]
    ada.drag(f"felt/card/{fit}", STOCK)
    assert "not a place for" in ada.note
    ada.drag(f"felt/card/{fit}", DISCARD)
    assert game.history[-1].move == f"play {fit}"
    ada.tap("undo")
    assert game.history == ()


def test_moves_with_the_same_taps_are_chosen_by_buttons(game):
    ada, eight = table(game), kinds(game)[0]
    ada.tap(f"felt/card/{eight}", DISCARD)
    assert [it["label"] for it in ada.scene["actions"][:5]] == ["Spades", "Hearts", "Clubs", "Diamonds", "Put it back"]
    ada.tap(f"felt/move/play {eight} H")
    assert game.history[-1].move == f"play {eight} H"
    assert ada.scene["felt"]["notice"] == "The suit is hearts."
    assert "The suit is hearts." in ada.widget._repr_mimebundle_()[0]["text/html"]


def test_a_hint_puts_the_move_in_the_games_own_words(fish):
    assert kw.Game(fish, 1).hint().explanation.text.startswith("The rules allow this move: ask for each ")


def test_places_have_names_and_light_up_and_other_hands_are_hidden(game):
    ada, (_, fit, misfit), top = table(game, show_places=True), kinds(game), game.view(0).piles["discard"][-1]
    assert [ada.controls[key]["name"] for key in (STOCK, DISCARD)] == [
        "Stock: 37 cards",
        f"Discard: 1 card, {top.name} on top",
    ]
    for card, lit in (fit, True), (misfit, False):
        ada.tap(f"felt/card/{card}")
        assert ada.controls[DISCARD]["lit"] == lit
    assert not [card for card in game.view(1).hand if f'"{card}"' in ada.widget._scene]


def test_the_still_and_the_games_picture_name_the_piles(game):
    assert "Stock: 37 cards · Discard: 1 card" in kw.Table(game)._repr_mimebundle_()[0]["text/html"]
    assert "Crazy Eights. Stock: 37. Discard: 1" in game._repr_svg_()


def test_a_game_that_offers_nothing_gets_a_button_for_each_legal_move(game):
    spec = GAMES["eights"]
    GAMES["eights"] = replace(spec, definition=replace(spec.definition, offers=lambda _: ()))
    ada, fit = table(game), kinds(game)[1]
    assert {key.removeprefix("felt/move/") for key in ada.keys if "felt/move/" in key} == set(game.legal_moves())
    assert ada.controls[f"felt/move/play {fit}"]["label"] == f"Play {fit.name}"
    assert ada.make(f"play {fit}") == [f"felt/move/play {fit}"]


@pytest.mark.parametrize("name", ["eights", "fish"])
def test_whatever_is_picked_up_a_hint_stars_something_on_show_and_its_route_makes_the_move(request, name):
    rules, rng = request.getfixturevalue(name), Random(0)
    ada = table(game := kw.Game(rules, 4), players=list("ABC")[: rules.players], open_hands=True)
    while not game.rounds:
        played = len(game.history)
        for _ in range(rng.randrange(3)):
            ada.tap(rng.choice(sorted(key for key in ada.keys if key.startswith("felt/"))))
            if len(game.history) > played:
                break
        else:
            move, hand = game.hint().move, ada.scene["felt"]["hand"]
            assert len({spot["key"] for spot in hand}) == len(hand)
            ada.tap("hint", "hint", "hint")
            assert sum(bool(control.get("star")) for control in ada.controls.values()) == 1
            assert set(ada.scene["arrow"]) <= ada.keys
            ada.make(move)
            assert game.history[-1].move == move
