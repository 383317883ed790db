"""What crosses to the browser's storage, and what may come back from it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kingswidget as kw
from kingswidget.app.shell.link import MODES, read_link, write_link
from kingswidget.app.store.edits import edited, edits_between
from kingswidget.app.store.storage import BrowserStorage
from kingswidget.engine.errors import InputError
from kingswidget.engine.spec import presets
from tests.app.client import Client, visit, words_in
from tests.files import SAMPLES

SAMPLE = json.loads((SAMPLES / "browser-format-2.json").read_text(encoding="utf-8"))
LINK = "?game=kings&rules=target:25"
PATHS = ["play", "score/correct", "house", "party", "players", "watch", "learn/check", "learn/lesson/pile-first"]
PATHS += ["learn/map", "ask/card", "kept"]
LINES = st.text("ab,\n", max_size=30)
ODD_VALUES = st.sampled_from([None, True, -1, 99, 1.5, "", "x", [], [-7], ["x"], [[]], {}, {"x": 1}])


@given(LINES, LINES)
def test_edits_turn_one_text_into_the_other(old, new):
    assert edited(old, edits_between(old, new)) == new


def test_edits_hold_only_what_changed_on_each_line():
    assert edits_between("a: 1\nb: [2, 3]\nc: 4", "a: 9\nb: [2, 3, 5]\nc: 4") == [(13, 13, ", 5"), (3, 4, "9")]


def test_text_that_javascript_would_count_differently_is_sent_whole():
    storage = BrowserStorage()
    storage.receive({"key": "🂡 old"})
    storage.put("key", "🂡 new")
    assert storage.flush() == [{"key": "key", "text": "🂡 new"}]


def test_a_tab_that_missed_a_write_reads_the_item_again():
    ada = visit("?game=kings#party")
    ada.write("names", "A")
    bob = ada.new_tab("?game=kings#party")
    ada.browser.slow_post = True
    ada.write("names", "Ad")
    ada.browser.post.clear()
    ada.write("names", "Ada")
    ada.browser.deliver()
    assert bob.controls["names"]["value"] == "Ada"


def test_a_game_is_written_again_if_the_browsers_storage_was_cleared():
    ada = visit("?game=kings&mode=play&seed=7")
    ada.tap("felt/stock")
    ada.browser.lasting.clear()
    ada.tap("felt/2D", "felt/N")
    assert len(ada.reload().game.history) == 2


@pytest.mark.parametrize("rounds_before", [0, 1])
def test_what_a_full_browser_could_not_keep_is_warned_of_until_it_is_kept(rounds_before):
    def listed(tab):
        return [each["detail"][:14] for key, each in tab.controls.items() if key.startswith("go/score/")]

    a_round = ("enter", "count/1/left_kings/1", "record")
    ada = visit("?game=kings&mode=score")
    ada.tap(*a_round * rounds_before)
    ada.browser.full = True
    ada.tap(*a_round * (3 - rounds_before), "go/menu")
    assert ("will be lost" in ada.reload().scene["notice"], listed(ada)) == (True, ["After 3 rounds"])
    ada.browser.full = False
    assert (ada.reload().scene["notice"], listed(ada.new_tab("?game=kings"))) == ("", ["After 3 rounds"])


def test_a_widget_that_is_shown_again_learns_what_was_erased_while_it_had_no_view():
    ada = Client(kw.Tutorial(kw.KingsInTheCorner())).open()
    ada.finish_lesson()
    ada.tap("go/learn/map")
    ada.browser.lasting.clear()
    assert (ada.open().scene["lead"][:4], ada.lasting) == ("0 of", {})


def test_what_format_2_kept_in_a_browser_opens_whole():
    def at(path):
        return visit(f"{LINK}#{path}", SAMPLE)

    table = at("play")
    table.tap("open/options")
    assert ([seat["name"] for seat in table.scene["seats"]], len(table.game.history)) == (["Zoë", "Owl", "Fox"], 1)
    assert (table.screen.match.seating.players[1].level, table.controls["pace/step"]["on"]) == ("easy", True)
    assert (at("score/correct").scene["lead"], at("score").pad.totals) == ("Ada: 0 · Player 2: 11", (0, 10))
    assert at("house").controls["set/draw/end"]["on"]
    assert at("party").controls["names"]["value"] == "Ada, Bob"
    assert at("players").controls["name/0"]["value"] == "Zoë"
    assert words_in(at("watch").scene["now"][1]).startswith("Step 2 of")
    assert words_in(at("learn/check").scene["now"][1]) == "Question 2 of 5"
    assert len(at("learn/lesson/pile-first").game.history) == 1
    assert "You need a red 4." in at("ask/card").scene["announce"]
    assert at("rules").controls["find"]["value"] == "ace"


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


PLACES = [
    (key, path) for key, text in SAMPLE.items() if text.startswith("{") for path in places_in(json.loads(text)) if path
]


@settings(max_examples=40)
@given(st.sampled_from(PLACES), ODD_VALUES)
def test_a_damaged_item_stops_no_screen(place, odd):
    key, (*parents, last) = place
    part = item = json.loads(SAMPLE[key])
    for parent in parents:
        part = part[parent]
    part[last] = odd
    for path in PATHS:
        assert visit(f"{LINK}#{path}", SAMPLE | {key: json.dumps(item)}).scene["announce"]


PARTS = st.sampled_from(
    ["game", "mode", "seed", "rules", "target", "draw", "players", *presets(), *MODES, *"=&:,/?7%+ "]
)


@given(st.lists(PARTS | st.text(max_size=2), max_size=14).map("".join))
def test_any_query_is_a_link_that_can_be_written_again_or_a_clear_error(query):
    try:
        link = read_link("game=kings&" + query)
    except InputError:
        return
    rules = link.rules or presets()[link.game].rules()
    again = read_link(write_link(rules, link.mode))
    assert (again.game, again.mode, again.rules or presets()[again.game].rules()) == (link.game, link.mode, rules)


@pytest.mark.parametrize(
    "path", ["play/swap", "play/retry/0/0", "play/retry/x/-1", "play/practise/x", "score/x", "ask/x/y"]
)
def test_an_edited_address_leads_to_a_screen_that_works(path):
    ada = visit(f"?game=kings#{path}")
    assert ada.keys & {"felt/stock", "enter", "go/ask/card"}
