"""Share: links and their QR codes, sending a course, and the ways to a room."""

from kingswidget.app.share import offers
from kingswidget.app.share.offers import SharedLink
from kingswidget.app.shell.feature import Feature, Route
from kingswidget.engine.on_demand import on_first_use

__all__ = [
    "COMMAND",
    "FEATURE",
    "THE_CODE",
    "THE_LINK",
    "WHICH_NETWORK",
    "WHO",
    "SharedLink",
    "join_with_a_code",
    "lessons_query",
    "offers",
    "other_lessons",
    "play_together",
    "receive_course",
    "share_blocks",
    "share_button",
    "start_a_class",
]

with on_first_use(globals()):
    from kingswidget.app.share.courses import other_lessons, receive_course, share_blocks
    from kingswidget.app.share.sheet import COMMAND, THE_CODE, THE_LINK, WHICH_NETWORK, WHO, share_button
    from kingswidget.app.share.together import (
        NoRoomsScreen,
        join_with_a_code,
        lessons_query,
        play_together,
        start_a_class,
    )


FEATURE = Feature(routes=[Route("together", lambda parts, _: NoRoomsScreen(parts.nav, parts.platform))])
