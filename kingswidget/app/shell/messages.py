"""What a `Session` gives its host to carry to the page."""

from collections.abc import Mapping
from typing import NamedTuple

from kingswidget.engine.tracking import Status
from kingswidget.ui.page_words import page_words
from kingswidget.words import Language


class Show(NamedTuple):
    """A scene, as JSON. It is current until the next one, so a view that opens later must be given it too."""

    scene: str


class Command(NamedTuple):
    """Something for the page to do once: store, read, download or print. An empty one just shows that we are alive."""

    message: Mapping[str, object]
    data: bytes | None = None


Reply = Show | Command


def progress(status: Status | None, language: Language) -> Command:
    """Show how far some slow work has got, or with None take the bar away."""
    return Command({"progress": status and status._asdict() | {"label": language.say(status.label)}})


def words_in(language: Language) -> Command:
    """Give the page its own words, for the scenes that follow."""
    return Command({"language": language.code, "words": page_words(language)})
