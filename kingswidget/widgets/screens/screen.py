"""What every screen has."""

from collections.abc import Callable

from kingswidget.widgets.scene import Block


class Screen:
    """A scene, and the answers to taps on it.

    A tap on the key "card/9D" calls `on_card("9D")`. Only keys of the scene on show get this far.
    """

    def __init__(self) -> None:
        # Goes up whenever a tap that is already on its way could come to mean something else.
        self.moment = 0
        # Asks for a redraw after a change that no tap made.
        self.changed: Callable[[], None] = lambda: None

    def scene(self) -> Block:
        raise NotImplementedError

    def tap(self, key: str) -> None:
        name, _, detail = key.partition("/")
        getattr(self, f"on_{name}")(detail)

    def drag(self, key: str, onto: str) -> None:
        """One thing was dropped on another."""

    def write(self, key: str, text: str) -> None:
        """Text was typed into a field."""

    def close(self) -> None:
        """The screen will not be shown again."""
