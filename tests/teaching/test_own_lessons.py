"""A teacher's lessons, made with kw.Lesson."""

import random

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.engine.spec import presets
from kingswidget.teaching import proof
from kingswidget.teaching.attempt import ONE_TURN
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import missed, next_move, question, reply
from kingswidget.teaching.course import depth
from kingswidget.teaching.goals import achieved
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import trail_of
from tests.tables import by_bot
from tests.teaching.learners import after

KINGS, CANASTA = kw.KingsInTheCorner(), kw.Canasta(players=2)
PILES = {"N": "10S", "E": "5D", "S": "QC", "W": "2H"}
TABLE = {"hands": ["9H 8C", "4C 5C"], "piles": PILES, "phase": "play"}
MELDS = {"hands": ["KS KH KD 2C 9S 4H", "5S 6S 7S"], "melds": [["AS AH AD"], []], "discard": "8S", "phase": "play"}
WAIT = {"hands": ["8C 7S 4C", "9H 6C 6S"], "piles": PILES, "stock": "AS AC JS", "phase": "play"}
WAITING = "end; draw; play 9H N; end; draw; play 8C N"


def task(goal, position=TABLE, rules=KINGS, **more):
    return kw.Lesson(rules, position, title="Two in a row", say="Play the [9H].", goal=goal, **more)


def asked(position=TABLE, **keys):
    lesson = kw.Lesson(KINGS, position, title="?", **keys)
    return question(lesson, lesson.start())


def test_a_solution_is_found_and_the_rest_follows_from_it():
    lesson = task("go out")
    assert (lesson.id, lesson.goal) == ("two-in-a-row", "Play the 9 of hearts.")
    assert (lesson.solution, lesson.teaches) == (("play 9H N", "play 8C N"), ("going-out", "build-down"))


@pytest.mark.parametrize(
    ("goal", "solution"),
    [
        ("  Go   OUT! ", "play 9H N; play 8C N"),
        ("play the [9♥] and 8c", "play 9H N; play 8C N"),
        ("play 2 cards", "play 9H N; play 8C N"),
        ("End your turn", "end"),
        (["play 9H", "keep 8C", "end turn"], "play 9H N; end"),
    ],
)
def test_goals_are_read_as_typed(goal, solution):
    assert "; ".join(task(goal).solution) == solution


def test_a_meld_goal_goes_by_rank_and_a_move_may_leave_out_suits():
    lesson = task(["meld k*3", "discard 4S"], MELDS, CANASTA, solution="meld K K K 2; discard 4")
    assert lesson.solution == ("meld KS KH KD 2C", "discard 4H")
    assert lesson.solved(after(lesson, "meld KD KH KS", "discard 4H"))
    assert not lesson.solved(after(lesson, "meld KD KH 2C", "discard 4H"))


def test_moves_after_the_goal_are_dropped():
    assert task("play 9H", solution=["play 9h n", "end"]).solution == ("play 9H N",)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: task("keep 9H"), 'met already.*"end the turn"'),
        (lambda: task("move a pile"), "No moves in this turn reach the goal"),
        (lambda: task("go uot"), "Did you mean 'go out'"),
        (lambda: task("take the pile"), "no goal called 'take the pile'. Use go out, play CARDS"),
        (lambda: task("play"), "names no cards"),
        (lambda: task("play 1H"), "no card called '1H'"),
        (lambda: task("go out", solution="play 8C N"), "Move 1, 'play 8C N': .* Change the move"),
        (lambda: task("go out", solution="play 9H N"), "do not reach the goal"),
        (lambda: task("move a pile", solution="play 9H N; play 8C N; deal"), "ends with its round"),
        (lambda: task("go out", TABLE | {"turn": 1}), "not their turn"),
        (lambda: task("go out", TABLE | {"hands": ["9H 9H", "4C"]}), "names 9H 2 times"),
        (lambda: task("go out", TABLE | {"hands": ["9H"]}), "one hand for each player"),
        (lambda: task("go out", None), "no position"),
        (lambda: task("go out", teaches="build-dwon"), "Did you mean 'build-down'"),
        (lambda: task("go out", steps=["end"]), "both goal and steps"),
        (lambda: task("meld K*3", MELDS, CANASTA, solution="meld K*4"), "too few cards to match 'K'"),
        (lambda: task(None), "no goal"),
        (lambda: task("go out", success="x" * 2001), "limit is 2,000"),
        (lambda: task("go out", rules="kings"), "needs a rule set"),
        (lambda: asked(ask="?", choices=["9H", "9C"], answer="JH"), "not one of the choices"),
        (lambda: asked(ask="?", choices=["9H", "9♥"], answer="9H"), "there twice"),
        (lambda: asked(ask="?", choices=["9H"], answer="9H"), "2 to 8 choices"),
        (lambda: asked(move="play 8C N", answer="yes"), 'by the rules is "No"'),
        (lambda: asked(moves=["play 9H N", "end"]), "the rules allow 2"),
        (lambda: asked(catch=["play 9H N", "end"]), "the rules refuse 0"),
    ],
)
def test_an_unsound_lesson_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_search_that_hits_its_bound_asks_for_a_solution(monkeypatch):
    monkeypatch.setattr(proof, "MOST_POSITIONS", 1)
    with pytest.raises(ValueError, match="it needs a solution"):
        task("go out")
    assert task("go out", solution="play 9H N; play 8C N")


