"""Who is in a room. The host gives seats to the computer and back, removes guests, and closes the room."""

from dataclasses import dataclass
from functools import partial

from kingswidget.app.rooms import members, seats
from kingswidget.app.rooms.match import seating_at
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.invitation import invitation, lock_switch
from kingswidget.app.rooms.screens.keeping import kept_until
from kingswidget.app.rooms.state import Claim, Member, RoomState, RoomTable
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.players import LONGEST_NAME
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Input, Sheet
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, joined, msg

PEOPLE, PUPILS = msg("People"), msg("Pupils")
OTHER_DEVICE = {
    False: msg("To change device, open the link there and type the same name. The host is then asked to say yes."),
    True: msg("To change device, a pupil opens the link there and types the same name. You are then asked to say yes."),
}
HERE, AWAY, IS_HOST = msg("Here."), msg("Away."), msg("The host.")
COVERED, NO_SEAT = msg("The computer is playing their cards."), msg("No seat.")
COVER, UNCOVER = msg("Let the computer play"), msg("Give the seat back")
TAKE_OVER, AT_TABLE = msg("Take {name}'s seat"), msg("Take {name}'s seat at table {number}")
RENAME, RENAME_ONE, NEW_NAME = msg("Rename"), msg("Rename {name}"), msg("The new name")
LET_BACK_IN = msg("Let removed devices join again")
REMOVE_WHO, REMOVE_ONE = msg("Remove {name}?"), msg("Remove {name}")
REMOVING = {
    False: msg("The computer takes their seat, and their devices stay out until you let them back in."),
    True: msg(
        "Their work is erased, and their devices stay out until you let them back in. To mend a name, tap {rename}."
    ),
}
SHOW_THE_TABLE = msg("Show just the table here")
END, END_IT, ENDING = (
    msg("Change seats or rules"),
    msg("End this game?"),
    msg("Its cards and scores are lost, and you choose seats again."),
)
CLOSE, CLOSE_IT = msg("Close the room"), msg("Close the room?")
CLOSING = msg("The game and everybody's name are erased from the server, and the link stops working.")
LEAVE, LEAVE_IT, LEAVING = (
    msg("Leave the room"),
    msg("Leave the room?"),
    msg("The computer takes your seat, if you have one."),
)
CLAIM, YES, NO = msg("Is this {name}?"), msg("Yes, it is {name}"), msg("No")
CLAIMED = msg("Somebody asks to carry on as {name}, on another device.")
GETS = {
    False: msg("They would get the seat and see its cards. The old device would lose it."),
    True: msg("They would carry on with that pupil's work. The old device would lose it."),
}
GETS_THE_ROOM = msg("They would be the host in your place, and this device would be out of the room.")
CLOSE_THE_OLD = msg("You can say yes once {name} has closed the room on the old device.")
STILL_HERE = msg("Take care: {name} has the room open on the old device.")


@dataclass(frozen=True)
class AboutClaims:
    """Makes the sheet that asks the host about the oldest claim, for as long as there is one."""

    presence: Presence

    def __call__(self) -> Sheet:
        return _claim_sheet(self.presence, self.presence.state.claims[0])


def _claim_sheet(presence: Presence, claim: Claim) -> Sheet:
    state = presence.state
    member = state.member(claim.member)
    name = state.name_of(member)
    said = [CLAIMED(name=name), GETS_THE_ROOM if member is state.host else GETS[state.lessons is not None]]
    said += [STILL_HERE(name=name)] if member is not state.host and presence.room.is_here(member) else []
    no = Button(f"claim/{claim.id}/no", NO, partial(presence.change, members.withdraw, claim.key))
    yes = Button(f"claim/{claim.id}/yes", YES(name=name), partial(presence.change, members.grant, claim))
    if state.was_taken_over and member is not state.host and presence.room.is_here(member):
        return Sheet(CLAIM(name=name), [text(said[0]), text(CLOSE_THE_OLD(name=name))], [no], "small")
    return Sheet(CLAIM(name=name), [text(each) for each in said], [no, yes], "small")


def cover_button(presence: Presence, member: int, label: Words, *, covered: bool) -> Button:
    key = f"{'cover' if covered else 'uncover'}/{member}"
    return Button(key, label, partial(presence.change, seats.cover, member, covered=covered))


def newcomers(presence: Presence) -> list[Member]:
    """The guests who are here, and have no seat."""
    state = presence.state
    return [it for it in state.guests if not (it.is_screen or state.table_of(it.id)) and presence.room.is_here(it)]


def choose_seats_again(presence: Presence) -> None:
    presence.change(seats.break_up, [each.id for each in newcomers(presence)])
    presence.nav.go(USUAL_PATH)


