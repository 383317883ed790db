"""Any input gives a value or an InputError, and what is written reads back the same."""

import json
import random
from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingswidget as kw
from kingswidget.engine import saves
from kingswidget.engine.cards import CARDS, parse_heap
from kingswidget.engine.game import game_of, record_of
from kingswidget.engine.players import LEVELS, Player, read_name
from kingswidget.teaching.progress import Progress
from tests.engine.strategies import junk, phrases, rule_sets, spoilt, texts, value_or_refusal
from tests.tables import PRESETS, play_out

VERBS = ("draw", "end", "deal", "play", "move", "meld", "take", "discard", "ask", "pass")
WORDS = ("KS", "kh", "T♠", "2C", "JK", "3H", "N", "ne", "on", "K", "2", ",")

each_game = pytest.mark.parametrize("name", ["kings", "classic", "hkf"])


@cache
def under_way(name):
    *_, game = islice(play_out(kw.Game(PRESETS[name](), seed=1), 1), 14)
    return game


@given(phrases(*WORDS) | junk)
def test_any_cards(typed):
    if heap := value_or_refusal(parse_heap, typed):
        assert parse_heap(" ".join(heap)) == heap


@given(st.lists(st.sampled_from(list(CARDS))), st.sampled_from([" ", ", ", "\n"]))
def test_cards_read_back(cards, between):
    assert list(parse_heap(between.join(cards).lower())) == cards


@each_game
@given(
    st.tuples(st.sampled_from(VERBS), st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join) | phrases(*WORDS)).map(
        " ".join
    )
    | junk
)
def test_any_move(name, typed):
    game = under_way(name).copy()
    if move := value_or_refusal(record_of(game).read, typed):
        again = record_of(game).read(str(move))
        assert (again, game.why_not(again)) == (move, game.why_not(move))
        assert (value_or_refusal(game.play, typed) is None) == bool(under_way(name).why_not(move))


@each_game
@given(st.data())
def test_any_position(name, data):
    rules, sound = under_way(name).rules, under_way(name).position()
    if game := value_or_refusal(kw.Game.from_position, rules, data.draw(spoilt(sound))):
        assert kw.Game.from_position(rules, game.position()).position() == game.position()
        assert game.play(game.hint()).text


@each_game
@given(st.data())
def test_any_save(name, data):
    sound = json.loads(saves.to_bytes(record_of(under_way(name)), [Player("Ada")] * under_way(name).rules.players))
    if record := value_or_refusal(saves.from_bytes, json.dumps(data.draw(spoilt(sound))).encode(), "game"):
        again = saves.from_bytes(saves.to_bytes(record, record.players), "game")
        assert (again.history, again.position, again.players) == (record.history, record.position, record.players)


@given(rule_sets(), st.integers(-(2**64) + 1, 2**64 - 1), texts, st.sampled_from([None, *LEVELS]))
def test_a_save_reads_back(rules, seed, typed, level):
    game, rng = kw.Game(rules, seed), random.Random(seed)
    for moves in islice(iter(game.legal_moves, ()), 4):
        game.play(rng.choice(moves))
    players = (Player(value_or_refusal(read_name, typed) or "", level),) * rules.players
    record = saves.from_bytes(saves.to_bytes(record_of(game), players), "game")
    assert (record.rules, record.rules.preset, record.seed, record.players) == (rules, rules.preset, seed, players)
    assert (game_of(record).history, game_of(record).position()) == (game.history, game.position())


@given(spoilt({"format": 1, "done": ["deal", "draw"], "unaided": {"deal": 2, "turn": 1}, "broken": ["draw"]}))
def test_any_progress(saved):
    if progress := value_or_refusal(Progress.from_dict, saved):
        assert Progress.from_dict(json.loads(json.dumps(progress.to_dict()))) == progress
