"""Going out, asking, the empty stock and the score."""

from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.engine.words import YOU
from tests.games.melds.scenes import (
    ACES,
    CLASSIC,
    FAMILY,
    KINGS,
    SIX_KINGS,
    before_draw,
    lines,
    played,
    refusal,
    scene,
    told,
)

FOURS = "4S 4S 4H 4H 4D 4D 4C"
GOING_OUT, CONCEALED = ("going out", 100), ("a concealed hand", 100)


def test_without_a_canasta_a_meld_must_leave_two_cards():
    assert refusal(scene(CLASSIC, "QH QS QD 4D", [ACES]), "meld QH QS QD") == (
        "keep-two",
        "That would leave you 1 card, but your side needs a canasta to go out. Keep two cards for now.",
    )


def test_a_move_is_judged_whole_so_it_may_make_the_canasta_that_it_needs():
    game = scene(CLASSIC, "KH KH", ["KS KS KD KD KC"])
    assert game.legal_moves() == ("meld KH KH", "discard KH", "ask")
    assert played(game, "meld KH KH").phase == "scored"


def test_two_players_need_two_canastas():
    game = scene(replace(CLASSIC, players=2), "KH 4D", [KINGS])
    assert "your side needs one more canasta (two in all) to go out" in refusal(game, "meld KH")[1]


def test_black_threes_are_melded_only_in_going_out_and_take_no_wild_card():
    game = scene(CLASSIC, "3S 3S 3C 2C 4D", [KINGS])
    assert (
        refusal(game, "meld 3S 3S 3C")[1]
        == "You may meld black threes only as you go out. This would leave you 2 cards."
    )
    assert refusal(game, "meld 3S 3S 3C 2C")[0] == "black-threes"
    assert game.why_not("meld 3S 3S 3C, 2C on K") is None


def test_a_concealed_hand_needs_no_minimum_after_a_draw():
    game = scene(CLASSIC, f"{FOURS} 9C", discard="8C", scores=[3000, 0])
    assert f"meld {' '.join(sorted(FOURS.split(), key=lambda card: 'SHCD'.index(card[1])))}" in game.legal_moves()
    played(game, f"meld {FOURS}", "discard 9C")
    assert lines(game)[:3] == [("1 natural canasta × 500", 500), GOING_OUT, CONCEALED]


def test_a_concealed_hand_that_takes_the_pile_needs_the_minimum():
    game = before_draw(CLASSIC, "4S 4S 4H 4H 4D 4D 9C", "4C")
    assert refusal(game, "take 4S 4S 4H 4H 4D 4D")[0] == "take-opening"


@pytest.mark.parametrize(
    ("hand", "melded", "moves", "concealed"),
    [
        (f"{FOURS} QH QS QD", False, [f"meld {FOURS}", "meld QH QS QD"], True),
        (f"{FOURS} QH QS QD", True, [f"meld {FOURS}", "meld QH QS QD"], False),
        (f"{FOURS} KH QH QS QD", False, ["meld KH", f"meld {FOURS}", "meld QH QS QD"], False),
        ("QH QS QD", False, ["meld QH QS QD"], False),
    ],
    ids=["in two moves", "melded before", "added to the partner's meld", "no canasta of its own"],
)
def test_what_counts_as_concealed(hand, melded, moves, concealed):
    game = played(scene(CLASSIC, hand, [KINGS], melded=[melded, False, True, False]), *moves)
    assert GOING_OUT in lines(game)
    assert (CONCEALED in lines(game)) == concealed


def test_the_partner_answers_and_nothing_else():
    game = played(scene(CLASSIC, "KH 4D", [KINGS]), "ask")
    assert (game.turn, game.phase, game.legal_moves()) == (2, "answer", ("yes", "no"))
    assert refusal(game, "draw")[0] == "answer"


def test_after_no_the_player_keeps_a_card():
    game = played(scene(CLASSIC, "KH 4D", [KINGS]), "ask", "no")
    assert refusal(game, "meld KH")[0] == "answer"
    assert refusal(game, "ask")[1] == "You may ask just once in a turn. Your partner said no."
    assert game.legal_moves() == ("discard 4D", "discard KH")


def test_after_yes_no_move_may_give_up_going_out():
    game = played(scene(CLASSIC, "QH QS 2C 4D", [KINGS]), "ask", "yes")
    assert refusal(game, "discard 4D")[0] == refusal(game, "meld 2C on K")[0] == "answer"
    assert game.legal_moves() == ("meld QS QH 2C",)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (scene(CLASSIC, "QH 9C 4D", [KINGS]), "You cannot go out this turn"),
        (scene(CLASSIC, "4D", [KINGS]), "You hold just one card"),
        (played(scene(CLASSIC, "KH KH 4D", [SIX_KINGS]), "meld KH"), "You have melded this turn"),
        (before_draw(CLASSIC, "KH 4D", "9C", [KINGS]), "You have not drawn yet"),
        (scene(replace(CLASSIC, players=3), "KH 4D", [KINGS]), "No one asks"),
        (scene(FAMILY, "KH 4D", [KINGS]), "No one asks"),
    ],
)
def test_when_a_player_may_not_ask(game, text):
    assert refusal(game, "ask")[1].startswith(text)


