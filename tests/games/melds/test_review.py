"""What a player missed in a round of a meld game."""

import random
from collections import Counter

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.teaching.coach import missed, next_move
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.practice import review
from tests.app.client import Client
from tests.teaching.learners import UNFINISHED, after, reason_for_wrong_attempt, solves

CLASSIC = kw.Canasta.classic(players=2, canastas_needed=1, cards_drawn=1)
TABLES = [kw.Canasta(), kw.Canasta.classic(), kw.Canasta.classic(players=3), kw.Canasta(players=2), kw.HandKneeFoot()]
KINGS = "KS KS KH KH KD KD"


def played(rules, seed, seat, choose):
    game, rng = kw.Game(rules, seed), random.Random(seed)
    while not game.rounds:
        game.play(choose(game, rng) if game.turn == seat else kw.bot("normal")(game.view(game.turn), rng))
    return game


def in_sight(game):
    it = record_of(game).position
    return it.hand, it.phase, it.own_melds, it.discard, it.scores[it.side], len(it.hands[(it.turn + 1) % len(it.hands)])


def only_discards(game, _):
    return next(move for move in game.legal_moves() if move.verb not in ("meld", "take"))


def careless(game, rng):
    return rng.choice(game.legal_moves()) if rng.random() < 0.5 else game.hint()


def one_turn(hand, melds, *moves, pile="10D", phase="play", hidden="4H 4D 6H 6D 10H 10C"):
    """Seat 1 makes these moves. Then seat 0 draws an ace, and goes out."""
    theirs = ["QS QS QH QH QD QD QC", "8S 8H 8D", "AS AH AD"]
    position = {"hands": ["AS AH", hand], "melds": [theirs, melds], "discard": pile, "turn": 1, "phase": phase}
    stock = f"{hidden} 5S 5S 5H 5H 5D 5D 5C 5C AD" + " 3S" * (moves[0] == "draw")
    game = kw.Game.from_position(CLASSIC, position | {"stock": stock})
    for move in (*moves, "draw", "meld AS AH AD"):
        game.play(move)
    assert game.rounds
    return game


@pytest.mark.parametrize("seed", range(15))
def test_a_player_who_follows_every_hint_is_never_corrected(seed):
    rules = TABLES[seed % len(TABLES)]
    seat = seed % rules.players
    assert review(played(rules, seed, seat, lambda game, _: game.hint()), seat) == ()


def test_each_entry_is_a_moment_of_the_players_own_and_its_cure_is_the_hints():
    kinds = Counter()
    for seed in range(10):
        rules = TABLES[seed % len(TABLES)]
        seat = seed % rules.players
        game = played(rules, seed, seat, careless)
        lessons, entries = review(game, seat), record_of(game).entries
        assert len({lesson.title.partition(":")[0] for lesson in lessons}) == len(lessons) <= 3
        for lesson in lessons:
            kinds[lesson.teaches] += 1
            then = game.copy()
            while then.turn != seat or in_sight(then) != in_sight(lesson.start()):
                then.undo()
            draws = [it for it in entries[: len(then.history) + 1] if (it.after.turn, it.after.phase) == (seat, "draw")]
            assert lesson.title.startswith(f"Turn {len(draws)}: ")
            assert next_move(lesson, lesson.start()).move == then.hint().move
            for move in lesson.solution:
                assert then.play(then.hint()).move == move
            assert solves(lesson)
            assert reason_for_wrong_attempt(lesson)
            assert not UNFINISHED.search(lesson.title + lesson.goal + str(task_of(lesson).success))
    assert len(kinds) >= 3


MISSES = {
    "Turn 1: a way out with the 9 of spades": (
        "9S 9H 9D 4S",
        [f"{KINGS} KC", "JS JS JH JH JD JD JC", "7S 7S 7H 7H 7D 7D 7C"],
        "discard 4S",
    ),
    "Turn 1: a canasta with the king of clubs": ("KC 4S 6S 9S JS", [KINGS], "discard 4S"),
    "Turn 1: an opening with the king of spades": ("KS KS KH KH KD 4S 6S 9S JS", [], "discard 4S"),
    "Turn 1: the 8 of clubs gave the pile away": ("8C 3C 6S 9S JS", ["KS KH KD"], "discard 8C"),
    "Turn 1: you let the joker go": ("JK 3C 6S 9S JS", ["KS KH KD"], "discard JK"),
}


@pytest.mark.parametrize("title", MISSES)
def test_a_miss_that_matters_is_told_by_its_turn_and_card(title):
    pile = "9C 4C 6C 10D" if "pile" in title else "10D"
    game = one_turn(*MISSES[title], pile=pile)
    assert [lesson.title for lesson in review(game, 1)] == [title]


