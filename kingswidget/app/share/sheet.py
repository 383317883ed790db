"""The Share button, and the sheet that it opens over any screen: a link, its QR code, and who can follow it."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from kingswidget.app.share.offers import SharedLink
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.public_address import PublicAddress, Reach
from kingswidget.ui import labels
from kingswidget.ui.printing.qr import LONGEST_FROM_AFAR, qr_svg
from kingswidget.ui.scenes.blocks import Address, Block, Box, Button, Image, Sheet
from kingswidget.ui.scenes.build import caution, choice, text
from kingswidget.words import msg

THE_LINK, ITS_END, THE_CODE = msg("The link"), msg("The end of the link"), msg("QR code of the link")
SCAN = msg("Point a phone's or a tablet's camera at the code.")
SCAN_CLOSE = msg("This code is a fine one, so hold the camera close.")
NO_CODE = msg("This link is too long for a code that scans. Send the link itself.")
WHICH_NETWORK = msg("This computer has several addresses. If the link does not open, try another.")
COMMAND = "kingswidget --host 0.0.0.0"
OR_RUN_PY = msg("If you use python3 run.py, type that in place of kingswidget.")
# The text says to reload this tab because the command opens another address, which has separate browser storage.
THEN = msg(
    "If you use python3 run.py, add --host 0.0.0.0 to that. "
    "Then reload this tab, which has what you have saved, and tap {share} again."
)
ADD_THIS = msg("Open the address that it prints, with this added at its end. Then tap {share} there.")
WHO = {
    Reach.BINDER: msg("Each person gets a Binder of their own, which can take some minutes to start."),
    Reach.HUB: msg("Each person logs in to this hub, and needs their own copy of the notebooks in the same folder."),
    Reach.JUPYTER: msg("If this server asks for a password, each person needs it. The link does not hold it."),
    Reach.NETWORK: msg("It works on the same Wi-Fi or network, while the card table is running."),
    Reach.THIS_COMPUTER: (
        msg(
            "This link works only on this computer. "
            "To let in others on your Wi-Fi, stop the card table with Ctrl+C, and start it again like this:"
        )
    ),
    Reach.UNPUBLISHED: msg(
        "This link works only on this computer. Put the site on a web host, and share it from there."
    ),
    Reach.OFFLINE: msg(
        "This link works only on this computer, as it is on no network. Join one, and tap {share} again."
    ),
    Reach.NOTEBOOK: msg(
        "A notebook has no link for other people. To let in others on your Wi-Fi, run this in a terminal:"
    ),
}


def share_button(nav: Navigation, platform: Platform, offer: Callable[[], SharedLink], style: str = "") -> Button:
    """The Share button. `offer` is called when it is tapped, and may refuse with an `InputError`."""

    def show() -> None:
        nav.sheet = partial(_sheet, nav, platform, offer())

    return Button("share", labels.SHARE, show, style)


def _sheet(nav: Navigation, platform: Platform, offer: SharedLink) -> Sheet:
    address, every = platform.public_address, platform.public_addresses
    done = [Button("close", labels.DONE, nav.close_sheet, "primary")]
    if not address.is_for_others:
        return Sheet(labels.SHARE, _what_to_do(address, offer), done, "small")
    link = address.link(offer.query)
    svg = qr_svg(link)
    items: list[Block] = [Box("qr", [Image(svg, THE_CODE)])] if svg else []
    items += [text(offer.about, "name"), Address(THE_LINK, link, for_others=True)]
    advice = (SCAN if len(link) <= LONGEST_FROM_AFAR else SCAN_CLOSE) if svg else NO_CODE
    items += [text(words, "quiet") for words in (advice, WHO.get(address.reach)) if words]
    if len(every) > 1:
        hosts = {each.start: urlsplit(each.start).hostname or "" for each in every}
        items.append(choice(WHICH_NETWORK, "network", hosts, address.start, partial(setattr, platform, "network")))
    return Sheet(labels.SHARE, items, done, "scanned" if svg else "small")


def _what_to_do(address: PublicAddress, offer: SharedLink) -> list[Block]:
    items = caution(WHO[address.reach](share=labels.SHARE))
    if address.reach is Reach.NOTEBOOK:
        end: list[Block] = [
            text(ADD_THIS(share=labels.SHARE)),
            Address(ITS_END, offer.query, for_others=False),
            text(offer.about, "quiet"),
        ]
        return [*items, text(COMMAND, "command"), text(OR_RUN_PY, "quiet"), *(end if offer.query else [])]
    if address.reach is Reach.THIS_COMPUTER:
        items += [text(COMMAND, "command"), text(THEN(share=labels.SHARE), "quiet")]
    return [*items, Address(THE_LINK, address.link(offer.query), for_others=False), text(offer.about, "quiet")]
