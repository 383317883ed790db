"""A visitor to `room/CODE`, or with no code to the door that leads to rooms."""

import hashlib
import logging
import secrets
from collections.abc import Hashable, Mapping

from kingswidget.app.features import FEATURES
from kingswidget.app.matches.match import Match
from kingswidget.app.rooms import hosts
from kingswidget.app.rooms.codes import read_code
from kingswidget.app.rooms.directory import CLOSED, Rooms, Visitor
from kingswidget.app.rooms.paths import address_of, path_in
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.routes import route, situation, tab_title
from kingswidget.app.rooms.screens.banners import banner
from kingswidget.app.rooms.screens.door import Blank, DoorScreen, door
from kingswidget.app.rooms.screens.keeping import IN_USE_PATH
from kingswidget.app.rooms.screens.people import AboutClaims
from kingswidget.app.shell.address import FIRST_GAME
from kingswidget.app.shell.language import with_language
from kingswidget.app.shell.messages import Command, Reply
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.session import Session
from kingswidget.engine.errors import InputError
from kingswidget.engine.spec import preset_named
from kingswidget.ui.scenes.blocks import Box
from kingswidget.words import Words, msg

SHORTEST_SECRET, LONGEST_SECRET = 32, 128
OLD_LINK = msg("This private link is cut short, or a newer one has taken its place.")
log = logging.getLogger(__name__)


def key_of(secret: object) -> str:
    """The digest of a browser's secret, which is all that the server keeps. A bad secret gets a random digest."""
    is_sound = isinstance(secret, str) and secret.isascii() and SHORTEST_SECRET <= len(secret) <= LONGEST_SECRET
    return hashlib.sha256(str(secret if is_sound else secrets.token_hex()).encode()).hexdigest()


class RoomSession(Session):
    def __init__(self, rooms: Rooms, code: str, visitor: Visitor) -> None:
        self._rooms, self._code, self._visitor = rooms, code, visitor
        self.presence: Presence | None = None
        # The door's query string, and why there is no room to show.
        self._query = ""
        self._refusal: Words = ""
        self._situation: Hashable = None
        # The visitor's match in the room, which is watched for the banner while the screen shows something else.
        self._aside: Match | None = None
        super().__init__(FEATURES.only(), preset_named(FIRST_GAME).rules(), USUAL_PATH)

    def _arrive(self, where: str | None) -> None:
        self.nav.go(path_in(where or "", USUAL_PATH), tapped=False)
        self.platform.jobs = []

    def _open(self, where: str, message: Mapping[object, object]) -> None:
        super()._open(where, message)
        self._visitor = self._visitor._replace(key=key_of(message.get("secret")))
        if not self._code:
            self._query = with_language(where, "").partition("#")[0]
            return
        try:
            room = self._rooms.find(read_code(self._code), self._visitor)
        except InputError as error:
            self._refusal = error.words
            return
        self.setup.rules, self.presence = room.state.rules, Presence(*self.parts, room, self._visitor.key)
        room.watch(self.redraw, self._visitor.key)
        self._follow_private_link()

    def close(self) -> None:
        super().close()
        self._follow_aside(None)
        if presence := self.presence:
            self.presence = None
            presence.room.unwatch(self.redraw)

    def _new_screen(self) -> Screen:
        if not self._opened:
            return Blank()
        if not self._code:
            return door(*self.parts, self._rooms, self._visitor, self._query)
        if self.presence is None or self.presence.room.is_erased:
            return DoorScreen(*self.parts, self._rooms, self._visitor, self._refusal or CLOSED)
        return route(self.presence)

    def _replies(self) -> list[Reply]:
        nav = self.nav
        if presence := self.presence:
            if (now := situation(presence)) != self._situation:
                # Rebuild the screen. That also closes any sheet, which may be about somebody who is no longer there.
                self._situation = now
                nav.go(nav.path, tapped=False)
            self._ask_about_claims(presence)
        replies = super()._replies()
        table = presence.own_table if (presence := self._as_member) else None
        real = presence.room.match(table) if presence and table else None
        self._follow_aside(None if self.screen and self.screen.match is real else real)
        return replies

    @property
    def _as_member(self) -> Presence | None:
        presence = self.presence
        return presence if presence and not presence.room.is_erased and presence.state.holder_of(presence.key) else None

    def _follow_aside(self, match: Match | None) -> None:
        if match is not self._aside:
            if self._aside:
                self._aside.unwatch(self._moved_aside)
            if match:
                match.watch(self._moved_aside)
            self._aside = match

    def _moved_aside(self) -> None:
        self.redraw()

    def _offer(self) -> Box | None:
        return banner(presence) if (presence := self._as_member) else None

    def _is_ticking(self) -> bool:
        return bool(self.presence and not self.presence.room.is_erased and self.presence.seconds_to_take_over)

    def _follow_private_link(self) -> None:
        nav, presence = self.nav, self.presence
        if presence and nav.path.startswith(hosts.PRIVATE_PATH):
            path = nav.path
            nav.go(USUAL_PATH, tapped=False)
            if not hosts.is_private_path(presence.state, path):
                raise InputError(OLD_LINK)
            if not presence.state.holder_of(presence.key):
                presence.change(hosts.admit_teacher, presence.key)
            elif not presence.is_host:
                nav.go(IN_USE_PATH, tapped=False)

    def _ask_about_claims(self, presence: Presence) -> None:
        is_due = presence.is_host and presence.state.claims and not presence.room.is_erased
        if is_due and not presence.is_on_show:
            self.nav.sheet = AboutClaims(presence)
        elif not is_due and isinstance(self.nav.sheet, AboutClaims):
            self.nav.sheet = None

    def redraw(self) -> None:
        """Redraw, and reopen the page if that fails, so that one broken screen cannot fail another player's move."""
        try:
            super().redraw()
        except Exception:
            log.exception("A screen of a room could not be drawn.")
            if self._push:
                self._push([Command({"reopen": True})])

    def _go_back_to(self, where: str) -> None:
        self.nav.go(path_in(where, USUAL_PATH), tapped=False)
        self._follow_private_link()

    def _address(self) -> str:
        return self._query + address_of(self.nav.path, USUAL_PATH)

    def _tab_title(self) -> Words:
        return tab_title(self.presence) if self.presence else ""
