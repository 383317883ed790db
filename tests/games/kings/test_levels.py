"""The easy and the expert bot."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.engine.view import seen_in
from kingswidget.games.kings.bots import expert, reasons
from tests.benchmarks.reading import grade
from tests.lab.bots import hasty
from tests.tables import by_bot

PILES = {"N": "9S", "E": "5H", "S": "AS", "W": "AH"}


def table(hand, piles=None, house_rules=None, **written):
    position = {"hands": [hand, "2C 2D 3C"], "piles": PILES | (piles or {}), "phase": "play"} | written
    return kw.Game.from_position(kw.KingsInTheCorner(**house_rules or {}), position)


def turn(game, level="expert"):
    moves = []
    while game.turn == 0 and not game.rounds:
        moves.append(game.play(by_bot(game, level, random.Random(len(moves)))).move)
    return moves


def test_easy_often_overlooks_a_pile_move_and_never_says_that_there_is_none():
    game = table("JD", {"E": "8H"})
    advice = [by_bot(game, "easy", random.Random(seed)) for seed in range(100)]
    ends = [it.explanation.text for it in advice if it.move == "end"]
    assert 60 < len(ends) < 95
    assert set(ends) == {"No card in your hand fits. End your turn."}


@pytest.mark.parametrize(("must_play", "pile", "move"), [("everything", "8H", "move E N"), ("kings", "KH", "move E")])
def test_easy_moves_a_pile_that_the_house_rules_demand(must_play, pile, move):
    game = table("JD", {"E": pile}, {"must_play": must_play})
    assert all(by_bot(game, "easy", random.Random(seed)).move.startswith(move) for seed in range(20))


def test_expert_finds_a_way_out_that_normal_misses():
    game = table("QC JD 2H", {"N": "5H", "E": "6S"})
    assert game.hint().explanation.text.endswith("You can go out this turn!")
    assert turn(game.copy(), "normal")[-1] == "end"
    turn(game)
    assert game.rounds[0].points[0] == 0


def test_expert_says_why_it_keeps_a_card_back():
    assert str(table("8H 8D JD").hint()).startswith(
        "end: End your turn, and keep some cards back. "
        "No one else can play on the 9 of spades, so your 8 of hearts can wait."
    )


@pytest.mark.parametrize("change", [{"house_rules": {"must_play": "everything"}}, {"stock": ""}])
def test_expert_keeps_nothing_back_when_it_may_not_or_the_stock_is_gone(change):
    assert table("8H 8D JD", **change).hint().move.startswith("play 8")


@pytest.mark.parametrize("limit", [60, expert.MOST_POSITIONS])
def test_expert_keeps_its_word_and_its_reasons_are_true(limit, monkeypatch):
    monkeypatch.setattr(expert, "MOST_POSITIONS", limit)
    promises, kept = 0, set()
    for seed in range(12):
        game, promised = kw.Game(kw.KingsInTheCorner(), seed=seed), False
        while not game.rounds:
            hint, view = game.hint(), game.view(game.turn)
            text = hint.explanation.text
            promised |= text.endswith(str(reasons.WAY_OUT))
            if hint.move == "end":
                assert not promised
                assert not any(card.startswith("K") for card in view.hand)
                assert ("keep" in text) == (len(view.legal_moves) > 1)
                for card in hint.explanation.cards:
                    kept.add(true_reason(game, card, text))
            game.play(hint)
        promises += promised
    assert promises
    assert "blocks" in kept


@pytest.mark.parametrize(("hand", "why"), [("8H 8D", "blocks"), ("8H 9C", "follows"), ("8H JD", "helps")])
def test_each_reason_for_keeping_a_card_is_given_where_it_is_true(hand, why):
    game = table(hand)
    position, unseen = seen_in(game.view(0)), frozenset([*game.view(1).hand, *record_of(game).position.stock])
    said = reasons.advise_keeping(position, expert._kept(position, unseen)).explanation
    assert true_reason(game, said.cards[0], said.text) == why


def true_reason(game, card, text):
    """Which reason the text gives for keeping a card, once that is checked against the hidden cards."""
    hidden = {(other.rank, other.red) for other in (*game.view(1 - game.turn).hand, *record_of(game).position.stock)}
    if f"so your {card.name} can wait" in text:
        assert (card.rank, card.red) not in hidden
        return "blocks"
    if f"If you play the {card.name}" in text:
        assert (card.rank - 1, not card.red) in hidden
        return "helps"
    above = [it for it in game.view(game.turn).hand if f"Your {card.name} can go on your {it.name}" in text]
    assert [(it.rank, it.red) for it in above] == [(card.rank + 1, not card.red)]
    return "follows"


def test_expert_takes_fewer_points_than_a_player_who_makes_every_play():
    standings = kw.simulate(kw.KingsInTheCorner(), [kw.bot("expert"), hasty], rounds=40, seed=1).standings
    assert standings["expert"].points < 0.7 * standings["hasty"].points


def test_the_reasons_for_keeping_a_card_are_easy_to_read():
    facts = {"card": kw.Card("8H"), "top": kw.Card("9S"), "next": kw.Card("9C"), "cards": 1}
    assert grade(str(text(**facts)) for text in (reasons.KEEP_BACK, *reasons.KEPT.values())) <= 3
