"""Plays a walkthrough from end to end, and notes what each tap does. `web/replay.js` has the types of what it makes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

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


class _Answer(NamedTuple):
    """What a tap shows, and the table of a step that holds it."""

    table: Literal["asides", "sheets"]
    part: Part


class Recording:
    """Each screen shows the hands one way. Call `take` with each of `steps` in order, and then `packed`."""

    def __init__(self, playback: Playback, screens: Sequence[Stepper], language: Language) -> None:
        self._playback, self._screens, self.language, self._packer = playback, screens, language, Packer(language)
        self.steps = range(len(playback.moves) + 1)
        self._tools = {_RULES, _HANDS} if len(screens) > 1 else {_RULES}
        self._views: list[list[Part]] = [[] for _ in screens]
        # What each tap shows at this step. A control with the same key and cards does the same on either screen.
        self._answers: dict[tuple[str, Heap | None], _Answer | None] = {}
        # The rules are the same at every step, and so is the aside for given words or cards.
        self._rules: _Answer | None = None
        self._asides: dict[tuple[Words, Heap], _Answer | None] = {}
        # The sheet that each control last opened. Most are the same at the next step, and comparing is quicker.
        self._sheets: dict[str, tuple[Sheet, _Answer]] = {}

    def take(self, step: int) -> None:
        goes, pauses = self._playback.leads_from(step), step == 0 or self._playback.pauses_at(step)
        known = {*goes, _AUTO, _HANDS}
        self._answers = {(_RULES, None): self._rules} if self._rules else {}
        for screen, view in zip(self._screens, self._views, strict=True):
            screen.go_to(step)
            # Only a playing scene has its reading time.
            screen.play_or_pause()
            view.append(self._packer.add({"goes": goes, "pauses": pauses, **self._explored(screen, known)}))
        self._rules = self._answers[_RULES, None]

    def packed(self) -> list[object]:
        self._packer.add({"views": self._views, "play": PLAY, "pause": labels.PAUSE, "words": LATER})
        return self._packer.parts

    def _explored(self, screen: Stepper, known: set[str]) -> dict[str, object]:
        """The screen's scene, and what a tap shows for each of its controls that is not `known`."""
        scene = screen.scene()
        tools = (tool for tool in scene.tools if isinstance(tool, Button) and tool.key in self._tools)
        scene.tools = [*tools, Enlarge(labels.FULL_SCREEN)]
        tables: dict[str, dict[str, Part]] = {"asides": {}, "sheets": {}}

        def explore(control: Control) -> None:
            if not (key := control.key) or key in known:
                return
            if (which := (key, getattr(control, "cards", None))) not in self._answers:
                self._answers[which] = self._tap(screen.view, key, control)
            if answer := self._answers[which]:
                tables[answer.table][key] = answer.part
            else:
                # A tap here does nothing, so draw the spot as a picture and not as a button.
                assert isinstance(control, Spot), key
                control.key = control.on = None

        with self._packer.visiting(explore):
            return {"scene": self._packer.add(vars(scene) | vars(_NO_SESSION)), **tables}

    def _tap(self, view: TableView, key: str, control: Control) -> _Answer | None:
        assert isinstance(control, _TAPPED)
        handling, sheets = view.handling(), view.sheets()
        handling.aside, handling.spread, sheets.open = "", (), None
        control.run()
        if sheets.open:
            return self._sheet(key, _first_page(sheets.open()))
        if (shown := (handling.aside, handling.spread)) not in self._asides:
            aside = {"blocks": view.asides(), "announce": handling.aside}
            self._asides[shown] = _Answer("asides", self._packer.add(aside)) if aside["blocks"] else None
        return self._asides[shown]

    def _sheet(self, key: str, sheet: Sheet) -> _Answer:
        last = self._sheets.get(key)
        if not last or last[0] != sheet:
            # A sheet's own buttons only close it, so they are not explored.
            with self._packer.visiting(None):
                last = self._sheets[key] = sheet, _Answer("sheets", self._packer.add(sheet))
        return last[1]


def _first_page(sheet: Sheet) -> Sheet:
    """The sheet without its paging buttons, which a very long match has and which need Python to work."""
    items = [
        item for item in sheet.items if not (isinstance(item, Box) and any(isinstance(it, Button) for it in item.items))
    ]
    return replace(sheet, items=items)