def test_the_rules_answer_a_question_about_a_move():
    refused, allowed = asked(move="play 8C N", because="Count down."), asked(move="play 9H N", ask="May you?")
    assert (
        str(refused.prompt) == "You have had your draw. Is this move allowed? Put the 8 of clubs on the 10 of spades."
    )
    why = kw.Game.from_position(KINGS, TABLE).why_not("play 8C N")
    right = refused.choices[refused.answer]
    assert (str(right.text), str(right.reason), refused.rule) == ("No", f"{why.text} Count down.", why.rule)
    assert ("May you? Put" in str(allowed.prompt), str(allowed.choices[allowed.answer].text)) == (True, "Yes")


def test_a_wrong_choice_is_blamed_on_the_rule_that_it_breaks():
    found = asked(moves=["play 9H N", "play 8C N", "play 8C NE"])
    blamed = {choice.move: found.rule_behind(index).id for index, choice in enumerate(found.choices)}
    assert (blamed["play 8C N"], blamed["play 8C NE"]) == ("build-down", "king-corner")
    assert asked(catch=["play 9H N", "play 8C E", "end"]).answer == 1


def test_a_teachers_words_stay_text():
    words = "{noun} {0} %s <b>bold</b> =1+1 $x^2$ [note] [1H] \\n"
    lesson = kw.Lesson(KINGS, TABLE, title=words, say=words, success=words, goal="go out")
    assert {lesson.title, lesson.goal, task_of(lesson).success} == {words}
    assert "<b>bold" not in lesson._repr_html_()


def test_other_seats_follow_the_script_whichever_route_the_pupil_takes():
    lesson = task("play 8C", WAIT, solution=WAITING)
    game = after(lesson, "play 4C E", "end")
    while move := reply(lesson, game):
        game.play(move)
    assert [step.move for step in game.history[2:]] == ["draw", "play 9H N", "end"]
    while advice := next_move(lesson, game):
        game.play(advice)
    assert lesson.solved(game)


def test_a_lesson_lasts_as_many_turns_as_its_solution():
    lesson = task("play 8C", WAIT, solution=WAITING)
    assert missed(lesson, after(lesson, "end")) is None
    late = after(lesson, *lesson.solution[:-1], "end")
    assert ("too soon" in missed(lesson, late).text, reply(lesson, late)) == (True, None)


def test_a_bot_stands_in_when_the_pupil_has_spoilt_the_script():
    lesson = task("play 2 cards", WAIT | {"hands": ["9D 8C 7S 4C", "9H 6C 6S"]}, solution=WAITING + "; play 4C E")
    game = after(lesson, "play 9D N", "end")
    while move := reply(lesson, game):
        game.play(move)
    assert (game.turn, "play 9H N" in [step.move for step in game.history]) == (0, False)


