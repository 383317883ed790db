"""What the table shows and says of Go Fish, Whist, War and Old Maid."""

from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.cards import CARDS
from kingswidget.engine.naming import with_names
from kingswidget.engine.words import YOU
from tests.app.client import Client
from tests.games.own.classics import Fish, Pick, War, Whist
from tests.games.own.examples import played

LAST_CARD = {"hands": ["10S 2C", "3C", "4C", "5C"], "piles": {"trick": "2S 9H 4S"}, "self": {"tricks": [0] * 4}}
HANDS = {"hands": ["3H 8S 8D", "8C 2D", "4C"]}


def start(rules, position=HANDS):
    return kw.Game.from_position(rules, position)


def at(game):
    return Client(kw.Table(game, pace="step")).open()


def told(step, seat, players=3):
    names = [YOU if each == seat else name for each, name in enumerate(["Ada", "Bo", "Cy", "Di"][:players])]
    return " ".join(line.text for line in step.narrate(seat, names))


def test_a_trick_is_fanned_and_no_points_are_shown_before_there_are_any():
    ada = at(start(Whist(), LAST_CARD))
    trick = ada.controls["felt/place/trick"]
    assert trick["cards"] == ["2S", "9H", "4S"]
    assert trick["name"] == "Trick: 3 cards, 4 of spades on top of 9 of hearts and 2 of spades"
    assert ada.scene["seats"][0]["counts"] == ["2 cards"]
    game = played(Whist())
    assert at(game).scene["seats"][0]["counts"][1].startswith(f"{game.scores[0]} point")


@pytest.mark.parametrize("first", [[], ["felt/card/8S"]])
def test_each_book_shows_and_a_tap_spreads_them_all(first):
    books = "5S 5H 5C 5D KS KH KC KD"
    ada = at(start(Fish(players=3), HANDS | {"piles": {"books of seat 1": books}}))
    pile = ada.controls[key := "felt/place/books of seat 1"]
    assert (pile["label"], pile["cards"]) == ("Owl's books", ["5D", "KD"])
    ada.tap(*first, key)
    assert ada.scene["story"][0]["cards"] == books.split()


def test_a_long_pile_is_spread_in_rows():
    pile = [card for card in CARDS if card[-1] in "SH" and card not in ("3H", "8S")]
    ada = at(start(Fish(players=3), HANDS | {"piles": {"heap": " ".join(pile)}}))
    ada.tap("felt/place/heap")
    assert [row["cards"] for row in ada.scene["story"][:2]] == [pile[:13], pile[13:]]


@pytest.mark.parametrize("gather", ["trick.clear()", "self.piles['trick'] = []", "del trick[:]", "trick[:] = []"])
def test_the_last_card_of_a_trick_is_told_before_its_winner(gather):
    class Gathers(Whist):
        def gather(self, trick):
            self.piles["won"].extend(trick)
            exec(gather)

    assert told(start(Gathers(), LAST_CARD).play("play 10S"), 1, 4) == (
        "Ada put the 10 of spades on the trick pile. Ada wins the trick with the 10 of spades. The 2 of spades, "
        "the 9 of hearts, the 4 of spades and the 10 of spades went from the trick pile to the won pile."
    )


@pytest.mark.parametrize("players", [2, 3])
def test_war_shows_the_cards_that_are_turned_up_and_no_others(players):
    game = kw.Game(War(players=players), 1)
    tops = {game.position()["piles"][f"deck of seat {seat}"].split()[-1] for seat in range(players)}
    text = game.play("flip").text
    assert {card for card in CARDS.values() if card.name in text} == tops
    assert "a card" not in text.lower()
    assert len(game.view(0).unseen) == 52


@pytest.mark.parametrize(
    ("decks", "text"),
    [
        (1, "Ada put the 3 of hearts on the shown pile. Ada took the 3 of hearts from the shown pile."),
        (2, "Ada turned up the 3 of hearts on the shown pile."),
    ],
)
def test_a_card_may_be_shown_and_taken_back(decks, text):
    class Shows(Pick):
        def deck(self):
            return decks * super().deck()

        def moves(self):
            return ["show"]

        def play(self, move):
            self.piles["shown"] = [self.hand.pop(0)]
            self.hand.append(self.piles["shown"].pop())

    assert told(start(Shows()).play("show"), 1) == text


def test_cards_gathered_on_a_pile_to_be_shuffled_are_not_shown():
    class Gathers(Pick):
        def play(self, move):
            self.piles["heap"] = self.stock[:2]
            self.stock[:2] = self.shuffle(self.piles["heap"])
            self.piles["heap"].clear()

    assert " of " not in start(Gathers()).play("take card 1 from seat 1").text


