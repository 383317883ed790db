"""Imports from packs of bytecode, and waits for one that is still on its way. bytecode.py makes them.

In the browser this is a top-level module, since kingswidget itself is in a pack.
"""

import marshal
import sys
import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType

Pack = dict[str, tuple[str, bytes | str]]
"""By each module's name: the path of its source, and either its code or the name of the pack that has it.

A small file of data is there too, by its file name.
"""
Fetch = Callable[[str], memoryview | None]
"""Gives one of the site's files by its name, waiting if it must. It gives None if the file cannot be had."""


def packed_name(name: str) -> str:
    """What the site calls a file of data that is fetched by itself."""
    return f"{name}.pack"


class Packs:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._modules: Pack = {}

    def _unpacked(self, name: str) -> bytes:
        if (data := self._fetch(name)) is None:
            from kingswidget.engine.errors import InputError
            from kingswidget.words import msg

            raise InputError(
                msg(
                    "This part of the card table has not been downloaded yet. "
                    "Check your connection, and reload this page."
                )
            )
        return zlib.decompress(data)

    def open(self, name: str) -> None:
        self._modules |= marshal.loads(self._unpacked(name))

    def get_data(self, path: str) -> bytes:
        """A file that lies beside a module, as a language's catalogue does."""
        name = path.rpartition("/")[2]
        _, data = self._modules.get(name, ("", ""))
        return data if isinstance(data, bytes) else self._unpacked(packed_name(name))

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
