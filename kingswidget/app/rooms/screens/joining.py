"""Somebody who has a room's link, and is not yet in it. They are shown no name and no card."""

from dataclasses import dataclass
from functools import partial

from kingswidget.app.rooms import members
from kingswidget.app.rooms.presence import Presence
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import LONGEST_NAME
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input
from kingswidget.ui.scenes.build import caution, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, msg

TO_A_GAME, TO_A_CLASS = msg("Join the game. Only you will see your cards."), msg("Join the class.")
NAME = msg("Your name")
TEACHER_SEES = msg(
    "Your teacher will see your name, and how you are doing. Other pupils will not see how you are doing."
)
AS_THE_TABLE, ABOUT_THE_TABLE = msg("Join as the table"), msg("For a television or a projector. It shows no hand.")
SAME_NAME = msg("Somebody here is called {name}. If that is you, carry on. If not, add a letter to your name.")
THAT_IS_ME = msg("That is me: carry on here")
ASKED = {
    False: msg("The host has been asked. Wait for them to say yes."),
    True: msg("Wait for your teacher to say yes."),
}
NOBODY_TO_ASK = {
    False: msg("The host is away. A player who is still in the room can take over after two minutes, and say yes."),
    True: msg("Your teacher does not have the class open, and will be asked when they do."),
}
ASKED_THE_OLD_DEVICE = msg("The room is open on the host's old device. Say yes there.")
ALONE_SOON = msg("Nobody else plays here. Once your old device has been away for two minutes, you can carry on here.")
ALONE, CARRY_ON = msg("Your old device is away, and nobody else plays here."), msg("Carry on as the host")
ONLY_BY_LINK = msg("If you are the teacher, open your private link. If not, type another name.")
ONLY_MEMBERS = msg("This room is locked. If you are in it already, type the same name to carry on here.")
MOVED = msg("{name} has moved to another device. To carry on here again, type that name.")
NOT_GRANTED = msg("That was not allowed. Ask again, or join with another name.")


@dataclass
class _Typed:
    name: str = ""


class JoinScreen(Screen):
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._typed = presence.setup.store.documents.open("tab/room-name", _Typed, presence.room.code)
        self._mistake: Words = ""
        # The member whose name was typed, and whether the host has been asked about that.
        self._namesake: int | None = None
        self._asked = False

    def scene(self) -> Page:
        presence, state = self._presence, self._presence.state
        is_class = state.lessons is not None
        said: Words = ""
        lead: Words = TO_A_CLASS if is_class else TO_A_GAME
        if claim := next((each for each in state.claims if each.key == presence.key), None):
            asked = ASKED_THE_OLD_DEVICE if claim.member == state.host.id else ASKED[is_class]
            self._asked, said = True, asked if presence.room.is_here(state.host) else NOBODY_TO_ASK[is_class]
            wait = presence.seconds_to_take_over
            said = said if wait is None else ALONE_SOON if wait else ALONE
            go_on = [Button("host", CARRY_ON, partial(presence.change, members.grant, claim), "primary")] * (wait == 0)
            items = [Box("paper", [*caution(said), *go_on, Button("withdraw", labels.CANCEL, self._withdraw)])]
        elif presence.key in state.removed:
            said = members.REMOVED
            lead, items = "", [Box("paper", [*caution(said), presence.menu()])]
        else:
            said = NOT_GRANTED if self._asked else self._mistake
            items = self._form(said)
        return Page(state.title, lead, items, style="", announce=said)

    def _form(self, mistake: Words) -> list[Box]:
        presence, state = self._presence, self._presence.state
        field = Input("name", NAME, self._typed.value.name, self._write, LONGEST_NAME, enter="join")
        moved = [MOVED(name=state.name_of(each)) for each in state.members if each.former_key == presence.key]
        form: list[Block] = [
            *caution(moved[0] if moved else ONLY_MEMBERS if state.locked else ""),
            Box("stack", [field], NAME),
            *trouble(mistake),
        ]
        form.append(Button("join", labels.JOIN, self._join, "primary"))
        if any(each.id == self._namesake for each in state.members):
            form.append(
                Button("claim", THAT_IS_ME, partial(presence.change, members.claim, presence.key, self._namesake))
            )
        if state.lessons:
            return [Box("paper", [*form, text(TEACHER_SEES, "quiet")])]
        join = partial(presence.change, members.join, presence.key, None)
        screen = Box("paper", [Button("screen", AS_THE_TABLE, join, detail=ABOUT_THE_TABLE)])
        return [Box("paper", form), *([] if state.locked else [screen])]

    def _write(self, typed: str) -> None:
        self._typed.value.name = typed
        self._mistake, self._namesake, self._asked = "", None, False

    def _withdraw(self) -> None:
        self._presence.change(members.withdraw, self._presence.key)
        self._asked = False

    def _join(self) -> None:
        presence, typed = self._presence, self._typed.value.name
        self._asked = False
        other = members.namesake(presence.state, typed)
        if presence.state.lessons and other is presence.state.host:
            self._mistake = ONLY_BY_LINK
            return
        if other:
            self._namesake, self._mistake = other.id, SAME_NAME(name=presence.state.name_of(other))
            return
        try:
            presence.change(members.join, presence.key, typed)
        except InputError as error:
            self._mistake = error.words
        else:
            # Clear the typed name, because the next pupil may use the same tab.
            self._typed.value = _Typed()
