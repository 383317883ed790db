"""Times each feature from Python, and prints its seconds as JSON: python in_python.py FOLDER SIZE SEED [WORD...]

The last release runs this too, so it may use public names only. A job sets things up, and returns what is timed.
"""

import gc
import json
import re
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

import kingswidget as kw

FOLDER, SIZE, SEED, WORDS = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:]
KINGS, MELDS = kw.KingsInTheCorner(), kw.HandKneeFoot()
# House rules that no earlier run has used, so that no cache has their lessons.
UNUSED = count(5)
MOST_RUNS, ENOUGH_SECONDS = 5, 1


def match(name="melds"):
    return kw.load(FOLDER / f"{name}.json")


def dealt():
    game = match()
    game.play("deal")
    game.play("draw")
    return game


def shown(widget):
    """All that a cell does to show it."""
    return widget._repr_mimebundle_(), widget.get_state()


def random_play(rules):
    rng, game = Random(SEED), kw.Game(rules, SEED)
    for _ in range(1000 * SIZE):
        game = game if game.legal_moves() else kw.Game(rules, rng.getrandbits(32))
        game.play(rng.choice(game.legal_moves()))


def play_at_a_table():
    game = dealt()
    shown(kw.Table(game, pace="step"))
    return partial(game.play, game.hint().move)


def write_rounds():
    pad = kw.ScorePad(kw.Canasta(players=2, target=1_000_000))
    for number in range(1, 50 * SIZE + 1):
        pad.write_round(number, [{"melded_points": 180}, {"left_points": 85}])


def episodes():
    env, rng = kw.env(KINGS), Random(SEED)
    for seed in range(SEED, SEED + 10 * SIZE):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, ended, _, _ = env.last()
            env.step(None if ended else rng.choice(seen["action_mask"].nonzero()[0]))


def own_game():
    manual = (Path(__file__).parents[3] / "docs/python/your-own-game.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], globals())
    return simulation(globals()["CrazyEights"](), 10)


def simulation(rules, rounds, level="normal"):
    return partial(kw.simulate, rules, {"a": kw.bot(level), "b": kw.bot("easy")}, rounds=rounds * SIZE, seed=SEED)


def course():
    return kw.load_course(FOLDER / "course.toml")


def board(name="class"):
    return kw.ClassBoard(FOLDER / name)


JOBS = {
    "random moves, Kings": lambda: partial(random_play, KINGS),
    "random moves, melds": lambda: partial(random_play, MELDS),
    "load a match": lambda: match,
    "save a match": lambda: partial(match().save, FOLDER / "out.json"),
    "copy a match": lambda: match().copy,
    "undo": lambda: match().undo,
    "history, as text": lambda: partial(lambda game: [step.text for step in game.history], match()),
    "position, and back": lambda: partial(lambda game: kw.Game.from_position(game.rules, game.position()), dealt()),
    "hint": lambda: dealt().hint,
    "why_not": lambda: partial(dealt().why_not, "take"),
    "picture of a match": lambda: match()._repr_html_,
    "Table": lambda: partial(lambda game: shown(kw.Table(game)), dealt()),
    "a move at a Table": play_at_a_table,
    "Walkthrough": lambda: partial(lambda game: shown(kw.Walkthrough(game)), match()),
    "export, melds": lambda: partial(kw.Walkthrough(match()).save_html, FOLDER / "out.html"),
    "export, Kings": lambda: partial(kw.Walkthrough(match("kings")).save_html, FOLDER / "out.html"),
    "our course": lambda: partial(kw.course, kw.HandKneeFoot(rounds=next(UNUSED))),
    "Tutorial, ours": lambda: lambda: shown(kw.Tutorial(MELDS, start="lessons")),
    "load_course": lambda: course,
    "Tutorial, a teacher's": lambda: partial(lambda lessons: shown(kw.Tutorial(lessons, start="lessons")), course()),
    "load_rules": lambda: partial(kw.load_rules, FOLDER / "rules.toml"),
    "RuleBook": lambda: lambda: shown(kw.RuleBook(MELDS)),
    "Referee": lambda: lambda: shown(kw.Referee(MELDS)),
    "App": lambda: lambda: shown(kw.App()),
    "write_round, a whole pad": lambda: write_rounds,
    "ClassBoard, results files": lambda: lambda: shown(board()),
    "ClassBoard.save_csv": lambda: partial(board().save_csv, FOLDER / "out.csv"),
    "load_bots": lambda: partial(kw.load_bots, FOLDER / "bots"),
    "simulate, Kings": lambda: simulation(KINGS, 100),
    "simulate, melds": lambda: simulation(MELDS, 4),
    "simulate, experts": lambda: simulation(kw.Canasta(), 4, "expert"),
    "simulate, time_limit": lambda: partial(
        kw.simulate, KINGS, [lambda view, rng: view.legal_moves[0], kw.bot()], rounds=20 * SIZE, seed=SEED, time_limit=2
    ),
    "a result's rows and table": lambda: partial(lambda got: (got.rows(), got._repr_html_()), simulation(KINGS, 100)()),
}
SINCE_THE_RELEASE = {
    "rows of a match": lambda: match().rows,
    "view.sample": lambda: partial(dealt().view(0).sample, Random(SEED)),
    "Walkthrough.step": lambda: partial(setattr, kw.Walkthrough(game := match()), "step", len(game.history) - 1),
    "ClassBoard, notebooks": lambda: lambda: shown(board("notebooks")),
    "load_work, a class": lambda: lambda: [kw.load_work(path).games for path in FOLDER.glob("notebooks/*")],
    "simulate, a game of your own": own_game,
    "env episodes": lambda: episodes,
}


def seconds(job):
    """The median of a few runs, each on a fresh set-up."""
    times, began = [], time.perf_counter()
    while len(times) < MOST_RUNS and not (times and time.perf_counter() - began > ENOUGH_SECONDS):
        timed = job()
        gc.collect()
        start = time.perf_counter()
        timed()
        times.append(time.perf_counter() - start)
    return median(times)


jobs = JOBS | (SINCE_THE_RELEASE if hasattr(kw, "env") else {})
# The first widget imports ipywidgets, which the benchmark `start` times.
kw.RuleBook(KINGS)
print(json.dumps({name: seconds(job) for name, job in jobs.items() if any(word in name for word in WORDS or [""])}))
