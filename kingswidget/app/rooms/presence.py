"""One visitor in one room: what every screen of the room is made from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kingswidget.app.rooms import hosts
from kingswidget.app.rooms.room import Room
from kingswidget.app.rooms.state import Member, RoomState, RoomTable
from kingswidget.app.shell.link import Link, query_of
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Action, Anchor, Button
from kingswidget.ui.scenes.build import are_you_sure
from kingswidget.words import Words

USUAL_PATH = "play"
"""The path of whatever is going on in the room. It is the default, so the address leaves it out."""


@dataclass(frozen=True)
class Presence:
    nav: Navigation
    platform: Platform
    setup: Setup
    room: Room
    key: str

    @property
    def state(self) -> RoomState:
        return self.room.state

    @property
    def me(self) -> Member:
        member = self.state.holder_of(self.key)
        assert member
        return member

    @property
    def is_host(self) -> bool:
        return self.key in self.state.host.keys

    @property
    def is_on_show(self) -> bool:
        """Is this tab one that the whole room may be looking at?"""
        return self.nav.path in ("table", "projector")

    @property
    def own_table(self) -> RoomTable | None:
        """A family's only table, or the one that a pupil sits at."""
        state = self.state
        return state.table_of(self.me.id) if state.lessons else next(iter(state.tables), None)

    @property
    def seconds_to_take_over(self) -> float | None:
        """Seconds until this visitor may become the host. None if the host is here, or if this visitor never may.

        The host's own new device may, if there is no player to say yes to it, and so none to keep a hand from.
        """
        state, room = self.state, self.room
        if state.lessons or room.is_here(state.host):
            return None
        matches = filter(None, map(room.match, state.tables))
        heirs = hosts.heirs(state, in_play=any(not match.game.winners for match in matches))
        claims = any((each.key, each.member) == (self.key, state.host.id) for each in state.claims)
        may = any(self.key in each.keys for each in heirs) if heirs else claims
        return max(0, hosts.AWAY_SECONDS - room.seconds_without_host) if may else None

    def change(self, how: Callable[..., object], *arguments: object, **options: object) -> None:
        """Change the room by calling `how(state, *arguments, **options)`, and store the result."""
        with self.room.changing() as state:
            how(state, *arguments, **options)

    def ask_first(self, key: str, label: Words, question: Words, words: Words, action: Action) -> Button:
        def act() -> None:
            self.nav.close_sheet()
            action()

        sure = Button(f"{key}/sure", label, act)
        sheet = partial(are_you_sure, question, words, labels.CANCEL, self.nav.close_sheet, sure)
        return Button(key, label, partial(self.nav.show_sheet, sheet))

    def menu(self) -> Anchor:
        return Anchor(labels.MENU, f"../{query_of(Link(self.state.rules.preset))}")
