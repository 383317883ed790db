"""Who plays each seat at a table."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from kingswidget.engine.bots import Bot, BuiltInBot, bot
from kingswidget.engine.errors import InputError, list_of, shown
from kingswidget.engine.players import Player, as_heard, namesakes, read_name, told_apart
from kingswidget.engine.record import Record
from kingswidget.engine.words import YOU, seat_names
from kingswidget.words import Language, Message, Words, msg

BOT_NAMES = (
    msg("Otter", "a bot"),
    msg("Owl", "a bot"),
    msg("Fox", "a bot"),
    msg("Bear", "a bot"),
    msg("Hare", "a bot"),
    msg("Wren", "a bot"),
    msg("Mole", "a bot"),
    msg("Seal", "a bot"),
)
NOT_A_NAME = "Each player is a name, such as 'Ada', not {given}."
NOT_A_PLAYER = "Each player is a name or a bot, such as 'Ada' or bot(), not {given}."


def checked_name(name: object, refusal: str = NOT_A_NAME) -> str:
    if not isinstance(name, str) or not name.strip():
        raise InputError(refusal.format(given=shown(name)))
    return read_name(name)


class _Yielding(Message):
    """A name of ours, which is numbered in any language in which a person has typed the same."""

    __slots__ = ()
    parts: dict[str, Any]

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        name = language.draw(self.parts["name"], form, capital)
        return f"{name} (2)" if as_heard(name) in self.parts["typed"] else name


class Seating:
    """A bot or a person for each seat. A person is their name, which may be empty.

    `stands_in_for` has the name of each person whose cards a bot is playing, by seat.
    """

    def __init__(
        self, seats: Sequence[Words | Bot], *, known: bool = True, stands_in_for: Mapping[int, Words] | None = None
    ) -> None:
        self._seats = tuple(seats)
        # False for a saved game that does not say who was playing it.
        self.known = known
        self.bots = {seat: each for seat, each in enumerate(seats) if not isinstance(each, Words)}
        self.people = [seat for seat in range(len(seats)) if seat not in self.bots]
        stand_ins = [YOU] * len(seats) if len(self.people) == 1 else seat_names(len(seats))
        bots: dict[int, Words] = {**dict(enumerate(BOT_NAMES)), **(stands_in_for or {})}
        names = [each or stand_ins[seat] if isinstance(each, Words) else bots[seat] for seat, each in enumerate(seats)]
        # The page refuses namesakes, but a program or a saved game may have them.
        self._as_given, typed = names, frozenset(as_heard(name) for name in names if isinstance(name, str))
        self.names = [
            _Yielding("", "", {"name": name, "typed": typed})
            if typed and isinstance(name, Message) and name != YOU
            else name
            for name in told_apart(names)
        ]

    @classmethod
    def alone(cls, seats: int) -> Self:
        """One person, against the computer."""
        return cls(["", *[bot()] * (seats - 1)])

    @classmethod
    def given(cls, players: object, seats: int) -> Self:
        """From a user's list of names and bots."""
        given = list_of("players", players, seats, "seat")
        return cls([each if callable(each) else checked_name(each, NOT_A_PLAYER) for each in given])

    @classmethod
    def saved(cls, players: Sequence[Player] | None, seats: int) -> Self:
        if players is None:
            return cls([""] * seats, known=False)
        return cls([bot(player.level) if player.level else player.name for player in players])

    @classmethod
    def last_seen(cls, record: Record) -> Self:
        """The players that a game was saved with, or else one person against the computer."""
        seats = record.rules.players
        return cls.saved(record.players, seats) if record.players else cls.alone(seats)

    @property
    def players(self) -> list[Player] | None:
        """The players as a save holds them. None if they are unknown, or if one is a bot that a user wrote."""
        players = []
        for each in self._seats:
            if not self.known or not isinstance(each, Words | BuiltInBot):
                return None
            if isinstance(each, BuiltInBot):
                players.append(Player(level=each.level))
            else:
                # A name of ours is not saved.
                players.append(Player("" if isinstance(each, Message) else each))
        return players

    def namesakes(self, language: Language) -> list[str]:
        return namesakes(list(map(language.say, self._as_given)))

    def only(self, people: Sequence[int]) -> "Seating":
        """A seating that keeps these people, and has a bot in every other person's place."""
        others = set(self.people) - set(people)
        return Seating([bot() if seat in others else each for seat, each in enumerate(self._seats)])

    def told_to(self, seats: Sequence[int]) -> list[Words]:
        """The names in the narration, for a visitor who plays these seats. One person alone is "You"."""
        return [YOU if list(seats) == [seat] else name for seat, name in enumerate(self.names)]
