"""Which of a game's presets, such as Family or Classic Canasta, this browser goes by."""

import time
from collections.abc import Iterable
from dataclasses import field

from kingswidget.app.store.items import StoredItem
from kingswidget.app.store.store import Store
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.spec import preset_named, spec_of


@light_dataclass
class _Chosen:
    # When each preset was last picked, in a menu or by a link.
    times: dict[str, float] = field(default_factory=dict)
    # Whether the visitor has answered the offer to bring in work from before sites were kept apart.
    offered: bool = False


# Backups do not restore this, and it is no reason to offer one, since it holds nothing that would be missed.
LAST_CHOSEN = StoredItem("last-chosen", _Chosen, restore=None)


class LastUsed:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def _times(self) -> dict[str, float]:
        return self._store.open(LAST_CHOSEN).value.times

    def note(self, preset: str) -> None:
        if self.among(each.name for each in spec_of(preset_named(preset).rules()).presets) != preset:
            self._times[preset] = time.time()

    @property
    def was_offered_earlier_work(self) -> bool:
        return self._store.open(LAST_CHOSEN).value.offered

    def note_offer(self) -> None:
        self._store.open(LAST_CHOSEN).value.offered = True

    def among(self, presets: Iterable[str]) -> str:
        """The preset last picked, played or scored. Failing that, one that has anything stored, or else the first."""
        return max(presets, key=lambda preset: (self._when(preset), self._holds_anything(preset)))

    def _when(self, preset: str) -> float:
        saved = [listed.time for library in self._store.libraries for listed in library.listing(preset)]
        return max([self._times.get(preset, 0), *saved])

    def _holds_anything(self, preset: str) -> bool:
        return any(key.partition("/")[2] == preset for key in self._store.storage.items)
