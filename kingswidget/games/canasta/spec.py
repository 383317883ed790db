"""Canasta, as the rest of the product sees it."""

from dataclasses import replace

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.spec import GameSpec, Preset
from kingswidget.games.canasta import rulebook
from kingswidget.games.canasta.options import ASKED_FIRST, CLASSIC, Canasta
from kingswidget.games.canasta.teaching import stages
from kingswidget.games.melds.companion.common import COMPANION
from kingswidget.games.melds.definition import define, table
from kingswidget.games.melds.settings import settings_of
from kingswidget.games.melds.teaching.syllabus import syllabus
from kingswidget.words import msg

WITH_A_PARTNER, ALONE = msg("Collect cards that match, with a partner."), msg("Collect cards that match.")
PITCHES = {
    "frozen": msg("The full rules, with a pile that can freeze."),
    "never": msg("The full rules, but the pile never freezes."),
    "always": msg("The full rules, but only a pair takes the pile."),
}
WHICH_PRESET = msg(
    "New to Canasta? Start with Family Canasta, which has fewer rules. Classic Canasta is the game in most rule books."
)

CANASTA = GameSpec(
    name="canasta",
    rules=Canasta,
    presets=(
        Preset(
            "canasta",
            msg("Family Canasta"),
            lambda rules: WITH_A_PARTNER if rules.sides < rules.players else ALONE,
            parse_heap("QS QH QC JK"),
            Canasta,
        ),
        Preset(
            CLASSIC,
            msg("Classic Canasta"),
            lambda rules: PITCHES[settings_of(rules).pair_needed],
            parse_heap("3H AS AD 2C"),
            Canasta.classic,
        ),
    ),
    which_preset=WHICH_PRESET,
    not_played=rulebook.NOT_PLAYED,
    definition=define(msg("Canasta"), rulebook.write, rulebook.glossary),
    course=syllabus(stages),
    companion=replace(COMPANION, asked_first=ASKED_FIRST),
    shortened=lambda rules: replace(rules, target=min(rules.target, 1000)),
    table=table,
    party_sizes=(2, 3, 4),
)
