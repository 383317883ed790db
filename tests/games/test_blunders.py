"""Each blunder is caught where it is made, and Hint makes none."""

import ast
from pathlib import Path
from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.definition import definition_of
from kingswidget.engine.game import record_of
from tests.benchmarks import blunders
from tests.benchmarks.blunders import kings, melds
from tests.benchmarks.blunders.counting import HOUSE_RULES, TABLES, blunders_of, count
from tests.benchmarks.blunders.turns import turn_from
from tests.games.melds.scenes import ACES, CLASSIC, FAMILY, HKF, KINGS, SIX_KINGS, scene
from tests.tables import AT_HOME, PRESETS, by_bot

HOME, ALONE = kw.HandAndFoot(**AT_HOME), kw.HandAndFoot(players=2, wild_melds=False)
STOCK = "JS JS JH JH JC JC JD JD 7S 7S 7H 7H 7C 7C 5S 5S 5H 5H 5C 5C"
DIRTY_BOOK, CLEAN_QUEENS = "8S 8S 8H 8H 8D 2S 2H", "QS QS QH QH QD QD QC"
FROZEN = "4C 2C 5D 7D 9C QC 4S"


def table(rules, hand, own=(ACES,), theirs=(), **more):
    sides = [list(own), list(theirs), *[[]] * (rules.sides - 2)]
    game = scene(rules, hand, own, **{"stock": STOCK} | more)
    return kw.Game.from_position(rules, game.position() | {"melds": sides})


def corners(hand, piles, rules=None):
    position = {"hands": [hand, "3D 3H AC"], "piles": dict(zip("NESW", piles.split("/"), strict=True))}
    return kw.Game.from_position(rules or kw.KingsInTheCorner(), position | {"stock": "AS AH", "phase": "play"})


# By blunder: a table, and a turn that makes it.
MADE = {
    "throws away a wild card": (table(HOME, "8C 2C 2D", ["8S 8H 8D"]), "meld 8C", "discard 2C"),
    "spoils the last clean meld": (
        table(ALONE, "2C 4D 9D JD", [DIRTY_BOOK, SIX_KINGS], stock=STOCK[18:]),
        "meld 2C on K",
        "discard 4D",
    ),
    "spoils a clean canasta": (table(CLASSIC, "2C 4D 9D 8D", [KINGS]), "meld 2C on K", "discard 4D"),
    "leaves a canasta unfinished": (table(CLASSIC, "KH KH 4D 9D 8D", [SIX_KINGS]), "discard 4D"),
    "holds a card that melds": (table(HKF, "AC 4D 9D 8D"), "discard 4D"),
    "hoards wild cards": (table(HOME, "2C 2D JK JK 4D 9D", ["KS KS KD KD KC 2S"]), "discard 4D"),
    "does not open": (table(CLASSIC, "AS AH AD 4D 9D 8D", []), "discard 4D"),
    "throws away a card that melds": (table(FAMILY, "AC 4D 9D 8D"), "discard AC"),
    "keeps the dearer three": (table(HOME, "3H 3S 9D"), "discard 3S"),
    "keeps points to the end": (table(FAMILY, "JK 4D 9D 8D", stock=""), "discard 4D"),
    "passes up a sure win": (table(CLASSIC, "KH 4D", [KINGS]), "discard 4D"),
    "throws away the match": (
        table(CLASSIC, "KH 4D", [KINGS, CLEAN_QUEENS], [DIRTY_BOOK], scores=[0, 4900]),
        "meld KH",
        "discard 4D",
    ),
    "well-lone-card": (table(FAMILY, "9C 9D QC"), "discard 9C"),
    "well-no-gift": (table(FAMILY, "KC 8C 8D", theirs=["KS KH KD"], discard="4C 4D 6D 9C"), "discard KC"),
    "well-black-three": (table(HKF, "3S 4D 9D"), "discard 4D"),
    "well-prizes": (table(HKF, "7D KD KC"), "discard 7D"),
    "well-big-pile": (table(HKF, "9C 9D 4D 8D", discard="AC AC KS KD KC 9S", phase="draw"), "draw", "discard 4D"),
    "well-small-pile": (table(FAMILY, "9C 9D 4D", discard="9S", phase="draw"), "take 9C 9D", "discard 4D"),
    "well-hold-pair": (table(CLASSIC, "AC AC KD 8D 4D", discard=FROZEN), "meld AC AC", "discard 4D"),
    "well-save-wild": (table(CLASSIC, "2C KD 8D 4D"), "meld 2C on A", "discard 4D"),
    "well-spend-wild": (table(CLASSIC, "2C 9D 8D 4D", [SIX_KINGS]), "discard 4D"),
    "well-wild-for-foot": (table(HOME, "9C 9D 2C 4D", foot="8S 8D"), "discard 4D"),
    "well-stay-in": (table(FAMILY, "AC 4D"), "meld AC", "discard 4D"),
    "misses a way out": (corners("JH 9D 8S", "QS/4C/2H/"), "play JH W", "end"),
    "leaves a side empty": (corners("JH 9D", "5D/4D/2H/"), "end"),
    "keeps a card for nothing": (corners("AD 9D", "5D/4D/2S/QH"), "end"),
    "draws for waiting": (corners("6S 9D", "7D/4D/2H/QH", kw.KingsInTheCorner(draw="when_stuck")), "end"),
    "well-king": (corners("KH 9D 3C", "7S/5D/JH/7C"), "end"),
    "well-room": (corners("QC 2D", "10H/6S/9C/4H"), "end"),
    "well-follow": (corners("QC 9H 8S 7D", "/4S/4C/4D"), "play QC N", "end"),
    "well-hold": (corners("7S JD 2D", "8H/8D 7C 6H/QH/4D"), "play 7S N", "end"),
}


