"""How long the server keeps a room, and the private link with which a teacher opens her class anywhere."""

from datetime import date, timedelta
from functools import partial

from kingswidget.app.rooms import hosts
from kingswidget.app.rooms.directory import KEPT_DAYS
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.invitation import door_addresses
from kingswidget.app.shell.screen import Screen
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Address, Block, Box, Button, Sheet
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import msg

DATE = msg(
    "{day} {month, select, 1 {January} 2 {February} 3 {March} 4 {April} 5 {May} 6 {June} "
    "7 {July} 8 {August} 9 {September} 10 {October} 11 {November} other {December}} {year}"
)
KEPT = msg("The server keeps all this until {date} at least. Each visit moves that date on.")
KEEP_IT = msg("Keep your private link. It opens this class on any device, even if this one is lost.")
SHOW, PRIVATE = msg("Show my private link"), msg("Your private link")
SECRET = msg("Whoever has it is the teacher, and sees every name and result. Do not show it to pupils.")
RENEW, RENEWING = msg("Make a new link"), msg("The old one stops working, and your other devices are out.")
SIGNED_IN, SIGN_OUT = (
    msg("Whoever uses this browser is the teacher, until you sign out."),
    msg("Sign out on this device"),
)
IN_USE_PATH = "in-use"
IN_USE = msg("A pupil is using this browser")
USE_ANOTHER = msg("It would become the teacher's. Open your private link in a private window, or on another device.")


class InUseScreen(Screen):
    def __init__(self, presence: Presence) -> None:
        self._nav = presence.nav

    def scene(self) -> Page:
        back = self._nav.link(USUAL_PATH, labels.BACK_TO_THE_LESSONS, "primary")
        return Page(IN_USE, "", [Box("paper", [text(USE_ANOTHER), back])], style="")


def signing_out(presence: Presence) -> list[Block]:
    """A sign-out button for a device that came by the private link, since it may be a borrowed one."""
    button = Button("sign-out", SIGN_OUT, partial(presence.change, hosts.sign_out, presence.key))
    return [Box("member", [Box("who", [text(SIGNED_IN)]), button])] if presence.key != presence.state.host.key else []


def kept_until() -> Block:
    last = date.today() + timedelta(days=KEPT_DAYS)
    return text(KEPT(date=DATE(day=last.day, month=last.month, year=str(last.year))), "quiet")


def private_link(presence: Presence) -> Block:
    def show() -> None:
        if not presence.state.secret:
            presence.change(hosts.renew_secret, presence.key)
        presence.nav.sheet = partial(_sheet, presence)

    return Box("member", [Box("who", [text(KEEP_IT)]), Button("private", SHOW, show)])


def _sheet(presence: Presence) -> Sheet:
    (address, _), path = door_addresses(presence), hosts.PRIVATE_PATH + presence.state.secret
    link = Address(PRIVATE, f"{address.link(presence.room.code)}#{path}", address.is_for_others)
    renew = Button("renew", RENEW, partial(presence.change, hosts.renew_secret, presence.key), detail=RENEWING)
    done = Button("close", labels.DONE, presence.nav.close_sheet, "primary")
    return Sheet(PRIVATE, [text(SECRET), link, renew], [done], "small")
