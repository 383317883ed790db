"""The table's options. They are stored: add fields with defaults, and rename none."""

from collections.abc import Callable, Sequence

from kingswidget.app.matches.match import Match
from kingswidget.app.store.items import StoredItem
from kingswidget.engine.light import light_dataclass
from kingswidget.ui.scenes.blocks import Block, Box, Button, Sheet
from kingswidget.ui.scenes.build import choice
from kingswidget.ui.table.story import Pace
from kingswidget.words import Words, msg

TITLE = msg("Options")
PACE = msg("How fast the computer plays")
PACES: dict[Pace, Words] = {
    "step": msg("Wait for me"),
    "slow": msg("Slow"),
    "normal": msg("Normal", "a pace"),
    "fast": msg("Fast"),
}
SHOW_PLACES = msg("Show where a card fits")
SOUNDS = msg("Play sounds")
REMIND = msg("Tell me if I miss a play")
OPEN_HANDS = msg("Open hands: no hiding between turns")


@light_dataclass
class Options:
    pace: Pace = "normal"
    show_places: bool = False
    remind: bool = True


@light_dataclass
class Sound:
    on: bool = True


OPTIONS = StoredItem("options", Options, msg("the table's options"))
SOUND = StoredItem("sound", Sound, msg("the sound switch"))


def sound_switch(sound: Sound) -> Button:
    return Button("switch/sound", SOUNDS, lambda: setattr(sound, "on", not sound.on), "switch", on=sound.on)


def pace_choice(pace: Pace, choose: Callable[[Pace], object]) -> list[Block]:
    return [choice(PACE, "pace", PACES, pace, choose)]


def options_sheet(
    options: Options,
    sound: Sound,
    pace: Sequence[Block],
    files: Sequence[Block],
    actions: Sequence[Button],
    *,
    languages: Block,
    reminds: bool,
    shared: Match | None,
) -> Sheet:
    """`shared` is the match, if several people play it at this screen."""

    def switch(name: str, label: Words, owner: object = options) -> Button:
        on = getattr(owner, name)
        return Button(f"switch/{name}", label, lambda: setattr(owner, name, not on), "switch", on=on)

    switches = [switch("show_places", SHOW_PLACES), sound_switch(sound)]
    switches += [switch("remind", REMIND)] if reminds else []
    switches += [switch("open_hands", OPEN_HANDS, shared)] if shared else []
    items = [*pace, Box("stack", switches), languages, Box("actions small", files)]
    return Sheet(TITLE, items, actions, "small")