def made_in_turn(game, choose):
    moments, _ = turn_from(record_of(game).position, choose)
    return {name for name, is_made in blunders_of(game.rules).items() if any(map(is_made, moments))}


def by_level(game, level):
    return lambda seen: definition_of(game.rules).bots[level](seen, Random(0)).move


@pytest.mark.parametrize("blunder", MADE)
def test_a_blunder_is_caught_and_the_hint_there_makes_none(blunder):
    game, *typed = MADE[blunder]
    moves = map(definition_of(game.rules).parse, typed)
    assert blunder in made_in_turn(game, lambda _: next(moves))
    assert made_in_turn(game, by_level(game, "expert")) == set()


@pytest.mark.parametrize("blunder", ["throws away a wild card", "spoils the last clean meld"])
def test_a_computer_partner_does_not_make_the_worst(blunder):
    game = MADE[blunder][0]
    assert blunder not in made_in_turn(game, by_level(game, "normal"))


def test_each_blunder_has_a_table_here_and_each_lesson_on_playing_well_has_a_blunder():
    assert MADE.keys() == {name for game in (kings, melds) for name in game.PLAIN | game.AGAINST_THE_COURSE}
    taught = {lesson.id for make in PRESETS.values() for lesson in kw.course(make()) if lesson.stage == "Play well"}
    assert taught == {*kings.AGAINST_THE_COURSE, *melds.AGAINST_THE_COURSE}


def test_the_blunders_are_judged_without_the_bots_code():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in Path(blunders.__file__).parent.glob("*.py"))
    imported = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert "kingswidget.games.melds" in imported
    assert [module for module in imported if ".bots" in module] == []


@pytest.mark.parametrize("name", [*(f"{game}-{players}" for game in PRESETS for players in (2, 4)), *HOUSE_RULES])
def test_hint_makes_no_blunder_in_a_few_rounds(name):
    moves, made = count(TABLES[name], range(2), ["expert"])
    assert moves["expert"]
    assert list(made) == []


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_hand_of_wild_cards_is_laid_down_for_the_foot(level):
    own = ["8S 8H 8D 8D", "KS KH KD KD", "QS QH QD QD", "9S 9H 9D 9D", "AS AH AD AD AC", "4S 4H 4D 4D 4C"]
    game = table(kw.HandAndFoot(players=2, **AT_HOME), "JK 2S 2H 2C 2D 8C", own, foot="6S 6H")
    while game.view(0).foot_sizes[0]:
        assert game.play(by_bot(game, level)).move.verb == "meld"


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (table(HOME, "2C JK"), "Discard the 2 of clubs. You must discard, and you hold only wild cards."),
        (table(HOME, "AC 2C JK"), "If you meld it, you will have to throw away a better card."),
        (table(HKF, "2C 7D"), "You hold only good cards, but one of them must go."),
        (table(kw.HandAndFoot(), "AC AD 2C 4D 9D 8D", []), "You could open, but wait until it costs fewer wild cards."),
        (MADE["well-no-gift"][0], "A lone card would be more likely to give the pile away."),
        (MADE["throws away the match"][0], "If you go out, you will likely lose the match."),
    ],
)
def test_a_hint_that_looks_like_a_blunder_says_why(game, said):
    assert game.hint().explanation.text.endswith(said)
