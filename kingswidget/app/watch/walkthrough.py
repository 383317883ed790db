"""A game that was already played, stepped forward and back."""

import secrets
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import BOT_NAMES, Seating
from kingswidget.app.shell.messages import Command
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.watch.export.document import FRONT_END, document
from kingswidget.app.watch.export.recording import Recording
from kingswidget.app.watch.playback import PLAY, Playback
from kingswidget.engine.bots import bot
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.tracking import tracked
from kingswidget.teaching.chance import teaching_seed
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button, Enlarge, Sheet
from kingswidget.ui.scenes.scene import TableScene, Wait
from kingswidget.ui.scores import RoundsGrid
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import sheets, story
from kingswidget.ui.table.view import Frame, TableView
from kingswidget.ui.table.words import SEE_TABLE
from kingswidget.words import Words, joined, listed, msg

START, TO_THE_START = msg("The start"), msg("Start", "of a walkthrough")
STEP = msg("Step {number} of {total}")
GO_ON = msg("What could {name} do now? Tap {next} to see.")
ROUND_OVER = msg("The <round>round</round> is over. Tap {score} to see how it adds up.")
THE_END = msg("That was the last move.")
WHY, KEY_MOMENT = msg("Why? {reason}"), msg("Key moment: {moments}.")
EXPORT, FILE_NAME = msg("Download this walkthrough as a web page"), "{preset}-walkthrough.html"
EXPORTING = msg("Making the web page…")
SKIP, SKIP_BACK, SKIP_ON = msg("Key moment"), msg("Previous key moment"), msg("Next key moment")


@dataclass
class Watching:
    seed: int | None = None
    step: int = 0
    open_hands: bool = True


def watch_a_round(nav: Navigation, platform: Platform, setup: Setup) -> "WalkthroughScreen":
    """A tap in the menu deals a round. A reload, Back or Forward returns to the step that was on show.

    With a seed, a whole class watches the same round, but never the one that it is playing.
    """
    watching = setup.draft("watch", Watching, f"{setup.seed}/{setup.occasion}")
    if nav.tapped or watching.value.seed is None:
        watching.value = Watching(secrets.randbits(48) if setup.seed is None else teaching_seed(setup.seed))
    game, rng = Game(setup.rules, watching.value.seed), Random(0)
    while not game.rounds:
        game.play(bot("normal")(game.view(record_of(game).position.turn), rng))
    return walk_through(nav, platform, game, BOT_NAMES[: game.rules.players], watching.value, {})


def walk_through(
    nav: Navigation,
    platform: Platform,
    game: Game,
    names: Sequence[Words],
    watching: Watching,
    comments: Mapping[int, str],
) -> "WalkthroughScreen":
    playback, game = Playback(game, comments), game.copy()
    for _ in playback.moves[max(watching.step, 0) :]:
        game.undo()
    return WalkthroughScreen(nav, platform, Match(game, Seating(names)), playback, watching)