def test_a_player_may_ask_after_taking_the_pile():
    assert played(before_draw(CLASSIC, "KH 4D", "KH", [SIX_KINGS]), "take").why_not("ask") is None


def test_with_no_stock_a_player_takes_or_passes():
    game = before_draw(CLASSIC, "QH QS 4D 5D", "QD", [ACES], stock="")
    assert refusal(game, "draw") == ("empty-stock", "The stock is empty, so no one draws. Take the pile, or pass.")
    assert game.legal_moves() == ("pass", "take QS QH")
    assert played(game, "pass").phase == "scored"


def test_a_card_that_fits_must_be_taken_unless_the_pile_is_frozen():
    assert refusal(before_draw(CLASSIC, "4D 5D", "AC", [ACES], stock=""), "pass")[0] == "must-take"
    assert before_draw(CLASSIC, "4D 5D", "2C AC", [ACES], stock="").legal_moves() == ("pass",)


def test_the_family_round_ends_when_all_are_out():
    game = scene(FAMILY, "AC", [ACES], hands=["AC", "", "AH", ""])
    assert told(game.play("meld AC"))[-1] == "The others play on."
    assert played(game, "draw", "discard JD").turn == 2
    assert played(game, "draw", "meld AH", "discard JD").phase == "scored"


def test_where_play_goes_on_only_the_first_out_earns_the_bonus():
    rules = replace(FAMILY, players=2, going_out_bonus=100, cards_drawn=1)
    written = {"hands": ["AC", "JC"], "melds": [[ACES], ["JS JS JH"]], "stock": "5C 5D JD", "phase": "play"}
    game = kw.Game.from_position(rules, written)
    played(game, "meld AC", "draw", "meld JC JD")
    assert (GOING_OUT in lines(game, 0), GOING_OUT in lines(game, 1)) == (True, False)


def test_the_score_can_be_checked_with_a_pencil():
    melds = [KINGS, FOURS, "QS QS QH QH QD 2C JK"]
    game = played(scene(CLASSIC, "9C", melds, red_threes=["3H", ""]), "discard 9C")
    assert lines(game) == [
        ("2 natural canastas × 500", 1000),
        ("1 mixed canasta × 300", 300),
        GOING_OUT,
        ("1 red three × 100", 100),
        ("1 card melded × 50", 50),
        ("1 card melded × 20", 20),
        ("12 cards melded × 10", 120),
        ("7 cards melded × 5", 35),
        ("1 card left × -10", -10),
        ("1 card left × -5", -5),
    ]


@pytest.mark.parametrize(
    ("rules", "melds", "line"),
    [
        (FAMILY, [], ("4 red threes × 100", 400)),
        (CLASSIC, [ACES], ("1 set of 4 red threes × 800", 800)),
        (CLASSIC, [], ("1 set of 4 red threes with no meld × -800", -800)),
    ],
)
def test_all_four_red_threes(rules, melds, line):
    assert line in lines(scene(rules, "4D", melds, red_threes=["3H 3H 3D 3D", ""], phase="scored"))


@pytest.mark.parametrize(("scores", "winners"), [([4340, 0], ()), ([4345, 0], (0,)), ([4345, 5030], (0, 1))])
def test_the_match_ends_at_the_target_and_a_tie_is_shared(scores, winners):
    assert played(scene(CLASSIC, "4D", [KINGS], scores=scores), "discard 4D").winners == winners


@pytest.mark.parametrize(("answer", "duty"), [("yes", "go out this turn"), ("no", "keep a card")])
def test_the_answer_names_the_player_who_asked(answer, duty):
    step = played(scene(CLASSIC, "KH 4D", [KINGS]), "ask").play(answer)
    for first, called in ("Ada", "Ada"), (YOU, "you"):
        (line,) = step.narrate(0, [first, "Bo", "Cy", "Di"])
        assert line.text == f"Cy said {answer}. Now {called} must {duty}."


@pytest.mark.parametrize(("stock", "held"), [("9C 3H", 3), ("3H 9C", 3), ("9C 3H 3D", 3), ("3H 3D", 2), ("3H", 2)])
@pytest.mark.parametrize("players", [2, 3])
def test_a_red_three_at_the_end_ends_the_round_only_if_the_draw_brings_no_card(players, stock, held):
    game = played(before_draw(kw.Canasta.classic(players=players), "4H 5H", "4C", stock=stock), "draw")
    assert (game.view(0).hand_sizes[0], game.phase) == (held, "play" if held > 2 else "scored")
