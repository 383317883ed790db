"""The rule sets that the shared suite plays, and helpers for any game. A new game adds its rows here."""

import itertools
import random
from dataclasses import replace
from random import Random

import kingswidget as kw
from kingswidget.engine.presets import preset_of

LONGEST_MATCH = 20_000
SAMPLES = 60

PRESETS = {
    "kings": kw.KingsInTheCorner,
    "family": kw.Canasta,
    "classic": kw.Canasta.classic,
    "hkf": kw.HandKneeFoot,
    "haf": kw.HandAndFoot,
}
"""By the name that a worked case gives. Each is called with `players`."""

CLASSIC_STYLE = {
    "opening_minimums": (15, 50, 90, 120),
    "wild_limit": 3,
    "frozen_pile": True,
    "one_card_take": False,
    "black_threes": "block",
    "red_threes": "classic",
    "after_going_out": "round_ends",
}
"""Seven house rules that leave Family Canasta nearer to Classic than to itself."""

MELD_PRESETS = {
    f"{name}-{players}": PRESETS[name](players=players)
    for name in ("family", "classic", "hkf", "haf")
    for players in preset_of(PRESETS[name]()).player_counts
}
IN_CI = ("family-6", "classic-6", "hkf-2", "hkf-3", "hkf-5", *(f"haf-{players}" for players in (2, 3, 5, 6, 7, 8)))
"""A test that has one of these for a parameter is marked `in_ci`."""
AT_HOME = {
    "hand_size": 11,
    "foot_size": 11,
    "wild_melds": False,
    "red_threes": "penalty",
    "red_three_penalty": 500,
    "take_limit": 5,
    "target": 10_000,
}
"""One family's Hand and Foot."""
MELD_HOUSE_RULES = {
    "family-frozen": kw.Canasta(frozen_pile=True, black_threes="block", empty_stock="play_on", ask_partner=True),
    "family-bonuses": kw.Canasta(players=3, canastas_needed=1, going_out_bonus=50, concealed_bonus=75, wild_limit=1),
    "classic-play-on": kw.Canasta.classic(after_going_out="play_on", wild_limit="unlimited", cards_drawn=3),
    "classic-no-canasta": kw.Canasta.classic(canastas_needed=0, hand_size=4, wild_limit=0, empty_stock="round_ends"),
    "hkf-empty-hand": kw.HandKneeFoot(knee_pickup="empty_hand", opening_by="round", decks=4, ask_partner=False),
    "hkf-small": kw.HandKneeFoot(
        decks=2,
        hand_size=6,
        knee_size=1,
        foot_size=1,
        cards_drawn=1,
        book_size=5,
        sevens_books_needed=0,
        fives_books_needed=0,
        wild_books_needed=0,
        clean_books_needed=0,
    ),
    "hkf-teams": kw.HandKneeFoot(players=6, team_size=3, decks=6, knees_together=True, wilds_in_later_books=True),
    "classic-half": kw.Canasta.classic(players=6, wild_mix="half", after_going_out="play_on"),
    "haf-at-home": kw.HandAndFoot(**AT_HOME),
    "haf-open-books": kw.HandAndFoot(
        books_close=False,
        wild_mix="half",
        take_limit=None,
        last_discard=True,
        high_cards_from=10,
        clean_books_needed=1,
        dirty_books_needed=1,
        cut_bonus=100,
    ),
    "family-pair-sevens": kw.Canasta(take_pair=True, sevens_book_points=2500, decks=4, canastas_needed=1),
    "hkf-no-pair": kw.HandKneeFoot(take_pair=False),
    "haf-frozen-sevens": kw.HandAndFoot(
        take_pair=False, frozen_pile=True, red_threes="penalty", sevens_book_points=1500, sevens_books_needed=1
    ),
}


def _shortened(rules):
    if getattr(rules, "target", None):
        return replace(rules, target=1600)
    return replace(rules, rounds=2 if rules.players == 4 else 1)


BOXED = {"scoring": "chips", "target": 100, "draw": "end", "must_play": "kings"}
"""Kings in the Corner as the boxed game plays it."""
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
    "kings-boxed": kw.KingsInTheCorner(**BOXED | {"target": 25}),
    "kings-boxed-6": kw.KingsInTheCorner(**BOXED | {"target": 35}, players=6, dealt_king="corner"),
    "kings-chips": kw.KingsInTheCorner(scoring="chips", players=3, target=20),
    "kings-chips-when_stuck": kw.KingsInTheCorner(
        scoring="chips", target=15, draw="when_stuck", must_play="everything"
    ),
    **{name: _shortened(rules) for name, rules in (MELD_PRESETS | MELD_HOUSE_RULES).items()},
}


