"""Imports from packs of bytecode, and waits for one that is still on its way. bytecode.py makes them.

In the browser this is a top-level module, since kingswidget itself is in a pack.
"""

import marshal
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType

NOT_HERE = "This part of the card table has not been downloaded yet. Check your connection, and reload this page."

Pack = dict[str, tuple[str, bytes | str]]
"""By each module's name: the path of its source, and either its code or the name of the pack that has it."""
Fetch = Callable[[str], memoryview | None]
"""Gives one of the site's files by its name, waiting if it must. It gives None if the file cannot be had."""


class Packs:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._modules: Pack = {}

    def open(self, name: str) -> None:
        if (data := self._fetch(name)) is None:
            from kingswidget.engine.errors import InputError

            raise InputError(NOT_HERE)
        self._modules |= marshal.loads(zlib.decompress(data))

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        path, _code = self._modules[name]
        spec = ModuleSpec(name, self, origin=path, is_package=path.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        while isinstance(code := self._modules[module.__name__][1], str):
            self.open(code)
        exec(marshal.loads(code), vars(module))


def install(fetch: Fetch, first: str) -> None:
    packs = Packs(fetch)
    packs.open(first)
    sys.meta_path.append(packs)
