"""Scenes as JSON in which nothing is written twice. One scene is much like the last, and iOS 16.0 cannot unzip."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from kingswidget.engine.cards import Card
from kingswidget.ui.scenes.blocks import Explained
from kingswidget.ui.scenes.scene import Control, fields_of
from kingswidget.words import Language, Message


@dataclass(eq=False, slots=True)
class Part:
    """A list or an object that is already in `Packer.parts`."""

    index: int


_PLAIN = frozenset({str, Card, int, float, bool, type(None), Part})


@dataclass(eq=False, slots=True)
class _Shape:
    """What all the objects of one class have in common."""

    keys: Part
    values: Callable[[Any], tuple[Any, ...]]
    is_control: bool
    # Whether an object can be looked up without a walk through its values. They must be hashable. It needs a key
    # or cards too, since messages that differ only in their parts have one hash.
    is_flat: bool


class Packer:
    """Stores each distinct value once in `parts`, which `web/replay.js` unpacks in order.

    A list is stored as its items' indexes. An object is stored as the bitwise NOT of the index of its list of keys, and
    then its values' indexes.
    """

    def __init__(self, language: Language) -> None:
        self._language = language
        self.parts: list[object] = []
        self._visit: Callable[[Control], object] | None = None
        self._shapes: dict[type, _Shape] = {}
        self._known: dict[Hashable, Part] = {}
        self._plain: dict[Hashable, int] = {}

    @contextmanager
    def visiting(self, visit: Callable[[Control], object] | None) -> Iterator[None]:
        """Meanwhile, call this with each control before that is stored. It may change the control."""
        before, self._visit = self._visit, visit
        yield
        self._visit = before

    def add(self, value: Any) -> Part:
        """Store a list, a dict, a message or a part of a scene."""
        if shape := self._shapes.get(type(value)):
            if shape.is_control and self._visit:
                self._visit(value)
            keys, values = shape.keys, shape.values(value)
            if shape.is_flat:
                try:
                    part = self._known.get((keys, values))
                except TypeError:
                    shape.is_flat = False
                else:
                    return part or self._remember((keys, values), self._walk(keys, values))
            return self._walk(keys, values)
        if isinstance(value, Message):
            return self._plain_part(self._language.say(value))
        if isinstance(value, Explained):
            return self._walk(None, value.drawn(self._language))
        if isinstance(value, (list, tuple)):
            return self._walk(None, value)
        if isinstance(value, dict):
            return self._walk(self._walk(None, value), value.values())
        if isinstance(value, (str, int, float)):
            # This is of a subclass, such as a move.
            return self._plain_part(value)
        self._shapes[type(value)] = self._shape_of(value)
        return self.add(value)

    def _plain_part(self, value: Hashable) -> Part:
        return self._known.get(value) or self._remember(value, Part(self._index(value)))

    def _shape_of(self, value: object) -> _Shape:
        keys = list(fields_of(value))
        read = attrgetter(*("kind" if key == "is" else key for key in keys))
        values = read if keys[1:] else lambda each: (read(each),)
        is_control = isinstance(value, Control)
        return _Shape(self._walk(None, keys), values, is_control, is_flat=is_control or "cards" in keys)

    def _walk(self, keys: Part | None, values: Iterable[object]) -> Part:
        whole = keys, tuple([each if type(each) in _PLAIN else self.add(each) for each in values])
        if part := self._known.get(whole):
            return part
        indexes = [each.index if type(each) is Part else self._index(each) for each in whole[1]]
        self.parts.append([~keys.index, *indexes] if keys else indexes)
        return self._remember(whole, Part(len(self.parts) - 1))

    def _remember(self, whole: Hashable, part: Part) -> Part:
        self._known[whole] = part
        return part

    def _index(self, plain: object) -> int:
        # The key includes whether it is a bool, because True equals 1.
        index = self._plain.setdefault((plain, type(plain) is bool), len(self.parts))
        if index == len(self.parts):
            self.parts.append(plain)
        return index
