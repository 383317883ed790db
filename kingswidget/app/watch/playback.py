"""What a walkthrough steps through. A step's number is how many moves have been played, so 0 is the start."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from unicodedata import category

from kingswidget.engine.errors import InputError, is_within, native, shown
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.position import FINISHED
from kingswidget.words import Words, msg

PLAY = msg("Play", "a recording")
LONGEST_COMMENT = 400
NOT_COMMENTS = "comments must be a dict such as {{0: 'Look at the west pile.'}}, not {given}."
NOT_A_STEP = (
    "Each key of comments is a number of moves played, from 0 (the start) to {last:,} (the end of this game), "
    "not {given}."
)
NOT_WORDS = "The comment at step {step} must be some words of plain text, not {given}."
TOO_LONG = "The comment at step {step} has {length:,} characters, and {most} fit. Share it among several steps."


def checked_comments(comments: object, game: Game) -> dict[int, str]:
    if not isinstance(comments, Mapping):
        raise InputError(NOT_COMMENTS.format(given=shown(comments)))
    last, checked = len(game.history), {}
    for key, comment in comments.items():
        if not is_within(step := native(key), 0, last):
            raise InputError(NOT_A_STEP.format(last=last, given=shown(step)))
        checked[step] = _tidied(step, comment)
    return checked


def _tidied(step: int, comment: object) -> str:
    """Check a comment and tidy its spaces. It keeps its line breaks, and loses a triple-quoted string's indentation."""
    lines = comment.strip().splitlines() if isinstance(comment, str) else []
    words = "\n".join(" ".join(line.split()) for line in lines)
    if not words or any(category(letter) in ("Cc", "Cs") for letter in words.replace("\n", "")):
        raise InputError(NOT_WORDS.format(step=step, given=shown(comment)))
    if len(words) > LONGEST_COMMENT:
        raise InputError(TOO_LONG.format(step=step, length=len(words), most=LONGEST_COMMENT))
    return words


class Playback:
    """The moves of a game as it stands now, with a teacher's comments, the key moments and the bots' reasons."""

    def __init__(self, game: Game, comments: Mapping[int, str]) -> None:
        record = record_of(game)
        self._rules, self._commentary = game.rules, record.definition.commentary
        self.entries, self._advice = record.entries[:], record.advice.copy()
        self.moves = [step.move for step in record.history]
        self.comments = comments
        self._keys = sorted({*comments, *filter(self.moments, range(len(self.entries)))})
        self._deals = [step for step, entry in enumerate(self.entries) if entry.move == "deal"]
        self._ends = [step for step, entry in enumerate(self.entries) if entry.after.phase in FINISHED]

    def moments(self, step: int) -> list[Words]:
        """What makes a step a key moment, apart from a comment."""
        entry = self.entries[step]
        return [] if entry.move == "deal" else self._commentary.moments_in(self._rules, entry.events)

    def leads_from(self, step: int) -> dict[str, int]:
        """The step that each button leads to, by its key."""
        last = len(self.moves)

        def after(stops: Sequence[int]) -> int:
            return stops[place] if (place := bisect_right(stops, step)) < len(stops) else last

        def before(stops: Sequence[int]) -> int:
            return stops[place - 1] if (place := bisect_left(stops, step)) else 0

        return {
            "forward": min(step + 1, last),
            "forward/key": after(self._keys),
            "forward/round": after(self._ends),
            "back": max(step - 1, 0),
            "back/key": before(self._keys),
            "back/round": before(self._deals),
        }

    def pauses_at(self, step: int) -> bool:
        """Whether Play stops here: at the end of a round, or at a comment, which may be a teacher's question."""
        return step in self.comments or self.entries[step].after.phase in FINISHED or step == len(self.moves)

    def reason(self, step: int, names: Sequence[Words], *, open_hands: bool) -> Words:
        """Why a step's move was made, or "" if it was played with no advice. Hidden hands get only its purpose."""
        entry, advice = self.entries[step], self._advice.get(step)
        if advice is None or entry.move == "deal":
            return ""
        if open_hands:
            return self._commentary.reason(advice, names[entry.seat])
        return self._commentary.purpose(self._rules, entry.events, names[entry.seat])
