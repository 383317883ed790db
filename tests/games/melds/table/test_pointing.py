"""A move puts the cards where the last tap or drop pointed, or else it is not made."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.engine.view import seen_in
from kingswidget.ui.layout import Marks
from kingswidget.ui.tabletops import layout_for
from tests.app.client import stacks, words_in
from tests.games.melds.table.test_tray import CLASSIC, HKF, LIMBS, groups, sit
from tests.tables import MELD_HOUSE_RULES, by_bot

FAMILY = kw.Canasta()
KINGS, BOOK = "KH KS KD", "KS KS KS KD KD KC KC"
IN_THE_FOOT = {"knees": ["", "8D", "", "8S"], "feet": ["", "9D", "", "9S"]}
RULES = {"family": kw.Canasta(players=2), "frozen": MELD_HOUSE_RULES["family-frozen"], "classic": CLASSIC, "hkf": HKF}


def played(ada):
    return [step.move for step in ada.game.history]


@pytest.mark.parametrize("dragged", [False, True])
@pytest.mark.parametrize("card", ["9", "K", "2", "Q"])
def test_one_card_and_then_the_pile_is_a_discard_tried_too_early(card, dragged):
    ada = sit("KC 2C QC 9C 4D", FAMILY, [KINGS, "QH QS QD"], phase="draw", discard="6C KH")
    for rank in (card, "4", "Q"):
        ada.drag(*stacks(rank), "felt/pile") if dragged else ada.tap(*stacks(rank), "felt/pile")
        assert "you have not drawn yet" in ada.note.lower()
        assert ada.note.endswith("Rule: Your turn")
    assert (played(ada), groups(ada)) == ([], [])


@pytest.mark.parametrize(
    ("move", "taps"),
    [("take", ["felt/pile"]), ("take KC", [*stacks("K"), "felt/take"]), ("take KC 2C", [*stacks("K 2"), "felt/pile"])],
)
def test_a_take_needs_no_more_than_its_cards_and_one_tap(move, taps):
    ada = sit("KC 2C 9C 4D", FAMILY, [KINGS], phase="draw", discard="6C KH")
    assert (ada.make(move), played(ada)) == (taps, [move])


def test_the_pile_does_not_light_up_for_one_card_before_the_draw():
    ada = sit("KC 9C 4D", FAMILY, [KINGS], phase="draw", discard="6C KH", show_places=True)
    assert ada.scene["felt"]["pile"]["lit"]
    ada.tap(*stacks("K"))
    assert not ada.scene["felt"]["pile"]["lit"]
    assert words_in(ada.scene["now"][-1]) == "Tap the stock to draw. To take the pile, tap Take pile."


@pytest.mark.parametrize(
    ("picked", "place", "rule"),
    [
        ("2", "meld/0", "closed-book"),
        ("K", "meld/0", "closed-book"),
        ("Q Q Q", "meld/0", "closed-book"),
        ("K", "meld/2", "wild-meld"),
        ("Q Q Q", "meld/2", "wild-meld"),
        ("Q Q Q", "meld/1", "meld-rank"),
        ("K", "new", "add-to-meld"),
        ("2", "new", "add-to-meld"),
    ],
)
def test_cards_do_not_slip_past_the_place_that_was_tapped(picked, place, rule):
    ada = sit("2C KH QH QS QD 9C 4D", HKF, [BOOK, KINGS, "JK JK 2D"], **IN_THE_FOOT)
    ada.tap(*stacks(picked), f"felt/{place}")
    assert (played(ada), f"rule/{rule}" in ada.keys) == ([], True)


@pytest.mark.parametrize("place", ["felt/meld/0", "felt/new"])
def test_cards_for_several_places_are_laid_only_by_the_button(place):
    ada = sit("KC QH QS QD 9C 4D", melds=[KINGS])
    ada.tap(*stacks("K Q Q Q"), place)
    assert (played(ada), ada.note) == ([], "These cards go to more than one place. Tap Meld to lay them all.")
    ada.tap("felt/lay")
    assert len(played(ada)) == 1


def test_a_drag_moves_only_the_card_under_the_finger():
    ada = sit("KC 2C 9C 4D", HKF, [KINGS], **LIMBS)
    ada.tap(*stacks("2"))
    ada.drag(*stacks("K"), "felt/meld/0")
    assert played(ada) == ["meld KC"]


def test_the_pile_is_taken_by_a_drag_to_the_hand_or_to_its_own_meld():
    for onto, moves in [("stock", []), ("meld/1", []), ("new", []), ("meld/0", ["take"]), ("stack/9", ["take"])]:
        ada = sit("9C 4D", FAMILY, [KINGS, "QH QS QD"], phase="draw", discard="6C KH")
        ada.drag("felt/pile", f"felt/{onto}")
        assert played(ada) == moves


def positions(rules, rng, most):
    """Some from all through a round played by bots."""
    game, found = kw.Game(rules, seed=3), []
    while not game.rounds:
        found.append(game.copy())
        game.play(by_bot(game).move)
    return rng.sample(found, min(most, len(found)))


def drawn(layout, seen):
    return layout.draw(seen, seen.turn, ["Ada"] * len(seen.hands), Marks(print, print, print, show_places=True))


def targets(game, move):
    """Where the move's cards go, by the game's own account of it."""
    after = game.copy()
    after.play(move)
    by_itself = ("hand", "threes", "")
    return [event.target for event in record_of(after).entries[-1].events if event.target not in by_itself]


@pytest.mark.parametrize("name", RULES)
def test_any_meld_move_that_random_taps_make_went_where_they_pointed(name):
    rng, made = random.Random(name), set()
    for game in positions(RULES[name], rng, 20):
        seen, layout = seen_in(game.view(game.turn)), layout_for(game.rules)
        melds = [f"felt/meld/{index}" for index in range(len(seen.own_melds))]
        for _ in range(8):
            layout.clear()
            held = [f"felt/stack/{card.rank}" for card in rng.choices(seen.hand, k=2)]
            for key in rng.choices([*held, *held, "felt/all"], k=rng.randrange(4)):
                layout.tap(seen, key)
            felt, onto = drawn(layout, seen), rng.choice(["felt/pile", "felt/new", rng.choice(melds or ["felt/pile"])])
            picked = [card for group in felt.tray.groups for card in group.cards]
            source = rng.choice(
                [None, None, *(spot.key for spot in [*felt.hand[:1], *felt.hand[-1:], *felt.tray.groups])]
            )
            move = layout.drag(seen, source, onto) if source else layout.tap(seen, onto)
            legal = isinstance(move, str) and not game.why_not(move)
            if not source:
                assert legal == next(spot.lit for spot in (felt.pile, felt.new, *felt.mine.melds) if spot.key == onto)
            if not legal:
                continue
            made.add(move.verb)
            landed = {place.replace("meld-", "felt/meld/") for place in targets(game, move)}
            if onto == "felt/new":
                assert (move.verb, landed & set(melds)) == ("meld", set())
            elif onto in melds:
                assert (move.verb, landed) == ("meld", {onto})
            elif move.verb == "take":
                assert (len(picked) != 1, "stack" in (source or "")) == (True, False)
            else:
                assert landed == {"discard"}
    assert made >= {"meld", "discard"}


def test_any_kings_move_that_random_taps_make_went_where_they_pointed():
    rng, made = random.Random(0), 0
    for game in positions(kw.KingsInTheCorner(), rng, 20):
        seen, layout = seen_in(game.view(game.turn)), layout_for(game.rules)
        felt = drawn(layout, seen)
        keys = [spot.key for spot in (*felt.piles, *felt.hand)]
        for source, onto in zip(rng.choices(keys, k=150), rng.choices(keys, k=150), strict=True):
            layout.clear()
            move = (
                layout.drag(seen, source, onto)
                if rng.random() < 0.5
                else layout.tap(seen, source) or layout.tap(seen, onto)
            )
            if isinstance(move, str) and not game.why_not(move):
                made += 1
                assert [f"felt/{place}" for place in (move.split()[1], *targets(game, move))] == [source, onto]
    assert made
