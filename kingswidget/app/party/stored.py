"""What the party sheet stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import dataclass

from kingswidget.app.store.items import StoredItem
from kingswidget.words import msg


@dataclass
class PartyDraft:
    guests: str | None = None
    names: str = ""


PARTY = StoredItem("party", PartyDraft, msg("the guest list"))
