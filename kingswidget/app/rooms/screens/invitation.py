"""How others get into a room: its QR code, its link, and its code to read out."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from kingswidget.app import share
from kingswidget.app.rooms.codes import spelled
from kingswidget.app.rooms.presence import Presence
from kingswidget.app.shell.public_address import PublicAddress, Reach, public_addresses
from kingswidget.ui.printing.qr import qr_svg
from kingswidget.ui.scenes.blocks import Address, Block, Box, Button, Image
from kingswidget.ui.scenes.build import caution, choice, text
from kingswidget.words import msg

CODE = msg("The room's code")
HOW = msg("Scan the picture, or send the link. Or go to {address} and type the code.")
THEN = msg("If you use python3 run.py or kingswidget serve, add --host 0.0.0.0 to that. This room will still be here.")
WHO = {
    Reach.NETWORK: msg("Everybody must be on the same Wi-Fi or network."),
    Reach.THIS_COMPUTER: share.WHO[Reach.THIS_COMPUTER],
    Reach.OFFLINE: msg(
        "This link works only on this computer, as it is on no network. Join one, and reload this page."
    ),
}
ON_BINDER = msg(
    "The room lasts only as long as this Binder: six hours at most, and about ten minutes once nobody plays."
)
LOCK, IS_LOCKED = (
    msg("Lock the room, so that nobody else can join"),
    msg("The room is locked, so nobody else can join."),
)


def door_addresses(presence: Presence) -> tuple[PublicAddress, list[PublicAddress]]:
    """The chosen public address of the page that asks for a code, and all its public addresses."""
    platform = presence.platform
    # Ignore Binder and hub links, since guests must reach this server and not start their own. No token is exposed.
    door = platform.location._replace(path=platform.location.path.rpartition("/")[0] + "/")
    every = public_addresses(replace(platform.hosting, binder="", hub=""), door)
    return max(every, key=lambda each: each.start == platform.network), every


def invitation(presence: Presence) -> Box:
    platform, code = presence.platform, presence.room.code
    address, every = door_addresses(presence)
    link = address.link(code)
    picture: list[Block] = []
    words: list[Block] = [Box("room-code", [text(spelled(code))], CODE)]
    if address.is_for_others:
        picture = [Image(svg, share.THE_CODE)] if (svg := qr_svg(link)) else []
        words.append(text(HOW(address=address.start.removeprefix("http://").removesuffix("/"))))
        words += [
            text(said, "quiet") for said in (WHO.get(address.reach), platform.hosting.binder and ON_BINDER) if said
        ]
    else:
        words += caution(WHO.get(address.reach, ""))
        words += [text(share.COMMAND, "command"), text(THEN, "quiet")] if address.reach is Reach.THIS_COMPUTER else []
    words.append(Address(share.THE_LINK, link, address.is_for_others))
    if len(every) > 1:
        hosts = {each.start: urlsplit(each.start).hostname or "" for each in every}
        words.append(
            choice(share.WHICH_NETWORK, "network", hosts, address.start, partial(setattr, platform, "network"))
        )
    words += caution(IS_LOCKED if presence.state.locked else "")
    return Box("paper invitation", [*picture, Box("stack", words)])


def lock_switch(presence: Presence) -> Button:
    locked = presence.state.locked
    return Button("lock", LOCK, partial(presence.change, setattr, "locked", not locked), "switch", on=locked)
