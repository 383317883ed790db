"""Traits that hold no value of their own, and so can never disagree with the session that they read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from traitlets import TraitError, TraitType

from kingswidget.engine.errors import InputError
from kingswidget.widgets.kernel import LOCK

T = TypeVar("T")


class BadValueError(InputError, TraitError):
    """A `ValueError`, as for all bad input, and the `TraitError` that any other widget would raise."""


class Live(TraitType, Generic[T]):  # type: ignore[type-arg]
    """`write` checks a value and acts on it. Without one, the trait is read-only."""

    def __init__(self, read: Callable[[Any], T], write: Callable[[Any, Any], None] | None = None, *, help: str) -> None:
        super().__init__(read_only=write is None, help=help)
        self._read, self._write = read, write

    def get(self, obj: Any, cls: object = None) -> T:
        with LOCK:
            return self._read(obj)

    def set(self, obj: Any, value: object) -> None:
        try:
            with LOCK:
                if self._write:
                    self._write(obj, value)
        except InputError as error:
            raise BadValueError(str(error)) from None
