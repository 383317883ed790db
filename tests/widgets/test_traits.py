"""The widgets' traits and callbacks are true in both directions, whoever moved."""

import json
import sys
from contextlib import suppress
from threading import Event, Thread

import ipywidgets
import pytest
from traitlets import TraitError

import kingswidget as kw
from tests.app.client import Client, controls_in, words_in

KINGS = kw.KingsInTheCorner()


class Page(Client):
    """A page that talks to the widget itself, and not straight to its session."""

    def _connect(self, session):
        self.session, widget = session, self.widget
        widget.send = lambda message, buffers=None: None
        widget.observe(lambda _: self._look(), "_scene")
        self._look()

    def _look(self):
        self.scene, self._controls = json.loads(self.widget._scene), None

    def send(self, message, data=None):
        self.widget._receive(self.widget, message, [])


def changes(widget, *names):
    heard = []
    widget.observe(lambda change: heard.append((change.name, change.old, change.new)), names)
    return heard


def played(moves=6):
    game = kw.Game(KINGS, seed=7)
    for _ in range(moves):
        game.play(game.hint())
    return game


def test_a_tap_a_cell_a_bot_and_undo_are_all_observed():
    game, steps = kw.Game(KINGS, seed=7), []
    ada = Page(table := kw.Table(game)).open()
    heard = changes(table, "moves", "turn", "phase")
    table.on_move(steps.append)
    ada.tap("felt/stock")
    assert heard == [("moves", (), ("draw",)), ("phase", "draw", "play")]
    game.play("move E NW")
    ada.tap("undo")
    assert [new for name, _, new in heard[2:]] == [("draw", "move E NW"), ("draw",)]
    game.play("end")
    ada.tap("step")
    assert ("turn", 0, 1) in heard
    assert [(step.seat, step.move) for step in steps] == [(0, "draw"), (0, "move E NW"), (0, "end"), (1, "draw")]
    table.on_move(steps.append, remove=True)
    ada.tap("step")
    assert (len(steps), len(table.moves)) == (4, 4)


def test_every_trait_is_already_new_when_one_is_observed():
    game, seen = kw.Game(KINGS, seed=7), []
    table = kw.Table(game)
    table.observe(lambda change: seen.append((change.new, table.phase, table.moves[-1])), "scores")
    while not game.rounds:
        game.play(game.hint())
    assert seen == [(game.scores, "scored", game.history[-1].move)]


def test_a_bot_can_look_ahead_at_a_table_which_hears_nothing_of_its_guesses():
    def ahead(view, rng):
        assert view.why_not("end")
        return view.sample(rng).play("draw").move

    heard = []
    ada = Page(table := kw.Table(kw.Game(KINGS, seed=7), [ahead, "Ada"])).open()
    table.on_move(heard.append)
    table.on_refusal(heard.append)
    ada.tap("step")
    assert (table.moves, heard) == (("draw",), list(table.game.history))


def test_a_refusal_is_heard_once_from_a_tap_a_cell_or_a_bot():
    game, refusals = played(1), []
    ada = Page(table := kw.Table(game, ["Ada", lambda view, rng: "end"])).open()
    table.on_refusal(refusals.append)
    ada.tap("felt/2C", "felt/N")
    with pytest.raises(kw.IllegalMoveError) as raised:
        game.play("play 2C N")
    assert refusals == [raised.value.explanation] * 2
    game.play("end")
    ada.tap("step")
    assert [each.rule.id for each in refusals[2:]] == ["draw"]


def test_options_go_both_ways_and_can_be_linked():
    ada, menu = Page(table := kw.Table(played(1))).open(), ipywidgets.Dropdown(options=["step", "normal", "fast"])
    ipywidgets.link((table, "pace"), (menu, "value"))
    heard = changes(table, "show_places")
    ada.tap("open/options", "pace/fast", "switch/show_places")
    assert (menu.value, heard) == ("fast", [("show_places", False, True)])
    menu.value, table.show_places = "step", False
    assert (ada.controls["pace/step"]["on"], ada.controls["switch/show_places"]["on"]) == (True, False)


def test_open_hands_lifts_the_cover():
    ada = Page(table := kw.Table(played(1), ["Ada", "Bo"])).open()
    assert "uncover" in ada.keys
    table.open_hands = True
    assert "uncover" not in ada.keys


def test_another_game_is_put_on_the_table_with_its_own_rules_and_seats():
    old, new, steps = played(), kw.Game(kw.Canasta(), seed=1), []
    ada = Page(table := kw.Table(old)).open()
    heard = changes(table, "game")
    table.on_move(steps.append)
    table.game = new
    assert (heard, ada.scene["layout"], len(ada.scene["seats"]), table.moves) == ([("game", old, new)], "melds", 4, ())
    old.play(old.hint())
    ada.tap("felt/stock", "open/options", "open/leave", "new")
    assert (steps, heard[1:]) == ([new.history[0]], [("game", new, table.game)])


def test_a_slider_steps_a_walkthrough_and_follows_it():
    game = played()
    ada, slider = Page(walk := kw.Walkthrough(game, step=2)).open(), ipywidgets.IntSlider(max=6)
    ipywidgets.link((walk, "step"), (slider, "value"))
    assert "Step 2 of 6" in words_in(ada.scene["now"])
    slider.value = 5
    assert "Step 5 of 6" in words_in(ada.scene["now"])
    ada.tap("back", "hands")
    assert (slider.value, walk.open_hands) == (4, False)
    walk.open_hands = True
    assert (ada.controls["hands"]["label"], len(game.history)) == ("Hide hands", 6)