def _remove(state: RoomState, id: int) -> None:
    # The guest may have left while the host was being asked to confirm.
    if state.has_guest(id):
        members.remove(state, id)


class PeopleScreen(Screen):
    def __init__(self, presence: Presence) -> None:
        self._presence, self._typed = presence, ""

    def scene(self) -> Page:
        presence, state = self._presence, self._presence.state
        back = presence.nav.link(USUAL_PATH, labels.BACK, "primary")
        rows: list[Block] = [self._row(each) for each in (state.guests if state.lessons else state.members)]
        rows.append(text(OTHER_DEVICE[state.lessons is not None], "quiet"))
        if presence.is_host:
            let_in = Button("let-in", LET_BACK_IN, partial(presence.change, setattr, "removed", []))
            rows += [lock_switch(presence), *([let_in] if state.removed else []), kept_until()]
        items = [Box("paper", [back, *rows, Box("actions small", self._ways_out())]), invitation(presence)]
        return Page(PUPILS if state.lessons else PEOPLE, "", items, style="long room")

    def _row(self, member: Member) -> Block:
        presence, state = self._presence, self._presence.state
        table, name = state.table_of(member.id), state.name_of(member)
        said = [HERE if presence.room.is_here(member) else AWAY, *([IS_HOST] if member is state.host else [])]
        buttons: list[Block] = []
        if table:
            covered = any(seat.covered for seat in table.seats if seat.member == member.id)
            said += [COVERED] if covered else []
            buttons.append(cover_button(presence, member.id, UNCOVER if covered else COVER, covered=not covered))
        elif state.tables and not member.is_screen:
            said.append(NO_SEAT)
            buttons += [self._take_seat(member, *each) for each in seats.open_to(state, member.id)]
        if member is not state.host and not member.is_screen:
            rename = partial(self._ask_for_a_name, member)
            buttons.append(Button(f"rename/{member.id}", RENAME, rename, name=RENAME_ONE(name=name)))
        if member is not state.host and not (state.was_taken_over and table):
            question, why = REMOVE_WHO(name=name), REMOVING[state.lessons is not None](rename=RENAME)
            remove = partial(presence.change, _remove, member.id)
            button = presence.ask_first(f"remove/{member.id}", labels.REMOVE, question, why, remove)
            button.name = REMOVE_ONE(name=name)
            buttons.append(button)
        who = Box("who", [text(name, "name"), text(joined(" ", said), "quiet")])
        return Box("member", [who, *(buttons if presence.is_host else [])])

    def _ask_for_a_name(self, member: Member) -> None:
        presence, self._typed = self._presence, member.name

        def rename() -> None:
            # The guest may have left while the host was typing.
            if presence.state.has_guest(member.id):
                presence.change(members.rename, member.id, self._typed)
                if (work := presence.room.work(member.id)).summary:
                    presence.room.keep_work(member.id, work)
            presence.nav.close_sheet()

        def sheet() -> Sheet:
            write = partial(setattr, self, "_typed")
            field = Input("name", NEW_NAME, self._typed, write, LONGEST_NAME, enter="rename")
            actions = [
                Button("close", labels.CANCEL, presence.nav.close_sheet),
                Button("rename", RENAME, rename, "primary"),
            ]
            return Sheet(
                RENAME_ONE(name=presence.state.name_of(member)), [Box("stack", [field], NEW_NAME)], actions, "small"
            )

        presence.nav.sheet = sheet

    def _take_seat(self, member: Member, table: RoomTable, seat: int) -> Button:
        presence, state = self._presence, self._presence.state
        name, number = seating_at(state, table).names[seat], state.tables.index(table) + 1
        label = (AT_TABLE if state.lessons else TAKE_OVER)(name=name, number=number)
        take = partial(presence.change, seats.take_seat, member.id, table.id, seat)
        return Button(f"take/{member.id}/{table.id}/{seat}", label, take)

    def _ways_out(self) -> list[Block]:
        presence, state = self._presence, self._presence.state
        if state.lessons:
            return []
        ways: list[Block] = [presence.menu()]
        ways += [] if presence.me.is_screen else [presence.nav.link("table", SHOW_THE_TABLE)]
        if not presence.is_host:
            leave = partial(presence.change, members.leave, presence.me.id)
            return [*ways, presence.ask_first("leave", LEAVE, LEAVE_IT, LEAVING, leave)]
        if (table := presence.own_table) and (match := presence.room.match(table)):
            end = partial(choose_seats_again, presence)
            asking = presence.ask_first("end", END, END_IT, ENDING, end)
            ways.append(Button("end", END, end) if match.game.winners else asking)
        return [*ways, presence.ask_first("erase", CLOSE, CLOSE_IT, CLOSING, presence.room.erase)]
