"""`view.sample` and `view.why_not`. The suite that every game passes redeals the hidden cards under all house rules."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
import pytest

import kingswidget as kw
from kingswidget.engine.cards import UNSEEN, parse_heap
from kingswidget.engine.game import record_of
from kingswidget.engine.hidden import redealt, unseen_in
from tests.tables import by_bot, cards_in, play_out

KINGS = kw.KingsInTheCorner()
LOOKER = """
import kingswidget as kw

def mine(view, rng):
    def cards_left(move):
        game = view.sample(rng)
        game.play(move)
        return len(game.view(view.seat).hand)

    return min(view.legal_moves, key=cards_left)
"""


def test_the_same_view_in_games_of_two_seeds_has_the_same_future(eights):
    rules = type(eights)(players=4, hand_size=12, target=60)
    real = kw.Game(rules, seed=1)
    twin = real.view(0).sample(Random(5))
    assert record_of(twin).position != record_of(real).position
    futures = [list(play_out(game.view(0).sample(Random(2)), 1))[-1] for game in (real, twin)]
    assert futures[0].history == futures[1].history
    assert len(futures[0].rounds) > 1
    assert "shuffle" in {event.kind for entry in record_of(futures[0]).entries for event in entry.events}


def test_games_from_another_package_need_no_part_of_their_own(eights, fish):
    for rules in (eights, fish):
        for game in play_out(kw.Game(rules, seed=2), 2):
            seat = len(game.history) % rules.players
            view = game.view(seat)
            guess = view.sample(Random(1))
            assert guess.view(seat) == view
            cards = record_of(guess).position
            assert Counter(sum(cards.hands, cards.stock + getattr(cards, "discard", ()))) == Counter(rules.deck())
        assert kw.Game(rules, seed=2).view(1).why_not("deal").text == "It is another player's turn."


def test_each_unseen_card_is_as_likely_as_any_other_to_be_in_a_hand():
    view, rng = kw.Game(KINGS, seed=7).view(0), Random(1)
    held = Counter(card for _ in range(1025) for card in view.sample(rng).view(1).hand)
    assert held.keys() == set(view.unseen)
    # Each is expected 175 times, with a standard deviation of 12.
    assert 130 < min(held.values()) <= max(held.values()) < 220


def test_red_threes_stay_out_of_hands_and_are_spread_evenly_over_feet_and_stock():
    view, rng = kw.Game(kw.HandKneeFoot(players=2), seed=1).view(0), Random(1)
    samples = [view.sample(rng).position() for _ in range(300)]

    def share(heap_of):
        cards = cards_in([heap_of(written) for written in samples])
        return (cards.count("3H") + cards.count("3D")) / len(cards)

    assert share(lambda it: it["hands"]) == 0
    expected = sum(card in ("3H", "3D") for card in view.unseen) / (len(view.unseen) - view.hand_sizes[1])
    for heap_of in (lambda it: it["feet"][0], lambda it: it["knees"][1], lambda it: it["stock"].split()[-11:]):
        assert share(heap_of) == pytest.approx(expected, rel=0.3)


def test_cards_are_found_wherever_a_position_keeps_them():
    @dataclass(frozen=True)
    class Position:
        rules: object
        hands: tuple
        piles: dict
        trump: str
        won: frozenset

    ace, two, three = parse_heap("AS 2S 3S")
    seen = Position(KINGS, ((ace,), (UNSEEN,)), {"crib": [two, UNSEEN]}, UNSEEN, frozenset([three]))
    unseen = unseen_in(seen)
    assert set(KINGS.deck()) - set(unseen) == {ace, two, three}
    dealt = redealt(seen, unseen, (), 1)
    assert set(unseen) - set(unseen_in(dealt)) == {dealt.hands[1][0], dealt.piles["crib"][1], dealt.trump}
    assert seen.piles == {"crib": [two, UNSEEN]}
    with pytest.raises(ValueError, match="each card only once"):
        redealt(seen, unseen[:2], (), 1)


def test_a_position_with_a_short_stock_is_sampled_from_the_whole_deck():
    view = kw.Game.from_position(KINGS, {"hands": ["9H", "2C"], "stock": "3C"}).view(0)
    assert (len(view.unseen), view.sample(Random(1)).view(0)) == (51, view)


def test_a_sample_starts_afresh_can_be_saved_and_leaves_the_game_alone(tmp_path):
    game = kw.Game(KINGS, seed=7)
    game.play("draw")
    before, guess = game.position(), game.view(0).sample(np.random.default_rng(1))
    assert (guess.history, guess.rounds) == ((), ())
    while guess.view(0).round == 1:
        guess.play(by_bot(guess))
    guess.save(tmp_path / "guess.json")
    assert (kw.load(tmp_path / "guess.json").position(), game.position()) == (guess.position(), before)


@pytest.mark.parametrize("given", [7, None, Random])
def test_a_sample_needs_a_source_of_chance(given):
    with pytest.raises(ValueError, match=r"random\.Random\(1\)"):
        kw.Game(KINGS).view(0).sample(given)


def test_out_of_turn_every_move_is_refused_alike():
    game = kw.Game(KINGS, seed=7)
    game.play("draw")
    refusals = {game.view(1).why_not(f"play {card} N") for card in KINGS.deck()}
    assert [(each.rule.id, each.text) for each in refusals] == [("turn", "It is another player's turn.")]
    with pytest.raises(ValueError, match="no move called"):
        game.view(1).why_not("dance")


def test_a_pupils_bot_looks_ahead_alike_in_this_process_and_in_a_child(tmp_path):
    (tmp_path / "Ada.py").write_text(LOOKER)
    bots = kw.load_bots(tmp_path) | {"easy": kw.bot("easy")}
    here, there = (kw.simulate(KINGS, bots, rounds=4, seed=1, time_limit=limit).rows() for limit in (None, 60))
    assert (len(here), here) == (8, there)
