"""Games as a pupil would write them. Crazy Eights is read from the manual, so that the two cannot differ."""

import re
from pathlib import Path
from random import Random

import kingswidget as kw

PAGE = Path(__file__).parents[3] / "docs/python/your-own-game.md"
EIGHTS = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]


def run_cell(source=EIGHTS):
    """Its classes are in no module that can be imported, as in a notebook."""
    names = {"__name__": "a_notebook"}
    exec(source, names)
    return names["CrazyEights"]


CrazyEights = run_cell()


class GoFish(kw.CardGame):
    players = 3
    by_card = True

    def deal(self):
        for seat, hand in enumerate(self.hands):
            hand += [self.stock.pop() for _ in range(5)]
            self.piles[f"books of seat {seat}"] = []

    def moves(self):
        wanted = [card if self.by_card else card[:-1] for card in self.hand]
        others = [seat for seat in range(self.players) if seat != self.turn]
        return [f"ask seat {seat} for {each}" for each in wanted for seat in others] or ["draw"]

    def play(self, move):
        seat, hand, got, said = self.turn, self.hand, [], None
        if move != "draw":
            other, rank = int(move.split()[2]), move.split()[-1].rstrip("SHCD")
            got = [card for card in self.hands[other] if card[:-1] == rank]
            self.hands[other] = [card for card in self.hands[other] if card not in got]
            said = f"seat {seat} asked seat {other} for {rank}s."
        hand += got or [self.stock.pop() for _ in self.stock[-1:]]
        for card in list(hand):
            if len(book := [each for each in hand if each.rank == card.rank]) == 4:
                self.piles[f"books of seat {seat}"] += book
                hand[:] = [each for each in hand if each not in book]
        if not got:
            self.end_turn()
        return said

    def score(self):
        return None if self.stock else [len(pile) // 4 for pile in self.piles.values()]


class Bury(kw.CardGame):
    """It is careless with every secret that it has."""

    face_down = ("kitty",)
    motto = "Keep it Dark"

    def deal(self):
        self.piles["kitty"] = [self.stock.pop()]
        for hand in self.hands:
            hand += [self.stock.pop(), self.stock.pop()]
        self.top = self.stock[-1]
        return f"The top card is the {self.top.name}."

    def moves(self):
        return [f"bury {card} kitty" for card in self.hand]

    def play(self, move):
        self.hand.remove(card := move.split()[1])
        self.piles["kitty"].append(card)
        self.end_turn()
        return f"seat 0 saw {card} go, and {self.top.name} is next." if self.turn else None

    def score(self):
        return None if any(self.hands) else [self.top.rank, 7]


def played(rules, seed=1, moves=2000):
    game, rng = kw.Game(rules, seed), Random(seed)
    while game.turn is not None and len(game.history) < moves:
        game.play(rng.choice(game.legal_moves()))
    return game
