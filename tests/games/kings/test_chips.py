"""Kings in the Corner with chips, and the boxed game."""

import re
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.companion.form import form
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_to_csv, rescored
from kingswidget.companion.referee import questions, verdict
from kingswidget.companion.rule_files import rules_to_link
from kingswidget.engine.definition import definition_of
from kingswidget.lab.luck import luck
from kingswidget.teaching.check import check
from kingswidget.teaching.courses import Course
from kingswidget.teaching.lesson import task_of
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import ENGLISH
from tests.app.client import Client
from tests.tables import BOXED, by_bot
from tests.teaching.learners import questions_in, words_of

Kings = kw.KingsInTheCorner
CHIPS, BOX = Kings(scoring="chips"), Kings(**BOXED)


def table(rules, *hands, **more):
    piles = {"N": "5C", "E": "JD", "S": "8S", "W": "7D"}
    return kw.Game.from_position(rules, {"hands": hands, "piles": piles, "stock": "2C 3S", "phase": "play"} | more)


def test_everybody_puts_in_a_chip_at_each_deal():
    assert kw.Game(replace(CHIPS, players=5), 1).view(0).pot == 5
    game = table(CHIPS, "4H", "9S", pot=9)
    game.play("play 4H N")
    assert "Each player put a chip in the pot." in game.play("deal").text
    assert game.view(0).pot == 2


@pytest.mark.parametrize("draw", ["start", "end", "when_stuck"])
@pytest.mark.parametrize(("moves", "paid"), [([], 1), (["play 4H N"], 0), (["move W S"], 0)])
def test_only_a_turn_with_no_move_costs_a_chip(draw, moves, paid):
    game = table(replace(CHIPS, draw=draw), "4H 9H", "9S")
    for move in moves:
        game.play(move)
    assert game.play("end").text.count("Player 1 put a chip in the pot.") == paid
    assert game.view(1).pot == 2 + paid


def test_whoever_goes_out_scores_the_pot_and_a_chip_for_each_card_left_and_a_king_is_one_card():
    game = table(replace(CHIPS, players=3), "4H", "KS KH 9S", "AD", pot=7)
    assert "won the pot" in game.play("play 4H N").text
    assert game.rounds[-1].points == game.scores == (11, 0, 0)


def test_a_blocked_rounds_pot_is_neither_scored_nor_carried_over():
    game = table(CHIPS, "9H", "9S", stock="", drew=False, idle=1, pot=6)
    assert "no one wins the pot" in game.play("end").text
    assert (game.phase, game.scores, game.view(0).pot) == ("scored", (0, 0), 7)
    game.play("deal")
    assert game.view(0).pot == 2


@pytest.mark.parametrize(("before", "winners"), [(46, ()), (47, (0,))])
def test_the_first_to_reach_the_target_wins(before, winners):
    game = table(CHIPS, "4H", "9S", scores=[before, 5])
    game.play("play 4H N")
    assert game.winners == winners


def test_in_the_boxed_game_a_drawn_king_goes_to_a_corner_is_not_replaced_and_saves_no_chip():
    game = table(BOX, "9H", "9S", stock="2C KD", piles={"NE": "KS"})
    assert "drew the king of diamonds. It went to a corner" in game.play("end").text
    view = game.view(0)
    assert (view.hand, view.piles["SE"], view.stock_size, view.pot, view.turn) == (("9H",), ("KD",), 1, 3, 1)


@pytest.mark.parametrize("change", [{"scoring": "cards"}, {"must_play": "nothing"}, {"draw": "when_stuck"}])
def test_under_other_rules_a_drawn_king_stays_in_the_hand(change):
    game = table(replace(BOX, **change), "9H", "9S", stock="2C KD")
    game.play("end")
    assert "KD" in game.view(0).hand
    assert "drawn-king" not in {rule.id for rule in game.rules.rulebook()}


def test_only_a_game_with_chips_has_a_pot_to_write_or_to_show():
    usual, game = kw.Game(Kings(), 1), table(CHIPS, "4H", "9S", pot=14)
    assert ("pot" in usual.position(), usual.view(0).pot, game.position()["pot"]) == (False, 0, 14)
    assert "Pot" not in usual._repr_svg_()
    assert "Pot: 14 chips" in game._repr_svg_()
    assert Client(kw.Table(usual)).open().scene["felt"]["pot"] is None
    assert Client(kw.Table(game)).open().scene["felt"]["pot"]["name"] == "Pot: 14 chips"


@pytest.mark.parametrize(
    ("rules", "hands", "more", "cause"),
    [
        (Kings(), ["4H", "9S"], {"pot": 3}, "only if scoring is 'chips'"),
        (CHIPS, ["4H", "9S"], {"pot": -1}, "pot must be a whole number"),
        (CHIPS, ["4H", "9S"], {"pot": 1}, "pot must be a whole number from 2"),
        (CHIPS, ["", ""], {"phase": "scored"}, "Only one player"),
    ],
)
def test_an_impossible_pot_is_refused(rules, hands, more, cause):
    with pytest.raises(ValueError, match=cause):
        table(rules, *hands, **more)