def test_a_tutorial_says_which_lesson_is_on_show_and_goes_where_it_is_sent():
    tutorial = kw.Tutorial(KINGS)
    assert tutorial.lesson == kw.course(KINGS)[0].id
    tutorial.lesson = "first-card"
    ada, heard = Page(tutorial).open(), changes(tutorial, "lesson", "results")
    ada.tap("felt/4H", "felt/N")
    ((name, before, after),) = heard
    assert (name, [sum(row["stars"] for row in rows) for rows in (before, after)]) == ("results", [0, 3])
    ada.tap("go/learn/map")
    assert heard[1:] == [("lesson", "first-card", None)]


def test_a_pad_is_observed_by_hand_and_by_cell():
    ada = Page(pad := kw.ScorePad(KINGS)).open()
    heard = changes(pad, "scores")
    pad.write_round(1, [{}, {"left_points": 3}])
    ada.tap("enter", "counting/True", "count/1/left_kings/1", "record")
    assert (heard, len(pad.rounds)) == ([("scores", (0, 0), (0, 3)), ("scores", (0, 3), (0, 13))], 2)


@pytest.mark.parametrize(
    ("make", "name", "value", "cause"),
    [
        (lambda: kw.Table(played()), "pace", "quick", "pace must be"),
        (lambda: kw.Table(played()), "show_places", "no", "True or False"),
        (lambda: kw.Table(played()), "game", KINGS, "needs a game"),
        (lambda: kw.Table(played(), ["Ada", "Bo"]), "game", kw.Game(kw.Canasta()), "each seat: 4, not 2"),
        (lambda: kw.Walkthrough(played()), "step", 7, "from 0 to 6"),
        (lambda: kw.Walkthrough(played()), "open_hands", None, "True or False"),
        (lambda: kw.Tutorial(KINGS), "lesson", "make-rom", "Did you mean 'make-room'"),
        (lambda: kw.Referee(KINGS), "language", "xx", "language must be"),
    ],
)
def test_a_bad_value_raises_and_changes_nothing(make, name, value, cause):
    widget = make()
    before, heard = (getattr(widget, name), widget._scene), changes(widget, name)
    with pytest.raises(TraitError, match=cause) as raised:
        setattr(widget, name, value)
    assert (isinstance(raised.value, ValueError), (getattr(widget, name), widget._scene), heard) == (True, before, [])


@pytest.mark.parametrize("name", ["moves", "turn", "phase", "scores"])
def test_what_the_game_decides_is_read_only(name):
    with pytest.raises(TraitError, match="read-only"):
        setattr(kw.Table(played()), name, ())


def test_a_listener_that_raises_is_shown_and_the_table_and_the_other_listeners_go_on(capsys):
    ada, steps = Page(table := kw.Table(kw.Game(KINGS, seed=7))).open(), []
    table.observe(lambda _: {}["lost"], "moves")
    table.on_move(lambda _: 1 / 0)
    table.on_move(steps.append)
    ada.tap("felt/stock", "felt/E", "felt/NW")
    shown = capsys.readouterr().err
    assert (len(steps), shown.count("ZeroDivisionError"), shown.count("KeyError: 'lost'")) == (2, 2, 2)


def test_a_bot_that_raises_is_shown_and_somebody_can_move_for_it(capsys):
    def broken(view, rng):
        print("thinking")
        return view.hand[99]

    ada = Page(table := kw.Table(kw.Game(KINGS, seed=7), [broken, "Ada"])).open()
    ada.tap("step")
    printed, shown = capsys.readouterr()
    assert (printed, "view.hand[99]" in shown, "IndexError" in ada.note) == ("thinking\n", True, True)
    ada.tap("stand-in")
    assert table.moves == ("draw",)


def test_a_callback_may_move_and_moves_are_heard_in_order():
    game, steps = kw.Game(KINGS, seed=7), []
    ada = Page(table := kw.Table(game)).open()
    table.on_move(lambda step: game.turn == 0 and game.play(game.hint()))
    table.on_move(steps.append)
    ada.tap("felt/stock")
    assert (game.turn, steps, "Owl to play" in words_in(ada.scene["now"])) == (1, list(game.history), True)


def test_a_program_and_a_page_on_two_threads_leave_a_game_that_can_be_saved(tmp_path):
    game, done, path = kw.Game(kw.KingsInTheCorner(target=500), seed=3), Event(), tmp_path / "game.json"
    table, steps, failures = kw.Table(game, [kw.bot(), kw.bot()]), [], []
    table.on_move(steps.append)

    def page():
        try:
            while not done.is_set():
                scene = json.loads(table._scene)
                table._receive(
                    table, {"at": scene["at"], "key": "step" if "step" in controls_in(scene) else "deal"}, []
                )
        except Exception as error:
            failures.append(error)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    (thread := Thread(target=page)).start()
    try:
        for number in range(300):
            # The page may have moved since the hint, and a refusal is then right.
            with suppress(kw.IllegalMoveError):
                game.play(game.hint())
            if not number % 30:
                game.save(path)
                kw.load(path)
    finally:
        done.set()
        thread.join()
        sys.setswitchinterval(interval)
    game.save(path)
    assert (failures, list(kw.load(path).history)) == ([], steps)
