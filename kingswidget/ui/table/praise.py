"""What the table says when a task is finished."""

from zlib import crc32

from kingswidget.teaching.results import MOST_STARS
from kingswidget.words import Words, msg, sentences

CHEERS = {
    1: (msg("You got there!"), msg("You stuck with it!")),
    2: (msg("Well done!"), msg("Nice work!"), msg("Good going!")),
    3: (msg("Perfect!"), msg("Spot on!"), msg("Just right!"), msg("Great play!"), msg("Yes!")),
}
"""Keyed by the stars earned."""
ALONE = msg("Three stars, with no help this time.")
GUIDED = msg("Three stars.")
STARS = {1: msg("One star."), 2: msg("Two stars.")}
HELPED, SLOW = msg("For three, do it again with no hint or slip."), msg("For three, do it in fewer moves.")


def cheer(lesson_id: str, stars: int) -> Words:
    """A cheer chosen by the lesson's id, so that it varies between lessons and survives a reload."""
    return CHEERS[stars][crc32(lesson_id.encode()) % len(CHEERS[stars])]


def verdict(stars: int, *, helped: bool, alone: bool) -> Words:
    if stars == MOST_STARS:
        return ALONE if alone else GUIDED
    return sentences(STARS[stars], HELPED if helped else SLOW)
