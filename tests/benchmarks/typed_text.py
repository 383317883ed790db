"""Times everything that reads typed text, on long runs of one thing, to show that none is slower than linear.

Run `python -m tests.benchmarks.typed_text`. Each reader gets text just inside its limit, or 99 kB if that is less, and
a quarter as much.
Then it opens the slowest course files that we can think of.
"""

import sys
import time
from contextlib import suppress
from functools import partial
from itertools import product

import kingswidget as kw
from kingswidget.app.shell.link import LONGEST_LINK, read_link
from kingswidget.cli.binder import launch_link
from kingswidget.companion.form import judge
from kingswidget.companion.referee import verdict
from kingswidget.companion.rule_files import stated_in_bytes
from kingswidget.engine.cards import LONGEST_TEXT
from kingswidget.engine.errors import InputError
from kingswidget.teaching.course_files import course_from_bytes
from tests.benchmarks.courses import worst_courses

FILE, TRIES = 99_000, 3
MOST_GROWTH = 8
"""Four times the text takes four times as long if the reader is linear, and sixteen if it is quadratic."""
TOO_QUICK_TO_TELL = 0.005
RUNS = (" ", "\t", "\n", "9", "a", ",", "[", '"', "-", "1,", ", ", "a ", "a.", "KS ", "2C,", " \n", "a=1\n", "♠ ")
QUOTES = ("'", "\u201c", '="""', "{", "\\", "a=[\n", "[[a]]\n")
MOST_SECONDS = 10
KINGS, CANASTA = kw.KingsInTheCorner(), kw.Canasta()


def rules_file(text):
    stated_in_bytes(f"game = canasta\n{text}".encode(), "ours")


def course_file(text):
    course_from_bytes(text.encode(), "ours")


# For each reader: how long its text may be, and the places for a run.
READERS = {
    "a rules file": (rules_file, FILE, ("{}x", "a{}b", "a{}= 1", "target = 1{}x", "opening_minimums = [1{}x]")),
    "a course file": (
        lambda text: course_file(f"game = kings\n[[lesson]]\n{text}"),
        FILE,
        ("{}x", "say = a{}x", 'say = "{}"', "goal = [{}x]", "position = {{ hands = 1{}x }}"),
    ),
    "a game's title": (lambda text: stated_in_bytes(text.encode(), "ours"), FILE, ("game = a{}x",)),
    "the form": (lambda text: judge(CANASTA, {"target": text, "opening_minimums": text}), FILE, ("1{}x",)),
    "a link": (
        read_link,
        LONGEST_LINK - 50,
        ("game=a{}x", "game=canasta&rules=opening_minimums:1{}x", "seed=1{}x", "course={}", "game=kings&only=a{}x"),
    ),
    "a repository": (lambda text: launch_link(text, "", None), FILE, ("https://a{}!/b", "git@a{}x")),
    "a Kings move": (kw.Game(KINGS, 1).why_not, LONGEST_TEXT - 50, ("play{}x",)),
    "a meld move": (kw.Game(CANASTA, 1).why_not, LONGEST_TEXT - 50, ("meld {} KS", "take {} KS")),
    "a position": (lambda text: kw.Game.from_position(CANASTA, {"stock": text}), LONGEST_TEXT - 50, ("KS {} KS",)),
    "the referee": (lambda text: verdict(CANASTA, "meld", {"cards": text}), LONGEST_TEXT - 50, ("KS {} KS",)),
}


def seconds(read, text):
    start = time.process_time()
    with suppress(InputError):
        read(text)
    return time.process_time() - start


def timed(read, place, run, length):
    text = place.format(run * (length // len(run.encode())))
    return min(seconds(read, text) for _ in range(TRIES))


def report(name, read, limit, places):
    times = [partial(timed, read, place, run) for place, run in product(places, RUNS + QUOTES)]
    pairs = [(each(limit), each(limit // 4)) for each in times]
    growth = max((long / short for long, short in pairs if long > TOO_QUICK_TO_TELL), default=0)
    grew = f"{growth:.1f}" if growth else "too quick to tell"
    print(f"{name:16}{limit:8,} characters, slowest {1000 * max(pairs)[0]:6.1f} ms, growth {grew}")
    return growth <= MOST_GROWTH


def report_course(name, text):
    taken = seconds(course_file, text)
    print(f"{name:20}{len(text):10,} characters, {taken:4.1f} s")
    return taken <= MOST_SECONDS


if __name__ == "__main__":
    linear = [report(name, *reader) for name, reader in READERS.items()]
    quick = [report_course(*each) for each in worst_courses().items()]
    sys.exit(not all(linear + quick))
