"""The house-rules form's errors and warnings."""

import re
from itertools import permutations

import pytest

import kingswidget as kw
from kingswidget.companion.form import form, judge
from kingswidget.engine.rules import house_rules
from kingswidget.engine.spec import presets
from tests.app.client import controls_in, visit, words_in

KINGS, FAMILY, HKF = kw.KingsInTheCorner(), kw.Canasta(), kw.HandKneeFoot()
OPENING = ("opening_thresholds", "opening_minimums")
ENDLESS = "?game=classic-canasta&rules=opening_minimums:300"


def notes(client, style="note refusal"):
    """By field, what is said under its question."""
    boxes = [box for part in client.scene["items"][:-2] for box in part["items"] if "items" in box]
    questions = [each for box in boxes for each in (box["items"][1:] if box["style"] == "folded" else [box])]
    return {
        next(iter(controls_in(box))).split("/")[1]: words_in(block)
        for box in questions
        for block in box["items"]
        if block.get("style") == style
    }


@pytest.mark.parametrize(
    ("rules", "answers", "at_fault", "words"),
    [
        (KINGS, {"hand_size": "30"}, ("hand_size",), "Deal 24 or fewer."),
        (KINGS, {"hand_size": "9", "players": "6"}, ("hand_size", "players"), "Deal 8 or fewer."),
        (FAMILY, {"hand_size": "23"}, ("hand_size",), "Deal 22 or fewer."),
        (FAMILY, {"hand_size": "45", "players": "2", "cards_drawn": "usual"}, ("hand_size", "players"), "44 or fewer."),
        (FAMILY, {"opening_minimums": ""}, OPENING[1:], "Type at least one number, such as 50."),
        (FAMILY, {"opening_minimums": "50, 9O"}, OPENING[1:], "You typed '9O'."),
        (FAMILY, {"opening_minimums": "50, 90"}, OPENING, "So list 1 total at which it goes up, not 3."),
        (FAMILY, {"opening_thresholds": "900, 800"}, OPENING[:1], "These totals must go up."),
        (FAMILY, {"opening_thresholds": "0,1,500"}, OPENING[:1], "could part numbers or mark thousands"),
        (HKF, {"opening_thresholds": ""}, OPENING, "So list 3 totals at which it goes up, not 0."),
        (HKF, {"foot_size": "60"}, ("decks", "foot_size"), "Use 7 decks or more"),
        (HKF, {"decks": "6", "players": "8"}, ("decks", "players"), "Use 7 decks or more"),
        (HKF, {"foot_size": "100", "knee_size": "100", "players": "8"}, None, "Deal fewer cards."),
        (HKF, {"fives_books_needed": "3", "book_size": "9"}, ("fives_books_needed", "book_size"), "books of fives"),
        (HKF, {"wild_books_needed": "6"}, ("wild_books_needed",), "too few cards to make six wild books"),
    ],
)
def test_an_error_stands_at_the_questions_at_fault_in_any_order(rules, answers, at_fault, words):
    ((error,),) = {tuple(judge(rules, dict(order)).errors) for order in permutations(answers.items())}
    assert error.fields == (at_fault or ("decks", "knee_size", "foot_size", "players"))
    assert words in str(error.text)
    assert not re.search(r"threshold|minimums|[_\[]|hand size", str(error.text))


@pytest.mark.parametrize("rules", [KINGS, FAMILY, HKF], ids=lambda rules: rules.preset)
def test_every_answer_can_be_in_error_at_once(rules):
    errors = judge(rules, dict.fromkeys(house_rules(rules), "3+4\0")).errors
    assert [error.fields for error in errors] == [(name,) for name in house_rules(rules)]
    assert not [error for error in errors if "_" in str(error.text)]


def test_errors_stay_put_through_other_answers_and_a_reload():
    ada = visit("?game=hand-knee-foot#house").unfold()
    ada.write("number/rounds", "1O")
    ada.write("numbers/opening_minimums", "50, 90")
    ada.write("number/sevens_books_needed", "4")
    ada.tap("set/ask_partner/no")
    assert notes(ada.reload()).keys() == {"rounds", "opening_thresholds", "sevens_books_needed"}
    assert "“The deal”, “Opening” and “Going out”" in words_in(ada.scene["items"][-1])
    ada.write("numbers/opening_thresholds", "20,000")
    assert notes(ada).keys() == {"rounds", "sevens_books_needed"}


@pytest.mark.parametrize("typed", ["1O", "3+4"])
def test_a_number_in_error_is_never_used_as_another(typed):
    ada = visit("?game=kings#house")
    ada.write("number/hand_size", typed[0])
    ada.write("number/hand_size", typed)
    for key in "number/hand_size/1", "download", "use":
        ada.tap(key)
        assert ada.controls["number/hand_size"]["value"] == typed
    assert "How many cards does each player get? Type a whole number" in ada.scene["problem"]
    assert (ada.lasting, ada.downloads) == ({}, {})


