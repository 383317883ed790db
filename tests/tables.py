"""The rule sets that the shared suite plays, and helpers for any game. A new game adds its rows here."""

import itertools
import random

import kingswidget as kw

PRESETS = {"kings": kw.KingsInTheCorner}
"""By the name that a worked case gives. Each is called with `players`."""

_KINGS_HOUSE_RULES = itertools.product(
    ["start", "end", "when_stuck"], ["nothing", "kings", "everything"], ["stays", "corner"]
)
RULE_SETS = {
    **{f"kings-{players}": kw.KingsInTheCorner(players=players, target=15) for players in range(2, 7)},
    **{
        f"kings-{draw}-{must_play}-{dealt_king}": kw.KingsInTheCorner(
            players=2 + index % 5, target=10, draw=draw, must_play=must_play, dealt_king=dealt_king
        )
        for index, (draw, must_play, dealt_king) in enumerate(_KINGS_HOUSE_RULES)
    },
    "kings-no-stock": kw.KingsInTheCorner(players=6, hand_size=8, dealt_king="corner", target=12),
    "kings-one-card": kw.KingsInTheCorner(hand_size=1, king_penalty=0, target=4),
    "kings-big-hands": kw.KingsInTheCorner(hand_size=24, king_penalty=25, target=5),
}


def kings_attempt(game, rng):
    piles = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"]
    card = rng.choice([*game.view(game.turn or 0).hand, "KS", "7H", "JK"])
    plays = [f"play {card} {rng.choice(piles)}", f"move {rng.choice(piles)} {rng.choice(piles)}"]
    return rng.choice([*plays, *plays, "draw", "end", "deal"])


ATTEMPTS = {kw.KingsInTheCorner: kings_attempt}
"""For each game, a maker of well-formed moves that may or may not be legal."""


def play_out(game, seed):
    """Play a match by a mix of random moves and hints. Yields before each move, and once at the end."""
    rng = random.Random(seed)
    while game.phase != "over":
        yield game
        game.play(rng.choice(game.legal_moves()) if rng.random() < 0.5 else game.hint().move)
    yield game


def cards_in(written):
    """Every card in a written position."""
    if isinstance(written, dict):
        return [card for key, value in written.items() if key != "phase" for card in cards_in(value)]
    if isinstance(written, list):
        return [card for value in written for card in cards_in(value)]
    return written.split() if isinstance(written, str) else []


def redealt(game, seat, rng):
    """The same position, but with the cards that `seat` cannot see dealt again."""
    written = game.position()
    written["stock"] = [written["stock"]]
    hidden = [
        (key, index)
        for key in ("stock", "hands", "knees", "feet")
        for index in range(len(written.get(key, [])))
        if (key, index) != ("hands", seat)
    ]
    pool = [card for key, index in hidden for card in written[key][index].split()]
    rng.shuffle(pool)
    for key, index in hidden:
        written[key][index] = " ".join(pool.pop() for _ in written[key][index].split())
    written["stock"] = written["stock"][0]
    return kw.Game.from_position(game.rules, written)
