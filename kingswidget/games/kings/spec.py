"""Kings in the Corner, as the rest of the product sees it."""

from dataclasses import replace

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import AnySpec, GameSpec, Preset
from kingswidget.games.kings.options import TITLE, KingsInTheCorner
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.games.kings import companion, definition, teaching
    from kingswidget.games.kings.table import tabletop

NAME = "kings"
PITCH = {
    "cards": msg("Play all your cards. Quick to learn."),
    "chips": msg("Play all your cards to win the pot. Quick to learn."),
}


KINGS: AnySpec = GameSpec(
    name=NAME,
    title=TITLE,
    rules=KingsInTheCorner,
    presets=(Preset(NAME, TITLE, lambda rules: PITCH[rules.scoring], parse_heap("KS KH KC KD"), KingsInTheCorner),),
    definition=lambda: definition.DEFINITION,
    course=lambda: teaching.SYLLABUS,
    companion=lambda: companion.COMPANION,
    shortened=lambda rules: replace(rules, target=min(rules.target, 10)),
    table=lambda: tabletop.TABLETOP,
)
