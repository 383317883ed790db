"""Hand and Foot, as the rest of the product sees it."""

from dataclasses import replace
from functools import cache

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.spec import AnySpec, GameSpec, Preset
from kingswidget.games.hand_and_foot.options import ASKED_FIRST, HandAndFoot
from kingswidget.games.melds.spec import table
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.games.hand_and_foot import rulebook, teaching
    from kingswidget.games.melds.companion import common
    from kingswidget.games.melds.definition import define
    from kingswidget.games.melds.teaching.syllabus import syllabus

NAME, TITLE = "hand-and-foot", msg("Hand and Foot")
PITCH = msg("Canasta as families play it.")


HAND_AND_FOOT: AnySpec = GameSpec(
    name=NAME,
    title=TITLE,
    rules=HandAndFoot,
    presets=(Preset(NAME, TITLE, lambda _: PITCH, parse_heap("8S 8H 8C 2D"), HandAndFoot),),
    definition=lambda: define(TITLE, rulebook.write, rulebook.glossary),
    course=cache(lambda: syllabus(teaching.stages)),
    companion=cache(lambda: replace(common.COMPANION, asked_first=ASKED_FIRST)),
    shortened=lambda rules: replace(rules, rounds=1, target=None),
    table=table,
    party_sizes=(4, 6),
)
