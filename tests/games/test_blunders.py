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
from tests.benchmarks.blunders.turns import Choice, choice_of, turn_from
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


WILD_MELD, WHOLE_STOCK = "JK 2S 2S", f"{STOCK} 10S 10S 10H 10H 10C 10C 10D 10D 6S 6S 6H 6H 6C 6C"
ONLY_WILDS = table(FAMILY, "2S 2C 2C JK", ["8S 8S 8H 8H 8D 8D", "9S 9S 9H 9H 9D", ACES])
LAST_WILD = table(CLASSIC, "QH QD 2C 2D 4D", [KINGS, ACES])

# By blunder: a table, and a turn that makes it. A move whose reasons matter is a `Choice`.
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
    "stays in at a cost": (ONLY_WILDS, "discard 2S"),
    "saves for a wild book in vain": (
        table(kw.HandAndFoot(), "2H 2D 4D 6D 9D KD", [ACES, WILD_MELD], foot="8S 8D", stock=WHOLE_STOCK),
        Choice("discard 4D", ("lone", "save-for-wild-book")),
    ),
    "does not say why that card": (table(HOME, "2C 3S 4D 9D"), Choice("discard 3S", ("save-wilds",))),
    "does not say where a wild goes": (
        LAST_WILD,
        Choice("meld QH QD 2C, 2D on A", ("out",), "Meld two queens with a two and a two. Then you can go out."),
        "discard 4D",
    ),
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


def as_typed(game, *typed):
    choices = (Choice(it) if isinstance(it, str) else it for it in typed)
    parsed = (it._replace(move=definition_of(game.rules).parse(it.move)) for it in choices)
    return lambda _: next(parsed)


def by_level(game, level):
    return lambda seen: choice_of(definition_of(game.rules).bots[level](seen, Random(0)))


@pytest.mark.parametrize("blunder", MADE)
def test_a_blunder_is_caught_and_the_hint_there_makes_none(blunder):
    game, *typed = MADE[blunder]
    assert blunder in made_in_turn(game, as_typed(game, *typed))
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
        (table(kw.HandAndFoot(), "AC AD 2C 4D 9D 8D", []), "and you have few to spare."),
        (MADE["well-no-gift"][0], "A lone card would be more likely to give the pile away."),
        (MADE["throws away the match"][0], "If you go out, you will likely lose the match."),
    ],
)
def test_a_hint_that_looks_like_a_blunder_says_why(game, said):
    assert said in game.hint().explanation.text


def hints_of_turn(game):
    moments, _ = turn_from(record_of(game).position, by_level(game, "expert"))
    return [(moment.move, moment.words) for moment in moments]


def test_staying_in_with_only_wild_cards_it_melds_all_but_the_two_it_needs():
    moves = [move for move, _ in hints_of_turn(ONLY_WILDS)]
    assert moves == ["meld JK on A", "meld 2S on A", "discard 2C"]


@pytest.mark.parametrize("hand", ["QS QD", "AC QD", "2C JK"])
def test_a_discard_that_staying_in_forces_says_so(hand):
    game = table(FAMILY, hand, [ACES, "QS QH QH QD QC"])
    ((move, words),) = hints_of_turn(game)
    assert "You could meld it, but then you would have to go out. Stay in for now" in words
    assert "stays in at a cost" in made_in_turn(game, as_typed(game, Choice(move, ("stay",))))


def test_it_opens_at_once_with_wild_cards_to_spare():
    rules = kw.HandAndFoot(players=3, books_close=False)
    game = table(rules, "AC 2S 2D 3S 3C 4H 6S 8H 8C 9C JS JD QH QH JK", [], foot="8S 8D", stock=WHOLE_STOCK)
    assert "does not open" in made_in_turn(game, as_typed(game, "discard 3S"))
    assert game.hint().move.verb == "meld"


@pytest.mark.parametrize(
    ("players", "hand", "own", "move"),
    [
        (3, "2S 2H 2D JK JK 4H 6S 7C 8H", [ACES], "meld JK JK 2D 2H 2S"),
        (4, "2H 2D 4D 6D 9D KD", [ACES, WILD_MELD], "meld 2D 2H"),
    ],
)
def test_wild_cards_that_are_saved_for_a_wild_book_go_into_one(players, hand, own, move):
    game = table(kw.HandAndFoot(players=players), hand, own, foot="8S 8D", stock=WHOLE_STOCK)
    saving = Choice(f"discard {hand.split()[-1]}", ("lone", "save-for-wild-book"))
    assert "saves for a wild book in vain" in made_in_turn(game, as_typed(game, saving))
    assert game.hint().move == move


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("2C 3S 4D 9D", "Discard the 3 of spades. It is no use to you, and it blocks the pile. Keep your wild"),
        ("2C 4D 9D 9C", "Discard the 4 of diamonds. It matches no card in your hand"),
    ],
)
def test_a_discard_first_says_why_that_card(hand, said):
    assert table(HOME, hand).hint().explanation.text.startswith(said)


def test_a_hint_says_where_each_wild_card_goes():
    assert LAST_WILD.hint().explanation.text.startswith("Meld a two on the aces and two queens with a two.")
