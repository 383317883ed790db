"""A player with no partner needs fewer books, and all that was stored before that keeps the five that it had."""

import json
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.app.maker.stored import CourseDraft, LessonDraft
from kingswidget.app.rooms import seats
from kingswidget.app.rooms.state import RoomState, from_text, to_text
from kingswidget.app.shell.link import read_link, write_link
from kingswidget.companion.rule_files import rules_from_text, rules_to_link, rules_to_text
from kingswidget.engine.presets import is_usual, read_rules, write_rules
from kingswidget.games.melds.settings import settings_of
from kingswidget.teaching.course_files import course_from_text, course_to_text, entries_of, outline_of
from tests.app.client import visit
from tests.benchmarks.rounds import by_normal, play_round
from tests.files import SAMPLES

HAF = kw.HandAndFoot
FIVE, TWO = {"clean": 2, "dirty": 2, "wild": 1}, {"clean": 1, "dirty": 1, "wild": 0}
ALONE = (2, 3, 5, 7, 8)
CHOICES = [
    HAF(players=players, team_size=team, clean_books_needed=clean, dirty_books_needed=dirty, wild_books_needed=wild)
    for players, team in [(2, None), (4, None), (4, 1), (8, None), (8, 2)]
    for clean, dirty, wild in [(None, None, None), (2, 2, 1), (1, 1, 0), (2, None, None), (None, 3, 1), (3, None, None)]
]


def books(rules):
    return settings_of(rules).goals


def test_the_books_go_by_whether_there_are_partners():
    assert {players: books(HAF(players=players)) for players in range(2, 9)} == dict.fromkeys(ALONE, TWO) | {
        4: FIVE,
        6: FIVE,
    }
    assert (books(HAF(team_size=1)), books(HAF(players=8, team_size=2))) == (TWO, FIVE)


@pytest.mark.parametrize("players", ALONE)
def test_somebody_mostly_goes_out(players):
    games = [play_round(HAF(players=players), seed, by_normal) for seed in range(5)]
    assert sum(game.position()["went_out"] is not None for game in games) >= 4


@pytest.mark.parametrize("rules", [*CHOICES, HAF(take_limit=None)], ids=rules_to_link)
def test_every_choice_comes_back_from_all_that_holds_rules(rules):
    assert rules_from_text(rules_to_text(rules)) == rules
    assert read_link(write_link(rules)).rules == rules
    assert read_rules(json.loads(json.dumps(write_rules(rules)))) == rules
    assert outline_of(course_to_text("Ours", rules, [{"use": "first-meld"}])).rules == rules


@pytest.mark.parametrize("field", [*(f"players = {players}" for players in ALONE), "team_size = 1"])
@pytest.mark.parametrize("heading", ["", "format = 1\n"])
def test_a_file_that_does_not_name_the_books_keeps_its_five(heading, field):
    assert books(rules_from_text(f'{heading}game = "hand-and-foot"\n{field}\n')) == FIVE


def test_a_file_that_is_written_now_says_that_they_are_the_usual_ones():
    sample = (SAMPLES / "house-rules-1-alone.toml").read_text(encoding="utf-8")
    assert rules_to_text(HAF(players=2)) == sample
    assert rules_from_text(sample) == HAF(players=2)


def test_a_link_that_was_sent_keeps_its_books():
    rules = read_link("?game=hand-and-foot&seed=1&rules=players:2,clean_books_needed:1").rules
    assert books(rules) == FIVE | {"clean": 1}


def test_a_saved_game_keeps_its_books_and_one_with_partners_is_still_by_the_usual_rules():
    assert books(kw.load(SAMPLES / "hand-and-foot-format-3-alone.json").rules) == FIVE
    saved = json.loads((SAMPLES / "hand-and-foot-format-3-alone.json").read_text(encoding="utf-8"))
    assert is_usual(read_rules(saved | {"rules": saved["rules"] | {"players": 4}}))


def test_a_course_keeps_its_books_and_its_text_from_which_its_id_is_made():
    text = (
        'format = 1\ntitle = "Two"\ngame = "hand-and-foot"\nrules = { players = 2 }\n\n[[lesson]]\nuse = "first-meld"\n'
    )
    course = course_from_text(text)
    assert books(course.rules) == FIVE
    assert course_to_text(course.title, course.rules, entries_of(course)) == text


def test_a_lesson_for_other_players_keeps_the_books_of_its_course():
    text = """
        game = "hand-and-foot"
        [[lesson]]
        title = "Two of us"
        say = "Discard."
        players = 2
        goal = "discard"
        position = { hands = ["4D 9C", "6C"], phase = "play" }
    """
    (lesson,) = course_from_text(text)
    assert (lesson.start().rules.players, books(lesson.start().rules)) == (2, FIVE)


def test_a_draft_says_when_a_new_lesson_was_made_for_other_books():
    draft, laid = CourseDraft(), [LessonDraft(entry={"position": {}})]
    made_for = [draft.add(HAF(players=players), laid)[0].made_for for players in (4, 6, 2)]
    assert made_for == [None, None, HAF(players=2)]


def test_a_room_keeps_its_books_though_only_its_seats_say_how_many_play():
    sample = (SAMPLES / "room-2.json").read_text(encoding="utf-8").strip()
    now, before = (from_text(sample.replace('"format": 2', f'"format": {number}'), RoomState) for number in (2, 1))
    assert (books(seats.rules_as_planned(now)), books(seats.rules_as_planned(before))) == (TWO, FIVE)
    assert from_text(to_text(before), RoomState) == before


@pytest.mark.parametrize(
    ("kept", "needed"),
    [("", TWO), ("hand_size = 11", TWO), ("clean_books_needed = 3", FIVE | {"clean": 3}), ("players = 2", FIVE)],
)
def test_changing_the_players_on_the_page_gives_their_books_unless_the_family_has_others(kept, needed):
    ada = visit("?game=hand-and-foot", {"rules/hand-and-foot": f'format = 1\ngame = "hand-and-foot"\n{kept}\n'})
    ada.tap("go/house", "set/players/3", "use")
    ada.reload().tap("go/score")
    assert (ada.pad.rules.players, books(ada.pad.rules)) == (3, needed)
    assert books(replace(ada.pad.rules, players=4))["wild"] == 1


def test_a_family_that_chose_the_usual_number_keeps_it_at_any_table():
    saved = json.loads((SAMPLES / "saved-rules-chosen.json").read_text(encoding="utf-8"))
    assert books(replace(read_rules(saved), players=2)) == TWO | {"clean": 2}


@pytest.mark.parametrize("taps", [("go/players", "count/2"), ("go/score", "players/2")])
def test_the_rule_book_and_the_referee_go_by_the_number_of_players_last_chosen(taps):
    ada = visit("?game=hand-and-foot")
    ada.tap(*taps, "go/menu", "go/rules")
    assert ada.controls["count/2"]["on"]
    ada.tap("go/menu", "go/ask")
    assert books(ada.screen._dispute.rules) == TWO
