"""Who plays each seat at a table, and whose cards the screen may show."""

from collections.abc import Sequence

from kingswidget.engine.bots import Bot, bot
from kingswidget.engine.errors import InputError, list_of, shown
from kingswidget.engine.players import read_names
from kingswidget.engine.words import YOU

BOT_NAMES = ("Otter", "Owl", "Fox", "Bear", "Hare", "Wren", "Mole", "Seal")


def checked_name(name: object, wanted: str = "a name, such as 'Ada'") -> str:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"Each player is {wanted}, not {shown(name)}.")
    return read_names([name], [""])[0]


class Seating:
    def __init__(self, players: Sequence[str | Bot] | None, seats: int) -> None:
        if players is None:
            players = [YOU, *[bot("normal")] * (seats - 1)]
        self.names: list[str] = []
        self.bots: dict[int, Bot] = {}
        for seat, player in enumerate(list_of("players", players, seats, "seat")):
            if callable(player):
                self.bots[seat] = player
                self.names.append(BOT_NAMES[seat])
            else:
                self.names.append(checked_name(player, "a name or a bot, such as 'Ada' or bot()"))
        self.people = [seat for seat in range(seats) if seat not in self.bots]

    @property
    def shared(self) -> bool:
        """Do several people share the screen?"""
        return len(self.people) > 1

    @property
    def told_as(self) -> list[str]:
        """The names in the narration. One person alone is "You"."""
        return [YOU if self.people == [seat] else name for seat, name in enumerate(self.names)]
