"""Dataclasses that are quick to define, for the many that a first table needs."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache, partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@cache
def _values(kind: Any) -> Callable[[object], object]:
    return attrgetter("__class__", *(each.name for each in fields(kind) if each.compare))


def _equal(self: Any, other: object) -> Any:
    values = _values(self.__class__)
    return values(self) == values(other) if type(other) is type(self) else NotImplemented


def _written(self: Any) -> str:
    shown = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({shown})"


@overload
def light_dataclass(kind: type[T], /) -> type[T]: ...
@overload
def light_dataclass(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(field_specifiers=(field,))
def light_dataclass(kind: Any = None, /, *, kw_only: bool = False) -> Any:
    """As `dataclass`, which spends most of its time compiling `__eq__` and `__repr__` and writing a docstring."""
    if kind is None:
        return partial(light_dataclass, kw_only=kw_only)
    kind.__eq__, kind.__hash__, kind.__repr__, kind.__doc__ = _equal, None, _written, kind.__doc__ or kind.__name__
    return dataclass(kind, eq=False, repr=False, kw_only=kw_only)
