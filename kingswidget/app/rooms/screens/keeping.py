"""How long the server keeps a room, and the private link with which a teacher opens her class anywhere."""

from datetime import date, timedelta
from functools import partial

from kingswidget.app import labels
from kingswidget.app.rooms import hosts
from kingswidget.app.rooms.directory import KEPT_DAYS
from kingswidget.app.rooms.presence import Presence
from kingswidget.app.rooms.screens.invitation import door_address
from kingswidget.app.scenes.blocks import Address, Block, Box, Button, Sheet
from kingswidget.app.scenes.build import text

KEPT = "The server keeps all this until {day.day} {day:%B %Y} at least. Each visit moves that date on."
KEEP_IT = "Keep your private link. It opens this class on any device, even if this one is lost."
SHOW, PRIVATE = "Show my private link", "Your private link"
SECRET = "Whoever has it is the teacher, and sees every name and result. Do not show it to pupils."
RENEW, RENEWING = "Make a new link", "The old one stops working, and your other devices are out."


def kept_until() -> Block:
    return text(KEPT.format(day=date.today() + timedelta(days=KEPT_DAYS)), "quiet")


def private_link(presence: Presence) -> Block:
    def show() -> None:
        if not presence.state.secret:
            presence.change(hosts.renew_secret, presence.key)
        presence.context.sheet = partial(_sheet, presence)

    return Box("member", [Box("who", [text(KEEP_IT)]), Button("private", SHOW, show)])


def _sheet(presence: Presence) -> Sheet:
    address, path = door_address(presence), hosts.PRIVATE_PATH + presence.state.secret
    link = Address(PRIVATE, f"{address.link(presence.room.code)}#{path}", address.is_for_others)
    renew = Button("renew", RENEW, partial(presence.change, hosts.renew_secret, presence.key), detail=RENEWING)
    done = Button("close", labels.DONE, presence.close_sheet, "primary")
    return Sheet(PRIVATE, [text(SECRET), link, renew], [done], "small")
