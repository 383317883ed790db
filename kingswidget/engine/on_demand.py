"""Parts that are imported when they are first used, so that a program does not wait for those that it never uses."""

import builtins
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FunctionType, SimpleNamespace
from typing import Any, Generic, TypeVar, Union

T = TypeVar("T")


class _StandIn:
    """It holds an imported name's place in a module, until it is called or asked for an attribute."""

    def __init__(self, namespace: dict[str, Any], module: str, name: str) -> None:
        self._place = namespace, module, name

    def __load__(self) -> Any:
        namespace, module, name = self._place
        # An import makes many objects and little garbage. In a kernel, searching them took a quarter of its time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            found = namespace[name] = getattr(__import__(module, fromlist=[name]), name)
        finally:
            if was_collecting:
                gc.enable()
        return found

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.__load__()(*args, **kwargs)

    def __or__(self, other: object) -> object:
        """An annotation may name it, as in `Course | None`."""
        return Union[self, other]  # noqa: UP007 - the operator would come back here

    def __repr__(self) -> str:
        return ".".join(self._place[1:])

    def __getattr__(self, name: str) -> Any:
        # Tools such as doctest look for special names on everything in a module, and that must import nothing.
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.__load__(), name)


@contextmanager
def on_first_use(namespace: dict[str, Any]) -> Iterator[None]:
    """Put off each `from … import …` in the block until its name is used. `namespace` is the module's `globals()`.

    The module may only call such a name, read its attributes or annotate with it. A name in an `__all__` above the
    block is for other modules instead, which get the real thing. tests/test_on_demand.py holds every block to this.
    """
    usual: Any = builtins.__import__

    def put_off(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        # Another thread may import meanwhile.
        if globals is not namespace:
            return usual(name, globals, locals, fromlist, level)
        return SimpleNamespace(**{each: _StandIn(namespace, name, each) for each in fromlist})

    builtins.__import__ = put_off
    try:
        yield
    finally:
        builtins.__import__ = usual
    public = namespace.get("__all__", ())
    offered = {name: namespace.pop(name) for name in public if isinstance(namespace.get(name), _StandIn)}

    def attribute(name: str) -> Any:
        if name not in offered:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        return offered[name].__load__()

    if offered:
        namespace["__getattr__"] = attribute


class OnDemand(Generic[T]):
    """A required field of a dataclass. In place of its value it takes a function, which the first read calls."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, value: T | Callable[[], T]) -> None:
        vars(instance)[self._name] = value

    def __get__(self, instance: object, owner: type) -> T:
        if instance is None:
            # This is how a dataclass is told that a field has no default.
            raise AttributeError(self._name)
        if type(value := instance.__dict__[self._name]) is FunctionType:
            value = instance.__dict__[self._name] = value()
        found: T = value
        return found
