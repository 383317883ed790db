"""All that comes from the class alone."""

import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest

import kingswidget as kw
from kingswidget.engine.cards import CARDS
from kingswidget.engine.errors import GameCodeError
from kingswidget.engine.view import seen_in
from kingswidget.ui import stills
from kingswidget.words import ENGLISH
from tests.app.client import Client, visit, words_in
from tests.files import SAMPLES
from tests.games.own.classics import Fish, Pick, War, Whist
from tests.games.own.examples import EIGHTS, Bury, CrazyEights, GoFish, played, run_cell

GAMES = [CrazyEights(), CrazyEights(players=4, hand_size=12), GoFish(), GoFish(by_card=False), Bury(motto="Sh, No")]
every_game = pytest.mark.parametrize("rules", GAMES, ids=repr)
SPADES = {"hands": ["8H 5C 4S", "2D 3D"], "piles": {"discard": "KS"}, "self": {"suit": "spades"}}


def at(table):
    return Client(table).open()


def test_the_manuals_game_is_under_80_lines():
    assert len(EIGHTS.splitlines()) < 80


@every_game
def test_a_game_is_undone_saved_and_written_at_any_point(rules, tmp_path):
    game = played(rules)
    assert game.winners == tuple(seat for seat, points in enumerate(game.scores) if points == max(game.scores))
    game.save(path := tmp_path / "game.json")
    assert (kw.load(path).history, kw.load(path).rules) == (game.history, rules)
    while game.history:
        after, step = game.position(), game.undo()
        assert game.copy().play(step.move) == step
        again = kw.Game.from_position(rules, json.loads(json.dumps(after)))
        assert again.position() == after


@pytest.mark.parametrize("rules", [*GAMES, Fish(), Whist(), War(), Pick()], ids=repr)
def test_a_game_is_played_by_taps_and_watched(rules):
    ada = at(kw.Table(game := kw.Game(rules, 2), pace="step"))
    ada.tap("open/rules", "close", "hint", "hint")
    while game.turn is not None:
        ada.advance()
        assert ada.scene["problem"] == ""
    assert ada.scene["sheet"]["title"] == "The match is over"
    ada.tap("new")
    assert (ada.game.history, ada.game.rules) == ((), rules)
    at(walk := kw.Walkthrough(game)).tap("forward/round")
    assert walk.step == len(game.history)


def test_a_refusal_is_the_classs_own_sentence():
    ada = at(kw.Table(game := kw.Game.from_position(CrazyEights(), SPADES), pace="step"))
    ada.tap("felt/card/5C", "felt/place/discard")
    assert ada.note == "That card does not fit. Play spades, the same rank, or an eight. Rule: How to play"
    assert "is not a move that you can try now. You could try 'play 4S'," in game.why_not("play 2D").text
    ada.tap("felt/card/8H", "felt/place/discard")
    assert ada.controls["felt/move/play 8H clubs"]["label"] == "Clubs"


def test_a_move_may_be_typed_in_any_case():
    game = kw.Game.from_position(CrazyEights(), SPADES)
    assert game.why_not(" PLAY  8♥ Clubs") is None
    assert game.play(" PLAY  8♥ Clubs").move == "play 8H clubs"
    assert game.view(1).public == {"suit": "clubs"}


def test_asking_is_told_by_name_and_cannot_be_taken_back():
    game = kw.Game.from_position(GoFish(), {"hands": ["7S 7H 2C 9C", "7C 7D 3C", "2D 4C"]})
    ada = at(kw.Table(game, ["Ada", kw.bot(), kw.bot()], pace="step"))
    ada.tap("felt/card/7S", "felt/place/seat-1", "felt/card/2C", "felt/place/seat-2", "undo")
    assert (len(game.history), game.turn) == (2, 0)
    told = [line.text for line in game.history[1].narrate(0, ["Ada", "Bo", "Cy"])]
    assert told == ["Ada asked Cy for 2s.", "Ada took the 2 of diamonds from Cy."]
    assert game.history[1].text == "Player 1 asked Player 3 for 2s. Player 1 took a card from Player 3."
    assert ada.controls["felt/place/books of seat 0"]["label"] == "Your books"


@pytest.mark.parametrize("rules", [*GAMES, Fish(players=3), Pick()], ids=repr)
def test_nothing_that_a_seat_is_given_names_a_card_that_it_has_never_seen(rules):
    game, rng, known = kw.Game(rules, 3), Random(3), set()
    ada = at(kw.Table(game, pace="step"))
    while game.turn is not None:
        view = game.view(0)
        known |= {*view.hand, *(card for pile in view.piles.values() for card in pile)}
        said = [json.dumps(ada.scene), stills.html(ada.screen.still(), ENGLISH)]
        said += [repr(seen_in(view)), *(step.text for step in game.history[-1:])]
        text = " ".join(said)
        assert [it for it in CARDS.values() if it not in known and (it.name in text or f"'{it}'" in text)] == []
        game.play(rng.choice(game.legal_moves()))