def kings_attempt(game, rng):
    piles = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"]
    card = rng.choice([*game.view(game.turn or 0).hand, "KS", "7H", "JK"])
    plays = [f"play {card} {rng.choice(piles)}", f"move {rng.choice(piles)} {rng.choice(piles)}"]
    return rng.choice([*plays, *plays, "draw", "end", "deal"])


def melds_attempt(game, rng):
    hand = [*game.view(game.turn or 0).hand, "KS", "3H", "JK"]

    def group():
        # A hand is sorted, so cards that lie together tend to match.
        start = rng.randrange(len(hand))
        cards = hand[start : start + rng.randint(1, 4)] + rng.choice([[], [], ["2C"], [hand[-4 % len(hand)]]])
        return " ".join(cards) + rng.choice(["", "", "", " on K", " on 7"])

    groups = ", ".join(group() for _ in range(rng.choice([1, 1, 2])))
    bare = rng.choice(["draw", "take", "ask", "yes", "no", "pass", "deal"])
    return rng.choice([f"meld {groups}", f"meld {groups}", f"take {groups}", f"discard {rng.choice(hand)}", bare])


ATTEMPTS = {kw.KingsInTheCorner: kings_attempt} | dict.fromkeys(
    (kw.Canasta, kw.HandKneeFoot, kw.HandAndFoot), melds_attempt
)
"""For each game, a maker of well-formed moves that may or may not be legal."""


def by_bot(game, level="normal", rng=None):
    """A bot's advice for the seat to move. The normal bot is much quicker than a hint."""
    return kw.bot(level)(game.view(game.turn), rng or Random(0))


def play_out(game, seed):
    """Play a match by a mix of random moves and the normal bot's. Yields before each move, and once at the end."""
    rng = random.Random(seed)
    while game.phase != "over":
        yield game
        game.play(rng.choice(game.legal_moves()) if rng.random() < 0.5 else by_bot(game).move)
    yield game


def moments_of(name):
    """A copy of the game before every move of one match, and at its end."""
    moments = play_out(kw.Game(RULE_SETS[name], seed=len(name)), name)
    return [game.copy() for game in itertools.islice(moments, LONGEST_MATCH)]


def sample_of(name, moments):
    """Some from all through the match, and every one between rounds."""
    between = [game for game in moments if game.phase in ("scored", "over")]
    return [game.copy() for game in random.Random(name).sample(moments, min(SAMPLES, len(moments))) + between]


def cards_in(written):
    """Every card in a written position."""
    if isinstance(written, dict):
        return [card for key, value in written.items() if key not in ("phase", "answer") for card in cards_in(value)]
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
    if "red_threes" in written and getattr(game.rules, "red_threes", "") != "penalty":
        # A red three never stays in a hand, so the hands are filled first, from the other cards.
        hidden.sort(key=lambda place: place[0] != "hands")
        pool.sort(key=lambda card: card not in ("3H", "3D"))
    for key, index in hidden:
        written[key][index] = " ".join(pool.pop() for _ in written[key][index].split())
    written["stock"] = written["stock"][0]
    return kw.Game.from_position(game.rules, written)


def crowded_table():
    """Late in an eight-player round of Hand, Knee, and Foot. Seat 0 is to play, and holds 90 cards."""
    game = kw.Game(kw.HandKneeFoot(players=8), seed=3)
    while not (len(game.history) > 250 and game.turn == 0 and game.phase == "play"):
        game.play(by_bot(game))
    written = game.position()
    hand, stock = written["hands"][0].split(), written["stock"].split()
    for card in [card for card in stock if card not in ("3H", "3D")][: 90 - len(hand)]:
        stock.remove(card)
        hand.append(card)
    written["hands"][0], written["stock"] = " ".join(hand), " ".join(stock)
    return kw.Game.from_position(game.rules, written)


def endgame(rules, moves=30):
    """A game that starts so many moves from the end of a round played by bots."""
    game = kw.Game(rules, seed=3)
    while not game.rounds:
        game.play(by_bot(game))
    for _ in game.history[-moves:]:
        game.undo()
    return kw.Game.from_position(rules, game.position())