def test_a_pile_that_was_left_is_told_whatever_the_hidden_cards_were():
    for hidden in ("4H 4D 6H 6D 10H 10C", "JK JK 2H 2D 2S 2C"):
        moves = ("draw", "discard 3S")
        game = one_turn("9S 9H JS JH 4S", ["KS KH KD"], *moves, pile="KC KC JD 9D 9C", phase="draw", hidden=hidden)
        (lesson,) = review(game, 1)
        assert (lesson.title, lesson.solution) == ("Turn 1: the pile with the 9 of clubs on top", ("take 9S 9H",))


def test_a_card_that_the_player_had_not_yet_drawn_is_not_held_against_them():
    """The hint would have drawn, and the king on top of the stock would then have made a canasta."""
    position = {"hands": ["AS AH", "4S 2C 6S 9S JS"], "melds": [["QS QS QH QH QD QD QC", "AD AD AC"], [KINGS[:-3]]]}
    position |= {"discard": "4C", "turn": 1}
    titles = []
    for top in ("KC", "10C"):
        game = kw.Game.from_position(CLASSIC, position | {"stock": f"5S 5S 5H 5H 5D 5D AC {top}"})
        assert game.hint().move == "draw"
        game.play("take 4S 2C")
        while not game.rounds:
            game.play(game.hint())
        titles.append([lesson.title for lesson in review(game, 1)])
    assert titles == [[], []]


def test_another_card_of_little_matter_is_no_miss():
    assert review(one_turn("4S 6S 9S JS 8C", ["KS KH KD"], "discard JS"), 1) == ()
    assert review(one_turn("4S 6S 9S JS 8C", ["KS KH KD"], "discard 8C"), 1) == ()


def test_any_safe_discard_puts_a_gift_right():
    (lesson,) = review(one_turn("8C 3C 6S 9S JS", ["KS KH KD"], "discard 8C", pile="9C 4C 6C 10D"), 1)
    assert [lesson.solved(after(lesson, f"discard {card}")) for card in ("3C", "6S", "8C")] == [True, True, False]
    assert missed(lesson, after(lesson, "discard 8C"))


def test_the_last_player_left_in_misses_the_goal_by_discarding():
    rules = kw.Canasta(players=2)
    position = {"hands": ["KC 4S 6S 9S", ""], "melds": [[KINGS], ["AS AH AD"]], "discard": "10D", "phase": "play"}
    lesson = kw.Lesson(rules, position, title="Seven", say="Make one.", goal="make a canasta")
    assert missed(lesson, after(lesson, "discard 4S"))


def test_there_is_no_review_before_a_round_ends_and_it_outlasts_the_next_deal():
    assert review(kw.Game(CLASSIC, 1), 0) == ()
    game = one_turn("KC 4S 6S 9S JS", [KINGS], "discard 4S")
    game.play("deal")
    assert [lesson.solution for lesson in review(game, 1)] == [("meld KC",)]


def test_the_score_sheet_offers_the_review_and_a_second_try():
    ada = Client(kw.Table(played(kw.Canasta.classic(), 1, 0, only_discards)))
    assert "luck" not in ada.keys
    ada.tap("review", "retry/0")
    ada.finish_lesson()
    ada.tap("leave", "open/score")
    assert "deal" in ada.keys


def two_turns(hand, melds, *moves):
    """Seat 1 makes these moves, with a turn of seat 0's among them. Then seat 0 draws an ace, and goes out."""
    theirs = ["QS QS QH QH QD QD QC", "AS AH AD"]
    position = {"hands": ["AS AH", hand], "melds": [theirs, melds], "discard": "10D", "turn": 1, "phase": "play"}
    game = kw.Game.from_position(CLASSIC, position | {"stock": "5S 5S 5H 5H 5D 5D 5C 5C AD 4H 3S"})
    for move in (moves[0], "draw", "discard 3S", "draw", *moves[1:], "draw", "meld AS AH AD"):
        game.play(move)
    return [lesson.title for lesson in review(game, 1)]


def test_a_wild_card_that_is_gone_comes_before_a_canasta_that_was_only_late():
    assert two_turns("KC JK 6S 9S JS 8C", [KINGS], "discard 6S", "meld KC", "discard JK") == [
        "Turn 2: you let the joker go",
        "Turn 1: a canasta with the king of clubs",
    ]


def test_a_canasta_that_was_never_made_comes_before_a_wild_card():
    titles = two_turns("KC JK 6S 9S JS 8C", [KINGS, "4S 4D 4C"], "discard KC", "meld 4H", "discard JK")
    assert titles[0] == "Turn 1: a canasta with the king of clubs"
