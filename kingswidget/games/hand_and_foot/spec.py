"""Hand and Foot, as the rest of the product sees it."""

from dataclasses import replace

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.spec import GameSpec, Preset
from kingswidget.games.hand_and_foot import rulebook
from kingswidget.games.hand_and_foot.options import ASKED_FIRST, HandAndFoot
from kingswidget.games.hand_and_foot.teaching import stages
from kingswidget.games.melds.companion.common import COMPANION
from kingswidget.games.melds.definition import define, table
from kingswidget.games.melds.teaching.syllabus import syllabus
from kingswidget.words import msg

NAME, TITLE = "hand-and-foot", msg("Hand and Foot")
PITCH = msg("Canasta as families play it.")

HAND_AND_FOOT = GameSpec(
    name=NAME,
    rules=HandAndFoot,
    presets=(Preset(NAME, TITLE, lambda _: PITCH, parse_heap("8S 8H 8C 2D"), HandAndFoot),),
    definition=define(TITLE, rulebook.write, rulebook.glossary),
    course=syllabus(stages),
    companion=replace(COMPANION, asked_first=ASKED_FIRST),
    shortened=lambda rules: replace(rules, rounds=1, target=None),
    table=table,
    party_sizes=(4, 6),
)
