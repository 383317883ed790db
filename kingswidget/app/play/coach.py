"""A coach beside a match: practice on a broken rule, and a second look at a finished round."""

from collections.abc import Callable, Sequence
from functools import partial

from kingswidget.app.lesson import learner_in
from kingswidget.app.matches.match import Match
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.game import Game
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import spec_of
from kingswidget.ui.scenes.blocks import Block, Box, Button, Sheet
from kingswidget.ui.scenes.build import text
from kingswidget.ui.table.view import TableView
from kingswidget.words import Words, msg

with on_first_use(globals()):
    from kingswidget.teaching import practice
    from kingswidget.teaching.lesson import task_of

MISSED, LUCK = msg("What did I miss?"), msg("Was it luck?")
PRACTISE, TRY_IT, SWAP_SEATS = msg("Practise this rule"), msg("Try it"), msg("Swap seats and replay")
BACK_TO_SCORE = msg("Back to the score")
NOTHING_MISSED = msg("Nothing! You found every play that mattered.")
HOW_LUCK = msg("Each time we shuffled the cards that you could not see, and equal players played it out.")
SWAP = msg("Could you do better with the other cards? This replay does not count in your match.")
WHOSE = msg("{name}: {words}")


def _verdicts(game: Game, seats: Sequence[int]) -> list[Words]:
    # Import the lab only when it is needed, so that the page starts sooner.
    from kingswidget.lab.luck import luck, verdict_of

    return [verdict_of(luck(game, seat)) for seat in seats]


class Coach:
    """Coaches a visitor who plays `seats`. Its exercises have paths under "play", so they survive a reload."""

    def __init__(
        self, nav: Navigation, platform: Platform, setup: Setup, match: Match, view: TableView, seats: Sequence[int]
    ) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._match, self._view, self._seats = match, view, seats

    def during_a_turn(self) -> list[Button]:
        note, nav, setup = self._view.handling().note, self._nav, self._setup
        rule = note.rule if note and note.style == "refusal" else None
        if not (rule and spec_of(setup.rules).course) or rule != learner_in(setup).progress.keeps_breaking(
            self._match.game.rules
        ):
            return []
        return [Button(f"practise/{rule.id}", PRACTISE, lambda: nav.go(f"play/practise/{rule.id}"), "wide")]

    def after_the_round(self, score: Callable[[], Sheet]) -> list[Button]:
        if not self._seats:
            return []
        back = self._view.opener("score", BACK_TO_SCORE, score)
        spec = spec_of(self._match.game.rules)
        review = [Button("review", MISSED, lambda: self._review(back))] if spec.course else []
        return review + ([Button("luck", LUCK, lambda: self._luck(back))] if spec.definition.redeal else [])

    def _review(self, back: Button) -> None:
        entries: list[Block] = []
        for seat in self._seats:
            for place, lesson in enumerate(practice.review(self._match.in_hindsight(), seat)):
                retry = self._nav.link(f"play/retry/{seat}/{place}", TRY_IT)
                retry.key = f"retry/{len(entries)}"
                entries.append(
                    Box(
                        "entry stack",
                        [self._whose(seat, task_of(lesson).title, "name"), text(task_of(lesson).say), retry],
                    )
                )
        self._view.open(lambda: Sheet(MISSED, entries or [text(NOTHING_MISSED)], [back], "small"))

    def _luck(self, back: Button) -> None:
        asked_at = self._match.revision

        def show(verdicts: list[Words]) -> None:
            lines = [self._whose(seat, said, "lead") for seat, said in zip(self._seats, verdicts, strict=True)]
            swap = Button("swap", SWAP_SEATS, lambda: self._nav.go("play/swap"), "primary")
            sheet = Sheet(LUCK, [*lines, text(HOW_LUCK, "quiet"), text(SWAP)], [swap, back], "small")
            # Drop the result if the game has moved on, as when somebody else dealt while it was being worked out.
            if self._match.revision == asked_at:
                self._view.open(lambda: sheet)

        self._platform.later(partial(_verdicts, self._match.in_hindsight(), self._seats), show)

    def _whose(self, seat: int, words: Words, style: str) -> Block:
        named = WHOSE(name=self._match.seating.names[seat], words=words)
        return text(named if len(self._seats) > 1 else words, style)
