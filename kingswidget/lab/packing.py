"""Bots as bytes, for another process."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache, partial
from io import BytesIO
from typing import Any

from cloudpickle import Pickler

_CACHED: type[Any] = type(cache(abs))


def pack(thing: object) -> bytes:
    """Pickle functions with their code.

    Plain pickle sends only a name, which another process cannot find in a notebook.
    """
    pickler = Pickler(packed := BytesIO())
    pickler.reducer_override = partial(_reduce, pickler.reducer_override)
    pickler.dump(thing)
    return packed.getvalue()


def _reduce(as_usual: Callable[[object], object], thing: Any) -> object:
    # Even cloudpickle sends a function under @cache by its name.
    if type(thing) is _CACHED and (thing.__module__ == "__main__" or thing.__module__ not in sys.modules):
        return _cached, (thing.__wrapped__, thing.cache_parameters())
    return as_usual(thing)


def _cached(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)
