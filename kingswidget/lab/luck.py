"""Was it luck? Two ways to look again at the last finished round of Kings in the Corner."""

from dataclasses import dataclass
from itertools import islice

from kingswidget.engine.cards import in_order, shuffled
from kingswidget.engine.errors import InputError, shown, whole_number
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED
from kingswidget.engine.record import LARGEST_SEED
from kingswidget.engine.words import count
from kingswidget.games.kings.bots.normal import choose
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.play import apply
from kingswidget.games.kings.position import KingsPosition, mask
from kingswidget.games.kings.scoring import score
from kingswidget.games.kings.written import write
from kingswidget.lab.intervals import Interval, share_interval

TALLY = "We played your hand {trials}, and it won {wins}."
VERDICTS = {
    "good": "That is more than its share, so you had a good deal.",
    "bad": "That is less than its share, so you had a hard deal.",
    "even": "That is too close to call it a good or a bad deal.",
}


@dataclass(frozen=True)
class Luck:
    """How often a hand won. `interval` is the 95% interval of its chance, and `text` says it in two sentences."""

    wins: int
    trials: int
    interval: Interval
    text: str


def swapped(game: Game, seat: int) -> Game:
    """The same deal from its start and from no score, with each seat holding the next one's hand and turn."""
    start = _start(game, seat)
    players = start.rules.players
    hands, turn = (*start.hands[1:], start.hands[0]), (start.turn - 1) % players
    return Game.from_position(start.rules, write(start._replace(hands=hands, turn=turn, scores=(0,) * players)))


def luck(game: Game, seat: int, shuffles: int = 150, seed: int = 0) -> Luck:
    """How often the seat's hand wins, with the normal bot in every seat, when the cards it could not see are shuffled.

    The face-up piles and the order of play stay as they were dealt. A tie is not a win.
    """
    start = _start(game, seat)
    shuffles = whole_number("shuffles", shuffles, 1)
    whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
    won = [_wins(_reshuffled(start, seat, seed, trial), seat) for trial in range(shuffles)]
    interval, even = share_interval(won), 1 / start.rules.players
    verdict = "good" if interval.low > even else "bad" if interval.high < even else "even"
    tally = TALLY.format(trials=count(shuffles, "time"), wins=count(sum(won), "time"))
    return Luck(sum(won), shuffles, interval, f"{tally} {VERDICTS[verdict]}")


def _start(game: Game, seat: int) -> KingsPosition:
    if not isinstance(game, Game) or not isinstance(game.rules, KingsInTheCorner):
        raise InputError(f"This needs a game of Kings in the Corner, not {shown(game)}.")
    whole_number("seat", seat, 0, game.rules.players - 1)
    for entry in record_of(game).entries if game.rounds else ():
        position = entry.after
        if position.round == game.rounds[-1].number and position.phase not in FINISHED:
            assert isinstance(position, KingsPosition)
            return position
    raise InputError("No round has been played to its end yet. Finish one first.")


def _reshuffled(start: KingsPosition, seat: int, seed: int, trial: int) -> KingsPosition:
    # Sorted first, so that the answer owes nothing to where the hidden cards really lay.
    unseen = in_order(sum((hand for holder, hand in enumerate(start.hands) if holder != seat), start.stock))
    cards = iter(shuffled(unseen, seed, trial))
    hands = [hand if holder == seat else in_order(islice(cards, len(hand))) for holder, hand in enumerate(start.hands)]
    return start._replace(hands=tuple(hands), stock=tuple(cards))


def _wins(position: KingsPosition, seat: int) -> bool:
    while position.phase not in FINISHED:
        position = apply(position, choose(mask(position, position.turn)))[0]
    points = list(score(position).points)
    return points.pop(seat) < min(points)
