"""What the score pad stores. These are stored formats: add fields with defaults, and rename none."""

from dataclasses import field
from typing import Any

from kingswidget.app.play import PlayersDraft
from kingswidget.app.shell.listing import ListWording
from kingswidget.app.store.items import StoredItem
from kingswidget.app.store.library import LibraryType, Summary
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.companion.pad import Pad
    from kingswidget.companion.pad_files import read_pad, write_pad


@light_dataclass
class Correction:
    """A past round of a score pad that one tab is correcting. The pad knows nothing of it until it is written down."""

    number: int = 0
    # The round's entries before and after the correction. The pad checks the values.
    was: list[dict[str, Any]] = field(default_factory=list)
    entries: list[dict[str, Any]] = field(default_factory=list)


@light_dataclass
class Entering:
    """How one tab has the form for a round laid out. What is entered is in the pad, or in the `Correction`."""

    side: int = 0
    # Whether cards are counted or their points typed, once that has been chosen.
    counting: bool | None = None
    # The keys of the fields that were opened or used, which stay on show though they hold nothing.
    opened: list[str] = field(default_factory=list)
    # The sides whose adjustment is a minus, and those that are known to have nothing.
    taking_off: list[int] = field(default_factory=list)
    empty: list[int] = field(default_factory=list)


def _summarise_pad(pad: Pad) -> Summary:
    return Summary(
        rules=pad.rules,
        sides=pad.sides,
        totals=list(pad.totals),
        round=len(pad.rounds),
        moves=0,
        begun=is_begun(pad),
        finished=bool(pad.winners),
    )


def has_draft(pad: Pad) -> bool:
    return any(any(entry.values()) for entry in pad.next_draft)


def is_begun(pad: Pad) -> bool:
    return bool(pad.rounds) or has_draft(pad)


PADS: LibraryType[Pad] = LibraryType(
    name="pad",
    called=msg("{number, plural, one {# score pad} other {# score pads}}"),
    route="score",
    rules=lambda pad: pad.rules,
    write=lambda pad: write_pad(pad),
    read=lambda saved: read_pad(saved),
    summarise=_summarise_pad,
    sides=lambda saved, rules: Pad(rules, saved["names"]).sides,
    shared=True,
)

WORDING = ListWording(
    msg("Score pad"),
    msg("Carry on a score pad"),
    msg("Finished score pad"),
    msg("After {round, plural, one {# round} other {# rounds}}. {standing}"),
    msg("In round 1. {standing}"),
    has_moves=False,
)

# A pad is not stored until it has a score, so the latest players' names are stored separately.
LAST_PLAYERS = StoredItem("pad-players/{preset}", PlayersDraft, msg("names for the score pad"))
