"""All that one visitor's browser keeps, as the features have declared it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from kingswidget.app.store.documents import Document, Documents
from kingswidget.app.store.items import StoredItem
from kingswidget.app.store.library import Library, LibraryType
from kingswidget.app.store.storage import BrowserStorage

T = TypeVar("T")
Declared = StoredItem[Any] | LibraryType[Any]


class Store:
    def __init__(self, storage: BrowserStorage, declared: Sequence[Declared] = ()) -> None:
        self.storage, self.documents = storage, Documents(storage)
        self.items = [each for each in declared if isinstance(each, StoredItem)]
        self.libraries = [Library(each, storage, self.documents) for each in declared if isinstance(each, LibraryType)]

    def open(self, item: StoredItem[T], preset: str = "") -> Document[T]:
        return self.documents.open(item.key(preset), item.kind)

    def library(self, wanted: LibraryType[T]) -> Library[T]:
        return next(library for library in self.libraries if library.type is wanted)

    def recover(self) -> None:
        for library in self.libraries:
            library.recover()

    def save(self) -> None:
        # The libraries go first, because they note in documents which game and pad are open.
        for library in self.libraries:
            library.save()
        self.documents.save()
