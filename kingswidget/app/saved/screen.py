"""The games and score pads that are kept: carrying one on, and deleting some. Only their owner ever does."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from kingswidget.app.backup import backups, from_before
from kingswidget.app.matches.stored import MATCHES
from kingswidget.app.pad import PADS, WORDING, carry_on_pad
from kingswidget.app.play import sit_down
from kingswidget.app.shell.listing import ListWording, describe
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.library import Library, Listed
from kingswidget.app.store.store import Store
from kingswidget.engine.presets import preset_of
from kingswidget.engine.spec import presets
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import are_you_sure, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import msg

LEAD = msg("{game}, as saved here.")
NONE = msg("Nothing is saved here yet.")
STAYS = msg("Each one stays until you delete it.")
FULL = msg("This browser is full. Download a backup, and then delete what you can spare.")
ELSEWHERE, OLDER = msg("{game}: {number, plural, other {# saved}}"), msg("Show older ones")
DELETE, DELETE_NAME, DELETE_IT = msg("Delete"), msg("Delete: {label}. {detail}"), msg("Delete it")
SURE, FOR_GOOD = msg("Delete this for good?"), msg("{label}. {detail}")
DELETE_FINISHED, SURE_OF_ALL, DELETE_THEM = (
    msg("Delete all that are finished"),
    msg("Delete these for good?"),
    msg("Delete them"),
)
ALL_FINISHED = msg("There are {number} finished games and score pads of {game}. Those under way will stay.")
SHOWN_IN_MENU, SHOWN_AT_ONCE = 2, 20


GAME = ListWording(
    msg("Game", "one that is played"),
    msg("Carry on a game"),
    msg("Finished game"),
    msg("Round {round}, after {moves, plural, one {# move} other {# moves}}. {standing}"),
    msg("Just dealt. {standing}"),
    has_moves=True,
)


class _Row(NamedTuple):
    library: Library[Any]
    listed: Listed
    words: ListWording

    @property
    def is_finished(self) -> bool:
        return bool(self.listed.summary and self.listed.summary.finished)


def _carry_on_game(nav: Navigation, setup: Setup, id: str) -> None:
    sit_down(nav, setup, setup.carry_on(MATCHES, id))


def _rows(store: Store, preset: str) -> list[_Row]:
    """A preset's saved games and score pads, newest first."""
    libraries: list[tuple[Library[Any], ListWording]] = [(store.library(MATCHES), GAME), (store.library(PADS), WORDING)]
    rows = [_Row(library, listed, words) for library, words in libraries for listed in library.listing(preset)]
    return sorted(rows, key=lambda row: -row.listed.time)


def _button(nav: Navigation, setup: Setup, row: _Row) -> Button:
    library, listed, words = row
    path, carry_on = library.type.route, _carry_on_game if library.type is MATCHES else carry_on_pad
    label, style = (words.finished, "kept done") if row.is_finished else (words.under_way, "kept")
    run, detail = partial(carry_on, nav, setup, listed.id), describe(listed, words, setup.rules)
    return Button(f"go/{path}/{listed.id}", label, run, style, detail=detail, time=listed.time)


def newest(nav: Navigation, setup: Setup) -> list[Block]:
    """Buttons for the newest saved games and score pads, which the menu shows."""
    buttons = [_button(nav, setup, row) for row in _rows(setup.store, setup.rules.preset)[:SHOWN_IN_MENU]]
    return [Box("actions small", buttons)] if buttons else []


class KeptScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._deleting: Sequence[_Row] = ()
        self._shown = SHOWN_AT_ONCE

    @property
    def moment(self) -> Hashable:
        return tuple(row.listed.id for row in self._deleting)

    def scene(self) -> Page:
        nav, platform, setup = self._nav, self._platform, self._setup
        rows = _rows(setup.store, setup.rules.preset)
        more = [Button("older", OLDER, self._show_more)] if rows[self._shown :] else []
        if (finished := [row for row in rows if row.is_finished])[1:]:
            more.append(Button("finished", DELETE_FINISHED, partial(self._ask, finished)))
        said = text(FULL, "name") if setup.store.storage.is_full else text(STAYS if rows else NONE, "quiet")
        listing: list[Block] = [
            said,
            *map(self._row, rows[: self._shown]),
            Box("actions", [*more, *self._other_games()]),
        ]
        both = [Box("paper", listing), backups(nav, platform, setup)]
        items = [
            *(reversed(both) if setup.store.storage.is_full else both),
            *from_before(nav, setup),
            Box("paper pinned", [Box("actions", nav.menu())]),
        ]
        page = Page(labels.SAVED_GAMES_AND_SCORE_PADS, LEAD(game=preset_of(setup.rules).title), items)
        if doomed := self._deleting:
            one = FOR_GOOD(label=doomed[0].words.name, detail=_button(nav, setup, doomed[0]).detail)
            many = ALL_FINISHED(number=len(doomed), game=preset_of(setup.rules).title)
            title, words, label = (SURE_OF_ALL, many, DELETE_THEM) if doomed[1:] else (SURE, one, DELETE_IT)
            sure = Button("delete", label, self._delete)
            page.sheet = are_you_sure(title, words, labels.CANCEL, partial(self._ask, ()), sure)
        return page

    def _row(self, row: _Row) -> Box:
        button = _button(self._nav, self._setup, row)
        name = DELETE_NAME(label=row.words.name, detail=button.detail)
        return Box(
            "kept-row", [button, Button(f"delete/{row.listed.id}", DELETE, partial(self._ask, [row]), name=name)]
        )

    def _other_games(self) -> list[Button]:
        setup = self._setup
        return [
            Button(f"game/{name}", ELSEWHERE(game=preset.title, number=number), partial(setup.choose_game, name))
            for name, preset in presets().items()
            if name != setup.rules.preset and (number := len(_rows(setup.store, name)))
        ]

    def _show_more(self) -> None:
        self._shown += SHOWN_AT_ONCE

    def _ask(self, rows: Sequence[_Row]) -> None:
        self._deleting = rows

    def _delete(self) -> None:
        for row in self._deleting:
            row.library.delete(row.listed.id)
        self._deleting = ()
