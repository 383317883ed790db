"""Scenes as JSON in which nothing is written twice. One scene is much like the last, and iOS 16.0 cannot unzip."""

from collections.abc import Hashable

from kingswidget.ui.scenes.scene import fields_of

# These tuples are made once, because a long round checks a million values against them.
_NUMBER, _LIST = (int, float), (list, tuple)


class PartNumber(int):
    """The index of a value that is already in `Packer.parts`."""


class Packer:
    """Stores each distinct value once in `parts`, which `web/replay.js` unpacks in order.

    A list is stored as its items' indexes. An object is stored as the bitwise NOT of the index of its list of keys, and
    then its values' indexes.
    """

    def __init__(self) -> None:
        self._places: dict[Hashable, PartNumber] = {}
        self.parts: list[object] = []

    def add(self, value: object) -> PartNumber:
        if value is None or isinstance(value, str):
            return self._place(value, value)
        if isinstance(value, PartNumber):
            return value
        if isinstance(value, _NUMBER):
            # The key includes the type, because True equals 1.
            return self._place((type(value).__name__, value), value)
        if isinstance(value, _LIST):
            places: tuple[int, ...] = tuple(map(self.add, value))
        else:
            fields = value if isinstance(value, dict) else fields_of(value)
            places = (~self.add(list(fields)), *map(self.add, fields.values()))
        return self._place(places, places)

    def _place(self, key: Hashable, part: object) -> PartNumber:
        if (place := self._places.get(key)) is None:
            place = self._places[key] = PartNumber(len(self.parts))
            self.parts.append(part)
        return place
