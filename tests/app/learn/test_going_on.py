"""The quick start at the table, and what keeps a learner going after it."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.learn import studies
from kingswidget.app.lesson import marking
from kingswidget.engine.spec import presets
from kingswidget.teaching.lesson import task_of
from tests.app.client import Client, visit, words_in
from tests.files import SAMPLES

KINGS = kw.KingsInTheCorner()
DAY = 24 * 60 * 60


def at(lesson, game="kings", stored=()):
    return visit(f"?game={game}#learn/lesson/{lesson}", stored)


def finished(*lessons, game="kings", stored=()):
    for lesson in lessons:
        ada = at(lesson, game, stored)
        ada.finish_lesson()
        stored = ada.lasting
    return ada


@pytest.mark.parametrize("name", presets())
def test_a_newcomer_is_shown_what_the_game_is_for_and_then_an_arrow(name):
    ada = visit(f"?game={name}&mode=learn")
    assert '"cards": ["' in json.dumps(ada.scene["sheet"])
    ada.tap("close")
    ada.reload()
    assert (ada.scene["sheet"], ada.scene["arrow"]) == (None, ["felt/stock"])


@pytest.mark.parametrize("name", ["canasta", "classic-canasta"])
def test_a_tap_on_the_pile_before_the_pair_says_which_cards_to_pick(name):
    ada = at("quick-take", name)
    while "reply" in ada.keys:
        ada.tap("reply")
    ada.tap("felt/pile")
    assert "To take the pile, first pick your 9s." in words_in(ada.scene["story"])


def test_kings_takes_few_taps_and_ends_in_its_score_and_a_real_game():
    ada, taps = visit("?game=kings&mode=learn"), 0
    while "first/short" not in ada.keys:
        taps += sum(key != "reply" for change in ada.finish_lesson() for key in change) + 1
        if "first/short" not in ada.keys:
            ada.tap(ada.scene["actions"][0]["key"])
    assert taps < 60
    assert "You won the round! You 0" in words_in(ada.scene["sheet"]).replace(":", "")
    ada.tap("first/short")
    for _ in "before a reload", "after it":
        assert (ada.game.rules.target, ada.screen.match.seating.bots[1].level) == (10, "easy")
        assert (ada.session.setup.rules, ada.scene["problem"]) == (KINGS, "")
        ada.reload()


def test_a_pile_that_is_picked_up_by_mistake_is_named_with_the_way_back():
    ada = at("quick-colours")
    assert ada.scene["story"] == []
    ada.tap("felt/E")
    assert ada.note == "You picked up the 5 of diamonds. Tap it again to put it back, and start with the 4 of clubs."
    alone = at("quick-go-out")
    alone.tap("felt/W")
    assert alone.note.startswith("You picked up the pile with the 7 of spades")


def test_the_meld_tables_arrow_always_points_at_the_next_tap():
    ada = at("quick-meld", "canasta")
    while not ada.screen.work.finished:
        assert ada.note.startswith("Tap where the arrow points.")
        (key,) = ada.scene["arrow"]
        ada.tap(key)


def test_what_the_quick_start_leaves_to_the_eye_is_still_read_aloud():
    ada = at("quick-go-out")
    ada.make("play 3S E")
    assert (ada.scene["story"], ada.scene["announce"].startswith("You put the 3 of spades")) == ([], True)
    assert "Three stars." in finished("quick-build").scene["announce"]


@pytest.mark.parametrize(("first", "offered"), [([], False), (["felt/stock"], True)])
def test_a_quick_lesson_is_offered_again_only_with_stars_to_win(first, offered):
    ada = at("quick-build")
    ada.tap(*first)
    ada.finish_lesson()
    assert ("again" in ada.keys) == offered


def test_a_notebooks_real_game_leads_back_to_the_lessons():
    ada = Client(kw.Tutorial(KINGS, start="quick-go-out")).open()
    ada.finish_lesson()
    ada.tap("first/full")
    assert ada.game.rules == KINGS
    ada.tap("go/learn/map")


@pytest.mark.parametrize(
    ("lesson", "shown"),
    [
        ("quick-draw", set()),
        ("quick-meld", {"opening"}),
        ("quick-red-three", {"pile"}),
        ("quick-canasta", {"pile", "knee"}),
        ("quick-not-yet", {"pile", "books"}),
        ("first-opening", {"opening", "pile", "knee", "books"}),
    ],
)
def test_the_table_shows_only_what_has_been_taught(lesson, shown):
    felt = at(lesson, "hand-knee-foot").scene["felt"]
    parts = {"opening": felt["mine"]["opening"], "pile": felt["state"]["label"], "knee": felt["limbs"]}
    assert {name for name, part in (parts | {"books": felt["mine"]["goals"]}).items() if part} == shown


@pytest.mark.parametrize(
    ("first", "stars"), [([], 3), (["hint"], 2), (["felt/stock"] * 2, 2), (["felt/stock"] * 3, 1), (["hint"] * 9, 1)]
)
def test_help_costs_stars_and_the_best_go_is_kept(first, stars):
    ada = at("one-lower")
    ada.tap(*first)
    ada.finish_lesson()
    assert f"stars-{stars}" in ada.scene["style"]
    ada.tap("again", "felt/stock")
    ada.finish_lesson()
    ada.tap("go/learn/map")
    assert ada.controls["go/learn/lesson/one-lower"]["detail"].count("★") == max(stars, 2)


@pytest.mark.parametrize(("extra", "stars"), [(2, 3), (3, 2)])
def test_a_long_way_round_costs_a_star(extra, stars):
    table = {"hands": ["9H 8C 7H 4C", "5C"], "piles": {"N": "10S", "E": "5D", "S": "QC", "W": "2H"}, "phase": "play"}
    ada = Client(kw.Tutorial([kw.Lesson(KINGS, table, title="Four", say="Play it.", goal="play 4C")])).open()
    for move in [*["play 9H N", "play 8C N", "play 7H N"][:extra], "play 4C E"]:
        ada.make(move)
    assert (ada.widget.results[0]["stars"], "fewer moves" in words_in(ada.scene["now"])) == (stars, stars < 3)


def test_a_stage_ends_with_its_stars_and_its_rules_and_leads_to_the_next():
    stage = [lesson.id for lesson in kw.course(KINGS) if lesson.stage == "Play a card"]
    ada = finished(*stage)
    ada.tap(ada.scene["actions"][0]["key"])
    assert (ada.scene["title"], ada.scene["cue"]) == ("You finished “Play a card”!", "stage")
    assert all(said in words_in(ada.scene) for said in ("18 of 18 stars", "Switch colours", "Next stage: Take a turn"))
    assert visit(f"?game=kings#learn/stage/{stage[0]}").scene["title"] == "The end of “Play a card”"


def test_the_stage_on_playing_well_ends_with_its_tips():
    ada = finished("well-lone-card", game="canasta").reload("?game=canasta#learn/stage/well-lone-card")
    assert words_in(ada.scene).endswith("Keep your pairs Let a lone card go before you break up a pair.")


def test_progress_from_before_the_quick_start_carries_on_where_it_was():
    saved = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")
    lesson = visit("?game=kings&mode=learn", {"progress/kings": saved}).screen.lesson
    assert lesson.stage != "Quick start"
    assert lesson.id not in json.loads(saved)["done"]


def test_a_returning_learner_practises_what_they_broke_and_what_they_met_longest_ago(monkeypatch):
    stored = {}
    for day, lesson in enumerate(["low-ace", "only-kings", "one-lower", "any-suit"]):
        for module in studies, marking:
            monkeypatch.setattr(module, "time", lambda day=day: day * DAY)
        stored = finished(lesson, stored=stored).lasting
    ada = at("whole-pile", stored=stored)
    ada.tap("felt/stock")
    assert visit("?game=kings&mode=learn", ada.lasting).scene["screen"] == "table"
    for module in studies, marking:
        monkeypatch.setattr(module, "time", lambda: 4 * DAY)
    ada, taught = visit("?game=kings&mode=learn", ada.lasting), []
    ada.tap(next(key for key in ada.keys if "warm-up" in key))
    for _ in range(3):
        taught.append(ada.reload().screen.lesson.teaches)
        ada.finish_lesson()
        ada.tap(ada.scene["actions"][0]["key"])
    assert [rule in each for rule, each in zip(("draw", "ace-low", "king-corner"), taught, strict=True)] == [True] * 3
    assert ada.screen.lesson.stage == "Play a card"


def test_what_canasta_taught_counts_in_hand_knee_and_foot_unless_the_rule_differs():
    ada = finished("no-runs", "enough-naturals", "deal", game="canasta")
    hkf = visit("?game=hand-knee-foot#learn/map", ada.lasting)
    done = [key.rpartition("/")[2] for key, button in hkf.controls.items() if "done" in button.get("style", "")]
    assert (done, "You have shown 1 of" in hkf.scene["lead"]) == (["no-runs"], True)
    assert next(k for k, it in hkf.controls.items() if "next" in it.get("style", "")) == "go/learn/lesson/quick-draw"
    assert visit("?game=kings#learn/map", ada.lasting).scene["lead"].startswith("0 of")
    hkf.tap("erase", "erase/sure")
    assert hkf.scene["lead"].startswith("1 of")
    hkf.tap("erase", "erase/all")
    assert hkf.scene["lead"].startswith("0 of")


@pytest.mark.parametrize("players", [4, 6])
def test_somebody_who_knows_canasta_skips_to_what_is_new(players):
    ada = visit(f"?game=hand-knee-foot&mode=learn&rules=players:{players}")
    ada.tap("known/canasta")
    ids = {key.rpartition("/")[2] for key in ada.keys if "/lesson/" in key}
    assert ({"knee", "foot", "pure-ranks"} <= ids, ids & {"quick-draw", "first-meld", "no-runs"}) == (True, set())


def test_one_switch_quiets_every_table():
    ada = at("one-lower")
    ada.tap("felt/stock")
    assert (ada.scene["sounds"], ada.scene["cue"]) == (True, "wrong")
    ada.finish_lesson()
    assert ada.scene["cue"] == "right"
    ada.tap("go/learn/map", "switch/sound")
    table = Client(kw.Table(kw.Game(KINGS, 1))).open(stored=ada.lasting)
    assert table.scene["sounds"] is False
    table.tap("open/options", "switch/sound")
    assert table.scene["sounds"] is True


def test_a_check_keeps_its_marks_when_the_questions_change(monkeypatch):
    ada = visit("?game=kings#learn/check")
    for _ in range(5):
        ada.tap(f"choose/{ada.question.answer}", "next")
    check = studies.Studies.check
    monkeypatch.setattr(studies.Studies, "check", lambda self, seed, rules: check(self, seed + 1, rules))
    assert "5 of 5" in words_in(ada.reload().scene)

    answers = json.loads(ada.lasting["check/kings/courses"])["value"]["works"][0]["answers"]
    stored = {"format": 1, "about": '0/game = "kings"\n', "value": {"attempt": 1, "answers": answers}}
    older = visit("?game=kings#learn/check", {"check/kings": json.dumps(stored)})
    assert "Answers to an older set of questions cannot be marked." in words_in(older.scene)
    older.tap("again", "choose/0", "next")
    assert "Question 2 of 5" in words_in(older.scene)


def test_a_tap_at_the_cards_after_a_miss_keeps_its_reason():
    ada = at("well-lone-card", "canasta")
    ada.make(task_of(ada.screen.lesson).wrong[0])
    ada.reload().tap("felt/stock")
    assert ada.note.endswith("Your queen is all alone. Take that move back, or start again.")


def test_a_short_game_is_listed_as_one():
    ada = finished("quick-go-out")
    ada.tap("first/short", "felt/stock", "go/menu")
    assert "(a short game)" in words_in(ada.scene)
