"""A small chart of each side's total, round by round."""

from collections.abc import Sequence
from html import escape

from kingswidget.engine.art import FONT
from kingswidget.ui.scores import ROUND
from kingswidget.words import (
    Language,
    Words,
)

_WIDTH, _LEFT, _TOP, _BOTTOM = 420, 64, 12, 132
_LEGEND_ROW = 20
_MOST_POINTS = 40
# Dashes tell the lines apart where colours do not.
_LINES = (
    ("#14603c", ""),
    ("#b3400f", "9 5"),
    ("#234a8c", "2 5"),
    ("#6a2fa8", "12 4 2 4"),
    ("#111", "4 4"),
    ("#7a5600", "18 5"),
)


def chart(sides: Sequence[Words], totals: Sequence[Sequence[int]], language: Language) -> str:
    """`totals` has a row from before the first round, and one after each."""
    low, high = min(map(min, totals)), max(map(max, totals))
    rounds = max(len(totals) - 1, 1)

    def x(played: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - 16) * played / rounds, 1)

    def y(total: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (total - low) / max(high - low, 1), 1)

    parts = [
        f"<text x='{x(n)}' y='{_BOTTOM + 18}' text-anchor='middle'>{n}</text>"
        for n in range(rounds, 0, -1 - rounds // 12)
    ]
    parts.append(f"<text x='{_LEFT - 6}' y='{_BOTTOM + 18}' text-anchor='end'>{escape(language.say(ROUND))}</text>")
    for total in {low, high}:
        parts.append(f"<path d='M{_LEFT} {y(total)}H{x(rounds)}' stroke='#ccc'/>")
        parts.append(f"<text x='{_LEFT - 6}' y='{y(total) + 4}' text-anchor='end'>{language.digits(total)}</text>")
    plotted = range(len(totals) - 1, -1, -1 - rounds // _MOST_POINTS)
    for side, (name, (colour, dashes)) in enumerate(zip(sides, _LINES, strict=False)):
        pen = f"fill='none' stroke='{colour}' stroke-width='3' stroke-dasharray='{dashes}'"
        points = " ".join(f"{x(played)},{y(totals[played][side])}" for played in plotted)
        left, top = 8, _BOTTOM + 36 + side * _LEGEND_ROW
        parts.append(f"<polyline points='{points}' {pen}/><path d='M{left} {top}h34' {pen}/>")
        parts.append(f"<text x='{left + 40}' y='{top + 4}'>{escape(language.say(name))}</text>")
    height = _BOTTOM + 32 + len(sides) * _LEGEND_ROW
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {_WIDTH} {height}' font-size='13' {FONT}>"
        f"<rect width='100%' height='100%' rx='8' fill='#fff'/>{''.join(parts)}</svg>"
    )