def test_no_clash_is_told_of_a_number_that_is_not_on_show():
    errors = judge(kw.KingsInTheCorner(hand_size=20), {"hand_size": "1O", "players": "6"}).errors
    assert [error.fields for error in errors] == [("hand_size",)]


def test_minus_steps_from_the_number_on_show_and_stops_at_the_least():
    ada = visit("?game=kings#house")
    ada.write("number/hand_size", "25")
    ada.write("number/target", "3")
    ada.tap("number/hand_size/-1", "number/target/-1", "use")
    assert ada.share().endswith("?game=kings&rules=target:1,hand_size:24")


def test_a_warning_stands_at_its_question_and_refuses_nothing():
    ada = visit("?game=classic-canasta#house").unfold()
    ada.write("numbers/opening_minimums", "300")
    ada.write("number/target", "4000")
    assert list(notes(ada, "note hint")) == ["opening_minimums"]
    assert "Read the warning under “Melds”" in words_in(ada.scene["items"][-1])
    ada.tap("use")
    assert ada.session.setup.rules == kw.Canasta.classic(opening_minimums=(300,), target=4000)
    assert "may never end" in words_in(ada.scene["items"])


def test_a_link_brings_its_warning_once():
    ada = visit(f"{ENDLESS}&mode=score")
    assert "may never end" in ada.scene["problem"]
    assert not ada.reload().scene["problem"]
    assert words_in(visit(ENDLESS).scene).count("may never end") == 1


def test_a_file_says_that_it_opened_and_brings_its_warning(tmp_path):
    ada, text = visit("?game=kings#house"), "game = Hand, Knee, and Foot\ndecks = 4\nbook_size = 10"
    ada.upload("rules", text.encode(), "club.toml")
    assert ada.scene["news"].startswith("Opened 'club.toml', with house rules for Hand, Knee, and Foot.")
    assert "Going out is likely to be rare" in ada.scene["problem"]
    assert list(notes(ada, "note hint")) == ["book_size"]
    (tmp_path / "club.toml").write_text(text)
    with pytest.warns(UserWarning, match="Going out is likely to be rare"):
        assert kw.load_rules(tmp_path / "club.toml") == kw.HandKneeFoot(decks=4, book_size=10)


def test_the_totals_are_not_asked_for_while_the_minimum_rises_by_round():
    ada, totals = visit("?game=hand-knee-foot#house").unfold(), "numbers/opening_thresholds"
    assert totals in ada.keys
    ada.tap("set/opening_by/round")
    assert totals not in ada.keys
    ada.write("numbers/opening_minimums", "60, 100")
    assert (notes(ada), "From round 2, you need 100." in words_in(ada.scene)) == ({}, True)
    ada.tap("set/opening_by/score")
    ada.write(totals, "x")
    ada.tap("set/opening_by/round")
    assert (totals in ada.keys, list(notes(ada))) == (True, ["opening_thresholds"])


def test_a_long_form_folds_away_all_but_its_first_questions_and_says_what_was_changed():
    ada = visit("?game=hand-and-foot#house")
    assert ("set/wild_melds/no" in ada.keys, "number/hand_size" in ada.keys) == (True, False)
    ada.tap("pick/deal/1")
    assert ada.controls["fold/0"]["detail"].endswith("2 changed")
    ada.tap("fold/0")
    ada.write("number/foot_size", "12")
    assert ada.reload().controls["number/hand_size"]["value"] == "11"
    assert not ada.controls["pick/deal/1"]["on"]
    assert not [key for key in visit("?game=kings#house").keys if key.startswith("fold/")]


@pytest.mark.parametrize("name", presets())
def test_every_house_rule_is_asked_once(name):
    rules, ada = presets()[name].rules(), visit(f"?game={name}#house").unfold()
    asked = [field for field in form(rules) if field.matters]
    assert {key.split("/")[1] for key in ada.keys if key.startswith(("set/", "number", "sentences/"))} == {
        it.name for it in asked
    }


def test_an_error_opens_its_heading_which_stays_open_once_it_is_put_right():
    ada = visit("?game=hand-and-foot&rules=decks:3#house")
    ada.tap("set/players/8")
    assert "decks" in notes(ada)
    ada.write("number/decks", "9")
    assert (notes(ada), "number/decks" in ada.keys) == ({}, True)


def test_a_picture_follows_its_answer():
    ada = visit("?game=hand-and-foot#house")
    assert "✕ Not allowed: one more king" in words_in(ada.scene)
    ada.tap("set/books_close/no")
    assert "✓ Allowed: one more king" in words_in(ada.scene)


def test_a_number_that_can_be_done_without():
    ada = visit("?game=hand-and-foot#house")
    assert (ada.controls["number/target"]["value"], ada.controls["set/target/none"]["on"]) == ("", True)
    ada.tap("number/target/1", "set/take_limit/all", "use")
    assert ada.session.setup.rules == kw.HandAndFoot(target=10_000, take_limit=None)


def test_back_after_using_house_rules_shows_the_new_ones_and_saving_keeps_them():
    ada = visit("?game=kings")
    ada.tap("go/house", "set/draw/end", "use")
    ada.back()
    assert ada.controls["set/draw/end"]["on"]
    ada.tap("number/target/1", "use")
    assert ada.session.setup.rules == kw.KingsInTheCorner(target=55, draw="end")


