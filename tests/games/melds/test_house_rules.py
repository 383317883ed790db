"""The house rules that several meld games offer under one name."""

import random
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.companion.companion import companion_of
from kingswidget.companion.form import cautions, field_of
from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import rules_by_id
from kingswidget.teaching.lesson import task_of
from tests.games.melds.scenes import ACES, before_draw, book, played, refusal, scene, told
from tests.tables import PRESETS, by_bot

MELD_GAMES = ["family", "classic", "hkf", "haf"]
NEVER, FROZEN = {"take_pair": False, "frozen_pile": False}, {"take_pair": False, "frozen_pile": True}
ALWAYS, SEVENS = {"take_pair": True}, {"sevens_book_points": 1500}
KINGS = "KS KD KC"
VARIANTS = {
    "family-pair": kw.Canasta(**ALWAYS),
    "classic-pair": kw.Canasta.classic(**ALWAYS),
    "classic-sevens": kw.Canasta.classic(**SEVENS, decks=3),
    "hkf-never": kw.HandKneeFoot(**NEVER),
    "hkf-frozen": kw.HandKneeFoot(**FROZEN),
    "haf-never": kw.HandAndFoot(**NEVER, **SEVENS),
    "haf-frozen": kw.HandAndFoot(**FROZEN, **SEVENS, sevens_books_needed=1),
}


def refusing_rule(game, move):
    return game.why_not(move) and refusal(game, move)[0]


@pytest.mark.parametrize("name", MELD_GAMES)
@pytest.mark.parametrize(
    ("house", "plain", "with_a_two", "unopened"),
    [
        (NEVER, None, None, None),
        (FROZEN, None, "frozen-pile", "frozen-until-open"),
        (ALWAYS, "take-pair", "take-pair", "take-pair"),
        (ALWAYS | {"frozen_pile": True}, "take-pair", "take-pair", "take-pair"),
    ],
)
def test_when_a_take_needs_a_pair(name, house, plain, with_a_two, unopened):
    rules = PRESETS[name](**house)
    for pile, expected in ("4C KH", plain), ("2D KH", with_a_two):
        assert refusing_rule(before_draw(rules, "9S 8S 5S", pile, [KINGS]), "take") == expected
        assert refusing_rule(before_draw(rules, "KS JK 8S 5S", pile, [ACES]), "take KS JK") == expected
        assert refusing_rule(before_draw(rules, "KS KD 8S 5S", pile, [ACES]), "take KS KD") is None
    assert refusing_rule(before_draw(rules, "KS JK 8S 5S", "4C KH"), "take KS JK") == unopened
    assert field_of(rules, "frozen_pile").matters == (not rules.take_pair)


def test_a_red_three_that_is_discarded_freezes_nothing():
    rules = kw.HandAndFoot(**FROZEN, red_threes="penalty")
    assert refusing_rule(before_draw(rules, "9S 8S 5S", "3H KH", [KINGS]), "take") is None
    assert book(rules)["frozen-pile"].startswith("A pile with a wild card in it is frozen.")


def test_a_wild_card_under_the_cards_that_were_taken_keeps_the_pile_frozen():
    game = before_draw(kw.HandAndFoot(**FROZEN, take_limit=2), "KS KD QS 5S", "2D 9C KH", [ACES])
    game = played(game, "take KS KD", "discard QS")
    assert refusal(game, "take")[0] == "frozen-pile"


def test_a_two_that_freezes_the_pile_can_still_be_taken_by_twos():
    game = played(scene(kw.HandAndFoot(**FROZEN), "2D 9S 8S", [ACES]), "discard 2D")
    assert told(game.history[-1])[-1].endswith("Once it is covered, only a natural pair can take the pile.")


def test_only_a_pair_that_is_needed_can_leave_no_room_for_a_take():
    six = ["KS KS KD KD KC KC"]
    game = before_draw(kw.HandKneeFoot(**NEVER), "KH KH 8S 5S", "4C KS", six)
    assert (refusing_rule(game, "take"), refusing_rule(game, "take KH KH")) == (None, "closed-book")
    game = before_draw(kw.HandKneeFoot(**FROZEN), "KH KH 8S 5S", "2C KS", six)
    assert refusing_rule(game, "take KH KH") == "take-limit"


def test_a_wild_card_may_finish_a_book_in_a_take_that_needs_no_pair():
    game = before_draw(kw.HandAndFoot(**NEVER, books_close=False), "2C 8S 5S", "4C KH", ["KS KS KD KD KC"])
    assert refusing_rule(game, "take 2C") is None


