"""Canasta, as the rest of the product sees it."""

from dataclasses import replace
from functools import cache

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import AnySpec, GameSpec, Preset
from kingswidget.games.canasta.options import ASKED_FIRST, CLASSIC, Canasta
from kingswidget.games.melds.settings import settings_of
from kingswidget.games.melds.spec import table
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.games.canasta import rulebook, teaching
    from kingswidget.games.melds.companion import common
    from kingswidget.games.melds.definition import define
    from kingswidget.games.melds.teaching.syllabus import syllabus

TITLE = msg("Canasta")
WITH_A_PARTNER, ALONE = msg("Collect cards that match, with a partner."), msg("Collect cards that match.")
PITCHES = {
    "frozen": msg("The full rules, with a pile that can freeze."),
    "never": msg("The full rules, but the pile never freezes."),
    "always": msg("The full rules, but only a pair takes the pile."),
}
NOT_PLAYED = msg("Modern American Canasta, the game of many clubs and leagues, is not played here.")
WHICH_PRESET = msg(
    "New to Canasta? Start with Family Canasta, which has fewer rules. Classic Canasta is the game in most rule books."
)


CANASTA: AnySpec = GameSpec(
    name="canasta",
    title=TITLE,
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
    not_played=NOT_PLAYED,
    definition=lambda: define(TITLE, rulebook.write, rulebook.glossary),
    course=cache(lambda: syllabus(teaching.stages)),
    companion=cache(lambda: replace(common.COMPANION, asked_first=ASKED_FIRST)),
    shortened=lambda rules: replace(rules, target=min(rules.target, 1000)),
    table=table,
    party_sizes=(2, 3, 4),
)
