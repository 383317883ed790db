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

KEPT = "The server keeps all this until {day.day} {day:%B %Y} at least. Each visit moves that date on."
KEEP_IT = "Keep your private link. It opens this class on any device, even if this one is lost."
SHOW, PRIVATE = "Show my private link", "Your private link"
SECRET = "Whoever has it is the teacher, and sees every name and result. Do not show it to pupils."
RENEW, RENEWING = "Make a new link", "The old one stops working, and your other devices are out."
SIGNED_IN, SIGN_OUT = "Whoever uses this browser is the teacher, until you sign out.", "Sign out on this device"
IN_USE_PATH = "in-use"
IN_USE = "A pupil is using this browser"
USE_ANOTHER = "It would become the teacher's. Open your private link in a private window, or on another device."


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
    return text(KEPT.format(day=date.today() + timedelta(days=KEPT_DAYS)), "quiet")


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
