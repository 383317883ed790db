"""Shares blocks among the columns of a printout. CSS could, but Safari ignores its columns on paper."""

from collections.abc import Sequence
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

# In ems: the width of most of Arial's letters and digits, and of those that differ much.
_USUAL_WIDTH, _BOLD = 0.556, 1.09
_WIDTHS = {"'ijl": 0.222, " ,.:ft": 0.278, "()r": 0.333, "cksvxyz": 0.5, ascii_uppercase + "w": 0.71, "m✓✕★": 0.85}
_LETTERS = {letter: width for letters, width in _WIDTHS.items() for letter in letters}


class Block(NamedTuple):
    """HTML that stays in one piece, and its rough height in ems."""

    html: str
    ems: float


def joined(blocks: Sequence[Block]) -> Block:
    return Block("".join(block.html for block in blocks), sum(block.ems for block in blocks))


def width_of(words: str) -> float:
    return sum(_LETTERS.get(normalize("NFD", letter)[0], _USUAL_WIDTH) for letter in words)


def lines_of(bold: str, plain: str, width: float) -> int:
    """About how many lines a paragraph takes that starts in bold, at a width in ems."""
    lines, room = 0, 0.0
    for word in [*(_BOLD * width_of(word) for word in bold.split()), *map(width_of, plain.split())]:
        if word > room:
            lines, room = lines + 1, width
        room -= word + _LETTERS[" "]
    return lines


def balanced(blocks: Sequence[Block], columns: int) -> list[Block]:
    """Split the blocks, in order, among this many columns, with the tallest as short as it can be."""
    height = ceil(joined(blocks).ems / columns)
    while len(filled := _filled(blocks, height)) > columns:
        height += 1
    return [joined(column) for column in filled] + [joined([])] * (columns - len(filled))


def _filled(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = []
    room = 0.0
    for block in blocks:
        if block.ems > room:
            columns.append([])
            room = height
        columns[-1].append(block)
        room -= block.ems
    return columns
