"""What every screen has."""

from kingswidget.app.scene import Block
from kingswidget.app.visit import Visit

LONGEST_TEXT = 2_000


class Screen:
    """A scene, and the answers to taps on it.

    A tap on the key "card/9D" calls `on_card("9D")`. Only keys of the scene on show get this far. An
    `InputError` that an answer raises is shown on the page.
    """

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        # Goes up whenever a tap that is already on its way could come to mean something else.
        self.moment = 0

    def open(self) -> None:
        """The screen is now on show."""

    def close(self) -> None:
        """The screen is no longer on show. It may be opened again."""

    def scene(self) -> Block:
        raise NotImplementedError

    def tap(self, key: str) -> None:
        name, _, detail = key.partition("/")
        getattr(self, f"on_{name}")(detail)

    def drag(self, key: str, onto: str) -> None:
        """One thing was dropped on another."""

    def write(self, key: str, text: str) -> None:
        """Text was typed into a field."""

    def receive(self, key: str, name: str, data: bytes) -> None:
        """A file was chosen."""

    def on_go(self, path: str) -> None:
        self.visit.go(path)
