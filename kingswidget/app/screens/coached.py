"""A table with a coach beside it: practice on a broken rule, and a second look at a finished round."""

from functools import partial

from kingswidget.app.learner import Learner
from kingswidget.app.scene import Block, button, group, sheet, text
from kingswidget.app.screens.lesson import begin
from kingswidget.app.screens.setting import Setting
from kingswidget.app.screens.table import TableScreen
from kingswidget.engine.game import record_of
from kingswidget.engine.words import YOU
from kingswidget.teaching import practice
from kingswidget.teaching.lesson import Lesson

MISSED, LUCK, BACK = "What did I miss?", "Was it luck?", "Back to my game"
NOTHING_MISSED = "Nothing! You found every play that mattered."
HOW_LUCK = "Each time we shuffled the cards that you could not see, and equal players played it out."
SWAP = "Could you do better with the other cards? This replay does not count in your match."
_BACK_TO_SCORE = button("open/score", "Back to the score")


class CoachedScreen(TableScreen):
    def on_review(self, _: str) -> None:
        self._missed = [(seat, each) for seat in self.seating.people for each in practice.review(self.game, seat)]
        self.sheet = self.sheet_review

    def on_retry(self, index: str) -> None:
        seat, lesson = self._missed[int(index)]
        self._step_aside(lesson, "A second try", [YOU, *self.names[seat + 1 :], *self.names[:seat]])

    def on_practise(self, rule_id: str) -> None:
        self.note = None
        self._step_aside(practice.exercise(self.game.rules, rule_id, len(record_of(self.game).entries)), "Practice")

    def _step_aside(self, lesson: Lesson, status: str, names: list[str] | None = None) -> None:
        back = button("leave", BACK, "primary")
        setting = Setting([status], lambda: [back], back | {"style": ""}, partial(self.visit.show, self), names)
        self.visit.show(begin(self.visit, lesson, setting))

    def on_luck(self, _: str) -> None:
        # The lab stays off the page's start-up path.
        from kingswidget.lab.luck import luck

        lines = [text(self._whose(seat, luck(self.game, seat).text), "lead") for seat in self.seating.people]
        actions = [button("swap", "Swap seats and replay", "primary"), _BACK_TO_SCORE]
        self.sheet = lambda: sheet(LUCK, [*lines, text(HOW_LUCK, "quiet"), text(SWAP)], actions, "small")

    def on_swap(self, _: str) -> None:
        from kingswidget.lab.luck import swapped

        self.sheet = self.sheet_score
        replay = swapped(self.game, self.seat)
        self.visit.show(ReplayScreen(self.visit, replay, self.seating, partial(self.visit.show, self)))

    def _whose(self, seat: int, words: str) -> str:
        return f"{self.names[seat]}: {words}" if self.seating.shared else words

    def actions(self) -> list[Block]:
        rule = self.note.rule if self.note and self.note.style == "refusal" else None
        if rule and rule == Learner(self.visit).progress.keeps_breaking(self.game.rules):
            return [button(f"practise/{rule.id}", "Practise this rule", "wide"), *super().actions()]
        return super().actions()

    def after_the_round(self) -> list[Block]:
        offered = self.layout.coached and self.seating.people
        return [button("review", MISSED), button("luck", LUCK)] if offered else []

    def sheet_review(self) -> Block:
        entries = [
            group(
                "entry stack",
                [text(self._whose(seat, each.title), "name"), text(each.goal), button(f"retry/{n}", "Try it")],
            )
            for n, (seat, each) in enumerate(self._missed)
        ]
        return sheet(MISSED, entries or [text(NOTHING_MISSED)], [_BACK_TO_SCORE], "small")


class ReplayScreen(TableScreen):
    """One round, played again from the other seats. Every way out leads back to the match."""

    def status(self) -> list[str]:
        return ["Seats swapped.", "This round does not count."]

    def go_on(self) -> Block:
        return button("new", BACK, "primary")

    def tools(self) -> list[Block]:
        return [button("open/rules", "Rules"), button("new", BACK)]