def test_a_button_names_the_player_who_is_asked():
    game = kw.Game.from_position(GoFish(by_card=False), {"hands": ["7S 2C", "7C", "2D"]})
    ada = at(kw.Table(game, ["Ada", "Bo", "Cy"], open_hands=True))
    ada.tap("felt/place/seat-2")
    assert ada.controls["felt/move/ask seat 2 for 7"]["label"] == "Ask Cy for 7"


def test_a_walkthrough_with_closed_hands_names_no_buried_card():
    game = kw.Game(Bury(), 1)
    while game.turn is not None:
        game.play(game.hint())
    ada, shown = at(kw.Walkthrough(game, open_hands=False)), ""
    for _ in game.history:
        ada.tap("forward")
        shown += json.dumps(ada.scene)
    assert "put a card on the kitty pile" in shown
    assert [card for card in kw.Cards(game.position()["piles"]["kitty"]) if card.name in shown or card in shown] == []


def test_a_card_drawn_from_a_reshuffled_pile_is_not_named():
    position = {"hands": ["5C", "2D"], "stock": "", "piles": {"discard": "3H 4H KS"}, "self": {"suit": "spades"}}
    step = kw.Game.from_position(CrazyEights(), position).play("draw")
    assert step.text == "2 cards went from the discard pile to the stock. Player 1 drew a card."


@pytest.mark.parametrize("rules", [*GAMES[:-1], Whist(), War()], ids=repr)
def test_a_sample_looks_the_same_to_its_seat_and_can_be_played_out(rules):
    game, rng = played(rules, moves=2), Random(1)
    for seat in range(rules.players):
        sample = game.view(seat).sample(rng)
        assert (sample.view(seat), sample.view(seat).legal_moves) == (game.view(seat), game.view(seat).legal_moves)
        assert sample.position() != game.position()
        while sample.turn is not None:
            sample.play(rng.choice(sample.legal_moves()))


def test_house_rules_and_a_class_that_changes_one_method():
    class DrawFreely(CrazyEights):
        """You may always draw."""

        hand_size = 3

        def why_not(self, move):
            return None if move == "draw" else super().why_not(move)

        def deck(self):
            return [*super().deck(), "JK"]

    game = kw.Game(DrawFreely(players=3), 1)
    assert (game.view(0).hand_sizes, game.why_not("draw"), len(game.view(0).unseen)) == ((3, 3, 3), None, 49)
    assert all(isinstance(card, kw.Card) for card in game.view(0).unseen)
    book = {rule.id: rule.text for rule in game.rules.rulebook()}
    assert book["play"].endswith("no cards wins. You may always draw.")
    assert book["house-rules"] == "Players: 3. Hand size: 3."
    assert repr(game.rules) == "DrawFreely(players=3, hand_size=3)"


def test_lessons_are_proved_and_finished():
    rules = CrazyEights()
    lessons = [
        kw.Lesson(rules, SPADES, title="Wild", say="Play the eight.", goal="play 8H"),
        kw.Lesson(rules, SPADES | {"hands": ["4S", "2D"]}, title="Out", say="Go out.", goal="go out"),
        kw.Lesson(rules, SPADES, title="May I?", move="play 5C"),
        kw.Lesson(rules, SPADES, title="Which?", moves=["play 5C", "play 4S"]),
        kw.Lesson(rules, SPADES, title="Watch", steps=[{"move": "PLAY 4s", "say": "It fits."}, "draw"]),
        kw.Lesson(
            rules, SPADES, title="Clubs", say="Name clubs.", goal=lambda it: it.view(0).public["suit"] == "clubs"
        ),
        kw.Lesson(rules, title="Deck", ask="How many eights?", choices=[4, 8], answer=4),
    ]
    ada = at(tutorial := kw.Tutorial(lessons))
    for lesson in lessons:
        ada.session.show(lesson.id)
        ada.send({})
        if ada.question:
            ada.tap(f"choose/{ada.question.answer}")
        elif lesson.id == "watch":
            for _ in lesson.solution:
                ada.tap("forward")
        else:
            ada.finish_lesson()
    assert [row["stars"] for row in tutorial.results] == [3] * 7
    with pytest.raises(ValueError, match="Crazy Eights has no lessons yet"):
        kw.Tutorial(rules)
    with pytest.raises(ValueError, match=r"needs a value for self.suit"):
        kw.Game.from_position(rules, {"hands": ["8H", "2D"]})


