"""A result as a picture. Only this module imports Matplotlib."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from kingswidget.engine.errors import InputError
from kingswidget.lab.intervals import mean, share_interval

_POINTS_ON_A_LINE = 60
_LONGEST_LABEL = 40


class _Picture(Figure):
    """A figure that a notebook shows once, with no help from pyplot and its global state."""

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def draw(shares: Mapping[str, Sequence[float]], rounds: int, even: float) -> Figure:
    """`shares` has each player's share of the wins in each deal, and `even` is the share of an equal player."""
    if not rounds:
        raise InputError("No deal was finished, so there is nothing to plot. Let the simulation run for longer.")
    figure = _Picture(figsize=(9, max(3.2, 0.35 * len(shares))), layout="constrained")
    final, running = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    for place, own in enumerate(shares.values()):
        final.hlines(place, *share_interval(own), color=f"C{place}", linewidth=3)
        final.plot(mean(own), place, "o", color=f"C{place}")
        _draw_running(running, own, rounds // len(own), f"C{place}")

    labels = [name if len(name) <= _LONGEST_LABEL else name[:_LONGEST_LABEL] + "…" for name in shares]
    final.set_yticks(range(len(shares)), labels, parse_math=False)
    final.set(title="Rounds won, with 95% intervals", xlim=(0, 1), ylim=(len(shares) - 0.5, -0.5))
    final.set_xlabel("the dotted line is an even share")
    final.axvline(even, color="grey", linestyle=":")
    final.xaxis.set_major_formatter(PercentFormatter(1))
    running.set(title="The same, as the rounds went by", xlabel="rounds played", xlim=(0, rounds), ylim=(0, 1))
    running.axhline(even, color="grey", linestyle=":")
    running.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _draw_running(axes: Axes, shares: Sequence[float], rounds_per_deal: int, colour: str) -> None:
    stops = sorted({-(-len(shares) * step // _POINTS_ON_A_LINE) for step in range(1, _POINTS_ON_A_LINE + 1)})
    rounds = [stop * rounds_per_deal for stop in stops]
    lows, highs = zip(*(share_interval(shares[:stop]) for stop in stops), strict=True)
    axes.fill_between(rounds, lows, highs, color=colour, alpha=0.2, linewidth=0)
    axes.plot(rounds, [mean(shares[:stop]) for stop in stops], color=colour)
