"""Our widgets in JupyterLab, beside one bare anywidget there: python -m tests.benchmarks.notebook

It measures a tap to its repaint, what a further widget sends, and marking a class.
"""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from timeit import repeat

import kingswidget as kw
from tests.benchmarks.page import BARE, TAPS, repaints, round_of_eight, taps_of
from tests.browser import lab
from tests.browser.servers import KINGSWIDGET, chromium, serve, write_notebook
from tests.browser.visitor import Visitor, new_context
from tests.files import SAMPLES

PUPILS = 30


def ms(action):
    return median(repeat(action, number=1, repeat=5)) * 1000


def taps():
    games = {
        "Kings, four players": kw.Game(kw.KingsInTheCorner(players=4, target=1000), seed=7),
        "Hand, Knee, and Foot, eight players, round 4": round_of_eight(4),
    }
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as name,
        serve([*KINGSWIDGET, "lab", name], name) as server,
    ):

        def sit(file, code):
            write_notebook(Path(name, file), [code])
            return lab.run_all(Visitor(new_context(browser, (1366, 1100)), lab.address_of(server, file)), 1)

        print("a bare widget: median {:.0f} ms, p95 {:.0f} ms".format(*repaints(sit("a.ipynb", BARE), ["tap"] * TAPS)))
        for file, (title, game) in zip("bc", games.items(), strict=True):
            game.save(Path(name, f"{file}.json"))
            players = "['You', *[kw.bot()] * (game.rules.players - 1)]"
            code = f"import kingswidget as kw\ngame = kw.load('{file}.json')\nkw.Table(game, {players}, pace='step')"
            print(
                "{}: median {:.0f} ms, p95 {:.0f} ms".format(
                    title, *repaints(sit(f"{file}.ipynb", code), taps_of(game))
                )
            )


def sizes():
    rules, largest = kw.KingsInTheCorner(), kw.HandKneeFoot()
    for make in (
        kw.App,
        lambda: kw.Table(kw.Game(rules, 7)),
        lambda: kw.Table(kw.Game(largest, 7)),
        lambda: kw.Tutorial(rules),
        lambda: kw.Tutorial(largest, start="lessons"),
        lambda: kw.ScorePad(largest),
        lambda: kw.RuleBook(rules),
        lambda: kw.RuleBook(largest),
    ):
        widget = make()
        state, still = json.dumps(widget.get_state()), widget._repr_mimebundle_()[0]["text/html"]
        print(f"{widget!r:.45}: {len(state) / 1000:.0f} kB, and a still of {len(still) / 1000:.0f} kB")


def marking():
    with tempfile.TemporaryDirectory() as name:
        for number in range(PUPILS):
            shutil.copy(SAMPLES / "notebook-1.ipynb", Path(name, f"Pupil {number}.ipynb"))
        print(f"a board of {PUPILS} notebooks: {ms(lambda: kw.ClassBoard(name)):.0f} ms")
        print(f"load_work: {ms(lambda: kw.load_work(Path(name, 'Pupil 0.ipynb'))):.1f} ms")


if __name__ == "__main__":
    sizes()
    marking()
    taps()
