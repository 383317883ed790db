"""The games and score pads that the browser keeps: carrying one on, and deleting one."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Block, Box, Button
from kingswidget.app.scenes.build import are_you_sure, text
from kingswidget.app.scenes.scene import Page
from kingswidget.app.scores import standing
from kingswidget.app.screens.backup import backups
from kingswidget.app.screens.players import sit_down
from kingswidget.app.screens.screen import Screen
from kingswidget.app.state.library import MOST_KEPT, Library, Listed
from kingswidget.companion.pad import Pad
from kingswidget.engine.presets import alike, preset_of
from kingswidget.engine.spec import spec_of
from kingswidget.engine.words import count

TITLE = "Saved games and score pads"
LEAD = "{game}, as saved here."
ALL = "See all, or delete"
NONE = "Nothing is saved here yet."
LIMIT = "There is room for {most} games and {most} score pads in all. Then old ones make way, finished ones first."
DELETE, DELETE_NAME, DELETE_IT = "Delete", "Delete: {label}. {detail}", "Delete it"
SURE, FOR_GOOD = "Delete this for good?", "{label}. {detail}"
BY_OTHER_RULES, SHORT = "{detail} (other house rules)", "{detail} (a short game)"
CANNOT_READ = "It cannot be read."
SHOWN_IN_MENU = 2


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
    name: str
    button: Button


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


def _rows(context: Context) -> list[_Row]:
    """Newest first."""
    rows = []
    for library, path, words, carry_on in (
        (context.games, "play", GAME, _carry_on_game),
        (context.pads, "score", PAD, _carry_on_pad),
    ):
        for listed in library.listing(context.rules.preset):
            done = listed.summary and listed.summary.finished
            label, style = (words.finished, "kept done") if done else (words.under_way, "kept")
            key, run = f"go/{path}/{listed.id}", partial(carry_on, context, listed.id)
            rows.append(
                _Row(
                    library,
                    listed,
                    words.name,
                    Button(key, label, run, style, detail=_describe(context, listed, words), time=listed.time),
                )
            )
    return sorted(rows, key=lambda row: -row.listed.time)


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
    buttons = [row.button for row in _rows(context)[:SHOWN_IN_MENU]]
    return [Box("actions small", [*buttons, context.link("kept", ALL)])] if buttons else []


class KeptScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._deleting: _Row | None = None

    @property
    def moment(self) -> Hashable:
        return self._deleting and self._deleting.listed.id

    def scene(self) -> Page:
        context = self._context
        rows: list[Block] = []
        for row in _rows(context):
            name = DELETE_NAME.format(label=row.name, detail=row.button.detail)
            delete = Button(f"delete/{row.listed.id}", DELETE, partial(self._ask, row), name=name)
            rows.append(Box("kept-row", [row.button, delete]))
        items = [
            Box("paper", [*(rows or [text(NONE)]), text(LIMIT.format(most=MOST_KEPT), "quiet")]),
            backups(context),
            Box("paper pinned", [Box("actions", context.menu())]),
        ]
        page = Page(TITLE, LEAD.format(game=preset_of(context.rules).title), items)
        if doomed := self._deleting:
            said = FOR_GOOD.format(label=doomed.name, detail=doomed.button.detail)
            sure = Button("delete", DELETE_IT, partial(self._delete, doomed))
            page.sheet = are_you_sure(SURE, said, labels.KEEP_IT, partial(self._ask, None), sure)
        return page

    def _ask(self, row: _Row | None) -> None:
        self._deleting = row

    def _delete(self, row: _Row) -> None:
        row.library.delete(row.listed.id)
        self._deleting = None
