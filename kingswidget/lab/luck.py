"""Was it luck? Two ways to look again at the last finished round of a game that has a `Redeal`."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from kingswidget.engine.cards import in_order, reshuffled, shuffled
from kingswidget.engine.definition import Redeal, definition_of
from kingswidget.engine.errors import InputError, shown, whole_number
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.record import LARGEST_SEED
from kingswidget.engine.spec import games
from kingswidget.engine.tracking import tracked
from kingswidget.lab.intervals import Interval, share_interval
from kingswidget.words import Words, listed, msg, sentences

PLAYING = msg("Playing your hand again and again…")
TALLY = msg(
    "We played your hand {trials, plural, one {# time} other {# times}}, "
    "and it won {wins, plural, one {# time} other {# times}}."
)
VERDICTS = {
    "good": msg("That is more than its share, so you had a good deal."),
    "bad": msg("That is less than its share, so you had a hard deal."),
    "even": msg("That is too close to call it a good or a bad deal."),
}


@dataclass(frozen=True)
class Luck:
    """How often a hand won. `interval` is the 95% interval of its chance, and `text` says it in two sentences."""

    wins: int
    trials: int
    interval: Interval
    __words__: Words

    @property
    def text(self) -> str:
        return str(self.__words__)

    def __repr__(self) -> str:
        return f"Luck(wins={self.wins}, trials={self.trials}, interval={self.interval!r}, text={self.text!r})"


def verdict_of(luck: Luck) -> Words:
    """What its `text` is drawn from."""
    return luck.__words__


def swapped(game: Game, seat: int) -> Game:
    """The same deal from its start and from no score, with each seat holding the next one's hand and turn."""
    redeal, start = _redeal(game), _start(game, seat)
    players = start.rules.players
    hands, turn = (*start.hands[1:], start.hands[0]), (start.turn - 1) % players
    moved = redeal.rearranged(start, hands, start.stock, turn, (0,) * start.rules.sides)
    return Game.from_position(start.rules, definition_of(start.rules).write(moved))


def luck(game: Game, seat: int, shuffles: int = 150, seed: int = 0) -> Luck:
    """How often the seat's hand wins, with the normal bot in every seat, when the cards it could not see are shuffled.

    The face-up piles and the order of play stay as they were dealt. A tie is not a win.
    """
    redeal, start = _redeal(game), _start(game, seat)
    shuffles = whole_number("shuffles", shuffles, 1)
    whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
    trials = tracked(range(shuffles), PLAYING)
    won = [_wins(redeal, _redealt(redeal, start, seat, seed, trial), seat) for trial in trials]
    interval, even = share_interval(won), 1 / start.rules.sides
    verdict = "good" if interval.low > even else "bad" if interval.high < even else "even"
    return Luck(sum(won), shuffles, interval, sentences(TALLY(trials=shuffles, wins=sum(won)), VERDICTS[verdict]))


def _redeal(game: Game) -> Redeal[Any, Any]:
    if isinstance(game, Game) and (redeal := definition_of(game.rules).redeal):
        return redeal
    titles = [spec.definition.title for spec in games().values() if spec.definition.redeal]
    raise InputError(f"This needs a game of {listed(titles, 'or')}, not {shown(game)}.")


def _start(game: Game, seat: int) -> Position:
    whole_number("seat", seat, 0, game.rules.players - 1)
    for entry in record_of(game).entries if game.rounds else ():
        position = entry.after
        if position.round == game.rounds[-1].number and position.phase not in FINISHED:
            return position
    raise InputError("No round has been played to its end yet. Finish one first.")


def _redealt(redeal: Redeal[Any, Any], start: Position, seat: int, seed: int, trial: int) -> Position:
    # Sorted first, so that the answer owes nothing to where the hidden cards really lay.
    unseen = in_order(sum((hand for holder, hand in enumerate(start.hands) if holder != seat), start.stock))
    cards = iter(shuffled(unseen, seed, trial))
    hands = [hand if holder == seat else in_order(islice(cards, len(hand))) for holder, hand in enumerate(start.hands)]
    redealt: Position = redeal.rearranged(start, tuple(hands), tuple(cards), start.turn, start.scores)
    return redealt


def _wins(redeal: Redeal[Any, Any], position: Position, seat: int) -> bool:
    definition = definition_of(position.rules)
    while position.phase not in FINISHED:
        move = redeal.choose(definition.mask(position, position.turn))
        position = definition.apply(position, move, reshuffled)[0]
    points = definition.score(position).points
    best = definition.best(position.rules, points)
    return points[seat % len(points)] == best and points.count(best) == 1
