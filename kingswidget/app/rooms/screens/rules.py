"""The host changes a family's house rules between matches. That changes this room, and nothing that a browser keeps."""

from functools import partial

from kingswidget.app.house import HouseScreen
from kingswidget.app.rooms import seats
from kingswidget.app.rooms.presence import USUAL_PATH, Presence
from kingswidget.companion.rule_files import Stated
from kingswidget.engine.presets import alike, preset_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import caution
from kingswidget.words import msg

CHANGE = msg("Change the house rules")
OURS_DIFFER, USE_OURS = msg("Your own house rules differ from this room's."), msg("Use your own rules here")


def ours_differ(presence: Presence) -> list[Block]:
    """Offer the host their browser's house rules, if those differ from the room's."""
    house, rules = presence.setup.house, presence.state.rules
    if not house.has_own(rules.preset) or alike(ours := house.ours(rules.preset).rules, rules):
        return []
    return [*caution(OURS_DIFFER), Button("rules/ours", USE_OURS, partial(presence.change, seats.change_rules, ours))]


class RoomRulesScreen(HouseScreen):
    _DRAFT = "room-rules"

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        super().__init__(presence.nav, presence.platform, presence.setup)

    @property
    def _ours(self) -> Stated:
        return Stated(seats.rules_as_planned(self._presence.state), frozenset())

    def _around(self, questions: list[Block]) -> list[Block]:
        usual = partial(self._start_from, preset_of(self._ours.rules).rules(players=len(self._presence.state.plan)))
        return [*questions, Box("paper", [Button("usual", labels.BACK_TO_THE_USUAL_RULES, usual)])]

    def _use(self) -> None:
        rules = self._stated().rules
        self._presence.change(seats.change_rules, rules, rules.players)
        self._leave()

    def _leave(self) -> None:
        self._setup.drop_draft(self._DRAFT)
        self._nav.go(USUAL_PATH)
