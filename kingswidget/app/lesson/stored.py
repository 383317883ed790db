"""What a lesson stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import field

from kingswidget.app.matches.match import Played
from kingswidget.engine.light import light_dataclass


@light_dataclass
class Tries:
    """The choices tried at one question, in order, and whether the learner has gone on from it."""

    chosen: list[int] = field(default_factory=list)
    passed: bool = False
    # For a question with a number: what the field holds, each number tried, and whether the answer was asked for.
    typed: str = ""
    numbers: list[str] = field(default_factory=list)
    gave_up: bool = False


@light_dataclass
class LessonWork(Played):
    watched: bool = False
    helped: bool = False
    # How many hints and mistakes this go has had.
    helps: int = 0
    finished: bool = False
    before: Tries = field(default_factory=Tries)
    after: Tries = field(default_factory=Tries)
