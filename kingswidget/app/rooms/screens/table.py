"""A room's match, on the device of one player or of an onlooker."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.options import options_sheet, pace_choice
from kingswidget.app.play import ROUND_OVER, TURN_OF, YOUR_TURN, PlayScreen, Venue
from kingswidget.app.rooms.match import RoomMatch
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.app.rooms.screens.people import END, PEOPLE, choose_seats_again, cover_button, newcomers
from kingswidget.app.rooms.screens.rules import ours_differ
from kingswidget.app.rooms.seats import play_again
from kingswidget.app.rooms.state import Member, RoomTable
from kingswidget.app.rooms.store import StoreError
from kingswidget.engine.rules import Explanation
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Button, Sheet
from kingswidget.ui.scenes.build import caution, text
from kingswidget.ui.scenes.scene import TableScene
from kingswidget.ui.sight import Sight
from kingswidget.ui.table.per_move import PerMove
from kingswidget.ui.table.story import Note, Pace
from kingswidget.ui.table.view import Frame
from kingswidget.ui.table.words import MATCH_OVER
from kingswidget.words import Words, listed, msg

AWAY = msg("(away)")
IS_AWAY = msg("{name} is away. The game waits for them to come back.")
HOST_IS_AWAY = msg("{name} is away. After two minutes, a player can take over as host and let the computer play.")
IS_AWAY_TO_THE_HOST = msg("{name} is away. Wait for them, or let the computer play.")
STANDS_IN, PLAYS_FOR = msg("(computer)"), msg("The computer is playing for {name}.")
TOOK_BACK = msg("{name} took a move back.")
COVER = msg("Let the computer play for {name}")
ANSWERING = msg("{name} is answering, on their own device.")
UNCOVER = msg("I am back")
COVERED = msg("The computer is playing your cards. Tap {back} to play them yourself.", back=UNCOVER)
JUST_WATCHING = msg("You are watching. The host can give you one of the computer's seats.")
WAITING_FOR, WAITING_ON_YOU = msg("You are ready. Waiting for {names}."), msg("Ready to go on: {names}.")
GO_ON_NOW = msg("Go on without waiting")
DOWNLOAD_LATER = msg("You can download this game once <match>the match</match> is over, as the file holds every card.")
NO_SEAT = msg("{number, plural, one {{names} is here, and has no seat.} other {{names} are here, and have no seats.}}")
GIVE_SEATS = msg("{number, plural, one {Give them a seat} other {Give them seats}}")
TO_THE_CLASS, MY_SEAT = msg("Class"), msg("My cards")


def whose_turn(match: Match, seats: Sequence[int]) -> Words:
    if match.turn is None:
        return MATCH_OVER if match.game.winners else ROUND_OVER
    return YOUR_TURN if match.turn in seats else TURN_OF(name=match.seating.names[match.turn])


class RoomPlayScreen(PlayScreen):
    """`seats` has the visitor's one seat, or none."""

    match: RoomMatch

    def __init__(self, presence: Presence, table: int, match: RoomMatch, seats: Sequence[int]) -> None:
        self._presence, self._id = presence, table
        super().__init__(
            presence.nav,
            presence.platform,
            presence.setup,
            match,
            Venue(partial(presence.change, play_again, table)),
            seats,
        )
        # Cache these for each move, since all tables share one core. No hand lies open, even if bots play every seat.
        self._viewer, tell = next(iter(seats), None), super()._told
        self._sight = PerMove(self.view.revision, partial(self.match.sight, self._viewer))
        self._story = PerMove(self.view.revision, lambda: tell(self._sight()))

    @property
    def _table(self) -> RoomTable:
        return self._presence.state.table(self._id)

    @property
    def moment(self) -> Hashable:
        # Being ready starts a new moment, so that a double tap on the button cannot hit "Go on without waiting".
        return super().moment, self._presence.me.id in self._ready

    def _stage(self) -> Hashable:
        return len(self.match.game.rounds), self.match.turn is None

    @property
    def _pace(self) -> Pace:
        """The whole table shares one pace, because a bot moves as soon as any one page asks it to."""
        return self._table.pace

    def sight(self, steps: int | None = None) -> Sight:
        return self.match.sight(self._viewer, (), steps) if steps else self._sight()

    def _told(self, sight: Sight) -> list[Note]:
        return self._story()

    def _absent(self, seat: int | None) -> Member | None:
        id = None if seat is None else self._table.seats[seat].player
        member = None if id is None else self._presence.state.member(id)
        return member if member and not self._presence.room.is_here(member) else None

    @property
    def _is_on_show(self) -> bool:
        return self._nav.path != USUAL_PATH or self._presence.me.is_screen

    @property
    def _is_covered(self) -> bool:
        return not (self._seats or self._is_on_show) and self._table.seat_of(self._presence.me.id) is not None

    def scene(self) -> TableScene:
        scene, history = super().scene(), self.match.game.history
        for seat, plate in enumerate(scene.seats):
            remark = STANDS_IN if self._table.seats[seat].covered else AWAY if self._absent(seat) else ""
            plate.counts = [*plate.counts, *filter(None, [remark])]
        if self.match.turn in self._seats and history and history[-1].seat not in self._seats:
            scene.cue = scene.cue or "turn"
        return scene

    def _frame(self, sight: Sight) -> Frame:
        frame = super()._frame(sight)
        frame.onlooker = not self._seats
        if (seat := self.match.undone_by) is not None and seat not in self._seats:
            frame.note = Note("step", TOOK_BACK(name=self.match.seating.names[seat]))
        return frame

    def _now(self, sight: Sight, may_move: bool) -> tuple[Words, Words]:
        heading, prompt = super()._now(sight, may_move)
        if sight.finished:
            return heading, self._readiness or prompt
        if self._is_covered:
            return heading, COVERED
        if absent := self._absent(self.match.turn):
            said = HOST_IS_AWAY if absent is self._presence.state.host else IS_AWAY
            return heading, (IS_AWAY_TO_THE_HOST if self._presence.is_host else said)(
                name=self._presence.state.name_of(absent)
            )
        if self._table.seats[sight.position.turn].covered:
            return heading, PLAYS_FOR(name=self._name_on_turn)
        if not (self._seats or self._is_on_show):
            return heading, JUST_WATCHING
        if sight.position.phase == "answer" and not may_move and self.match.turn in self.match.seating.people:
            return heading, ANSWERING(name=self._name_on_turn)
        return heading, prompt

    def _actions(self, sight: Sight, waiting: Words, moves: list[Button]) -> list[Button]:
        presence, actions = self._presence, super()._actions(sight, waiting, moves)
        if not self._seats:
            actions = [each for each in actions if each.key not in ("hint", "undo")]
        if self._is_covered:
            actions.insert(0, replace(cover_button(presence, presence.me.id, UNCOVER, covered=False), style="primary"))
        if presence.is_host and (absent := self._absent(self.match.turn)):
            cover = cover_button(presence, absent.id, COVER(name=self._presence.state.name_of(absent)), covered=True)
            actions.insert(0, replace(cover, style="wide sentence"))
        return actions

    @property
    def _ready(self) -> list[int]:
        return self._table.ready_at(len(self.match.game.rounds))

    def _awaited(self) -> list[Member]:
        """The other players who are here, and are still reading the score."""
        presence = self._presence
        players = [presence.state.member(seat.player) for seat in self._table.seats if seat.player is not None]
        return [
            it for it in players if it is not presence.me and it.id not in self._ready and presence.room.is_here(it)
        ]

    @property
    def _readiness(self) -> Words:
        state, me = self._presence.state, self._presence.me
        if me.id in self._ready:
            names = [state.name_of(each) for each in self._awaited()]
            return WAITING_FOR(names=listed(names)) if names else ""
        names = [state.name_of(each) for each in state.members if each.id in self._ready]
        return WAITING_ON_YOU(names=listed(names)) if names else ""

    def _go_on(self) -> list[Button]:
        """The button to go on from the score. It only marks this player as ready while others are still reading."""
        presence = self._presence
        if not (self._seats or presence.is_host):
            return []
        (button,) = super()._go_on()
        if presence.me.id in self._ready and self._awaited():
            # The host may go on without waiting. So may anybody in a class, or at a table whose host is away.
            may_hurry = presence.is_host or presence.state.lessons or not presence.room.is_here(presence.state.host)
            return [Button("without", GO_ON_NOW, button.run)] if may_hurry else []
        return [replace(button, run=self._be_ready) if self._awaited() else button]

    def _be_ready(self) -> None:
        ready = [*self._ready, self._presence.me.id]
        with self._presence.room.changing() as state:
            table = state.table(self._id)
            table.ready, table.ready_after = ready, len(self.match.game.rounds)

    def _score(self) -> Sheet:
        sheet = super()._score()
        sheet.items = [*caution(self._readiness), *self._before_another_match(), *sheet.items]
        return sheet

    def _before_another_match(self) -> list[Block]:
        presence, state = self._presence, self._presence.state
        if not (presence.is_host and self.match.game.winners) or state.lessons or presence.is_on_show:
            return []
        new = newcomers(presence)
        said = NO_SEAT(number=len(new), names=listed(map(state.name_of, new))) if new else ""
        label = GIVE_SEATS(number=len(new)) if new else END
        change = Button("end", label, partial(choose_seats_again, presence))
        return [*caution(said), *ours_differ(presence), change]

    def _refuse(self, refusal: Explanation) -> None:
        presence, rule = self._presence, refusal.rule.id
        if not presence.state.lessons:
            super()._refuse(refusal)
            return
        self.view.refuse(refusal)
        work = presence.room.work(presence.me.id)
        with suppress(StoreError):
            refused = work.refused | {rule: work.refused.get(rule, 0) + 1}
            presence.room.keep_work(presence.me.id, replace(work, refused=refused))

    def _tools(self) -> list[Button]:
        presence, nav = self._presence, self._nav
        if presence.state.lessons:
            way = [nav.link(USUAL_PATH, TO_THE_CLASS)] if presence.is_host else []
        else:
            way = [nav.link("people", PEOPLE) if nav.path == USUAL_PATH else nav.link(USUAL_PATH, MY_SEAT)]
        return [*super()._tools(), *way]

    def _set_pace(self, pace: Pace) -> None:
        with self._presence.room.changing() as state:
            state.table(self._id).pace = pace

    def _options(self) -> Sheet:
        presence, setup = self._presence, self._setup
        sets_pace = self.match.seating.bots and (self._seats or presence.is_host)
        files: list[Block] = []
        # A class cannot download its games, because another table may still be playing the same deal.
        if not presence.state.lessons:
            files = [self._download_button() if self.match.game.winners else text(DOWNLOAD_LATER, "quiet")]
        return options_sheet(
            setup.options,
            setup.sound,
            pace_choice(self._pace, self._set_pace) if sets_pace else [],
            files,
            [Button("close", labels.DONE, self.view.close, "primary")],
            languages=presence.platform.language_choice.switch(),
            reminds=self.view.layout.reminds,
            shared=None,
        )
