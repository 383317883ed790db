"""Each mistake is one edit of the manual's game, and gets a message that says what to do."""

from random import Random

import pytest

import kingswidget as kw
from kingswidget.games.own import calls
from tests.app.client import Client
from tests.games.own.examples import EIGHTS, CrazyEights, run_cell

MOVES, TURN, RETURN, DEALT = 'moves = ["draw"]', "self.end_turn()", "return moves", "def moves(self):"
MISTAKES = [
    ("def score", "def points", r"has no method score. Add one that starts like this: def score\(self\):"),
    ("def why_not", "def whynot", "has no method why_not, but it has whynot"),
    ("def play(self, move)", "def play(move)", r"starts like this: def play\(self, move\):"),
    ("def fits", "def __init__", "must not have an __init__"),
    ("players = 2", "stock = []", "cannot have its own stock"),
    ("players = 2", "players = 9", "players must be a whole number from 2 to 6, not 9"),
    ('["suit"]', '"suit"', "public must be a list of names"),
    ('["suit"]', "[]", r'(?s)why_not went wrong on line \d+.*self.suit is secret.*public = \["suit"\]'),
    ("players = 2", "face_down = ['discards']", "has 'discards' in face_down, but deal made no such pile"),
    ('["suit"]', '["suit", "boks"]', "has 'boks' in public, but deal did not set self.boks"),
    ("def deal(self):", "def deal(self):\n        import random; random.random()", "deal went wrong. It used random"),
    (MOVES, MOVES + "; max(self.hand)", r"key=lambda card: card.rank"),
    (TURN, "kw.Card('2H') < discard[-1]", "Cards cannot be put in order"),
    ("== self.suit", "== self.siut", "There is no self.siut yet"),
    (MOVES, MOVES + "; self.stock[-1].rank", "That card is face down"),
    (MOVES, MOVES + '; "9H" in self.hands[1]', "That card is face down"),
    (MOVES, MOVES + "; moves.append(f'take {self.stock[-1]}')", "That card is face down"),
    (MOVES, MOVES + "; self.hand.pop()", "moves went wrong. It changed self.hands"),
    (MOVES, MOVES + "; self.hand[0] = self.stock[0]; return moves", "It changed self.hands"),
    (MOVES, MOVES + "; self.shuffle(moves)", "Only deal and play may change"),
    ("top = self", "self.top = top = self", "why_not went wrong. It changed self.top"),
    ("if [] in", "if self.stock.pop() and [] in", "score went wrong. It changed self.stock"),
    (RETURN, "pass", "must return a list of moves"),
    (RETURN, "return [('play', 1)]", "Each move must be one line of text"),
    (RETURN, "return ['deal']", 'cannot be called "deal"'),
    (RETURN, "return []", "seat 0 would have no move, .* moves returned an empty list"),
    (MOVES, "moves = []", "would have no move after 'play .* why_not refused 'play"),
    ('return f"That card', 'return False and f"That card', "a sentence to refuse a move, or None"),
    ("discard.append(card)", "pass", r"(?s)It lost \w+\. .*The move was 'play"),
    ("self.hand.remove(card)", "pass", "It made an extra"),
    ("discard.append(card)", "discard.append([card])", r"self.piles\['discard'\] holds \['\w+'\], which is not a card"),
    ("= [self.stock.pop()]", "= self.stock.pop(); return", "must be a list of cards"),
    (TURN, "self.turn += 1", "self.turn must be a seat from 0 to 1, not 2"),
    (TURN, "self.hand_size += 1", "hand_size is set at the top of the class"),
    (TURN, "self.public.append('x')", "public is set at the top of the class"),
    (TURN, "self.score = 3", "self.score is a method"),
    (TURN, "self.seen = {1, 2}", "self.seen is {1, 2}, which cannot be saved"),
    (TURN, "self.books = {0: []}", "dicts whose keys are text"),
    (TURN, "return True", "It may return a sentence"),
    (TURN, "import random; random.shuffle(self.stock)", "Use self.shuffle in place of random"),
    (TURN, "suit_of.calls = self.n = getattr(suit_of, 'calls', 0) + 1", "did two different things"),
    (TURN, "[].pop()", "(?s)play went wrong on line 59:.*IndexError: pop from empty list"),
    ("if [] in self.hands", "if True", "returned points straight after the deal"),
    ("[-len(hand) for hand in self.hands]", "self.turn", "a list of 2 whole numbers"),
    ("if [] in self.hands", "if False", "has gone on for 200 moves, so it may never end"),
    (DEALT, "def deck(self): return 52\n    " + DEALT, "must return a list of cards"),
]