@pytest.mark.parametrize("seed", range(3))
def test_no_tap_in_a_tutorial_or_at_a_table_fails(seed):
    lesson = kw.Lesson(CrazyEights(), SPADES, title="Wild", say="Play the eight.", goal="play 8H")
    rng = Random(seed)
    for widget in kw.Tutorial([lesson], teacher=True), kw.Table(kw.Game(GoFish(), seed)), kw.RuleBook(Bury()):
        ada = at(widget)
        for _ in range(150):
            ada.tap(rng.choice(sorted(ada.keys)))
            assert ada.scene["problem"] == ""


def test_an_edited_class_takes_the_name_and_old_tables_go_on(tmp_path):
    old = played(run_cell()(), moves=6)
    ada = at(kw.Table(old, pace="step"))
    old.save(path := tmp_path / "game.json")
    saved = path.read_bytes()
    reworded = run_cell(EIGHTS.replace("does not fit", "is no good"))
    assert type(kw.load(path).rules) is reworded
    for edit in ("self.end_turn()", "pass"), ("[self.stock.pop()]", "[self.stock.pop(0)]"), ("hand_size", "size"):
        run_cell(EIGHTS.replace(*edit))
        with pytest.raises(ValueError, match=r"The class CrazyEights has changed since .* try again.$"):
            kw.load(path)
    while old.turn is not None:
        ada.advance()
    assert (len(old.winners), path.read_bytes()) == (1, saved)


def test_a_change_that_leaves_every_move_legal_is_noticed_too(tmp_path):
    played(run_cell()()).save(path := tmp_path / "game.json")
    run_cell(EIGHTS.replace("-len(hand)", "len(hand)"))
    with pytest.raises(ValueError, match="The same moves now lead to other cards or scores"):
        kw.load(path)


def test_the_sample_save_needs_its_class_and_then_opens(classes):
    del classes["class-CrazyEights"]
    with pytest.raises(ValueError, match="needs the class CrazyEights, which is not defined here"):
        kw.load(SAMPLES / "own-game-3.json")
    run_cell()
    assert kw.load(SAMPLES / "own-game-3.json").position() == played(CrazyEights(hand_size=5)).position()


def test_the_app_offers_only_its_own_games(tmp_path):
    played(CrazyEights(), moves=3).save(path := tmp_path / "game.json")
    ada = visit()
    assert "Crazy" not in words_in(ada.scene)
    ada.upload("file/open", path.read_bytes())
    assert "Crazy Eights is a game of your own" in ada.scene["problem"]


def test_workers_give_the_same_result_and_send_back_a_failed_bots_game(classes):
    extended = "class CrazyEights(CrazyEights):\n    def fits(self, card):\n        return super().fits(card)"
    rules = run_cell(EIGHTS + extended)()
    bots = {"random": kw.bot(), "draws": lambda view, rng: "draw", "first": lambda view, rng: view.legal_moves[0]}
    here = kw.simulate(rules, bots, rounds=4, seed=1)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        there = kw.simulate(rules, bots, rounds=4, seed=1, executor=pool)
    timed = kw.simulate(rules, bots, rounds=4, seed=1, time_limit=30)
    assert here.rows() == there.rows() == timed.rows()
    assert there.errors["draws"].game.rules == timed.errors["draws"].game.rules == rules
    assert classes["class-CrazyEights"] is type(rules)


@pytest.mark.parametrize("time_limit", [None, 30])
def test_a_simulation_blames_the_class_and_no_bot(time_limit):
    rules = run_cell(EIGHTS.replace("discard.append(card)", "pass"))()
    with pytest.raises(GameCodeError, match=r"^CrazyEights.play went wrong. It lost"):
        kw.simulate(rules, [kw.bot()] * 3, rounds=2, time_limit=time_limit)


def test_a_pupils_copy_of_the_class_does_not_take_the_teachers_name(tmp_path, classes):
    bot = "\nrules = CrazyEights()\ndef mine(view, rng):\n    return view.legal_moves[rules.players - 2]\n"
    (tmp_path / "Ada.py").write_text(EIGHTS + bot)
    rules, bots = run_cell()(), kw.load_bots(tmp_path)
    assert kw.simulate(rules, bots | {"random": kw.bot()}, rounds=2).standings["Ada"].rounds == 2
    assert classes["class-CrazyEights"] is type(rules)
