"""The games and score pads that are kept: carrying one on, and deleting some. Only their owner ever does."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from kingswidget.app.backup.buttons import backups, from_before
from kingswidget.app.play.players import sit_down
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.library import Library, Listed
from kingswidget.companion.pad import Pad
from kingswidget.engine.presets import alike, preset_of
from kingswidget.engine.spec import presets, spec_of
from kingswidget.engine.words import count
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import are_you_sure, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import standing

TITLE = "Saved games and score pads"
LEAD = "{game}, as saved here."
NONE = "Nothing is saved here yet."
STAYS = "Each one stays until you delete it."
FULL = "This browser is full. Download a backup, and then delete what you can spare."
ELSEWHERE, OLDER = "{game}: {number:,} saved", "Show older ones"
DELETE, DELETE_NAME, DELETE_IT = "Delete", "Delete: {label}. {detail}", "Delete it"
SURE, FOR_GOOD = "Delete this for good?", "{label}. {detail}"
DELETE_FINISHED, SURE_OF_ALL, DELETE_THEM = "Delete all that are finished", "Delete these for good?", "Delete them"
ALL_FINISHED = "There are {number:,} finished games and score pads of {game}. Those under way will stay."
BY_OTHER_RULES, SHORT = "{detail} (other house rules)", "{detail} (a short game)"
CANNOT_READ = "It cannot be read."
SHOWN_IN_MENU, SHOWN_AT_ONCE = 2, 20


class _Words(NamedTuple):
    name: str
    under_way: str
    finished: str
    detail: str
    at_the_start: str


GAME = _Words(
    "Game", "Carry on a game", "Finished game", "Round {round}, after {moves}. {standing}", "Just dealt. {standing}"
)
PAD = _Words(
    "Score pad", "Carry on a score pad", "Finished score pad", "After {rounds}. {standing}", "In round 1. {standing}"
)


class _Row(NamedTuple):
    library: Library[Any]
    listed: Listed
    words: _Words

    @property
    def is_finished(self) -> bool:
        return bool(self.listed.summary and self.listed.summary.finished)


def _carry_on_pad(context: Context, id: str) -> None:
    context.carry_on(context.pads, id)
    context.go("score/resume")


def _carry_on_game(context: Context, id: str) -> None:
    sit_down(context, context.carry_on(context.games, id))


def _describe(context: Context, listed: Listed, words: _Words) -> str:
    if not (summary := listed.summary):
        return CANNOT_READ
    started = summary.moves if words is GAME else summary.round
    detail = (words.detail if started else words.at_the_start).format(
        round=summary.round,
        rounds=count(summary.round, "round"),
        moves=count(summary.moves, "move"),
        standing=standing(summary.sides, summary.totals),
    )
    if alike(summary.rules, context.rules):
        return detail
    is_short = alike(summary.rules, spec_of(context.rules).shortened(context.rules))
    return (SHORT if is_short else BY_OTHER_RULES).format(detail=detail)


def _rows(context: Context, preset: str) -> list[_Row]:
    """Newest first."""
    libraries: list[tuple[Library[Any], _Words]] = [(context.games, GAME), (context.pads, PAD)]
    rows = [_Row(library, listed, words) for library, words in libraries for listed in library.listing(preset)]
    return sorted(rows, key=lambda row: -row.listed.time)


def _button(context: Context, row: _Row) -> Button:
    _, listed, words = row
    path, carry_on = ("play", _carry_on_game) if words is GAME else ("score", _carry_on_pad)
    label, style = (words.finished, "kept done") if row.is_finished else (words.under_way, "kept")
    run, detail = partial(carry_on, context, listed.id), _describe(context, listed, words)
    return Button(f"go/{path}/{listed.id}", label, run, style, detail=detail, time=listed.time)


def pad_under_way(context: Context, blank: Pad) -> list[Button]:
    """The way to the newest unfinished pad, so that a blank one never hides it. A widget's names must be its names."""
    for listed in context.pads.listing(context.rules.preset):
        summary = listed.summary
        under_way = summary and summary.begun and not summary.finished
        if summary and under_way and (not context.given.names or summary.sides == list(blank.sides)):
            run = partial(_carry_on_pad, context, listed.id)
            return [Button("carry", PAD.under_way, run, detail=_describe(context, listed, PAD), time=listed.time)]
    return []


def newest(context: Context) -> list[Block]:
    """For the menu."""
    buttons = [_button(context, row) for row in _rows(context, context.rules.preset)[:SHOWN_IN_MENU]]
    return [Box("actions small", buttons)] if buttons else []


class KeptScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._deleting: Sequence[_Row] = ()
        self._shown = SHOWN_AT_ONCE

    @property
    def moment(self) -> Hashable:
        return tuple(row.listed.id for row in self._deleting)

    def scene(self) -> Page:
        context = self._context
        rows = _rows(context, context.rules.preset)
        more = [Button("older", OLDER, self._show_more)] if rows[self._shown :] else []
        if (finished := [row for row in rows if row.is_finished])[1:]:
            more.append(Button("finished", DELETE_FINISHED, partial(self._ask, finished)))
        said = text(FULL, "name") if context.storage.is_full else text(STAYS if rows else NONE, "quiet")
        listing: list[Block] = [
            said,
            *map(self._row, rows[: self._shown]),
            Box("actions", [*more, *self._other_games()]),
        ]
        both = [Box("paper", listing), backups(context)]
        items = [
            *(reversed(both) if context.storage.is_full else both),
            *from_before(context),
            Box("paper pinned", [Box("actions", context.menu())]),
        ]
        page = Page(TITLE, LEAD.format(game=preset_of(context.rules).title), items)
        if doomed := self._deleting:
            one = FOR_GOOD.format(label=doomed[0].words.name, detail=_button(context, doomed[0]).detail)
            many = ALL_FINISHED.format(number=len(doomed), game=preset_of(context.rules).title)
            title, words, label = (SURE_OF_ALL, many, DELETE_THEM) if doomed[1:] else (SURE, one, DELETE_IT)
            sure = Button("delete", label, self._delete)
            page.sheet = are_you_sure(title, words, labels.CANCEL, partial(self._ask, ()), sure)
        return page

    def _row(self, row: _Row) -> Box:
        button = _button(self._context, row)
        name = DELETE_NAME.format(label=row.words.name, detail=button.detail)
        return Box(
            "kept-row", [button, Button(f"delete/{row.listed.id}", DELETE, partial(self._ask, [row]), name=name)]
        )

    def _other_games(self) -> list[Button]:
        context = self._context
        if not context.whole_app:
            return []
        return [
            Button(
                f"game/{name}", ELSEWHERE.format(game=preset.title, number=number), partial(context.choose_game, name)
            )
            for name, preset in presets().items()
            if name != context.rules.preset and (number := len(_rows(context, name)))
        ]

    def _show_more(self) -> None:
        self._shown += SHOWN_AT_ONCE

    def _ask(self, rows: Sequence[_Row]) -> None:
        self._deleting = rows

    def _delete(self) -> None:
        for row in self._deleting:
            row.library.delete(row.listed.id)
        self._deleting = ()
