"""A class as its teacher sees it: who is where, who is stuck, and the board."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from kingswidget.app import classroom
from kingswidget.app.rooms import seats
from kingswidget.app.rooms.places import place_in_words
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.room import Room
from kingswidget.app.rooms.screens.invitation import invitation, lock_switch
from kingswidget.app.rooms.screens.keeping import kept_until, private_link, signing_out
from kingswidget.app.rooms.screens.people import PUPILS
from kingswidget.app.rooms.screens.table import whose_turn
from kingswidget.app.rooms.state import Member, RoomTable
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.rules import rules_by_id, title_of, words_of
from kingswidget.teaching.board import Board
from kingswidget.teaching.pupils import Inbox, Received
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Anchor, Block, Box, Button, Enlarge, Heading
from kingswidget.ui.scenes.build import caution, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, listed, msg

STUCK_HELPS, STUCK_SECONDS = 3, 180

NOBODY, LEAD = (
    msg("Nobody has joined yet. Pupils appear here as they do."),
    msg("{pupils, plural, one {# pupil} other {# pupils}}, and {here} here now."),
)
LEAD_AND_STUCK = msg("{pupils, plural, one {# pupil} other {# pupils}}, and {here} here now. {stuck} may need help.")
SOME_PUPILS = msg("{number, plural, one {# pupil} other {# pupils}}")
NOW, AT_TABLE = msg("Right now"), msg("At table {number}")
SLIPS, SLOW, AWAY = msg("Stuck: {number} mistakes or hints"), msg("Stuck: {minutes} minutes on it"), msg("Away")
SOME_STUCK = msg("{number} stuck")
PROJECTOR, NAMES, INVITE = msg("Projector view, no names"), msg("Show the names"), msg("Show the link and code")
LOST_WORK = msg(
    "The earlier work of {names} is damaged, or is from a newer kingswidget. It is left as it is, and is not counted."
)
LOST_GAME = msg("This game is damaged, or is from a newer kingswidget. Its pupils are at their lessons.")
SEAT, SAME_DEAL = msg("Seat the class at tables of Kings"), msg("The same deal at every table")
TABLES, TABLE, WATCH = msg("At the tables"), msg("Table {number}"), msg("Watch table {number}")
STANDING, FINISHED_ROUNDS = (
    msg("Round {round}. {now}."),
    msg("{rounds, plural, one {# round} other {# rounds}} finished"),
)
TO_LESSONS, END_GAMES = msg("Back to the lessons"), msg("End the games?")
ENDING = msg("Every table stops, and pupils go back to their lessons.")
BROKEN_AT_TABLES, TIMES = (
    msg("Rules most often broken at the tables"),
    msg("{pupils, plural, one {# pupil} other {# pupils}}, {times, plural, one {# time} other {# times}}"),
)
ERASE, ERASE_IT = msg("Erase the class"), msg("Erase the class?")
ERASING = msg(
    "Every name, result and game is erased from the server, and the link stops working. Download the CSV first."
)


@dataclass
class _View:
    inviting: bool = True


class Whereabouts(NamedTuple):
    # A pupil's state: in need of help, working, or not connected.
    state: Literal["stuck", "working", "away"]
    place: Words
    remark: Words = ""


def whereabouts(room: Room, pupil: Member) -> Whereabouts:
    place, table = room.work(pupil.id).place, room.state.table_of(pupil.id)
    words = AT_TABLE(number=room.state.tables.index(table) + 1) if table else place_in_words(place, room.state.rules)
    if not room.is_here(pupil):
        return Whereabouts("away", words, AWAY)
    if place.unfinished and not table:
        if place.helps >= STUCK_HELPS:
            return Whereabouts("stuck", words, SLIPS(number=place.helps))
        if (seconds := room.seconds_in_place(pupil.id)) >= STUCK_SECONDS:
            return Whereabouts("stuck", words, SLOW(minutes=int(seconds // 60)))
    return Whereabouts("working", words)


def board_of(room: Room) -> Board:
    summaries = ((each.id, room.work(each.id).summary) for each in room.state.guests)
    return Board(Inbox([Received(id, "", summary) for id, summary in summaries if summary]))


class ClassScreen(Screen):
    """The teacher's view of the class. When `projected`, it shows no names and no buttons that change the class."""

    def __init__(self, presence: Presence, *, projected: bool) -> None:
        self._presence, self._projected = presence, projected
        self._view = presence.setup.store.documents.open("tab/class-view", _View, presence.room.code).value

    def scene(self) -> Page:
        presence, state = self._presence, self._presence.state
        pupils = [(each, whereabouts(presence.room, each)) for each in state.guests]
        states, results = Counter(where.state for _, where in pupils), board_of(presence.room)
        lead = (LEAD_AND_STUCK if states["stuck"] else LEAD)(
            pupils=len(pupils), here=len(pupils) - states["away"], stuck=states["stuck"]
        )
        top: list[Block] = [invitation(presence)] if self._view.inviting else []
        if pupils:
            cards = _by_place([where for _, where in pupils]) if self._projected else _by_pupil(pupils)
            top.append(Box("paper", [Heading(NOW), Box("pupils", cards)]))
        items: list[Block] = [self._controls(results), *self._lost_work(), Box("beside", top), *self._tables()]
        items += classroom.findings(results, hide_names=self._projected) if results.lines else []
        items += [] if self._projected else [self._keeping()]
        return Page(state.title, lead if pupils else NOBODY, items, style="long class-board")

    def _controls(self, results: Board) -> Block:
        nav, platform = self._presence.nav, self._presence.platform
        invite = partial(setattr, self._view, "inviting", not self._view.inviting)
        buttons: list[Block] = [Button("invite", INVITE, invite, "switch", on=self._view.inviting)]
        if self._projected:
            return Box("paper", [Box("actions", [*buttons, Enlarge(labels.FULL_SCREEN), nav.link(USUAL_PATH, NAMES)])])
        buttons += [nav.link("projector", PROJECTOR), nav.link("people", PUPILS)]
        if results.lines:
            buttons.append(
                Button(
                    "csv",
                    classroom.CSV,
                    lambda: platform.download_csv(classroom.CSV_NAME, results.to_csv),
                )
            )
        # The offer of the private link stays at the top until the teacher has opened it once.
        private = [] if self._presence.state.secret else [private_link(self._presence)]
        return Box("paper", [Box("actions", buttons), *private, *signing_out(self._presence)])

    def _lost_work(self) -> list[Block]:
        room = self._presence.room
        names = [each.name for each in room.state.guests if room.has_lost_work(each.id)]
        return [Box("paper", caution(LOST_WORK(names=listed(names))))] if names and not self._projected else []

    def _tables(self) -> list[Block]:
        presence, state = self._presence, self._presence.state
        if state.tables:
            end = presence.ask_first("end", TO_LESSONS, END_GAMES, ENDING, partial(presence.change, seats.break_up))
            tables = Box("board-troubles", [self._table(*each) for each in enumerate(state.tables, 1)])
            return [Box("paper", [Heading(TABLES), tables, *self._refusals(), *([] if self._projected else [end])])]
        if self._projected or not state.guests:
            return []
        switch = partial(presence.change, setattr, "same_deal", not state.same_deal)
        same = Button("same-deal", SAME_DEAL, switch, "switch", on=state.same_deal)
        return [Box("paper", [Box("actions", [same, Button("seat", SEAT, self._seat, "primary")]), *self._refusals()])]

    def _seat(self) -> None:
        presence = self._presence
        presence.change(
            seats.seat_the_class, [each.id for each in presence.state.guests if presence.room.is_here(each)]
        )

    def _table(self, number: int, table: RoomTable) -> Block:
        match, name = self._presence.room.match(table), text(TABLE(number=number), "name")
        if match is None:
            return Box("board-trouble", [name, text(LOST_GAME)])
        if self._projected:
            return Box("board-trouble", [name, text(FINISHED_ROUNDS(rounds=len(match.game.rounds)))])
        standing = STANDING(round=match.game.view(0).round, now=whose_turn(match, ()))
        watch = self._presence.nav.link(f"watch/{table.id}", WATCH(number=number))
        return Box("board-trouble stack", [name, text(listed(match.seating.names)), text(standing, "quiet"), watch])

    def _refusals(self) -> list[Block]:
        room = self._presence.room
        refused = [room.work(each.id).refused for each in room.state.guests]
        pupils, times = Counter(rule for each in refused for rule in each), sum(map(Counter, refused), Counter[str]())
        book = rules_by_id(seats.class_rules(room.state))
        cards = [
            Box(
                "board-trouble",
                [
                    text(title_of(book[rule]), "name"),
                    text(TIMES(pupils=number, times=times[rule])),
                    text(words_of(book[rule]), "quiet"),
                ],
            )
            for rule, number in pupils.most_common(classroom.MOST_TROUBLES)
            if rule in book
        ]
        return [Heading(BROKEN_AT_TABLES), Box("board-troubles", cards)] if cards else []

    def _keeping(self) -> Block:
        presence = self._presence
        erase = presence.ask_first("erase", ERASE, ERASE_IT, ERASING, presence.room.erase)
        back = Anchor(classroom.FOR_TEACHERS, f"{presence.menu().href}#teach")
        private = [private_link(presence)] if presence.state.secret else []
        return Box("paper", [*private, Box("actions", [back, lock_switch(presence), erase]), kept_until()])


def _card(state: str, name: Words, *said: Words) -> Block:
    return Box(f"pupil {state}", [text(name, "name"), *(text(each) for each in said if each)])


def _by_pupil(pupils: list[tuple[Member, Whereabouts]]) -> list[Block]:
    order = {"stuck": 0, "working": 1, "away": 2}
    in_order = sorted(pupils, key=lambda each: (order[each[1].state], each[0].name.casefold()))
    return [_card(where.state, pupil.name, where.place, where.remark) for pupil, where in in_order]


def _by_place(pupils: list[Whereabouts]) -> list[Block]:
    places = Counter(each.place for each in pupils if each.state != "away")
    stuck = Counter(each.place for each in pupils if each.state == "stuck")
    return [
        _card("working", place, SOME_PUPILS(number=number), SOME_STUCK(number=stuck[place]) if stuck[place] else "")
        for place, number in places.most_common()
    ]
