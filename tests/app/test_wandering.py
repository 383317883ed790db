"""Somebody taps, types, reloads, goes Back, opens tabs and comes back another day, and loses nothing."""

import json
import random
import secrets
from itertools import count
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from kingswidget.app.learn.check import checks_taken
from kingswidget.app.lesson.learner import RESULTS
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.pad.stored import PADS
from kingswidget.app.play.screen import PlayScreen
from kingswidget.app.shell.last_used import LAST_CHOSEN
from kingswidget.companion.pad_files import write_pad
from kingswidget.engine.spec import presets, spec_of
from tests.app.classroom.test_board import work
from tests.app.client import controls_in, visit

SCREENS = ["play", "score", "score/entry", "house", "party", "players", "watch", "learn", "ask", "menu"]
SCREENS += ["learn/check", "learn/lesson/deal", "learn/hand-in", "board"]
SCREENS += ["make", "make/1", "make/1/table", "make/1/play", "make/1/try"]
TYPED = ["", "3", "12", "-1", "x", "1,5", "Zoë", "<b>Bo</b>", "9" * 9]
# These take long, and hold nothing that was entered.
SLOW = {"luck", "go/rules"}
MOST_TABS = 3


def entered(tab):
    """What the screen shows of all that was entered, read from the scene. A half-made move is not among it."""
    scene = tab.scene
    if scene["screen"] == "page":
        values = {key: (each.get("value"), each.get("on")) for key, each in controls_in(scene["items"]).items()}
        # Like an open sheet, the board's list of files is shut by a reload.
        values.pop("files", None)
        return scene["title"], scene["lead"], {key: value for key, value in values.items() if value != (None, None)}
    tried = [each["key"] for each in scene["actions"] if "tried" in each["style"]]
    moves = [step.move for step in tab.game.history] if tab.screen.match else []
    return scene["status"], [(seat["name"], seat["counts"]) for seat in scene["seats"]], moves, tried


def kept_files(tab, kind):
    return [json.loads(text)["file"] for key, text in tab.lasting.items() if key.startswith(kind)]


def work_in(tab, lasting=None):
    """A link notes which of a game's presets it was for, which is no work."""
    return {
        key: text for key, text in (tab.lasting if lasting is None else lasting).items() if key != LAST_CHOSEN.key()
    }


def what_lasts(tab):
    setup = tab.session.setup
    preset, results = setup.rules.preset, setup.open(RESULTS).value
    kept = [library.listing(preset) for library in (setup.store.library(MATCHES), setup.store.library(PADS))]
    return setup.house.ours(preset), results, checks_taken(setup), kept


