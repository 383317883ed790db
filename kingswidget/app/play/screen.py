"""A match at the table, for a visitor who plays some of its seats."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from kingswidget.app.lesson import learner_in
from kingswidget.app.matches.match import Match, Undo
from kingswidget.app.matches.options import options_sheet, pace_choice
from kingswidget.app.play.coach import Coach
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.rules import Explanation
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Action, Block, Button, Sheet
from kingswidget.ui.scenes.build import are_you_sure, text
from kingswidget.ui.scenes.scene import TableScene, Wait
from kingswidget.ui.scores import RoundsGrid
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import sheets, story
from kingswidget.ui.table.hints import Hints, Level
from kingswidget.ui.table.story import Note, Pace
from kingswidget.ui.table.view import Frame, Mover, TableView
from kingswidget.ui.table.words import MATCH_OVER, SEE_TABLE
from kingswidget.words import Words, listed, msg, sentences

YOUR_TURN = msg("Your turn")
TURN_OF = msg("{name} to play")
IS_PLAYING = msg("{name} is playing. Watch what happens.")
TAP_FOR_STEP = msg("Tap {next_step} to see what {name} does.", next_step=labels.NEXT_STEP)
WAIT = msg("{name} is playing now. It is not your turn.")
OUT = msg("You are out for this <round>round</round>. {name} plays on.")
OTHERS_OUT = msg("{names} went out, and you play on.")
ROUND_OVER = msg("The round is over")
SEE_SCORE = msg("See how the points add up.")
NUDGE = msg("Wait! You can still make a play.")
UNDOING = {
    Undo.DONE: msg("You took that move back."),
    Undo.NO_MOVE: msg("You have no move to take back."),
    Undo.WOULD_PEEK: msg("You cannot take that move back. It showed something that was hidden."),
}
# Why a move cannot be undone, by the event that revealed something. The event may belong to the next player.
NO_PEEKING = {
    "draw": msg("You cannot go back past a draw. That would let you peek at a card."),
    "knee": msg("{who} picked up the <knee>knee</knee>. There is no going back once its cards are seen."),
    "foot": msg("{who} picked up the <foot>foot</foot>. There is no going back once its cards are seen."),
    **dict.fromkeys(("yes", "no"), msg("You cannot take back an answer. Your partner has heard it.")),
}
# By the kind of another player's event that ended the last move of the seat on turn.
ANSWERED = dict.fromkeys(("yes", "no"), msg("{who} has answered you, so you cannot take your question back."))
PASS_TO = msg("Pass the screen to {name}")
LOOK_AWAY = msg("The cards are hidden. Everyone else, look away!")
SHOW_CARDS = msg("I am {name}. Show my cards")
BOT_FAILED = msg("{name} could not move. {reason}")
LEAVE, LEAVING = msg("Leave this game?"), msg("The cards and the scores of this game will be lost.")
AGAIN, GOING_BACK = msg("Start again?"), msg("The cards go back to where they began.")
MOVE_FOR = msg("Move for {name}")
BACK = msg("Back to my game")
REPLAY = (msg("Seats swapped."), msg("This <round>round</round> does not count."))


class Venue(NamedTuple):
    """Where a match is being played."""

    # Starts another game or, from a replay, leads back to the match.
    leave: Action
    replay: bool = False
    # Whether `leave` restarts the game from the written position that it began at.
    again: bool = False
    # Controls that open another game. If there are none, the game is not stored either, so leaving asks first.
    uploads: Sequence[Block] = ()
    # The way out, where there is no menu.
    way_back: Sequence[Button] = ()


class PlayScreen(Screen):
    """`seats` are the people at this screen: all of them, unless other visitors play some."""

    match: Match

    def __init__(
        self,
        nav: Navigation,
        platform: Platform,
        setup: Setup,
        match: Match,
        venue: Venue,
        seats: Sequence[int] | None = None,
    ) -> None:
        self._nav, self._platform, self._setup, self.match, self._venue = nav, platform, setup, match, venue
        self._seats = match.seating.people if seats is None else seats
        self._told_as = match.seating.told_to(self._seats)
        self.view = TableView(match.game.rules, lambda: match.revision, self._stage)
        self.hints = Hints(self.view, lambda: match.advise(self._near))
        self._coach = None if venue.replay else Coach(nav, platform, setup, match, self.view, self._seats)
        self._grid = RoundsGrid()
        # The seat drawn nearest, and the seat whose player has tapped "Show my cards" at a shared screen.
        self._near = min(self._seats, default=0)
        self._uncovered: int | None = None
        # The move that is held back while the player is reminded of a play that they missed.
        self._nudged = ""

    @property
    def moment(self) -> Hashable:
        return self.view.moment

    def _stage(self) -> Hashable:
        """An open sheet closes when this changes."""
        return self.match.revision

    @property
    def _pace(self) -> Pace:
        return self._setup.options.pace

    def _follow_the_turn(self) -> None:
        turn = self.match.turn
        if turn != self._uncovered:
            self._uncovered = None
        if turn is not None and turn in self._seats:
            self._near = turn

    def game_on_show(self) -> tuple[Game, Sight]:
        return self.match.game, self.sight()

    def sight(self, steps: int | None = None) -> Sight:
        seating, open_hands = self.match.seating, self.match.open_hands
        viewer: int | None = self._near
        if not seating.people:
            open_seats = list(seating.bots)
        else:
            open_seats = list(self._seats) if open_hands else []
            if len(self._seats) != 1 and not open_seats:
                viewer = self._uncovered
        return self.match.sight(viewer, open_seats, steps)

    def scene(self) -> TableScene:
        self._follow_the_turn()
        sight, turn = self.sight(), self.match.turn
        scene = self.view.scene(sight, self._frame(sight))
        if turn in self._seats and turn != sight.viewer and not scene.sheet:
            scene.sheet = self._cover()
        return scene

    def _frame(self, sight: Sight) -> Frame:
        turn = self.match.turn
        mine = turn in self._seats
        may_move = mine and turn == sight.viewer
        heading, prompt = self._now(sight, may_move)
        waiting = prompt if mine or turn is None or self._is_out(sight) else WAIT(name=self._name_on_turn)
        failure = self.match.bot_failure
        frame = Frame(
            seat=self._near,
            names=self.match.seating.names,
            told_as=self._told_as,
            heading=heading,
            prompt=prompt,
            mover=Mover(partial(self._attempt, sight), self._refuse_unplayed) if may_move else waiting,
            tools=self._tools(),
            actions=partial(self._actions, sight, "" if may_move else waiting),
            told=self._told(sight),
            note=Note("refusal", BOT_FAILED(name=self._name_on_turn, reason=failure)) if failure else None,
            status=REPLAY if self._venue.replay else (),
            route=self.hints.route(sight),
            arrow=self.hints.move is not None,
            show_places=self._setup.options.show_places,
            sheet=self._score if sight.finished else None,
        )
        if turn in self.match.seating.bots and not failure and self._pace in story.DELAYS:
            frame.wait = Wait("step", story.reading_time(sight, self._told_as, self._pace), self.match.move_bot)
        return frame

    def _told(self, sight: Sight) -> list[Note]:
        may_move = self.match.turn in self._seats and self.match.turn == sight.viewer
        return story.recent_steps(sight, self._told_as, since=self.match.turn if may_move else None)

    @property
    def _name_on_turn(self) -> Words:
        return self.match.seating.names[self.match.turn or 0]

    def _is_out(self, sight: Sight) -> bool:
        """Has everybody at this screen gone out?"""
        return bool(self._seats) and all(map(sight.position.is_out, self._seats))

    def _now(self, sight: Sight, may_move: bool) -> tuple[Words, Words]:
        if sight.finished:
            return MATCH_OVER if sight.winners else ROUND_OVER, SEE_SCORE
        name, turn = self._name_on_turn, self.match.turn
        heading = TURN_OF(name=name)
        if may_move:
            out = [name for seat, name in enumerate(self.match.seating.names) if sight.position.is_out(seat)]
            prompt = sentences(OTHERS_OUT(names=listed(out)) if out else "", self.view.layout.prompt(sight.position))
            return heading if len(self._seats) > 1 else YOUR_TURN, prompt
        if turn in self._seats:
            return heading, LOOK_AWAY
        stepping = turn in self.match.seating.bots and self._pace == "step"
        return heading, (TAP_FOR_STEP if stepping else OUT if self._is_out(sight) else IS_PLAYING)(name=name)

    def _actions(self, sight: Sight, waiting: Words, moves: list[Button]) -> list[Button]:
        if sight.finished:
            return [*self._go_on(), self.view.opener("score", labels.SCORE, self._score)]
        if (note := self.view.handling().note) and note.style == "nudge":
            show = partial(self._show_the_hint, sight)
            anyway = Button("anyway", labels.END_TURN_ANYWAY, partial(self._play, self._nudged))
            return [Button("show", labels.SHOW_ME, show, "primary"), anyway]
        if self.match.turn in self.match.seating.bots:
            style = "primary" if self._pace == "step" else "wide"
            moves = [Button("step", labels.NEXT_STEP, self.match.move_bot, style)]
            if self.match.bot_failure:
                moves.append(Button("stand-in", MOVE_FOR(name=self._name_on_turn), self.match.stand_in))
        hint: Action = partial(self.view.say, Note("remark", waiting)) if waiting else partial(self.hints.more, sight)
        practise = self._coach.during_a_turn() if self._coach else []
        return [
            *practise,
            *moves,
            Button("hint", labels.HINT, hint),
            Button("undo", labels.UNDO, partial(self._undo, sight)),
        ]

    def _show_the_hint(self, sight: Sight) -> None:
        self.hints.show(sight, self.match.advise(self._near), Level.MOVE)

    def _go_on(self) -> list[Button]:
        venue = self._venue
        label = BACK if venue.replay else labels.START_AGAIN if venue.again else labels.PLAY_AGAIN
        if venue.replay or self.match.game.winners:
            return [Button("new", label, venue.leave, "primary")]
        deal = Button("deal", labels.DEAL_THE_NEXT_ROUND, partial(self._play, "deal"), "primary")
        return [deal, Button("new", label, venue.leave)] if venue.again else [deal]

    def _tools(self) -> list[Button]:
        view = self.view
        if self._venue.replay:
            return [view.rules_button(), Button("new", BACK, self._venue.leave)]
        history = view.opener("steps", labels.HISTORY, self._history)
        return [
            *([self._leave_button()] if self._venue.again else []),
            view.rules_button(),
            history,
            view.opener("options", labels.OPTIONS, self._options),
            *(self._nav.menu() or self._venue.way_back),
        ]

    def _overlooks(self, sight: Sight, move: str) -> bool:
        """Whether a legal move passes over a play. The hint's own move never does, as keeping a card may be right."""
        passes_a_play = self.view.layout.overlooks(sight.position, move) and not self.match.game.why_not(move)
        return passes_a_play and move != self.match.advise(self._near).move

    def _attempt(self, sight: Sight, move: str) -> None:
        if self._setup.options.remind and self._overlooks(sight, move):
            self._nudged = move
            self.view.layout.clear()
            self.view.say(Note("nudge", NUDGE))
            self.view.drop_pending_taps()
        else:
            self._play(move)

    def _play(self, move: str) -> None:
        if refusal := self.match.play(self._near, move):
            self._refuse(refusal)

    def _refuse_unplayed(self, refusal: Explanation) -> None:
        """Report a refusal that came from the layout. No move reached the game, so its listeners must be told here."""
        record_of(self.match.game).tell_of(refusal)
        self._refuse(refusal)

    def _refuse(self, refusal: Explanation) -> None:
        self.view.refuse(refusal)
        learner_in(self._setup).slip(refusal.rule.id)

    def _undo(self, sight: Sight) -> None:
        outcome = self.match.undo(sight.viewer)
        said = UNDOING[outcome]
        if outcome != Undo.DONE and (event := self.match.revealed):
            reasons = NO_PEEKING if outcome == Undo.WOULD_PEEK else ANSWERED if sight.viewer == self.match.turn else {}
            said = reasons.get(event.kind, said)(who=self._told_as[event.seat])
        self.view.say(Note("remark", said))

    def _cover(self) -> Sheet:
        def uncover() -> None:
            self._uncovered = self.match.turn
            self.view.drop_pending_taps()

        show = Button("uncover", SHOW_CARDS(name=self._name_on_turn), uncover, "primary")
        # The last tool shows no hand, so it is safe here. It is the way back, the menu or the options.
        way_out = self._tools()[-1]
        return Sheet(PASS_TO(name=self._name_on_turn), [text(LOOK_AWAY)], [show, way_out], "small hand-over")

    def _history(self) -> Sheet:
        return sheets.history(self.sight(sheets.MOST_STEPS), self._told_as, self.view.close)

    def _score(self) -> Sheet:
        coaching = self._coach.after_the_round(self._score) if self._coach else []
        actions = [*self._go_on(), *coaching, Button("close", SEE_TABLE, self.view.close)]
        return sheets.score(self.sight(), self.match.seating.names, self._told_as, self._grid, actions)

    def _download_button(self) -> Button:
        def download() -> None:
            self._platform.download(f"{self.match.game.rules.preset}-game.json", self.match.to_bytes())

        return Button("download", labels.DOWNLOAD_THIS_GAME, download)

    def _leave_button(self) -> Button:
        view, venue = self.view, self._venue
        if venue.uploads:
            return Button("new", labels.NEW_GAME, venue.leave)
        label, title, words, sure = (
            (labels.START_AGAIN, AGAIN, GOING_BACK, labels.START_AGAIN)
            if venue.again
            else (labels.NEW_GAME, LEAVE, LEAVING, labels.START_A_NEW_GAME)
        )
        leave = Button("new", sure, venue.leave)
        return view.opener("leave", label, lambda: are_you_sure(title, words, labels.KEEP_PLAYING, view.close, leave))

    def _options(self) -> Sheet:
        setup, view, venue = self._setup, self.view, self._venue
        return options_sheet(
            setup.options,
            setup.sound,
            pace_choice(self._pace, partial(setattr, setup.options, "pace")),
            [self._download_button(), *venue.uploads],
            [Button("close", labels.DONE, view.close, "primary"), self._leave_button()],
            languages=self._platform.language_choice.switch(),
            reminds=view.layout.reminds,
            shared=self.match if len(self._seats) > 1 else None,
        )
