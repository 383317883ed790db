"""Plays a walkthrough from end to end, and notes what each tap does. `web/replay.js` has the types of what it makes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from kingswidget.app.watch.export.packing import Packer, PartNumber
from kingswidget.app.watch.playback import Playback
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Box, Button, Enlarge, Sheet, Term
from kingswidget.ui.scenes.felts import Spot
from kingswidget.ui.scenes.scene import Control, Surroundings, TableScene, encode
from kingswidget.ui.table.view import TableView

_NO_SESSION = Surroundings(id="", at=0, notice="", problem="", news="", sounds=False, address=None)
_AUTO, _FORWARD, _HANDS, _RULES = "auto", "forward", "hands", "open/rules"


class Stepper(Protocol):
    """A walkthrough's screen."""

    view: TableView

    def scene(self) -> TableScene: ...


def record(playback: Playback, screens: Sequence[Stepper]) -> list[object]:
    """Record every step, packed. Each screen shows the hands one way, and is stepped from the start to the end."""
    packer = Packer()
    tools = {_RULES, _HANDS} if len(screens) > 1 else {_RULES}
    views = [list(_steps(playback, screen, tools, packer)) for screen in screens]
    packer.add({"views": views, "play": labels.PLAY, "pause": labels.PAUSE})
    return packer.parts


def _steps(playback: Playback, screen: Stepper, tools: set[str], packer: Packer) -> Iterator[PartNumber]:
    rules: dict[str, PartNumber] = {}
    for step in range(len(playback.moves) + 1):
        scene, controls = _look(screen, tools)
        # Press Play if the walkthrough is paused, because only a playing scene has its reading time.
        if pauses := scene.wait is None:
            _tap(controls[_AUTO])
            scene, controls = _look(screen, tools)
        goes, asides, sheets = playback.leads_from(step), {}, dict(rules)
        for key in [key for key in controls if key not in {*goes, *sheets, _AUTO, _HANDS}]:
            handling = screen.view.handling()
            handling.aside, handling.spread, screen.view.sheets().open = "", (), None
            _tap(control := controls[key])
            if sheet := screen.view.sheets().open:
                sheets[key] = packer.add(_first_page(sheet()))
            elif blocks := screen.view.asides():
                asides[key] = {"blocks": blocks, "announce": handling.aside}
            else:
                # A tap here does nothing, so draw the spot as a picture and not as a button.
                assert isinstance(control, Spot), key
                control.key = control.on = None
        rules = {_RULES: sheets[_RULES]}
        whole = vars(scene) | vars(_NO_SESSION)
        yield packer.add({"scene": whole, "goes": goes, "pauses": pauses, "asides": asides, "sheets": sheets})
        _tap(controls[_FORWARD])


def _look(screen: Stepper, tools: set[str]) -> tuple[TableScene, dict[str, Control]]:
    scene = screen.scene()
    scene.tools = [tool for tool in scene.tools if isinstance(tool, Button) and tool.key in tools]
    scene.tools = [*scene.tools, Enlarge(labels.FULL_SCREEN)]
    return scene, encode(replace(scene, wait=None), _NO_SESSION)[1]


def _tap(control: Control) -> None:
    assert isinstance(control, Button | Spot | Term)
    control.run()


def _first_page(sheet: Sheet) -> Sheet:
    """The sheet without its paging buttons, which a very long match has and which need Python to work."""
    items = [
        item for item in sheet.items if not (isinstance(item, Box) and any(isinstance(it, Button) for it in item.items))
    ]
    return replace(sheet, items=items)
