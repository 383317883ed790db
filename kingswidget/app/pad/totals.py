"""The score pad, for a match with real cards: the totals so far, and the players."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from kingswidget.app.backup import open_a_backup
from kingswidget.app.pad.chart import chart
from kingswidget.app.pad.stored import LAST_PLAYERS, PADS, Correction, has_draft, is_begun
from kingswidget.app.pad.under_way import pad_under_way
from kingswidget.app.play import PlayersDraft
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion import pad_files
from kingswidget.companion.entries import RoundEntries, adjustment, filled_in
from kingswidget.companion.pad import Pad
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.file_kinds import PAD
from kingswidget.engine.players import LONGEST_NAME, namesakes
from kingswidget.engine.presets import play_alike, preset_of
from kingswidget.engine.rules import words_of
from kingswidget.engine.words import seat_names
from kingswidget.ui import labels
from kingswidget.ui.labels import HOW_MANY, NAME_OF
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Image, Input, Upload
from kingswidget.ui.scenes.build import are_you_sure, choice, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import Paging, RoundsGrid
from kingswidget.words import (
    Language,
    Words,
    figure,
    listed,
    msg,
)

TITLE = msg("Score pad")
NEXT_DEAL = msg("{dealer} deals round {number}, and {starter} goes first.")
STANDING = msg("{who}: {total}.")
TO_OPEN = msg("{who}: {total}. It takes {points} points to open.")
WON = msg("{who} won the match!")
OWN_RULES = msg("This pad keeps the house rules that it began with.")
SWITCH_RULES = msg("Switch to the new rules")
SCORE, FINISH, CORRECT = msg("Score round {number}"), msg("Finish round {number}"), msg("Correct round {number}")
UNFINISHED = msg("You began to correct round {number}. That does not count until you finish it.")
GO_ON = msg("Finish the correction")
CHART = msg("A chart of the totals in the table above")
SEATING = msg("Name the players clockwise, from the one who goes first.")
TWINS = msg("The name {name} is on this pad twice. Change one, so that you can tell them apart.")
CLEAR, NEW_PAD = msg("Start a new score pad?"), msg("New score pad")
CLEARING = msg("This pad stays among the recent ones. Download it to keep it for good.")
ADJUSTED = msg("Round {number}, {who}: {points} ({line})")
KEEP_IT = msg("No, keep it")


def open_pad(setup: Setup) -> Pad:
    """The tab's open pad. Call this at each use, because another tab may have changed the pad."""
    opened = setup.current(PADS)
    assert opened
    return opened.item


def take_up(nav: Navigation, setup: Setup, pad: Pad) -> None:
    setup.take_up(PADS, pad)
    setup.drop_draft("correction")
    _open_form(nav, setup, "score/resume")


def receive_pad(nav: Navigation, setup: Setup, name: str, data: bytes) -> None:
    take_up(nav, setup, pad_files.pad_from_bytes(data, name))


def _open_form(nav: Navigation, setup: Setup, path: str) -> None:
    """Open the round's form afresh, at its first side. Only Back, Forward and a reload resume it as it was."""
    setup.drop_draft("entering")
    nav.go(path)


def last_players(setup: Setup) -> PlayersDraft:
    """The players last put on a pad. A widget has none, because its players come from its arguments."""
    return PlayersDraft() if setup.is_fixed else setup.open(LAST_PLAYERS).value


def correction_of(pad: Pad, number: int, entries: RoundEntries) -> Correction:
    return Correction(number, filled_in(pad.entries[number - 1]), filled_in(entries))


class PadScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        # The page is stored by number of rounds, so a correction keeps it and a new round resets it to the last.
        self._grid = RoundsGrid(setup.draft("paging", Paging, str(len(open_pad(setup).rounds))).value)
        self._clearing = False

    def scene(self) -> Page:
        nav, setup, pad = self._nav, self._setup, open_pad(self._setup)
        warning = twins(pad, self._platform.language)
        news, go_on = (_news(pad), [*nav.menu(), *nav.way_to("ask/pad", labels.REFEREE)])
        if not pad.winners:
            label = (FINISH if has_draft(pad) else SCORE)(number=len(pad.rounds) + 1)
            go_on.append(Button("enter", label, partial(_open_form, nav, setup, "score/entry"), "primary"))
        said: list[Block] = [text(news[0], "lead"), *map(text, news[1:])]
        if not play_alike(pad.rules, setup.rules):
            said.append(Box("slot", [nav.link("score/switch", SWITCH_RULES)], OWN_RULES))
        if number := setup.draft("correction", Correction).value.number:
            said.append(Box("slot", [nav.link("score/correct", GO_ON)], UNFINISHED(number=number)))
        # Repeat the warning about names up here, because the rounds push the name fields far down the page.
        said += trouble(warning if pad.rounds else "")
        other = [] if is_begun(pad) else pad_under_way(nav, setup, pad)
        items = [
            Box("paper", [*said, Box("actions", go_on), *other]),
            *self._rounds(pad),
            self._players(pad),
            self._files(pad),
        ]
        page = Page(TITLE, preset_of(pad.rules).title, items, announce=warning or news[0])
        if self._clearing:
            clear = Button("clear", NEW_PAD, partial(take_up, nav, setup, Pad(pad.rules, pad.names)))
            page.sheet = are_you_sure(CLEAR, CLEARING, KEEP_IT, partial(self._ask, False), clear)
        return page

    def _rounds(self, pad: Pad) -> list[Box]:
        if not (rounds := pad.rounds):
            return []
        numbers = [each.number for each in self._grid.on_show(rounds)]
        mend = [
            Button(f"enter/{number}", CORRECT(number=number), partial(self._correct, pad, number), "level")
            for number in numbers
        ]
        notes = [
            text(
                ADJUSTED(number=number, who=pad.sides[side], points=figure(line.points, "+,"), line=words_of(line)),
                "quiet",
            )
            for number in numbers
            for side, entry in enumerate(pad.entries[number - 1])
            for line in adjustment(side, entry)
        ]
        lines = Image(chart(pad.sides, pad.running_totals, self._platform.language), CHART)
        return [Box("paper", [*self._grid.blocks(pad.sides, rounds, pad.totals), *notes, lines, Box("levels", mend)])]

    def _players(self, pad: Pad) -> Box:
        def seat(count: int) -> None:
            # The names of the seats that go are remembered, in case the count is put back.
            kept = self._setup.draft("pad-names", PlayersDraft).value
            kept.names = [*pad.names, *kept.names[len(pad.names) :]]
            take_up(self._nav, self._setup, Pad(rules_by_size(pad.rules)[count], kept.names[:count]))
            self._remember_players()
            # The rule book and the referee go by this count too.
            chosen = self._setup.draft("players", PlayersDraft).value
            chosen.count, chosen.in_place_of = count, self._setup.rules.players

        def rename(seat: int, typed: str) -> None:
            pad.rename([typed if each == seat else name for each, name in enumerate(pad.names)])
            self._remember_players()

        counts = {count: str(count) for count in rules_by_size(pad.rules)}
        items: list[Block] = [Heading(labels.PLAYERS), text(SEATING)]
        items += [] if is_begun(pad) else [choice(HOW_MANY, "players", counts, pad.rules.players, seat)]
        shown = list(map(self._platform.language.say, pad.seats))
        for index, (typed, stand_in) in enumerate(zip(pad.names, seat_names(len(pad.names)), strict=True)):
            label = NAME_OF(number=index + 1)
            items.append(Input(f"name/{index}", label, typed, partial(rename, index), LONGEST_NAME, stand_in))
            items += trouble(TWINS(name=shown[index]) if _repeats(shown, index) else "")
        return Box("paper", items)

    def _remember_players(self) -> None:
        pad, last = open_pad(self._setup), last_players(self._setup)
        last.count, last.in_place_of, last.names = pad.rules.players, self._setup.rules.players, list(pad.names)

    def _files(self, pad: Pad) -> Box:
        nav, platform, setup = self._nav, self._platform, self._setup

        files: list[Block] = [
            Button(
                "download/json",
                labels.DOWNLOAD,
                lambda: platform.download("score-pad.json", pad_files.pad_to_bytes(pad)),
            ),
            Button(
                "download/csv",
                labels.SPREADSHEET_CSV,
                lambda: platform.download_csv("score-pad.csv", partial(pad_files.pad_to_csv, pad)),
            ),
            Upload("pad", labels.OPEN_A_SCORE_PAD, partial(receive_pad, nav, setup), PAD.limit),
            Button("ask/clear", NEW_PAD, partial(self._ask, True)),
        ]
        # The menu can open a backup, so offer that here only when there is no menu.
        files += [] if nav.menu() else [open_a_backup(nav, setup)]
        return Box("paper", [Box("actions", files)])

    def _ask(self, clearing: bool) -> None:
        self._clearing = clearing

    def _correct(self, pad: Pad, number: int) -> None:
        self._setup.draft("correction", Correction).value = correction_of(pad, number, pad.entries[number - 1])
        _open_form(self._nav, self._setup, "score/correct")


def _repeats(names: Sequence[str], seat: int) -> bool:
    return any(namesakes([earlier, names[seat]]) for earlier in names[:seat])


def twins(pad: Pad, language: Language) -> Words:
    """A warning if two names match. They are not refused, since "Ann" is typed on the way to "Anna"."""
    shared = namesakes([*map(language.say, pad.seats)]) or namesakes([*map(language.say, pad.sides)])
    return TWINS(name=shared[0]) if shared else ""


def _news(pad: Pad) -> list[Words]:
    if pad.winners:
        return [WON(who=listed(pad.sides[side] for side in pad.winners))]
    news: list[Words] = [
        NEXT_DEAL(dealer=pad.seats[pad.dealer], starter=pad.seats[pad.starter], number=len(pad.rounds) + 1)
    ]
    for side, total, least in zip_longest(pad.sides, pad.totals, pad.minimums):
        if least or pad.rounds:
            news.append((TO_OPEN if least else STANDING)(who=side, total=total, points=least))
    return news