class WalkthroughScreen(Screen):
    match: Match

    def __init__(
        self, nav: Navigation, platform: Platform, match: Match, playback: Playback, watching: Watching
    ) -> None:
        self._nav, self._platform, self.match, self._playback, self._watching = nav, platform, match, playback, watching
        self._moves = playback.moves
        self._record = record_of(match.game)
        self.view = TableView(match.game.rules, lambda: match.revision)
        self._grid = RoundsGrid()
        self._playing = False
        # What is told of each step on show, by its number and the viewer. Most are still on show at the next.
        self._told: dict[tuple[int, int | None], list[story.Note]] = {}

    @property
    def moment(self) -> Hashable:
        return self.view.moment

    @property
    def _step(self) -> int:
        return len(self._record.history)

    @property
    def _near(self) -> int:
        """The seat drawn nearest: the one that made the last move, since that is the move being narrated."""
        last = self._record.entries[-1]
        return last.after.turn if last.move == "deal" else last.seat

    def _sight(self) -> Sight:
        told = 1 + story.EARLIER_STEPS
        if self._watching.open_hands:
            return self.match.sight(self._near, range(self.match.game.rules.players), told)
        return self.match.sight(None, steps=told)

    def scene(self) -> TableScene:
        sight, names = self._sight(), self.match.seating.names
        prompt, comment = self._prompt(sight), self._playback.comments.get(self._step, "")
        hands = Button("hands", labels.HIDE_HANDS if self._watching.open_hands else labels.SHOW_HANDS, self._turn_hands)
        export = Button("export", labels.DOWNLOAD, self._download, name=EXPORT)
        full_screen: list[Button | Enlarge] = [Enlarge(labels.FULL_SCREEN)]
        steps, reason = self._recent_steps(sight), self._reason()
        told = [note for step in steps for note in step]
        if reason:
            told[0] = told[0]._replace(why=reason)
        reading = story.time_to_read([*(note.text for note in steps[0]), reason], "normal")
        frame = Frame(
            seat=self._near,
            names=names,
            told_as=names,
            heading=STEP(number=self._step, total=len(self._moves)) if self._step else START,
            prompt=prompt,
            mover=prompt,
            tools=[hands, self.view.rules_button(), export, *(self._nav.menu() or full_screen)],
            actions=lambda _: self._actions(sight),
            told=told,
            comment=comment,
            wait=Wait("forward", reading, partial(self._go, "forward")) if self._playing else None,
            prompt_style="prompt key" if self._playback.moments(self._step) else "prompt",
            style="projected",
        )
        return self.view.scene(sight, frame)

    def _recent_steps(self, sight: Sight) -> list[list[story.Note]]:
        """What is told of each, newest first."""
        steps = {(sight.played - ago, sight.viewer): entry for ago, entry in enumerate(reversed(sight.recent))}
        self._told = {
            key: self._told.get(key) or story.tell(entry, sight.viewer, self.match.seating.names)
            for key, entry in steps.items()
        }
        return list(self._told.values())

    def _reason(self) -> Words:
        reason = self._playback.reason(self._step, self.match.seating.names, open_hands=self._watching.open_hands)
        return reason and WHY(reason=reason)

    def _prompt(self, sight: Sight) -> Words:
        moments = self._playback.moments(self._step)
        key = [KEY_MOMENT(moments=listed(moments))] if moments else []
        if sight.finished or self._step == len(self._moves):
            return joined(" ", [*key, ROUND_OVER(score=labels.SCORE) if sight.finished else THE_END])
        return key[0] if key else GO_ON(next=labels.NEXT, name=self.match.seating.names[sight.position.turn])

    def _actions(self, sight: Sight) -> list[Button]:
        def go(key: str, label: Words, style: str = "", detail: Words = "", name: Words | None = None) -> Button:
            return Button(key, label, partial(self._go, key), style, detail=detail, name=name)

        end = go("forward/round", labels.END)
        return [
            go("back/key", "◂ ★", "skip", SKIP, SKIP_BACK),
            go("back", labels.BACK, "half"),
            go("forward", labels.NEXT, "primary half"),
            go("forward/key", "★ ▸", "skip", SKIP, SKIP_ON),
            go("back/round", TO_THE_START),
            Button("auto", labels.PAUSE if self._playing else PLAY, self.play_or_pause),
            self.view.opener("score", labels.SCORE, self._score) if sight.finished else end,
        ]

    def _score(self) -> Sheet:
        names, close = self.match.seating.names, Button("close", SEE_TABLE, self.view.close)
        return sheets.score(self._sight(), names, names, self._grid, [close])

    def _go(self, key: str) -> None:
        step, playing = self._playback.leads_from(self._step)[key], self._playing
        self.go_to(step)
        self._playing = playing and key == "forward" and not self._playback.pauses_at(step)

    def go_to(self, step: int) -> None:
        while self._step > step:
            self.match.game.undo()
        if self._step < step:
            with self._record.lock:
                self._record.extend(self._playback.entries[self._step + 1 : step + 1])
        self._watching.step, self._playing = step, False

    def play_or_pause(self) -> None:
        self._playing = not self._playing and self._step < len(self._moves)

    def _turn_hands(self) -> None:
        self._watching.open_hands = not self._watching.open_hands

    def exported(self) -> str:
        """The whole walkthrough as a web page. If the hands are hidden now, the page cannot show them."""
        first, recording = self._recording()
        for step in tracked(recording.steps, EXPORTING):
            recording.take(step)
        return document(first, recording)

    def _download(self) -> None:
        name, (first, recording) = FILE_NAME.format(preset=self.match.game.rules.preset), self._recording()

        def send() -> None:
            page = document(first, recording).encode()
            self._platform.commands.append(Command({"download": name, "slot": FRONT_END}, page))

        self._platform.between_taps(EXPORTING, recording.steps, recording.take, send)

    def _recording(self) -> tuple[TableScene, Recording]:
        """The first scene, and a recording to be made. It has its own game, so the visitor can go on stepping."""
        match = Match(self.match.game.copy(), self.match.seating)
        screens = [
            WalkthroughScreen(self._nav, self._platform, match, self._playback, Watching(open_hands=open_hands))
            for open_hands in ([True, False] if self._watching.open_hands else [False])
        ]
        screens[0].go_to(0)
        return screens[0].scene(), Recording(self._playback, screens, self._platform.language)