@pytest.mark.parametrize(("right", "wrong", "said"), MISTAKES)
def test_a_mistake_is_explained_and_spoils_no_game(right, wrong, said, monkeypatch):
    monkeypatch.setattr(calls, "MOST_MOVES", 200)
    rng, last = Random(1), []

    def play():
        game = kw.Game(run_cell(EIGHTS.replace(right, wrong))(), 1)
        while True:
            last[:] = [(game, game.position(), game.history)]
            game.play(rng.choice(game.legal_moves()))

    with pytest.raises(ValueError, match=said):
        play()
    assert [(game, game.position(), game.history) for game, _, _ in last] == last


@pytest.mark.parametrize(
    ("use", "said"),
    [
        (lambda: CrazyEights(handsize=5), "Did you mean 'hand_size'"),
        (lambda: CrazyEights(5), "Give each house rule by its name"),
        (lambda: CrazyEights(hand_size="5"), "hand_size must be a whole number"),
        (lambda: CrazyEights(public=[]), "public is not a house rule"),
        (lambda: CrazyEights().deal(), r"Start a game with kw.Game\(CrazyEights\(\)\)"),
        (lambda: setattr(CrazyEights(), "hand_size", 5), "cannot be changed once they are made"),
        (lambda: kw.Game(CrazyEights), r"Put brackets after its name: CrazyEights\(\)"),
        (kw.CardGame, "only the start of a game"),
    ],
)
def test_a_wrong_use_of_the_class_is_explained(use, said):
    with pytest.raises((ValueError, AttributeError), match=said):
        use()


class NoEights(CrazyEights):
    def play(self, move):
        assert "8H" not in move
        return super().play(move)


@pytest.mark.parametrize("turn", [0, 1])
def test_the_table_shows_the_line_at_fault_and_goes_on(turn, capsys):
    hands = ["8H 4S", "8H 5C"][turn], "2D"
    position = {"hands": hands[:: 1 - 2 * turn], "piles": {"discard": "KS"}, "self": {"suit": "spades"}, "turn": turn}
    ada = Client(kw.Table(game := kw.Game.from_position(NoEights(), position), pace="step")).open()
    ada.tap(*(["step"] if turn else ["felt/card/8H", "felt/place/discard", "felt/move/play 8H clubs"]))
    printed = capsys.readouterr().err
    assert "the game's code has a mistake" in ada.scene["problem"]
    assert (printed.count('  File "'), printed.count('assert "8H" not in move'), game.history) == (1, 2, ())
    if not turn:
        ada.make("play 4S")
        assert (ada.scene["problem"], game.turn) == ("", 1)


def test_a_lesson_goes_on_when_its_search_for_a_hint_meets_a_mistake():
    class Again(NoEights):
        def end_turn(self):
            pass

    position = {"hands": ["8H 4S 5S 6S", "2D"], "piles": {"discard": "KS"}, "self": {"suit": "spades"}}
    lesson = kw.Lesson(Again(), position, title="Five", say="Play the 5.", goal="play 5S", solution="play 5S")
    ada = Client(tutorial := kw.Tutorial([lesson])).open()
    ada.make("play 4S")
    ada.make("play 5S")
    assert tutorial.results[0]["stars"] > 0
