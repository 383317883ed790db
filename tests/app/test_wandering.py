"""Somebody taps, types, reloads, goes Back and opens tabs, on any screen. Nothing that they entered may be lost."""

import json
import secrets
from itertools import count
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from kingswidget.app.screens.play import PlayScreen
from kingswidget.companion.pad_files import write_pad
from kingswidget.games import PRESETS
from tests.app.client import controls_in, visit

SCREENS = ["play", "score", "score/entry", "house", "party", "players", "watch", "learn", "learn/check", "ask", "menu"]
TYPED = ["", "3", "12", "-1", "x", "1,5", "Zoë", "<b>Bo</b>", "9" * 9]
# These take long, and hold nothing that was entered.
SLOW = {"luck", "go/rules"}
MOST_TABS = 3


def entered(tab):
    """What the screen shows of all that was entered, read from the scene. A half-made move is not among it."""
    scene = tab.scene
    if scene["screen"] == "page":
        values = {key: (each.get("value"), each.get("on")) for key, each in controls_in(scene["items"]).items()}
        if "count/0/red_threes" in values or "count/1/red_threes" in values or "count/2/red_threes" in values:
            # A meld game's pad shows one side at a time, and the sums of all.
            values = {}
        return scene["title"], scene["lead"], {key: value for key, value in values.items() if value != (None, None)}
    tried = [each["key"] for each in scene["actions"] if "tried" in each["style"]]
    moves = [step.move for step in tab.game.history] if tab.screen.match else []
    return scene["status"], [(seat["name"], seat["counts"]) for seat in scene["seats"]], moves, tried


def kept_files(tab, kind):
    return [json.loads(text)["file"] for key, text in tab.lasting.items() if key.startswith(kind)]


class Wandering(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(list(PRESETS)), screen=st.sampled_from(SCREENS), seed=st.integers(0, 999))
    def arrive(self, game, screen, seed):
        self.chance, ids = Random(seed), count()
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(secrets, "randbits", self.chance.getrandbits)
        self.patch.setattr(secrets, "token_hex", lambda _: f"{next(ids):012x}")
        self.tab = visit(f"?game={game}&seed={seed}")
        self.tab.reload(f"?game={game}&seed={seed}#{screen}")
        self.tab.behind.append(f"?game={game}&seed={seed}")

    def teardown(self):
        if hasattr(self, "patch"):
            self.patch.undo()

    @rule(times=st.integers(1, 6))
    def tap_and_type(self, times):
        for _ in range(times):
            tab, before = self.tab, self.tab.lasting
            key = self.chance.choice(sorted(tab.keys - SLOW))
            at_a_match = isinstance(tab.screen, PlayScreen) and tab.game.phase != "over"
            if at_a_match and not tab.scene["sheet"] and self.chance.random() < 0.6:
                # A tap at random is seldom a move.
                tab.advance()
            elif tab.controls[key].get("is") == "field":
                tab.write(key, self.chance.choice(TYPED))
            else:
                tab.tap(key)
            assert tab.scene["announce"]
            assert key in ("delete", "erase/sure") or before.keys() <= tab.lasting.keys()
            self.what_is_on_show_is_kept()

    def what_is_on_show_is_kept(self):
        tab = self.tab
        if tab.session.context.path == "play" and tab.screen.match and tab.game.history:
            assert [step.move for step in tab.game.history] in [each["moves"] for each in kept_files(tab, "game/")]
        if "download/csv" in tab.keys and tab.pad.rounds:
            assert json.loads(json.dumps(write_pad(tab.pad))) in kept_files(tab, "pad/")

    def settle(self):
        """Some screens are meant to move on: Learn to the next lesson, and a game to where another tab has taken it."""
        lasting = self.tab.lasting
        others = len(self.tab.browser.tabs) > 1
        if self.tab.session.context.path == "learn" or (others and self.tab.session.context.path.startswith("play")):
            self.tab.reload()
        return entered(self.tab), lasting

    @rule()
    def reload(self):
        before = self.settle()
        assert (entered(self.tab.reload()), self.tab.lasting) == before

    @precondition(lambda self: self.tab.behind)
    @rule(returning=st.booleans())
    def go_back(self, returning):
        before, lasting = self.settle()
        correcting = "ask/strike" in self.tab.keys
        self.tab.back()
        if returning:
            self.tab.forward()
            assert correcting or entered(self.tab) == before
        assert self.tab.lasting == lasting

    @rule(address=st.sampled_from(["the same", "", "menu", "score", "house"]))
    def open_a_tab(self, address):
        if len(self.tab.browser.tabs) >= MOST_TABS:
            self.tab = self.chance.choice(self.tab.browser.tabs)
            return
        before, game = self.settle(), self.tab.session.context.rules.preset
        first = self.tab
        self.tab = first.new_tab(
            first.scene["address"] if address == "the same" else address and f"?game={game}#{address}"
        )
        assert (entered(first), first.lasting) == before


def test_nothing_entered_is_lost():
    run_state_machine_as_test(Wandering, settings=settings(stateful_step_count=25))
