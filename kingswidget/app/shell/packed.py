"""A course as it is stored, downloaded and sent in a link: with its solutions filled in, so it opens with no search."""

import hashlib
import re
import zlib
from base64 import b32decode, b32encode
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.course_files import course_from_text, course_to_text, entries_of
    from kingswidget.teaching.courses import Course

CUT_SHORT = msg(
    "The course in it is cut short or changed, which some chat and mail programs do to long links. "
    "Copy the whole link, or ask for the course as a file."
)
GREW_TOO_LARGE = msg("With its solutions filled in, this course is over 1 MB, which is the limit. Split it in two.")


class Packed(NamedTuple):
    course: Course
    text: str
    # A short hash of the text, by which an address can name a course that the browser already has.
    id: str


# This is cached because a page that offers a course's link packs the course for every scene.
@lru_cache(maxsize=4)
def pack(course: Course) -> Packed:
    text = course_to_text(course.title, course.rules, entries_of(course), course.id)
    if len(text.encode()) > COURSE.limit:
        raise InputError(GREW_TOO_LARGE)
    return Packed(course, text, hashlib.sha256(text.encode()).hexdigest()[:8])


# This is cached because a whole class on one server opens the same course.
@lru_cache(maxsize=8)
def unpack(text: str) -> Packed:
    return pack(course_from_text(text))


@lru_cache(maxsize=4)
def to_letters(text: str) -> str:
    """Compress text into base 32. Chat programs take the "_" and "-" of base 64 for markup, or for a link's end."""
    return b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()


def from_letters(letters: str) -> str:
    # Drop all but letters and digits, since mail breaks long lines and a full stop may follow a link.
    letters, inflater = re.sub("[^A-Z0-9]", "", letters.upper()), zlib.decompressobj()
    try:
        data = inflater.decompress(b32decode(letters + "=" * (-len(letters) % 8)), COURSE.limit + 1)
        text = data.decode() if inflater.eof else ""
    except (ValueError, zlib.error):
        raise InputError(CUT_SHORT) from None
    if len(data) > COURSE.limit:
        raise InputError(COURSE.too_large)
    if not text:
        raise InputError(CUT_SHORT)
    return text