def test_another_seat_may_move_first():
    lesson = task("play 8C", WAIT | {"turn": 1}, solution="play 9H N; end; draw; play 8C N")
    assert (reply(lesson, lesson.start()), next_move(lesson, lesson.start())) == ("play 9H N", None)


def test_a_card_that_had_to_be_kept_is_named():
    lesson = task(["keep 9H", "end the turn"])
    assert missed(lesson, after(lesson, "play 9H N")).text.endswith("You had to keep the 9 of hearts.")


@pytest.mark.parametrize("preset", presets())
def test_any_turn_of_a_real_game_makes_a_lesson_that_coaches_any_route(preset):
    rules, rng, made = presets()[preset].rules(), random.Random(1), 0
    game = kw.Game(rules, 4)
    while made < 6 and not game.rounds:
        if game.turn or len(game.view(0).hand) > 16:
            game.play(by_bot(game))
            continue
        start = game.position()
        game = kw.Game.from_position(rules, start)
        while game.turn == 0 and not game.rounds:
            game.play(by_bot(game))
        trail = trail_of(game, ONE_TURN)
        parts = [it for it in achieved(syllabus_of(rules).goals(rules), trail[-1]) if not it(trail[0])]
        goal = [part.wording for part in rng.sample(parts, min(2, len(parts)))]
        lesson, made = task(goal, start, rules, solution=[step.move for step in game.history]), made + 1
        assert lesson.solved(after(lesson, *lesson.solution))
        stray = lesson.start()
        while not (lesson.solved(stray) or (why := missed(lesson, stray))):
            assert stray.turn == 0, (goal, stray.history)
            stray.play(rng.choice(stray.legal_moves()))
        assert lesson.solved(stray) or why.text
    assert made >= 3


def test_any_move_can_be_asked_about():
    game = kw.Game.from_position(KINGS, TABLE | {"piles": {"N": "10S", "NE": "KS"}})
    places = ("N", "E", "NE", "SE")
    moves = [f"{verb} {to}" for verb in ("play 9H", "play JD", *(f"move {it}" for it in places)) for to in places]
    for move in (*moves, "draw", "end", "deal"):
        found = asked(record_of(game).definition.write(record_of(game).position), move=move)
        assert (str(found.choices[found.answer].text) == "Yes") == (game.why_not(move) is None), move
        assert "face-down" not in str(found.prompt), move


@pytest.mark.parametrize("preset", presets())
def test_the_check_keeps_to_the_lessons_chosen(preset):
    rules = presets()[preset].rules()
    for chosen in depth(rules)[:1], kw.course(rules)[:8], depth(rules)[:12]:
        taught = {rule for lesson in chosen for rule in lesson.teaches}
        questions = check(rules, 1, chosen)
        assert len(set(questions)) == 5
        assert {it.rule_behind(index).id for it in questions for index in range(len(it.choices))} <= taught
        assert len({str(it.choices[it.answer].text) for it in questions}) > 1
        assert check(rules, 1, chosen) == questions != check(rules, 2, chosen)


@pytest.mark.parametrize(
    ("more", "keys", "start"),
    [
        ({"phase": "draw"}, {"move": "play 9H N"}, "Your turn has just begun. Is this"),
        ({"phase": "draw"}, {"moves": ["draw", "play 9H N"], "ask": "Which?"}, "Your turn has just begun. Which?"),
        ({"phase": "draw"}, {"catch": ["play 9H N", "draw"]}, "Your turn has just begun. You made"),
        ({"phase": "draw", "turn": 1}, {"move": "play 4C E"}, "It is the start of Player 2's turn. Is this"),
        ({}, {"move": "draw"}, "You have had your draw. Is this"),
        ({"drew": False}, {"move": "play 9H N"}, "Is this"),
    ],
)
def test_a_question_on_moves_says_how_far_the_turn_has_got(more, keys, start):
    assert str(asked(TABLE | more, **keys).prompt).startswith(start)


def test_one_hand_is_counted_in_the_singular():
    with pytest.raises(ValueError, match="It has 1 hand, but 2 players"):
        task("go out", TABLE | {"hands": ["9H"]})
