"""What the table says when a task is finished."""

from zlib import crc32

from kingswidget.teaching.results import MOST_STARS

CHEERS = {
    1: ("You got there!", "You stuck with it!"),
    2: ("Well done!", "Nice work!", "Good going!"),
    3: ("Perfect!", "Spot on!", "Just right!", "Great play!", "Yes!"),
}
"""Keyed by the stars earned."""
ALONE = "Three stars, with no help this time."
GUIDED = "Three stars."
STARS = {1: "One star.", 2: "Two stars."}
HELPED, SLOW = "For three, do it again with no hint or slip.", "For three, do it in fewer moves."


def cheer(lesson_id: str, stars: int) -> str:
    """A cheer chosen by the lesson's id, so that it varies between lessons and survives a reload."""
    return CHEERS[stars][crc32(lesson_id.encode()) % len(CHEERS[stars])]


def verdict(stars: int, *, helped: bool, alone: bool) -> str:
    if stars == MOST_STARS:
        return ALONE if alone else GUIDED
    return f"{STARS[stars]} {HELPED if helped else SLOW}"
