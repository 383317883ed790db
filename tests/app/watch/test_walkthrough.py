"""Stepping through a game that was already played."""

import json
import random
import re
from collections import defaultdict

import pytest

import kingswidget as kw
from kingswidget.app.matches.seating import BOT_NAMES
from kingswidget.app.watch.playback import Playback
from kingswidget.engine.commentary import IN_THE_HAND
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import record_of
from kingswidget.engine.players import LEVELS
from kingswidget.engine.spec import presets
from kingswidget.games.kings import commentary as kings_commentary
from kingswidget.games.kings.bots import reasons as kings_reasons
from kingswidget.games.melds import commentary as meld_commentary
from kingswidget.games.melds import reasons as meld_reasons
from tests.app.client import Client, visit, words_in
from tests.benchmarks.reading import grade
from tests.files import SAMPLES
from tests.tables import by_bot

SAVED = SAMPLES / "kings-format-1.json"


def test_forward_and_back_leave_the_game_itself_alone():
    game = kw.load(SAVED)
    before = game.position()
    ada = Client(kw.Walkthrough(game, ["Ada", "Bob", "Cy"]))
    start = ada.scene["felt"]
    ada.tap("back", "forward")
    assert ada.note.startswith("Ada drew the ")
    ada.tap("forward/round")
    assert ada.game.phase == "scored"
    ada.tap("forward", "forward/round", "forward")
    assert ada.game.position() == before
    ada.tap("back/round", "back/round")
    assert ada.scene["felt"] == start
    assert game.position() == before


def test_hidden_hands_stay_out_of_the_scene():
    game = kw.Game(kw.KingsInTheCorner(), seed=7)
    game.play("draw")
    ada = Client(kw.Walkthrough(game, open_hands=False))
    ada.tap("forward")
    assert not any(secret in json.dumps(ada.scene) for secret in ("4S", "4 of spades", "KC"))
    ada.tap("hands")
    assert all(secret in json.dumps(ada.scene) for secret in ("4S", "4 of spades", "KC"))


@pytest.mark.parametrize("name", presets())
def test_each_game_offers_a_round_to_watch(name):
    ada = visit(f"?game={name}&seed=1")
    ada.tap("go/watch", "auto")
    ada.tap(ada.scene["wait"]["key"], "forward/round")
    assert ada.scene["wait"] is None
    assert styled(ada, "why")
    ada.tap("open/score")
    assert ada.scene["sheet"]["title"] == "The score of round 1"


def by_bots(rules, level="normal", seed=3):
    game, rng = kw.Game(rules, seed), random.Random(0)
    while not game.rounds:
        game.play(by_bot(game, level, rng))
    return game


def styled(client, style):
    """The words of each part of the story that has a style."""
    blocks = [each for block in client.scene["story"] for each in (block, *block.get("items", ()))]
    return [words_in(block) for block in blocks if style in block.get("style", "").split()]


def place(client):
    return len(client.game.history), words_in(client.scene["now"][2])


def two_in_a_row(advised):
    position = {"hands": ["KC 9H 8C", "4C 5C"], "piles": {"N": "10S", "E": "5D", "S": "2C"}, "phase": "play"}
    game = kw.Game.from_position(kw.KingsInTheCorner(), position)
    game.play("play KC NE")
    game.play(
        kings_reasons.advise(record_of(game).position, record_of(game).read("play 9H W")) if advised else "play 9H W"
    )
    game.play("play 8C W")
    return game


def test_comments_stand_at_their_steps_as_text_and_playing_waits_at_each():
    odd = "{who} <b>{0}</b> $x$ [9H] corner"
    ada = Client(kw.Walkthrough(two_in_a_row(False), comments={0: odd, 2: " Why?\r\n     Think. ", 3: "Out!"}))
    assert styled(ada, "comment") == [odd]
    assert ada.scene["announce"].startswith(odd)
    ada.tap("auto", "forward")
    assert (styled(ada, "comment"), ada.scene["wait"]["key"]) == ([], "forward")
    ada.tap("forward", "felt/N")
    assert (styled(ada, "comment"), ada.scene["wait"]) == (["Why?\nThink."], None)
    ada.tap("auto", "forward")
    assert styled(ada, "comment") == ["Out!"]


@pytest.mark.parametrize(
    ("comments", "cause"),
    [
        (["Look"], "must be a dict"),
        *(({key: "Look"}, r"from 0 \(the start\) to 3") for key in (-1, 4, "1", 1.0, True, None)),
        *(({1: words}, "at step 1 must be some words") for words in (None, 7, " \n", b"Look", "\0", "\ud800")),
        ({2: "x" * 401}, "at step 2 has 401 characters"),
    ],
)
def test_a_bad_comment_is_refused_with_its_cause(comments, cause):
    with pytest.raises(InputError, match=cause):
        kw.Walkthrough(two_in_a_row(False), comments=comments)


def test_skipping_stops_at_each_key_moment_and_comment_and_says_what_it_is():
    ada, stops = Client(kw.Walkthrough(two_in_a_row(False), comments={2: "Look."})), []
    for key in ["forward/key"] * 4 + ["back/key"] * 4:
        ada.tap(key)
        stops.append(place(ada))
    assert [step for step, _ in stops] == [1, 2, 3, 3, 2, 1, 0, 0]
    assert stops[0][1] == "Key moment: a king to a corner."
    assert stops[2][1].startswith("Key moment: going out. The round is over.")


