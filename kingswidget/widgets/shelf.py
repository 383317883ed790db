"""What the browser keeps for us. Keys that start with "tab/" belong to one tab, and the rest to the whole browser."""

from collections.abc import Callable

LONGEST_ITEM = 5_000_000
MOST_ITEMS = 200


class Shelf:
    """Python's copy of the browser's storage. With storage off or full, it lasts as long as the kernel."""

    def __init__(self, send: Callable[[dict[str, object]], None]) -> None:
        self.items: dict[str, str] = {}
        self.works = True
        self._send = send

    def receive(self, stored: dict[str, object]) -> None:
        """Take in what a page found in its storage, or what another tab has changed."""
        for key, text in list(stored.items())[:MOST_ITEMS]:
            room = key in self.items or len(self.items) < MOST_ITEMS
            if isinstance(text, str) and len(text) <= LONGEST_ITEM and room:
                self.items[key] = text
            elif text is None:
                self.items.pop(key, None)

    def put(self, key: str, text: str, *copies: str) -> None:
        """`copies` are more keys for the same text, which then crosses the network once."""
        if changed := [each for each in (key, *copies) if self.items.get(each) != text]:
            self.items |= dict.fromkeys(changed, text)
            self._send({"store": changed, "text": text})

    def erase(self, key: str) -> None:
        self.items.pop(key, None)
        self._send({"store": [key], "text": None})
