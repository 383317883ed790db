"""Frozen dataclasses whose words are put together only if somebody reads them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar


class Deferred:
    """The base of a dataclass that `deferred` can make. A field's default must come from a factory."""

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in self.__dataclass_fields__:
                _finish(self)
            return object.__getattribute__(self, name)

    def __getstate__(self) -> dict[str, Any]:
        _finish(self)
        return vars(self)


D = TypeVar("D", bound=Deferred)


def deferred(kind: type[D], make: Callable[[], D], **known: object) -> D:
    """What `make` would return. It is called when a field that is not among the `known` ones is first read."""
    made = object.__new__(kind)
    vars(made).update(known, _make=make)
    return made


def _finish(made: Deferred) -> None:
    state = vars(made)
    # The fields go in before the maker goes out, so that another thread always finds one or the other.
    if make := state.get("_make"):
        whole = make()
        _finish(whole)
        state.update(vars(whole))
        state.pop("_make", None)
