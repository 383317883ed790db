"""Laying out a lesson's cards, at the real table."""

from collections.abc import Hashable
from functools import partial

from kingswidget.app.maker.bench import OpenLesson
from kingswidget.app.maker.picker import Picker
from kingswidget.app.maker.spread import Spread, empty_table, fault_in, laid_from
from kingswidget.app.shell.screen import Screen
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.cards import face_down, names_of
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import LARGEST_NUMBER
from kingswidget.engine.typed import read_number
from kingswidget.engine.words import each_side
from kingswidget.ui import labels
from kingswidget.ui.places import STOCK
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Sheet
from kingswidget.ui.scenes.build import caution, choice, stepper, text
from kingswidget.ui.scenes.scene import SeatPlate, TableScene
from kingswidget.words import Words, joined, msg

STATUS, HEADING = msg("Make a lesson"), msg("Lay out the cards")
PROMPT = msg("Tap a hand, a pile or any other place. Then tap its cards.")
SOUND = msg("This table is ready. We deal the face-down cards for you.")
TURN = {"draw": msg("{name} is to move, and has yet to draw."), "play": msg("{name} is to move, and need not draw.")}
SEAT = msg("Change {name}'s cards")
SETUP = msg("Players and turn")
PLAYERS = msg("How many players?")
WHOSE_TURN = msg("Whose turn is it?")
THE_DRAW = msg("The draw")
PHASES = {"draw": msg("Still to come"), "play": msg("Already made")}
ROUND, TOTAL = msg("Round"), msg("Total of {side}")
CARDS = msg("{cards, plural, one {# card} other {# cards}}")
TOTAL_STEP = 500


class LayingScreen(Screen):
    def __init__(self, work: OpenLesson) -> None:
        self._work = work
        self._picker: Picker | None = None
        self._setting_up = False

    @property
    def moment(self) -> Hashable:
        return self._picker, self._setting_up

    def _spread(self) -> Spread:
        work = self._work
        rules, given = work.rules, work.entry.get("position")
        return Spread(rules, work.lesson.laid or (empty_table(rules) if given is None else laid_from(rules, given)))

    def _keep(self, spread: Spread) -> None:
        spread.forget_the_past()
        self._work.lesson.laid, self._work.entry["position"] = spread.laid, spread.position

    def _fault(self, spread: Spread) -> Words:
        return fault_in(spread.rules, self._work.entry.get("position", spread.position))

    def scene(self) -> TableScene:
        spread = self._spread()
        heaps, basics, layout, fault = spread.filled(), spread.basics, spread.layout, self._fault(spread)
        heaps[STOCK] = face_down(heaps[STOCK])
        turn = TURN[basics.phase if layout.draws_first else "play"](name=layout.names[basics.turn])
        sheet = self._picker.sheet(fault, self._close) if self._picker else None
        return TableScene(
            layout=layout.name,
            style="laying",
            title=definition_of(spread.rules).title,
            status=[STATUS],
            seats=[self._seat(spread, seat, seat == basics.turn) for seat in range(spread.rules.players)],
            felt=layout.felt(heaps, basics, self._choose),
            now=[Heading(HEADING), text(PROMPT, "prompt")],
            story=[*(caution(fault) or [Box("note good", [text(SOUND)])]), text(turn, "quiet")],
            actions=[Button("done", labels.DONE, self._done, "primary"), Button("setup", SETUP, self._set_up)],
            tools=[],
            sheet=self._setup(spread) if self._setting_up else sheet,
            flights=[],
            arrow=[],
            wait=None,
            announce=joined(" ", [self._picker.remark if self._picker else "", fault or SOUND]),
        )

    def _seat(self, spread: Spread, seat: int, active: bool) -> SeatPlate:
        key, name = f"hands/{seat}", spread.layout.names[seat]
        hand = spread.at(key)
        return SeatPlate(
            place=f"seat-{seat}",
            name=name,
            side=seat % spread.rules.sides,
            counts=[CARDS(cards=len(hand)), *spread.layout.counts(spread.heaps, seat)],
            cards=hand,
            label=names_of(card for card in hand if card.rank),
            active=active,
            near=seat == 0,
            look=Button(f"seat/{seat}", SEAT(name=name), partial(self._choose, key)),
        )

    def _choose(self, key: str) -> None:
        self._picker = Picker(key, self._spread, self._keep)

    def _set_up(self) -> None:
        self._setting_up = True

    def _close(self) -> None:
        self._picker, self._setting_up = None, False

    def _done(self) -> None:
        # Store the table as shown if it has a fault: the fault may be in a part of a file's position that is not shown.
        if self._fault(spread := self._spread()) or "position" not in self._work.entry:
            self._keep(spread)
        self._work.bench.nav.go(self._work.path())

    def _setup(self, spread: Spread) -> Sheet:
        rules, layout, basics = spread.rules, spread.layout, spread.basics
        sizes = {size: str(size) for size in rules_by_size(rules)}
        items: list[Block] = [
            choice(PLAYERS, "players", sizes, rules.players, self._seat_them),
            choice(WHOSE_TURN, "turn", dict(enumerate(layout.names)), basics.turn, partial(self._set, "turn")),
        ]
        if layout.draws_first:
            items.append(choice(THE_DRAW, "phase", PHASES, basics.phase, partial(self._set, "phase")))
        if layout.counts_rounds:
            items.append(self._number("round", ROUND, basics.round, 1, None))
            for side, name in enumerate(each_side(layout.names, rules.sides)):
                items.append(self._number(f"total/{side}", TOTAL(side=name), basics.scores[side], TOTAL_STEP, side))
        return Sheet(SETUP, items, [Button("close", labels.DONE, self._close, "primary")], "small")

    def _number(self, key: str, label: Words, value: int, step: int, side: int | None) -> Block:
        """A stepper for a side's total, or for the round if `side` is None."""

        def keep(number: int | str) -> None:
            if isinstance(number, int) and abs(number) <= LARGEST_NUMBER:
                scores = [number if index == side else each for index, each in enumerate(self._spread().basics.scores)]
                self._set(*(("round", number) if side is None else ("scores", scores)))

        return stepper(key, label, value, lambda typed: keep(read_number(typed)), lambda way: keep(value + way * step))

    def _set(self, fact: str, value: object) -> None:
        spread = self._spread()
        spread.laid.facts[fact] = value
        self._keep(spread)

    def _seat_them(self, players: int) -> None:
        laid, entry = self._spread().laid, self._work.entry
        entry["players"] = players
        if players == self._work.bench.rules.players:
            del entry["players"]
        spread = Spread(self._work.rules, laid)
        spread.deal_the_rest()
        self._keep(spread)
