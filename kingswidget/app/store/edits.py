"""A change to a stored text, as a few small edits.

Late in a match a whole game is twice the size of a scene, so sending it with every tap would be slow on a weak network.
"""

from bisect import bisect_left
from collections.abc import Sequence
from zlib import adler32

Edit = tuple[int, int, str]
"""The start and the end of a stretch of the old text, and what takes its place."""


def checksum(text: str) -> int:
    return adler32(text.encode(errors="replace"))


def edits_between(old: str, new: str) -> list[Edit]:
    """One edit for each line that differs, last first, so that making one does not move the next."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    if len(before) != len(after):
        before, after = [old], [new]
    edits, start = [], 0
    for was, now in zip(before, after, strict=True):
        if was != now:
            head = _in_common(was, now)
            tail = _in_common(was[head:][::-1], now[head:][::-1])
            edits.append((start + head, start + len(was) - tail, now[head : len(now) - tail]))
        start += len(was)
    return edits[::-1]


def edited(text: str, edits: Sequence[Edit]) -> str:
    for start, end, insert in edits:
        text = text[:start] + insert + text[end:]
    return text


def _in_common(one: str, other: str) -> int:
    """The length of the two texts' common prefix."""
    return bisect_left(range(min(len(one), len(other))), True, key=lambda last: one[: last + 1] != other[: last + 1])