def test_only_the_two_seats_are_told_which_card_was_picked():
    game = start(Pick(), {"hands": ["3H", "8C 8D", "4C"]})
    step = game.play("take card 1 from seat 1")
    card = game.view(0).hand[-1].name
    assert told(step, 1) == f"Ada chose: take card 1 from you. Ada took the {card} from you."
    assert [card in told(step, seat) for seat in (0, 2, None)] == [True, False, False]


class Counting(Fish):
    players = 3

    def deal(self):
        super().deal()
        self.books = [0] * self.players


@pytest.mark.parametrize("rules", [Fish(players=3), Counting()], ids=repr)
def test_the_question_is_always_told(rules):
    position = HANDS | {"self": {"books": [0] * 3} if isinstance(rules, Counting) else {}}
    assert told(start(rules, position).play("ask seat 1 for 3"), 2) == "Ada asked Bo for 3s. Go fish! Ada drew a card."
    assert told(start(rules, position).play("ask seat 1 for 8"), 2) == "Ada asked Bo for 8s. Ada took a card from Bo."


@pytest.mark.parametrize(
    ("cards", "asked"), [("3H 8S", "3s"), ("3H 3S", "the 3 of hearts"), ("3S 3D", "the 3 of spades")]
)
def test_a_question_about_a_card_does_not_show_whether_the_asker_holds_it(cards, asked):
    class Asks(Pick):
        def moves(self):
            return [f"ask seat 1 for {card}" for card in cards.split()]

        def play(self, move):
            pass

    assert told(start(Asks()).play(f"ask seat 1 for {cards[:2]}"), 2) == f"Ada asked Bo for {asked}."


def test_a_sample_is_refused_by_the_class_alone_if_it_keeps_a_secret():
    class Late(Fish):
        def play(self, move):
            if self.stock[0].red:
                self.lucky = True
            return super().play(move)

    class Open(Counting):
        public = ("books",)

    for rules, name in (Counting(), "books"), (Late(), "lucky"):
        with pytest.raises(ValueError, match=rf'secret in self.{name}\. .* public = \["{name}"\]'):
            kw.Game(rules, 1).view(0).sample(Random(1))
    game = start(Open(), HANDS | {"self": {"books": [1, 2, 3]}})
    assert game.view(0).sample(Random(1)).view(0).public == {"books": [1, 2, 3]}


@pytest.mark.parametrize("card", ["8S", "8D"])
def test_a_bare_rank_is_asked_for_by_tapping_a_card_of_that_rank(card):
    ada = at(game := start(Fish(players=3)))
    ada.tap(f"felt/card/{card}")
    assert "Now tap a player." in ada.scene["announce"]
    ada.tap("felt/place/seat-1")
    assert game.history[-1].move == "ask seat 1 for 8"


def test_a_number_that_only_counts_is_no_rank():
    ada = at(start(Pick(), {"hands": ["2H", "8C 8D", "4C"]}))
    ada.tap("felt/card/2H")
    assert ada.note.startswith("There is nothing to do with the 2 of hearts")


def test_a_refusal_names_the_player_as_its_reader_knows_them():
    game = start(Fish(players=3), {"hands": ["8S", "", "4C"]})
    assert game.why_not("ask seat 1 for 8").text == "Player 2 has no cards."
    (ada := at(game)).tap("felt/card/8S", "felt/place/seat-1")
    assert ada.note.startswith("Owl has no cards.")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("seat 0 wins the trick.", "You win the trick."),
        ("seat 1 wins, so seat 0 goes last.", "Bo wins, so you go last."),
        ("seat 0 passes. seat 0 tries. seat 0 ties. seat 0 loses.", "You pass. You try. You tie. You lose."),
        ("seat 0 is out and seat 0 doesn't score.", "You are out and you don't score."),
        ("seat 1 gave seat 0 hearts.", "Bo gave you hearts."),
        ("seat 0's turn follows seat 1's.", "Your turn follows Bo's."),
        ("seat 0 seat 1 seat 5 wins", "You Bo seat 5 wins"),
    ],
)
def test_a_sentence_agrees_with_its_reader(written, read):
    assert str(with_names(written, [YOU, "Bo"])) == read


def test_a_move_as_a_goal_is_pointed_to_a_function_whose_own_error_is_told():
    def lesson(goal):
        return kw.Lesson(Fish(players=3), HANDS, title="Ask", say="Ask for eights.", goal=goal)

    with pytest.raises(ValueError, match="For any other goal, give a function"):
        lesson("ask seat 1 for 8")
    with pytest.raises(ValueError, match=r"raised IndexError \(tuple index out of range\) before any move"):
        lesson(lambda game: game.history[-1].move == "ask seat 1 for 8")
    asked = lesson(lambda game: "ask seat 1 for 8" in [step.move for step in game.history])
    assert list(asked.solution) == ["ask seat 1 for 8"]