class Wandering(RuleBasedStateMachine):
    def __init__(self, screen):
        super().__init__()
        self.screen, self.patch = screen, pytest.MonkeyPatch()

    @initialize(game=st.sampled_from(list(presets())), seed=st.integers(0, 999))
    def arrive(self, game, seed):
        self.chance, ids = Random(seed), count()
        self.patch.setattr(secrets, "randbits", self.chance.getrandbits)
        self.patch.setattr(secrets, "token_hex", lambda _: f"{next(ids):012x}")
        # An assignment, or the family's own rules by a link.
        query = f"?game={game}&seed={seed}" if seed % 2 else f"?game={game}&rules=hand_size:9"
        self.tab = visit(query)
        if self.screen.startswith("make"):
            self.tab.reload(f"{query}#make/copy")
            self.tab.tap(self.chance.choice(sorted(self.tab.keys - {"go/make"})))
        self.tab.reload(f"{query}#{self.screen}")
        self.tab.behind.append(query)
        if self.screen == "score":
            self.correct_a_round()
        if self.screen == "board":
            for number, data in enumerate([work("Ada"), work("Ada"), work("Bo"), work("Cy", title="Other"), b""]):
                self.tab.upload("board/open", data, f"{number}.json")
        self.tap_and_type(3)

    def correct_a_round(self):
        """Counts made at random are seldom a possible round."""
        tab = self.tab
        tab.tap("enter", "counting/False")
        while "record" not in tab.keys:
            tab.tap("onward", "nothing")
        tab.write("count/1/left_points", "5")
        tab.tap("record", "enter/1")

    def teardown(self):
        self.patch.undo()

    @rule(times=st.integers(1, 6))
    def tap_and_type(self, times):
        for _ in range(times):
            tab, before = self.tab, self.tab.lasting
            keys = sorted(set(controls_in(tab.scene["sheet"] or tab.scene)) - SLOW)
            # Or most taps would only lead from one screen to another.
            (key,) = self.chance.choices(keys, [0.2 if each.startswith("go/") else 1 for each in keys])
            at_a_match = isinstance(tab.screen, PlayScreen) and tab.game.phase != "over"
            if at_a_match and not tab.scene["sheet"] and self.chance.random() < 0.6:
                # A tap at random is seldom a move.
                tab.advance()
            elif tab.controls[key].get("is") == "field":
                tab.write(key, self.chance.choice(TYPED))
            else:
                tab.tap(key)
            assert tab.scene["announce"]
            assert len(tab.browser.tabs) > 1 or "another tab" not in tab.scene["problem"]
            assert key in ("delete", "erase/sure") or before.keys() <= tab.lasting.keys()
            self.what_is_on_show_is_kept()
        self.a_reload_would_show_the_same()

    def a_reload_would_show_the_same(self):
        if not self.moves_on():
            assert entered(visit(self.tab.scene["address"], self.tab.stored)) == entered(self.tab)

    def what_is_on_show_is_kept(self):
        tab = self.tab
        if tab.session.nav.path == "play" and tab.screen.match and tab.game.history:
            assert [step.move for step in tab.game.history] in [each["moves"] for each in kept_files(tab, "game/")]
        if "download/csv" in tab.keys and tab.pad.rounds:
            assert json.loads(json.dumps(write_pad(tab.pad))) in kept_files(tab, "pad/")

    def moves_on(self):
        """Some screens are meant to: Learn to the next lesson, and a game to where another tab has taken it."""
        path = self.tab.session.nav.path
        return path == "learn" or (len(self.tab.browser.tabs) > 1 and path.startswith("play"))

    def settle(self):
        lasting = self.tab.lasting
        return entered(self.tab.reload() if self.moves_on() else self.tab), lasting

    @rule()
    def reload(self):
        before = self.settle()
        assert (entered(self.tab.reload()), self.tab.lasting) == before

    @precondition(lambda self: self.tab.behind)
    @rule(returning=st.booleans())
    def go_back(self, returning):
        before, lasting = self.settle()
        self.tab.back()
        if returning:
            self.tab.forward()
            assert entered(self.tab) == before
        assert self.tab.lasting == lasting

    @rule(address=st.sampled_from(["the same", "", "menu", "score", "house"]))
    def open_a_tab(self, address):
        if len(self.tab.browser.tabs) >= MOST_TABS:
            self.tab = self.chance.choice(self.tab.browser.tabs)
            return
        before, game = self.settle(), self.tab.session.setup.rules.preset
        first = self.tab
        self.tab = first.new_tab(
            first.scene["address"] if address == "the same" else address and f"?game={game}#{address}"
        )
        assert (entered(first), work_in(first)) == (before[0], work_in(first, before[1]))

    @rule()
    def close_the_browser_and_return_by_the_plain_address(self):
        """A tab's own things end with it. Our rules, the lessons, the check and all that was begun are as they were."""
        before, preset = what_lasts(self.tab), self.tab.session.setup.rules.preset
        lasting = self.tab.lasting
        self.tab = visit("", lasting)
        assert self.tab.lasting == lasting
        self.tab.tap(f"game/{spec_of(presets()[preset].rules()).presets[0].name}")
        if self.tab.session.setup.rules.preset != preset:
            self.tab.tap(f"game/{preset}")
        setup = self.tab.session.setup
        assert (what_lasts(self.tab), setup.rules) == (before, setup.house.ours(preset).rules)


@pytest.mark.in_ci
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_entered_is_lost(screen):
    few = settings(max_examples=settings().max_examples // 10, stateful_step_count=15)
    run_state_machine_as_test(lambda: Wandering(screen), settings=few)


@pytest.mark.parametrize("name", presets())
@pytest.mark.parametrize("part", ["score", "ask", "house", "party", "learn/map", "menu"])
def test_tapping_and_typing_at_random_never_fails(name, part):
    rng, child = random.Random(name + part), visit(f"?game={name}&seed=1#{part}")
    for _ in range(50):
        # These would deal from a new seed, and the test would not repeat; or they take long.
        key = rng.choice(sorted(child.keys - {"new", "go/watch", "go/rules"}))
        child.write(key, rng.choice(["", "3", "-1", "x", "1,5", "²", "9" * 9]))
        child.tap(key)
        assert child.scene["announce"]
