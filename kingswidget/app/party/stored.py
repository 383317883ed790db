"""What the party sheet stores. These are stored formats: add fields with defaults, and rename none."""

from kingswidget.app.store.items import StoredItem
from kingswidget.engine.light import light_dataclass
from kingswidget.words import msg


@light_dataclass
class PartyDraft:
    guests: str | None = None
    names: str = ""


PARTY = StoredItem("party", PartyDraft, msg("the guest list"))
