"""The part of `jobs.py` that runs in either release, and so imports no test. It prints its answer as JSON."""

import json
import os
import random
import sys
import time
from functools import partial
from pathlib import Path
from subprocess import DEVNULL

from jupyter_client.manager import start_new_kernel

import kingswidget as kw

RUNS = 3
OPENED = {"opened": "", "stored": {}}
NEW_PAD = "kw.ScorePad(kw.KingsInTheCorner(target=100_000))"
WRITING = "for number, entries in enumerate(rounds, 1): pad.write_round(number, entries)"


def seconds(action, clock=time.process_time):
    start = clock()
    action()
    return clock() - start


def games(seed):
    """Save some games, and return how many moves each has."""
    rng, moves = random.Random(seed), {}
    for title, rules, rounds in (
        ("Kings, five rounds", kw.KingsInTheCorner(target=1000), 5),
        ("Classic, one round", kw.Canasta.classic(), 1),
        ("Hand and Foot, one round", kw.HandAndFoot(), 1),
        ("Hand, Knee, and Foot, one round", kw.HandKneeFoot(), 1),
    ):
        game = kw.Game(rules, rng.getrandbits(32))
        while len(game.rounds) < rounds:
            game.play("deal" if game.turn is None else kw.bot("normal")(game.view(game.turn), rng))
        game.save(f"{title}.json")
        moves[title] = len(game.history)
    return moves


def export(*titles):
    times = {}
    for title in titles:
        walkthrough = kw.Walkthrough(kw.load(f"{title}.json"))
        times[f"load {title}"] = min(seconds(partial(kw.load, f"{title}.json")) for _ in range(RUNS))
        times[title] = min(seconds(partial(walkthrough.save_html, "out.html")) for _ in range(2))
    return times


def in_python(rounds, *, opened):
    exec(f"pad = {NEW_PAD}", names := {"kw": kw, "rounds": rounds})
    if opened:
        names["pad"]._receive(None, OPENED, [])
    # Asking for the state makes sure that the scene is drawn within the time.
    return seconds(lambda: exec(f"{WRITING}\npad.get_state()", names))


def in_a_kernel(rounds):
    """From sending the cell until its last message has come, in a new notebook whose pad is shown and opened."""
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(Path.cwd()))
    manager, client = start_new_kernel(env=os.environ | home, stderr=DEVNULL)
    try:
        shown = []
        run = partial(client.execute_interactive, output_hook=shown.append, allow_stdin=True, timeout=100)
        run(f"import kingswidget as kw\nrounds = {rounds}\npad = {NEW_PAD}\npad")
        (view,) = (each["content"]["data"] for each in shown if each["msg_type"] == "execute_result")
        opening = {"method": "custom", "content": OPENED}
        id = view["application/vnd.jupyter.widget-view+json"]["model_id"]
        client.shell_channel.send(client.session.msg("comm_msg", {"comm_id": id, "data": opening}))
        run("pass")
        taken = seconds(lambda: run(WRITING), time.perf_counter)
        last_scene = [state for each in shown if (state := each["content"].get("data", {}).get("state"))][-1]["_scene"]
        assert f"Correct round {len(rounds)}" in last_scene
        return taken
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def pad(seed):
    rng, times = random.Random(seed), {}
    for number in 50, 500:
        rounds = [[{}, {"left_points": rng.randrange(1, 12)}][:: rng.choice((1, -1))] for _ in range(number)]
        times[f"in plain Python {number}"] = min(in_python(rounds, opened=False) for _ in range(RUNS))
        times[f"with a page but no cell {number}"] = in_python(rounds, opened=True)
        times[f"in a kernel {number}"] = in_a_kernel(rounds)
    return times


class Page:
    def __init__(self, address):
        self.session, self.replies = kw.App()._session, []
        self.session.start(self.replies.extend)
        self.send(OPENED | {"opened": address})

    def send(self, message, data=None):
        self.replies += self.session.receive(message, data)

    @property
    def scene(self):
        return json.loads([reply.scene for reply in self.replies if hasattr(reply, "scene")][-1])


def hand_in(preset):
    """A pupil's file for the game's whole course."""
    page = Page(f"?game={preset}#learn/hand-in")
    page.send({"at": page.scene["at"], "key": "name", "text": "Ada"})
    page.send({"at": page.scene["at"], "key": "hand-in"})
    return json.loads(next(reply.data for reply in page.replies if getattr(reply, "data", None)))


def on_the_page(files):
    page = Page("?game=kings#board")

    def choose(at):
        for left, (name, data) in zip(reversed(range(len(files))), files.items(), strict=True):
            page.send({"at": at, "key": "board/open", "file": name, "chosen": len(files), "more": left}, data)

    taken = seconds(partial(choose, page.scene["at"]))
    assert page.scene["news"].startswith(f"The board has {len(files)} pupil")
    return taken


def board(folder, where):
    """It is timed once, so that nothing is remembered of the files. One other file has been through the same code."""

    def time_of(folder):
        if where == "ClassBoard":
            return seconds(partial(kw.ClassBoard, folder))
        return on_the_page({path.name: path.read_bytes() for path in Path(folder).iterdir()})

    time_of("first")
    return {where: time_of(folder)}


if __name__ == "__main__":
    job, *arguments = sys.argv[1:]
    print(json.dumps({each.__name__: each for each in (games, export, pad, hand_in, board)}[job](*arguments)))
