"""Holds the form's warnings against rounds played by the normal bot, under odd house rules drawn at random.

Run `python -m tests.benchmarks.cautions [RULE SETS]`. It fails if the bots do what a warning says cannot be done.
"""

import random
import sys
from collections import defaultdict
from contextlib import suppress
from statistics import mean, median

import kingswidget as kw
from kingswidget.companion.form import cautions
from kingswidget.companion.rule_files import rules_to_link
from kingswidget.engine.game import record_of
from kingswidget.engine.spec import presets
from kingswidget.games.melds.settings import settings_of
from tests.tables import by_bot

ROUNDS = 12
ODD = {
    kw.Canasta: {
        "players": (2, 3, 4),
        "hand_size": (1, 2, 3, 5, 8, 15, 22),
        "cards_drawn": (1, 2, 3, 5),
        "opening_minimums": ((15,), (90,), (150,), (200,), (250,), (300,)),
        "wild_limit": (0, 1, 2, "unlimited"),
        "canastas_needed": (0, 1, 2, 3, 4, 5),
    },
    kw.HandKneeFoot: {
        "players": (4, 6),
        "decks": (4, 5, 6, 8),
        "hand_size": (3, 11, 20, 30),
        "cards_drawn": (1, 2, 3),
        "book_size": (5, 8, 10),
        "opening_minimums": ((90,), (200,), (300,)),
        **{f"{kind}_books_needed": (0, 2, 3) for kind in ("sevens", "fives", "wild")},
        **{f"{kind}_books_needed": (0, 3, 6, 10) for kind in ("clean", "dirty")},
    },
}
OUT = {"never": "Nobody can ever", "seldom": "A side will seldom get", "short stock": "The stock runs out"}
OPENING = {"never": "No hand can", "seldom": "A hand will seldom"}


def odd_rules(rng):
    while True:
        preset = presets()[rng.choice(["canasta", "classic-canasta", "hand-knee-foot"])]
        odd = ODD[type(preset.rules())]
        # One minimum, so that a first round shows it.
        changes = {"opening_minimums": (50,)} | {name: rng.choice(odd[name]) for name in rng.sample(list(odd), 3)}
        with suppress(ValueError):
            return preset.rules(**changes)


def round_ends(rules, rounds=ROUNDS):
    for seed in range(rounds):
        game = kw.Game(rules, seed)
        while not game.rounds:
            game.play(by_bot(game).move)
        yield record_of(game).position


def warned(rules, kinds):
    said = [str(caution.text) for caution in cautions(rules)]
    return next((name for name, words in kinds.items() if any(words in text for text in said)), "none")


def opened(position):
    """The share of the sides that opened. Going out concealed needs no minimum, and does not count."""
    settings = settings_of(position.rules)
    concealed = position.went_out % position.rules.sides if position.concealed else None
    return mean(
        side != concealed and sum(map(settings.points, melds)) >= settings.minimums[0]
        for side, melds in enumerate(position.melds)
    )


def main(number=200):
    rng, found = random.Random(0), defaultdict(list)
    for rules in (odd_rules(rng) for _ in range(number)):
        ends, name = list(round_ends(rules)), f"{rules.preset} {rules_to_link(rules)}"
        found["sides that open", opening := warned(rules, OPENING)].append((mean(map(opened, ends)), name))
        out = warned(rules, OUT)
        if opening == "none" or out != "none":
            found["rounds that go out", out].append((mean(end.went_out is not None for end in ends), name))
        if isinstance(rules, kw.Canasta):
            endless = any("may never end" in str(caution.text) for caution in cautions(rules))
            found["points a side", "endless" if endless else "none"].append((mean(mean(e.scores) for e in ends), name))
    for (measure, warning), rows in sorted(found.items()):
        figures = [figure for figure, _ in rows]
        print(f"{measure}, warning {warning}: {len(rows)} rule sets, median {median(figures):.2f}")
        for figure, name in sorted(rows, reverse=warning != "none")[:5]:
            print(f"    {figure:8.2f}  {name}")
    return not any(figure for (_, warning), rows in found.items() if warning == "never" for figure, _ in rows)


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
