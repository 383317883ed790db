"""The one list of features. Their buttons stand in each section of a game's menu in this order."""

from kingswidget.app import (
    backup,
    classroom,
    house,
    learn,
    lesson,
    maker,
    pad,
    party,
    play,
    referee,
    rulebook,
    saved,
    share,
    watch,
)
from kingswidget.app.home import home_of
from kingswidget.app.shell.feature import Features

_FOLDERS = (rulebook, house, lesson, learn, play, watch, pad, referee, party, saved, classroom, maker, share, backup)
_FEATURES = [folder.FEATURE for folder in _FOLDERS]
FEATURES = Features([*_FEATURES, home_of(_FEATURES)])
