"""Cards written by rank, since suits never matter in a meld.

"K*3 2 JK" is three kings, a two and a joker. "3" is a black three, "R3" a red one, and "W" any wild card.
A card in full, such as "5H", is just that card.
"""

import re
from collections import Counter

from kingswidget.engine.cards import CARDS, JK, RANK_CODES, Card, Heap, parse_card, plain
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.game import Game
from kingswidget.engine.position import Position
from kingswidget.games.melds.ranks import RED_THREES, WILDS
from kingswidget.teaching.proof import tried
from kingswidget.words import msg


def _name(card: Card) -> str:
    return "R3" if card in RED_THREES else RANK_CODES.get(card.rank, JK)


MEANINGS: dict[str, Heap] = {
    **{card: (card,) for card in CARDS.values()},
    **{name: tuple(card for card in CARDS.values() if _name(card) == name) for name in map(_name, CARDS.values())},
    "W": tuple(card for card in CARDS.values() if card in WILDS),
}
"""The cards that each word can stand for."""
_TIMES = re.compile(r"\b(\w{1,3})\*([0-9]{1,3})\b")
NOT_HELD = msg("The hand has too few cards to match {word}.")


def words_in(written: str) -> list[str]:
    """Each is a key of `MEANINGS`."""
    typed = _TIMES.sub(lambda found: f"{found[1]} " * int(found[2]), plain(written).replace(",", " "))
    return [word if word in MEANINGS else parse_card(word) for word in plain(typed).split()]


def samples(written: str) -> Heap:
    """A card for each word, for counting ranks and points."""
    return tuple(MEANINGS[word][0] for word in words_in(written))


def with_suits(game: Game, moves: str) -> list[str]:
    """Moves parted by semicolons, each in the cards that its player would hold by then."""
    return list(tried(game, moves))


def in_full(position: Position, move: str) -> str:
    """A move in the cards that its player holds."""
    verb, _, groups = " ".join(plain(move).split()).partition(" ")
    if verb not in ("MELD", "TAKE", "DISCARD"):
        return move
    parts = [(words_in(cards), on + rank) for cards, on, rank in (it.partition(" ON ") for it in groups.split(","))]
    held = Counter(position.hands[position.turn]) - Counter(
        CARDS[it] for words, _ in parts for it in words if it in CARDS
    )

    def pick(word: str) -> str:
        # A card in full that is not held is for the rules to refuse.
        if word in CARDS:
            return word
        for card in +held:
            if card in MEANINGS[word]:
                held[card] -= 1
                return card
        raise InputError(NOT_HELD(word=shown(word)))

    return f"{verb} " + ", ".join(" ".join(map(pick, words)) + on for words, on in parts)
