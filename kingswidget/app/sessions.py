"""The session of the whole page."""

from kingswidget.app.link import MODES, Link, read_link, write_link
from kingswidget.app.session import Session
from kingswidget.engine.errors import InputError
from kingswidget.games import PRESETS

BAD_LINK = "There is a mistake in this link, so it was not followed. {reason}"
LONGEST_PATH = 200


def whole_app(default_query: str = "") -> Session:
    """`default_query` serves a visitor whose address says nothing."""
    session = Session(PRESETS["kings"].rules())
    visit = session.visit

    def opened(address: str) -> None:
        query, _, path = address.partition("#")
        path = path if len(path) <= LONGEST_PATH else ""
        try:
            link = read_link(query)
            if link == Link() and not path:
                link = read_link(default_query)
        except InputError as error:
            link, path, visit.problem = Link(), "", BAD_LINK.format(reason=error)
        visit.rules, visit.seed = link.rules or PRESETS[link.game or "kings"].rules(), link.seed
        visit.go(path or link.mode or ("menu" if link.game else "home"))

    def address() -> str:
        """The address that would lead back here. The part after "#" is private, and may change."""
        mode = visit.path.partition("/")[0]
        try:
            query = write_link(None if mode == "home" else visit.rules, mode if mode in MODES else None)
        except InputError:
            # An uploaded game may have rules too long for any link. The menu can still carry it on.
            query = f"?game={visit.rules.preset}"
        if visit.seed is not None:
            query += f"{'&' if query else '?'}seed={visit.seed}"
        private = "" if visit.path in (*MODES, "menu") else f"#{visit.path}"
        return query + private

    session.opened, session.address, visit.whole_app = opened, address, True
    visit.go("home")
    return session
