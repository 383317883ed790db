"""How long things take to start, beside the last release.

python -m tests.benchmarks.start [python] [spanish] [commands] [page]

Each program and command is timed in a new process, by turns with the release's, in CPU time. The page is
timed by the clock, from its link to its first card, by turns with a Voila page that has one bare anywidget.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from kingswidget.cli.kernels import QUIET_SECONDS
from kingswidget.cli.serving import SWEEP_SECONDS
from tests.benchmarks.page import BARE, first_card
from tests.benchmarks.released import COMPILING, ROOT, released_python
from tests.browser.servers import KINGSWIDGET, VOILA_FOLDER, chromium, serve, write_page

TURNS, OPENINGS = 7, 5
SAMPLES = ROOT / "tests/samples"
IMPORT, KERNEL = "import kingswidget as kw", "import IPython, ipykernel.ipkernel, ipywidgets"
KINGS, MELDS = "kw.Game(kw.KingsInTheCorner())", "kw.Game(kw.HandAndFoot())"
APP = """from kingswidget.site.visitor import open_page
open_page('["", "", ""]', print)('{"opened": "?game=kings&mode=play"}', None)"""
# What is run first, what is timed, and the target as a share of the release's time.
PROGRAMS = {
    "import": ("", IMPORT, 0.5),
    "import and a game of Kings": ("", f"{IMPORT}; {KINGS}", None),
    "import and a meld game": ("", f"{IMPORT}; {MELDS}", None),
    "after the import, a table": (IMPORT, f"kw.Table({KINGS})", 0.5),
    "import and a table": ("", f"{IMPORT}; kw.Table({KINGS})", 0.5),
    "of which no change of ours can save: importing anywidget": ("", "import anywidget", None),
    "in a kernel, after the import, a table": (f"{KERNEL}; {IMPORT}", f"kw.Table({KINGS})", 0.5),
    "in a kernel, import and a table": (KERNEL, f"{IMPORT}; kw.Table({KINGS})", 0.5),
    "in a kernel, import and a meld table": (KERNEL, f"{IMPORT}; kw.Table({MELDS})", 0.5),
    "the whole app, to its first card": ("", APP, None),
}
# The release has no Spanish, so each of these is timed against our own English, which it gets as "en".
LANGUAGES = {
    "import and a table": ("", f"{IMPORT}; kw.Table({KINGS}, language='LANGUAGE')"),
    "in a kernel, import and a table": (KERNEL, f"{IMPORT}; kw.Table({KINGS}, language='LANGUAGE')"),
    "the whole app, to its first card": ("", APP.replace("?game", "?lang=LANGUAGE&game")),
}
TIMED = "{}\nimport time\nbegan = time.process_time()\n{}\nprint(time.process_time() - began)"
COMMANDS = {
    "check, a course": (["check", SAMPLES / "course-1.toml"], 0.5),
    "check, house rules": (["check", SAMPLES / "house-rules-1.toml"], 0.5),
    "--help": (["--help"], None),
    "link": (["link", "https://github.com/ada/cards", "--game", "canasta"], None),
    "copy": (["copy"], None),
    "worksheet": (["worksheet", SAMPLES / "course-1.toml", "-o", "sheet.html", "--force"], None),
}


def report(what, ours, theirs, target, against="the release's"):
    verdict = f" ({target}x {'met' if ours <= theirs * target else 'MISSED'})" if target else ""
    print(f"{what}: {ours * 1000:.0f} ms, against {against} {theirs * 1000:.0f}: {ours / theirs:.2f}x{verdict}")


def run(python, arguments, folder):
    return subprocess.check_output([python, *arguments], cwd=folder, env=COMPILING, text=True)


def program_time(python, arguments, folder):
    return float(run(python, arguments, folder).split()[-1])


def process_time(python, arguments, folder):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    run(python, arguments, folder)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def medians(measure, *runs):
    """Each run is a Python and its arguments. The first turn is left out, since it may compile."""
    with tempfile.TemporaryDirectory() as folder:
        turns = [[measure(*each, folder) for each in runs] for _ in range(TURNS + 1)]
    return map(median, zip(*turns[1:], strict=True))


def by_turns(measure, arguments):
    """Our median time and the release's."""
    return medians(measure, (sys.executable, arguments), (released_python(), arguments))


def python():
    for what, (first, timed, target) in PROGRAMS.items():
        report(what, *by_turns(program_time, ["-c", TIMED.format(first, timed)]), target)


def spanish():
    for what, program in LANGUAGES.items():
        runs = [(sys.executable, ["-c", TIMED.format(*program).replace("LANGUAGE", code)]) for code in ("es", "en")]
        report(f"in Spanish, {what}", *medians(program_time, *runs), 1.1, "our English")


def commands():
    for what, (arguments, target) in COMMANDS.items():
        report(what, *by_turns(process_time, ["-m", "kingswidget", *arguments]), target)


def opened(browser, url):
    visitor, seconds = first_card(browser, url)
    visitor.leave()
    return seconds


def page():
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        bare_page = write_page(Path(folder), "bare", BARE)
        with serve(KINGSWIDGET, folder) as ours, serve(VOILA_FOLDER, folder) as bare:
            link, turns = ours.url + "?game=kings&mode=play", []
            for _ in range(OPENINGS):
                # The next spare kernel starts meanwhile, so that it slows neither page.
                time.sleep(QUIET_SECONDS + SWEEP_SECONDS + 1)
                turns.append([opened(browser, url) for url in (bare.url + bare_page, link, link)])
    floor, first, next_ = map(median, zip(*turns, strict=True))
    print("seconds, by turn:", *(" ".join(f"{each:.2f}" for each in turn) for turn in turns), sep="\n  ")
    report("first card", first, floor, 1.0, "a bare page's")
    report("first card straight after another visitor, so with no spare kernel", next_, floor, 1.0, "a bare page's")


if __name__ == "__main__":
    for part in (python, spanish, commands, page):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
