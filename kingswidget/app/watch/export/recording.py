"""Plays a walkthrough from end to end, and notes what each tap does. `web/replay.js` has the types of what it makes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from kingswidget.app.watch.export.packing import Packer, Part
from kingswidget.app.watch.playback import PLAY, Playback
from kingswidget.engine.cards import Heap
from kingswidget.ui import labels
from kingswidget.ui.page_words import LATER
from kingswidget.ui.scenes.blocks import Box, Button, Enlarge, Sheet, Term
from kingswidget.ui.scenes.felts import Spot
from kingswidget.ui.scenes.scene import Control, Surroundings, TableScene
from kingswidget.ui.table.view import TableView
from kingswidget.words import Language, Words

_NO_SESSION = Surroundings(id="", at=0, notice="", problem="", news="", sounds=False, address=None)
_AUTO, _HANDS, _RULES = "auto", "hands", "open/rules"
_TAPPED = (Button, Spot, Term)


class Stepper(Protocol):
    """A walkthrough's screen."""

    view: TableView

    def scene(self) -> TableScene: ...
    def go_to(self, step: int) -> None: ...
    def play_or_pause(self) -> None: ...


class Recording:
    """Each screen shows the hands one way. Call `take` with each of `steps` in order, and then `packed`."""

    def __init__(self, playback: Playback, screens: Sequence[Stepper], language: Language) -> None:
        self._playback, self._screens, self.language, self._packer = playback, screens, language, Packer(language)
        self.steps = range(len(playback.moves) + 1)
        self._tools = {_RULES, _HANDS} if len(screens) > 1 else {_RULES}
        self._views: list[list[Part]] = [[] for _ in screens]
        # The rules are the same at every step, and so is what a tap shows for given words or cards.
        self._rules: dict[str, Part] = {}
        self._asides: dict[tuple[Words, Heap], Part | None] = {}
        # The sheet that each control last opened. Most are the same at the next step, and comparing is quicker.
        self._sheets: dict[tuple[Stepper, str], tuple[Sheet, Part]] = {}

    def take(self, step: int) -> None:
        goes, pauses = self._playback.leads_from(step), step == 0 or self._playback.pauses_at(step)
        known = {*goes, _AUTO, _HANDS}
        for screen, view in zip(self._screens, self._views, strict=True):
            screen.go_to(step)
            # Only a playing scene has its reading time.
            screen.play_or_pause()
            view.append(self._packer.add({"goes": goes, "pauses": pauses, **self._explored(screen, known)}))

    def packed(self) -> list[object]:
        self._packer.add({"views": self._views, "play": PLAY, "pause": labels.PAUSE, "words": LATER})
        return self._packer.parts

    def _explored(self, screen: Stepper, known: set[str]) -> dict[str, object]:
        """The screen's scene, and what a tap shows for each of its controls that is not `known`."""
        scene, view, packer = screen.scene(), screen.view, self._packer
        tools = (tool for tool in scene.tools if isinstance(tool, Button) and tool.key in self._tools)
        scene.tools = [*tools, Enlarge(labels.FULL_SCREEN)]
        handling, sheets = view.handling(), view.sheets()
        asides: dict[str, Part] = {}
        opened: dict[str, Sheet] = {}

        def tap(control: Control) -> None:
            if not (key := control.key) or key in known or key in self._rules:
                return
            assert isinstance(control, _TAPPED)
            handling.aside, handling.spread, sheets.open = "", (), None
            control.run()
            if sheet := view.sheets().open:
                opened[key] = _first_page(sheet())
            elif aside := self._aside(view, handling.aside, handling.spread):
                asides[key] = aside
            else:
                # A tap here does nothing, so draw the spot as a picture and not as a button.
                assert isinstance(control, Spot), key
                control.key = control.on = None

        packer.on_control = tap
        whole = packer.add(vars(scene) | vars(_NO_SESSION))
        packer.on_control = None
        packed = self._rules | {key: self._sheet(screen, key, sheet) for key, sheet in opened.items()}
        self._rules = {_RULES: packed[_RULES]}
        return {"scene": whole, "asides": asides, "sheets": packed}

    def _sheet(self, screen: Stepper, key: str, sheet: Sheet) -> Part:
        last = self._sheets.get((screen, key))
        if not last or last[0] != sheet:
            last = self._sheets[screen, key] = sheet, self._packer.add(sheet)
        return last[1]

    def _aside(self, view: TableView, said: Words, spread: Heap) -> Part | None:
        if (shown := (said, spread)) not in self._asides:
            blocks = view.asides()
            self._asides[shown] = self._packer.add({"blocks": blocks, "announce": said}) if blocks else None
        return self._asides[shown]


def _first_page(sheet: Sheet) -> Sheet:
    """The sheet without its paging buttons, which a very long match has and which need Python to work."""
    items = [
        item for item in sheet.items if not (isinstance(item, Box) and any(isinstance(it, Button) for it in item.items))
    ]
    return replace(sheet, items=items)
