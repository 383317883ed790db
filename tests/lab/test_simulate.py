import csv
import gc
import io
import itertools
import pickle
import subprocess
import sys
from collections import Counter, defaultdict

import pytest

import kingswidget as kw
from kingswidget.engine.errors import InputError
from tests.lab.bots import EASY, KINGS, NORMAL, cheat, hasty, unlucky


def test_the_seed_settles_the_result():
    first = kw.simulate(KINGS, [hasty, EASY], rounds=6)
    assert kw.simulate(KINGS, [hasty, EASY], rounds=6, seed=first.seed).rows() == first.rows()
    one, two = (kw.simulate(KINGS, [hasty, EASY], rounds=6, seed=seed).rows() for seed in (1, 2))
    assert one != two


def test_every_bot_plays_every_deal_from_every_seat():
    dealt = defaultdict(list)

    def noting(name):
        def bot(view, rng):
            if view.phase == "draw" and view.stock_size == 27 - view.seat:
                dealt[name].append((view.seat, view.hand))
            return hasty(view, rng)

        return bot

    result = kw.simulate(kw.KingsInTheCorner(players=3), {name: noting(name) for name in "abc"}, rounds=5, seed=1)
    assert [standing.rounds for standing in result.standings.values()] == [6, 6, 6]
    assert len(set(dealt["a"])) == 6
    assert set(dealt["a"]) == set(dealt["b"]) == set(dealt["c"])


def test_a_bot_that_uses_up_random_numbers_changes_neither_the_deck_nor_the_other_bot():
    def wasteful(view, rng):
        rng.random()
        return NORMAL(view, rng)

    rows = [kw.simulate(KINGS, {"a": bot, "b": hasty}, rounds=10, seed=1).rows() for bot in (NORMAL, wasteful)]
    assert rows[0] == rows[1]


@pytest.mark.parametrize(("rules", "best"), [(KINGS, min), (kw.Canasta.classic(), max)])
def test_the_best_score_of_the_game_wins_the_round(rules, best):
    result = kw.simulate(rules, [NORMAL, EASY], rounds=10, seed=1)
    rows = result.rows()
    for pair in zip(rows[::2], rows[1::2], strict=True):
        assert best(pair, key=lambda row: row["points"])["win"] == 1
    for name, standing in result.standings.items():
        own = [row for row in rows if row["bot"] == name]
        assert standing.win_rate == pytest.approx(sum(row["win"] for row in own) / 10)
        assert standing.points == pytest.approx(sum(row["points"] for row in own) / 10)


def test_a_tie_shares_the_win():
    def idle(view, _):
        return view.legal_moves[-1]

    rows = kw.simulate(kw.KingsInTheCorner(king_penalty=1), [idle, idle], rounds=2, seed=1).rows()
    assert [(row["bot"], row["win"]) for row in rows[:2]] == [("idle #1", 0.5), ("idle #2", 0.5)]


def test_playing_a_deal_twice_alike_adds_no_certainty():
    result = kw.simulate(KINGS, [NORMAL, NORMAL], rounds=60, seed=1)
    assert [standing.win_rate for standing in result.standings.values()] == [0.5, 0.5]
    low, high = result.by_seat().standings["seat 0"].win_interval
    # As for 30 coins. For 60 it would be about 0.25.
    assert high - low == pytest.approx(0.33, abs=0.02)


def test_rows_survive_csv():
    rows = kw.simulate(KINGS, {'Zoë, "Z"': hasty, "b": EASY}, rounds=2, seed=1).rows()
    writer = csv.DictWriter(file := io.StringIO(), rows[0])
    writer.writerows(rows)
    assert list(rows[0]) == ["deal", "round", "seat", "bot", "win", "points", "forfeit"]
    assert [line[3] for line in csv.reader(io.StringIO(file.getvalue()))] == ['Zoë, "Z"', "b", "b", 'Zoë, "Z"']


def test_an_illegal_move_names_the_bot_the_deal_the_move_and_the_rule():
    with pytest.raises(kw.BotError, match=r"'cheat' failed in deal 1, at move 2, .* played 'draw'") as raised:
        kw.simulate(KINGS, [cheat, EASY], seed=1)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.bot, str(error)) == ("cheat", str(raised.value))
    assert f"Rule: {error.game.why_not('draw').rule.title}" in str(error)
    assert [step.move for step in error.game.history] == ["draw"]


