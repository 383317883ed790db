"""A whole scene, and its JSON."""

import json
from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal

from kingswidget.engine.cards import Heap
from kingswidget.engine.light import light_dataclass
from kingswidget.ui.scenes.blocks import Action, Block, Box, Button, CardButton, Explained, Input, Sheet, Term, Upload
from kingswidget.ui.scenes.felts import Felt, Spot
from kingswidget.words import ENGLISH, Language, Message, Words

Cue = Literal["", "right", "wrong", "stage", "turn"]
"""The sound that goes with a scene."""


@light_dataclass
class Page:
    """Any scene that is not a table."""

    title: Words
    lead: Words
    items: Sequence[Block]
    _: KW_ONLY
    screen: Literal["page"] = "page"
    cover: Heap = ()
    style: str = "long"
    sheet: Sheet | None = None
    # What a screen reader says. It defaults to the title.
    announce: Words = ""
    # The page scrolls to its top when this changes, or else when the title does.
    top: str | None = None
    cue: Cue = ""

    def __post_init__(self) -> None:
        self.announce = self.announce or self.title


@light_dataclass
class SeatPlate:
    place: str
    name: Words
    side: int
    counts: Sequence[Words]
    cards: Heap
    label: Words
    active: bool
    near: bool
    # Makes the whole plate a button.
    look: Button | None = None


@light_dataclass
class Flight:
    cards: Heap
    source: str
    target: str


@light_dataclass
class Wait:
    """The page reports `key` by itself after `ms`. So Python needs no thread, and never sleeps."""

    key: str
    ms: int
    run: Action


@light_dataclass(kw_only=True)
class TableScene:
    screen: Literal["table"] = "table"
    layout: str
    style: str
    title: Words
    status: Sequence[Words]
    seats: Sequence[SeatPlate]
    felt: Felt
    now: Sequence[Block]
    story: Sequence[Block]
    actions: Sequence[Block]
    tools: Sequence[Block]
    sheet: Sheet | None
    flights: Sequence[Flight]
    arrow: Sequence[str]
    wait: Wait | None
    announce: Words
    cue: Cue = ""


@light_dataclass(kw_only=True)
class Surroundings:
    """What a session adds to every scene."""

    id: str
    # The scene's number, which each tap must quote.
    at: int
    notice: Words
    problem: Words
    news: Words
    sounds: bool
    # The address that leads back here, on a page of our own.
    address: str | None
    # The title for the browser's tab. If this is empty, the page keeps its own.
    tab_title: Words = ""
    offer: Box | None = None
    language: str = ENGLISH.code
    # Time alone will change the scene, so the page asks for it again every few seconds.
    ticking: bool = False


Scene = Page | TableScene
Control = Button | CardButton | Input | Spot | Term | Upload | Wait
HANDLERS = frozenset({"run", "drop", "write", "receive"})
"""The fields that stay in Python."""


def fields_of(part: object) -> dict[str, object]:
    """What the page is told of a part of a scene. A block's `kind` is called "is"."""
    data = vars(part).copy()
    if isinstance(part, Control):
        for name in HANDLERS:
            data.pop(name, None)
    if kind := getattr(part, "kind", None):
        data["is"] = kind
    return data


def encode(scene: Scene, surroundings: Surroundings, language: Language) -> tuple[str, dict[str, Control]]:
    """The JSON, and every control that it offers, by key."""
    controls: dict[str, Control] = {}

    def fields(part: object) -> object:
        if isinstance(part, Message):
            return language.say(part)
        if isinstance(part, Explained):
            return part.drawn(language)
        if isinstance(part, Control) and part.key:
            controls[part.key] = part
        return fields_of(part)

    whole = vars(scene) | vars(surroundings)
    return json.dumps(whole, default=fields, separators=(",", ":"), check_circular=False), controls
