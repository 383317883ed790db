"""Formats 1 and 2 of a room's items held our English. The texts here are what they held, so they never change."""

import re
from typing import Any

_KINDS = {
    "The check": "check",
    "A puzzle": "puzzle",
    "Practising a rule": "exercise",
    "Playing the computer": "play",
    "The list of lessons": "choosing",
    "Has finished every lesson": "finished",
}
_AT_A_LESSON = re.compile("The lesson “(.*)”", re.DOTALL)
_GAME = "(Kings in the Corner|Family Canasta|Classic Canasta|Hand and Foot|Hand, Knee, and Foot)"
_OUR_TITLE = re.compile(f"(Learn|Chosen lessons in|Your course in) {_GAME}")


def drop_our_words(value: Any) -> None:
    """Change a room's state or a pupil's work, as its JSON, to format 3."""
    if place := value.get("place"):
        said = place.pop("words", "")
        # Only the title is known, and it stands until the pupil moves on.
        lesson = _AT_A_LESSON.fullmatch(said)
        place |= {"kind": "lesson", "title": lesson[1]} if lesson else {"kind": _KINDS.get(said, "")}
    lessons = value.get("lessons")
    if lessons and (ours := _OUR_TITLE.fullmatch(lessons["title"])):
        lessons |= {"title": "", "by_a_teacher": ours[1] == "Your course in"}
    for member in value.get("members", ()):
        if member["id"] == 0 and member["name"] == ("Teacher" if lessons else "Host"):
            member["name"] = ""