def test_a_bot_that_raises_is_shown_its_own_line():
    with pytest.raises(kw.BotError, match="It raised IndexError") as raised:
        kw.simulate(KINGS, [unlucky, EASY], seed=1)
    game = raised.value.game
    assert "AS" in game.view(game.turn).hand
    assert "view.hand[99]" in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("bot", "said"),
    [(lambda *_: None, "not None"), (lambda *_: "drw", "Did you mean 'draw'"), (lambda *_: sys.exit(), "SystemExit")],
)
def test_a_bot_that_gives_no_move_is_told_so(bot, said):
    with pytest.raises(kw.BotError, match=said):
        kw.simulate(KINGS, [bot, EASY], seed=1)


def test_in_a_tournament_a_failing_bot_forfeits_and_the_rest_goes_on():
    result = kw.simulate(KINGS, [cheat, NORMAL, hasty], rounds=4, seed=1)
    assert list(result.errors) == ["cheat"]
    assert list(result.standings)[-1] == "cheat"
    assert {name: (it.rounds, it.forfeits) for name, it in result.standings.items()} == {
        "normal": (8, 0),
        "hasty": (8, 0),
        "cheat": (8, 8),
    }
    assert Counter((row["win"], row["forfeit"]) for row in result.rows() if row["points"] is None) == {
        (0, True): 8,
        (1, False): 8,
    }
    assert str(result.errors["cheat"]) in repr(result)


def test_forfeits_can_be_asked_for_or_refused():
    assert kw.simulate(KINGS, [cheat, EASY], rounds=2, forfeit=True).standings["easy"].win_rate == 1
    with pytest.raises(kw.BotError):
        kw.simulate(KINGS, [cheat, EASY, NORMAL], rounds=2, forfeit=False)


@pytest.mark.parametrize("moves", [0, 300])
def test_interrupting_keeps_the_finished_deals(moves):
    calls = itertools.count()

    def interrupted(view, rng):
        if next(calls) == moves:
            raise KeyboardInterrupt
        return hasty(view, rng)

    result = kw.simulate(KINGS, {"a": interrupted, "b": EASY}, seed=1)
    whole = kw.simulate(KINGS, {"a": hasty, "b": EASY}, rounds=20, seed=1)
    assert (result.interrupted, whole.interrupted) == (True, False)
    assert bool(result.rows()) == bool(moves)
    assert result.rows() == whole.rows()[: len(result.rows())]
    assert "Stopped early" in repr(result)
    assert "nan" not in repr(result)


def test_no_game_is_kept_but_the_first_failure_of_each_bot():
    def games():
        gc.collect()
        return sum(type(thing) is kw.Game for thing in gc.get_objects())

    before = games()
    result = kw.simulate(KINGS, [cheat, hasty, EASY], rounds=10, seed=1)
    assert games() - before == len(result.errors) == 1


def test_names_and_messages_are_text_in_the_table_and_the_plot():
    name = r"<img src=x> $\oops$"
    result = kw.simulate(KINGS, {name: lambda *_: "<b>", "easy": EASY}, rounds=8, seed=1, forfeit=True)
    html = result._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html
    assert "<b>" not in html
    figure = result.plot()
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == ["easy", name]
    assert figure._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rules": "kings"}, "needs a rule set"),
        ({"bots": EASY}, "must be a list of bots"),
        ({"bots": [EASY]}, "one bot for each player: at least 2, not 1"),
        ({"bots": [EASY], "rules": kw.Canasta()}, "each pair of partners"),
        ({"bots": [EASY, "easy"]}, r"such as bot\('easy'\), not 'easy'"),
        ({"bots": [EASY, lambda view: "draw"]}, r"function of \(view, rng\)"),
        ({"bots": {1: EASY, 2: EASY}}, "name must be text"),
        ({"rounds": 0}, "rounds must be a whole number"),
        ({"seed": "x"}, "seed must be a whole number"),
        ({"executor": 4}, "get_executor"),
        ({"forfeit": "yes"}, "forfeit must be True or False"),
    ],
)
def test_bad_arguments_are_refused_by_name(change, said):
    with pytest.raises(InputError, match=said):
        kw.simulate(**{"rules": KINGS, "bots": [EASY, NORMAL]} | change)


def test_the_page_and_luck_load_neither_the_simulator_nor_plotting():
    code = """
import sys, kingswidget as kw
def loaded(*names): print([name for name in names if name in sys.modules])
loaded("kingswidget.lab")
kw.App()
import kingswidget.lab.luck
loaded("kingswidget.lab.simulation", "tqdm", "cloudpickle", "matplotlib", "numpy")
repr(kw.simulate(kw.KingsInTheCorner(), [kw.bot(), kw.bot()], rounds=2))
loaded("matplotlib", "distributed")
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (run.stdout.split(), run.stderr) == (["[]"] * 3, "")
