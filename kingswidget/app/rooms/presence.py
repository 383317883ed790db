"""One visitor in one room: what every screen of the room is made from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.link import Link, query_of
from kingswidget.app.rooms.room import Room
from kingswidget.app.rooms.state import Member, RoomState, Table
from kingswidget.app.scenes.blocks import Action, Anchor, Button
from kingswidget.app.scenes.build import are_you_sure

USUAL_PATH = "play"
"""It leads to whatever is going on in the room, and is left out of the address."""


@dataclass(frozen=True)
class Presence:
    context: Context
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
        return self.context.path in ("table", "projector")

    @property
    def own_table(self) -> Table | None:
        """A family's only table, or the one that a pupil sits at."""
        state = self.state
        return state.table_of(self.me.id) if state.lessons else next(iter(state.tables), None)

    def change(self, how: Callable[..., object], *arguments: object, **options: object) -> None:
        """`how` takes the room's state first."""
        with self.room.changing() as state:
            how(state, *arguments, **options)

    def close_sheet(self) -> None:
        self.context.sheet = None

    def ask_first(self, key: str, label: str, question: str, words: str, action: Action) -> Button:
        def act() -> None:
            self.close_sheet()
            action()

        sure = Button(f"{key}/sure", label, act)
        sheet = partial(are_you_sure, question, words, labels.CANCEL, self.close_sheet, sure)
        return Button(key, label, partial(setattr, self.context, "sheet", sheet))

    def menu(self) -> Anchor:
        return Anchor(labels.MENU, f"../{query_of(Link(self.state.rules.preset))}")