def test_the_expert_holds_a_card_back_and_says_that_it_costs_a_chip():
    def hint(rules):
        return next(it for it in kw.course(rules) if it.id == "well-hold").start().hint()

    assert hint(CHIPS).move == hint(Kings()).move == "end"
    assert hint(CHIPS).explanation.text.startswith(f"{hint(Kings()).explanation.text} It costs a chip")


def test_the_lab_counts_the_pots_winner_as_the_winner():
    result = kw.simulate(BOX, [kw.bot("normal"), kw.bot("easy")], rounds=10, seed=1)
    assert all(row["win"] == (row["points"] > 0) for row in result.rows())
    assert "More points are better" in repr(result)
    game = table(CHIPS, "4H", "9S 2D")
    while not game.rounds:
        game.play(by_bot(game))
    assert (luck(game, 0, 20).wins, luck(game, 1, 20).wins) == (20, 0)


@pytest.mark.parametrize("rules", [CHIPS, replace(BOX, players=4)])
def test_nothing_that_is_taught_speaks_of_penalties(rules):
    lessons = kw.course(rules)
    asked = [*check(rules, 1), *(found for lesson in lessons for found in questions_in(lesson))]
    said = [
        *map(str, rules.rulebook()),
        *(str(entry.meaning) for entry in definition_of(rules).glossary(rules).values()),
        *(f"{it.title} {it.goal} {task_of(it).success} {task_of(it).plan.tip}" for it in lessons),
        *(words for found in asked for words in words_of(found)),
    ]
    untrue = re.compile(r"low(est)? score|score low|points are bad|costs? (\d+ )?points?|to your score", re.IGNORECASE)
    assert list(filter(untrue.search, said)) == []


def test_somebody_who_knows_the_usual_game_is_taught_the_pot_and_counts_it():
    lessons = {it.id: it for it in kw.course(CHIPS, known=Kings())}
    assert list(lessons) == ["pot-pay", "pot-save", "drop-the-king", "cut-your-score", "count-score", "who-wins"]
    (asked,) = questions_in(lessons["count-score"])
    assert ("5 chips" in str(asked.prompt), len(asked.cards), str(asked.choices[asked.answer].text)) == (True, 4, "9")


def test_the_pad_takes_a_typed_pot_or_counts_and_the_highest_total_wins():
    pad = Pad(replace(CHIPS, players=3, target=20), ["Ada", "Bo", "Cy"])
    pad.write_round(1, [{}, {"pot_won": 12}, {}])
    pad.write_round(2, [{"left_cards": 1}, {"left_cards": 2}, {"left_cards": 3, "passes": 4}])
    assert (pad.totals, pad.winners) == ((0, 12, 0), ())
    pad.write_round(3, [{"left_cards": 2, "passes": 1}, {"passes": 2}, {"left_cards": 1}])
    assert (pad.totals, pad.winners) == ((0, 21, 0), (1,))
    rows = pad_to_csv(pad, ENGLISH).decode("utf-8-sig").splitlines()
    assert [row.split(",")[2] for row in rows] == ['"Bo"', "12", "0", "9", "21"]


def test_penalties_on_a_pad_are_never_read_as_chips():
    pad = Pad(Kings())
    pad.write_round(1, [{"left_points": 12}, {}])
    with pytest.raises(ValueError, match="Round 1"):
        rescored(pad, CHIPS)


def test_the_referee_rules_on_the_chip_and_the_drawn_king():
    assert [len(questions(rules)) for rules in (Kings(), CHIPS, BOX)] == [2, 3, 4]
    turns = [{}, {"played": True}, {"moved": True}]
    assert [verdict(BOX, "chip", turn).answer for turn in turns] == ["no", "yes", "yes"]
    assert [verdict(BOX, "keep", {"drawn": card}).answer for card in ("KH", "QH")] == ["no", "yes"]


def test_the_form_asks_what_a_king_costs_only_without_chips():
    assert [[it.name for it in form(rules) if not it.matters] for rules in (Kings(), BOX)] == [[], ["king_penalty"]]


def test_the_boxed_game_is_one_tap_in_the_form_and_so_is_the_way_back():
    for link, answer, rules in ("", 1, BOX), (f"&rules={rules_to_link(BOX)}", 0, Kings()):
        ada = Client(kw.App()).open().reload(f"?game=kings{link}#house")
        ada.tap(f"pick/game/{answer}")
        assert "set/dealt_king/corner" in ada.keys
        ada.tap("use", "go/play")
        assert ada.game.rules == rules


def test_a_turn_that_costs_a_chip_links_to_the_pot_and_the_worksheet_shows_a_drawn_king():
    game = kw.Game.from_position(BOX, {"hands": ["4H", "9S"], "piles": {"N": "2C"}, "stock": "7D 8D", "phase": "play"})
    assert [line.rule.id for line in game.play("end").narrate()] == ["pot", "pot", "draw"]
    lesson = Course(BOX, [each for each in kw.course(BOX) if each.id == "drawn-king"])
    assert "If you draw, you get" in worksheet_page(lesson, ENGLISH)
    assert "to NE: End" not in key_page(lesson, ENGLISH)
