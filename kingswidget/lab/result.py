"""What a simulation found: standings with their intervals, a table, a plot and plain rows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from math import isfinite
from typing import TYPE_CHECKING, NamedTuple, Self, TypedDict

from kingswidget.engine.definition import definition_of
from kingswidget.engine.rules import RuleSet
from kingswidget.lab.deals import RoundResult
from kingswidget.lab.errors import BotError
from kingswidget.lab.intervals import Interval, mean, mean_interval, share_interval

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Standing:
    """How one bot did. `win_rate` is from 0 to 1, `points` is its mean in a round, and intervals are 95%."""

    rounds: int
    win_rate: float
    win_interval: Interval
    points: float
    points_interval: Interval
    forfeits: int


class Row(TypedDict):
    deal: int
    round: int
    seat: int
    bot: str
    win: float
    points: int | None
    forfeit: bool


class _ByDeal(NamedTuple):
    """A bot's means, one for each deal."""

    wins: list[float]
    points: list[float]


@dataclass(frozen=True, repr=False, eq=False)
class Result:
    """The result of `simulate`. `errors` says why each bot that forfeited did so, by its name."""

    rules: RuleSet
    seed: int
    _names: tuple[str, ...]
    _deals: Sequence[Sequence[RoundResult]]
    errors: Mapping[str, BotError]
    interrupted: bool

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """By name, the best first."""
        rounds = dict.fromkeys(self._names, 0)
        forfeits = rounds.copy()
        for deal in self._deals:
            for played in deal:
                for side, name in enumerate(played.bots):
                    rounds[name] += 1
                    forfeits[name] += side in played.forfeiters
        standings = {
            name: Standing(
                rounds[name], mean(wins), share_interval(wins), mean(points), mean_interval(points), forfeits[name]
            )
            for name, (wins, points) in self._by_deal.items()
        }
        return dict(sorted(standings.items(), key=lambda item: -item[1].win_rate))

    @cached_property
    def _by_deal(self) -> dict[str, _ByDeal]:
        means = {name: _ByDeal([], []) for name in self._names}
        for deal in self._deals:
            wins, points = defaultdict(list), defaultdict(list)
            for played in deal:
                for side, name in enumerate(played.bots):
                    wins[name].append(played.wins[side])
                    if played.points:
                        points[name].append(played.points[side])
            for name, own in means.items():
                own.wins.append(mean(wins[name]))
                if name in points:
                    own.points.append(mean(points[name]))
        return means

    def rows(self) -> list[Row]:
        """A dict for each bot in each round, for `csv.DictWriter` or `pandas.DataFrame`."""
        rounds = ((number, played) for number, deal in enumerate(self._deals, 1) for played in deal)
        return [
            Row(
                deal=deal,
                round=number,
                seat=side,
                bot=name,
                win=played.wins[side],
                points=played.points[side] if played.points else None,
                forfeit=side in played.forfeiters,
            )
            for number, (deal, played) in enumerate(rounds, 1)
            for side, name in enumerate(played.bots)
        ]

    def by_seat(self) -> Self:
        """The same rounds, credited to "seat 0", "seat 1" and so on, whoever sat there. Seat 0 plays first."""
        seats = tuple(f"seat {side}" for side in range(self.rules.sides))
        deals = [[played._replace(bots=seats) for played in deal] for deal in self._deals]
        return replace(self, _names=seats, _deals=deals)

    def plot(self) -> "Figure":
        """A Matplotlib figure: each win rate with its interval, and how they settled as the rounds went by."""
        from kingswidget.lab.plots import draw

        shares = {name: self._by_deal[name].wins for name in self.standings}
        return draw(shares, max(it.rounds for it in self.standings.values()), 1 / self.rules.sides)

    def _caption(self) -> str:
        definition = definition_of(self.rules)
        rounds, deals = _counted(sum(map(len, self._deals)), "round"), _counted(len(self._deals), "deal")
        better = "More" if definition.highest_wins(self.rules) else "Fewer"
        stopped = " Stopped early." if self.interrupted else ""
        return f"{definition.title}: {rounds} from {deals}, seed {self.seed}.{stopped} {better} points are better."

    def _table(self) -> list[list[str]]:
        table = [["player", "rounds", "won", "95% interval", "points a round", "95% interval", "forfeits"]]
        for name, it in self.standings.items():
            wins = _worded("{:.1%}", it.win_rate), _worded("{:.1%} to {:.1%}", *it.win_interval)
            points = _worded("{:,.2f}", it.points), _worded("{:,.2f} to {:,.2f}", *it.points_interval)
            table.append([name, f"{it.rounds:,}", *wins, *points, f"{it.forfeits:,}"])
        return table if self.errors else [row[:-1] for row in table]

    def __repr__(self) -> str:
        table = self._table()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ["  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in table]
        return "\n".join([self._caption(), *lines, *map(str, self.errors.values())])

    def _repr_html_(self) -> str:
        headings, *rows = [list(map(escape, row)) for row in self._table()]
        head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
        body = "".join(
            f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'
            for name, *cells in rows
        )
        notes = "".join(f"<p>{escape(text)}</p>" for text in (self._caption(), *map(str, self.errors.values())))
        # The classes stop a notebook from reading a name with dollar signs as mathematics.
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{notes}</div>'


def _worded(template: str, *numbers: float) -> str:
    return template.format(*numbers) if all(map(isfinite, numbers)) else "unknown"


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"