@pytest.mark.parametrize(("name", "noun"), [("family", "canasta"), ("classic", "canasta"), ("haf", "book")])
def test_sevens_take_no_wild_card_and_earn_their_bonus(name, noun):
    rules, six = PRESETS[name](**SEVENS), ["7S 7S 7D 7D 7C 7C"]
    assert refusing_rule(scene(PRESETS[name](), "7H 2C 9S 8S", six), "meld 2C on 7") is None
    game = scene(rules, "7H 2C 9S 8S", six)
    assert refusing_rule(game, "meld 2C on 7") == "no-wilds"
    assert told(played(game, "meld 7H").history[-1])[-1] == f"Ada made a {noun} of sevens! It is worth 1,500 points."

    companion = companion_of(rules)
    blank = dict.fromkeys((counter.id for counter in companion.counters(rules)), 0)
    entries = [blank | {"canastas_sevens": 1, "melded_low": 7}, blank]
    assert (companion.score(rules, 1, entries).points, list(companion.problems(rules, entries))) == ((1535, 0), [])
    table = {str(label): points for label, points in companion.score_table(rules).items()}
    assert table[f"{noun.title()} of sevens"] == 1500


def test_sevens_count_toward_going_out_in_canasta_but_are_no_clean_book():
    sevens = ["7S 7S 7D 7D 7C 7C 7H"]
    assert refusing_rule(scene(kw.Canasta.classic(**SEVENS), ACES, sevens), f"meld {ACES}") is None
    none = {f"{kind}_books_needed": 0 for kind in ("clean", "dirty", "wild")}
    for needed, expected in ("clean_books_needed", "keep-two"), ("sevens_books_needed", None):
        game = scene(kw.HandAndFoot(**SEVENS, **none | {needed: 1}), ACES, sevens)
        assert refusing_rule(game, f"meld {ACES}") == expected


def test_books_of_sevens_that_cannot_be_made_are_refused_or_warned_of():
    with pytest.raises(ValueError, match="just one meld of sevens"):
        kw.HandAndFoot(**SEVENS, sevens_books_needed=2, books_close=False)
    with pytest.raises(ValueError, match="Make sevens_books_needed 2 or less"):
        kw.HandAndFoot(**SEVENS, sevens_books_needed=3)
    assert [str(each.text)[:30] for each in cautions(kw.HandAndFoot(**SEVENS, sevens_books_needed=2))] == [
        "Going out is likely to be rare"
    ]
    assert cautions(kw.Canasta.classic(**SEVENS)) == ()


def test_canasta_takes_more_decks():
    rules = kw.Canasta(decks=4, hand_size=30)
    assert len(definition_of(rules).deck(rules)) == 216
    assert book(rules)["deal"].startswith("Use four decks and eight jokers. ")
    with pytest.raises(ValueError, match="Two decks cannot give 4 players 30 cards"):
        replace(rules, decks=None)


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize("players", [2, 4])
def test_the_course_has_a_quick_start_and_teaches_every_rule(name, players):
    rules = replace(VARIANTS[name], players=players)
    lessons = kw.course(rules)
    assert "quick-take" in [lesson.id for lesson in lessons]
    assert {rule for lesson in lessons for rule in lesson.teaches} == rules_by_id(rules).keys()


@pytest.mark.parametrize(
    ("rules", "lesson", "said"),
    [
        (kw.Canasta.classic(), "quick-take", "if the pile holds a wild card or a red three."),
        (kw.Canasta.classic(), "quick-take-onto", "unless the pile holds a wild card or a red three."),
        (VARIANTS["hkf-frozen"], "quick-take", "if the pile holds a wild card."),
        (VARIANTS["hkf-never"], "quick-take", "You need no pair if the top card fits one of your melds."),
        (VARIANTS["classic-pair"], "quick-take", "You always need a pair like that."),
        (VARIANTS["classic-sevens"], "quick-wild", "Sevens take no wild cards."),
        (VARIANTS["haf-frozen"], "quick-last-book", "Sevens take no wild cards."),
    ],
)
def test_the_quick_start_tells_the_rule_in_force(rules, lesson, said):
    assert said in next(str(task_of(each).success) for each in kw.course(rules) if each.id == lesson)


@pytest.mark.parametrize("name", VARIANTS)
def test_bots_of_every_level_play_a_round_by_the_rules(name):
    game, rng, levels = kw.Game(VARIANTS[name], seed=1), random.Random(1), ["easy", "normal", "expert", "normal"]
    while not game.rounds:
        game.play(by_bot(game, levels[game.turn], rng).move)
    assert any(step.move.verb == "take" for step in game.history)
