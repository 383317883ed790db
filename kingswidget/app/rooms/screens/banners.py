"""What a room says above a member's screen: that the host is gone, or that somebody is waiting for them."""

from functools import partial

from kingswidget.app.play import BACK
from kingswidget.app.rooms import hosts
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.people import AboutClaims
from kingswidget.ui.scenes.blocks import Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.words import Words, msg

HOST_IS_GONE, TAKE_OVER = (
    msg("The host has been away for a while. You can host in their place."),
    msg("Take over as host"),
)
WAITING, ANSWER = msg("Somebody is waiting to carry on from another device."), msg("See who, and answer")
YOUR_TURN, OTHERS_ARE_READY = (
    msg("It is your turn in the real game."),
    msg("The others are waiting for you in the real game."),
)


def _real_game_waits(presence: Presence) -> Words:
    table, me = presence.own_table, presence.me.id
    if not table or not (match := presence.room.match(table)) or all(seat.player != me for seat in table.seats):
        return ""
    if match.turn is not None:
        return YOUR_TURN if table.seats[match.turn].player == me else ""
    ready = table.ready_at(len(match.game.rounds))
    return OTHERS_ARE_READY if ready and me not in ready else ""


def banner(presence: Presence) -> Box | None:
    nav = presence.nav
    if presence.is_on_show:
        # A shared screen shows a claim without the name. On any other, a sheet asks the host at once.
        ask = Button("answer", ANSWER, partial(nav.show_sheet, AboutClaims(presence)), "primary")
        return Box("offer", [text(WAITING), ask]) if presence.is_host and presence.state.claims else None
    if nav.path != USUAL_PATH and (waits := _real_game_waits(presence)):
        return Box("offer", [text(waits), Button("real", BACK, partial(nav.go, USUAL_PATH), "primary")])
    if presence.seconds_to_take_over == 0:
        take = Button("host", TAKE_OVER, partial(presence.change, hosts.take_over, presence.me.id))
        return Box("offer", [text(HOST_IS_GONE), take])
    return None
