"""A game: its rules, its deals and its moves."""

from collections.abc import Mapping
from copy import copy
from os import PathLike
from random import Random
from typing import Any, Self

from kingswidget.engine import file_kinds, files, judge, saves, words
from kingswidget.engine.bots import BuiltInBot
from kingswidget.engine.cards import Heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, shown, whole_number
from kingswidget.engine.hidden import redealt
from kingswidget.engine.moves import Advice, Move
from kingswidget.engine.picture import Drawing
from kingswidget.engine.position import Phase, Position
from kingswidget.engine.record import NO_LOCK, Record
from kingswidget.engine.rules import Explanation, RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.step import Step, step_of
from kingswidget.engine.view import Engine, View
from kingswidget.words import ENGLISH, Language, language_named

NOT_AN_RNG = "A sample needs a source of chance, such as a bot's rng or random.Random(1), not {given}."


class Game:
    """A match in play: a mutable handle on immutable positions. The same seed deals the same cards."""

    def __init__(self, rules: RuleSet, seed: int | None = None) -> None:
        self.__record__ = Record(rules, seed)

    @classmethod
    def from_position(cls, rules: RuleSet, position: Mapping[str, Any], seed: int | None = 0) -> Self:
        """A game that starts at a written position. `seed` shuffles a stock that is left out, and later deals."""
        if position is None:
            raise InputError("A position must be a set of keys and values, not None.")
        game = cls.__new__(cls)
        game.__record__ = Record(rules, seed, position)
        return game

    @property
    def rules(self) -> RuleSet:
        return self.__record__.rules

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over. Between rounds it is the next dealer."""
        position = self.__record__.position
        return None if position.phase == "over" else position.turn

    @property
    def phase(self) -> Phase:
        """One of "draw", "play", "answer", "scored" and "over"."""
        return self.__record__.position.phase

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's total."""
        return self.__record__.position.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning sides. Empty until the match is over."""
        return judge.winners(self.__record__.definition, self.__record__.position)

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds."""
        return tuple(self.__record__.rounds)

    @property
    def history(self) -> tuple[Step, ...]:
        """A step for each move played."""
        with self.__record__.lock:
            return tuple(self.__record__.history)

    def rows(self) -> list[dict[str, int | str]]:
        """A dict for each move played, ready for pandas. A deal belongs to the round that it begins."""
        with self.__record__.lock:
            played = self.__record__.entries[1:]
        return [
            {"number": number, "round": it.after.round, "seat": it.seat, "move": str(it.move), "text": step_of(it).text}
            for number, it in enumerate(played, start=1)
        ]

    def legal_moves(self) -> tuple[Move, ...]:
        """Moves that can be made now. Never empty before the match is over. `why_not` is the test of legality."""
        record = self.__record__
        # Here and in `play`, entering a lock that is no lock would take a tenth of a step's time.
        if record.lock is NO_LOCK:
            return record.legal_moves()
        with record.lock:
            return record.legal_moves()

    def why_not(self, move: str | Advice) -> Explanation | None:
        """None if the move is legal, or else why it is not."""
        record = self.__record__
        return judge.why_not(record.definition, record.position, record.read(move))

    def play(self, move: str | Advice) -> Step:
        """Make a move, or raise `IllegalMoveError` and change nothing."""
        record = self.__record__
        if record.lock is NO_LOCK:
            return record.play(move)
        with record.lock:
            return record.play(move)

    def undo(self) -> Step:
        """Take back the last move, and return its step."""
        with self.__record__.lock:
            return self.__record__.undo()

    def copy(self) -> Self:
        """A separate game with the same past and the same deals to come."""
        return copy(self)

    def view(self, seat: int) -> View:
        """What one seat can see."""
        record = self.__record__
        return view_of(record, whole_number("seat", seat, 0, record.rules.players - 1))

    def hint(self) -> Advice:
        """A good move for the seat whose turn it is, and the reason. It uses no hidden card."""
        with self.__record__.lock:
            if self.turn is None:
                raise InputError(words.REFUSALS[judge.MATCH_OVER.case])
            return BuiltInBot("expert")(self.view(self.turn), Random(0))

    def position(self) -> dict[str, Any]:
        """Every card, hidden ones too, in the form that `from_position` reads."""
        return self.__record__.definition.write(self.__record__.position)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file that `load` opens. A failed save leaves an older file as it was."""
        with self.__record__.lock:
            data = saves.to_bytes(self.__record__, self.__record__.players)
        files.write_file(path, data)

    def __getstate__(self) -> dict[str, Any]:
        with self.__record__.lock:
            return self.__dict__ | {"__record__": copy(self.__record__)}

    def __repr__(self) -> str:
        record = self.__record__
        state = "over" if self.turn is None else f"seat {self.turn}, phase {self.phase!r}"
        return f"<Game of {record.definition.title}: round {record.position.round}, {state}, scores {self.scores}>"

    def picture_in(self, language: str) -> Drawing:
        """The picture that a notebook shows for this game, with its words in a language such as "es"."""
        return _picture(self, language_named(language))

    def _repr_svg_(self) -> str:
        return _picture(self).svg

    def _repr_html_(self) -> str:
        return _picture(self).html


def _picture(game: Game, language: Language = ENGLISH) -> Drawing:
    record = record_of(game)
    return record.definition.picture(record.definition.mask(record.position, game.turn), language)


def _sample(seen: Position, unseen: Heap, rng: Random) -> Game:
    # NumPy's generators have `random` too.
    if not hasattr(rng, "random") or isinstance(rng, type):
        raise InputError(NOT_AN_RNG.format(given=shown(rng)))
    definition = definition_of(seen.rules)
    if refusal := definition.why_no_sample(seen.rules):
        raise InputError(refusal)
    seed = int(rng.random() * 2**48)
    position = redealt(seen, unseen, definition.never_held(seen.rules), seed)
    return game_of(Record(seen.rules, seed, position=position))


_ENGINE = Engine(judge.legal_moves_in, judge.why_not_for, _sample)


def view_of(record: Record, seat: int) -> View:
    definition = record.definition
    return definition.view(definition.mask(record.position, seat), seat, _ENGINE)


def record_of(game: Game) -> Record:
    """What other packages need of a game, and users should not rely on."""
    return game.__record__


def game_of(record: Record) -> Game:
    game = Game.__new__(Game)
    game.__record__ = record
    return game


def load(path: str | PathLike[str]) -> Game:
    """Open a saved game. Every move is replayed and checked."""
    return game_of(saves.from_bytes(files.load_file(path, file_kinds.GAME), str(path)))