def test_unsaved_answers_outlast_a_reload_and_back_until_they_are_cancelled():
    ada = visit("?game=kings")
    ada.tap("go/house", "set/draw/end")
    ada.write("number/hand_size", "30")
    before = ada.scene["items"]
    ada.reload().back()
    ada.tap("go/house")
    assert (ada.scene["items"], ada.lasting) == (before, {})
    ada.tap("go/menu", "go/house")
    assert ada.controls["set/draw/start"]["on"]


def test_house_rules_entered_once_are_followed_everywhere():
    ada = visit("?game=kings#house")
    ada.tap("set/draw/end")
    ada.write("number/king_penalty", "7")
    ada.tap("use")
    assert ada.scene["address"] == "?game=kings"
    ada.tap("go/rules", "print")
    assert "A king costs 7 points" in words_in(ada.scene)
    assert "A king costs 7 points" in ada.printed[0]
    ada.tap("go/menu", "go/score", "enter", "count/1/left_kings/1")
    assert "1 king left × 7 points" in words_in(ada.scene)
    ada.tap("cancel", "go/menu", "go/home", "game/kings", "go/play")
    assert ada.game.rules == kw.KingsInTheCorner(draw="end", king_penalty=7)


def test_an_impossible_answer_is_explained_and_cannot_be_used():
    ada = visit("?game=kings#house")
    ada.write("number/hand_size", "30")
    assert "One deck cannot give 2 players 30 cards" in words_in(ada.scene["items"])
    ada.tap("use")
    assert (ada.scene["title"][:11], ada.lasting) == ("House rules", {})


def test_a_rules_file_is_downloaded_and_opened_again(tmp_path):
    ada, bob = visit("?game=classic-canasta&rules=target:3000#house"), visit("?game=kings#house")
    ada.tap("download")
    (tmp_path / "rules.toml").write_bytes(ada.downloads["house-rules.toml"])
    assert kw.load_rules(tmp_path / "rules.toml") == kw.Canasta.classic(target=3000)
    bob.upload("rules", b"game = 'kings'\ntarjet = 3")
    assert "Did you mean 'target'" in bob.scene["problem"]
    bob.upload("rules", ada.downloads["house-rules.toml"])
    bob.tap("use")
    assert bob.share().endswith("?game=classic-canasta&rules=target:3000")


def test_the_form_reads_back_the_opening_rule_that_its_answers_make():
    ada = visit("?game=canasta#house").unfold()
    ada.write("numbers/opening_minimums", "40, 70")
    ada.write("numbers/opening_thresholds", "2000")
    assert "With a total below 2,000, you need 40 points. From 2,000, you need 70." in words_in(ada.scene)


@pytest.mark.parametrize(("rules", "typed", "back"), [("usual", "4", "4"), ("take_limit:5", None, "5")])
def test_a_number_comes_back_when_its_switch_is_flipped_back(rules, typed, back):
    ada = visit(f"?game=hand-and-foot&rules={rules}#house").unfold()
    if typed:
        ada.write("number/take_limit", typed)
    (switch,) = [key for key in ada.keys if key.startswith("set/take_limit/")]
    ada.tap(switch)
    assert ada.controls["number/take_limit"]["value"] == ""
    ada.reload().tap(switch)
    assert ada.controls["number/take_limit"]["value"] == back


@pytest.mark.parametrize("query", ["hand-and-foot&rules=team_size:2", "kings&rules=hand_size:12"])
@pytest.mark.parametrize(("screen", "key"), [("players", "count/"), ("score", "players/"), ("rules", "count/")])
def test_only_the_numbers_of_players_that_the_rules_allow_are_offered(query, screen, key):
    ada = visit(f"?game={query}#{screen}")
    offered = sorted(each for each in ada.keys if each.startswith(key))
    assert offered == [f"{key}{count}" for count in ((2, 3, 4) if "kings" in query else (4, 6, 8))]
    for each in offered:
        ada.tap(each)
        assert ada.scene["problem"] == ""


def test_a_refusal_of_house_rules_at_a_page_names_no_field():
    ada = visit("?game=hand-and-foot")
    ada._take(ada.session.act(lambda: kw.HandAndFoot(players=3, team_size=2)))
    assert ("team_size" in ada.scene["problem"], "team" in ada.scene["problem"]) == (False, True)


def test_an_answer_that_is_hidden_again_is_no_house_rule():
    ada = visit("?game=hand-and-foot#house").unfold()
    ada.tap("set/take_pair/no", "set/frozen_pile/yes", "set/take_pair/yes", "use")
    assert ada.session.setup.rules == kw.HandAndFoot()


def test_a_book_of_sevens_cannot_be_needed_without_its_bonus():
    with pytest.raises(ValueError, match="Give sevens_book_points, or make sevens_books_needed 0"):
        kw.HandAndFoot(sevens_books_needed=1)
