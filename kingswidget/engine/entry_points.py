"""The entry points of installed packages.

`importlib.metadata` would do this, but it loads the email and socket modules, which slow every start and which the
site's Python leaves out.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import NamedTuple


class EntryPoint(NamedTuple):
    package: str
    name: str
    # Such as "eights.spec:EIGHTS".
    target: str

    def load(self) -> object:
        module, _, attribute = self.target.partition("[")[0].partition(":")
        loaded: object = import_module(module.strip())
        return reduce(getattr, attribute.replace(".", " ").split(), loaded)


def entry_points(group: str) -> list[EntryPoint]:
    """In the order of their packages' names. Of two copies of a package, the one that Python would import counts."""
    folders: dict[str, Path] = {}
    for entry in sys.path:
        with suppress(OSError):
            for name in os.listdir(entry or "."):  # noqa: PTH208, because a Path for every file would double the time.
                if name.endswith((".dist-info", ".egg-info")):
                    folders.setdefault(name.rpartition(".")[0].partition("-")[0].lower(), Path(entry, name))
    return [point for package in sorted(folders) for point in _declared(package, folders[package], group)]


def _declared(package: str, folder: Path, group: str) -> Iterator[EntryPoint]:
    try:
        text = (folder / "entry_points.txt").read_text("utf-8-sig", "replace")
    except OSError:
        return
    section = ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            section = line.strip("[] ")
        elif section == group and line and not line.startswith(("#", ";")):
            name, _, target = line.partition("=")
            yield EntryPoint(package, name.strip(), target.strip())
