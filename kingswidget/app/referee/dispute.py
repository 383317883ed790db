"""What the referee goes by: the rules and the players, and a score pad's round and totals if it was called from one."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from kingswidget.app.house import HouseDraft
from kingswidget.app.pad import PADS, open_pad
from kingswidget.app.play import PlayersDraft
from kingswidget.app.referee.stored import WhoAsks
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.form import judge
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import rescored
from kingswidget.companion.parts import ROUND, TOTAL, Slot
from kingswidget.companion.rule_files import rules_to_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import play_alike
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.typed import with_typed
from kingswidget.words import (
    msg,
)

PAD_STAYS = msg("The referee will go by your answer. The scores so far do not fit it, so the pad keeps its rules.")


class Dispute:
    def __init__(self, nav: Navigation, setup: Setup, *, from_pad: bool) -> None:
        self._nav, self._setup, self._from_pad = nav, setup, from_pad
        self.path = "ask/pad" if from_pad else "ask"

    @property
    def pad(self) -> Pad | None:
        return open_pad(self._setup) if self._from_pad else None

    @property
    def _base(self) -> RuleSet:
        return self.pad.rules if self.pad else self._setup.rules

    @property
    def round(self) -> int:
        """The number of the round being played, or of the last round if the match is over."""
        return len(pad.rounds) + (not pad.winners) if (pad := self.pad) else 1

    @property
    def occasion(self) -> str:
        """A key that changes with the pad's scores, so that a total or round typed for the referee expires then."""
        return f"{len(self.pad.rounds)}/{self.pad.totals}" if self.pad else ""

    @property
    def asking(self) -> WhoAsks:
        return self._setup.draft(f"asking/{self.path}", WhoAsks, str(self._base.players)).value

    @property
    def _by_house_rules(self) -> bool:
        """Whether the referee goes by the browser's house rules, and not a widget's, a pad's or an assignment's."""
        setup = self._setup
        return not (setup.is_fixed or setup.assigned) and play_alike(self._base, setup.rules)

    @property
    def _given(self) -> dict[str, str]:
        """Answers to rule questions that are not saved as house rules. The tab keeps them while the rules stand."""
        if self.pad:
            return self._setup.draft("agreed/pad", HouseDraft, rules_to_text(self.pad.rules)).value.answers
        return self._setup.draft("agreed", HouseDraft, self._setup.occasion).value.answers

    @property
    def lasts(self) -> bool:
        return self._by_house_rules

    @property
    def rules(self) -> RuleSet:
        rules = judge(self._base, self._given).rules
        if not self.asking.players:
            # The number of players can change the rules, so go by the number last chosen on any screen of this tab.
            return rules if self.pad else self._setup.draft("players", PlayersDraft).value.applied_to(rules)
        with suppress(InputError):
            return replace(rules, players=self.asking.players)
        return rules

    @property
    def confirmed(self) -> Collection[str]:
        setup = self._setup
        return {*self._given, *(setup.stated.confirmed if play_alike(self._base, setup.rules) else ())}

    def default(self, slot: Slot) -> int:
        """What a slot holds until it is answered."""
        if not (pad := self.pad):
            return slot.default
        known = {TOTAL: pad.totals[self.asking.side % len(pad.sides)], ROUND: min(self.round, slot.most)}
        return known.get(slot.id, slot.default)

    def settle(self, name: str, answer: str) -> None:
        setup, given = self._setup, self._given | {name: answer}
        if joins := self._by_house_rules:
            setup.house.keep(with_typed(setup.rules, {name: answer}), setup.stated.confirmed | {name})
            setup.follow_ours()
        if self.pad:
            self._change_pad(given)
        if not (joins and self._by_house_rules):
            self._given.update(given)

    def _change_pad(self, answers: dict[str, str]) -> None:
        """Rescore the pad by the new answers. Otherwise it would refuse a round that the referee has just allowed."""
        nav, setup = self._nav, self._setup
        opened = setup.current(PADS)
        assert opened
        opened.pointer.occasion = setup.occasion
        try:
            opened.item = rescored(opened.item, with_typed(opened.item.rules, answers))
        except InputError:
            nav.problem = PAD_STAYS