def test_skipping_finds_every_opening_take_and_book_and_no_plain_draw():
    game = by_bots(kw.HandKneeFoot())
    ada, stops = Client(kw.Walkthrough(game)), {}
    while not ada.game.rounds:
        ada.tap("forward/key")
        stops.update([place(ada)])
    for told, named in {"opened with": "an opening", "took the pile": "taking the pile", "made a": "a book"}.items():
        steps = [number for number, step in enumerate(game.history, 1) if told in step.text]
        assert steps == [number for number, prompt in stops.items() if named in prompt] != []
    assert len(stops) < len(game.history) / 4


def test_a_reason_is_told_of_the_bot_and_names_a_held_card_only_while_hands_are_shown():
    ada = Client(kw.Walkthrough(two_in_a_row(True), ["{Ada}", "Bob"]))
    ada.tap("forward")
    assert styled(ada, "why") == []
    ada.tap("forward")
    assert styled(ada, "why") == ["Why? {Ada} chose it since the 8 of clubs can go on it."]
    ada.tap("hands")
    assert styled(ada, "why") == ["Why? {Ada} took the chance to get rid of a card."]
    assert "8 of clubs" not in json.dumps(ada.scene)


def test_a_move_that_replaces_a_bots_has_no_reason_and_a_copy_keeps_its_own():
    game = kw.Game(kw.KingsInTheCorner(), 1)
    game.play(by_bot(game))
    copy = game.copy()
    game.undo()
    game.play("draw")
    assert [bool(Playback(each, {}).reason(1, "AB", open_hands=True)) for each in (game, copy)] == [False, True]


def test_a_users_own_bot_is_quoted_but_not_while_hands_are_hidden():
    game = kw.Game(kw.KingsInTheCorner(), 1)
    game.play(kw.Advice("draw", kw.Explanation(game.rules.rulebook()[0], "I hold {the} ace.")))
    told = [str(Playback(game, {}).reason(1, ["Ada", "Bob"], open_hands=shown)) for shown in (True, False)]
    assert told == ["Ada said: “I hold {the} ace.”", "Each turn starts with a draw."]


@pytest.mark.parametrize("rules", [kw.KingsInTheCorner(), kw.KingsInTheCorner(draw="end"), kw.Canasta()])
def test_with_hands_hidden_a_draw_is_no_secret_and_the_end_of_a_turn_is(rules):
    playback = Playback(by_bots(rules, "normal"), {})
    told = {(move, playback.reason(step, BOT_NAMES, open_hands=False)) for step, move in enumerate(playback.moves, 1)}
    assert all((str(reason) == str(IN_THE_HAND)) == (move == "end") for move, reason in told if move in ("draw", "end"))


@pytest.mark.parametrize("name", presets())
def test_every_move_of_every_level_has_a_reason_that_is_easy_to_read_and_not_advice(name):
    rules, reasons = presets()[name].rules(), []
    for level in LEVELS:
        playback = Playback(by_bots(rules, level), {})
        steps = range(1, len(playback.moves) + 1)
        reasons += [str(playback.reason(step, BOT_NAMES, open_hands=True)) for step in steps]
        reasons += [str(playback.reason(step, BOT_NAMES, open_hands=False)) for step in steps]
    assert [
        reason for reason in reasons if not reason or re.search(r"(?i)\byour\b|\byou (?!cannot see)|said", reason)
    ] == []
    assert grade(reasons) <= (3 if name == "kings" else 6)


def test_each_reason_for_a_hint_can_be_told_of_a_bot_from_the_same_facts():
    assert meld_commentary.REASONS.keys() == meld_reasons.REASONS.keys()
    for key, told in meld_commentary.REASONS.items():
        assert set(re.findall(r"{(\w+)[,}]", told.english)) <= {
            "who",
            "noun",
            *re.findall(r"{(\w+)[,}]", meld_reasons.REASONS[key][1].english),
        }
    assert kings_commentary.REASONS.keys() >= {*kings_reasons.REASONS, *kings_reasons.KEPT}


@pytest.mark.parametrize("name", presets())
def test_with_hands_hidden_moves_that_look_alike_have_one_reason_which_names_no_card(name):
    shown, hidden = defaultdict(set), defaultdict(set)
    for level in LEVELS:
        playback = Playback(game := by_bots(presets()[name].rules(), level), {})
        for step, entry in enumerate(record_of(game).entries[1:], 1):
            looks = tuple(event.kind for event in entry.events)
            shown[looks].add(str(playback.reason(step, ["Ada"] * 4, open_hands=True)))
            hidden[looks].add(str(playback.reason(step, ["Ada"] * 4, open_hands=False)))
    assert max(map(len, shown.values())) > max(map(len, hidden.values())) == 1
    assert not re.search(r"\d|wild|joker|pair|spades|hearts|clubs|diamonds", " ".join(set().union(*hidden.values())))


def test_a_round_being_watched_outlasts_a_reload_and_back():
    ada = visit("?game=kings")
    ada.tap("go/watch", "forward", "forward", "forward", "hands")
    before = [ada.scene[part] for part in ("felt", "seats", "now")]
    ada.reload().back()
    ada.forward()
    assert [ada.scene[part] for part in ("felt", "seats", "now")] == before
