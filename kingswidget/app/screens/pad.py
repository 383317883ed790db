"""The score pad, for a match with real cards: the totals so far, and the counters for one round."""

from dataclasses import replace
from itertools import groupby, zip_longest

from kingswidget.app import sheets
from kingswidget.app.chart import chart
from kingswidget.app.keeper import Keeper, Kept
from kingswidget.app.scene import (
    Block,
    button,
    choice,
    field,
    group,
    heading,
    page,
    picture,
    sheet,
    stepper,
    text,
    trouble,
    upload,
)
from kingswidget.app.screens.screen import Screen
from kingswidget.app.visit import Visit
from kingswidget.companion import pad_files
from kingswidget.companion.pad import Pad
from kingswidget.companion.parts import Problem
from kingswidget.engine.errors import InputError, listed
from kingswidget.engine.players import LONGEST_NAME
from kingswidget.engine.presets import preset_of
from kingswidget.engine.words import PLAYER

NEXT_DEAL = "{dealer} deals round {number}, and {starter} goes first."
STANDING = "{who}: {total:,}."
TO_OPEN = "{who}: {total:,}. It takes {points} points to open."
WON = "{who} won the match!"
OTHER_RULES = "Your scores do not fit these rules, so this is a new pad. Your last one is in the menu, under Carry on."
CARRY_OVER = "The house rules have changed. By the new rules, the rounds so far come to these totals."
COUNT_CARDS = "Enter how many, not their points. The pad adds them up."
SEATING = "Name the players clockwise, from the one who goes first."
STRIKING = "Its points come off the totals, and later rounds move up."
CLEARING = "This pad stays in the browser's list of recent ones. Download it to keep it for good."
# With no more counters than this, every side's fit on one screen.
FEW_COUNTERS = 3
ENTRY = "entry"


def score(visit: Visit, detail: str) -> "PadScreen":
    """The form for a round has an address of its own, so that the browser's Back leads to the totals."""
    if detail not in ("", ENTRY):
        return keep_score(visit, detail)
    screen = keep_score(visit)
    screen.switch(entering=detail == ENTRY and bool(screen.pad.correcting or not screen.pad.winners))
    return screen


def keep_score(visit: Visit, kept_id: str = "", fresh: Pad | None = None) -> "PadScreen":
    """A kept pad by its id; or else this tab's own, if it is for the same match; or else a fresh one."""
    kept = Keeper(visit.shelf, "pad", visit.rules.preset).find(kept_id)
    try:
        if kept:
            pad = pad_files.pad_from_bytes(kept.file.encode(), "the browser's copy")
            if kept_id or (pad.rules == visit.rules and (fresh is None or fresh.names == pad.names)):
                return PadScreen(visit, pad, kept)
            if fresh is None and pad.rules.players == visit.rules.players:
                screen = PadScreen(visit, Pad(visit.rules, pad.names))
                if pad.rounds and not pad.winners:
                    screen.offer_to_carry_over(pad)
                return screen
    except InputError as error:
        visit.problem = str(error)
    return PadScreen(visit, fresh or Pad(visit.rules))


