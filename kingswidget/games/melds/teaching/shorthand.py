"""Cards written by rank, since suits never matter in a meld.

"K*3 2 JK" is three kings, a two and a joker. "3" is a black three, "R3" a red one, and "W" any wild card.
A card in full, such as "5H", is just that card.
"""

from collections.abc import Iterable

from kingswidget.engine.cards import CARDS, JK, RANK_CODES, Card, Heap
from kingswidget.engine.game import Game, record_of
from kingswidget.games.melds.ranks import RED_THREES, WILDS


def _name(card: Card) -> str:
    return "R3" if card in RED_THREES else RANK_CODES.get(card.rank, JK)


MEANINGS: dict[str, Heap] = {
    **{card: (card,) for card in CARDS.values()},
    **{name: tuple(card for card in CARDS.values() if _name(card) == name) for name in map(_name, CARDS.values())},
    "W": tuple(card for card in CARDS.values() if card in WILDS),
}
"""The cards that each word can stand for."""


def words_in(written: str) -> list[str]:
    parts = (word.partition("*") for word in written.split())
    return [word for word, _, times in parts for _ in range(int(times or 1))]


def samples(written: str) -> Heap:
    """A card for each word, for counting ranks and points."""
    return tuple(MEANINGS[word][0] for word in words_in(written))


def with_suits(game: Game, moves: str) -> list[str]:
    """Moves parted by semicolons, each in the cards that its player would hold by then. Refused ones change nothing."""
    game, found = game.copy(), []
    for move in moves.split(";"):
        position = record_of(game).position
        found.append(_from_hand(position.hands[position.turn], move))
        if not game.why_not(found[-1]):
            game.play(found[-1])
    return found


def _from_hand(hand: Iterable[Card], move: str) -> str:
    held = list(hand)
    verb, _, groups = move.strip().partition(" ")

    def pick(word: str) -> Card:
        return held.pop([card in MEANINGS[word] for card in held].index(True))

    parts = (group.partition(" on ") for group in groups.split(","))
    written = ", ".join(" ".join(map(pick, words_in(cards))) + on + rank for cards, on, rank in parts)
    return f"{verb} {written}".strip()
