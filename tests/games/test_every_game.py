"""One seeded suite that every game passes, over all player counts and house rules."""

import itertools
import json
import pickle
import random
from collections import Counter
from xml.etree import ElementTree

import pytest

import kingswidget as kw
from kingswidget.engine.definition import definition_of
from tests.tables import ATTEMPTS, RULE_SETS, cards_in, moments_of, play_out, redealt, sample_of


@pytest.fixture(scope="module", params=RULE_SETS)
def name(request):
    """With this scope one rule set's tests run together, so only one match at a time is held in memory."""
    return request.param


@pytest.fixture(scope="module")
def match(name):
    return moments_of(name)


@pytest.fixture
def sample(name, match):
    return sample_of(name, match)


def test_the_match_ends_with_winners_and_scores_that_add_up(match):
    *before, game = match
    assert (game.phase, game.turn, game.legal_moves()) == ("over", None, ())
    assert game.winners
    assert not any(earlier.winners for earlier in before)
    for side, total in enumerate(game.scores):
        assert total == sum(played.points[side] for played in game.rounds)
        assert total == sum(line.points for played in game.rounds for line in played.lines if line.side == side)


def test_no_card_is_lost_or_doubled(name, match):
    deck = Counter(definition_of(RULE_SETS[name]).deck(RULE_SETS[name]))
    for game in match:
        assert Counter(cards_in(game.position())) == deck


def test_there_is_always_a_legal_move(match):
    for game in match[:-1]:
        moves = game.legal_moves()
        assert moves
        assert len(set(moves)) == len(moves)
        assert (moves == ("deal",)) == (game.phase == "scored")


def test_listed_moves_are_accepted_however_they_are_typed(name, sample):
    rng = random.Random(name)
    for game in sample:
        moves = game.legal_moves()
        assert game.turn is None or game.view(game.turn).legal_moves == moves
        assert not any(map(game.why_not, moves))
        for move in rng.sample(moves, min(8, len(moves))):
            typed = "  " + str(move).lower().replace(" ", "  ").replace("10", "t") + "\r\n"
            assert game.copy().play(typed).move == move


def test_every_refusal_names_a_rule_of_the_rule_book_and_changes_nothing(name, sample):
    rng, rules, refused = random.Random(name), RULE_SETS[name], 0
    rulebook = set(rules.rulebook())
    for game in sample:
        before = game.position()
        for _ in range(15):
            move = ATTEMPTS[type(rules)](game, rng)
            if refusal := game.why_not(move):
                refused += 1
                assert refusal.rule in rulebook
                assert not any(slip in refusal.text for slip in ("{", "None", "face-down card", "??"))
                with pytest.raises(kw.IllegalMoveError) as raised:
                    game.play(move)
                assert raised.value.explanation == refusal
        assert game.position() == before
    assert refused


def test_every_step_is_narrated_with_a_rule_of_the_rule_book(name, match):
    rulebook = set(RULE_SETS[name].rulebook())
    for step in match[-1].history:
        for seat in (None, step.seat):
            lines = step.narrate(seat)
            assert lines
            assert all(line.rule in rulebook and "{" not in line.text for line in lines)


def test_undo_walks_back_through_the_same_positions(match):
    *before, game = match
    game = game.copy()
    for earlier in reversed(before):
        game.undo()
        assert (game.position(), game.rounds) == (earlier.position(), earlier.rounds)
    assert game.history == ()


def test_positions_round_trip(sample):
    for game in sample:
        twin = kw.Game.from_position(game.rules, json.loads(json.dumps(game.position())))
        assert twin.position() == game.position()
        assert twin.legal_moves() == game.legal_moves()
        assert twin.view(0) == game.view(0)


def test_saves_round_trip(name, match, tmp_path):
    from_position = kw.Game.from_position(RULE_SETS[name], match[len(match) // 2].position(), seed=5)
    for _ in itertools.islice(play_out(from_position, name), 300):
        pass
    for game in (match[0], match[len(match) // 3], match[-1], from_position):
        game.save(tmp_path / "game.json")
        for twin in (kw.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game))):
            assert (twin.rules, twin.history, twin.rounds) == (game.rules, game.history, game.rounds)
            assert twin.position() == game.position()


def test_redealing_the_hidden_cards_changes_no_view_hint_or_picture(name, sample):
    rng = random.Random(name)
    for game in sample:
        if game.phase in ("scored", "over"):
            continue
        seat = rng.choice([game.turn, game.turn, rng.randrange(game.rules.players)])
        twin = redealt(game, seat, rng)
        assert twin.view(seat) == game.view(seat)
        if seat == game.turn:
            assert twin.legal_moves() == game.legal_moves()
            assert twin.hint() == game.hint()
            assert twin._repr_svg_() == game._repr_svg_()


def test_unseen_is_every_card_that_the_seat_cannot_see(name, sample):
    for game in sample:
        seat, written = len(game.history) % game.rules.players, game.position()
        written["hands"][seat] = ""
        hidden = ["stock"] if game.phase in ("scored", "over") else ["stock", "hands", "knees", "feet"]
        cards = cards_in([written.get(key) for key in hidden])
        assert game.view(seat).unseen == tuple(sorted(cards, key=game.rules.deck().index))


def test_a_sample_is_a_legal_position_that_owes_nothing_to_the_hidden_cards(name, match, sample):
    rng, deck = random.Random(name), Counter(RULE_SETS[name].deck())
    # After a question to a partner, the hand that must go out is hidden from every other seat.
    asked = [game for game in match if game.history and game.history[-1].move in ("ask", "yes")]
    for game in sample[::3] + asked[:4]:
        seat = rng.randrange(game.rules.players)
        guess = game.view(seat).sample(random.Random(1))
        written = guess.position()
        assert guess.view(seat) == game.view(seat)
        assert Counter(cards_in(written)) == deck
        assert kw.Game.from_position(game.rules, written).position() == written
        if game.phase not in ("scored", "over"):
            assert redealt(game, seat, rng).view(seat).sample(random.Random(1)).position() == written
        assert len(list(itertools.islice(play_out(guess, name), 6))) == 6 or guess.phase == "over"


def test_a_view_judges_a_move_as_the_game_does(name, sample):
    rng = random.Random(name)
    for game in sample:
        moves = [*game.legal_moves()[:2], *(ATTEMPTS[type(game.rules)](game, rng) for _ in range(5))]
        assert list(map(game.view(game.turn or 0).why_not, moves)) == list(map(game.why_not, moves))


def test_hints_are_legal_and_give_a_rule_of_the_rule_book(sample):
    for game in sample:
        if game.phase != "over":
            advice = game.hint()
            assert game.why_not(advice.move) is None
            assert advice.explanation.rule in game.rules.rulebook()
            assert "{" not in advice.explanation.text


def test_the_still_picture_is_well_formed(sample):
    for game in sample[::10]:
        assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