class PadScreen(Screen):
    def __init__(self, visit: Visit, pad: Pad, kept: Kept | None = None) -> None:
        super().__init__(visit)
        self.pad = pad
        visit.rules = pad.rules
        self._keeper = Keeper(visit.shelf, "pad", pad.rules.preset)
        if kept:
            self._keeper.carry_on(kept)
        # The last pad's rounds by the present rules, while they are on offer.
        self._carried: Pad | None = None
        self.switch(entering=self._begun)

    def offer_to_carry_over(self, old: Pad) -> None:
        try:
            self._carried = pad_files.rescored(old, self.pad.rules)
        except InputError:
            self.visit.problem = OTHER_RULES

    def on_carry(self, _: str) -> None:
        self._take_up(self._carried or self.pad)

    def switch(self, *, entering: bool) -> None:
        """Show the form for a round, or the totals."""
        self.visit.path = f"score/{ENTRY}" if entering else "score"
        self._entering, self._side, self._asking = entering, 0, ""
        # Whether the draft has been offered and refused. Until then a half-entered round is not scolded.
        self._refused = False
        self.moment += 1

    @property
    def _begun(self) -> bool:
        return any(any(entry.values()) for entry in self.pad.draft)

    def tap(self, key: str) -> None:
        super().tap(key)
        self.keep()

    def keep(self) -> None:
        pad = self.pad
        summary = f"After round {len(pad.rounds)}. {sheets.standing(pad.sides, pad.totals)}"
        if self.visit.screen is self:
            self._keeper.keep(pad_files.pad_to_bytes(pad), summary, lasting=bool(pad.rounds) or self._begun)

    def write(self, key: str, text: str) -> None:
        match key.split("/"):
            case ["name", seat]:
                self.pad.rename([text if index == int(seat) else name for index, name in enumerate(self.pad.names)])
            case ["count", side, counter]:
                self.pad.enter(int(side), counter, text)
        self.keep()

    def on_count(self, detail: str) -> None:
        side, name, direction = detail.split("/")
        counter = next(each for each in self.pad.counters if each.id == name)
        now = self.pad.draft[int(side)][name]
        changed = 1 - now if counter.switch else max(0, now + counter.step * int(direction))
        self.pad.enter(int(side), name, changed)

    def on_side(self, side: str) -> None:
        self._side, self._refused = int(side), False

    def on_onward(self, _: str) -> None:
        self._refused = bool(self._problems_here())
        self._side += not self._refused
        self.moment += 1

    def _problems_here(self) -> list[Problem]:
        """Those that the side on show has a part in."""
        entry = self.pad.draft[self._side]
        return [
            problem
            for problem in self.pad.problems()
            if problem.side == self._side or (problem.side is None and any(map(entry.get, problem.counters)))
        ]

    def on_enter(self, number: str) -> None:
        if number:
            self.pad.correct(int(number))
        elif self.pad.correcting:
            self.pad.cancel()
        self.switch(entering=True)

    def on_record(self, _: str) -> None:
        problems = self.pad.problems()
        self._refused = bool(problems)
        if problems and not self._problems_here():
            self._side = problems[0].side or 0
        elif not problems:
            self.pad.record()
            self.switch(entering=False)

    def on_cancel(self, _: str) -> None:
        if self.pad.correcting:
            self.pad.cancel()
        self.switch(entering=False)

    def on_ask(self, what: str) -> None:
        self._asking = what

    def on_close(self, _: str) -> None:
        self._asking, self._carried = "", None

    def on_strike(self, _: str) -> None:
        self.pad.remove(self.pad.correcting or 0)
        self.switch(entering=False)

    def on_clear(self, _: str) -> None:
        self._take_up(Pad(self.pad.rules, self.pad.names))

    def on_players(self, count: str) -> None:
        self._take_up(Pad(replace(self.pad.rules, players=int(count)), self.pad.names[: int(count)]))

    def receive(self, key: str, name: str, data: bytes) -> None:
        self._take_up(pad_files.pad_from_bytes(data, name))

    def _take_up(self, pad: Pad) -> None:
        screen = PadScreen(self.visit, pad)
        self.visit.show(screen)
        screen.keep()

    def on_download(self, kind: str) -> None:
        write = pad_files.pad_to_csv if kind == "csv" else pad_files.pad_to_bytes
        self.visit.download(f"score-pad.{kind}", write(self.pad))

    def scene(self) -> Block:
        scene = self._entry() if self._entering else self._board()
        if self._carried:
            totals = [text(CARRY_OVER), text(sheets.standing(self._carried.sides, self._carried.totals), "name")]
            actions = [button("carry", "Keep the scores", "primary"), button("close", "Start a new pad")]
            scene["sheet"] = sheet("Keep your scores?", totals, actions, "small")
        elif self._asking:
            title, said, label = {
                "strike": ("Strike out this round?", STRIKING, "Strike it out"),
                "clear": ("Start a new score pad?", CLEARING, "New score pad"),
            }[self._asking]
            actions = [button("close", "No, keep it", "primary"), button(self._asking, label)]
            scene["sheet"] = sheet(title, [text(said)], actions, "small")
        return scene

    def _board(self) -> Block:
        pad, preset = self.pad, preset_of(self.pad.rules)
        number, go_on = len(pad.rounds) + 1, self.visit.menu()
        go_on += [button("go/ask", "Referee")] * self.visit.whole_app
        if pad.winners:
            news = [text(WON.format(who=listed(pad.sides[side] for side in pad.winners)), "lead")]
        else:
            deal = NEXT_DEAL.format(dealer=pad.names[pad.dealer], starter=pad.names[pad.starter], number=number)
            news = [text(deal, "lead")]
            for side, total, least in zip_longest(pad.sides, pad.totals, pad.minimums):
                template = TO_OPEN if least else STANDING
                news += [text(template.format(who=side, total=total, points=least))] if least or pad.rounds else []
            verb = "Finish" if self._begun and not pad.correcting else "Score"
            go_on.append(button("enter", f"{verb} round {number}", "primary"))
        items = [group("paper", [*news, group("actions", go_on)])]
        if pad.rounds:
            mend = [button(f"enter/{each.number}", f"Correct round {each.number}", "level") for each in pad.rounds]
            lines = picture(chart(pad.sides, pad.running_totals), "A chart of the totals in the table above")
            items.append(
                group("paper", [sheets.totals(pad.sides, pad.rounds, pad.totals), lines, group("levels", mend)])
            )

        counts = {count: str(count) for count in preset.player_counts}
        people = (
            [] if pad.rounds or self._begun else [choice("How many players?", "players", counts, pad.rules.players)]
        )
        for seat, name in enumerate(pad.names):
            label = PLAYER.format(number=seat + 1)
            people.append(
                field(f"name/{seat}", f"Name of {label.lower()}", "" if name == label else name, LONGEST_NAME, label)
            )
        files = [
            button("download/json", "Download"),
            button("download/csv", "Spreadsheet (CSV)"),
            upload("pad", "Open a score pad", pad_files.LARGEST_FILE),
            button("ask/clear", "New score pad"),
        ]
        items += [
            group("paper", [heading("Players"), text(SEATING), *people]),
            group("paper", [group("actions", files)]),
        ]
        return page("Score pad", preset.title, items) | {"announce": news[0]["parts"][0]}

    def _entry(self) -> Block:
        pad = self.pad
        played, sides = pad.preview(), range(len(pad.sides))
        together = len(pad.counters) <= FEW_COUNTERS
        items = (
            []
            if together
            else [group("paper", [choice("Whose cards?", "side", dict(enumerate(pad.sides)), self._side)])]
        )
        for side in sides if together else [self._side]:
            blocks = [heading(pad.sides[side]), *([] if together else [text(COUNT_CARDS)])]
            for title, counters in groupby(pad.counters, key=lambda counter: counter.group):
                blocks.append(text(title, "caption-line"))
                for each in counters:
                    key, value = f"count/{side}/{each.id}", pad.draft[side][each.id]
                    switch = button(f"{key}/1", each.label, "switch", on=bool(value))
                    blocks.append(switch if each.switch else stepper(key, each.label, value))
            items.append(group("paper", [*blocks, group("side", sheets.working(played, side))]))

        problems = [problem.text for problem in self._problems_here() or pad.problems()] if self._refused else []
        more = not together and self._side + 1 < len(pad.sides)
        leave = button("cancel", "Cancel" if pad.correcting else "Back")
        actions = [leave if together or pad.correcting or not self._side else button(f"side/{self._side - 1}", "Back")]
        actions += [button("ask/strike", "Strike out")] if pad.correcting else []
        actions += [button("onward", "Next side", "primary")] if more else []
        # A new round cannot be written down before every side has been seen.
        actions += [button("record", "Write it down", "" if more else "primary")] if pad.correcting or not more else []
        items.append(group("paper pinned", [*trouble(problems[0] if problems else ""), group("actions", actions)]))
        title = f"{'Correct round' if pad.correcting else 'Round'} {played.number}"
        sums = sheets.standing(pad.sides, played.points)
        return page(title, sums, items) | {
            "announce": problems[0] if problems else sums,
            "top": f"{title}/{self._side}",
        }
